// Written by capi/codegen. Do not edit: run `make generate`.

// dxpack: Direct3D's packed data, read and written exactly and fast, without Direct3D.
//
// These rules hold for every function:
// - The destination comes first, after the handle if there is one. The caller owns every buffer,
//   and none needs any alignment.
// - Sizes, strides and pitches are in bytes. A buffer whose length is 0 may be null.
// - The result is DXPACK_OK or a negative DXPACK_ERROR_*, and dxpack_last_error gives the cause.
//   Arguments are checked before the first write, so a failed call has written nothing.
// - A list or text of any length comes with a `count`, which may be null. With a null `dst` and a
//   capacity of 0 the call gives only that. Text with no `count` fits in DXPACK_TEXT_SIZE bytes.
// - In a conversion, source and destination may overlap in two ways: as separate fields of records
//   with one stride, or from the same start with the destination's elements no larger and no
//   further apart. Other overlaps are refused.
// - A format is a DXGI_FORMAT number, a DXPACK_FORMAT_* constant, or an id from
//   dxpack_format_from_name.
// - "Nearest" is the code nearest to the exact value, ties to even. Every CPU gives the same bits,
//   also with flush-to-zero and denormals-are-zero on.
// - There is no set-up call. Any thread may call at any time, and the library starts none.
//   No call needs more than 16 KB of stack.
//
// In C++ the declarations are in namespace dxpack::c. dxpack.hpp has DirectXMath's signatures.

#ifndef DXPACK_H
#define DXPACK_H

#include <stddef.h>
#include <stdint.h>

// The packed vectors name their fields in anonymous structs, which C99 and C++ lack.
#ifdef __GNUC__
#define DXPACK_EXTENSION __extension__
#else
#define DXPACK_EXTENSION
#endif
#ifdef _MSC_VER
#pragma warning(push)
#pragma warning(disable : 4201 4214)
#endif
#ifdef __clang__
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wnested-anon-types"
#endif

// Stated, so that callers may be compiled with /Gv or /Gz.
#ifdef _WIN32
#define DXPACK_CDECL __cdecl
#else
#define DXPACK_CDECL
#endif

// D3DFVF_TEXCOORDSIZE1 to 4: the number of floats in the texture coordinates of `set`, 0 to 7.
#define DXPACK_FVF_TEXCOORDSIZE1(set) ((uint32_t)DXPACK_FVF_TEXTUREFORMAT1 << (16 + 2 * (set)))
#define DXPACK_FVF_TEXCOORDSIZE2(set) ((uint32_t)DXPACK_FVF_TEXTUREFORMAT2 << (16 + 2 * (set)))
#define DXPACK_FVF_TEXCOORDSIZE3(set) ((uint32_t)DXPACK_FVF_TEXTUREFORMAT3 << (16 + 2 * (set)))
#define DXPACK_FVF_TEXCOORDSIZE4(set) ((uint32_t)DXPACK_FVF_TEXTUREFORMAT4 << (16 + 2 * (set)))

