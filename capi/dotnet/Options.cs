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

/// <summary>One float for each channel. A single float converts to four alike.</summary>
public readonly struct PerChannel(float x, float y, float z = 0, float w = 0)
{
    /// <summary>The same for every channel.</summary>
    public static implicit operator PerChannel(float all) => new(all, all, all, all);

#if NET
    /// <summary>The vector's components.</summary>
    public static implicit operator PerChannel(System.Numerics.Vector4 vector) => new(vector.X, vector.Y, vector.Z, vector.W);
#endif

    internal unsafe void CopyTo(float* four) => (four[0], four[1], four[2], four[3]) = (x, y, z, w);
}

/// <summary>How to decode or encode. The default value asks for the defaults.</summary>
public struct CodecOptions
{
    /// <summary>
    /// Numbers for each element. 0 means those of the value type if it is a vector, and otherwise the
    /// format's own count. With 4, decoding fills in from (0, 0, 0, 1). With 3, encoding into four
    /// channels stores w = 1.
    /// </summary>
    public int Channels { get; set; }

    /// <summary>Value = loaded * Scale + Bias; encoding inverts that first. Four zeros stand for four ones.</summary>
    public PerChannel Scale { get; set; }

    /// <inheritdoc cref="Scale"/>
    public PerChannel Bias { get; set; }

    /// <summary>The packed data is big-endian: each channel of a whole-byte format, the whole word of a bit-field format.</summary>
    public bool BigEndian { get; set; }

    /// <summary>The values are the channels' integer codes. A shared exponent is a fourth channel.</summary>
    public bool Raw { get; set; }

    /// <summary>How values round.</summary>
    public Rounding Rounding { get; set; }

    internal readonly unsafe DxpackOptions ToNative(Values values)
    {
        if (values.Count > 1 && Channels != 0 && Channels != values.Count)
            throw new ArgumentException($"Channels is {Channels}, and the value type has {values.Count} numbers.", "options");
        var native = new DxpackOptions
        {
            Channels = values.Count > 1 ? (uint)values.Count : Arguments.Unsigned(Channels),
            Flags = Rounding.Flag() | (BigEndian ? DXPACK_BIG_ENDIAN : 0) | (Raw ? DXPACK_RAW : 0),
        };
        Scale.CopyTo(native.Scale);
        Bias.CopyTo(native.Bias);
        return native;
    }

    /// <summary>Bytes of values for one element of <paramref name="format"/>.</summary>
    internal readonly long ValueSize(Values values, FormatInfo format, long repeat = 1)
    {
        if (format.ChannelCount == 0) return 0;
        var own = Raw && format.Channels[0].Kind == ChannelKind.SharedExponent ? 4 : format.ChannelCount;
        return (long)values.NumberSize * (values.Count > 1 ? values.Count : Channels > 0 ? Channels : own * repeat);
    }
}

/// <summary>How to convert between formats.</summary>
public struct ConvertOptions
{
    /// <summary>The source is big-endian.</summary>
    public bool SourceBigEndian { get; set; }

    /// <summary>The destination is big-endian.</summary>
    public bool DestinationBigEndian { get; set; }

    /// <summary>How values round.</summary>
    public Rounding Rounding { get; set; }

    internal readonly uint Flags =>
        Rounding.Flag() | (SourceBigEndian ? DXPACK_SRC_BIG_ENDIAN : 0) | (DestinationBigEndian ? DXPACK_DST_BIG_ENDIAN : 0);
}

internal static class RoundingFlags
{
    internal static uint Flag(this Rounding rounding) => rounding switch
    {
        Rounding.Nearest => 0,
        Rounding.DirectXMath => DXPACK_ROUND_DIRECTXMATH,
        _ => throw new ArgumentOutOfRangeException(nameof(rounding)),
    };
}
