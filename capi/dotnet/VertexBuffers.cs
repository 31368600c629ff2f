using System;
using System.Runtime.InteropServices;
using static Dxpack.Arguments;
using static Dxpack.Native;

namespace Dxpack;

/// <summary>
/// Reads and writes the buffer of one slot of a layout. Each method returns the number of vertices,
/// which is all that the source holds unless a count is given. Sizes beside pointers are in bytes.
/// </summary>
public static unsafe partial class VertexBuffers
{
    /// <summary>Room for a semantic and its index.</summary>
    internal const int NameSize = (int)DXPACK_SEMANTIC_SIZE + 16;

    private enum Job { Decode, Encode, Update }

    public static partial long Decode<TValue>(this VertexLayout layout, TValue* destination, long destinationSize, void* source, long sourceSize,
        string name, long? count, in CodecOptions options)
        where TValue : unmanaged
    {
        var (values, position) = (Values.Of<TValue>(), layout.PositionOf(name));
        var total = layout.CountIn(layout.NativeElements[position].Slot, sourceSize, count, nameof(source));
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
        layout.CountIn(layout.NativeElements[position].Slot, destinationSize, total, nameof(destination));
        var how = options.ToNative(values);
        var text = stackalloc byte[NameSize];
        fixed (DxpackElement* elements = layout.NativeElements)
            Check(dxpack_attribute_update(destination, Size(destinationSize), source, Size(sourceSize), values.Id,
                elements, layout.Length, Terminate(text, NameSize, name), Size(total), &how));
        return total;
    }

    public static partial long Decode(this VertexLayout layout, VertexArrays arrays, void* source, long sourceSize, long? count, bool bigEndian)
    {
        return layout.Run(Job.Decode, arrays, source, sourceSize, count, bigEndian);
    }

    public static partial long Encode(this VertexLayout layout, void* destination, long destinationSize, VertexArrays arrays, long? count, bool bigEndian)
    {
        return layout.Run(Job.Encode, arrays, destination, destinationSize, count, bigEndian);
    }

    public static partial long Update(this VertexLayout layout, void* destination, long destinationSize, VertexArrays arrays, long? count, bool bigEndian)
    {
        return layout.Run(Job.Update, arrays, destination, destinationSize, count, bigEndian);
    }

    public static partial long Transcode(void* destination, long destinationSize, VertexLayout destinationLayout, void* source, long sourceSize, VertexLayout sourceLayout,
        long? count, in TranscodeOptions options)
    {
        var (to, from) = (Unsigned(options.DestinationSlot), Unsigned(options.SourceSlot));
        var total = sourceLayout.CountIn(from, sourceSize, count, nameof(source));
        destinationLayout.CountIn(to, destinationSize, total, nameof(destination));
        var toScales = stackalloc DxpackOptions[destinationLayout.NativeElements.Length];
        var fromScales = stackalloc DxpackOptions[sourceLayout.NativeElements.Length];
        fixed (DxpackElement* toElements = destinationLayout.NativeElements, fromElements = sourceLayout.NativeElements)
            Check(dxpack_vertices_transcode(
                destination, Size(destinationSize), toElements, destinationLayout.Length, to, destinationLayout.ByElement(toScales, options.DestinationScales),
                source, Size(sourceSize), fromElements, sourceLayout.Length, from, sourceLayout.ByElement(fromScales, options.SourceScales),
                Size(total), options.Flags));
        return total;
    }

