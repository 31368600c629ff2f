using Dxpack;
using static Check;

/// <summary>Nothing is lost or misread without an exception, and each way out gives the right value.</summary>
static class LossTests
{
    static VertexLayout One(string semantic, Format format) => new(new VertexElement(semantic, format));

    static T[] Convert<T, TSource>(int length, Format to, TSource[] source, Format from, ConvertOptions options = default)
        where T : unmanaged where TSource : unmanaged
    {
        var result = new T[length];
        Codec.Convert(result, to, source, from, options: options);
        return result;
    }

    static byte[] Transcode<T>(VertexLayout to, T[] source, VertexLayout from, TranscodeOptions options = default) where T : unmanaged
    {
        var result = new byte[64];
        return result[..(int)(to.GetStride() * VertexBuffers.Transcode(result, to, source, from, options: options))];
    }

    public static void Conversions()
    {
        byte[] codes = [10, 128, 200, 255], bump = [0xC0, 0x40], two = [7, 200];
        foreach (var (to, from) in new[] { (Format.UBYTE4N, Format.UBYTE4), (Format.UBYTE4, Format.UBYTE4N) })
        {
            Refused(Status.OutOfRange, "use Raw", () => Convert<byte, byte>(4, to, codes, from));
            Items(Convert<byte, byte>(4, to, codes, from, new() { Raw = true }), codes);
        }
        uint[] indices = [1, 70000];
        Refused(Status.OutOfRange, "Overflow.Clamp", () => Convert<ushort, uint>(2, Format.INDEX16, indices, Format.INDEX32));
        Items<ushort>(Convert<ushort, uint>(2, Format.INDEX16, indices, Format.INDEX32, new() { Overflow = Overflow.Clamp }), 1, 65535);
        Refused(Status.OutOfRange, "index 0", () => Convert<byte, byte>(4, Format.UBYTE4N, bump, Format.V8U8));
        Items<byte>(Convert<byte, byte>(4, Format.UBYTE4N, bump, Format.V8U8, new() { Scale = 0.5f, Bias = 0.5f }), 63, 192, 0, 255);
        Items(Convert<byte, byte>(2, Format.R8_UNORM, two, Format.A8_UNORM), two);
        Items(Convert<byte, byte>(2, Format.R8_UINT, two, Formats.Parse("S8_UINT")), two);
        Refused(Status.InvalidArgument, "no channel", () => Convert<byte, byte>(4, Format.R8G8_UNORM, two, Format.A8_UNORM));
        Items<byte>(Convert<byte, uint>(1, Format.L8, [0xFF00FF00], Format.UBYTE4N), 182);
        Refused(Status.OutOfRange, "index 1", () => Codec.Encode(two, new[] { 1f, 2 }, Format.R8_UNORM, options: new() { Overflow = Overflow.Error }));
    }

    public static void Values()
    {
        var (bytes, doubles, floats, word) = (new byte[2], new double[1], new float[4], new uint[1]);
        Codec.Encode(bytes, new[] { 0.3, 0.9 }, Format.R8_UNORM);
        Items<byte>(bytes, 76, 230);
        Codec.Decode(doubles, new byte[] { 51 }, Format.R8_UNORM);
        Items(doubles, 0.2);
        Codec.Encode(word, new[] { 1e39, 0, 0 }, Format.R11G11B10_FLOAT);
        Items(word, 0x7BFu);
        Codec.Decode(floats, new byte[] { 1, 2, 3, 4 }, Format.UBYTE4, options: new() { Scale = new PerChannel(2, 2, 2) });
        Items(floats, 2, 4, 6, 4);
        Codec.Decode(floats, new byte[] { 0x80, 0xFF, 0, 0 }, Format.D3DCOLOR, options: new() { BigEndian = true });
        Items(floats, 1, 0, 0, 128f / 255);
    }

