using System.Runtime.InteropServices;
using Dxpack;
using static Check;

static unsafe class TilingTests
{
    const Format Rgba = Format.R8G8B8A8_UNORM;

    public static void StructsHaveTheSdksLayout()
    {
        Items([sizeof(PackedMipDesc), sizeof(TileShape), sizeof(SubresourceTiling), sizeof(ResourceDesc), sizeof(PlacedSubresourceFootprint)], 12, 12, 12, 56, 32);
        Equal((int)Marshal.OffsetOf<PackedMipDesc>(nameof(PackedMipDesc.NumTilesForPackedMips)), 4);
    }

    public static void PackedMips()
    {
        var tiling = new Tiling(ResourceDesc.Texture2D(Rgba, 512, 512, mipLevels: 0, arraySize: 4), tier: 4);
        Equal(tiling.PackedMipDesc, new PackedMipDesc { NumStandardMips = 3, NumPackedMips = 7, NumTilesForPackedMips = 1, StartTileIndexInOverallResource = 21 });
        Equal((tiling.TotalTiles, tiling.TileShape.WidthInTexels, tiling.IsExact, tiling.Tier), (88u, 128u, false, 4));
        Equal(tiling.Resource.MipLevels, (ushort)10);
        Items(tiling.GetSubresources().Skip(9).Take(3).Select(mip => mip.StartTileIndexInOverallResource), Tiling.PackedTile, 22u, 38u);
        Contains(tiling.ToString(), "tail");

        var device = tiling.WithDevice(new() { NumStandardMips = 4, NumPackedMips = 6, NumTilesForPackedMips = 2, StartTileIndexInOverallResource = 22 });
        Equal((device.Basis, tiling.Basis), (TilingBasis.Device, TilingBasis.Estimated));
        Equal(device.GetTileRange(1, SlicePart.Tail), (46u, 2u));
    }

    public static void ATilingOwnsItsHandle()
    {
        var tiling = new Tiling(ResourceDesc.Texture2D(Rgba, 512, 512));
        using var device = tiling.WithDevice(tiling.PackedMipDesc);
        tiling.Dispose();
        tiling.Dispose();
        Throws<ObjectDisposedException>("DxpackTiler", () => tiling.GetTileRange());
        Equal(device.GetTileRange(), (0u, 16u));
    }

    public static void TooManyTiles()
    {
        var largest = new Tiling(ResourceDesc.Buffer(uint.MaxValue * 65536L));
        Throws<OutOfMemoryException>("4294967295 tiles", () => largest.GetTiles(largest.GetRegion(0)));
    }

    public static void OtherResources()
    {
        Equal(new Tiling(ResourceDesc.Buffer((1ul << 32) + 1)).TotalTiles, 65537u);
        var volume = ResourceDesc.Texture3D(Rgba, 64, 64, 32);
        Equal(new Tiling(volume, tier: 3).TotalTiles, 8u);
        Refused(Status.InvalidResource, "tier 3", () => new Tiling(volume));
        Equal(new Tiling(ResourceDesc.Texture2D(Rgba, 64, 64, samples: 8), extendedSamples: true).TotalTiles, 2u);
        Equal(Tiling.GetTileShape(Format.BC1_UNORM, ResourceDimension.Texture3D).DepthInTexels, 16u);
    }

    public static void Queries()
    {
        var tiling = new Tiling(ResourceDesc.Texture2D(Rgba, 512, 512, 10));
        Equal(tiling.GetTileCoordinate(18), new TiledResourceCoordinate(0, 1, subresource: 1));
        Equal(tiling.GetTileIndex(new(0, 1, subresource: 1)), 18u);
        Items(tiling.GetTiles(tiling.GetRegion(0, Box.Rectangle(255, 100, 2, 29))), new(1, 0), new(2, 0), new(1, 1), new TiledResourceCoordinate(2, 1));
        Refused(Status.OutOfRange, "tile 22", () => tiling.GetTileCoordinate(22));
    }

    public static void PagesAndFeedback()
    {
        var tiling = new Tiling(ResourceDesc.Texture2D(Rgba, 512, 512, 10));
        var indices = new uint[2];
        Equal(tiling.GetTileIndices(indices, new TiledResourceCoordinate[] { new(0, 1, subresource: 1), new(3, 0) }), 2L);
        Items(indices, 18u, 3u);
        Refused(Status.OutOfRange, "entry 0", () => tiling.GetTileIndices(indices, new TiledResourceCoordinate[] { new(4, 0) }));
        var (page, tile) = (Enumerable.Range(0, 128 * 128).ToArray(), new int[128 * 128]);
        tiling.CutPage(tile, page, new(3, 3), layout: TileLayout.StandardSwizzle);
        Equal(tile[101], 9 * 128 + 5);
    }

    public static void CutsAndJoins()
    {
        var tiling = new Tiling(ResourceDesc.Texture2D(Rgba, 200, 130, 2));
        var image = Enumerable.Range(1, 200 * 130).ToArray();
        var tiles = new int[Tiling.TileSizeInBytes];
        var region = tiling.GetRegion(0);
        foreach (var (layout, place) in new[] { (TileLayout.Linear, 1157), (TileLayout.StandardSwizzle, 101) })
        {
            var back = new int[image.Length];
            tiling.Cut(tiles, image, region, layout: layout);
            Equal(tiles[place], image[9 * 200 + 5]);
            tiling.Join(back, tiles, region, new ImagePlacement(rowPitch: 800), layout);
            Items(back, image);
        }
        AllocatesNothing(() => tiling.Cut(tiles, image, region));
        Throws<ArgumentException>("needs 262144", () => tiling.Cut(new byte[9], image, region));
        Refused(Status.BufferTooSmall, "104000", () => tiling.Cut(tiles, new byte[9], region));
        Refused(Status.InvalidArgument, "packed", () => tiling.Cut(tiles, image, tiling.GetRegion(1)));
    }

    public static void Footprints()
    {
        var depth = ResourceDesc.Texture2D(Format.D24_UNORM_S8_UINT, 10, 2);
        var footprints = depth.GetCopyableFootprints(count: 2, baseOffset: 512);
        Equal((footprints.Layouts[1].Offset, footprints.Layouts[1].Footprint.RowPitch, footprints.TotalBytes), (1536ul, 512u, 1546ul));
        Items(footprints.ViewFormats, Format.R24_UNORM_X8_TYPELESS, Format.R8_UINT);
        Items(footprints.RowSizes, 40ul, 10ul);
        Items(footprints.NumRows, 2u, 2u);
        Refused(Status.OutOfRange, "subresource", () => depth.GetCopyableFootprints(count: int.MaxValue));
    }
}
