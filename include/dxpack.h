// Written by capi/codegen. Do not edit: run `make generate`.

// dxpack: Direct3D's packed data, read and written exactly and fast, without Direct3D.
//
// These rules hold for every function:
// - The destination comes first. The caller owns every buffer, and none needs any alignment.
// - Sizes, strides and pitches are in bytes. A buffer whose length is 0 may be null.
// - The result is DXPACK_OK or a negative DXPACK_ERROR_*, and dxpack_last_error gives the cause.
//   Arguments are checked before the first write, so a failed call has written nothing.
// - In a conversion, source and destination may overlap in two ways: as separate fields of records
//   with one stride, or exactly in place with elements of equal size. Other overlaps are refused.
// - A format is a DXGI_FORMAT number, a DXPACK_FORMAT_* constant, or an id from
//   dxpack_format_from_name.
// - "Nearest" is the code nearest to the exact value, ties to even. Every CPU gives the same bits,
//   also with flush-to-zero and denormals-are-zero on.
// - There is no set-up call. Any thread may call at any time, and the library starts none.
//
// In C++ the declarations are in namespace dxpack::c. dxpack.hpp has DirectXMath's signatures.

#ifndef DXPACK_H
#define DXPACK_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
namespace dxpack {
namespace c {
#endif  // __cplusplus

// How many formats that no SDK lists can have ids in one process.
#define DXPACK_MAX_PARSED_FORMATS 4096

#define DXPACK_FORMAT_UNKNOWN 0

#define DXPACK_FORMAT_R32G32B32A32_TYPELESS 1

#define DXPACK_FORMAT_R32G32B32A32_FLOAT 2

#define DXPACK_FORMAT_FLOAT4 2

#define DXPACK_FORMAT_A32B32G32R32F 2

#define DXPACK_FORMAT_XMFLOAT4 2

#define DXPACK_FORMAT_R32G32B32A32_UINT 3

#define DXPACK_FORMAT_XMUINT4 3

#define DXPACK_FORMAT_R32G32B32A32_SINT 4

#define DXPACK_FORMAT_XMINT4 4

#define DXPACK_FORMAT_R32G32B32_TYPELESS 5

#define DXPACK_FORMAT_R32G32B32_FLOAT 6

#define DXPACK_FORMAT_FLOAT3 6

#define DXPACK_FORMAT_XMFLOAT3 6

#define DXPACK_FORMAT_R32G32B32_UINT 7

#define DXPACK_FORMAT_XMUINT3 7

#define DXPACK_FORMAT_R32G32B32_SINT 8

#define DXPACK_FORMAT_XMINT3 8

#define DXPACK_FORMAT_R16G16B16A16_TYPELESS 9

#define DXPACK_FORMAT_R16G16B16A16_FLOAT 10

#define DXPACK_FORMAT_FLOAT16_4 10

#define DXPACK_FORMAT_A16B16G16R16F 10

#define DXPACK_FORMAT_XMHALF4 10

#define DXPACK_FORMAT_R16G16B16A16_UNORM 11

#define DXPACK_FORMAT_USHORT4N 11

#define DXPACK_FORMAT_A16B16G16R16 11

#define DXPACK_FORMAT_XMUSHORTN4 11

#define DXPACK_FORMAT_R16G16B16A16_UINT 12

#define DXPACK_FORMAT_XMUSHORT4 12

#define DXPACK_FORMAT_R16G16B16A16_SNORM 13

#define DXPACK_FORMAT_SHORT4N 13

#define DXPACK_FORMAT_Q16W16V16U16 13

#define DXPACK_FORMAT_XMSHORTN4 13

#define DXPACK_FORMAT_R16G16B16A16_SINT 14

#define DXPACK_FORMAT_SHORT4 14

#define DXPACK_FORMAT_XMSHORT4 14

#define DXPACK_FORMAT_R32G32_TYPELESS 15

#define DXPACK_FORMAT_R32G32_FLOAT 16

#define DXPACK_FORMAT_FLOAT2 16

#define DXPACK_FORMAT_G32R32F 16

#define DXPACK_FORMAT_XMFLOAT2 16

#define DXPACK_FORMAT_R32G32_UINT 17

#define DXPACK_FORMAT_XMUINT2 17

#define DXPACK_FORMAT_R32G32_SINT 18

#define DXPACK_FORMAT_XMINT2 18

#define DXPACK_FORMAT_R32G8X24_TYPELESS 19

#define DXPACK_FORMAT_D32_FLOAT_S8X24_UINT 20

#define DXPACK_FORMAT_R32_FLOAT_X8X24_TYPELESS 21

#define DXPACK_FORMAT_X32_TYPELESS_G8X24_UINT 22

#define DXPACK_FORMAT_R10G10B10A2_TYPELESS 23

#define DXPACK_FORMAT_R10G10B10A2_UNORM 24

#define DXPACK_FORMAT_A2B10G10R10 24

#define DXPACK_FORMAT_XMUDECN4 24

#define DXPACK_FORMAT_R10G10B10A2_UINT 25

#define DXPACK_FORMAT_XMUDEC4 25

#define DXPACK_FORMAT_R11G11B10_FLOAT 26

#define DXPACK_FORMAT_XMFLOAT3PK 26

#define DXPACK_FORMAT_R8G8B8A8_TYPELESS 27

#define DXPACK_FORMAT_R8G8B8A8_UNORM 28

#define DXPACK_FORMAT_UBYTE4N 28

#define DXPACK_FORMAT_A8B8G8R8 28

#define DXPACK_FORMAT_XMUBYTEN4 28

#define DXPACK_FORMAT_R8G8B8A8_UNORM_SRGB 29

#define DXPACK_FORMAT_R8G8B8A8_UINT 30

#define DXPACK_FORMAT_UBYTE4 30

#define DXPACK_FORMAT_XMUBYTE4 30

#define DXPACK_FORMAT_R8G8B8A8_SNORM 31

#define DXPACK_FORMAT_Q8W8V8U8 31

#define DXPACK_FORMAT_XMBYTEN4 31

#define DXPACK_FORMAT_R8G8B8A8_SINT 32

#define DXPACK_FORMAT_XMBYTE4 32

#define DXPACK_FORMAT_R16G16_TYPELESS 33

#define DXPACK_FORMAT_R16G16_FLOAT 34

#define DXPACK_FORMAT_FLOAT16_2 34

#define DXPACK_FORMAT_G16R16F 34

#define DXPACK_FORMAT_XMHALF2 34

#define DXPACK_FORMAT_R16G16_UNORM 35

#define DXPACK_FORMAT_USHORT2N 35

#define DXPACK_FORMAT_G16R16 35

#define DXPACK_FORMAT_XMUSHORTN2 35

#define DXPACK_FORMAT_R16G16_UINT 36

#define DXPACK_FORMAT_XMUSHORT2 36

#define DXPACK_FORMAT_R16G16_SNORM 37

#define DXPACK_FORMAT_SHORT2N 37

#define DXPACK_FORMAT_V16U16 37

#define DXPACK_FORMAT_XMSHORTN2 37

#define DXPACK_FORMAT_R16G16_SINT 38

#define DXPACK_FORMAT_SHORT2 38

#define DXPACK_FORMAT_XMSHORT2 38

#define DXPACK_FORMAT_R32_TYPELESS 39

#define DXPACK_FORMAT_D32_FLOAT 40

#define DXPACK_FORMAT_D32F_LOCKABLE 40

#define DXPACK_FORMAT_R32_FLOAT 41

#define DXPACK_FORMAT_FLOAT1 41

#define DXPACK_FORMAT_R32F 41

#define DXPACK_FORMAT_R32_UINT 42

#define DXPACK_FORMAT_INDEX32 42

#define DXPACK_FORMAT_R32_SINT 43

#define DXPACK_FORMAT_R24G8_TYPELESS 44

#define DXPACK_FORMAT_D24_UNORM_S8_UINT 45

#define DXPACK_FORMAT_R24_UNORM_X8_TYPELESS 46

#define DXPACK_FORMAT_X24_TYPELESS_G8_UINT 47

#define DXPACK_FORMAT_R8G8_TYPELESS 48

#define DXPACK_FORMAT_R8G8_UNORM 49

#define DXPACK_FORMAT_XMUBYTEN2 49

#define DXPACK_FORMAT_R8G8_UINT 50

#define DXPACK_FORMAT_XMUBYTE2 50

#define DXPACK_FORMAT_R8G8_SNORM 51

#define DXPACK_FORMAT_V8U8 51

#define DXPACK_FORMAT_XMBYTEN2 51

#define DXPACK_FORMAT_R8G8_SINT 52

#define DXPACK_FORMAT_XMBYTE2 52

#define DXPACK_FORMAT_R16_TYPELESS 53

#define DXPACK_FORMAT_R16_FLOAT 54

#define DXPACK_FORMAT_R16F 54

#define DXPACK_FORMAT_D16_UNORM 55

#define DXPACK_FORMAT_D16 55

#define DXPACK_FORMAT_R16_UNORM 56

#define DXPACK_FORMAT_R16_UINT 57

#define DXPACK_FORMAT_INDEX16 57

#define DXPACK_FORMAT_R16_SNORM 58

#define DXPACK_FORMAT_R16_SINT 59

#define DXPACK_FORMAT_R8_TYPELESS 60

#define DXPACK_FORMAT_R8_UNORM 61

#define DXPACK_FORMAT_R8_UINT 62

#define DXPACK_FORMAT_R8_SNORM 63

#define DXPACK_FORMAT_R8_SINT 64

#define DXPACK_FORMAT_A8_UNORM 65

#define DXPACK_FORMAT_A8 65

#define DXPACK_FORMAT_R1_UNORM 66

#define DXPACK_FORMAT_R9G9B9E5_SHAREDEXP 67

#define DXPACK_FORMAT_XMFLOAT3SE 67

#define DXPACK_FORMAT_R8G8_B8G8_UNORM 68

#define DXPACK_FORMAT_G8R8_G8B8 68

#define DXPACK_FORMAT_G8R8_G8B8_UNORM 69

#define DXPACK_FORMAT_R8G8_B8G8 69

#define DXPACK_FORMAT_BC1_TYPELESS 70

#define DXPACK_FORMAT_BC1_UNORM 71

#define DXPACK_FORMAT_DXT1 71

#define DXPACK_FORMAT_BC1_UNORM_SRGB 72

#define DXPACK_FORMAT_BC2_TYPELESS 73

#define DXPACK_FORMAT_BC2_UNORM 74

#define DXPACK_FORMAT_DXT3 74

#define DXPACK_FORMAT_BC2_UNORM_SRGB 75

#define DXPACK_FORMAT_BC3_TYPELESS 76

#define DXPACK_FORMAT_BC3_UNORM 77

#define DXPACK_FORMAT_DXT5 77

#define DXPACK_FORMAT_BC3_UNORM_SRGB 78

#define DXPACK_FORMAT_BC4_TYPELESS 79

#define DXPACK_FORMAT_BC4_UNORM 80

#define DXPACK_FORMAT_BC4_SNORM 81

#define DXPACK_FORMAT_BC5_TYPELESS 82

#define DXPACK_FORMAT_BC5_UNORM 83

#define DXPACK_FORMAT_BC5_SNORM 84

#define DXPACK_FORMAT_B5G6R5_UNORM 85

#define DXPACK_FORMAT_R5G6B5 85

#define DXPACK_FORMAT_B5G5R5A1_UNORM 86

#define DXPACK_FORMAT_A1R5G5B5 86

#define DXPACK_FORMAT_B8G8R8A8_UNORM 87

#define DXPACK_FORMAT_D3DCOLOR 87

#define DXPACK_FORMAT_A8R8G8B8 87

#define DXPACK_FORMAT_XMCOLOR 87

#define DXPACK_FORMAT_B8G8R8X8_UNORM 88

#define DXPACK_FORMAT_X8R8G8B8 88

#define DXPACK_FORMAT_R10G10B10_XR_BIAS_A2_UNORM 89

#define DXPACK_FORMAT_A2B10G10R10_XR_BIAS 89

#define DXPACK_FORMAT_XMUDECN4_XR 89

#define DXPACK_FORMAT_B8G8R8A8_TYPELESS 90

#define DXPACK_FORMAT_B8G8R8A8_UNORM_SRGB 91

#define DXPACK_FORMAT_B8G8R8X8_TYPELESS 92

#define DXPACK_FORMAT_B8G8R8X8_UNORM_SRGB 93

#define DXPACK_FORMAT_BC6H_TYPELESS 94

#define DXPACK_FORMAT_BC6H_UF16 95

#define DXPACK_FORMAT_BC6H_SF16 96

#define DXPACK_FORMAT_BC7_TYPELESS 97

#define DXPACK_FORMAT_BC7_UNORM 98

#define DXPACK_FORMAT_BC7_UNORM_SRGB 99

#define DXPACK_FORMAT_AYUV 100

#define DXPACK_FORMAT_Y410 101

#define DXPACK_FORMAT_Y416 102

#define DXPACK_FORMAT_NV12 103

#define DXPACK_FORMAT_P010 104

#define DXPACK_FORMAT_P016 105

#define DXPACK_FORMAT_420_OPAQUE 106

#define DXPACK_FORMAT_YUY2 107

#define DXPACK_FORMAT_Y210 108

#define DXPACK_FORMAT_Y216 109

#define DXPACK_FORMAT_NV11 110

#define DXPACK_FORMAT_AI44 111

#define DXPACK_FORMAT_IA44 112

#define DXPACK_FORMAT_P8 113

#define DXPACK_FORMAT_A8P8 114

#define DXPACK_FORMAT_B4G4R4A4_UNORM 115

#define DXPACK_FORMAT_A4R4G4B4 115

#define DXPACK_FORMAT_P208 130

#define DXPACK_FORMAT_V208 131

#define DXPACK_FORMAT_V408 132

#define DXPACK_FORMAT_R10G10B10_SNORM_A2_UNORM 189

#define DXPACK_FORMAT_A2W10V10U10 189

#define DXPACK_FORMAT_XMXDECN4 189

#define DXPACK_FORMAT_A4B4G4R4_UNORM 191

#define DXPACK_FORMAT_XMU565 12288

#define DXPACK_FORMAT_XMU555 12289

#define DXPACK_FORMAT_XMUNIBBLE4 12290

#define DXPACK_FORMAT_XMXDEC4 12291

#define DXPACK_FORMAT_XMDECN4 12292

#define DXPACK_FORMAT_XMDEC4 12293

#define DXPACK_FORMAT_UDEC3 4109

#define DXPACK_FORMAT_DEC3N 4110

#define DXPACK_FORMAT_UNUSED 4113

#define DXPACK_FORMAT_R8G8B8 8212

#define DXPACK_FORMAT_X1R5G5B5 8216

#define DXPACK_FORMAT_R3G3B2 8219

#define DXPACK_FORMAT_A8R3G3B2 8221

#define DXPACK_FORMAT_X4R4G4B4 8222

#define DXPACK_FORMAT_X8B8G8R8 8225

#define DXPACK_FORMAT_A2R10G10B10 8227

#define DXPACK_FORMAT_L8 8242

#define DXPACK_FORMAT_A8L8 8243

#define DXPACK_FORMAT_A4L4 8244

#define DXPACK_FORMAT_L6V5U5 8253

#define DXPACK_FORMAT_X8L8V8U8 8254

#define DXPACK_FORMAT_D16_LOCKABLE 8262

#define DXPACK_FORMAT_D15S1 8265

#define DXPACK_FORMAT_D24S8 8267

#define DXPACK_FORMAT_D24X8 8269

#define DXPACK_FORMAT_D24X4S4 8271

#define DXPACK_FORMAT_L16 8273

#define DXPACK_FORMAT_S8_LOCKABLE 8277

#define DXPACK_FORMAT_D32 8263

#define DXPACK_FORMAT_D24FS8 8275

#define DXPACK_FORMAT_D32_LOCKABLE 8276

#define DXPACK_FORMAT_VERTEXDATA 8292

#define DXPACK_FORMAT_CXV8U8 8309

#define DXPACK_FORMAT_A1 8310

#define DXPACK_FORMAT_BINARYBUFFER 8391

#define DXPACK_FORMAT_DXT2 844388420

#define DXPACK_FORMAT_DXT4 877942852

#define DXPACK_FORMAT_UYVY 1498831189

#define DXPACK_FORMAT_MULTI2_ARGB8 827606349

// Bytes that hold the version, the SIMD level, or any format's name or description, with the NUL.
#define DXPACK_TEXT_SIZE 1024

// Success. Every other status is negative, and `dxpack_last_error` gives its cause.
#define DXPACK_OK 0

// A pointer that the call needs is null.
#define DXPACK_ERROR_NULL_POINTER -1

// A stride or pitch is less than the element, row or slice that it steps over.
#define DXPACK_ERROR_STRIDE_TOO_SMALL -2

// A buffer is shorter than the job needs.
#define DXPACK_ERROR_BUFFER_TOO_SMALL -3

// A size, or a product of counts and strides, is more than a buffer can hold.
#define DXPACK_ERROR_SIZE_OVERFLOW -4

// Two buffers overlap in a way that the call does not allow.
#define DXPACK_ERROR_OVERLAP -5

// No format has this name or number.
#define DXPACK_ERROR_UNKNOWN_FORMAT -6

// The format is known, but this job is not defined for it.
#define DXPACK_ERROR_UNSUPPORTED_FORMAT -7

// An unknown enumeration value or flag, or arguments that do not go together.
#define DXPACK_ERROR_INVALID_ARGUMENT -8

// A value does not fit its format, or an index or region lies outside its resource.
#define DXPACK_ERROR_OUT_OF_RANGE -9

// Input past a stated limit.
#define DXPACK_ERROR_LIMIT_EXCEEDED -10

// Text that is not UTF-8, or does not parse.
#define DXPACK_ERROR_INVALID_TEXT -11

// A declaration, FVF code or input layout that describes no vertex.
#define DXPACK_ERROR_INVALID_LAYOUT -12

// The target cannot express this layout.
#define DXPACK_ERROR_INEXPRESSIBLE -13

// No such semantic or slot, or a name that could mean several.
#define DXPACK_ERROR_NOT_FOUND -14

// Two changes to the same bits disagree.
#define DXPACK_ERROR_CONFLICT -15

// A resource description that Direct3D, or the tier, forbids.
#define DXPACK_ERROR_INVALID_RESOURCE -16

// A fault in dxpack itself. Please report it, with the error text.
#define DXPACK_ERROR_INTERNAL -100

// Each tile holds its rows in order, as the buffers of `CopyTiles` and `UpdateTiles` do.
#define DXPACK_TILE_LAYOUT_LINEAR 0

// `D3D12_TEXTURE_LAYOUT_64KB_STANDARD_SWIZZLE`. Not for buffers, multisampling or depth formats.
#define DXPACK_TILE_LAYOUT_STANDARD_SWIZZLE 3

// A flag of `dxpack_tiling`: also allow 2, 8 and 16 samples, and multisampled 128-bit formats.
// They have tile shapes, but Direct3D does not promise them.
#define DXPACK_TILING_EXTENDED_SAMPLES 1

// Only the mips that the tier guarantees are standard, and the rest fill the fewest tiles that hold
// them. A device may pack fewer mips, or need more tiles.
#define DXPACK_BASIS_ESTIMATED 0

// No mip can be packed, so every device gives this answer.
#define DXPACK_BASIS_SPECIFIED 1

// The packed mips are as a device described them.
#define DXPACK_BASIS_DEVICE 2

// All tiles of a slice. An error if a device has put the tails last, apart from their slices.
#define DXPACK_TILES_OF_SLICE 0

// The tiles of a slice's standard mips.
#define DXPACK_TILES_OF_STANDARD_MIPS 1

// The tail of a slice, which has no tiles without packed mips.
#define DXPACK_TILES_OF_TAIL 2

// Bytes in every tile.
#define DXPACK_TILE_SIZE_IN_BYTES 65536

// The start that a packed subresource reports.
#define DXPACK_PACKED_TILE 4294967295

// A buffer, whose format is `DXPACK_FORMAT_UNKNOWN` and whose width is in bytes.
#define DXPACK_RESOURCE_DIMENSION_BUFFER 1

// A 1D texture has footprints, but cannot be tiled.
#define DXPACK_RESOURCE_DIMENSION_TEXTURE1D 2

// A 2D texture or array. A cube is an array of six slices.
#define DXPACK_RESOURCE_DIMENSION_TEXTURE2D 3

// A 3D texture.
#define DXPACK_RESOURCE_DIMENSION_TEXTURE3D 4

// Values of type `float`.
#define DXPACK_FLOAT32 1

// Values of type `double`.
#define DXPACK_FLOAT64 2

// Values that are the bits of IEEE halves, in `uint16_t`.
#define DXPACK_FLOAT16 3

// Values of type `uint8_t`.
#define DXPACK_UINT8 4

// Values of type `int8_t`.
#define DXPACK_INT8 5

// Values of type `uint16_t`.
#define DXPACK_UINT16 6

// Values of type `int16_t`.
#define DXPACK_INT16 7

// Values of type `uint32_t`.
#define DXPACK_UINT32 8

// Values of type `int32_t`.
#define DXPACK_INT32 9

// Values of type `uint64_t`.
#define DXPACK_UINT64 10

// Values of type `int64_t`.
#define DXPACK_INT64 11

// `DXGI_SAMPLE_DESC`. `Count` is 1 without multisampling, and `Quality` is ignored.
typedef struct DxpackSampleDesc {
    uint32_t Count;
    uint32_t Quality;
} DxpackSampleDesc;

// `D3D12_RESOURCE_DESC`. `Dimension` is a `DXPACK_RESOURCE_DIMENSION_*`, and `MipLevels` 0 is the
// full chain. `Alignment`, `Layout` and `Flags` are ignored. Extents go up to 16384 (2048 in 3D),
// and slices up to 2048.
typedef struct DxpackResourceDesc {
    uint32_t Dimension;
    uint64_t Alignment;
    uint64_t Width;
    uint32_t Height;
    uint16_t DepthOrArraySize;
    uint16_t MipLevels;
    uint32_t Format;
    struct DxpackSampleDesc SampleDesc;
    uint32_t Layout;
    uint32_t Flags;
} DxpackResourceDesc;

// `D3D11_PACKED_MIP_DESC` and `D3D12_PACKED_MIP_INFO`, 12 bytes. For an array it covers one slice.
// Without packed mips the tile count and the start are 0. With them, a start of 0 means that
// every mip is packed.
typedef struct DxpackPackedMipDesc {
    uint8_t NumStandardMips;
    uint8_t NumPackedMips;
    uint32_t NumTilesForPackedMips;
    uint32_t StartTileIndexInOverallResource;
} DxpackPackedMipDesc;

// `D3D11_TILE_SHAPE` and `D3D12_TILE_SHAPE`.
typedef struct DxpackTileShape {
    uint32_t WidthInTexels;
    uint32_t HeightInTexels;
    uint32_t DepthInTexels;
} DxpackTileShape;

// How a resource falls into tiles. `dxpack_tiling` fills it and the other calls read it; copy it
// freely, but do not edit it. `Resource` has its mips counted. `Basis` is a `DXPACK_BASIS_*`, and
// `Exact` is 0 for an estimate and otherwise 1.
typedef struct DxpackTiling {
    struct DxpackResourceDesc Resource;
    uint32_t Tier;
    uint32_t Flags;
    uint32_t Basis;
    uint32_t Exact;
    uint32_t NumTilesForEntireResource;
    uint32_t NumSubresources;
    struct DxpackPackedMipDesc PackedMipDesc;
    struct DxpackTileShape TileShape;
} DxpackTiling;

// `D3D11_TILED_RESOURCE_COORDINATE` and its Direct3D 12 twin, in tiles. With a packed subresource,
// `X` counts through the tail of its slice, and `Y` and `Z` are 0.
typedef struct DxpackTiledResourceCoordinate {
    uint32_t X;
    uint32_t Y;
    uint32_t Z;
    uint32_t Subresource;
} DxpackTiledResourceCoordinate;

// `D3D12_TILE_REGION_SIZE` and its Direct3D 11 twin: `NumTiles` consecutive tiles, or with
// `UseBox` a box of that volume, whose depth steps through the slices of an array.
typedef struct DxpackTileRegionSize {
    uint32_t NumTiles;
    int32_t UseBox;
    uint32_t Width;
    uint16_t Height;
    uint16_t Depth;
} DxpackTileRegionSize;

// `D3D12_SUBRESOURCE_FOOTPRINT`. `Width` and `Height` are rounded up to whole blocks.
typedef struct DxpackSubresourceFootprint {
    uint32_t Format;
    uint32_t Width;
    uint32_t Height;
    uint32_t Depth;
    uint32_t RowPitch;
} DxpackSubresourceFootprint;

// `D3D12_PLACED_SUBRESOURCE_FOOTPRINT`.
typedef struct DxpackPlacedSubresourceFootprint {
    uint64_t Offset;
    struct DxpackSubresourceFootprint Footprint;
} DxpackPlacedSubresourceFootprint;

// `D3D11_SUBRESOURCE_TILING` and `D3D12_SUBRESOURCE_TILING`. A packed subresource has 0, 0, 0 and
// `DXPACK_PACKED_TILE`.
typedef struct DxpackSubresourceTiling {
    uint32_t WidthInTiles;
    uint16_t HeightInTiles;
    uint16_t DepthInTiles;
    uint32_t StartTileIndexInOverallResource;
} DxpackSubresourceTiling;

// `D3D11_BOX` and `D3D12_BOX`, in texels. `right`, `bottom` and `back` are excluded.
typedef struct DxpackBox {
    uint32_t left;
    uint32_t top;
    uint32_t front;
    uint32_t right;
    uint32_t bottom;
    uint32_t back;
} DxpackBox;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Copies the cause of this thread's last failure to `dst`, as UTF-8 with a NUL, cut short if it
// exceeds `dst_size` bytes. The text is empty until a call fails, and only another failure
// replaces it: this function never does.
int32_t dxpack_last_error(char *dst, size_t dst_size);

// Copies the library's version, such as "1.2.3", to the `dst_size` bytes at `dst`.
int32_t dxpack_version(char *dst, size_t dst_size);

// Cuts the region at `start` out of `src`, the linear image of that whole subresource, into tiles
// with a `DXPACK_TILE_LAYOUT_*`. A null `size` takes every tile of the subresource. `dst` needs
// 65536 bytes for each tile; what edge tiles have beyond the image becomes zero. A pitch of 0 is
// tight, the last row needs no padding, and the samples of a texel lie side by side. The buffers
// must not overlap. Packed mips are an error, since their layout is up to the hardware.
int32_t dxpack_cut_tiles(void *dst,
                         size_t dst_size,
                         const void *src,
                         size_t src_size,
                         size_t src_row_pitch,
                         size_t src_slice_pitch,
                         const struct DxpackTiling *tiling,
                         const struct DxpackTiledResourceCoordinate *start,
                         const struct DxpackTileRegionSize *size,
                         uint32_t layout);

// The reverse of `dxpack_cut_tiles`: puts the tiles at `src` back into `dst`, the linear image of
// the whole subresource. Its padding, and its texels outside the region, stay as they are.
int32_t dxpack_join_tiles(void *dst,
                          size_t dst_size,
                          size_t dst_row_pitch,
                          size_t dst_slice_pitch,
                          const void *src,
                          size_t src_size,
                          const struct DxpackTiling *tiling,
                          const struct DxpackTiledResourceCoordinate *start,
                          const struct DxpackTileRegionSize *size,
                          uint32_t layout);

// `GetCopyableFootprints` for `count` subresources from `first`, in any format but planar video.
// Each of the four arrays has `count` entries, and any output may be null. Depth slices are
// `num_rows` times `RowPitch` bytes apart. A format with stencil has all its depth subresources
// first and then the stencil ones; their footprints are typeless, and `view_formats` gives the
// format that reads each. `base_offset`, unless null, is added to each offset, wrapping at 64 bits.
// `total_bytes` leaves it out, and the last row's padding too.
int32_t dxpack_copyable_footprints(struct DxpackPlacedSubresourceFootprint *layouts,
                                   uint32_t *num_rows,
                                   uint64_t *row_sizes,
                                   uint32_t *view_formats,
                                   uint64_t *total_bytes,
                                   const struct DxpackResourceDesc *resource,
                                   uint32_t first,
                                   uint32_t count,
                                   const uint64_t *base_offset);

// Works out what `GetResourceTiling` would give for `resource` at `tier`, 1 to 4. `flags` is 0 or
// `DXPACK_TILING_EXTENDED_SAMPLES`. With packed mips the result is an estimate, and says so.
int32_t dxpack_tiling(struct DxpackTiling *dst,
                      const struct DxpackResourceDesc *resource,
                      uint32_t tier,
                      uint32_t flags);

// Gives `tiling` with a device's own `packed_mip_desc` in place of the estimate, after checking it
// against the resource and against the device's `total_tiles`, unless that is 0. An array's tails
// may follow each slice, or all come last as in DXVK and vkd3d-proton. `dst` may be `tiling`.
int32_t dxpack_tiling_with_device(struct DxpackTiling *dst,
                                  const struct DxpackTiling *tiling,
                                  const struct DxpackPackedMipDesc *packed_mip_desc,
                                  uint32_t total_tiles);

// Writes the tilings of the subresources from `first` on, as many as there are and as
// `dst_capacity` allows, and their number to `count` unless it is null. Later entries stay.
int32_t dxpack_tiling_subresources(struct DxpackSubresourceTiling *dst,
                                   size_t dst_capacity,
                                   uint32_t *count,
                                   const struct DxpackTiling *tiling,
                                   uint32_t first);

// Writes a table of the mips, tiles and tail as ASCII with a NUL, and its size to `count` unless
// that is null. 2048 bytes always hold it. A null `dst` only asks for the size.
int32_t dxpack_tiling_text(char *dst,
                           size_t dst_size,
                           uint32_t *count,
                           const struct DxpackTiling *tiling);

// The shape in texels of a tile of `format`, for a `DXPACK_RESOURCE_DIMENSION_*` and 1, 2, 4, 8 or
// 16 `samples`.
int32_t dxpack_tile_shape(struct DxpackTileShape *dst,
                          uint32_t format,
                          uint32_t dimension,
                          uint32_t samples);

// The index of `tile` in the whole resource.
int32_t dxpack_tile_index(uint32_t *dst,
                          const struct DxpackTiling *tiling,
                          const struct DxpackTiledResourceCoordinate *tile);

// The tile at `index` in the whole resource. One in a tail is named by the first packed mip of its
// slice.
int32_t dxpack_tile_coordinate(struct DxpackTiledResourceCoordinate *dst,
                               const struct DxpackTiling *tiling,
                               uint32_t index);

// The index of the first tile, and the number of tiles, in one `part` of an array slice: a
// `DXPACK_TILES_OF_*`.
int32_t dxpack_tile_range(uint32_t *first,
                          uint32_t *count,
                          const struct DxpackTiling *tiling,
                          uint32_t slice,
                          uint32_t part);

// The box of tiles that `texels` of a subresource touch, or all of its tiles if that is null. For a
// packed mip it is the whole tail of the slice, which is mapped entirely or not at all.
int32_t dxpack_tiles_touching(struct DxpackTiledResourceCoordinate *start,
                              struct DxpackTileRegionSize *size,
                              const struct DxpackTiling *tiling,
                              uint32_t subresource,
                              const struct DxpackBox *texels);

// Lists the tiles of a region in the order that they have in a `CopyTiles` buffer.
// `dst_capacity` must be at least `size->NumTiles`.
int32_t dxpack_region_tiles(struct DxpackTiledResourceCoordinate *dst,
                            size_t dst_capacity,
                            const struct DxpackTiling *tiling,
                            const struct DxpackTiledResourceCoordinate *start,
                            const struct DxpackTileRegionSize *size);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#ifdef __cplusplus
}  // namespace c
}  // namespace dxpack
#endif  // __cplusplus

#endif  /* DXPACK_H */