    private static long Run(this VertexLayout layout, Job job, VertexArrays arrays, void* buffer, long size, long? count, bool bigEndian)
    {
        var length = arrays.Entries.Count;
        var total = layout.CountFor(job, arrays, size, count);
        var attributes = stackalloc DxpackAttribute[length];
        var names = stackalloc byte[length * NameSize];
        var pins = stackalloc GCHandle[length];
        try
        {
            for (var at = 0; at < length; at++)
            {
                var (name, array, arraySize, values, options) = arrays.Entries[at];
                pins[at] = GCHandle.Alloc(array, GCHandleType.Pinned);
                attributes[at] = new DxpackAttribute
                {
                    Name = Terminate(names + at * NameSize, NameSize, name),
                    Values = (void*)pins[at].AddrOfPinnedObject(),
                    Size = Size(arraySize),
                    ValueType = values.Id,
                    Options = options.ToNative(values),
                };
            }
            var flags = bigEndian ? DXPACK_BIG_ENDIAN : 0;
            fixed (DxpackElement* elements = layout.NativeElements)
                Check(job switch
                {
                    Job.Decode => dxpack_vertices_decode(attributes, (nuint)length, buffer, Size(size), elements, layout.Length, Size(total), flags),
                    Job.Encode => dxpack_vertices_encode(buffer, Size(size), attributes, (nuint)length, elements, layout.Length, Size(total), flags),
                    _ => dxpack_vertices_update(buffer, Size(size), attributes, (nuint)length, elements, layout.Length, Size(total), flags),
                });
            return total;
        }
        finally
        {
            for (var at = 0; at < length && pins[at].IsAllocated; at++) pins[at].Free();
        }
    }

    /// <summary>The number of vertices of a job, checked against the buffer and every array.</summary>
    private static long CountFor(this VertexLayout layout, Job job, VertexArrays arrays, long size, long? count)
    {
        if (arrays.Entries.Count == 0) throw new ArgumentException("There are no arrays.", nameof(arrays));
        var total = count;
        foreach (var (name, _, arraySize, values, options) in arrays.Entries)
        {
            var position = layout.PositionOf(name);
            var rowSize = layout.RowSize(position, values, options);
            if (job != Job.Decode && count is null && rowSize != 0)
            {
                var rows = default(Placement).CountIn(arraySize, rowSize, name);
                if ((total ??= rows) != rows) throw new ArgumentException($"{name} has {rows} rows, and the arrays before it have {total}.", nameof(arrays));
            }
            total = layout.CountIn(layout.NativeElements[position].Slot, size, total, job == Job.Decode ? "source" : "destination");
            Require(arraySize, (double)total * rowSize, name);
        }
        return total.GetValueOrDefault();
    }

    /// <summary>The vertices in a buffer, or a count that fits in it. The native library knows what the last one needs.</summary>
    private static long CountIn(this VertexLayout layout, uint slot, long size, long? count, string name)
    {
        long stride = layout.GetStride((int)slot);
        if (count is not { } given) return stride == 0 ? 0 : (size + stride - 1) / stride;
        if (Size(given, nameof(count)) > 0 && (given - 1.0) * stride >= size)
            throw new ArgumentException($"The buffer has {size} bytes, too few for {given} vertices of {stride}.", name);
        return given;
    }

    private static long RowSize(this VertexLayout layout, int position, Values values, in CodecOptions options)
    {
        ref var element = ref layout.NativeElements[position];
        return options.ValueSize(values, ((Format)element.Format).GetInfo(), Math.Max(element.Repeat, 1));
    }

    private static DxpackOptions* ByElement(this VertexLayout layout, DxpackOptions* zeros, (string Name, PerChannel Scale, PerChannel Bias)[]? scales)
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

    /// <summary>The source is big-endian.</summary>
    public bool SourceBigEndian { get; set; }

    /// <summary>The destination is big-endian.</summary>
    public bool DestinationBigEndian { get; set; }

    /// <summary>Leaves alone what the source has nothing for, so that several calls can merge several slots.</summary>
    public bool KeepMissing { get; set; }

    /// <summary>Attributes of the source whose value is what they store, times the scale, plus the bias.</summary>
    public (string Name, PerChannel Scale, PerChannel Bias)[]? SourceScales { get; set; }

    /// <summary>The same for the destination.</summary>
    public (string Name, PerChannel Scale, PerChannel Bias)[]? DestinationScales { get; set; }

    internal readonly uint Flags =>
        (SourceBigEndian ? DXPACK_SRC_BIG_ENDIAN : 0) | (DestinationBigEndian ? DXPACK_DST_BIG_ENDIAN : 0) | (KeepMissing ? DXPACK_KEEP_MISSING : 0);
}
