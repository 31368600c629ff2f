using System;
using System.Runtime.InteropServices;
using static Dxpack.Arguments;
using static Dxpack.Native;
using static Dxpack.NativeFlags;

namespace Dxpack;

/// <summary>
/// Reads and writes the buffer of one slot of a layout. Each method returns the number of vertices,
/// which is all that the source holds unless a count is given. Sizes beside pointers are in bytes.
/// </summary>
public static unsafe partial class VertexBuffers
{
    /// <summary>Room for a semantic and its index.</summary>
    internal const int NameSize = (int)DXPACK_SEMANTIC_SIZE + 16;

    public static partial long Decode<TValue>(this VertexLayout layout, TValue* destination, long destinationSize, void* source, long sourceSize,
        string name, long? count, in CodecOptions options)
        where TValue : unmanaged
    {
        var (values, position) = (Values.Of<TValue>(), layout.PositionOf(name));
        var total = CountIn(layout.StrideAt(position), sourceSize, count, nameof(source));
        Require(destinationSize, (double)total * layout.RowSize(position, values, options), nameof(destination));
        var how = options.ToNative(values);
        var text = stackalloc byte[NameSize];
        fixed (DxpackElement* elements = layout.NativeElements)
            Check(dxpack_attribute_decode(destination, Size(destinationSize), values.Id, source, Size(sourceSize),
                elements, layout.Length, Terminate(text, NameSize, name), Size(total), &how));
        return total;
    }

    public static partial long Update<TValue>(this VertexLayout layout, void* destination, long destinationSize, TValue* source, long sourceSize,
        string name, long? count, in CodecOptions options)
        where TValue : unmanaged
    {
        var (values, position) = (Values.Of<TValue>(), layout.PositionOf(name));
        var rowSize = layout.RowSize(position, values, options);
        var total = count ?? default(Placement).CountIn(sourceSize, rowSize, nameof(source));
        Require(sourceSize, (double)total * rowSize, nameof(source));
        CountIn(layout.StrideAt(position), destinationSize, total, nameof(destination));
        var how = options.ToNative(values);
        var text = stackalloc byte[NameSize];
        fixed (DxpackElement* elements = layout.NativeElements)
            Check(dxpack_attribute_update(destination, Size(destinationSize), source, Size(sourceSize), values.Id,
                elements, layout.Length, Terminate(text, NameSize, name), Size(total), &how));
        return total;
    }

    public static partial long Decode(this VertexLayout layout, VertexArrays arrays, void* source, long sourceSize, long? count,
        bool bigEndian, ByteOrder byteOrder, Overflow overflow) =>
        layout.Run(DXPACK_VERTICES_DECODE, arrays, source, sourceSize, count, Flags(bigEndian, byteOrder, overflow));

    public static partial long Encode(this VertexLayout layout, void* destination, long destinationSize, VertexArrays arrays, long? count,
        bool bigEndian, ByteOrder byteOrder, Overflow overflow) =>
        layout.Run(DXPACK_VERTICES_ENCODE, arrays, destination, destinationSize, count, Flags(bigEndian, byteOrder, overflow));

    public static partial long Update(this VertexLayout layout, void* destination, long destinationSize, VertexArrays arrays, long? count,
        bool bigEndian, ByteOrder byteOrder, Overflow overflow) =>
        layout.Run(DXPACK_VERTICES_UPDATE, arrays, destination, destinationSize, count, Flags(bigEndian, byteOrder, overflow));

    public static partial long Transcode(void* destination, long destinationSize, VertexLayout destinationLayout, void* source, long sourceSize, VertexLayout sourceLayout,
        long? count, in TranscodeOptions options)
    {
        var (to, from) = (Unsigned(options.DestinationSlot), Unsigned(options.SourceSlot));
        var total = CountIn(sourceLayout.GetStride((int)from), sourceSize, count, nameof(source));
        CountIn(destinationLayout.GetStride((int)to), destinationSize, total, nameof(destination));
        var toScales = stackalloc DxpackOptions[destinationLayout.NativeElements.Length];
        var fromScales = stackalloc DxpackOptions[sourceLayout.NativeElements.Length];
        fixed (DxpackElement* toElements = destinationLayout.NativeElements, fromElements = sourceLayout.NativeElements)
            Check(dxpack_vertices_transcode(
                destination, Size(destinationSize), toElements, destinationLayout.Length, to, destinationLayout.ByElement(toScales, options.DestinationScales),
                source, Size(sourceSize), fromElements, sourceLayout.Length, from, sourceLayout.ByElement(fromScales, options.SourceScales),
                Size(total), options.Flags));
        return total;
    }

