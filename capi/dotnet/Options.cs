using System;
using static Dxpack.Native;
using static Dxpack.NativeFlags;

namespace Dxpack;

/// <summary>
/// One float for each channel. A single float converts to four alike. Channels that are left out are 0,
/// which changes nothing as a scale or as a bias.
/// </summary>
public readonly struct PerChannel(float x, float y, float z = 0, float w = 0)
{
    /// <summary>The same for every channel.</summary>
    public static implicit operator PerChannel(float all) => new(all, all, all, all);

#if NET
    /// <summary>The vector's components.</summary>
    public static implicit operator PerChannel(System.Numerics.Vector4 vector) => new(vector.X, vector.Y, vector.Z, vector.W);
#endif

    internal unsafe void CopyTo(float* four) => (four[0], four[1], four[2], four[3]) = (x, y, z, w);

    internal unsafe void CopyTo(double* four) => (four[0], four[1], four[2], four[3]) = (x, y, z, w);
}

/// <summary>How to decode or encode. The default value asks for the defaults.</summary>
public struct CodecOptions
{
    /// <summary>
    /// Numbers for each element. 0 means those of the value type if it is a vector, and otherwise the
    /// format's own count. With 4, decoding fills in from (0, 0, 0, 1), and with fewer than the format
    /// has it gives the first ones. With 3, encoding into four channels stores w = 1.
    /// </summary>
    public int Channels { get; set; }

    /// <summary>For decoding: the channels to give.</summary>
    public Swizzle Swizzle { get; set; }

    /// <summary>Value = loaded * Scale + Bias; encoding inverts that first. A scale of 0 stands for 1.</summary>
    public PerChannel Scale { get; set; }

    /// <inheritdoc cref="Scale"/>
    public PerChannel Bias { get; set; }

    /// <summary>How the packed data is stored.</summary>
    public ByteOrder ByteOrder { get; set; }

    /// <summary>Whether <see cref="ByteOrder"/> is big-endian.</summary>
    public bool BigEndian { readonly get => ByteOrder == ByteOrder.BigEndian; set => ByteOrder = BigIf(value); }

    /// <summary>For images: the packed data has its bottom row first.</summary>
    public bool Flip { get; set; }

    /// <summary>The values are the channels' integer codes. A shared exponent is a fourth channel.</summary>
    public bool Raw { get; set; }

    /// <summary>How values round.</summary>
    public Rounding Rounding { get; set; }

    /// <summary>What to do about a value that does not fit.</summary>
    public Overflow Overflow { get; set; }

    /// <summary>For block compression: how long to search.</summary>
    public Quality Quality { get; set; }

    private readonly uint ValueFlags => Rounding.Flag() | Overflow.Flag() | Quality.Flag() | Swizzle.Flags | If(Raw, DXPACK_RAW);

    internal readonly unsafe DxpackOptions ToNative(Values values)
    {
        var native = new DxpackOptions { Channels = ChannelsFor(values), Flags = ValueFlags | ByteOrder.Flag() | If(Flip, DXPACK_FLIP) };
        Scale.CopyTo(native.Scale);
        Bias.CopyTo(native.Bias);
        return native;
    }

    /// <summary>For a converter, which names the byte order by its side.</summary>
    internal readonly DxpackConvertOptions ToNative(Values values, uint orderFlag) => new(ValueFlags | orderFlag, ChannelsFor(values), Scale, Bias);

    /// <summary>Bytes of values for one element of <paramref name="format"/>.</summary>
    internal readonly long ValueSize(Values values, FormatInfo format, long repeat = 1)
    {
        format = format.Plain?.GetInfo() ?? format;
        if (format.ChannelCount == 0) return 0;
        var own = Raw && format.Channels[0].Kind == ChannelKind.SharedExponent ? 4 : format.ChannelCount;
        return values.NumberSize * (values.Count > 1 ? values.Count : Channels > 0 ? Channels : Swizzle.Count > 0 ? Swizzle.Count : own * repeat);
    }

    private readonly uint ChannelsFor(Values values)
    {
        if (values.Count > 1 && Channels != 0 && Channels != values.Count)
            throw new ArgumentException($"Channels is {Channels}, and the value type has {values.Count} numbers.", "options");
        return values.Count > 1 ? (uint)values.Count : Arguments.Unsigned(Channels);
    }
}

/// <summary>How to convert between formats.</summary>
public struct ConvertOptions
{
    /// <summary>The channels of the source that become red, green, blue and alpha.</summary>
    public Swizzle Swizzle { get; set; }

    /// <summary>Loaded * Scale + Bias is stored, by channel of the source or of the swizzle. A scale of 0 stands for 1.</summary>
    public PerChannel Scale { get; set; }

    /// <inheritdoc cref="Scale"/>
    public PerChannel Bias { get; set; }

    /// <summary>How the source is stored.</summary>
    public ByteOrder SourceByteOrder { get; set; }

    /// <summary>How the destination is stored.</summary>
    public ByteOrder DestinationByteOrder { get; set; }

    /// <summary>Whether <see cref="SourceByteOrder"/> is big-endian.</summary>
    public bool SourceBigEndian { readonly get => SourceByteOrder == ByteOrder.BigEndian; set => SourceByteOrder = BigIf(value); }

    /// <summary>Whether <see cref="DestinationByteOrder"/> is big-endian.</summary>
    public bool DestinationBigEndian { readonly get => DestinationByteOrder == ByteOrder.BigEndian; set => DestinationByteOrder = BigIf(value); }

    /// <summary>For images: the source has its bottom row first.</summary>
    public bool Flip { get; set; }

    /// <summary>The integer codes carry over, in place of the values.</summary>
    public bool Raw { get; set; }

    /// <summary>How values round.</summary>
    public Rounding Rounding { get; set; }

    /// <summary>What to do about a value that does not fit.</summary>
    public Overflow Overflow { get; set; }

    /// <summary>For block compression: how long to search.</summary>
    public Quality Quality { get; set; }

    /// <summary>Without <see cref="Flip"/>, which is a matter of where the rows lie.</summary>
    internal readonly DxpackConvertOptions ToNative() => new(
        Rounding.Flag() | Overflow.Flag() | Quality.Flag() | Swizzle.Flags | If(Raw, DXPACK_RAW) | SourceByteOrder.SourceFlag() | DestinationByteOrder.DestinationFlag(),
        0, Scale, Bias);
}

internal unsafe partial struct DxpackConvertOptions
{
    internal DxpackConvertOptions(uint flags, uint channels, PerChannel scale, PerChannel bias)
    {
        (StructSize, Flags, Channels) = ((uint)sizeof(DxpackConvertOptions), flags, channels);
        fixed (double* scales = Scale, biases = Bias)
        {
            scale.CopyTo(scales);
            bias.CopyTo(biases);
        }
    }
}
