using System;
using static Dxpack.Arguments;

namespace Dxpack;

/// <summary>Where a run of elements lies in a buffer. The default is at its start, with no gaps.</summary>
/// <param name="offset">Bytes before the first element.</param>
/// <param name="stride">Bytes from one element to the next, or 0 for no gap.</param>
public readonly unsafe struct Placement(long offset = 0, long stride = 0)
{
    internal nuint Stride => Size(stride);

    /// <summary>How many elements the buffer holds. Without a stride it must hold nothing else.</summary>
    internal long CountIn(long size, long elementSize, string name)
    {
        Require(size, Size(offset), name);
        if (elementSize == 0) return 0;
        var rest = size - offset;
        if (Stride != 0) return rest < elementSize ? 0 : (rest - elementSize) / stride + 1;
        var count = Math.DivRem(rest, elementSize, out var leftover);
        return leftover == 0 ? count : throw Leftover(rest, elementSize, name);
    }

    internal CheckedBuffer Locate(void* start, long size, long elementSize, long count, string name) =>
        new(start, size, offset, count <= 0 ? 0 : (count - 1.0) * (stride == 0 ? elementSize : stride) + elementSize, name);

    private static Exception Leftover(long size, long elementSize, string name) =>
        new ArgumentException($"{size} bytes are not a whole number of {elementSize}-byte elements. Give a count.", name);
}

/// <summary>Where an image or a volume lies in a buffer. The default is at its start, with no padding.</summary>
/// <param name="offset">Bytes before the first texel.</param>
/// <param name="rowPitch">Bytes from one row to the next, or 0 for no padding. The last row needs none.</param>
/// <param name="slicePitch">Bytes from one slice to the next, or 0 for no padding.</param>
public readonly unsafe struct ImagePlacement(long offset = 0, long rowPitch = 0, long slicePitch = 0)
{
    internal nuint RowPitch => Size(rowPitch);

    internal nuint SlicePitch => Size(slicePitch);

    internal CheckedBuffer Locate(void* start, long size, long elementSize, Extent extent, string name)
    {
        var row = (double)elementSize * extent.Width;
        var rowStep = rowPitch == 0 ? row : rowPitch;
        var sliceStep = slicePitch == 0 ? rowStep * extent.Height : slicePitch;
        var isEmpty = row <= 0 || extent.Height <= 0 || extent.Depth <= 0;
        return new(start, size, offset, isEmpty ? 0 : (extent.Depth - 1) * sliceStep + (extent.Height - 1) * rowStep + row, name);
    }

    internal DxpackImage Image(void* start, long size, ElementKind kind, Extent extent, bool flip, string name)
    {
        var buffer = Locate(start, size, kind.Size, extent, name);
        var rowStep = rowPitch == 0 && flip ? kind.RowSize(extent.Width) : (nint)RowPitch;
        return new()
        {
            Data = buffer.Start,
            Size = buffer.Size,
            Format = kind.Format,
            ValueType = kind.ValueType,
            Width = Size(extent.Width),
            // The native struct reads a depth of 0 as 1.
            Height = extent.Depth == 0 ? 0 : Size(extent.Height),
            Depth = Size(extent.Depth),
            RowPitch = flip ? -rowStep : (nint)RowPitch,
            SlicePitch = (nint)SlicePitch,
        };
    }
}

/// <summary>The size of an image or a volume, in texels.</summary>
public readonly struct Extent(int width, int height, int depth = 1)
{
    /// <summary>Texels in a row.</summary>
    public int Width { get; } = width;

    /// <summary>Rows in a slice.</summary>
    public int Height { get; } = height;

    /// <summary>Slices: 1 for an image.</summary>
    public int Depth { get; } = depth;
}

/// <summary>One of a call's buffers from its first element on, checked to be long enough.</summary>
internal readonly unsafe struct CheckedBuffer
{
    internal readonly void* Start;
    internal readonly nuint Size;

    internal CheckedBuffer(void* start, long size, long offset, double needed, string name)
    {
        if (start == null && size != 0) throw new ArgumentNullException(name);
        Require(size, Arguments.Size(offset) + needed, name);
        Start = (byte*)start + offset;
        Size = Arguments.Size(size - offset, name);
    }
}
