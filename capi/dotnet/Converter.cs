using System;
using static Dxpack.Arguments;
using static Dxpack.Native;

namespace Dxpack;

/// <summary>
/// One of <see cref="Codec"/>'s jobs, prepared once. A run allocates nothing, but for block compression
/// and video. It reads no byte of its destination, and any number of threads may run one converter at once.
/// </summary>
public sealed unsafe partial class Converter : IDisposable
{
    private readonly DxpackConverter handle;
    private readonly ElementKind written, read;

    // Whether each side has its bottom row first.
    private readonly (bool Destination, bool Source) flips;

    /// <summary>Prepares what <c>Codec.Convert</c> does.</summary>
    public Converter(Format destinationFormat, Format sourceFormat, in ConvertOptions options = default)
        : this(new ElementKind(destinationFormat), new ElementKind(sourceFormat), options.ToNative(), (false, options.Flip))
    {
    }

    private Converter(ElementKind written, ElementKind read, DxpackConvertOptions options, (bool, bool) flips)
    {
        (this.written, this.read, this.flips) = (written, read, flips);
        Check(dxpack_converter_create(out handle, written.Format, written.ValueType, read.Format, read.ValueType, &options));
    }

    /// <summary>Prepares what <c>Codec.Decode</c> does.</summary>
    public static Converter Decoding<TValue>(Format format, in CodecOptions options = default) where TValue : unmanaged
    {
        var values = Values.Of<TValue>();
        return new(new(values, format, options), new(format), options.ToNative(values, options.ByteOrder.SourceFlag()), (false, options.Flip));
    }

    /// <summary>Prepares what <c>Codec.Encode</c> does.</summary>
    public static Converter Encoding<TValue>(Format format, in CodecOptions options = default) where TValue : unmanaged
    {
        var values = Values.Of<TValue>();
        return new(new(format), new(values, format, options), options.ToNative(values, options.ByteOrder.DestinationFlag()), (options.Flip, false));
    }

    /// <summary>Frees the native converter, once no thread is running it.</summary>
    public void Dispose() => handle.Dispose();

    public partial long Run<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize,
        Placement destinationAt, Placement sourceAt, long? count)
        where TResult : unmanaged where TValue : unmanaged
    {
        RequireNoFlip(flips.Destination || flips.Source);
        written.Require<TResult>(nameof(destination));
        read.Require<TValue>(nameof(source));
        var total = count ?? sourceAt.CountIn(sourceSize, read.Size, nameof(source));
        var from = sourceAt.Locate(source, sourceSize, read.Size, total, nameof(source));
        var to = destinationAt.Locate(destination, destinationSize, written.Size, total, nameof(destination));
        Check(dxpack_converter_run(handle, to.Start, to.Size, destinationAt.Stride, from.Start, from.Size, sourceAt.Stride, Size(total, nameof(count))));
        return total;
    }

    public partial void RunImage<TResult, TValue>(TResult* destination, long destinationSize, TValue* source, long sourceSize,
        Extent extent, ImagePlacement destinationAt, ImagePlacement sourceAt)
        where TResult : unmanaged where TValue : unmanaged
    {
        written.Require<TResult>(nameof(destination));
        read.Require<TValue>(nameof(source));
        var from = sourceAt.Image(source, sourceSize, read, extent, flips.Source, nameof(source));
        var to = destinationAt.Image(destination, destinationSize, written, extent, flips.Destination, nameof(destination));
        Check(dxpack_converter_run_image(handle, &to, &from));
    }
}

/// <summary>What one side of a conversion holds: packed elements, or values.</summary>
internal readonly struct ElementKind
{
    internal readonly uint Format, ValueType;
    internal readonly long Size;

    internal ElementKind(Format format) => (Format, Size) = ((uint)format, format.GetInfo().ElementSize);

    internal ElementKind(Values values, Format format, in CodecOptions options) => (ValueType, Size) = (values.Id, options.ValueSize(values, format.GetInfo()));

    /// <summary>Bytes in a row of so many texels, or of their blocks.</summary>
    internal nint RowSize(int width) =>
        (nint)(Size != 0 || width <= 0 ? Size * width : new TextureDesc((Dxpack.Format)Format, width, 1).GetSubresource().RowPitch);

    /// <summary>Packed data can be of any type. Values are of the prepared numbers, singly or a whole element at a time.</summary>
    internal unsafe void Require<T>(string name) where T : unmanaged
    {
        if (ValueType == 0) return;
        var given = Values.Of<T>();
        if (given.Id != ValueType || (given.Count > 1 && sizeof(T) != Size))
            throw new ArgumentException($"The converter was not prepared for values of {typeof(T)}.", name);
    }
}