// The flags of a swizzle. Each argument is R, G, B, A, ZERO or ONE, or NONE after the last channel.
#define DXPACK_SWIZZLE(x, y, z, w)                                                                  \
    ((uint32_t)(DXPACK_PICK_##x | DXPACK_PICK_##y << 3 | DXPACK_PICK_##z << 6 | DXPACK_PICK_##w << 9) \
     << DXPACK_SWIZZLE_SHIFT)

#ifdef __cplusplus
namespace dxpack {
namespace c {
#endif  // __cplusplus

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

// Bytes that are not a DDS file, or are fewer than their header says.
#define DXPACK_ERROR_INVALID_FILE -17

// A fault in dxpack itself. Please report it, with the error text.
#define DXPACK_ERROR_INTERNAL -100

// Bytes that hold the text of any function that has no `count`, with the NUL: the version, the SIMD
// level, a status's name, and a format's name or description.
#define DXPACK_TEXT_SIZE 1024

// A channel from 0 to 1 in even steps.
#define DXPACK_KIND_UNORM 1

// A channel from -1 to 1 in even steps.
#define DXPACK_KIND_SNORM 2

// An unsigned integer channel.
#define DXPACK_KIND_UINT 3

// A signed integer channel.
#define DXPACK_KIND_SINT 4

// A floating-point channel, which has no sign at 10 and 11 bits.
#define DXPACK_KIND_FLOAT 5

// A channel from 0 to 1 along the sRGB curve.
#define DXPACK_KIND_SRGB 6

// A channel whose value is (code - 384) / 510.
#define DXPACK_KIND_XR_BIAS 7

// A mantissa, scaled by the exponent in the element's top five bits.
#define DXPACK_KIND_SHARED_EXPONENT 8

// Vulkan's VkFormat, which has a number.
#define DXPACK_API_VULKAN 1

// WebGPU's texture format, or else its vertex format.
#define DXPACK_API_WEBGPU 2

// WebGPU's vertex format.
#define DXPACK_API_WEBGPU_VERTEX 3

// Metal's pixel format.
#define DXPACK_API_METAL 4

// OpenGL's sized internal format, which has a number.
#define DXPACK_API_OPENGL 5

// How many formats that no SDK lists can have ids in one process.
#define DXPACK_MAX_PARSED_FORMATS 4096

// Gives the bits of DirectXMath's x64 build instead of the nearest. Only for its 31 packed vectors,
// under any of their names.
#define DXPACK_ROUND_DIRECTXMATH 1

// For decoding and encoding: the packed data is big-endian, in each channel of a whole-byte format
// and in the whole word of a bit-field format or of B8G8R8A8 and B8G8R8X8.
#define DXPACK_BIG_ENDIAN 2

// The channels' integer codes take the place of their values. They are signed for SNORM and SINT,
// and a shared exponent is a fourth channel.
#define DXPACK_RAW 4

// For converting: the source is big-endian.
#define DXPACK_SRC_BIG_ENDIAN 8

// For converting: the destination is big-endian.
#define DXPACK_DST_BIG_ENDIAN 16

// A value that does not fit is stored as Direct3D would store it. That is the default only for
// floats that go into texels or packed vectors.
#define DXPACK_OVERFLOW_CLAMP 64

// A value that does not fit gives DXPACK_ERROR_OUT_OF_RANGE, and nothing is written. That is the
// default for integers, for normalized formats and for vertex buffers.
#define DXPACK_OVERFLOW_ERROR 128

// For the calls that end in `_image`: the packed data, or the source of a conversion, has its
// bottom row first.
#define DXPACK_FLIP 256

// For decoding and encoding: each two bytes of the packed data are exchanged, whatever the format.
#define DXPACK_8IN16 512

// For decoding and encoding: each four bytes of the packed data are reversed, whatever the format.
#define DXPACK_8IN32 1024

// For converting: DXPACK_8IN16 for the source.
#define DXPACK_SRC_8IN16 2048

// For converting: DXPACK_8IN32 for the source.
#define DXPACK_SRC_8IN32 4096

// For converting: DXPACK_8IN16 for the destination.
#define DXPACK_DST_8IN16 8192

// For converting: DXPACK_8IN32 for the destination.
#define DXPACK_DST_8IN32 16384

// For block compression: search for a shorter time than by default.
#define DXPACK_QUALITY_FAST 268435456

// For block compression: search for a longer time than by default.
#define DXPACK_QUALITY_HIGH 536870912

// A swizzle picks the channels that decoding gives, or that a conversion stores as red to alpha.
// It is part of the flags: DXPACK_SWIZZLE(B, G, R, NONE) is DXPACK_PICK_B, DXPACK_PICK_G and
// DXPACK_PICK_R in turn, three bits each, from this bit up.
#define DXPACK_SWIZZLE_SHIFT 16

// Ends a swizzle of fewer than four channels.
#define DXPACK_PICK_NONE 0

// The source's red, for a swizzle.
#define DXPACK_PICK_R 1

// The source's green.
#define DXPACK_PICK_G 2

// The source's blue.
#define DXPACK_PICK_B 3

// The source's alpha.
#define DXPACK_PICK_A 4

// The constant 0.
#define DXPACK_PICK_ZERO 5

// The constant 1.
#define DXPACK_PICK_ONE 6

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
#define DXPACK_VERSION_MAJOR 0
#define DXPACK_VERSION_MINOR 2
#define DXPACK_VERSION_PATCH 0

// The largest finite 11-bit float: x and y of XMFLOAT3PK.
#define DXPACK_MAX_F11 65024.0

// The largest finite 10-bit float: z of XMFLOAT3PK.
#define DXPACK_MAX_F10 64512.0

// The largest finite half.
#define DXPACK_MAX_HALF 65504.0

// The largest channel of XMFLOAT3SE.
#define DXPACK_MAX_SHARED_EXPONENT 65408.0

// 2^-14, the smallest normal float of 10, 11 or 16 bits.
#define DXPACK_MIN_NORMAL_SMALL_FLOAT 6.103515625e-5

// The most elements in a layout.
#define DXPACK_MAX_ELEMENTS 1024

// As an offset: after the element listed before it in its slot, aligned as in Direct3D 11.
#define DXPACK_APPEND_ALIGNED_ELEMENT 4294967295

// Bytes in every tile.
#define DXPACK_TILE_SIZE_IN_BYTES 65536

// The start that a packed subresource reports.
#define DXPACK_PACKED_TILE 4294967295

// The values of D3DDECLTYPE. They are not format ids: see DXPACK_FORMAT_DEC3N and its kin.
#define DXPACK_DECLTYPE_FLOAT1 0
#define DXPACK_DECLTYPE_FLOAT2 1
#define DXPACK_DECLTYPE_FLOAT3 2
#define DXPACK_DECLTYPE_FLOAT4 3
#define DXPACK_DECLTYPE_D3DCOLOR 4
#define DXPACK_DECLTYPE_UBYTE4 5
#define DXPACK_DECLTYPE_SHORT2 6
#define DXPACK_DECLTYPE_SHORT4 7
#define DXPACK_DECLTYPE_UBYTE4N 8
#define DXPACK_DECLTYPE_SHORT2N 9
#define DXPACK_DECLTYPE_SHORT4N 10
#define DXPACK_DECLTYPE_USHORT2N 11
#define DXPACK_DECLTYPE_USHORT4N 12
#define DXPACK_DECLTYPE_UDEC3 13
#define DXPACK_DECLTYPE_DEC3N 14
#define DXPACK_DECLTYPE_FLOAT16_2 15
#define DXPACK_DECLTYPE_FLOAT16_4 16
#define DXPACK_DECLTYPE_UNUSED 17

// The values of D3DDECLMETHOD.
#define DXPACK_DECLMETHOD_DEFAULT 0
#define DXPACK_DECLMETHOD_PARTIALU 1
#define DXPACK_DECLMETHOD_PARTIALV 2
#define DXPACK_DECLMETHOD_CROSSUV 3
#define DXPACK_DECLMETHOD_UV 4
#define DXPACK_DECLMETHOD_LOOKUP 5
#define DXPACK_DECLMETHOD_LOOKUPPRESAMPLED 6

// The values of D3DDECLUSAGE.
#define DXPACK_DECLUSAGE_POSITION 0
#define DXPACK_DECLUSAGE_BLENDWEIGHT 1
#define DXPACK_DECLUSAGE_BLENDINDICES 2
#define DXPACK_DECLUSAGE_NORMAL 3
#define DXPACK_DECLUSAGE_PSIZE 4
#define DXPACK_DECLUSAGE_TEXCOORD 5
#define DXPACK_DECLUSAGE_TANGENT 6
#define DXPACK_DECLUSAGE_BINORMAL 7
#define DXPACK_DECLUSAGE_TESSFACTOR 8
#define DXPACK_DECLUSAGE_POSITIONT 9
#define DXPACK_DECLUSAGE_COLOR 10
#define DXPACK_DECLUSAGE_FOG 11
#define DXPACK_DECLUSAGE_DEPTH 12
#define DXPACK_DECLUSAGE_SAMPLE 13

// The positions of D3DFVF, of which a code has at most one.
#define DXPACK_FVF_XYZ 2
#define DXPACK_FVF_XYZRHW 4
#define DXPACK_FVF_XYZB1 6
#define DXPACK_FVF_XYZB2 8
#define DXPACK_FVF_XYZB3 10
#define DXPACK_FVF_XYZB4 12
#define DXPACK_FVF_XYZB5 14
#define DXPACK_FVF_XYZW 16386

// The flags of D3DFVF.
#define DXPACK_FVF_LASTBETA_UBYTE4 4096
#define DXPACK_FVF_LASTBETA_D3DCOLOR 32768
#define DXPACK_FVF_NORMAL 16
#define DXPACK_FVF_PSIZE 32
#define DXPACK_FVF_DIFFUSE 64
#define DXPACK_FVF_SPECULAR 128

// The number of sets of texture coordinates.
#define DXPACK_FVF_TEX0 0
#define DXPACK_FVF_TEX1 256
#define DXPACK_FVF_TEX2 512
#define DXPACK_FVF_TEX3 768
#define DXPACK_FVF_TEX4 1024
#define DXPACK_FVF_TEX5 1280
#define DXPACK_FVF_TEX6 1536
#define DXPACK_FVF_TEX7 1792
#define DXPACK_FVF_TEX8 2048

// The two bits that give a set of texture coordinates 1 to 4 floats.
#define DXPACK_FVF_TEXTUREFORMAT1 3
#define DXPACK_FVF_TEXTUREFORMAT2 0
#define DXPACK_FVF_TEXTUREFORMAT3 1
#define DXPACK_FVF_TEXTUREFORMAT4 2
#define DXPACK_FVF_POSITION_MASK 16398
#define DXPACK_FVF_TEXCOUNT_MASK 3840
#define DXPACK_FVF_TEXCOUNT_SHIFT 8

// The values of D3DTEXTURETRANSFORMFLAGS.
#define DXPACK_TTFF_DISABLE 0
#define DXPACK_TTFF_COUNT1 1
#define DXPACK_TTFF_COUNT2 2
#define DXPACK_TTFF_COUNT3 3
#define DXPACK_TTFF_COUNT4 4
#define DXPACK_TTFF_PROJECTED 256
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
#define DXPACK_FORMAT_ATI1 80
#define DXPACK_FORMAT_BC4U 80
#define DXPACK_FORMAT_BC4_SNORM 81
#define DXPACK_FORMAT_BC4S 81
#define DXPACK_FORMAT_BC5_TYPELESS 82
#define DXPACK_FORMAT_BC5_UNORM 83
#define DXPACK_FORMAT_ATI2 83
#define DXPACK_FORMAT_BC5U 83
#define DXPACK_FORMAT_BC5_SNORM 84
#define DXPACK_FORMAT_BC5S 84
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

// Xbox's DXGI number, which means another format or none on Windows.
#define DXPACK_FORMAT_R10G10B10_7E3_A2_FLOAT 116

// Xbox's DXGI number, which means another format or none on Windows.
#define DXPACK_FORMAT_R10G10B10_6E4_A2_FLOAT 117

// Xbox's DXGI number, which means another format or none on Windows.
#define DXPACK_FORMAT_D16_UNORM_S8_UINT 118

// Xbox's DXGI number, which means another format or none on Windows.
#define DXPACK_FORMAT_R16_UNORM_X8_TYPELESS 119

// Xbox's DXGI number, which means another format or none on Windows.
#define DXPACK_FORMAT_X16_TYPELESS_G8_UINT 120
#define DXPACK_FORMAT_P208 130
#define DXPACK_FORMAT_V208 131
#define DXPACK_FORMAT_V408 132

// Xbox's DXGI number, which means another format or none on Windows.
#define DXPACK_FORMAT_R10G10B10_SNORM_A2_UNORM 189

// Xbox's DXGI number, which means another format or none on Windows.
#define DXPACK_FORMAT_A2W10V10U10 189

// Xbox's DXGI number, which means another format or none on Windows.
#define DXPACK_FORMAT_XMXDECN4 189
#define DXPACK_FORMAT_SAMPLER_FEEDBACK_MIN_MIP_OPAQUE 20669

// Xbox's DXGI number, which means another format or none on Windows.
#define DXPACK_FORMAT_R4G4_UNORM 190
#define DXPACK_FORMAT_SAMPLER_FEEDBACK_MIP_REGION_USED_OPAQUE 20670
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
#define DXPACK_FORMAT_RXGB 1111971922
#define DXPACK_FORMAT_R4G4_UNORM_PACK8 16385
#define DXPACK_FORMAT_B4G4R4A4_UNORM_PACK16 16387
#define DXPACK_FORMAT_B5G6R5_UNORM_PACK16 16389
#define DXPACK_FORMAT_R5G5B5A1_UNORM_PACK16 16390
#define DXPACK_FORMAT_B5G5R5A1_UNORM_PACK16 16391
#define DXPACK_FORMAT_R8_SRGB 16399
#define DXPACK_FORMAT_R8G8_SRGB 16406
#define DXPACK_FORMAT_R8G8B8_UNORM 16407
#define DXPACK_FORMAT_R8G8B8_SNORM 16408
#define DXPACK_FORMAT_R8G8B8_UINT 16411
#define DXPACK_FORMAT_R8G8B8_SINT 16412
#define DXPACK_FORMAT_R8G8B8_SRGB 16413
#define DXPACK_FORMAT_B8G8R8_SNORM 16415
#define DXPACK_FORMAT_B8G8R8_UINT 16418
#define DXPACK_FORMAT_B8G8R8_SINT 16419
#define DXPACK_FORMAT_B8G8R8_SRGB 16420
#define DXPACK_FORMAT_B8G8R8A8_SNORM 16429
#define DXPACK_FORMAT_B8G8R8A8_UINT 16432
#define DXPACK_FORMAT_B8G8R8A8_SINT 16433
#define DXPACK_FORMAT_A2R10G10B10_SNORM_PACK32 16443
#define DXPACK_FORMAT_A2R10G10B10_UINT_PACK32 16446
#define DXPACK_FORMAT_A2R10G10B10_SINT_PACK32 16447
#define DXPACK_FORMAT_R16G16B16_UNORM 16468
#define DXPACK_FORMAT_R16G16B16_SNORM 16469
#define DXPACK_FORMAT_R16G16B16_UINT 16472
#define DXPACK_FORMAT_R16G16B16_SINT 16473
#define DXPACK_FORMAT_R16G16B16_SFLOAT 16474
#define DXPACK_FORMAT_X8_D24_UNORM_PACK32 16509
#define DXPACK_FORMAT_R10X6_UNORM_PACK16 1000156007
#define DXPACK_FORMAT_R10X6G10X6_UNORM_2PACK16 1000156008
#define DXPACK_FORMAT_R12X4_UNORM_PACK16 1000156017
#define DXPACK_FORMAT_R12X4G12X4_UNORM_2PACK16 1000156018
#define DXPACK_FORMAT_A4B4G4R4_UNORM_PACK16 1000340001
#define DXPACK_FORMAT_A1B5G5R5_UNORM_PACK16 1000470000

// For transcoding: what the destination has no place for is dropped, and its bytes that the source
// has nothing for are left as they are.
#define DXPACK_KEEP_MISSING 32

// For dxpack_layout_from_fmt: a plain "stride:" is that of the lowest slot.
#define DXPACK_LOWEST_SLOT 4294967295

// Each three indices are a triangle. The topologies have Direct3D's numbers.
#define DXPACK_TOPOLOGY_TRIANGLELIST 4

// Each index makes a triangle with the two before it.
#define DXPACK_TOPOLOGY_TRIANGLESTRIP 5

// Each index makes a triangle with the one before it and the first.
#define DXPACK_TOPOLOGY_TRIANGLEFAN 6

// The room for a semantic, with its NUL.
#define DXPACK_SEMANTIC_SIZE 64

// As an element's `stride`: a stride of 0, which gives every vertex the one entry of its buffer.
#define DXPACK_STRIDE_ZERO 4294967295

// The rules of CreateVertexDeclaration.
#define DXPACK_DEVICE_D3D9 9

// The rules of CreateInputLayout.
#define DXPACK_DEVICE_D3D11 11

// The same as DXPACK_DEVICE_D3D11.
#define DXPACK_DEVICE_D3D12 12

// A plan that does what dxpack_vertices_decode does.
#define DXPACK_VERTICES_DECODE 1

// A plan that does what dxpack_vertices_encode does.
#define DXPACK_VERTICES_ENCODE 2

// A plan that does what dxpack_vertices_update does.
#define DXPACK_VERTICES_UPDATE 3

// The most bytes in the header of a DDS file.
#define DXPACK_DDS_MAX_HEADER_SIZE 148

// For dxpack_dds_write_header: write the DX10 header, even where the legacy one would do.
#define DXPACK_DDS_DX10 1

// The file does not say what its alpha means.
#define DXPACK_ALPHA_MODE_UNKNOWN 0

// Alpha is transparency.
#define DXPACK_ALPHA_MODE_STRAIGHT 1

// The colours have been multiplied by alpha.
#define DXPACK_ALPHA_MODE_PREMULTIPLIED 2

// Alpha is 1 everywhere.
#define DXPACK_ALPHA_MODE_OPAQUE 3

// Alpha is a fourth channel of any other data.
#define DXPACK_ALPHA_MODE_CUSTOM 4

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

// A buffer, whose format is `DXPACK_FORMAT_UNKNOWN` and whose width is in bytes.
#define DXPACK_RESOURCE_DIMENSION_BUFFER 1

// A 1D texture has footprints, but cannot be tiled.
#define DXPACK_RESOURCE_DIMENSION_TEXTURE1D 2

// A 2D texture or array. A cube is an array of six slices.
#define DXPACK_RESOURCE_DIMENSION_TEXTURE2D 3

// A 3D texture.
#define DXPACK_RESOURCE_DIMENSION_TEXTURE3D 4

// A prepared conversion. Any number of threads may run one at once, and a run allocates nothing,
// takes no lock and reads no byte of its destination. Only block compression and video allocate.
typedef struct DxpackConverter DxpackConverter;

// A prepared tiling, which its calls need not check and work out again. Any number of threads may
// use one at once, and a call that succeeds allocates nothing, takes no lock and reads no byte of
// its destination.
typedef struct DxpackTiler DxpackTiler;

// A prepared job on vertices. Any number of threads may run one at once. A run allocates nothing,
// takes no lock, and reads no byte of its destination unless it is an update.
typedef struct DxpackVertexPlan DxpackVertexPlan;

// A format as another graphics API knows it.
typedef struct DxpackApiFormat {
    // Its number in Vulkan or OpenGL, and otherwise -1.
    int32_t number;
    // Its full name, such as "VK_FORMAT_R8_UNORM", or "" if the API lacks it.
    char name[64];
} DxpackApiFormat;

// A format's size, equivalents and channels. The channels are in the order of decoded values.
typedef struct DxpackFormatInfo {
    // Bytes in one element or block. 0 for planar video formats and those with no layout.
    uint32_t size;
    // Texels across one block: 1 unless the format is compressed or subsampled, 0 if `size` is.
    uint32_t block_width;
    // Texels down one block.
    uint32_t block_height;
    // 1 to 4, or 0 if the format cannot be converted.
    uint32_t channels;
    // DXPACK_FLOAT32, or for an integer format the narrowest integer type that holds its values.
    // 0 if `channels` is.
    uint32_t value_type;
    // Its DXGI_FORMAT, which is also its id, or else -1. 116 to 120, 189 and 190 are Xbox's, so
    // Windows' two sampler feedback formats have -1.
    int32_t dxgi_format;
    // Its D3DDECLTYPE, or -1 if it has none.
    int32_t decl_type;
    // Its D3DFORMAT, or -1 if it has none.
    int32_t d3d_format;
    // Each channel's DXPACK_KIND_*.
    uint32_t kinds[4];
    // Each channel's lowest bit in the little-endian element.
    uint32_t offsets[4];
    // Each channel's number of bits.
    uint32_t widths[4];
    // Its DirectXMath type, such as "XMFLOAT3PK", or "" if it has none.
    char directxmath[16];
} DxpackFormatInfo;

// How to decode or encode. All zeros, like a null pointer, asks for the defaults.
typedef struct DxpackOptions {
    // Values for each element, or 0 for as many as the format has channels. With 4, decoding fills
    // in from (0, 0, 0, 1) and encoding picks the format's channels. Decoding to fewer gives the
    // first ones, and encoding 3 into four channels stores w = 1.
    uint32_t channels;
    // Any of DXPACK_ROUND_DIRECTXMATH, DXPACK_RAW, a DXPACK_OVERFLOW_* flag, and one of
    // DXPACK_BIG_ENDIAN, DXPACK_8IN16 and DXPACK_8IN32. Decoding takes a DXPACK_SWIZZLE too, and
    // images take DXPACK_FLIP and a DXPACK_QUALITY_* flag.
    uint32_t flags;
    // By channel, value = loaded * scale + bias; encoding inverts that first. A scale of 0 stands
    // for 1.
    float scale[4];
    // See `scale`.
    float bias[4];
} DxpackOptions;

// 8 bytes of R16G16B16A16_FLOAT: x, y, z, w in [-65504, 65504].
typedef union XMHALF4 {
    uint64_t v;
    DXPACK_EXTENSION struct {
        uint16_t x;
        uint16_t y;
        uint16_t z;
        uint16_t w;
    };
} XMHALF4;

// 8 bytes of R16G16B16A16_UNORM: x, y, z, w in [0, 1].
typedef union XMUSHORTN4 {
    uint64_t v;
    DXPACK_EXTENSION struct {
        uint16_t x;
        uint16_t y;
        uint16_t z;
        uint16_t w;
    };
} XMUSHORTN4;

// 8 bytes of R16G16B16A16_UINT: x, y, z, w in [0, 65535].
typedef union XMUSHORT4 {
    uint64_t v;
    DXPACK_EXTENSION struct {
        uint16_t x;
        uint16_t y;
        uint16_t z;
        uint16_t w;
    };
} XMUSHORT4;

// 8 bytes of R16G16B16A16_SNORM: x, y, z, w in [-1, 1].
typedef union XMSHORTN4 {
    uint64_t v;
    DXPACK_EXTENSION struct {
        int16_t x;
        int16_t y;
        int16_t z;
        int16_t w;
    };
} XMSHORTN4;

// 8 bytes of R16G16B16A16_SINT: x, y, z, w in [-32768, 32767].
typedef union XMSHORT4 {
    uint64_t v;
    DXPACK_EXTENSION struct {
        int16_t x;
        int16_t y;
        int16_t z;
        int16_t w;
    };
} XMSHORT4;

// 4 bytes of R10G10B10A2_UNORM: x, y, z, w in [0, 1].
typedef union XMUDECN4 {
    uint32_t v;
    DXPACK_EXTENSION struct {
        uint32_t x : 10;
        uint32_t y : 10;
        uint32_t z : 10;
        uint32_t w : 2;
    };
} XMUDECN4;

// 4 bytes of R10G10B10A2_UINT: x, y, z in [0, 1023]; w in [0, 3].
typedef union XMUDEC4 {
    uint32_t v;
    DXPACK_EXTENSION struct {
        uint32_t x : 10;
        uint32_t y : 10;
        uint32_t z : 10;
        uint32_t w : 2;
    };
} XMUDEC4;

// 4 bytes of R11G11B10_FLOAT: x, y in [0, 65024]; z in [0, 64512].
typedef union XMFLOAT3PK {
    uint32_t v;
    DXPACK_EXTENSION struct {
        uint32_t xm : 6;
        uint32_t xe : 5;
        uint32_t ym : 6;
        uint32_t ye : 5;
        uint32_t zm : 5;
        uint32_t ze : 5;
    };
} XMFLOAT3PK;

// 4 bytes of R8G8B8A8_UNORM: x, y, z, w in [0, 1].
typedef union XMUBYTEN4 {
    uint32_t v;
    DXPACK_EXTENSION struct {
        uint8_t x;
        uint8_t y;
        uint8_t z;
        uint8_t w;
    };
} XMUBYTEN4;

// 4 bytes of R8G8B8A8_UINT: x, y, z, w in [0, 255].
typedef union XMUBYTE4 {
    uint32_t v;
    DXPACK_EXTENSION struct {
        uint8_t x;
        uint8_t y;
        uint8_t z;
        uint8_t w;
    };
} XMUBYTE4;

// 4 bytes of R8G8B8A8_SNORM: x, y, z, w in [-1, 1].
typedef union XMBYTEN4 {
    uint32_t v;
    DXPACK_EXTENSION struct {
        int8_t x;
        int8_t y;
        int8_t z;
        int8_t w;
    };
} XMBYTEN4;

// 4 bytes of R8G8B8A8_SINT: x, y, z, w in [-128, 127].
typedef union XMBYTE4 {
    uint32_t v;
    DXPACK_EXTENSION struct {
        int8_t x;
        int8_t y;
        int8_t z;
        int8_t w;
    };
} XMBYTE4;

// 4 bytes of R16G16_FLOAT: x, y in [-65504, 65504].
typedef union XMHALF2 {
    uint32_t v;
    DXPACK_EXTENSION struct {
        uint16_t x;
        uint16_t y;
    };
} XMHALF2;

// 4 bytes of R16G16_UNORM: x, y in [0, 1].
typedef union XMUSHORTN2 {
    uint32_t v;
    DXPACK_EXTENSION struct {
        uint16_t x;
        uint16_t y;
    };
} XMUSHORTN2;

// 4 bytes of R16G16_UINT: x, y in [0, 65535].
typedef union XMUSHORT2 {
    uint32_t v;
    DXPACK_EXTENSION struct {
        uint16_t x;
        uint16_t y;
    };
} XMUSHORT2;

// 4 bytes of R16G16_SNORM: x, y in [-1, 1].
typedef union XMSHORTN2 {
    uint32_t v;
    DXPACK_EXTENSION struct {
        int16_t x;
        int16_t y;
    };
} XMSHORTN2;

// 4 bytes of R16G16_SINT: x, y in [-32768, 32767].
typedef union XMSHORT2 {
    uint32_t v;
    DXPACK_EXTENSION struct {
        int16_t x;
        int16_t y;
    };
} XMSHORT2;

// 2 bytes of R8G8_UNORM: x, y in [0, 1].
typedef union XMUBYTEN2 {
    uint16_t v;
    DXPACK_EXTENSION struct {
        uint8_t x;
        uint8_t y;
    };
} XMUBYTEN2;

// 2 bytes of R8G8_UINT: x, y in [0, 255].
typedef union XMUBYTE2 {
    uint16_t v;
    DXPACK_EXTENSION struct {
        uint8_t x;
        uint8_t y;
    };
} XMUBYTE2;

// 2 bytes of R8G8_SNORM: x, y in [-1, 1].
typedef union XMBYTEN2 {
    uint16_t v;
    DXPACK_EXTENSION struct {
        int8_t x;
        int8_t y;
    };
} XMBYTEN2;

// 2 bytes of R8G8_SINT: x, y in [-128, 127].
typedef union XMBYTE2 {
    uint16_t v;
    DXPACK_EXTENSION struct {
        int8_t x;
        int8_t y;
    };
} XMBYTE2;

// 4 bytes of R9G9B9E5_SHAREDEXP: x, y, z in [0, 65408].
typedef union XMFLOAT3SE {
    uint32_t v;
    DXPACK_EXTENSION struct {
        uint32_t xm : 9;
        uint32_t ym : 9;
        uint32_t zm : 9;
        uint32_t e : 5;
    };
} XMFLOAT3SE;

// 4 bytes of B8G8R8A8_UNORM: r, g, b, a in [0, 1].
typedef union XMCOLOR {
    uint32_t c;
    DXPACK_EXTENSION struct {
        uint8_t b;
        uint8_t g;
        uint8_t r;
        uint8_t a;
    };
} XMCOLOR;

// 4 bytes of R10G10B10_SNORM_A2_UNORM: x, y, z in [-1, 1]; w in [0, 1].
typedef union XMXDECN4 {
    uint32_t v;
    DXPACK_EXTENSION struct {
        int32_t x : 10;
        int32_t y : 10;
        int32_t z : 10;
        uint32_t w : 2;
    };
} XMXDECN4;

// 2 bytes of XMU565: x in [0, 31]; y in [0, 63]; z in [0, 31].
typedef union XMU565 {
    uint16_t v;
    DXPACK_EXTENSION struct {
        uint16_t x : 5;
        uint16_t y : 6;
        uint16_t z : 5;
    };
} XMU565;

// 2 bytes of XMU555: x, y, z in [0, 31]; w in [0, 1].
typedef union XMU555 {
    uint16_t v;
    DXPACK_EXTENSION struct {
        uint16_t x : 5;
        uint16_t y : 5;
        uint16_t z : 5;
        uint16_t w : 1;
    };
} XMU555;

// 2 bytes of XMUNIBBLE4: x, y, z, w in [0, 15].
typedef union XMUNIBBLE4 {
    uint16_t v;
    DXPACK_EXTENSION struct {
        uint16_t x : 4;
        uint16_t y : 4;
        uint16_t z : 4;
        uint16_t w : 4;
    };
} XMUNIBBLE4;

// 4 bytes of XMXDEC4: x, y, z in [-512, 511]; w in [0, 3].
typedef union XMXDEC4 {
    uint32_t v;
    DXPACK_EXTENSION struct {
        int32_t x : 10;
        int32_t y : 10;
        int32_t z : 10;
        uint32_t w : 2;
    };
} XMXDEC4;

// 4 bytes of XMDECN4: x, y, z, w in [-1, 1].
typedef union XMDECN4 {
    uint32_t v;
    DXPACK_EXTENSION struct {
        int32_t x : 10;
        int32_t y : 10;
        int32_t z : 10;
        int32_t w : 2;
    };
} XMDECN4;

// 4 bytes of XMDEC4: x, y, z in [-512, 511]; w in [-2, 1].
typedef union XMDEC4 {
    uint32_t v;
    DXPACK_EXTENSION struct {
        int32_t x : 10;
        int32_t y : 10;
        int32_t z : 10;
        int32_t w : 2;
    };
} XMDEC4;

// A run, an image or a volume, of packed elements or of values.
typedef struct DxpackImage {
    // The start of the buffer, even if a pitch is negative.
    void *data;
    // The buffer's size in bytes. The last row in it needs no padding.
    size_t size;
    // The format of packed elements, or 0 for values.
    uint32_t format;
    // The type of values, such as DXPACK_FLOAT32, or 0 for packed elements.
    uint32_t value_type;
    // Texels in a row, even in a block-compressed format.
    size_t width;
    // Rows in a slice: 1 for a run.
    size_t height;
    // Slices. 0 counts as 1.
    size_t depth;
    // Bytes from one element or block to the next, or 0 for no gap.
    size_t stride;
    // Bytes from one row of them to the next, or 0 for no gap. If it is negative, the bottom row
    // of texels comes first in the buffer.
    ptrdiff_t row_pitch;
    // The same for slices.
    ptrdiff_t slice_pitch;
} DxpackImage;

// How to convert between any two of formats and arrays of values. All zeros, like a null pointer,
// asks for the defaults. Later versions may add members at the end.
typedef struct DxpackConvertOptions {
    // sizeof(DxpackConvertOptions). 0 stands for the members up to `bias`.
    uint32_t struct_size;
    // Any of DXPACK_ROUND_DIRECTXMATH, DXPACK_RAW, a DXPACK_OVERFLOW_* flag, a DXPACK_SWIZZLE, and
    // one DXPACK_SRC_* and one DXPACK_DST_* byte order for the sides that are packed. Block
    // compression takes a DXPACK_QUALITY_* flag.
    uint32_t flags;
    // As in DxpackOptions, if one side is an array of values. Otherwise 0.
    uint32_t channels;
    // Must be 0.
    uint32_t reserved;
    // As in DxpackOptions. Between two formats, loaded * scale + bias is stored, by channel of the
    // source or of the swizzle.
    double scale[4];
    // See `scale`.
    double bias[4];
} DxpackConvertOptions;

// The values of one element: a row of numbers for each vertex, without gaps.
typedef struct DxpackAttribute {
    // A semantic in any letter case, followed by its index unless that is 0.
    const char *name;
    // The array. Only decoding writes to it.
    void *values;
    // Its size in bytes.
    size_t size;
    // The type of its numbers, such as DXPACK_FLOAT32.
    uint32_t value_type;
    // All zeros for the defaults. Fewer channels than the format has leaves out the
    // last ones.
    struct DxpackOptions options;
} DxpackAttribute;

// One attribute of a vertex. A layout is an array of these. Fill it yourself or with a
// dxpack_layout_from_* function, and assign to a member to override it.
typedef struct DxpackElement {
    // Text with a NUL, matched in any letter case.
    char semantic[DXPACK_SEMANTIC_SIZE];
    // Tells apart the elements of one semantic.
    uint32_t index;
    // A format id.
    uint32_t format;
    // Its first byte in a vertex, or DXPACK_APPEND_ALIGNED_ELEMENT.
    uint32_t offset;
    // The input slot or stream.
    uint32_t slot;
    // Its slot's stride, or 0 to take it from the slot's other elements, or else work it out.
    // A true stride of 0 is DXPACK_STRIDE_ZERO.
    uint32_t stride;
    // How many times the format stands in a row, up to 256. 0 counts as 1.
    uint32_t repeat;
    // 1 if its slot advances by instance, otherwise 0.
    uint32_t per_instance;
    // The number of instances that share each entry.
    uint32_t step_rate;
    // A DXPACK_DECLMETHOD_* value.
    uint32_t method;
} DxpackElement;

// D3DVERTEXELEMENT9. An element whose Stream is 0xFF ends a declaration.
typedef struct DxpackVertexElement9 {
    uint16_t Stream;
    uint16_t Offset;
    uint8_t Type;
    uint8_t Method;
    uint8_t Usage;
    uint8_t UsageIndex;
} DxpackVertexElement9;

// D3D11_INPUT_ELEMENT_DESC and D3D12_INPUT_ELEMENT_DESC.
typedef struct DxpackInputElementDesc {
    const char *SemanticName;
    uint32_t SemanticIndex;
    uint32_t Format;
    uint32_t InputSlot;
    uint32_t AlignedByteOffset;
    uint32_t InputSlotClass;
    uint32_t InstanceDataStepRate;
} DxpackInputElementDesc;

// A vertex buffer, or the array of one attribute.
typedef struct DxpackBuffer {
    // Its first byte.
    void *data;
    // Its size in bytes.
    size_t size;
} DxpackBuffer;

// The shape of a texture. Its data has no padding, and each layer has all its mips before the next.
typedef struct DxpackTextureDesc {
    // Any format whose size is known.
    uint32_t format;
    // Texels across mip 0, up to 65,536.
    uint32_t width;
    // Texels down mip 0.
    uint32_t height;
    // Slices of a volume. 0 counts as 1.
    uint32_t depth;
    // 0 asks for the full chain.
    uint32_t mip_levels;
    // Layers, up to 2,048, with six for each cube. 0 counts as 1.
    uint32_t array_size;
    // 1 if each six layers are a cube: +x, -x, +y, -y, +z and -z.
    uint32_t is_cube;
    // A DXPACK_RESOURCE_DIMENSION_TEXTURE*. With 0 it is 3D if it has several slices, or else 2D.
    uint32_t dimension;
    // A DXPACK_ALPHA_MODE_*, which changes no conversion.
    uint32_t alpha_mode;
} DxpackTextureDesc;

// What the header of a DDS file says.
typedef struct DxpackDdsHeader {
    // Its texture.
    struct DxpackTextureDesc texture;
    // Bytes in the file before the texture's data.
    uint32_t data_offset;
} DxpackDdsHeader;

// Where one mip of one layer lies in a texture's data.
typedef struct DxpackSubresource {
    // Bytes from the start of the data.
    uint64_t offset;
    // Its bytes.
    uint64_t size;
    // Bytes in a slice.
    uint64_t slice_pitch;
    // Bytes in a row of texels or blocks.
    uint32_t row_pitch;
    // Texels across.
    uint32_t width;
    // Texels down.
    uint32_t height;
    // Slices.
    uint32_t depth;
} DxpackSubresource;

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
int32_t DXPACK_CDECL dxpack_last_error(char *dst, size_t dst_size);

// Copies the name of a status, such as "DXPACK_ERROR_OVERLAP", to the `dst_size` bytes at `dst`.
int32_t DXPACK_CDECL dxpack_status_name(char *dst, size_t dst_size, int32_t status);

// Copies the library's version, such as "1.2.3", to the `dst_size` bytes at `dst`.
int32_t DXPACK_CDECL dxpack_version(char *dst, size_t dst_size);

// Copies the name of the instruction set in use, such as "avx2", to the `dst_size` bytes at `dst`.
// The environment variable DXPACK_SIMD (sse2, sse4.2, avx2 or avx512) caps it.
int32_t DXPACK_CDECL dxpack_simd_level(char *dst, size_t dst_size);

// Gives the id of a format by any of its names, in any letter case and with or without its prefix,
// or by a layout in DXGI's style, such as "R11G11B10_SNORM". A layout that no SDK lists gets an id
// that lasts as long as the process, so store the name and not the id. A spelling that looks like a
// D3DFORMAT with other bits, such as "R5G6B5_UNORM", needs "DXGI_FORMAT_" in front.
int32_t DXPACK_CDECL dxpack_format_from_name(uint32_t *dst, const char *name);

// Gives the id of the format with this D3DDECLTYPE.
int32_t DXPACK_CDECL dxpack_format_from_decltype(uint32_t *dst, uint32_t decl_type);

// Gives the id of the format with this D3DFORMAT.
int32_t DXPACK_CDECL dxpack_format_from_d3dformat(uint32_t *dst, uint32_t d3d_format);

// Gives the id of the format with this number in DXPACK_API_VULKAN or DXPACK_API_OPENGL.
int32_t DXPACK_CDECL dxpack_format_from_api(uint32_t *dst, uint32_t api, uint32_t number);

// Gives a format's name and number in one of the DXPACK_API_*.
int32_t DXPACK_CDECL dxpack_format_in_api(struct DxpackApiFormat *dst, uint32_t format, uint32_t api);

// Gives the id of every listed format, and their number in `count`, which may be null.
// A null `dst` with a capacity of 0 asks only for the number.
int32_t DXPACK_CDECL dxpack_formats(uint32_t *dst, size_t dst_capacity, uint32_t *count);

// Gives a format's size, equivalents and channels.
int32_t DXPACK_CDECL dxpack_format_info(struct DxpackFormatInfo *dst, uint32_t format);

// Copies a format's name, which dxpack_format_from_name takes, to the `dst_size` bytes at `dst`.
int32_t DXPACK_CDECL dxpack_format_name(char *dst, size_t dst_size, uint32_t format);

// Copies a few lines with a format's bit diagram and equivalents to the `dst_size` bytes at `dst`.
int32_t DXPACK_CDECL dxpack_format_describe(char *dst, size_t dst_size, uint32_t format);

// Unpacks `count` elements of `src_format` into values of `dst_type`, such as DXPACK_FLOAT32.
// Loads are exact or correctly rounded to that type. An integer `dst_type` needs an integer format, or
// DXPACK_RAW, whose whole range it holds. `options` may be null.
//
// A stride of 0 means no gap. Each buffer needs (count - 1) * stride bytes and one more element,
// which for `dst` is one value for each channel. Bytes between elements are left alone.
int32_t DXPACK_CDECL dxpack_decode(void *dst,
                                   size_t dst_size,
                                   size_t dst_stride,
                                   uint32_t dst_type,
                                   const void *src,
                                   size_t src_size,
                                   size_t src_stride,
                                   uint32_t src_format,
                                   size_t count,
                                   const struct DxpackOptions *options);

// Packs `count` elements of `src_type` values, such as DXPACK_FLOAT32, into `dst_format`.
// Floats and doubles are clamped to the format's range and rounded once, to nearest; NaN gives code
// 0 where the format has no NaN. An integer that would change gives DXPACK_ERROR_OUT_OF_RANGE. The
// DXPACK_OVERFLOW_* flags choose either way. Strides, sizes and `options` are as in dxpack_decode.
int32_t DXPACK_CDECL dxpack_encode(void *dst,
                                   size_t dst_size,
                                   size_t dst_stride,
                                   uint32_t dst_format,
                                   const void *src,
                                   size_t src_size,
                                   size_t src_stride,
                                   uint32_t src_type,
                                   size_t count,
                                   const struct DxpackOptions *options);

// Converts `count` elements from one format to another in one pass, with the result of a load and
// then a store to nearest. Missing channels come from (0, 0, 0, 1), and one channel goes to one
// channel. Floats are clamped, and any other value that would be lost gives
// DXPACK_ERROR_OUT_OF_RANGE. Strides and sizes are as in dxpack_decode, and `flags` as in
// DxpackConvertOptions.
int32_t DXPACK_CDECL dxpack_convert(void *dst,
                                    size_t dst_size,
                                    size_t dst_stride,
                                    uint32_t dst_format,
                                    const void *src,
                                    size_t src_size,
                                    size_t src_stride,
                                    uint32_t src_format,
                                    size_t count,
                                    uint32_t flags);

// dxpack_decode for an image, whose `depth` is 1, or a volume.
//
// A pitch of 0 means no gap. Each buffer needs (depth - 1) * slice_pitch + (height - 1) * row_pitch
// bytes and one more row, without its padding. Padding is left alone.
//
// The format may be block-compressed or video. The extent still counts texels, and the source's
// rows are those of its blocks. A planar format has its chroma rows after its luma rows.
int32_t DXPACK_CDECL dxpack_decode_image(void *dst,
                                         size_t dst_size,
                                         size_t dst_row_pitch,
                                         size_t dst_slice_pitch,
                                         uint32_t dst_type,
                                         const void *src,
                                         size_t src_size,
                                         size_t src_row_pitch,
                                         size_t src_slice_pitch,
                                         uint32_t src_format,
                                         size_t width,
                                         size_t height,
                                         size_t depth,
                                         const struct DxpackOptions *options);

// dxpack_encode for an image or a volume, whose format may be BC1 to BC5 or BC7. Pitches and sizes
// are as in dxpack_decode_image.
int32_t DXPACK_CDECL dxpack_encode_image(void *dst,
                                         size_t dst_size,
                                         size_t dst_row_pitch,
                                         size_t dst_slice_pitch,
                                         uint32_t dst_format,
                                         const void *src,
                                         size_t src_size,
                                         size_t src_row_pitch,
                                         size_t src_slice_pitch,
                                         uint32_t src_type,
                                         size_t width,
                                         size_t height,
                                         size_t depth,
                                         const struct DxpackOptions *options);

// dxpack_convert for an image or a volume, either of which may be block-compressed. Equal formats
// are copied. Pitches and sizes are as in dxpack_decode_image.
int32_t DXPACK_CDECL dxpack_convert_image(void *dst,
                                          size_t dst_size,
                                          size_t dst_row_pitch,
                                          size_t dst_slice_pitch,
                                          uint32_t dst_format,
                                          const void *src,
                                          size_t src_size,
                                          size_t src_row_pitch,
                                          size_t src_slice_pitch,
                                          uint32_t src_format,
                                          size_t width,
                                          size_t height,
                                          size_t depth,
                                          uint32_t flags);

// Reads 8 bytes and writes 4 floats: x, y, z, w in [-65504, 65504]. Exact, with denormals,
// infinity and NaN.
int32_t DXPACK_CDECL XMLoadHalf4(float *dst, const union XMHALF4 *src);

// `count` times: reads 8 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z, w in [-65504, 65504]. Exact, with denormals, infinity and NaN.
int32_t DXPACK_CDECL XMLoadHalf4Stream(float *dst,
                                       size_t dst_stride,
                                       const union XMHALF4 *src,
                                       size_t src_stride,
                                       size_t count);

// Reads 4 floats and writes 8 bytes: x, y, z, w in [-65504, 65504]. Rounds to nearest, with
// denormals. 65520 and above give infinity; NaN stays NaN.
int32_t DXPACK_CDECL XMStoreHalf4(union XMHALF4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 8 bytes every `dst_stride`
// bytes. x, y, z, w in [-65504, 65504]. Rounds to nearest, with denormals. 65520 and above give
// infinity; NaN stays NaN.
int32_t DXPACK_CDECL XMStoreHalf4Stream(union XMHALF4 *dst,
                                        size_t dst_stride,
                                        const float *src,
                                        size_t src_stride,
                                        size_t count);

// XMLoadHalf4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadHalf4Compat(float *dst, const union XMHALF4 *src);

// XMLoadHalf4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadHalf4CompatStream(float *dst,
                                             size_t dst_stride,
                                             const union XMHALF4 *src,
                                             size_t src_stride,
                                             size_t count);

// XMStoreHalf4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreHalf4Compat(union XMHALF4 *dst, const float *src);

// XMStoreHalf4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreHalf4CompatStream(union XMHALF4 *dst,
                                              size_t dst_stride,
                                              const float *src,
                                              size_t src_stride,
                                              size_t count);

// Reads 8 bytes and writes 4 floats: x, y, z, w in [0, 1]. Correctly rounded.
int32_t DXPACK_CDECL XMLoadUShortN4(float *dst, const union XMUSHORTN4 *src);

// `count` times: reads 8 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z, w in [0, 1]. Correctly rounded.
int32_t DXPACK_CDECL XMLoadUShortN4Stream(float *dst,
                                          size_t dst_stride,
                                          const union XMUSHORTN4 *src,
                                          size_t src_stride,
                                          size_t count);

// Reads 4 floats and writes 8 bytes: x, y, z, w in [0, 1]. Clamps, and rounds to nearest. NaN
// gives code 0.
int32_t DXPACK_CDECL XMStoreUShortN4(union XMUSHORTN4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 8 bytes every `dst_stride`
// bytes. x, y, z, w in [0, 1]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreUShortN4Stream(union XMUSHORTN4 *dst,
                                           size_t dst_stride,
                                           const float *src,
                                           size_t src_stride,
                                           size_t count);

// XMLoadUShortN4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUShortN4Compat(float *dst, const union XMUSHORTN4 *src);

// XMLoadUShortN4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUShortN4CompatStream(float *dst,
                                                size_t dst_stride,
                                                const union XMUSHORTN4 *src,
                                                size_t src_stride,
                                                size_t count);

// XMStoreUShortN4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUShortN4Compat(union XMUSHORTN4 *dst, const float *src);

// XMStoreUShortN4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUShortN4CompatStream(union XMUSHORTN4 *dst,
                                                 size_t dst_stride,
                                                 const float *src,
                                                 size_t src_stride,
                                                 size_t count);

