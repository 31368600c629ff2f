using static Dxpack.Arguments;
using static Dxpack.Native;

namespace Dxpack;

/// <summary>Work on unpacked attributes, held as floats or vectors of floats. Sizes beside pointers are in bytes.</summary>
public static unsafe partial class VertexMath
{
    public static partial void TransformTexCoords<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize,
        int components, float* matrix, long matrixSize, TextureTransformFlags flags)
        where TResult : unmanaged where TValue : unmanaged
    {
        Require(matrixSize, 16 * sizeof(float), nameof(matrix));
        Values.RequireFloats<TResult>();
        var count = Rows<TValue>(sourceSize, Unsigned(components));
        Check(dxpack_transform_texcoords((float*)destination, Size(destinationSize), (float*)source, Size(sourceSize),
            (uint)components, count, matrix, (uint)flags));
    }

    public static partial void EncodeOctahedral<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize)
        where TResult : unmanaged where TValue : unmanaged
    {
        Values.RequireFloats<TResult>();
        var count = Rows<TValue>(sourceSize, 3);
        Require(destinationSize, 2.0 * sizeof(float) * count, nameof(destination));
        Check(dxpack_encode_octahedral((float*)destination, Size(destinationSize), (float*)source, Size(sourceSize), count));
    }

    public static partial void DecodeOctahedral<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize)
        where TResult : unmanaged where TValue : unmanaged
    {
        Values.RequireFloats<TResult>();
        var count = Rows<TValue>(sourceSize, 2);
        Require(destinationSize, 3.0 * sizeof(float) * count, nameof(destination));
        Check(dxpack_decode_octahedral((float*)destination, Size(destinationSize), (float*)source, Size(sourceSize), count));
    }

    public static partial void EncodeBestOctahedral<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize, int bits)
        where TResult : unmanaged where TValue : unmanaged
    {
        Values.RequireFloats<TResult>();
        var count = Rows<TValue>(sourceSize, 3);
        Require(destinationSize, 2.0 * sizeof(float) * count, nameof(destination));
        Check(dxpack_encode_best_octahedral((float*)destination, Size(destinationSize), (float*)source, Size(sourceSize), count, Unsigned(bits)));
    }

    public static partial void ReconstructZ<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize)
        where TResult : unmanaged where TValue : unmanaged
    {
        Values.RequireFloats<TResult>();
        var count = Rows<TValue>(sourceSize, 2);
        Require(destinationSize, 3.0 * sizeof(float) * count, nameof(destination));
        Check(dxpack_reconstruct_z((float*)destination, Size(destinationSize), (float*)source, Size(sourceSize), count));
    }

    public static partial void EncodeTangentFrame<TResult>(TResult* destination, long destinationSize, float* normals, long normalsSize,
        float* tangents, long tangentsSize, int bits)
        where TResult : unmanaged
    {
        Values.RequireFloats<TResult>();
        var count = Rows<float>(normalsSize, 3);
        Require(tangentsSize, 4.0 * sizeof(float) * count, nameof(tangents));
        Require(destinationSize, 4.0 * sizeof(float) * count, nameof(destination));
        Check(dxpack_encode_tangent_frame((float*)destination, Size(destinationSize), normals, Size(normalsSize),
            tangents, Size(tangentsSize), count, Unsigned(bits)));
    }

    public static partial void DecodeTangentFrame<TValue>(float* normals, long normalsSize, float* tangents, long tangentsSize,
        TValue* source, long sourceSize)
        where TValue : unmanaged
    {
        var count = Rows<TValue>(sourceSize, 4);
        Require(normalsSize, 3.0 * sizeof(float) * count, nameof(normals));
        Require(tangentsSize, 4.0 * sizeof(float) * count, nameof(tangents));
        Check(dxpack_decode_tangent_frame(normals, Size(normalsSize), tangents, Size(tangentsSize), (float*)source, Size(sourceSize), count));
    }

    public static partial void FitRange<TValue>(float* scale, long scaleSize, float* bias, long biasSize, TValue* source, long sourceSize,
        int components, Format format)
        where TValue : unmanaged
    {
        var count = Rows<TValue>(sourceSize, Unsigned(components));
        Check(dxpack_fit_range(scale, Size(scaleSize), bias, Size(biasSize), (float*)source, Size(sourceSize), (uint)components, count, (uint)format));
    }

    public static partial void QuantizeWeights<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize,
        int influences, int? total)
        where TResult : unmanaged where TValue : unmanaged
    {
        var (result, count) = (Values.Of<TResult>(), Rows<TValue>(sourceSize, Unsigned(influences)));
        Require(destinationSize, (double)result.NumberSize * influences * count, nameof(destination));
        Check(dxpack_quantize_weights(destination, Size(destinationSize), result.Id, (float*)source, Size(sourceSize),
            (uint)influences, count, Unsigned(total ?? (result.NumberSize == 1 ? byte.MaxValue : ushort.MaxValue), nameof(total))));
    }

    private static nuint Rows<TValue>(long size, long floats) where TValue : unmanaged
    {
        Values.RequireFloats<TValue>();
        return Size(default(Placement).CountIn(size, floats * sizeof(float), "source"));
    }
}
