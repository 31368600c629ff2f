using static Dxpack.Arguments;
using static Dxpack.Native;

namespace Dxpack;

/// <summary>
/// Decodes, encodes and converts any format, in runs and in images. Nothing is allocated or copied.
/// </summary>
/// <remarks>
/// A value type is a number, or a struct of up to four numbers of one type, such as a Vector3.
/// Packed data can be of any unmanaged type: only its bytes count. Sizes beside pointers are in bytes.
/// A short buffer throws <see cref="System.ArgumentException"/>, and anything that the native library
/// refuses throws <see cref="DxpackException"/>. Either way nothing is written.
/// </remarks>
public static unsafe partial class Codec
{
    public static partial long Decode<TValue>(TValue* destination, long destinationSize, void* source, long sourceSize, Format format,
        Placement sourceAt, long? count, in CodecOptions options, Placement destinationAt)
        where TValue : unmanaged
    {
        var (values, info) = (Values.Of<TValue>(), format.GetInfo());
        RequireNoFlip(options.Flip);
        var how = options.ToNative(values);
        var total = count ?? sourceAt.CountIn(sourceSize, info.ElementSize, nameof(source));
        var from = sourceAt.Locate(source, sourceSize, info.ElementSize, total, nameof(source));
        var to = destinationAt.Locate(destination, destinationSize, options.ValueSize(values, info), total, nameof(destination));
        Check(dxpack_decode(to.Start, to.Size, destinationAt.Stride, values.Id,
            from.Start, from.Size, sourceAt.Stride, (uint)format, Size(total, nameof(count)), &how));
        return total;
    }

    public static partial long Encode<TValue>(void* destination, long destinationSize, TValue* source, long sourceSize, Format format,
        Placement destinationAt, long? count, in CodecOptions options, Placement sourceAt)
        where TValue : unmanaged
    {
        var (values, info) = (Values.Of<TValue>(), format.GetInfo());
        RequireNoFlip(options.Flip);
        var how = options.ToNative(values);
        var valueSize = options.ValueSize(values, info);
        var total = count ?? sourceAt.CountIn(sourceSize, valueSize, nameof(source));
        var from = sourceAt.Locate(source, sourceSize, valueSize, total, nameof(source));
        var to = destinationAt.Locate(destination, destinationSize, info.ElementSize, total, nameof(destination));
        Check(dxpack_encode(to.Start, to.Size, destinationAt.Stride, (uint)format,
            from.Start, from.Size, sourceAt.Stride, values.Id, Size(total, nameof(count)), &how));
        return total;
    }

    public static partial long Convert(void* destination, long destinationSize, Format destinationFormat, void* source, long sourceSize, Format sourceFormat,
        Placement destinationAt, Placement sourceAt, long? count, ConvertOptions options)
    {
        RequireNoFlip(options.Flip);
        var how = options.ToNative();
        var elementSize = sourceFormat.GetInfo().ElementSize;
        var total = count ?? sourceAt.CountIn(sourceSize, elementSize, nameof(source));
        var from = sourceAt.Locate(source, sourceSize, elementSize, total, nameof(source));
        var to = destinationAt.Locate(destination, destinationSize, destinationFormat.GetInfo().ElementSize, total, nameof(destination));
        Check(dxpack_convert_with(to.Start, to.Size, destinationAt.Stride, (uint)destinationFormat,
            from.Start, from.Size, sourceAt.Stride, (uint)sourceFormat, Size(total, nameof(count)), &how));
        return total;
    }

    public static partial void DecodeImage<TValue>(TValue* destination, long destinationSize, void* source, long sourceSize, Format format,
        Extent extent, ImagePlacement sourceAt, in CodecOptions options, ImagePlacement destinationAt)
        where TValue : unmanaged
    {
        var (values, info) = (Values.Of<TValue>(), format.GetInfo());
        var how = options.ToNative(values);
        var from = sourceAt.Locate(source, sourceSize, info.ElementSize, extent, nameof(source));
        var to = destinationAt.Locate(destination, destinationSize, options.ValueSize(values, info), extent, nameof(destination));
        Check(dxpack_decode_image(to.Start, to.Size, destinationAt.RowPitch, destinationAt.SlicePitch, values.Id,
            from.Start, from.Size, sourceAt.RowPitch, sourceAt.SlicePitch, (uint)format,
            Size(extent.Width), Size(extent.Height), Size(extent.Depth), &how));
    }

    public static partial void EncodeImage<TValue>(void* destination, long destinationSize, TValue* source, long sourceSize, Format format,
        Extent extent, ImagePlacement destinationAt, in CodecOptions options, ImagePlacement sourceAt)
        where TValue : unmanaged
    {
        var (values, info) = (Values.Of<TValue>(), format.GetInfo());
        var how = options.ToNative(values);
        var from = sourceAt.Locate(source, sourceSize, options.ValueSize(values, info), extent, nameof(source));
        var to = destinationAt.Locate(destination, destinationSize, info.ElementSize, extent, nameof(destination));
        Check(dxpack_encode_image(to.Start, to.Size, destinationAt.RowPitch, destinationAt.SlicePitch, (uint)format,
            from.Start, from.Size, sourceAt.RowPitch, sourceAt.SlicePitch, values.Id,
            Size(extent.Width), Size(extent.Height), Size(extent.Depth), &how));
    }

    public static partial void ConvertImage(void* destination, long destinationSize, Format destinationFormat, void* source, long sourceSize, Format sourceFormat,
        Extent extent, ImagePlacement destinationAt, ImagePlacement sourceAt, ConvertOptions options)
    {
        var how = options.ToNative();
        var from = sourceAt.Image(source, sourceSize, new(sourceFormat), extent, options.Flip, nameof(source));
        var to = destinationAt.Image(destination, destinationSize, new(destinationFormat), extent, false, nameof(destination));
        Check(dxpack_image_convert(&to, &from, &how));
    }
}