// Reads 8 bytes and writes 4 floats: x, y, z, w in [0, 65535]. Exact.
int32_t DXPACK_CDECL XMLoadUShort4(float *dst, const union XMUSHORT4 *src);

// `count` times: reads 8 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z, w in [0, 65535]. Exact.
int32_t DXPACK_CDECL XMLoadUShort4Stream(float *dst,
                                         size_t dst_stride,
                                         const union XMUSHORT4 *src,
                                         size_t src_stride,
                                         size_t count);

// Reads 4 floats and writes 8 bytes: x, y, z, w in [0, 65535]. Clamps, and rounds to nearest. NaN
// gives code 0.
int32_t DXPACK_CDECL XMStoreUShort4(union XMUSHORT4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 8 bytes every `dst_stride`
// bytes. x, y, z, w in [0, 65535]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreUShort4Stream(union XMUSHORT4 *dst,
                                          size_t dst_stride,
                                          const float *src,
                                          size_t src_stride,
                                          size_t count);

// XMLoadUShort4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUShort4Compat(float *dst, const union XMUSHORT4 *src);

// XMLoadUShort4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUShort4CompatStream(float *dst,
                                               size_t dst_stride,
                                               const union XMUSHORT4 *src,
                                               size_t src_stride,
                                               size_t count);