    public static void VerticesFromValues()
    {
        var (vertex, bones) = (new byte[4], One("BLENDINDICES", Format.UBYTE4));
        float[] far = [300, 0, 0, 0];
        Refused(Status.OutOfRange, "300", () => bones.Encode(vertex, new VertexArrays { { "BLENDINDICES", far } }));
        Refused(Status.OutOfRange, "300", () => bones.Update(vertex, far, "BLENDINDICES"));
        Refused(Status.OutOfRange, "NaN", () => One("POSITION", Format.SHORT4N).Update(new byte[8], new[] { float.NaN, 0, 0, 0 }, "POSITION"));
        bones.Encode(vertex, new VertexArrays { { "BLENDINDICES", far } }, byteOrder: ByteOrder.Swap8In32, overflow: Overflow.Clamp);
        Items<byte>(vertex, 0, 0, 0, 255);
        One("BLENDWEIGHT", Format.UBYTE4N).Update(vertex, new[] { 0.5f, 0.5f, 0, 0 }, "BLENDWEIGHT");
        Items<byte>(vertex, 128, 127, 0, 0);
        One("COLOR", Format.UBYTE4N).Encode(vertex, new VertexArrays { { "COLOR", new[] { 1, 2, 3 }, new() { Raw = true, Channels = 3 } } });
        Items<byte>(vertex, 1, 2, 3, 255);
        One("BLENDINDICES", Format.R8G8_UINT).Decode(far, vertex, "BLENDINDICES", 1, new() { Channels = 4 });
        Items(far, 1, 2, 0, 0);
    }

    public static void Transcoding()
    {
        var (float3, short4N) = (One("POSITION", Format.FLOAT3), One("POSITION", Format.SHORT4N));
        float[] position = [5, -300, 0.5f], normals = [1, 0, 0, 0, 0, 1];
        Refused(Status.OutOfRange, "POSITION0", () => Transcode(short4N, position, float3));
        Items<byte>(Transcode(short4N, position, float3, new() { Overflow = Overflow.Clamp })[..6], 0xFF, 0x7F, 0x01, 0x80, 0, 0x40);
        Refused(Status.OutOfRange, "TEXCOORD0", () =>
            Transcode(One("TEXCOORD", Format.R8G8_UINT), new ushort[] { 300, 1 }, One("TEXCOORD", Format.R16G16_UINT), new() { DestinationScales = [("TEXCOORD", 1, 1)] }));
        Refused(Status.OutOfRange, "KeepMissing", () => Transcode(One("POSITION", Format.R8G8_SNORM), normals, float3));
        Refused(Status.OutOfRange, "channel 3", () =>
            Transcode(One("BLENDWEIGHT", Format.FLOAT3), new[] { 1, 0, 0, 0, 0.5f, 0, 0, 0.5f }, One("BLENDWEIGHT", Format.FLOAT4)));
        Refused(Status.NotFound, "PSIZE0", () => Transcode(float3, new float[4], VertexLayout.FromFvf(Fvf.XYZ | Fvf.PSIZE)));
        Items(Transcode(float3, new float[4], VertexLayout.FromFvf(Fvf.XYZ | Fvf.PSIZE), new() { KeepMissing = true }), new byte[12]);
        Items<byte>(Transcode(One("BLENDWEIGHT", Format.UBYTE4N), new[] { 0.5f, 0.5f, 0, 0 }, One("BLENDWEIGHT", Format.FLOAT4)), 128, 127, 0, 0);
        Items<byte>(Transcode(One("COLOR", Format.UBYTE4N), new byte[] { 1, 2, 3, 4 }, One("COLOR", Format.UBYTE4), new() { Raw = true }), 1, 2, 3, 4);

        static byte[] ForD3D12(VertexLayout old, params byte[] vertex) => Transcode(old.ForD3D12(), vertex, old);
        Equal(ForD3D12(One("COLOR", Format.A8_UNORM), 200)[0], (byte)200);
        Items<byte>(ForD3D12(One("COLOR", Format.A8L8), 7, 200)[..2], 7, 200);
        var (bgr, bones) = (One("BLENDINDICES", Formats.Parse("B8G8R8_UNORM")), new int[3]);
        bgr.ForD3D12().Decode(bones, ForD3D12(bgr, 3, 2, 1), "BLENDINDICES", options: new() { Raw = true });
        Items(bones, 1, 2, 3);
    }
}
