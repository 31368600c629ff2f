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

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Copies the cause of this thread's last failure to `dst`, as UTF-8 with a NUL, cut short if it
// exceeds `dst_size` bytes. The text is empty until a call fails, and only another failure
// replaces it: this function never does.
int32_t dxpack_last_error(char *dst, size_t dst_size);

// Copies the library's version, such as "1.2.3", to the `dst_size` bytes at `dst`.
int32_t dxpack_version(char *dst, size_t dst_size);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#ifdef __cplusplus
}  // namespace c
}  // namespace dxpack
#endif  // __cplusplus

#endif  /* DXPACK_H */