// XMStoreUShort4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUShort4Compat(union XMUSHORT4 *dst, const float *src);

// XMStoreUShort4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUShort4CompatStream(union XMUSHORT4 *dst,
                                                size_t dst_stride,
                                                const float *src,
                                                size_t src_stride,
                                                size_t count);

// Reads 8 bytes and writes 4 floats: x, y, z, w in [-1, 1]. Correctly rounded. The lowest code
// reads as -1.
int32_t DXPACK_CDECL XMLoadShortN4(float *dst, const union XMSHORTN4 *src);

// `count` times: reads 8 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z, w in [-1, 1]. Correctly rounded. The lowest code reads as -1.
int32_t DXPACK_CDECL XMLoadShortN4Stream(float *dst,
                                         size_t dst_stride,
                                         const union XMSHORTN4 *src,
                                         size_t src_stride,
                                         size_t count);

// Reads 4 floats and writes 8 bytes: x, y, z, w in [-1, 1]. Clamps, and rounds to nearest. NaN
// gives code 0.
int32_t DXPACK_CDECL XMStoreShortN4(union XMSHORTN4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 8 bytes every `dst_stride`
// bytes. x, y, z, w in [-1, 1]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreShortN4Stream(union XMSHORTN4 *dst,
                                          size_t dst_stride,
                                          const float *src,
                                          size_t src_stride,
                                          size_t count);

// XMLoadShortN4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadShortN4Compat(float *dst, const union XMSHORTN4 *src);

// XMLoadShortN4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadShortN4CompatStream(float *dst,
                                               size_t dst_stride,
                                               const union XMSHORTN4 *src,
                                               size_t src_stride,
                                               size_t count);

// XMStoreShortN4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreShortN4Compat(union XMSHORTN4 *dst, const float *src);

// XMStoreShortN4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreShortN4CompatStream(union XMSHORTN4 *dst,
                                                size_t dst_stride,
                                                const float *src,
                                                size_t src_stride,
                                                size_t count);

// Reads 8 bytes and writes 4 floats: x, y, z, w in [-32768, 32767]. Exact.
int32_t DXPACK_CDECL XMLoadShort4(float *dst, const union XMSHORT4 *src);

// `count` times: reads 8 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z, w in [-32768, 32767]. Exact.
int32_t DXPACK_CDECL XMLoadShort4Stream(float *dst,
                                        size_t dst_stride,
                                        const union XMSHORT4 *src,
                                        size_t src_stride,
                                        size_t count);

// Reads 4 floats and writes 8 bytes: x, y, z, w in [-32768, 32767]. Clamps, and rounds to nearest.
// NaN gives code 0.
int32_t DXPACK_CDECL XMStoreShort4(union XMSHORT4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 8 bytes every `dst_stride`
// bytes. x, y, z, w in [-32768, 32767]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreShort4Stream(union XMSHORT4 *dst,
                                         size_t dst_stride,
                                         const float *src,
                                         size_t src_stride,
                                         size_t count);

// XMLoadShort4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadShort4Compat(float *dst, const union XMSHORT4 *src);

// XMLoadShort4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadShort4CompatStream(float *dst,
                                              size_t dst_stride,
                                              const union XMSHORT4 *src,
                                              size_t src_stride,
                                              size_t count);

// XMStoreShort4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreShort4Compat(union XMSHORT4 *dst, const float *src);

// XMStoreShort4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreShort4CompatStream(union XMSHORT4 *dst,
                                               size_t dst_stride,
                                               const float *src,
                                               size_t src_stride,
                                               size_t count);

// Reads 4 bytes and writes 4 floats: x, y, z, w in [0, 1]. Correctly rounded.
int32_t DXPACK_CDECL XMLoadUDecN4(float *dst, const union XMUDECN4 *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z, w in [0, 1]. Correctly rounded.
int32_t DXPACK_CDECL XMLoadUDecN4Stream(float *dst,
                                        size_t dst_stride,
                                        const union XMUDECN4 *src,
                                        size_t src_stride,
                                        size_t count);

// Reads 4 floats and writes 4 bytes: x, y, z, w in [0, 1]. Clamps, and rounds to nearest. NaN
// gives code 0.
int32_t DXPACK_CDECL XMStoreUDecN4(union XMUDECN4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y, z, w in [0, 1]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreUDecN4Stream(union XMUDECN4 *dst,
                                         size_t dst_stride,
                                         const float *src,
                                         size_t src_stride,
                                         size_t count);

// XMLoadUDecN4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUDecN4Compat(float *dst, const union XMUDECN4 *src);

// XMLoadUDecN4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUDecN4CompatStream(float *dst,
                                              size_t dst_stride,
                                              const union XMUDECN4 *src,
                                              size_t src_stride,
                                              size_t count);

// XMStoreUDecN4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUDecN4Compat(union XMUDECN4 *dst, const float *src);

// XMStoreUDecN4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUDecN4CompatStream(union XMUDECN4 *dst,
                                               size_t dst_stride,
                                               const float *src,
                                               size_t src_stride,
                                               size_t count);

// Reads 4 bytes and writes 4 floats: x, y, z in [0, 1023]; w in [0, 3]. Exact.
int32_t DXPACK_CDECL XMLoadUDec4(float *dst, const union XMUDEC4 *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z in [0, 1023]; w in [0, 3]. Exact.
int32_t DXPACK_CDECL XMLoadUDec4Stream(float *dst,
                                       size_t dst_stride,
                                       const union XMUDEC4 *src,
                                       size_t src_stride,
                                       size_t count);

// Reads 4 floats and writes 4 bytes: x, y, z in [0, 1023]; w in [0, 3]. Clamps, and rounds to
// nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreUDec4(union XMUDEC4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y, z in [0, 1023]; w in [0, 3]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreUDec4Stream(union XMUDEC4 *dst,
                                        size_t dst_stride,
                                        const float *src,
                                        size_t src_stride,
                                        size_t count);

// XMLoadUDec4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUDec4Compat(float *dst, const union XMUDEC4 *src);

// XMLoadUDec4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUDec4CompatStream(float *dst,
                                             size_t dst_stride,
                                             const union XMUDEC4 *src,
                                             size_t src_stride,
                                             size_t count);

// XMStoreUDec4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUDec4Compat(union XMUDEC4 *dst, const float *src);

// XMStoreUDec4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUDec4CompatStream(union XMUDEC4 *dst,
                                              size_t dst_stride,
                                              const float *src,
                                              size_t src_stride,
                                              size_t count);

// Reads 4 bytes and writes 4 floats: x, y in [0, 65024]; z in [0, 64512]; w is 0. Exact, with
// denormals, infinity and NaN.
int32_t DXPACK_CDECL XMLoadFloat3PK(float *dst, const union XMFLOAT3PK *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 3 floats every `dst_stride`
// bytes. x, y in [0, 65024]; z in [0, 64512]. Exact, with denormals, infinity and NaN.
int32_t DXPACK_CDECL XMLoadFloat3PKStream(float *dst,
                                          size_t dst_stride,
                                          const union XMFLOAT3PK *src,
                                          size_t src_stride,
                                          size_t count);

// Reads 4 floats and writes 4 bytes: x, y in [0, 65024]; z in [0, 64512]. Clamps, and rounds to
// nearest, with denormals. Positive infinity and NaN are kept.
int32_t DXPACK_CDECL XMStoreFloat3PK(union XMFLOAT3PK *dst, const float *src);

// `count` times: reads 3 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y in [0, 65024]; z in [0, 64512]. Clamps, and rounds to nearest, with denormals.
// Positive infinity and NaN are kept.
int32_t DXPACK_CDECL XMStoreFloat3PKStream(union XMFLOAT3PK *dst,
                                           size_t dst_stride,
                                           const float *src,
                                           size_t src_stride,
                                           size_t count);

// XMLoadFloat3PK with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadFloat3PKCompat(float *dst, const union XMFLOAT3PK *src);

// XMLoadFloat3PKStream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadFloat3PKCompatStream(float *dst,
                                                size_t dst_stride,
                                                const union XMFLOAT3PK *src,
                                                size_t src_stride,
                                                size_t count);

// XMStoreFloat3PK with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreFloat3PKCompat(union XMFLOAT3PK *dst, const float *src);

// XMStoreFloat3PKStream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreFloat3PKCompatStream(union XMFLOAT3PK *dst,
                                                 size_t dst_stride,
                                                 const float *src,
                                                 size_t src_stride,
                                                 size_t count);

// Reads 4 bytes and writes 4 floats: x, y, z, w in [0, 1]. Correctly rounded.
int32_t DXPACK_CDECL XMLoadUByteN4(float *dst, const union XMUBYTEN4 *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z, w in [0, 1]. Correctly rounded.
int32_t DXPACK_CDECL XMLoadUByteN4Stream(float *dst,
                                         size_t dst_stride,
                                         const union XMUBYTEN4 *src,
                                         size_t src_stride,
                                         size_t count);

// Reads 4 floats and writes 4 bytes: x, y, z, w in [0, 1]. Clamps, and rounds to nearest. NaN
// gives code 0.
int32_t DXPACK_CDECL XMStoreUByteN4(union XMUBYTEN4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y, z, w in [0, 1]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreUByteN4Stream(union XMUBYTEN4 *dst,
                                          size_t dst_stride,
                                          const float *src,
                                          size_t src_stride,
                                          size_t count);

// XMLoadUByteN4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUByteN4Compat(float *dst, const union XMUBYTEN4 *src);

// XMLoadUByteN4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUByteN4CompatStream(float *dst,
                                               size_t dst_stride,
                                               const union XMUBYTEN4 *src,
                                               size_t src_stride,
                                               size_t count);

// XMStoreUByteN4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUByteN4Compat(union XMUBYTEN4 *dst, const float *src);

// XMStoreUByteN4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUByteN4CompatStream(union XMUBYTEN4 *dst,
                                                size_t dst_stride,
                                                const float *src,
                                                size_t src_stride,
                                                size_t count);

// Reads 4 bytes and writes 4 floats: x, y, z, w in [0, 255]. Exact.
int32_t DXPACK_CDECL XMLoadUByte4(float *dst, const union XMUBYTE4 *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z, w in [0, 255]. Exact.
int32_t DXPACK_CDECL XMLoadUByte4Stream(float *dst,
                                        size_t dst_stride,
                                        const union XMUBYTE4 *src,
                                        size_t src_stride,
                                        size_t count);

// Reads 4 floats and writes 4 bytes: x, y, z, w in [0, 255]. Clamps, and rounds to nearest. NaN
// gives code 0.
int32_t DXPACK_CDECL XMStoreUByte4(union XMUBYTE4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y, z, w in [0, 255]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreUByte4Stream(union XMUBYTE4 *dst,
                                         size_t dst_stride,
                                         const float *src,
                                         size_t src_stride,
                                         size_t count);

// XMLoadUByte4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUByte4Compat(float *dst, const union XMUBYTE4 *src);

// XMLoadUByte4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUByte4CompatStream(float *dst,
                                              size_t dst_stride,
                                              const union XMUBYTE4 *src,
                                              size_t src_stride,
                                              size_t count);

// XMStoreUByte4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUByte4Compat(union XMUBYTE4 *dst, const float *src);

// XMStoreUByte4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUByte4CompatStream(union XMUBYTE4 *dst,
                                               size_t dst_stride,
                                               const float *src,
                                               size_t src_stride,
                                               size_t count);

// Reads 4 bytes and writes 4 floats: x, y, z, w in [-1, 1]. Correctly rounded. The lowest code
// reads as -1.
int32_t DXPACK_CDECL XMLoadByteN4(float *dst, const union XMBYTEN4 *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z, w in [-1, 1]. Correctly rounded. The lowest code reads as -1.
int32_t DXPACK_CDECL XMLoadByteN4Stream(float *dst,
                                        size_t dst_stride,
                                        const union XMBYTEN4 *src,
                                        size_t src_stride,
                                        size_t count);

// Reads 4 floats and writes 4 bytes: x, y, z, w in [-1, 1]. Clamps, and rounds to nearest. NaN
// gives code 0.
int32_t DXPACK_CDECL XMStoreByteN4(union XMBYTEN4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y, z, w in [-1, 1]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreByteN4Stream(union XMBYTEN4 *dst,
                                         size_t dst_stride,
                                         const float *src,
                                         size_t src_stride,
                                         size_t count);

// XMLoadByteN4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadByteN4Compat(float *dst, const union XMBYTEN4 *src);

// XMLoadByteN4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadByteN4CompatStream(float *dst,
                                              size_t dst_stride,
                                              const union XMBYTEN4 *src,
                                              size_t src_stride,
                                              size_t count);

// XMStoreByteN4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreByteN4Compat(union XMBYTEN4 *dst, const float *src);

// XMStoreByteN4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreByteN4CompatStream(union XMBYTEN4 *dst,
                                               size_t dst_stride,
                                               const float *src,
                                               size_t src_stride,
                                               size_t count);

// Reads 4 bytes and writes 4 floats: x, y, z, w in [-128, 127]. Exact.
int32_t DXPACK_CDECL XMLoadByte4(float *dst, const union XMBYTE4 *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z, w in [-128, 127]. Exact.
int32_t DXPACK_CDECL XMLoadByte4Stream(float *dst,
                                       size_t dst_stride,
                                       const union XMBYTE4 *src,
                                       size_t src_stride,
                                       size_t count);

// Reads 4 floats and writes 4 bytes: x, y, z, w in [-128, 127]. Clamps, and rounds to nearest. NaN
// gives code 0.
int32_t DXPACK_CDECL XMStoreByte4(union XMBYTE4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y, z, w in [-128, 127]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreByte4Stream(union XMBYTE4 *dst,
                                        size_t dst_stride,
                                        const float *src,
                                        size_t src_stride,
                                        size_t count);

// XMLoadByte4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadByte4Compat(float *dst, const union XMBYTE4 *src);

// XMLoadByte4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadByte4CompatStream(float *dst,
                                             size_t dst_stride,
                                             const union XMBYTE4 *src,
                                             size_t src_stride,
                                             size_t count);

// XMStoreByte4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreByte4Compat(union XMBYTE4 *dst, const float *src);

// XMStoreByte4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreByte4CompatStream(union XMBYTE4 *dst,
                                              size_t dst_stride,
                                              const float *src,
                                              size_t src_stride,
                                              size_t count);

// Reads 4 bytes and writes 4 floats: x, y in [-65504, 65504]; z and w are 0. Exact, with
// denormals, infinity and NaN.
int32_t DXPACK_CDECL XMLoadHalf2(float *dst, const union XMHALF2 *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
// bytes. x, y in [-65504, 65504]. Exact, with denormals, infinity and NaN.
int32_t DXPACK_CDECL XMLoadHalf2Stream(float *dst,
                                       size_t dst_stride,
                                       const union XMHALF2 *src,
                                       size_t src_stride,
                                       size_t count);

// Reads 4 floats and writes 4 bytes: x, y in [-65504, 65504]. Rounds to nearest, with denormals.
// 65520 and above give infinity; NaN stays NaN.
int32_t DXPACK_CDECL XMStoreHalf2(union XMHALF2 *dst, const float *src);

// `count` times: reads 2 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y in [-65504, 65504]. Rounds to nearest, with denormals. 65520 and above give
// infinity; NaN stays NaN.
int32_t DXPACK_CDECL XMStoreHalf2Stream(union XMHALF2 *dst,
                                        size_t dst_stride,
                                        const float *src,
                                        size_t src_stride,
                                        size_t count);

// XMLoadHalf2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadHalf2Compat(float *dst, const union XMHALF2 *src);

// XMLoadHalf2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadHalf2CompatStream(float *dst,
                                             size_t dst_stride,
                                             const union XMHALF2 *src,
                                             size_t src_stride,
                                             size_t count);

