using Dxpack;
using static Check;

static class HandleTests
{
    record struct Float3(float X, float Y, float Z);

    public static void Converters()
    {
        using var decoder = Converter.Decoding<Float3>(Format.UBYTE4, new() { ByteOrder = ByteOrder.Swap8In32 });
        using var encoder = Converter.Encoding<double>(Format.R8_UNORM, new() { Flip = true });
        using var between = new Converter(Format.R8G8B8A8_UNORM, Format.UBYTE4, new() { Raw = true, Swizzle = "bgra" });
        byte[] records = [9, 1, 2, 3, 4, 9, 5, 6, 7, 8], result = new byte[4];
        var (vectors, column, doubles) = (new Float3[2], new Extent(1, 2), new[] { 0.3, 0.9 });
        Equal(decoder.Run(vectors, records, sourceAt: new(1, 5)), 2L);
        Items(vectors, new(4, 3, 2), new(8, 7, 6));
        encoder.RunImage(result, doubles, column, new(rowPitch: 3));
        Items<byte>(result, 230, 0, 0, 76);
        between.Run(result, records, count: 1);
        Items<byte>(result, 2, 1, 9, 3);
        AllocatesNothing(() => { decoder.Run(vectors, records, count: 2); encoder.RunImage(result, doubles, column); between.Run(result, result); });

        Throws<ArgumentException>("not prepared", () => decoder.Run(new double[6], records, count: 2));
        Throws<ArgumentException>("has 12 bytes, and needs 24", () => decoder.Run(new float[3], records, count: 2));
        Throws<ArgumentException>("Flip is for images", () => encoder.Run(result, doubles));
        Refused(Status.UnsupportedFormat, "BC1", () => Converter.Decoding<float>(Format.BC1_TYPELESS));
        between.Dispose();
        Throws<ObjectDisposedException>("", () => between.Run(result, result));
    }

    public static void VertexPlans()
    {
        var layout = new VertexLayout(new VertexElement("NORMAL", Format.DEC3N) { Stride = 12 }, new VertexElement("BLENDINDICES", Format.UBYTE4));
        var shape = new VertexArrays { { "NORMAL", new Float3[0] }, { "BLENDINDICES", new int[0] } };
        using VertexPlan decode = VertexPlan.Decoding(layout, shape), encode = VertexPlan.Encoding(layout, shape),
            update = VertexPlan.Updating(layout, shape, overflow: Overflow.Clamp),
            transcode = VertexPlan.Transcoding(layout, layout, new() { DestinationByteOrder = ByteOrder.Swap8In32 });
        uint[] vertex = [0xDFF00200, 0x04030201, 0xAAAAAAAA], made = [9, 9, 9];
        var (normals, bones) = (new Float3[1], new int[4]);
        var arrays = new VertexArrays { { "normal", normals }, { "BLENDINDICES", bones } };
        Equal(decode.Decode(arrays, vertex), 1L);
        Equal(normals[0], new Float3(-1, 0, 1));
        encode.Encode(made, arrays);
        Items(made, 0x1FF00201u, 0x04030201u, 0u);
        bones[0] = 300;
        Refused(Status.OutOfRange, "300", () => encode.Encode(made, arrays));
        update.Update(vertex, arrays);
        Items(vertex, 0xDFF00200, 0x040302FFu, 0xAAAAAAAA);
        transcode.Transcode(made, vertex);
        Equal(made[1], 0xFF020304);
        AllocatesNothing(() => { decode.Decode(arrays, vertex); encode.Encode(made, arrays); update.Update(made, arrays); transcode.Transcode(made, vertex); });

        Throws<InvalidOperationException>("made for Encode, not for Update", () => encode.Update(made, arrays));
        Throws<ArgumentException>("differ", () => decode.Decode(new VertexArrays { { "NORMAL", normals }, { "BLENDINDICES", new float[4] } }, vertex));
        Throws<ArgumentException>("differ", () => decode.Decode(new VertexArrays { { "NORMAL", normals, new() { Scale = 2 } }, { "BLENDINDICES", bones } }, vertex));
        Throws<ArgumentException>("needs 24", () => decode.Decode(arrays, new uint[6]));
        decode.Dispose();
        Throws<ObjectDisposedException>("", () => decode.Decode(arrays, vertex));
    }
}
