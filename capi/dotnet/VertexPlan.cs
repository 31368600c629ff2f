using System;
using System.Runtime.InteropServices;
using static Dxpack.Arguments;
using static Dxpack.Native;

namespace Dxpack;

/// <summary>
/// One of the jobs of <see cref="VertexBuffers"/>, prepared once. A run allocates nothing, and reads no byte
/// of its destination unless it is an update. Any number of threads may run one plan at once.
/// </summary>
/// <remarks>
/// The arrays that a plan is made with give it the attributes' names, types and options, and can be empty.
/// Each run takes arrays that were added in the same way.
/// </remarks>
public sealed unsafe partial class VertexPlan : IDisposable
{
    private const uint Transcodes = 0;

    private readonly DxpackVertexPlan handle;
    private readonly uint operation;
    private readonly VertexArrays.Entry[] attributes = [];
    private readonly long[] rowSizes = [];
    private readonly long stride, sourceStride;

    private VertexPlan(uint operation, VertexLayout layout, VertexArrays arrays, ByteOrder byteOrder, Overflow overflow)
    {
        (this.operation, attributes, rowSizes) = (operation, [.. arrays.Entries], new long[arrays.Entries.Count]);
        var described = stackalloc DxpackAttribute[attributes.Length];
        var names = stackalloc byte[attributes.Length * VertexBuffers.NameSize];
        arrays.Describe(described, names);
        fixed (long* sizes = rowSizes) stride = arrays.Measure(layout, sizes);
        fixed (DxpackElement* elements = layout.NativeElements)
            Check(dxpack_vertex_plan_create(out handle, operation, described, (nuint)attributes.Length, elements, layout.Length, byteOrder.Flag() | overflow.Flag()));
    }

    private VertexPlan(VertexLayout destinationLayout, VertexLayout sourceLayout, in TranscodeOptions options)
    {
        var (to, from) = (Unsigned(options.DestinationSlot), Unsigned(options.SourceSlot));
        (operation, stride, sourceStride) = (Transcodes, destinationLayout.GetStride((int)to), sourceLayout.GetStride((int)from));
        var toScales = stackalloc DxpackOptions[destinationLayout.NativeElements.Length];
        var fromScales = stackalloc DxpackOptions[sourceLayout.NativeElements.Length];
        fixed (DxpackElement* toElements = destinationLayout.NativeElements, fromElements = sourceLayout.NativeElements)
            Check(dxpack_vertex_plan_create_transcode(out handle,
                toElements, destinationLayout.Length, to, destinationLayout.ByElement(toScales, options.DestinationScales),
                fromElements, sourceLayout.Length, from, sourceLayout.ByElement(fromScales, options.SourceScales), options.Flags));
    }

    /// <summary>A plan for <c>Decode</c>.</summary>
    public static VertexPlan Decoding(VertexLayout layout, VertexArrays arrays, ByteOrder byteOrder = default, Overflow overflow = default) =>
        new(DXPACK_VERTICES_DECODE, layout, arrays, byteOrder, overflow);

    /// <summary>A plan for <c>Encode</c>.</summary>
    public static VertexPlan Encoding(VertexLayout layout, VertexArrays arrays, ByteOrder byteOrder = default, Overflow overflow = default) =>
        new(DXPACK_VERTICES_ENCODE, layout, arrays, byteOrder, overflow);

    /// <summary>A plan for <c>Update</c>.</summary>
    public static VertexPlan Updating(VertexLayout layout, VertexArrays arrays, ByteOrder byteOrder = default, Overflow overflow = default) =>
        new(DXPACK_VERTICES_UPDATE, layout, arrays, byteOrder, overflow);

    /// <summary>A plan for <c>Transcode</c>.</summary>
    public static VertexPlan Transcoding(VertexLayout destinationLayout, VertexLayout sourceLayout, in TranscodeOptions options = default) =>
        new(destinationLayout, sourceLayout, options);

    /// <summary>Frees the native plan, once no thread is running it.</summary>
    public void Dispose() => handle.Dispose();

    public partial long Decode(VertexArrays arrays, void* source, long sourceSize, long? count) =>
        Run(DXPACK_VERTICES_DECODE, arrays, source, sourceSize, count);

    public partial long Encode(void* destination, long destinationSize, VertexArrays arrays, long? count) =>
        Run(DXPACK_VERTICES_ENCODE, arrays, destination, destinationSize, count);

    public partial long Update(void* destination, long destinationSize, VertexArrays arrays, long? count) =>
        Run(DXPACK_VERTICES_UPDATE, arrays, destination, destinationSize, count);

    public partial long Transcode(void* destination, long destinationSize, void* source, long sourceSize, long? count)
    {
        RequireOperation(Transcodes);
        var total = VertexBuffers.CountIn(sourceStride, sourceSize, count, nameof(source));
        VertexBuffers.CountIn(stride, destinationSize, total, nameof(destination));
        var to = new DxpackBuffer { Data = destination, Size = Size(destinationSize) };
        var from = new DxpackBuffer { Data = source, Size = Size(sourceSize) };
        Check(dxpack_vertex_plan_run(handle, &to, 1, &from, 1, Size(total)));
        return total;
    }

    private long Run(uint wanted, VertexArrays arrays, void* vertices, long size, long? count)
    {
        RequireOperation(wanted);
        if (!arrays.AreLike(attributes))
            throw new ArgumentException("The arrays differ from the plan's in their order, names, types or options.", nameof(arrays));
        long total;
        fixed (long* sizes = rowSizes) total = arrays.CountFor(operation, sizes, stride, size, count);
        var (buffer, length) = (new DxpackBuffer { Data = vertices, Size = Size(size) }, attributes.Length);
        var columns = stackalloc DxpackBuffer[length];
        var pins = stackalloc GCHandle[length];
        try
        {
            for (var at = 0; at < length; at++) columns[at] = arrays.Pin(at, pins);
            Check(operation == DXPACK_VERTICES_DECODE
                ? dxpack_vertex_plan_run(handle, columns, (nuint)length, &buffer, 1, Size(total))
                : dxpack_vertex_plan_run(handle, &buffer, 1, columns, (nuint)length, Size(total)));
            return total;
        }
        finally
        {
            VertexArrays.Unpin(pins, length);
        }
    }

    private void RequireOperation(uint wanted)
    {
        if (operation != wanted) throw new InvalidOperationException($"This plan was made for {MethodOf(operation)}, not for {MethodOf(wanted)}.");
    }

    private static string MethodOf(uint operation) => operation switch
    {
        DXPACK_VERTICES_DECODE => nameof(Decode),
        DXPACK_VERTICES_ENCODE => nameof(Encode),
        DXPACK_VERTICES_UPDATE => nameof(Update),
        _ => nameof(Transcode),
    };
}
