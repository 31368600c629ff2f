using static Dxpack.Arguments;
using static Dxpack.Native;

namespace Dxpack;

/// <summary>Work on unpacked attributes, held as floats or vectors of floats. Sizes beside pointers are in bytes.</summary>
public static unsafe partial class VertexMath
{
    /// <summary>
    /// Transforms texture coordinates of 1 to 4 <paramref name="components"/> by the 16 floats of a matrix,
    /// row by row, as the fixed-function pipeline does. Countn gives n floats for each; with Projected,
    /// the first n - 1 divided by the last.
    /// </summary>
    public static void TransformTexCoords<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize,
        int components, float* matrix, long matrixSize, TextureTransformFlags flags)
        where TResult : unmanaged where TValue : unmanaged
    {
        Require(matrixSize, 16 * sizeof(float), nameof(matrix));
        Values.RequireFloats<TResult>();
        var count = Rows<TValue>(sourceSize, Unsigned(components));
        Check(dxpack_transform_texcoords((float*)destination, Size(destinationSize), (float*)source, Size(sourceSize),
            (uint)components, count, matrix, (uint)flags));
    }

    /// <summary>Maps directions of three floats, of any length, to two floats from -1 to 1.</summary>
    public static void EncodeOctahedral<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize)
        where TResult : unmanaged where TValue : unmanaged
    {
        Values.RequireFloats<TResult>();
        var count = Rows<TValue>(sourceSize, 3);
        Require(destinationSize, 2.0 * sizeof(float) * count, nameof(destination));
        Check(dxpack_encode_octahedral((float*)destination, Size(destinationSize), (float*)source, Size(sourceSize), count));
    }

    /// <summary>Maps pairs of floats back to unit vectors.</summary>
    public static void DecodeOctahedral<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize)
        where TResult : unmanaged where TValue : unmanaged
    {
        Values.RequireFloats<TResult>();
        var count = Rows<TValue>(sourceSize, 2);
        Require(destinationSize, 3.0 * sizeof(float) * count, nameof(destination));
        Check(dxpack_decode_octahedral((float*)destination, Size(destinationSize), (float*)source, Size(sourceSize), count));
    }

    /// <summary>
    /// Turns each vertex's skin weights into bytes or ushorts whose sum is exactly <paramref name="total"/>,
    /// which by default is their largest value.
    /// </summary>
    public static void QuantizeWeights<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize,
        int influences = 4, int? total = null)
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
