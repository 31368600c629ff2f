using System.Numerics;
using Dxpack;
using static Check;

/// <summary>What netstandard2.0 lacks.</summary>
static class SpanTests
{
    public static void Vectors()
    {
        var packed = new XMFLOAT3PK(new Vector4(1, 2, 0.5f, 9));
        Equal(packed.ToVector4(), new Vector4(1, 2, 0.5f, 1));
        Span<Vector4> four = stackalloc Vector4[1];
        Span<Vector3> three = stackalloc Vector3[1];
        Span<XMFLOAT3PK> words = [packed];
        PackedVector.Load(four, words);
        PackedVector.Load(three, words);
        Equal((four[0], three[0]), (packed.ToVector4(), new Vector3(1, 2, 0.5f)));
        PackedVector.Store(words, [new Vector4(1, 0, 0, 9)]);
        Equal(words[0].Packed, 0x3C0u);
        Codec.Decode(three, [0x04030201], Format.UBYTE4);
        Equal(three[0], new Vector3(1, 2, 3));
        PackedVector.Load(three, [new XMUBYTE4(0x08070605)]);
        Equal(three[0], new Vector3(5, 6, 7));
    }

    public static void Slices()
    {
        float[] floats = [7, 7];
        Codec.Decode(floats.AsSpan(1), stackalloc byte[] { 255 }, Format.R8_UNORM);
        Items(floats, 7, 1);
        Equal(new XMFLOAT3PK(new Vector4(1e9f)).ToVector4(), new Vector4(Limits.MaxF11, 65024, Limits.MaxF10, 1));
    }

#if !WITH_NETSTANDARD
    public static void Halves()
    {
        var halves = new Half[3];
        byte[] bytes = [9, 255, 0];
        Codec.Decode(halves.AsSpan(1), bytes.AsSpan(1), Format.R8_UNORM);
        Items(halves, Half.Zero, Half.One, Half.Zero);
        Codec.Encode(bytes.AsSpan(1), [new Vector2(3, 8)], Format.R8G8_UINT, options: new() { Scale = new Vector4(1, 2, 1, 1) });
        Items<byte>(bytes, 9, 3, 4);
        AllocatesNothing(() => Codec.Decode(halves.AsSpan(), bytes.AsSpan(), Format.R8_UNORM));
        Throws<ArgumentException>("has 4 bytes, and needs 6", () => Codec.Decode(halves.AsSpan(1), bytes, Format.R8_UNORM));
    }
#endif
}
