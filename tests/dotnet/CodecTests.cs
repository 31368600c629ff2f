using Dxpack;
using static Check;

static unsafe class CodecTests
{
    record struct Colour(float R, float G, float B, float A);

    record struct Mixed(float Value, int Index);

    public static void Catalogue()
    {
        Equal(Formats.Parse("d3dcolor"), (Format)87);
        Equal(Formats.FromDeclType(14), Format.DEC3N);
        Equal(Formats.FromApi(GraphicsApi.Vulkan, 64).InApi(GraphicsApi.Opengl), ("GL_RGB10_A2", 0x8059));
        Equal(Formats.FromD3DFormat(21), Format.XMCOLOR);
        var info = Format.B5G6R5_UNORM.GetInfo();
        Equal((info.Name, info.Size, info.Dxgi, info.DeclType, info.D3DFormat, info.DirectXMath), ("B5G6R5_UNORM", 2, 85, null, 23, null));
        Items(info.Channels.Select(channel => (channel.Offset, channel.Width)), (11, 5), (5, 6), (0, 5));
        Equal(info.Channels[0].Kind, ChannelKind.Unorm);
        Contains(info.ToString(), "R5G6B5");
        Equal((Format.BC7_UNORM.GetInfo().BlockWidth, Format.BC7_UNORM.GetInfo().Size), (4, 16));
        Equal(Formats.Parse("R11G11B10_SNORM").GetInfo().Channels[2].Width, 10);
        foreach (var format in Formats.All()) Equal(Formats.Parse(format.GetInfo().Name), format);
        Refused(Status.UnknownFormat, "R8G8B8A8_UNROM", () => Formats.Parse("R8G8B8A8_UNROM"));
        Refused(Status.UnknownFormat, "150", () => ((Format)150).GetInfo());
        Throws<ArgumentException>("NUL", () => Formats.Parse("R8_UNORM\0x"));
        Equal(Library.Version, typeof(Library).Assembly.GetName().Version.ToString(3));
        Contains("sse2 sse4.2 avx2 avx512 neon", Library.SimdLevel);
    }

    public static void InterleavedRuns()
    {
        byte[] records = [9, 255, 0, 9, 0, 51];
        var values = new float[4];
        Equal(Codec.Decode(values, records, Format.R8G8_UNORM, new Placement(offset: 1, stride: 3)), 2L);
        Items(values, 1, 0, 0, 0.2f);
        Codec.Encode(records, new[] { 0, 0.5, 1, 1 }, Format.R8G8_UNORM, new Placement(1, 3), count: 1);
        Items<byte>(records, 9, 0, 128, 9, 0, 51);
        Codec.Decode(values, records, Format.R8_UINT, count: 2, destinationAt: new Placement(4, 8));
        Items(values, 1, 9, 0, 0);
        fixed (float* destination = values)
        fixed (byte* source = records)
            Codec.Decode(destination, 16, source + 2, 4, Format.R8G8B8A8_SINT);
        Items(values, -128, 9, 0, 51);
    }

    public static void Options()
    {
        var values = new float[4];
        Codec.Decode(values, new byte[] { 1, 2, 0, 3 }, Format.R16G16_UINT,
            options: new() { BigEndian = true, Channels = 4, Scale = new PerChannel(2, 10), Bias = 0.5f });
        Items(values, 516.5f, 30.5f, 0, 1);
        var codes = new int[4];
        Codec.Decode(codes, new[] { 0x80000403 }, Format.XMFLOAT3SE, options: new() { Raw = true });
        Items(codes, 3, 2, 0, 16);
        var word = new XMXDECN4[1];
        Codec.Encode(word, new[] { 0.25f, 0.25f, 0.25f, 0.5f }, Format.XMXDECN4, options: new() { Rounding = Rounding.DirectXMath });
        Equal((word[0].X, word[0].Y, word[0].Z, word[0].W), (128, 127, 127, 1));
    }

    public static void TheCallersOwnVectors()
    {
        var colours = new Colour[1];
        Codec.Decode(colours, new ushort[] { 0xF800 }, Format.B5G6R5_UNORM);
        Equal(colours[0], new Colour(1, 0, 0, 1));
        Throws<ArgumentException>("cannot hold", () => Codec.Decode(new Mixed[1], new byte[2], Format.R8G8_UNORM));
        Throws<ArgumentException>("Channels is 3", () => Codec.Decode(colours, new byte[2], Format.R8G8_UNORM, options: new() { Channels = 3 }));
    }

