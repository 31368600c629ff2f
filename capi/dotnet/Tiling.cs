using System;
using static Dxpack.Arguments;
using static Dxpack.Native;

namespace Dxpack;

/// <summary>
/// How a resource falls into 64 KB tiles: what GetResourceTiling gives, without a device. Any number of
/// threads may use one at once.
/// </summary>
public sealed unsafe partial class Tiling : IDisposable
{
    /// <summary>Bytes in every tile.</summary>
    public const int TileSizeInBytes = (int)DXPACK_TILE_SIZE_IN_BYTES;

    /// <summary>The start that a packed subresource reports.</summary>
    public const uint PackedTile = DXPACK_PACKED_TILE;

    private readonly DxpackTiling native;
    private readonly DxpackTiler handle;

    /// <summary>Works out the tiling. With packed mips it is an estimate: see <see cref="IsExact"/>.</summary>
    /// <param name="resource">The buffer or texture.</param>
    /// <param name="tier">The tier of tiled resources, 1 to 4.</param>
    /// <param name="extendedSamples">Also allows 2, 8 and 16 samples, which Direct3D does not promise.</param>
    public Tiling(ResourceDesc resource, int tier = 2, bool extendedSamples = false)
        : this(Estimate(resource, tier, extendedSamples))
    {
    }

    private Tiling(DxpackTiling native)
    {
        this.native = native;
        Check(dxpack_tiler_create(out handle, &native));
    }

    private static DxpackTiling Estimate(ResourceDesc resource, int tier, bool extendedSamples)
    {
        DxpackTiling tiling;
        Check(dxpack_tiling(&tiling, &resource, Unsigned(tier), extendedSamples ? DXPACK_TILING_EXTENDED_SAMPLES : 0));
        return tiling;
    }

    /// <summary>Frees its native memory now. Otherwise the garbage collector does.</summary>
    public void Dispose() => handle.Dispose();

    /// <summary>The resource, with its mips counted.</summary>
    public ResourceDesc Resource => native.Resource;

    /// <summary>The tier of tiled resources.</summary>
    public int Tier => (int)native.Tier;

    /// <summary>Where <see cref="PackedMipDesc"/> comes from.</summary>
    public TilingBasis Basis => (TilingBasis)native.Basis;

    /// <summary>False if the packed mips are an estimate, from which a device may differ.</summary>
    public bool IsExact => native.Exact != 0;

    /// <summary>Tiles in the entire resource.</summary>
    public uint TotalTiles => native.NumTilesForEntireResource;

    /// <summary>The packed mips of one slice.</summary>
    public PackedMipDesc PackedMipDesc => native.PackedMipDesc;

    /// <summary>The texels in a tile.</summary>
    public TileShape TileShape => native.TileShape;

    /// <summary>The texels in a tile of this format.</summary>
    public static TileShape GetTileShape(Format format, ResourceDimension dimension = ResourceDimension.Texture2D, int samples = 1)
    {
        TileShape shape;
        Check(dxpack_tile_shape(&shape, (uint)format, (uint)dimension, Unsigned(samples)));
        return shape;
    }

    /// <summary>This tiling with a device's own description in place of the estimate, checked against its total unless that is 0.</summary>
    public Tiling WithDevice(PackedMipDesc packedMipDesc, uint totalTiles = 0)
    {
        var tiling = native;
        Check(dxpack_tiling_with_device(&tiling, &tiling, &packedMipDesc, totalTiles));
        return new Tiling(tiling);
    }

    /// <summary>The tiles of each subresource.</summary>
    public SubresourceTiling[] GetSubresources()
    {
        var subresources = new SubresourceTiling[native.NumSubresources];
        fixed (SubresourceTiling* start = subresources)
            Check(dxpack_tiler_subresources(handle, start, native.NumSubresources, null, 0));
        return subresources;
    }

    /// <summary>The index of a tile in the whole resource.</summary>
    public uint GetTileIndex(TiledResourceCoordinate tile)
    {
        uint index;
        Check(dxpack_tiler_tile_index(handle, &index, &tile));
        return index;
    }

    /// <summary>The tile at an index in the whole resource.</summary>
    public TiledResourceCoordinate GetTileCoordinate(uint index)
    {
        TiledResourceCoordinate tile;
        Check(dxpack_tiler_tile_coordinate(handle, &tile, index));
        return tile;
    }