// XMStoreHalf2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreHalf2Compat(union XMHALF2 *dst, const float *src);

// XMStoreHalf2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreHalf2CompatStream(union XMHALF2 *dst,
                                              size_t dst_stride,
                                              const float *src,
                                              size_t src_stride,
                                              size_t count);

// Reads 4 bytes and writes 4 floats: x, y in [0, 1]; z and w are 0. Correctly rounded.
int32_t DXPACK_CDECL XMLoadUShortN2(float *dst, const union XMUSHORTN2 *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
// bytes. x, y in [0, 1]. Correctly rounded.
int32_t DXPACK_CDECL XMLoadUShortN2Stream(float *dst,
                                          size_t dst_stride,
                                          const union XMUSHORTN2 *src,
                                          size_t src_stride,
                                          size_t count);

// Reads 4 floats and writes 4 bytes: x, y in [0, 1]. Clamps, and rounds to nearest. NaN gives code
// 0.
int32_t DXPACK_CDECL XMStoreUShortN2(union XMUSHORTN2 *dst, const float *src);

// `count` times: reads 2 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y in [0, 1]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreUShortN2Stream(union XMUSHORTN2 *dst,
                                           size_t dst_stride,
                                           const float *src,
                                           size_t src_stride,
                                           size_t count);

// XMLoadUShortN2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUShortN2Compat(float *dst, const union XMUSHORTN2 *src);

// XMLoadUShortN2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUShortN2CompatStream(float *dst,
                                                size_t dst_stride,
                                                const union XMUSHORTN2 *src,
                                                size_t src_stride,
                                                size_t count);

// XMStoreUShortN2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUShortN2Compat(union XMUSHORTN2 *dst, const float *src);

// XMStoreUShortN2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUShortN2CompatStream(union XMUSHORTN2 *dst,
                                                 size_t dst_stride,
                                                 const float *src,
                                                 size_t src_stride,
                                                 size_t count);

// Reads 4 bytes and writes 4 floats: x, y in [0, 65535]; z and w are 0. Exact.
int32_t DXPACK_CDECL XMLoadUShort2(float *dst, const union XMUSHORT2 *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
// bytes. x, y in [0, 65535]. Exact.
int32_t DXPACK_CDECL XMLoadUShort2Stream(float *dst,
                                         size_t dst_stride,
                                         const union XMUSHORT2 *src,
                                         size_t src_stride,
                                         size_t count);

// Reads 4 floats and writes 4 bytes: x, y in [0, 65535]. Clamps, and rounds to nearest. NaN gives
// code 0.
int32_t DXPACK_CDECL XMStoreUShort2(union XMUSHORT2 *dst, const float *src);

// `count` times: reads 2 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y in [0, 65535]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreUShort2Stream(union XMUSHORT2 *dst,
                                          size_t dst_stride,
                                          const float *src,
                                          size_t src_stride,
                                          size_t count);

// XMLoadUShort2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUShort2Compat(float *dst, const union XMUSHORT2 *src);

// XMLoadUShort2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUShort2CompatStream(float *dst,
                                               size_t dst_stride,
                                               const union XMUSHORT2 *src,
                                               size_t src_stride,
                                               size_t count);

// XMStoreUShort2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUShort2Compat(union XMUSHORT2 *dst, const float *src);

// XMStoreUShort2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUShort2CompatStream(union XMUSHORT2 *dst,
                                                size_t dst_stride,
                                                const float *src,
                                                size_t src_stride,
                                                size_t count);

// Reads 4 bytes and writes 4 floats: x, y in [-1, 1]; z and w are 0. Correctly rounded. The lowest
// code reads as -1.
int32_t DXPACK_CDECL XMLoadShortN2(float *dst, const union XMSHORTN2 *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
// bytes. x, y in [-1, 1]. Correctly rounded. The lowest code reads as -1.
int32_t DXPACK_CDECL XMLoadShortN2Stream(float *dst,
                                         size_t dst_stride,
                                         const union XMSHORTN2 *src,
                                         size_t src_stride,
                                         size_t count);

// Reads 4 floats and writes 4 bytes: x, y in [-1, 1]. Clamps, and rounds to nearest. NaN gives
// code 0.
int32_t DXPACK_CDECL XMStoreShortN2(union XMSHORTN2 *dst, const float *src);

// `count` times: reads 2 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y in [-1, 1]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreShortN2Stream(union XMSHORTN2 *dst,
                                          size_t dst_stride,
                                          const float *src,
                                          size_t src_stride,
                                          size_t count);

// XMLoadShortN2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadShortN2Compat(float *dst, const union XMSHORTN2 *src);

// XMLoadShortN2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadShortN2CompatStream(float *dst,
                                               size_t dst_stride,
                                               const union XMSHORTN2 *src,
                                               size_t src_stride,
                                               size_t count);

// XMStoreShortN2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreShortN2Compat(union XMSHORTN2 *dst, const float *src);

// XMStoreShortN2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreShortN2CompatStream(union XMSHORTN2 *dst,
                                                size_t dst_stride,
                                                const float *src,
                                                size_t src_stride,
                                                size_t count);

// Reads 4 bytes and writes 4 floats: x, y in [-32768, 32767]; z and w are 0. Exact.
int32_t DXPACK_CDECL XMLoadShort2(float *dst, const union XMSHORT2 *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
// bytes. x, y in [-32768, 32767]. Exact.
int32_t DXPACK_CDECL XMLoadShort2Stream(float *dst,
                                        size_t dst_stride,
                                        const union XMSHORT2 *src,
                                        size_t src_stride,
                                        size_t count);

// Reads 4 floats and writes 4 bytes: x, y in [-32768, 32767]. Clamps, and rounds to nearest. NaN
// gives code 0.
int32_t DXPACK_CDECL XMStoreShort2(union XMSHORT2 *dst, const float *src);

// `count` times: reads 2 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y in [-32768, 32767]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreShort2Stream(union XMSHORT2 *dst,
                                         size_t dst_stride,
                                         const float *src,
                                         size_t src_stride,
                                         size_t count);

// XMLoadShort2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadShort2Compat(float *dst, const union XMSHORT2 *src);

// XMLoadShort2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadShort2CompatStream(float *dst,
                                              size_t dst_stride,
                                              const union XMSHORT2 *src,
                                              size_t src_stride,
                                              size_t count);

// XMStoreShort2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreShort2Compat(union XMSHORT2 *dst, const float *src);

// XMStoreShort2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreShort2CompatStream(union XMSHORT2 *dst,
                                               size_t dst_stride,
                                               const float *src,
                                               size_t src_stride,
                                               size_t count);

// Reads 2 bytes and writes 4 floats: x, y in [0, 1]; z and w are 0. Correctly rounded.
int32_t DXPACK_CDECL XMLoadUByteN2(float *dst, const union XMUBYTEN2 *src);

// `count` times: reads 2 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
// bytes. x, y in [0, 1]. Correctly rounded.
int32_t DXPACK_CDECL XMLoadUByteN2Stream(float *dst,
                                         size_t dst_stride,
                                         const union XMUBYTEN2 *src,
                                         size_t src_stride,
                                         size_t count);

// Reads 4 floats and writes 2 bytes: x, y in [0, 1]. Clamps, and rounds to nearest. NaN gives code
// 0.
int32_t DXPACK_CDECL XMStoreUByteN2(union XMUBYTEN2 *dst, const float *src);

// `count` times: reads 2 floats every `src_stride` bytes and writes 2 bytes every `dst_stride`
// bytes. x, y in [0, 1]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreUByteN2Stream(union XMUBYTEN2 *dst,
                                          size_t dst_stride,
                                          const float *src,
                                          size_t src_stride,
                                          size_t count);

// XMLoadUByteN2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUByteN2Compat(float *dst, const union XMUBYTEN2 *src);

// XMLoadUByteN2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUByteN2CompatStream(float *dst,
                                               size_t dst_stride,
                                               const union XMUBYTEN2 *src,
                                               size_t src_stride,
                                               size_t count);

// XMStoreUByteN2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUByteN2Compat(union XMUBYTEN2 *dst, const float *src);

// XMStoreUByteN2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUByteN2CompatStream(union XMUBYTEN2 *dst,
                                                size_t dst_stride,
                                                const float *src,
                                                size_t src_stride,
                                                size_t count);

// Reads 2 bytes and writes 4 floats: x, y in [0, 255]; z and w are 0. Exact.
int32_t DXPACK_CDECL XMLoadUByte2(float *dst, const union XMUBYTE2 *src);

// `count` times: reads 2 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
// bytes. x, y in [0, 255]. Exact.
int32_t DXPACK_CDECL XMLoadUByte2Stream(float *dst,
                                        size_t dst_stride,
                                        const union XMUBYTE2 *src,
                                        size_t src_stride,
                                        size_t count);

// Reads 4 floats and writes 2 bytes: x, y in [0, 255]. Clamps, and rounds to nearest. NaN gives
// code 0.
int32_t DXPACK_CDECL XMStoreUByte2(union XMUBYTE2 *dst, const float *src);

// `count` times: reads 2 floats every `src_stride` bytes and writes 2 bytes every `dst_stride`
// bytes. x, y in [0, 255]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreUByte2Stream(union XMUBYTE2 *dst,
                                         size_t dst_stride,
                                         const float *src,
                                         size_t src_stride,
                                         size_t count);

// XMLoadUByte2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUByte2Compat(float *dst, const union XMUBYTE2 *src);

// XMLoadUByte2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUByte2CompatStream(float *dst,
                                              size_t dst_stride,
                                              const union XMUBYTE2 *src,
                                              size_t src_stride,
                                              size_t count);

// XMStoreUByte2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUByte2Compat(union XMUBYTE2 *dst, const float *src);

// XMStoreUByte2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUByte2CompatStream(union XMUBYTE2 *dst,
                                               size_t dst_stride,
                                               const float *src,
                                               size_t src_stride,
                                               size_t count);

// Reads 2 bytes and writes 4 floats: x, y in [-1, 1]; z and w are 0. Correctly rounded. The lowest
// code reads as -1.
int32_t DXPACK_CDECL XMLoadByteN2(float *dst, const union XMBYTEN2 *src);

// `count` times: reads 2 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
// bytes. x, y in [-1, 1]. Correctly rounded. The lowest code reads as -1.
int32_t DXPACK_CDECL XMLoadByteN2Stream(float *dst,
                                        size_t dst_stride,
                                        const union XMBYTEN2 *src,
                                        size_t src_stride,
                                        size_t count);

// Reads 4 floats and writes 2 bytes: x, y in [-1, 1]. Clamps, and rounds to nearest. NaN gives
// code 0.
int32_t DXPACK_CDECL XMStoreByteN2(union XMBYTEN2 *dst, const float *src);

// `count` times: reads 2 floats every `src_stride` bytes and writes 2 bytes every `dst_stride`
// bytes. x, y in [-1, 1]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreByteN2Stream(union XMBYTEN2 *dst,
                                         size_t dst_stride,
                                         const float *src,
                                         size_t src_stride,
                                         size_t count);

// XMLoadByteN2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadByteN2Compat(float *dst, const union XMBYTEN2 *src);

// XMLoadByteN2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadByteN2CompatStream(float *dst,
                                              size_t dst_stride,
                                              const union XMBYTEN2 *src,
                                              size_t src_stride,
                                              size_t count);

// XMStoreByteN2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreByteN2Compat(union XMBYTEN2 *dst, const float *src);

// XMStoreByteN2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreByteN2CompatStream(union XMBYTEN2 *dst,
                                               size_t dst_stride,
                                               const float *src,
                                               size_t src_stride,
                                               size_t count);

// Reads 2 bytes and writes 4 floats: x, y in [-128, 127]; z and w are 0. Exact.
int32_t DXPACK_CDECL XMLoadByte2(float *dst, const union XMBYTE2 *src);

// `count` times: reads 2 bytes every `src_stride` bytes and writes 2 floats every `dst_stride`
// bytes. x, y in [-128, 127]. Exact.
int32_t DXPACK_CDECL XMLoadByte2Stream(float *dst,
                                       size_t dst_stride,
                                       const union XMBYTE2 *src,
                                       size_t src_stride,
                                       size_t count);

// Reads 4 floats and writes 2 bytes: x, y in [-128, 127]. Clamps, and rounds to nearest. NaN gives
// code 0.
int32_t DXPACK_CDECL XMStoreByte2(union XMBYTE2 *dst, const float *src);

// `count` times: reads 2 floats every `src_stride` bytes and writes 2 bytes every `dst_stride`
// bytes. x, y in [-128, 127]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreByte2Stream(union XMBYTE2 *dst,
                                        size_t dst_stride,
                                        const float *src,
                                        size_t src_stride,
                                        size_t count);

// XMLoadByte2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadByte2Compat(float *dst, const union XMBYTE2 *src);

// XMLoadByte2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadByte2CompatStream(float *dst,
                                             size_t dst_stride,
                                             const union XMBYTE2 *src,
                                             size_t src_stride,
                                             size_t count);

// XMStoreByte2 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreByte2Compat(union XMBYTE2 *dst, const float *src);

// XMStoreByte2Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreByte2CompatStream(union XMBYTE2 *dst,
                                              size_t dst_stride,
                                              const float *src,
                                              size_t src_stride,
                                              size_t count);

// Reads 4 bytes and writes 4 floats: x, y, z in [0, 65408]; w is 1. Exact.
int32_t DXPACK_CDECL XMLoadFloat3SE(float *dst, const union XMFLOAT3SE *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 3 floats every `dst_stride`
// bytes. x, y, z in [0, 65408]. Exact.
int32_t DXPACK_CDECL XMLoadFloat3SEStream(float *dst,
                                          size_t dst_stride,
                                          const union XMFLOAT3SE *src,
                                          size_t src_stride,
                                          size_t count);

// Reads 4 floats and writes 4 bytes: x, y, z in [0, 65408]. Clamps; the largest channel picks the
// exponent, and mantissas round to nearest. NaN gives 0.
int32_t DXPACK_CDECL XMStoreFloat3SE(union XMFLOAT3SE *dst, const float *src);

// `count` times: reads 3 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y, z in [0, 65408]. Clamps; the largest channel picks the exponent, and mantissas
// round to nearest. NaN gives 0.
int32_t DXPACK_CDECL XMStoreFloat3SEStream(union XMFLOAT3SE *dst,
                                           size_t dst_stride,
                                           const float *src,
                                           size_t src_stride,
                                           size_t count);

// XMLoadFloat3SE with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadFloat3SECompat(float *dst, const union XMFLOAT3SE *src);

// XMLoadFloat3SEStream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadFloat3SECompatStream(float *dst,
                                                size_t dst_stride,
                                                const union XMFLOAT3SE *src,
                                                size_t src_stride,
                                                size_t count);

// XMStoreFloat3SE with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreFloat3SECompat(union XMFLOAT3SE *dst, const float *src);

// XMStoreFloat3SEStream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreFloat3SECompatStream(union XMFLOAT3SE *dst,
                                                 size_t dst_stride,
                                                 const float *src,
                                                 size_t src_stride,
                                                 size_t count);

// Reads 4 bytes and writes 4 floats: r, g, b, a in [0, 1]. Correctly rounded.
int32_t DXPACK_CDECL XMLoadColor(float *dst, const union XMCOLOR *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. r, g, b, a in [0, 1]. Correctly rounded.
int32_t DXPACK_CDECL XMLoadColorStream(float *dst,
                                       size_t dst_stride,
                                       const union XMCOLOR *src,
                                       size_t src_stride,
                                       size_t count);

// Reads 4 floats and writes 4 bytes: r, g, b, a in [0, 1]. Clamps, and rounds to nearest. NaN
// gives code 0.
int32_t DXPACK_CDECL XMStoreColor(union XMCOLOR *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. r, g, b, a in [0, 1]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreColorStream(union XMCOLOR *dst,
                                        size_t dst_stride,
                                        const float *src,
                                        size_t src_stride,
                                        size_t count);

// XMLoadColor with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadColorCompat(float *dst, const union XMCOLOR *src);

// XMLoadColorStream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadColorCompatStream(float *dst,
                                             size_t dst_stride,
                                             const union XMCOLOR *src,
                                             size_t src_stride,
                                             size_t count);

// XMStoreColor with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreColorCompat(union XMCOLOR *dst, const float *src);

// XMStoreColorStream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreColorCompatStream(union XMCOLOR *dst,
                                              size_t dst_stride,
                                              const float *src,
                                              size_t src_stride,
                                              size_t count);

