using System;
using static Dxpack.Native;

namespace Dxpack;

/// <summary>How a value becomes a code.</summary>
public enum Rounding
{
    /// <summary>The code nearest to the exact value, ties to even.</summary>
    Nearest,

    /// <summary>The bits of DirectXMath's x64 build. Only for its 31 packed vectors.</summary>
    DirectXMath,
}

/// <summary>What to do about a value that does not fit its format.</summary>
public enum Overflow
{
    /// <summary>Floats that go into texels or packed vectors are clamped. Anything else is refused, and so is all that goes into a vertex buffer.</summary>
    Default,

    /// <summary>Store what Direct3D would.</summary>
    Clamp,

    /// <summary>Throw, with <see cref="Status.OutOfRange"/>, and write nothing.</summary>
    Error,
}

/// <summary>How packed data is stored.</summary>
public enum ByteOrder
{
    /// <summary>As Direct3D has it on a PC.</summary>
    LittleEndian,

    /// <summary>Each channel of a whole-byte format is reversed, or the whole word of a bit-field format, B8G8R8A8 or B8G8R8X8.</summary>
    BigEndian,

    /// <summary>The Xbox 360's 8in16: each two bytes are exchanged, whatever the format.</summary>
    Swap8In16,

    /// <summary>The Xbox 360's 8in32: each four bytes are reversed, whatever the format.</summary>
    Swap8In32,
}

/// <summary>How long block compression may search for each block.</summary>
public enum Quality
{
    /// <summary>Between the other two.</summary>
    Normal,

    /// <summary>The shortest search.</summary>
    Fast,

    /// <summary>The longest search.</summary>
    High,
}

/// <summary>One to four channels to read, in a new order. A string such as "bgr" or "ag01" converts to one. The default changes nothing.</summary>
public readonly struct Swizzle
{
    // In the order of DXPACK_PICK_R to DXPACK_PICK_ONE.
    private const string Letters = "rgba01";

    /// <summary>Each letter is r, g, b, a, 0 or 1.</summary>
    public Swizzle(string letters)
    {
        Count = (letters ?? throw new ArgumentNullException(nameof(letters))).Length;
        if (Count is < 1 or > 4) throw Misspelled(letters);
        for (var at = 0; at < Count; at++)
        {
            var place = Letters.IndexOf(char.ToLowerInvariant(letters[at]));
            if (place < 0) throw Misspelled(letters);
            Flags |= (DXPACK_PICK_R + (uint)place) << ((int)DXPACK_SWIZZLE_SHIFT + 3 * at);
        }
    }

    internal int Count { get; }

    internal uint Flags { get; }

    /// <inheritdoc cref="Swizzle(string)"/>
    public static implicit operator Swizzle(string letters) => new(letters);

    private static Exception Misspelled(string letters) =>
        new ArgumentException($"A swizzle is one to four of r, g, b, a, 0 and 1, not \"{letters}\".", nameof(letters));
}

/// <summary>Each choice as the native library's flag.</summary>
internal static class NativeFlags
{
    internal static uint If(bool condition, uint flag) => condition ? flag : 0;

    internal static uint Flag(this Rounding rounding) => rounding switch
    {
        Rounding.Nearest => 0,
        Rounding.DirectXMath => DXPACK_ROUND_DIRECTXMATH,
        _ => throw new ArgumentOutOfRangeException(nameof(rounding)),
    };

    internal static uint Flag(this Overflow overflow) => overflow switch
    {
        Overflow.Default => 0,
        Overflow.Clamp => DXPACK_OVERFLOW_CLAMP,
        Overflow.Error => DXPACK_OVERFLOW_ERROR,
        _ => throw new ArgumentOutOfRangeException(nameof(overflow)),
    };

    internal static uint Flag(this Quality quality) => quality switch
    {
        Quality.Normal => 0,
        Quality.Fast => DXPACK_QUALITY_FAST,
        Quality.High => DXPACK_QUALITY_HIGH,
        _ => throw new ArgumentOutOfRangeException(nameof(quality)),
    };

    internal static uint Flag(this ByteOrder order) => order.Pick(DXPACK_BIG_ENDIAN, DXPACK_8IN16, DXPACK_8IN32);

    internal static uint SourceFlag(this ByteOrder order) => order.Pick(DXPACK_SRC_BIG_ENDIAN, DXPACK_SRC_8IN16, DXPACK_SRC_8IN32);

    internal static uint DestinationFlag(this ByteOrder order) => order.Pick(DXPACK_DST_BIG_ENDIAN, DXPACK_DST_8IN16, DXPACK_DST_8IN32);

    internal static ByteOrder BigIf(bool isBig) => isBig ? ByteOrder.BigEndian : ByteOrder.LittleEndian;

    private static uint Pick(this ByteOrder order, uint big, uint swap16, uint swap32) => order switch
    {
        ByteOrder.LittleEndian => 0,
        ByteOrder.BigEndian => big,
        ByteOrder.Swap8In16 => swap16,
        ByteOrder.Swap8In32 => swap32,
        _ => throw new ArgumentOutOfRangeException(nameof(order)),
    };
}
