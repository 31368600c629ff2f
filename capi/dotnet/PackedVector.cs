using static Dxpack.Arguments;
using static Dxpack.Native;

namespace Dxpack;

/// <summary>One of DirectXMath's packed vectors, such as <see cref="XMFLOAT3PK"/>.</summary>
public interface IPackedVector
{
    /// <summary>The format of its bits.</summary>
    Format Format { get; }
}

/// <summary>Batches of DirectXMath's packed vectors, and single halves. Sizes beside pointers are in bytes.</summary>
public static unsafe partial class PackedVector
{
    /// <summary>The value of a half's bits.</summary>
    public static float ConvertHalfToFloat(ushort bits) => XMConvertHalfToFloat(bits);

    /// <summary>The bits of the nearest half. 65520 and above give infinity.</summary>
    public static ushort ConvertFloatToHalf(float value) => XMConvertFloatToHalf(value);

    public static partial void Load<TValue, TPacked>(TValue* destination, long destinationSize, TPacked* source, long sourceSize)
        where TValue : unmanaged where TPacked : unmanaged, IPackedVector
    {
        var stride = Streams<TValue, TPacked>.Stride;
        var count = stride == 0 ? 0 : default(Placement).CountIn(sourceSize, sizeof(TPacked), nameof(source));
        Require(destinationSize, (double)count * stride, nameof(destination));
        if (count == 0) Codec.Decode(destination, destinationSize, source, sourceSize, default(TPacked).Format);
        else Check(LoadStream(default(TPacked).Format, (float*)destination, source, Size(count)));
    }

    public static partial void Store<TValue, TPacked>(TPacked* destination, long destinationSize, TValue* source, long sourceSize)
        where TValue : unmanaged where TPacked : unmanaged, IPackedVector
    {
        var count = default(Placement).CountIn(sourceSize, Streams<TValue, TPacked>.Stride, nameof(source));
        Require(destinationSize, (double)count * sizeof(TPacked), nameof(destination));
        if (count == 0) Codec.Encode(destination, destinationSize, source, sourceSize, default(TPacked).Format);
        else Check(StoreStream(default(TPacked).Format, destination, (float*)source, Size(count)));
    }

    // The stream functions cost less to start than Codec's, but take only a float for each channel.
    private static class Streams<TValue, TPacked> where TValue : unmanaged where TPacked : unmanaged, IPackedVector
    {
        /// <summary>Bytes of floats for each vector, or 0 if the stream functions cannot take these values.</summary>
        internal static readonly int Stride = StrideOf(Values.Find<TValue>(), default(TPacked).Format.GetInfo().ChannelCount);

        private static int StrideOf(Values values, int channels) =>
            values.Id == DXPACK_FLOAT32 && (values.Count == 1 || values.Count == channels) ? channels * sizeof(float) : 0;
    }
}