// Reads 4 bytes and writes 4 floats: x, y, z in [-384/510, 639/510]; w in [0, 1]. Correctly
// rounded.
int32_t DXPACK_CDECL XMLoadUDecN4_XR(float *dst, const union XMUDECN4 *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z in [-384/510, 639/510]; w in [0, 1]. Correctly rounded.
int32_t DXPACK_CDECL XMLoadUDecN4_XRStream(float *dst,
                                           size_t dst_stride,
                                           const union XMUDECN4 *src,
                                           size_t src_stride,
                                           size_t count);

// Reads 4 floats and writes 4 bytes: x, y, z in [-384/510, 639/510]; w in [0, 1]. Clamps, and
// rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreUDecN4_XR(union XMUDECN4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y, z in [-384/510, 639/510]; w in [0, 1]. Clamps, and rounds to nearest. NaN gives
// code 0.
int32_t DXPACK_CDECL XMStoreUDecN4_XRStream(union XMUDECN4 *dst,
                                            size_t dst_stride,
                                            const float *src,
                                            size_t src_stride,
                                            size_t count);

// XMLoadUDecN4_XR with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUDecN4_XRCompat(float *dst, const union XMUDECN4 *src);

// XMLoadUDecN4_XRStream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUDecN4_XRCompatStream(float *dst,
                                                 size_t dst_stride,
                                                 const union XMUDECN4 *src,
                                                 size_t src_stride,
                                                 size_t count);

// XMStoreUDecN4_XR with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUDecN4_XRCompat(union XMUDECN4 *dst, const float *src);

// XMStoreUDecN4_XRStream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUDecN4_XRCompatStream(union XMUDECN4 *dst,
                                                  size_t dst_stride,
                                                  const float *src,
                                                  size_t src_stride,
                                                  size_t count);

// Reads 4 bytes and writes 4 floats: x, y, z in [-1, 1]; w in [0, 1]. Correctly rounded. The
// lowest code reads as -1.
int32_t DXPACK_CDECL XMLoadXDecN4(float *dst, const union XMXDECN4 *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z in [-1, 1]; w in [0, 1]. Correctly rounded. The lowest code reads as -1.
int32_t DXPACK_CDECL XMLoadXDecN4Stream(float *dst,
                                        size_t dst_stride,
                                        const union XMXDECN4 *src,
                                        size_t src_stride,
                                        size_t count);

// Reads 4 floats and writes 4 bytes: x, y, z in [-1, 1]; w in [0, 1]. Clamps, and rounds to
// nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreXDecN4(union XMXDECN4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y, z in [-1, 1]; w in [0, 1]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreXDecN4Stream(union XMXDECN4 *dst,
                                         size_t dst_stride,
                                         const float *src,
                                         size_t src_stride,
                                         size_t count);

// XMLoadXDecN4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadXDecN4Compat(float *dst, const union XMXDECN4 *src);

// XMLoadXDecN4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadXDecN4CompatStream(float *dst,
                                              size_t dst_stride,
                                              const union XMXDECN4 *src,
                                              size_t src_stride,
                                              size_t count);

// XMStoreXDecN4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreXDecN4Compat(union XMXDECN4 *dst, const float *src);

// XMStoreXDecN4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreXDecN4CompatStream(union XMXDECN4 *dst,
                                               size_t dst_stride,
                                               const float *src,
                                               size_t src_stride,
                                               size_t count);

// Reads 2 bytes and writes 4 floats: x in [0, 31]; y in [0, 63]; z in [0, 31]; w is 0. Exact.
int32_t DXPACK_CDECL XMLoadU565(float *dst, const union XMU565 *src);

// `count` times: reads 2 bytes every `src_stride` bytes and writes 3 floats every `dst_stride`
// bytes. x in [0, 31]; y in [0, 63]; z in [0, 31]. Exact.
int32_t DXPACK_CDECL XMLoadU565Stream(float *dst,
                                      size_t dst_stride,
                                      const union XMU565 *src,
                                      size_t src_stride,
                                      size_t count);

// Reads 4 floats and writes 2 bytes: x in [0, 31]; y in [0, 63]; z in [0, 31]. Clamps, and rounds
// to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreU565(union XMU565 *dst, const float *src);

// `count` times: reads 3 floats every `src_stride` bytes and writes 2 bytes every `dst_stride`
// bytes. x in [0, 31]; y in [0, 63]; z in [0, 31]. Clamps, and rounds to nearest. NaN gives code
// 0.
int32_t DXPACK_CDECL XMStoreU565Stream(union XMU565 *dst,
                                       size_t dst_stride,
                                       const float *src,
                                       size_t src_stride,
                                       size_t count);

// XMLoadU565 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadU565Compat(float *dst, const union XMU565 *src);

// XMLoadU565Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadU565CompatStream(float *dst,
                                            size_t dst_stride,
                                            const union XMU565 *src,
                                            size_t src_stride,
                                            size_t count);

// XMStoreU565 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreU565Compat(union XMU565 *dst, const float *src);

// XMStoreU565Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreU565CompatStream(union XMU565 *dst,
                                             size_t dst_stride,
                                             const float *src,
                                             size_t src_stride,
                                             size_t count);

// Reads 2 bytes and writes 4 floats: x, y, z in [0, 31]; w in [0, 1]. Exact.
int32_t DXPACK_CDECL XMLoadU555(float *dst, const union XMU555 *src);

// `count` times: reads 2 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z in [0, 31]; w in [0, 1]. Exact.
int32_t DXPACK_CDECL XMLoadU555Stream(float *dst,
                                      size_t dst_stride,
                                      const union XMU555 *src,
                                      size_t src_stride,
                                      size_t count);

// Reads 4 floats and writes 2 bytes: x, y, z in [0, 31]; w in [0, 1]. Clamps, and rounds to
// nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreU555(union XMU555 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 2 bytes every `dst_stride`
// bytes. x, y, z in [0, 31]; w in [0, 1]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreU555Stream(union XMU555 *dst,
                                       size_t dst_stride,
                                       const float *src,
                                       size_t src_stride,
                                       size_t count);

// XMLoadU555 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadU555Compat(float *dst, const union XMU555 *src);

// XMLoadU555Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadU555CompatStream(float *dst,
                                            size_t dst_stride,
                                            const union XMU555 *src,
                                            size_t src_stride,
                                            size_t count);

// XMStoreU555 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreU555Compat(union XMU555 *dst, const float *src);

// XMStoreU555Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreU555CompatStream(union XMU555 *dst,
                                             size_t dst_stride,
                                             const float *src,
                                             size_t src_stride,
                                             size_t count);

// Reads 2 bytes and writes 4 floats: x, y, z, w in [0, 15]. Exact.
int32_t DXPACK_CDECL XMLoadUNibble4(float *dst, const union XMUNIBBLE4 *src);

// `count` times: reads 2 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z, w in [0, 15]. Exact.
int32_t DXPACK_CDECL XMLoadUNibble4Stream(float *dst,
                                          size_t dst_stride,
                                          const union XMUNIBBLE4 *src,
                                          size_t src_stride,
                                          size_t count);

// Reads 4 floats and writes 2 bytes: x, y, z, w in [0, 15]. Clamps, and rounds to nearest. NaN
// gives code 0.
int32_t DXPACK_CDECL XMStoreUNibble4(union XMUNIBBLE4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 2 bytes every `dst_stride`
// bytes. x, y, z, w in [0, 15]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreUNibble4Stream(union XMUNIBBLE4 *dst,
                                           size_t dst_stride,
                                           const float *src,
                                           size_t src_stride,
                                           size_t count);

// XMLoadUNibble4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUNibble4Compat(float *dst, const union XMUNIBBLE4 *src);

// XMLoadUNibble4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadUNibble4CompatStream(float *dst,
                                                size_t dst_stride,
                                                const union XMUNIBBLE4 *src,
                                                size_t src_stride,
                                                size_t count);

// XMStoreUNibble4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUNibble4Compat(union XMUNIBBLE4 *dst, const float *src);

// XMStoreUNibble4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreUNibble4CompatStream(union XMUNIBBLE4 *dst,
                                                 size_t dst_stride,
                                                 const float *src,
                                                 size_t src_stride,
                                                 size_t count);

// Reads 4 bytes and writes 4 floats: x, y, z in [-512, 511]; w in [0, 3]. Exact.
int32_t DXPACK_CDECL XMLoadXDec4(float *dst, const union XMXDEC4 *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z in [-512, 511]; w in [0, 3]. Exact.
int32_t DXPACK_CDECL XMLoadXDec4Stream(float *dst,
                                       size_t dst_stride,
                                       const union XMXDEC4 *src,
                                       size_t src_stride,
                                       size_t count);

// Reads 4 floats and writes 4 bytes: x, y, z in [-512, 511]; w in [0, 3]. Clamps, and rounds to
// nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreXDec4(union XMXDEC4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y, z in [-512, 511]; w in [0, 3]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreXDec4Stream(union XMXDEC4 *dst,
                                        size_t dst_stride,
                                        const float *src,
                                        size_t src_stride,
                                        size_t count);

// XMLoadXDec4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadXDec4Compat(float *dst, const union XMXDEC4 *src);

// XMLoadXDec4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadXDec4CompatStream(float *dst,
                                             size_t dst_stride,
                                             const union XMXDEC4 *src,
                                             size_t src_stride,
                                             size_t count);

// XMStoreXDec4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreXDec4Compat(union XMXDEC4 *dst, const float *src);

// XMStoreXDec4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreXDec4CompatStream(union XMXDEC4 *dst,
                                              size_t dst_stride,
                                              const float *src,
                                              size_t src_stride,
                                              size_t count);

// Reads 4 bytes and writes 4 floats: x, y, z, w in [-1, 1]. Correctly rounded. The lowest code
// reads as -1.
int32_t DXPACK_CDECL XMLoadDecN4(float *dst, const union XMDECN4 *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z, w in [-1, 1]. Correctly rounded. The lowest code reads as -1.
int32_t DXPACK_CDECL XMLoadDecN4Stream(float *dst,
                                       size_t dst_stride,
                                       const union XMDECN4 *src,
                                       size_t src_stride,
                                       size_t count);

// Reads 4 floats and writes 4 bytes: x, y, z, w in [-1, 1]. Clamps, and rounds to nearest. NaN
// gives code 0.
int32_t DXPACK_CDECL XMStoreDecN4(union XMDECN4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y, z, w in [-1, 1]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreDecN4Stream(union XMDECN4 *dst,
                                        size_t dst_stride,
                                        const float *src,
                                        size_t src_stride,
                                        size_t count);

// XMLoadDecN4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadDecN4Compat(float *dst, const union XMDECN4 *src);

// XMLoadDecN4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadDecN4CompatStream(float *dst,
                                             size_t dst_stride,
                                             const union XMDECN4 *src,
                                             size_t src_stride,
                                             size_t count);

// XMStoreDecN4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreDecN4Compat(union XMDECN4 *dst, const float *src);

// XMStoreDecN4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreDecN4CompatStream(union XMDECN4 *dst,
                                              size_t dst_stride,
                                              const float *src,
                                              size_t src_stride,
                                              size_t count);

// Reads 4 bytes and writes 4 floats: x, y, z in [-512, 511]; w in [-2, 1]. Exact.
int32_t DXPACK_CDECL XMLoadDec4(float *dst, const union XMDEC4 *src);

// `count` times: reads 4 bytes every `src_stride` bytes and writes 4 floats every `dst_stride`
// bytes. x, y, z in [-512, 511]; w in [-2, 1]. Exact.
int32_t DXPACK_CDECL XMLoadDec4Stream(float *dst,
                                      size_t dst_stride,
                                      const union XMDEC4 *src,
                                      size_t src_stride,
                                      size_t count);

// Reads 4 floats and writes 4 bytes: x, y, z in [-512, 511]; w in [-2, 1]. Clamps, and rounds to
// nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreDec4(union XMDEC4 *dst, const float *src);

// `count` times: reads 4 floats every `src_stride` bytes and writes 4 bytes every `dst_stride`
// bytes. x, y, z in [-512, 511]; w in [-2, 1]. Clamps, and rounds to nearest. NaN gives code 0.
int32_t DXPACK_CDECL XMStoreDec4Stream(union XMDEC4 *dst,
                                       size_t dst_stride,
                                       const float *src,
                                       size_t src_stride,
                                       size_t count);

// XMLoadDec4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadDec4Compat(float *dst, const union XMDEC4 *src);

// XMLoadDec4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMLoadDec4CompatStream(float *dst,
                                            size_t dst_stride,
                                            const union XMDEC4 *src,
                                            size_t src_stride,
                                            size_t count);

// XMStoreDec4 with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreDec4Compat(union XMDEC4 *dst, const float *src);

// XMStoreDec4Stream with the bits of DirectXMath's x64 build.
int32_t DXPACK_CDECL XMStoreDec4CompatStream(union XMDEC4 *dst,
                                             size_t dst_stride,
                                             const float *src,
                                             size_t src_stride,
                                             size_t count);

// The value of a half's bits, in [-65504, 65504]. Exact, with denormals and infinity; a NaN is
// made quiet.
float DXPACK_CDECL XMConvertHalfToFloat(uint16_t value);

// The bits of the nearest half, with denormals. 65520 and above give infinity; a NaN keeps the
// top of its payload and is made quiet.
uint16_t DXPACK_CDECL XMConvertFloatToHalf(float value);

// `count` times: reads 2 bytes every `src_stride` bytes and writes a float every `dst_stride`
// bytes. Exact, as XMConvertHalfToFloat is.
int32_t DXPACK_CDECL XMConvertHalfToFloatStream(float *dst,
                                                size_t dst_stride,
                                                const uint16_t *src,
                                                size_t src_stride,
                                                size_t count);

// `count` times: reads a float every `src_stride` bytes and writes 2 bytes every `dst_stride`
// bytes. Rounds to nearest, as XMConvertFloatToHalf does.
int32_t DXPACK_CDECL XMConvertFloatToHalfStream(uint16_t *dst,
                                                size_t dst_stride,
                                                const float *src,
                                                size_t src_stride,
                                                size_t count);

// Decodes, encodes or converts between two images of one extent, as dxpack_decode, dxpack_encode
// and dxpack_convert do. Padding is left alone. `options` may be null.
int32_t DXPACK_CDECL dxpack_image_convert(const struct DxpackImage *dst,
                                          const struct DxpackImage *src,
                                          const struct DxpackConvertOptions *options);

// dxpack_convert with all the options, such as a scale and bias. `options` may be null.
int32_t DXPACK_CDECL dxpack_convert_with(void *dst,
                                         size_t dst_size,
                                         size_t dst_stride,
                                         uint32_t dst_format,
                                         const void *src,
                                         size_t src_size,
                                         size_t src_stride,
                                         uint32_t src_format,
                                         size_t count,
                                         const struct DxpackConvertOptions *options);

// Prepares a conversion. Each side has a format and a type of 0, or a format of 0 and a value type
// such as DXPACK_FLOAT32. `options` may be null. Free the result with dxpack_converter_destroy.
int32_t DXPACK_CDECL dxpack_converter_create(struct DxpackConverter **converter,
                                             uint32_t dst_format,
                                             uint32_t dst_type,
                                             uint32_t src_format,
                                             uint32_t src_type,
                                             const struct DxpackConvertOptions *options);

// Converts `count` elements. Strides and sizes are as in dxpack_decode.
int32_t DXPACK_CDECL dxpack_converter_run(const struct DxpackConverter *converter,
                                          void *dst,
                                          size_t dst_size,
                                          size_t dst_stride,
                                          const void *src,
                                          size_t src_size,
                                          size_t src_stride,
                                          size_t count);

// dxpack_image_convert through a converter, whose formats and value types the images must have.
int32_t DXPACK_CDECL dxpack_converter_run_image(const struct DxpackConverter *converter,
                                                const struct DxpackImage *dst,
                                                const struct DxpackImage *src);

// Frees a converter that no thread is running. It may be null.
int32_t DXPACK_CDECL dxpack_converter_destroy(struct DxpackConverter *converter);

// The XMLoad* function of `src_format`, one of DirectXMath's 31 packed vectors: reads one element
// and writes 4 floats. `flags` is 0, or DXPACK_ROUND_DIRECTXMATH.
int32_t DXPACK_CDECL dxpack_load_vector(float *dst,
                                        size_t dst_size,
                                        const void *src,
                                        size_t src_size,
                                        uint32_t src_format,
                                        uint32_t flags);

// The XMStore* function of `dst_format`, one of DirectXMath's 31 packed vectors: reads 4 floats
// and writes one element. `flags` is 0, or DXPACK_ROUND_DIRECTXMATH.
int32_t DXPACK_CDECL dxpack_store_vector(void *dst,
                                         size_t dst_size,
                                         uint32_t dst_format,
                                         const float *src,
                                         size_t src_size,
                                         uint32_t flags);

// Decodes `count` vertices into the arrays of `attributes`, in one pass. `src` is the buffer of
// their slot, which they must share; its last vertex needs no padding. `flags` may have one of
// DXPACK_BIG_ENDIAN, DXPACK_8IN16 and DXPACK_8IN32, and a DXPACK_OVERFLOW_* flag for the attributes
// that have none. No two of the buffers may overlap.
int32_t DXPACK_CDECL dxpack_vertices_decode(const struct DxpackAttribute *attributes,
                                            size_t attributes_count,
                                            const void *src,
                                            size_t src_size,
                                            const struct DxpackElement *layout,
                                            size_t layout_count,
                                            size_t count,
                                            uint32_t flags);