    private static long Run(this VertexLayout layout, uint operation, VertexArrays arrays, void* buffer, long size, long? count, uint flags)
    {
        var length = arrays.Entries.Count;
        var rowSizes = stackalloc long[length];
        var total = arrays.CountFor(operation, rowSizes, arrays.Measure(layout, rowSizes), size, count);
        var attributes = stackalloc DxpackAttribute[length];
        var names = stackalloc byte[length * NameSize];
        var pins = stackalloc GCHandle[length];
        arrays.Describe(attributes, names);
        try
        {
            for (var at = 0; at < length; at++)
            {
                var array = arrays.Pin(at, pins);
                attributes[at].Values = array.Data;
                attributes[at].Size = array.Size;
            }
            fixed (DxpackElement* elements = layout.NativeElements)
                Check(operation switch
                {
                    DXPACK_VERTICES_DECODE => dxpack_vertices_decode(attributes, (nuint)length, buffer, Size(size), elements, layout.Length, Size(total), flags),
                    DXPACK_VERTICES_ENCODE => dxpack_vertices_encode(buffer, Size(size), attributes, (nuint)length, elements, layout.Length, Size(total), flags),
                    _ => dxpack_vertices_update(buffer, Size(size), attributes, (nuint)length, elements, layout.Length, Size(total), flags),
                });
            return total;
        }
        finally
        {
            VertexArrays.Unpin(pins, length);
        }
    }

    private static uint Flags(bool bigEndian, ByteOrder byteOrder, Overflow overflow) => BigIf(bigEndian).Flag() | byteOrder.Flag() | overflow.Flag();

    /// <summary>The vertices in a buffer, or a count that fits in it. The native library knows what the last one needs.</summary>
    internal static long CountIn(long stride, long size, long? count, string name)
    {
        if (count is not { } given) return stride == 0 ? Math.Min(size, 1) : (size + stride - 1) / stride;
        if (Size(given, nameof(count)) > 0 && (given - 1.0) * stride >= size)
            throw new ArgumentException($"The buffer has {size} bytes, too few for {given} vertices of {stride}.", name);
        return given;
    }

    internal static long StrideAt(this VertexLayout layout, int position) => layout.GetStride((int)layout.NativeElements[position].Slot);

    internal static long RowSize(this VertexLayout layout, int position, Values values, in CodecOptions options)
    {
        ref var element = ref layout.NativeElements[position];
        return options.ValueSize(values, ((Format)element.Format).GetInfo(), Math.Max(element.Repeat, 1));
    }

    internal static DxpackOptions* ByElement(this VertexLayout layout, DxpackOptions* zeros, (string Name, PerChannel Scale, PerChannel Bias)[]? scales)
    {
        foreach (var (name, scale, bias) in scales ?? [])
        {
            var options = zeros + layout.PositionOf(name);
            scale.CopyTo(options->Scale);
            bias.CopyTo(options->Bias);
        }
        return scales is null ? null : zeros;
    }
}

/// <summary>How to transcode a vertex buffer.</summary>
public struct TranscodeOptions
{
    /// <summary>The slot that the source is the buffer of.</summary>
    public int SourceSlot { get; set; }

    /// <summary>The slot that the destination is the buffer of.</summary>
    public int DestinationSlot { get; set; }

    /// <summary>How the source is stored.</summary>
    public ByteOrder SourceByteOrder { get; set; }

    /// <summary>How the destination is stored.</summary>
    public ByteOrder DestinationByteOrder { get; set; }

    /// <summary>Whether <see cref="SourceByteOrder"/> is big-endian.</summary>
    public bool SourceBigEndian { readonly get => SourceByteOrder == ByteOrder.BigEndian; set => SourceByteOrder = BigIf(value); }

    /// <summary>Whether <see cref="DestinationByteOrder"/> is big-endian.</summary>
    public bool DestinationBigEndian { readonly get => DestinationByteOrder == ByteOrder.BigEndian; set => DestinationByteOrder = BigIf(value); }

    /// <summary>The integer codes carry over, in place of the values.</summary>
    public bool Raw { get; set; }

    /// <summary>What to do about a value that does not fit. By default it is refused.</summary>
    public Overflow Overflow { get; set; }

    /// <summary>
    /// Drops what the destination has no place for, and leaves alone what the source has nothing for,
    /// so that several calls can merge several slots.
    /// </summary>
    public bool KeepMissing { get; set; }

    /// <summary>Attributes of the source whose value is what they store, times the scale, plus the bias.</summary>
    public (string Name, PerChannel Scale, PerChannel Bias)[]? SourceScales { get; set; }

    /// <summary>The same for the destination.</summary>
    public (string Name, PerChannel Scale, PerChannel Bias)[]? DestinationScales { get; set; }

    internal readonly uint Flags =>
        SourceByteOrder.SourceFlag() | DestinationByteOrder.DestinationFlag() | Overflow.Flag() | If(Raw, DXPACK_RAW) | If(KeepMissing, DXPACK_KEEP_MISSING);
}