    public static void ImagesAndConversion()
    {
        byte[] padded = [7, 0, 255, 7, 51, 102];
        var at = new ImagePlacement(offset: 1, rowPitch: 3);
        var values = new float[4];
        Codec.DecodeImage(values, padded, Format.R8_UNORM, new Extent(2, 2), at);
        Items(values, 0, 1, 0.2f, 0.4f);
        var wide = new ushort[4];
        Codec.ConvertImage(wide, Format.R16_UNORM, padded, Format.R8_UNORM, new Extent(2, 2), sourceAt: at);
        Items<ushort>(wide, 0, 0xFFFF, 0x3333, 0x6666);
        Codec.EncodeImage(padded, new[] { 1, 2, 3, 4 }, Format.R8_UINT, new Extent(2, 1, depth: 2), new ImagePlacement(slicePitch: 4));
        Items<byte>(padded, 1, 2, 255, 7, 3, 4);
        uint[] colour = [0x11223344];
        Codec.Convert(colour, Format.R8G8B8A8_UNORM, colour, Format.B8G8R8A8_UNORM);
        Equal(colour[0], 0x11443322u);
        Codec.Convert(colour, Format.R32_UINT, new byte[] { 1, 2 }, Format.R16_UINT, options: new() { SourceBigEndian = true });
        Equal(colour[0], 0x0102u);
        AllocatesNothing(() =>
        {
            Codec.Decode(values, wide, Format.R16_UNORM);
            Codec.Encode(wide, values, Format.R16_UNORM);
            Codec.Convert(padded, Format.R8_UNORM, wide, Format.R16_UNORM);
            Codec.DecodeImage(values, padded, Format.R8_UNORM, new Extent(2, 2), at);
        });
    }

    public static void ChannelsOrdersAndFlips()
    {
        byte[] rows = [1, 2, 3, 4, 5, 6, 7, 8], result = new byte[4];
        var column = new Extent(1, 2);
        Equal(Codec.Decode(result, rows, Format.UBYTE4, options: new() { Swizzle = "aG" }), 2L);
        Items<byte>(result, 4, 2, 8, 6);
        Codec.DecodeImage(result, rows, Format.UBYTE4, column, options: new() { Channels = 2, Flip = true, ByteOrder = ByteOrder.Swap8In16 });
        Items<byte>(result, 6, 5, 2, 1);
        Codec.EncodeImage(result, new[] { 1, 2 }, Format.R16_UINT, column, options: new() { Flip = true, ByteOrder = ByteOrder.BigEndian });
        Items<byte>(result, 0, 2, 0, 1);
        Codec.ConvertImage(result, Format.R8G8_UINT, rows, Format.UBYTE4, column, options: new() { Flip = true, Swizzle = "r1", SourceByteOrder = ByteOrder.Swap8In32, Scale = 2 });
        Items<byte>(result, 16, 1, 8, 1);
        Codec.ConvertImage(result, Format.R8G8_UINT, rows, Format.UBYTE4, new Extent(1, 2, depth: 0));
        Items<byte>(result, 16, 1, 8, 1);
        Throws<ArgumentException>("one to four", () => new Swizzle("xyz"));
        Throws<ArgumentException>("Flip is for images", () => Codec.Convert(rows, Format.UBYTE4, rows, Format.UBYTE4, options: new() { Flip = true }));
    }

    public static void RefusalsWriteNothing()
    {
        float[] values = [7, 7, 7, 7];
        byte[] bytes = [1, 2, 3, 4, 5];
        var huge = new Extent(int.MaxValue, int.MaxValue, int.MaxValue);
        Throws<ArgumentException>("has 16 bytes, and needs 20", () => Codec.Decode(values, bytes, Format.R8_UNORM));
        Throws<ArgumentException>("5 bytes are not a whole number of 2-byte", () => Codec.Decode(values, bytes, Format.R16_UNORM));
        Throws<ArgumentException>("has 5 bytes, and needs 6", () => Codec.Decode(values, bytes, Format.R8_UNORM, new Placement(6)));
        Throws<ArgumentException>("has 5 bytes, and needs 6", () => Codec.DecodeImage(values, bytes, Format.R8_UNORM, new Extent(2, 2), new(rowPitch: 4)));
        Throws<ArgumentException>("has 5 bytes", () => Codec.DecodeImage(values, bytes, Format.R8_UNORM, huge));
        Throws<ArgumentException>("has 5 bytes", () => Codec.Decode(values, bytes, Format.R8_UNORM, new(stride: long.MaxValue), count: 3));
        Throws<ArgumentOutOfRangeException>("offset", () => Codec.Decode(values, bytes, Format.R8_UNORM, new Placement(-1), count: 1));
        Throws<ArgumentOutOfRangeException>("stride", () => Codec.Decode(values, bytes, Format.R8_UNORM, new(stride: -1), count: 2));
        Throws<ArgumentOutOfRangeException>("count", () => Codec.Decode(values, bytes, Format.R8_UNORM, count: -1));
        Throws<ArgumentNullException>("source", () => Codec.Decode(values, (byte[])null, Format.R8_UNORM));
        Refused(Status.StrideTooSmall, "2", () => Codec.Decode(values, bytes, Format.R16_UNORM, new(stride: 1), count: 2));
        Refused(Status.UnsupportedFormat, "BC1", () => Codec.Decode(values, bytes, Format.BC1_UNORM));
        Refused(Status.OutOfRange, "256", () => Codec.Encode(bytes, new[] { 0, 256 }, Format.R8_UINT));
        Items(values, 7, 7, 7, 7);
        Items<byte>(bytes, 1, 2, 3, 4, 5);
    }
}
