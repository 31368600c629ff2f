using static Dxpack.Arguments;
using static Dxpack.Native;

namespace Dxpack;

public unsafe partial struct ResourceDesc
{
    /// <summary>A buffer of <paramref name="size"/> bytes.</summary>
    public static ResourceDesc Buffer(ulong size) => Texture2D(Format.UNKNOWN, 0, 1) with { Dimension = ResourceDimension.Buffer, Width = size };

    /// <summary>A 2D texture or array. A cube has six slices, and 0 mip levels is the full chain.</summary>
    public static ResourceDesc Texture2D(Format format, int width, int height, ushort mipLevels = 1, ushort arraySize = 1, int samples = 1) => new()
    {
        Dimension = ResourceDimension.Texture2D,
        Format = format,
        Width = Unsigned(width),
        Height = Unsigned(height),
        MipLevels = mipLevels,
        DepthOrArraySize = arraySize,
        SampleDesc = new SampleDesc { Count = Unsigned(samples) },
    };

    /// <summary>A 3D texture. 0 mip levels is the full chain.</summary>
    public static ResourceDesc Texture3D(Format format, int width, int height, ushort depth, ushort mipLevels = 1) =>
        Texture2D(format, width, height, mipLevels, depth) with { Dimension = ResourceDimension.Texture3D };

    /// <summary>
    /// Where <paramref name="count"/> subresources from <paramref name="first"/> lie in a buffer, as
    /// Direct3D 12 copies them. A format with stencil has all its depth subresources first.
    /// </summary>
    public readonly Footprints GetCopyableFootprints(int first = 0, int count = 1, ulong baseOffset = 0)
    {
        var resource = this;
        ulong totalBytes;
        // The first call refuses a wild count before anything is allocated for it.
        Check(dxpack_copyable_footprints(null, null, null, null, &totalBytes, &resource, Unsigned(first), Unsigned(count), null));
        var result = new Footprints(count, totalBytes);
        fixed (PlacedSubresourceFootprint* layouts = result.Layouts)
        fixed (uint* numRows = result.NumRows)
        fixed (ulong* rowSizes = result.RowSizes)
        fixed (Format* viewFormats = result.ViewFormats)
            Check(dxpack_copyable_footprints(layouts, numRows, rowSizes, (uint*)viewFormats, null, &resource, (uint)first, (uint)count, &baseOffset));
        return result;
    }
}

/// <summary>What GetCopyableFootprints gives. Each array has an entry for each subresource.</summary>
public sealed class Footprints
{
    internal Footprints(int count, ulong totalBytes) =>
        (Layouts, NumRows, RowSizes, ViewFormats, TotalBytes) =
        (new PlacedSubresourceFootprint[count], new uint[count], new ulong[count], new Format[count], totalBytes);

    /// <summary>Offsets, sizes and row pitches.</summary>
    public PlacedSubresourceFootprint[] Layouts { get; }

    /// <summary>Rows of texels or blocks in each depth slice.</summary>
    public uint[] NumRows { get; }

    /// <summary>Bytes in a row, without its padding.</summary>
    public ulong[] RowSizes { get; }

    /// <summary>The typed format that reads each, where its footprint is a typeless plane of depth or stencil.</summary>
    public Format[] ViewFormats { get; }

    /// <summary>Bytes that the buffer needs after the base offset.</summary>
    public ulong TotalBytes { get; }
}

public partial struct TiledResourceCoordinate
{
    /// <summary>The tile at this place, in tiles, of a subresource.</summary>
    public TiledResourceCoordinate(int x, int y, int z = 0, int subresource = 0) =>
        (X, Y, Z, Subresource) = (Unsigned(x), Unsigned(y), Unsigned(z), Unsigned(subresource));
}

public partial struct Box
{
    /// <summary>A rectangle of a 2D subresource.</summary>
    public static Box Rectangle(int left, int top, int width, int height) =>
        new() { Left = Unsigned(left), Top = Unsigned(top), Right = (uint)left + Unsigned(width), Bottom = (uint)top + Unsigned(height), Back = 1 };
}

/// <summary>Some tiles, as CopyTiles and the mapping calls take them.</summary>
public readonly struct TileRegion(TiledResourceCoordinate start, TileRegionSize size)
{
    /// <summary>The first tile.</summary>
    public TiledResourceCoordinate Start { get; } = start;

    /// <summary>The number of tiles, and their box if they have one.</summary>
    public TileRegionSize Size { get; } = size;
}