// Fills `count` vertices of a new buffer, as dxpack_vertices_decode reads them. Bytes that no
// attribute covers become 0. Channels left out are filled from (0, 0, 0, 1), or with 0 in blend
// weights and indices. Weights that sum to 1 get codes that do too. A value that would be lost gives
// DXPACK_ERROR_OUT_OF_RANGE, unless DXPACK_OVERFLOW_CLAMP is set.
int32_t DXPACK_CDECL dxpack_vertices_encode(void *dst,
                                            size_t dst_size,
                                            const struct DxpackAttribute *attributes,
                                            size_t attributes_count,
                                            const struct DxpackElement *layout,
                                            size_t layout_count,
                                            size_t count,
                                            uint32_t flags);

// Like dxpack_vertices_encode, but writes only the values that differ from those stored, and
// changes no other bit. Where elements overlap, each is compared with the original bytes, and
// changes that disagree give DXPACK_ERROR_CONFLICT.
int32_t DXPACK_CDECL dxpack_vertices_update(void *dst,
                                            size_t dst_size,
                                            const struct DxpackAttribute *attributes,
                                            size_t attributes_count,
                                            const struct DxpackElement *layout,
                                            size_t layout_count,
                                            size_t count,
                                            uint32_t flags);

// dxpack_vertices_decode for one attribute, with no struct that holds a pointer.
// `options` may be null.
int32_t DXPACK_CDECL dxpack_attribute_decode(void *dst,
                                             size_t dst_size,
                                             uint32_t dst_type,
                                             const void *src,
                                             size_t src_size,
                                             const struct DxpackElement *layout,
                                             size_t layout_count,
                                             const char *name,
                                             size_t count,
                                             const struct DxpackOptions *options);

// dxpack_vertices_update for one attribute, with no struct that holds a pointer.
// `options` may be null.
int32_t DXPACK_CDECL dxpack_attribute_update(void *dst,
                                             size_t dst_size,
                                             const void *src,
                                             size_t src_size,
                                             uint32_t src_type,
                                             const struct DxpackElement *layout,
                                             size_t layout_count,
                                             const char *name,
                                             size_t count,
                                             const struct DxpackOptions *options);

// Fills `count` vertices of one slot of a layout from one slot of another, by semantic. It refuses
// an element of either that has no counterpart, and to drop a channel that is not the same in every
// vertex, unless `flags` has DXPACK_KEEP_MISSING; with that, several calls merge several slots.
// `flags` may also have a DXPACK_SRC_* and a DXPACK_DST_* byte order, DXPACK_RAW, and
// DXPACK_OVERFLOW_CLAMP, without which a value that would be lost is an error. Each options array is
// null, or has a scale and bias for every element of its layout.
int32_t DXPACK_CDECL dxpack_vertices_transcode(void *dst,
                                               size_t dst_size,
                                               const struct DxpackElement *dst_layout,
                                               size_t dst_layout_count,
                                               uint32_t dst_slot,
                                               const struct DxpackOptions *dst_options,
                                               const void *src,
                                               size_t src_size,
                                               const struct DxpackElement *src_layout,
                                               size_t src_layout_count,
                                               uint32_t src_slot,
                                               const struct DxpackOptions *src_options,
                                               size_t count,
                                               uint32_t flags);

// The layout of a declaration, which is read up to its terminator or `src_capacity` elements,
// whichever comes first. It is not refused for breaking a device's rules: see dxpack_layout_check.
// A big-endian one is refused: see dxpack_layout_from_declaration_bytes.
int32_t DXPACK_CDECL dxpack_layout_from_declaration(struct DxpackElement *dst,
                                                    size_t dst_capacity,
                                                    uint32_t *count,
                                                    const struct DxpackVertexElement9 *src,
                                                    size_t src_capacity);

// The layout in the `src_size` bytes of a declaration, up to its terminator if it has one. `flags`
// is its byte order: 0, DXPACK_BIG_ENDIAN, DXPACK_8IN16 or DXPACK_8IN32.
int32_t DXPACK_CDECL dxpack_layout_from_declaration_bytes(struct DxpackElement *dst,
                                                          size_t dst_capacity,
                                                          uint32_t *count,
                                                          const void *src,
                                                          size_t src_size,
                                                          uint32_t flags);

// The layout as a declaration. `count` includes the terminator.
int32_t DXPACK_CDECL dxpack_layout_to_declaration(struct DxpackVertexElement9 *dst,
                                                  size_t dst_capacity,
                                                  uint32_t *count,
                                                  const struct DxpackElement *layout,
                                                  size_t layout_count);

// The layout of input elements. It refuses what CreateInputLayout would.
int32_t DXPACK_CDECL dxpack_layout_from_input_elements(struct DxpackElement *dst,
                                                       size_t dst_capacity,
                                                       uint32_t *count,
                                                       const struct DxpackInputElementDesc *src,
                                                       size_t src_count);

// The layout as input elements, if Direct3D 11 and 12 accept it. Their names point into `layout`.
int32_t DXPACK_CDECL dxpack_layout_to_input_elements(struct DxpackInputElementDesc *dst,
                                                     size_t dst_capacity,
                                                     uint32_t *count,
                                                     const struct DxpackElement *layout,
                                                     size_t layout_count);

// The layout in the bytes of a 3DMigoto .fmt file or frame dump, whose description may take up to
// 1 MiB. A plain "stride:" is that of `slot`: the number after "vb" in a dump's name, or
// DXPACK_LOWEST_SLOT. If all elements are in one slot, it is that slot's. A format that is not known
// becomes DXGI_FORMAT_UNKNOWN.
int32_t DXPACK_CDECL dxpack_layout_from_fmt(struct DxpackElement *dst,
                                            size_t dst_capacity,
                                            uint32_t *count,
                                            const char *file,
                                            size_t file_size,
                                            uint32_t slot);

// The layout as a .fmt file, written as dxpack_layout_describe writes text. Unless it is null,
// `file` is the one that the layout came from, and its other keys are kept, byte for byte.
int32_t DXPACK_CDECL dxpack_layout_to_fmt(char *dst,
                                          size_t dst_size,
                                          uint32_t *count,
                                          const struct DxpackElement *layout,
                                          size_t layout_count,
                                          const char *file,
                                          size_t file_size);

// The value of a key in the head of a .fmt file, such as "vertex count" or "topology", written as
// dxpack_layout_describe writes text.
int32_t DXPACK_CDECL dxpack_fmt_value(char *dst,
                                      size_t dst_size,
                                      uint32_t *count,
                                      const char *file,
                                      size_t file_size,
                                      const char *key);

// The layout of the vertices in the bytes of a 3DMigoto text dump, of less than 2 GiB. The slot
// that its rows are of has the dump's stride. A bad row gives DXPACK_ERROR_INVALID_TEXT, and the
// message names its line.
int32_t DXPACK_CDECL dxpack_layout_from_dump(struct DxpackElement *dst,
                                             size_t dst_capacity,
                                             uint32_t *count,
                                             const char *file,
                                             size_t file_size);

// The vertex buffer that the rows of such a dump give `slot`, or DXPACK_LOWEST_SLOT, with 0 as its
// padding. `count` gets its size in bytes, and a null `dst` asks only for that.
int32_t DXPACK_CDECL dxpack_vertices_from_dump(uint8_t *dst,
                                               size_t dst_capacity,
                                               uint32_t *count,
                                               const char *file,
                                               size_t file_size,
                                               uint32_t slot);

// The index buffer in the bytes of a text dump or a raw file, of less than 2 GiB. `count` gets its
// size in bytes, and `value_type` DXPACK_UINT16 or DXPACK_UINT32. A raw file needs its `format`,
// R16_UINT or R32_UINT; for a dump, 0 will do.
int32_t DXPACK_CDECL dxpack_indices_from_file(uint8_t *dst,
                                              size_t dst_capacity,
                                              uint32_t *count,
                                              uint32_t *value_type,
                                              const char *file,
                                              size_t file_size,
                                              uint32_t format);

// Three indices for each triangle that a DXPACK_TOPOLOGY_* makes of `src`, whose type is
// DXPACK_UINT16 or DXPACK_UINT32. In a strip or a fan, an index of all ones starts another. All are
// wound like the first, and those of no area stay. `count` gets the number of indices.
int32_t DXPACK_CDECL dxpack_triangles(uint32_t *dst,
                                      size_t dst_capacity,
                                      uint32_t *count,
                                      const void *src,
                                      size_t src_size,
                                      uint32_t src_type,
                                      uint32_t topology);

// The layout with `new_name`, such as "TEXCOORD1", for the element that `name` means.
int32_t DXPACK_CDECL dxpack_layout_renamed(struct DxpackElement *dst,
                                           size_t dst_capacity,
                                           uint32_t *count,
                                           const struct DxpackElement *layout,
                                           size_t layout_count,
                                           const char *name,
                                           const char *new_name);

// The layout with the names that RemappedSemanticName and RemappedSemanticIndex give its elements in
// `file`, the .fmt file that it came from.
int32_t DXPACK_CDECL dxpack_layout_remapped(struct DxpackElement *dst,
                                            size_t dst_capacity,
                                            uint32_t *count,
                                            const struct DxpackElement *layout,
                                            size_t layout_count,
                                            const char *file,
                                            size_t file_size);

// The layout less the element that `name` means. No offset or stride changes.
int32_t DXPACK_CDECL dxpack_layout_without(struct DxpackElement *dst,
                                           size_t dst_capacity,
                                           uint32_t *count,
                                           const struct DxpackElement *layout,
                                           size_t layout_count,
                                           const char *name);

// The layout with one more element, whose `stride` is not read: its slot's grows if it must. An
// appended one goes after the whole vertex, padding included.
int32_t DXPACK_CDECL dxpack_layout_with_element(struct DxpackElement *dst,
                                                size_t dst_capacity,
                                                uint32_t *count,
                                                const struct DxpackElement *layout,
                                                size_t layout_count,
                                                const struct DxpackElement *element);

// The layout with its elements in order, and no gap or overlap but for Direct3D's alignment, to
// transcode into.
int32_t DXPACK_CDECL dxpack_layout_packed(struct DxpackElement *dst,
                                          size_t dst_capacity,
                                          uint32_t *count,
                                          const struct DxpackElement *layout,
                                          size_t layout_count);

// A .fmt file with another value for a key in its head, such as "format", written as
// dxpack_layout_describe writes text. A null `value` removes the key.
int32_t DXPACK_CDECL dxpack_fmt_with_value(char *dst,
                                           size_t dst_size,
                                           uint32_t *count,
                                           const char *file,
                                           size_t file_size,
                                           const char *key,
                                           const char *value);

// DXPACK_FVF_TEXCOORDSIZEn(set) for languages without macros, where n is `floats`.
int32_t DXPACK_CDECL dxpack_fvf_texcoord_size(uint32_t *dst, uint32_t floats, uint32_t set);

// The bytes in a vertex, as D3DXGetFVFVertexSize gives them.
int32_t DXPACK_CDECL dxpack_fvf_vertex_size(uint32_t *dst, uint32_t fvf);

// The code that flags such as "XYZ | NORMAL | TEX1 | TEXCOORDSIZE3(0)" spell, in any letter case
// and with or without D3DFVF_.
int32_t DXPACK_CDECL dxpack_fvf_from_text(uint32_t *dst, const char *spelling);

// The code as its flags, written as dxpack_layout_describe writes text. DXPACK_TEXT_SIZE is enough.
int32_t DXPACK_CDECL dxpack_fvf_to_text(char *dst, size_t dst_size, uint32_t *count, uint32_t fvf);

// The layout of an FVF code, which has at most 15 elements.
int32_t DXPACK_CDECL dxpack_layout_from_fvf(struct DxpackElement *dst,
                                            size_t dst_capacity,
                                            uint32_t *count,
                                            uint32_t fvf);

// The FVF code of a layout.
int32_t DXPACK_CDECL dxpack_layout_to_fvf(uint32_t *dst,
                                          const struct DxpackElement *layout,
                                          size_t layout_count);

// Transforms `count` texture coordinates of `components` floats (1 to 4) as the fixed-function
// pipeline does: each is padded with a 1 and then zeros, and multiplies the 16 floats of `matrix`,
// row by row. DXPACK_TTFF_COUNTn gives n floats, and with DXPACK_TTFF_PROJECTED the first n - 1,
// divided by the last. DISABLE and COUNT1 copy the input, and PROJECTED alone divides it by its
// last component, which is dropped. Sizes are in bytes. `dst` may be `src` if a result is as long as an input.
int32_t DXPACK_CDECL dxpack_transform_texcoords(float *dst,
                                                size_t dst_size,
                                                const float *src,
                                                size_t src_size,
                                                uint32_t components,
                                                size_t count,
                                                const float *matrix,
                                                uint32_t flags);

// Maps `count` directions of three floats, of any length, to two floats from -1 to 1.
// A vector with no direction gives (0, 0), which is +z. Sizes are in bytes.
int32_t DXPACK_CDECL dxpack_encode_octahedral(float *dst,
                                              size_t dst_size,
                                              const float *src,
                                              size_t src_size,
                                              size_t count);

// Maps `count` pairs of floats, clamped to -1 to 1, back to unit vectors. Sizes are in bytes.
int32_t DXPACK_CDECL dxpack_decode_octahedral(float *dst,
                                              size_t dst_size,
                                              const float *src,
                                              size_t src_size,
                                              size_t count);

// Turns the `influences` weights (1 to 32) of each of `count` vertices into integers of `dst_type`,
// DXPACK_UINT8 or DXPACK_UINT16, whose sum is exactly `total`. Each is less than 1 from its share.
// Negative weights and NaN count as 0, and a vertex without a positive, finite sum is an error.
// Sizes are in bytes.
int32_t DXPACK_CDECL dxpack_quantize_weights(void *dst,
                                             size_t dst_size,
                                             uint32_t dst_type,
                                             const float *src,
                                             size_t src_size,
                                             uint32_t influences,
                                             size_t count,
                                             uint32_t total);

// Copies a layout with its appended offsets and its strides worked out.
//
// Like every function that makes an array, it writes up to `dst_capacity` items and their number
// to `count`. A null `dst` with a capacity of 0 asks only for that number.
int32_t DXPACK_CDECL dxpack_layout_from_elements(struct DxpackElement *dst,
                                                 size_t dst_capacity,
                                                 uint32_t *count,
                                                 const struct DxpackElement *layout,
                                                 size_t layout_count);

// A layout with the same attributes that Direct3D 11 and 12 accept, to transcode into. A format
// that they lack becomes the smallest that keeps its precision: R16G16B16A16_SNORM for DEC3N.
// Elements with no bytes in the buffer are left out, and one whose bytes cannot be read is an error.
int32_t DXPACK_CDECL dxpack_layout_for_d3d12(struct DxpackElement *dst,
                                             size_t dst_capacity,
                                             uint32_t *count,
                                             const struct DxpackElement *layout,
                                             size_t layout_count);

// The position of the one element that `name` means, such as "NORMAL" or "texcoord1".
int32_t DXPACK_CDECL dxpack_layout_find(uint32_t *position,
                                        const struct DxpackElement *layout,
                                        size_t layout_count,
                                        const char *name);

// A table of the layout's bytes. `count`, unless null, gets the text's size with its NUL, and a
// null `dst` then asks only for that.
int32_t DXPACK_CDECL dxpack_layout_describe(char *dst,
                                            size_t dst_size,
                                            uint32_t *count,
                                            const struct DxpackElement *layout,
                                            size_t layout_count);

// Lists the rules of a DXPACK_DEVICE_* that the layout breaks, one on each line, as
// dxpack_layout_describe writes text. `errors` gets the number that are not mere warnings: with 0,
// the device accepts the layout.
int32_t DXPACK_CDECL dxpack_layout_check(char *dst,
                                         size_t dst_size,
                                         uint32_t *count,
                                         uint32_t *errors,
                                         const struct DxpackElement *layout,
                                         size_t layout_count,
                                         uint32_t device);

// Finds the scale and bias with which `count` vectors of `components` floats fill the range of
// `format`, and writes `components` floats of each, as DxpackOptions takes them. An axis of zero
// extent stores code 0. An infinity or a NaN is an error. Sizes are in bytes.
int32_t DXPACK_CDECL dxpack_fit_range(float *scale,
                                      size_t scale_size,
                                      float *bias,
                                      size_t bias_size,
                                      const float *src,
                                      size_t src_size,
                                      uint32_t components,
                                      size_t count,
                                      uint32_t format);

