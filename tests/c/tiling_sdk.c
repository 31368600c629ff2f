// The tiling structs and constants against the SDK's own headers. The checks run when this compiles.

#if defined(_WIN32)
#include <d3d11_2.h>
#include <d3d12.h>
#elif __has_include(<wsl/winadapter.h>) && __has_include(<unknwn.h>)
#include <wsl/winadapter.h>

#include <directx/d3d12.h>
#endif

#include <stddef.h>

#include "check.h"

#ifdef D3D12_PACKED_TILE

#define HOLDS(condition) (void)sizeof(char[(condition) ? 1 : -1])
#define SAME_SIZE(ours, sdk) HOLDS(sizeof(ours) == sizeof(sdk))
#define SAME_AS(ours, sdk, member, sdk_member)                     \
    HOLDS(offsetof(ours, member) == offsetof(sdk, sdk_member)); \
    SAME_SIZE(((ours *)0)->member, ((sdk *)0)->sdk_member)
#define SAME(ours, sdk, member) SAME_AS(ours, sdk, member, member)

// What Direct3D 11 and 12 share.
#define SAME_TILING(API, PACKED_MIPS, USE_BOX)                                              \
    SAME_SIZE(DxpackPackedMipDesc, PACKED_MIPS);                                            \
    SAME(DxpackPackedMipDesc, PACKED_MIPS, NumStandardMips);                                \
    SAME(DxpackPackedMipDesc, PACKED_MIPS, NumPackedMips);                                  \
    SAME(DxpackPackedMipDesc, PACKED_MIPS, NumTilesForPackedMips);                          \
    SAME(DxpackPackedMipDesc, PACKED_MIPS, StartTileIndexInOverallResource);                \
    SAME_SIZE(DxpackTileShape, API##_TILE_SHAPE);                                           \
    SAME(DxpackTileShape, API##_TILE_SHAPE, WidthInTexels);                                 \
    SAME(DxpackTileShape, API##_TILE_SHAPE, HeightInTexels);                                \
    SAME(DxpackTileShape, API##_TILE_SHAPE, DepthInTexels);                                 \
    SAME_SIZE(DxpackSubresourceTiling, API##_SUBRESOURCE_TILING);                           \
    SAME(DxpackSubresourceTiling, API##_SUBRESOURCE_TILING, WidthInTiles);                  \
    SAME(DxpackSubresourceTiling, API##_SUBRESOURCE_TILING, HeightInTiles);                 \
    SAME(DxpackSubresourceTiling, API##_SUBRESOURCE_TILING, DepthInTiles);                  \
    SAME(DxpackSubresourceTiling, API##_SUBRESOURCE_TILING, StartTileIndexInOverallResource); \
    SAME_SIZE(DxpackTiledResourceCoordinate, API##_TILED_RESOURCE_COORDINATE);              \
    SAME(DxpackTiledResourceCoordinate, API##_TILED_RESOURCE_COORDINATE, X);                \
    SAME(DxpackTiledResourceCoordinate, API##_TILED_RESOURCE_COORDINATE, Y);                \
    SAME(DxpackTiledResourceCoordinate, API##_TILED_RESOURCE_COORDINATE, Z);                \
    SAME(DxpackTiledResourceCoordinate, API##_TILED_RESOURCE_COORDINATE, Subresource);      \
    SAME_SIZE(DxpackTileRegionSize, API##_TILE_REGION_SIZE);                                \
    SAME(DxpackTileRegionSize, API##_TILE_REGION_SIZE, NumTiles);                           \
    SAME_AS(DxpackTileRegionSize, API##_TILE_REGION_SIZE, UseBox, USE_BOX);                 \
    SAME(DxpackTileRegionSize, API##_TILE_REGION_SIZE, Width);                              \
    SAME(DxpackTileRegionSize, API##_TILE_REGION_SIZE, Height);                             \
    SAME(DxpackTileRegionSize, API##_TILE_REGION_SIZE, Depth);                              \
    SAME_SIZE(DxpackBox, API##_BOX);                                                        \
    SAME(DxpackBox, API##_BOX, left);                                                       \
    SAME(DxpackBox, API##_BOX, top);                                                        \
    SAME(DxpackBox, API##_BOX, front);                                                      \
    SAME(DxpackBox, API##_BOX, right);                                                      \
    SAME(DxpackBox, API##_BOX, bottom);                                                     \
    SAME(DxpackBox, API##_BOX, back)

int main(void) {
    HOLDS(sizeof(DxpackPackedMipDesc) == 12);
    SAME_TILING(D3D12, D3D12_PACKED_MIP_INFO, UseBox);
#ifdef _WIN32
    SAME_TILING(D3D11, D3D11_PACKED_MIP_DESC, bUseBox);
#endif

    SAME_SIZE(DxpackResourceDesc, D3D12_RESOURCE_DESC);
    SAME(DxpackResourceDesc, D3D12_RESOURCE_DESC, Dimension);
    SAME(DxpackResourceDesc, D3D12_RESOURCE_DESC, Alignment);
    SAME(DxpackResourceDesc, D3D12_RESOURCE_DESC, Width);
    SAME(DxpackResourceDesc, D3D12_RESOURCE_DESC, Height);
    SAME(DxpackResourceDesc, D3D12_RESOURCE_DESC, DepthOrArraySize);
    SAME(DxpackResourceDesc, D3D12_RESOURCE_DESC, MipLevels);
    SAME(DxpackResourceDesc, D3D12_RESOURCE_DESC, Format);
    SAME(DxpackResourceDesc, D3D12_RESOURCE_DESC, SampleDesc.Count);
    SAME(DxpackResourceDesc, D3D12_RESOURCE_DESC, SampleDesc.Quality);
    SAME(DxpackResourceDesc, D3D12_RESOURCE_DESC, Layout);
    SAME(DxpackResourceDesc, D3D12_RESOURCE_DESC, Flags);

    typedef DxpackPlacedSubresourceFootprint Placed;
    SAME_SIZE(Placed, D3D12_PLACED_SUBRESOURCE_FOOTPRINT);
    SAME(Placed, D3D12_PLACED_SUBRESOURCE_FOOTPRINT, Offset);
    SAME(Placed, D3D12_PLACED_SUBRESOURCE_FOOTPRINT, Footprint.Format);
    SAME(Placed, D3D12_PLACED_SUBRESOURCE_FOOTPRINT, Footprint.Width);
    SAME(Placed, D3D12_PLACED_SUBRESOURCE_FOOTPRINT, Footprint.Height);
    SAME(Placed, D3D12_PLACED_SUBRESOURCE_FOOTPRINT, Footprint.Depth);
    SAME(Placed, D3D12_PLACED_SUBRESOURCE_FOOTPRINT, Footprint.RowPitch);

    HOLDS(DXPACK_PACKED_TILE == D3D12_PACKED_TILE);
    HOLDS(DXPACK_TILE_SIZE_IN_BYTES == D3D12_TILED_RESOURCE_TILE_SIZE_IN_BYTES);
    HOLDS(DXPACK_RESOURCE_DIMENSION_BUFFER == D3D12_RESOURCE_DIMENSION_BUFFER);
    HOLDS(DXPACK_RESOURCE_DIMENSION_TEXTURE1D == D3D12_RESOURCE_DIMENSION_TEXTURE1D);
    HOLDS(DXPACK_RESOURCE_DIMENSION_TEXTURE2D == D3D12_RESOURCE_DIMENSION_TEXTURE2D);
    HOLDS(DXPACK_RESOURCE_DIMENSION_TEXTURE3D == D3D12_RESOURCE_DIMENSION_TEXTURE3D);
    HOLDS(DXPACK_TILE_LAYOUT_STANDARD_SWIZZLE == D3D12_TEXTURE_LAYOUT_64KB_STANDARD_SWIZZLE);

    D3D12_RESOURCE_DESC desc = {D3D12_RESOURCE_DIMENSION_TEXTURE2D, 0, 512, 512, 1, 10,
                                DXGI_FORMAT_R8G8B8A8_UNORM, {1, 0},
                                D3D12_TEXTURE_LAYOUT_64KB_UNDEFINED_SWIZZLE, D3D12_RESOURCE_FLAG_NONE};
    D3D12_PACKED_MIP_INFO device = {3, 7, 2, 21};
    D3D12_SUBRESOURCE_TILING mip;
    DxpackTiling tiling;
    CHECK_OK(dxpack_tiling(&tiling, (DxpackResourceDesc *)&desc, D3D12_TILED_RESOURCES_TIER_2, 0));
    CHECK_OK(dxpack_tiling_with_device(&tiling, &tiling, (DxpackPackedMipDesc *)&device, 23));
    CHECK_OK(dxpack_tiling_subresources((DxpackSubresourceTiling *)&mip, 1, NULL, &tiling, 1));
    CHECK(mip.HeightInTiles == 2 && mip.StartTileIndexInOverallResource == 16);
    return 0;
}

#else

int main(void) { skip("directx/d3d12.h (DirectX-Headers)"); }

#endif