    /// <summary>The indices of the tiles in a part of an array slice.</summary>
    public (uint First, uint Count) GetTileRange(int slice = 0, SlicePart part = SlicePart.Slice)
    {
        uint first, count;
        Check(dxpack_tiler_tile_range(handle, &first, &count, Unsigned(slice), (uint)part));
        return (first, count);
    }

    /// <summary>The tiles that some texels of a subresource touch, or all its tiles. For a packed mip, the whole tail.</summary>
    public TileRegion GetRegion(int subresource, Box? texels = null)
    {
        TiledResourceCoordinate start;
        TileRegionSize size;
        var box = texels.GetValueOrDefault();
        Check(dxpack_tiler_tiles_touching(handle, &start, &size, Unsigned(subresource), texels is null ? null : &box));
        return new TileRegion(start, size);
    }

    /// <summary>The tiles of a region, in the order that they have in a CopyTiles buffer.</summary>
    public TiledResourceCoordinate[] GetTiles(TileRegion region)
    {
        var (start, size) = (region.Start, region.Size);
        var count = Math.Min(size.NumTiles, TotalTiles);
        if (count > int.MaxValue) throw new OutOfMemoryException($"An array cannot hold {count} tiles.");
        var tiles = new TiledResourceCoordinate[count];
        fixed (TiledResourceCoordinate* first = tiles)
            Check(dxpack_tiler_region_tiles(handle, first, (nuint)tiles.Length, &start, &size));
        return tiles;
    }

    public partial void Cut(void* destination, long destinationSize, void* source, long sourceSize, TileRegion region,
        ImagePlacement sourceAt, TileLayout layout)
    {
        var (start, size) = (region.Start, region.Size);
        var tiles = new CheckedBuffer(destination, destinationSize, 0, (double)size.NumTiles * TileSizeInBytes, nameof(destination));
        var image = Locate(source, sourceSize, sourceAt, nameof(source));
        Check(dxpack_tiler_cut(handle, tiles.Start, tiles.Size, image.Start, image.Size, sourceAt.RowPitch, sourceAt.SlicePitch,
            &start, &size, (uint)layout));
    }

    public partial void CutPage(void* destination, long destinationSize, void* source, long sourceSize, TiledResourceCoordinate tile,
        ImagePlacement sourceAt, TileLayout layout)
    {
        var tiles = new CheckedBuffer(destination, destinationSize, 0, TileSizeInBytes, nameof(destination));
        var page = Locate(source, sourceSize, sourceAt, nameof(source));
        Check(dxpack_tiler_cut_page(handle, tiles.Start, tiles.Size, page.Start, page.Size, sourceAt.RowPitch, sourceAt.SlicePitch,
            &tile, (uint)layout));
    }

    public partial long GetTileIndices(uint* destination, long destinationSize, TiledResourceCoordinate* source, long sourceSize)
    {
        var count = default(Placement).CountIn(sourceSize, sizeof(TiledResourceCoordinate), nameof(source));
        Require(destinationSize, (double)count * sizeof(uint), nameof(destination));
        Check(dxpack_tiler_tile_indices(handle, destination, Size(count), source, Size(count)));
        return count;
    }

    public partial void Join(void* destination, long destinationSize, void* source, long sourceSize, TileRegion region,
        ImagePlacement destinationAt, TileLayout layout)
    {
        var (start, size) = (region.Start, region.Size);
        var tiles = new CheckedBuffer(source, sourceSize, 0, (double)size.NumTiles * TileSizeInBytes, nameof(source));
        var image = Locate(destination, destinationSize, destinationAt, nameof(destination));
        Check(dxpack_tiler_join(handle, image.Start, image.Size, destinationAt.RowPitch, destinationAt.SlicePitch, tiles.Start, tiles.Size,
            &start, &size, (uint)layout));
    }

    /// <summary>A table of the mips, tiles and tail.</summary>
    public override string ToString() => TextFrom((text, size, count) =>
    {
        fixed (DxpackTiling* tiling = &native) return dxpack_tiling_text(text, size, count, tiling);
    });

    // The size of a mip is the native library's to work out. It checks the image's length before it touches a byte.
    private static CheckedBuffer Locate(void* image, long size, ImagePlacement placement, string name) => placement.Locate(image, size, 0, default, name);
}