// dxpack_encode_octahedral for SNORM channels of `bits`, from 2 to 16. Each point is the value of
// the best of the four codes around it, which plain rounding may miss. Sizes are in bytes.
int32_t DXPACK_CDECL dxpack_encode_best_octahedral(float *dst,
                                                   size_t dst_size,
                                                   const float *src,
                                                   size_t src_size,
                                                   size_t count,
                                                   uint32_t bits);

// Completes `count` pairs of x and y to normals of three floats. z is the root of
// 1 - x * x - y * y, or 0 where there is none. Sizes are in bytes.
int32_t DXPACK_CDECL dxpack_reconstruct_z(float *dst,
                                          size_t dst_size,
                                          const float *src,
                                          size_t src_size,
                                          size_t count);

// Turns `count` normals of three floats and tangents of four into quaternions (x, y, z, w), which
// turn +z to the normal and +x to the tangent. w has the sign of the tangent's w, and is kept one
// step of an SNORM channel of `bits`, from 2 to 16, away from 0. Sizes are in bytes.
int32_t DXPACK_CDECL dxpack_encode_tangent_frame(float *dst,
                                                 size_t dst_size,
                                                 const float *normals,
                                                 size_t normals_size,
                                                 const float *tangents,
                                                 size_t tangents_size,
                                                 size_t count,
                                                 uint32_t bits);

// Turns `count` quaternions, of any length, into unit normals of three floats and tangents of
// four, whose last is the handedness, 1 or -1. Sizes are in bytes.
int32_t DXPACK_CDECL dxpack_decode_tangent_frame(float *normals,
                                                 size_t normals_size,
                                                 float *tangents,
                                                 size_t tangents_size,
                                                 const float *src,
                                                 size_t src_size,
                                                 size_t count);

// Prepares an `operation`, such as DXPACK_VERTICES_DECODE, on up to 64 attributes, whose `values`
// and `size` are not read. The other arguments are as in dxpack_vertices_decode, and none need
// outlive the call. Free the result with dxpack_vertex_plan_destroy.
int32_t DXPACK_CDECL dxpack_vertex_plan_create(struct DxpackVertexPlan **plan,
                                               uint32_t operation,
                                               const struct DxpackAttribute *attributes,
                                               size_t attributes_count,
                                               const struct DxpackElement *layout,
                                               size_t layout_count,
                                               uint32_t flags);

// Prepares what dxpack_vertices_transcode does. Free the result with dxpack_vertex_plan_destroy.
int32_t DXPACK_CDECL dxpack_vertex_plan_create_transcode(struct DxpackVertexPlan **plan,
                                                         const struct DxpackElement *dst_layout,
                                                         size_t dst_layout_count,
                                                         uint32_t dst_slot,
                                                         const struct DxpackOptions *dst_options,
                                                         const struct DxpackElement *src_layout,
                                                         size_t src_layout_count,
                                                         uint32_t src_slot,
                                                         const struct DxpackOptions *src_options,
                                                         uint32_t flags);

// Runs a plan on `count` vertices. To decode, `dst` is the attributes' arrays in order and `src` is
// the one vertex buffer. To encode or update it is the reverse, and to transcode each is one vertex
// buffer. Nothing in `dst` may overlap another buffer.
int32_t DXPACK_CDECL dxpack_vertex_plan_run(const struct DxpackVertexPlan *plan,
                                            const struct DxpackBuffer *dst,
                                            size_t dst_count,
                                            const struct DxpackBuffer *src,
                                            size_t src_count,
                                            size_t count);

// Frees a plan that no thread is running. It may be null.
int32_t DXPACK_CDECL dxpack_vertex_plan_destroy(struct DxpackVertexPlan *plan);

// Reads the header of the DDS file at `src`, and checks that the file holds all of its texture.
// `file_size` is null if `src` is the whole file. Otherwise it points to the file's length, and
// `src` needs only the first DXPACK_DDS_MAX_HEADER_SIZE bytes.
int32_t DXPACK_CDECL dxpack_dds_read_header(struct DxpackDdsHeader *dst,
                                            const void *src,
                                            size_t src_size,
                                            const uint64_t *file_size);

// Writes the header of a DDS file, which the texture's data is to follow, and its size in `count`.
// It is the legacy header where that can say the same, unless `flags` is DXPACK_DDS_DX10.
int32_t DXPACK_CDECL dxpack_dds_write_header(uint8_t *dst,
                                             size_t dst_capacity,
                                             uint32_t *count,
                                             const struct DxpackTextureDesc *texture,
                                             uint32_t flags);

// Gives the bytes in all of a texture's data.
int32_t DXPACK_CDECL dxpack_texture_size(uint64_t *dst, const struct DxpackTextureDesc *texture);

// Gives the place and extent of one mip of one layer, as the calls that end in `_image` take them.
int32_t DXPACK_CDECL dxpack_texture_subresource(struct DxpackSubresource *dst,
                                                const struct DxpackTextureDesc *texture,
                                                uint32_t mip,
                                                uint32_t layer);

// Converts all of a texture's data to a texture of the same extent and layers. Mips that the
// source lacks are made from its last, in linear light for sRGB. `options` may be null.
int32_t DXPACK_CDECL dxpack_texture_convert(void *dst,
                                            size_t dst_size,
                                            const struct DxpackTextureDesc *dst_texture,
                                            const void *src,
                                            size_t src_size,
                                            const struct DxpackTextureDesc *src_texture,
                                            const struct DxpackConvertOptions *options);

// Fills `dst` with a picture of an image or a volume, as four bytes of RGBA for each texel. sRGB is
// left encoded, signed values show as x / 2 + 0.5, floats are clamped, integers show their codes,
// and one channel is grey. `src_row_pitch` is 0 for no padding.
int32_t DXPACK_CDECL dxpack_preview_image(void *dst,
                                          size_t dst_size,
                                          const void *src,
                                          size_t src_size,
                                          size_t src_row_pitch,
                                          uint32_t src_format,
                                          size_t width,
                                          size_t height,
                                          size_t depth);

// Gives the format with one texel in each element that has the channels which `format` decodes to,
// such as R8G8_UNORM for BC5_UNORM. Most formats are their own. It fails for one that cannot be decoded.
int32_t DXPACK_CDECL dxpack_format_plain(uint32_t *dst,
                                         uint32_t format);

// Cuts the region at `start` out of `src`, the linear image of that whole subresource, into tiles
// with a `DXPACK_TILE_LAYOUT_*`. A null `size` takes every tile of the subresource. `dst` needs
// 65536 bytes for each tile; what edge tiles have beyond the image becomes zero. A pitch of 0 is
// tight, the last row needs no padding, and the samples of a texel lie side by side. The buffers
// must not overlap. Packed mips are an error, since their layout is up to the hardware.
int32_t DXPACK_CDECL dxpack_cut_tiles(void *dst,
                                      size_t dst_size,
                                      const void *src,
                                      size_t src_size,
                                      size_t src_row_pitch,
                                      size_t src_slice_pitch,
                                      const struct DxpackTiling *tiling,
                                      const struct DxpackTiledResourceCoordinate *start,
                                      const struct DxpackTileRegionSize *size,
                                      uint32_t layout);

// dxpack_cut_tiles through a tiler.
int32_t DXPACK_CDECL dxpack_tiler_cut(const struct DxpackTiler *tiler,
                                      void *dst,
                                      size_t dst_size,
                                      const void *src,
                                      size_t src_size,
                                      size_t src_row_pitch,
                                      size_t src_slice_pitch,
                                      const struct DxpackTiledResourceCoordinate *start,
                                      const struct DxpackTileRegionSize *size,
                                      uint32_t layout);

// Cuts one `tile` out of `src`, its page: a linear image that starts at the tile's first texel.
// `dst` needs 65536 bytes. A pitch of 0 is that of a whole tile, even where the mip ends within it.
// What a page has beyond the mip is not read and may be left out, and becomes zero in the tile.
// The other rules are those of dxpack_cut_tiles.
int32_t DXPACK_CDECL dxpack_cut_page(void *dst,
                                     size_t dst_size,
                                     const void *src,
                                     size_t src_size,
                                     size_t src_row_pitch,
                                     size_t src_slice_pitch,
                                     const struct DxpackTiling *tiling,
                                     const struct DxpackTiledResourceCoordinate *tile,
                                     uint32_t layout);

// dxpack_cut_page through a tiler.
int32_t DXPACK_CDECL dxpack_tiler_cut_page(const struct DxpackTiler *tiler,
                                           void *dst,
                                           size_t dst_size,
                                           const void *src,
                                           size_t src_size,
                                           size_t src_row_pitch,
                                           size_t src_slice_pitch,
                                           const struct DxpackTiledResourceCoordinate *tile,
                                           uint32_t layout);

// The reverse of `dxpack_cut_tiles`: puts the tiles at `src` back into `dst`, the linear image of
// the whole subresource. Its padding, and its texels outside the region, stay as they are.
int32_t DXPACK_CDECL dxpack_join_tiles(void *dst,
                                       size_t dst_size,
                                       size_t dst_row_pitch,
                                       size_t dst_slice_pitch,
                                       const void *src,
                                       size_t src_size,
                                       const struct DxpackTiling *tiling,
                                       const struct DxpackTiledResourceCoordinate *start,
                                       const struct DxpackTileRegionSize *size,
                                       uint32_t layout);

// dxpack_join_tiles through a tiler.
int32_t DXPACK_CDECL dxpack_tiler_join(const struct DxpackTiler *tiler,
                                       void *dst,
                                       size_t dst_size,
                                       size_t dst_row_pitch,
                                       size_t dst_slice_pitch,
                                       const void *src,
                                       size_t src_size,
                                       const struct DxpackTiledResourceCoordinate *start,
                                       const struct DxpackTileRegionSize *size,
                                       uint32_t layout);

// `GetCopyableFootprints` for `count` subresources from `first`, in any DXGI format.
// Each of the four arrays has `count` entries, and any output may be null. Depth slices are
// `num_rows` times `RowPitch` bytes apart. A format with stencil or chroma has all its depth or luma
// subresources first and then the others; their footprints are typeless, and `view_formats` gives the
// format that reads each. `base_offset`, unless null, is added to each offset, wrapping at 64 bits.
// `total_bytes` leaves it out, and the last row's padding too.
int32_t DXPACK_CDECL dxpack_copyable_footprints(struct DxpackPlacedSubresourceFootprint *layouts,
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
int32_t DXPACK_CDECL dxpack_tiling(struct DxpackTiling *dst,
                                   const struct DxpackResourceDesc *resource,
                                   uint32_t tier,
                                   uint32_t flags);

// Gives `tiling` with a device's own `packed_mip_desc` in place of the estimate, after checking it
// against the resource and against the device's `total_tiles`, unless that is 0. An array's tails
// may follow each slice, or all come last as in DXVK and vkd3d-proton. `dst` may be `tiling`.
int32_t DXPACK_CDECL dxpack_tiling_with_device(struct DxpackTiling *dst,
                                               const struct DxpackTiling *tiling,
                                               const struct DxpackPackedMipDesc *packed_mip_desc,
                                               uint32_t total_tiles);

// Writes the tilings of the subresources from `first` on, as many as there are and as
// `dst_capacity` allows, and their number to `count` unless it is null. Later entries stay.
int32_t DXPACK_CDECL dxpack_tiling_subresources(struct DxpackSubresourceTiling *dst,
                                                size_t dst_capacity,
                                                uint32_t *count,
                                                const struct DxpackTiling *tiling,
                                                uint32_t first);

// dxpack_tiling_subresources through a tiler.
int32_t DXPACK_CDECL dxpack_tiler_subresources(const struct DxpackTiler *tiler,
                                               struct DxpackSubresourceTiling *dst,
                                               size_t dst_capacity,
                                               uint32_t *count,
                                               uint32_t first);

// Writes a table of the mips, tiles and tail as ASCII with a NUL, and its size to `count` unless
// that is null. 2048 bytes always hold it. A null `dst` only asks for the size.
int32_t DXPACK_CDECL dxpack_tiling_text(char *dst,
                                        size_t dst_size,
                                        uint32_t *count,
                                        const struct DxpackTiling *tiling);

// The shape in texels of a tile of `format`, for a `DXPACK_RESOURCE_DIMENSION_*` and 1, 2, 4, 8 or
// 16 `samples`.
int32_t DXPACK_CDECL dxpack_tile_shape(struct DxpackTileShape *dst,
                                       uint32_t format,
                                       uint32_t dimension,
                                       uint32_t samples);

// The index of `tile` in the whole resource.
int32_t DXPACK_CDECL dxpack_tile_index(uint32_t *dst,
                                       const struct DxpackTiling *tiling,
                                       const struct DxpackTiledResourceCoordinate *tile);

// dxpack_tile_index through a tiler.
int32_t DXPACK_CDECL dxpack_tiler_tile_index(const struct DxpackTiler *tiler,
                                             uint32_t *dst,
                                             const struct DxpackTiledResourceCoordinate *tile);

// The index of each of `tiles`, such as the entries of a feedback buffer. `dst_capacity` must be at
// least `tiles_count`, and the two must not overlap. The error names the first entry that is no tile.
int32_t DXPACK_CDECL dxpack_tile_indices(uint32_t *dst,
                                         size_t dst_capacity,
                                         const struct DxpackTiling *tiling,
                                         const struct DxpackTiledResourceCoordinate *tiles,
                                         size_t tiles_count);

// dxpack_tile_indices through a tiler.
int32_t DXPACK_CDECL dxpack_tiler_tile_indices(const struct DxpackTiler *tiler,
                                               uint32_t *dst,
                                               size_t dst_capacity,
                                               const struct DxpackTiledResourceCoordinate *tiles,
                                               size_t tiles_count);

// The tile at `index` in the whole resource. One in a tail is named by the first packed mip of its
// slice.
int32_t DXPACK_CDECL dxpack_tile_coordinate(struct DxpackTiledResourceCoordinate *dst,
                                            const struct DxpackTiling *tiling,
                                            uint32_t index);

// dxpack_tile_coordinate through a tiler.
int32_t DXPACK_CDECL dxpack_tiler_tile_coordinate(const struct DxpackTiler *tiler,
                                                  struct DxpackTiledResourceCoordinate *dst,
                                                  uint32_t index);

// The index of the first tile, and the number of tiles, in one `part` of an array slice: a
// `DXPACK_TILES_OF_*`.
int32_t DXPACK_CDECL dxpack_tile_range(uint32_t *first,
                                       uint32_t *count,
                                       const struct DxpackTiling *tiling,
                                       uint32_t slice,
                                       uint32_t part);

// dxpack_tile_range through a tiler.
int32_t DXPACK_CDECL dxpack_tiler_tile_range(const struct DxpackTiler *tiler,
                                             uint32_t *first,
                                             uint32_t *count,
                                             uint32_t slice,
                                             uint32_t part);

// The box of tiles that `texels` of a subresource touch, or all of its tiles if that is null. For a
// packed mip it is the whole tail of the slice, which is mapped entirely or not at all.
int32_t DXPACK_CDECL dxpack_tiles_touching(struct DxpackTiledResourceCoordinate *start,
                                           struct DxpackTileRegionSize *size,
                                           const struct DxpackTiling *tiling,
                                           uint32_t subresource,
                                           const struct DxpackBox *texels);

// dxpack_tiles_touching through a tiler.
int32_t DXPACK_CDECL dxpack_tiler_tiles_touching(const struct DxpackTiler *tiler,
                                                 struct DxpackTiledResourceCoordinate *start,
                                                 struct DxpackTileRegionSize *size,
                                                 uint32_t subresource,
                                                 const struct DxpackBox *texels);

// Lists the tiles of a region in the order that they have in a `CopyTiles` buffer.
// `dst_capacity` must be at least `size->NumTiles`.
int32_t DXPACK_CDECL dxpack_region_tiles(struct DxpackTiledResourceCoordinate *dst,
                                         size_t dst_capacity,
                                         const struct DxpackTiling *tiling,
                                         const struct DxpackTiledResourceCoordinate *start,
                                         const struct DxpackTileRegionSize *size);

// dxpack_region_tiles through a tiler.
int32_t DXPACK_CDECL dxpack_tiler_region_tiles(const struct DxpackTiler *tiler,
                                               struct DxpackTiledResourceCoordinate *dst,
                                               size_t dst_capacity,
                                               const struct DxpackTiledResourceCoordinate *start,
                                               const struct DxpackTileRegionSize *size);

// Prepares `tiling`, which it does not keep. Free the result with dxpack_tiler_destroy.
int32_t DXPACK_CDECL dxpack_tiler_create(struct DxpackTiler **tiler, const struct DxpackTiling *tiling);

// Frees a tiler that no thread is using. It may be null.
int32_t DXPACK_CDECL dxpack_tiler_destroy(struct DxpackTiler *tiler);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#ifdef __cplusplus
}  // namespace c
}  // namespace dxpack
#endif  // __cplusplus

#ifdef __clang__
#pragma clang diagnostic pop
#endif
#ifdef _MSC_VER
#pragma warning(pop)
#endif

#endif  // DXPACK_H
