; Written by capi/codegen. Do not edit: run `make generate`.
;
; dxpack for HSP 3.7. dxpack.h describes each function.
; A call leaves DXPACK_OK or a negative DXPACK_ERROR_* in stat, and dx_error() gives the cause.

#ifndef DXPACK_AS
#define global DXPACK_AS

; To load the library from another place, define DXPACK_LIBRARY before including this file.
#ifndef DXPACK_LIBRARY
#ifdef _hsplinux
#define DXPACK_LIBRARY "libdxpack.so"
#else
#define DXPACK_LIBRARY "dxpack.dll"
#endif
#endif

#define global DXPACK_OK (0)
#define global DXPACK_ERROR_NULL_POINTER (-1)
#define global DXPACK_ERROR_STRIDE_TOO_SMALL (-2)
#define global DXPACK_ERROR_BUFFER_TOO_SMALL (-3)
#define global DXPACK_ERROR_SIZE_OVERFLOW (-4)
#define global DXPACK_ERROR_OVERLAP (-5)
#define global DXPACK_ERROR_UNKNOWN_FORMAT (-6)
#define global DXPACK_ERROR_UNSUPPORTED_FORMAT (-7)
#define global DXPACK_ERROR_INVALID_ARGUMENT (-8)
#define global DXPACK_ERROR_OUT_OF_RANGE (-9)
#define global DXPACK_ERROR_LIMIT_EXCEEDED (-10)
#define global DXPACK_ERROR_INVALID_TEXT (-11)
#define global DXPACK_ERROR_INVALID_LAYOUT (-12)
#define global DXPACK_ERROR_INEXPRESSIBLE (-13)
#define global DXPACK_ERROR_NOT_FOUND (-14)
#define global DXPACK_ERROR_CONFLICT (-15)
#define global DXPACK_ERROR_INVALID_RESOURCE (-16)
#define global DXPACK_ERROR_INVALID_FILE (-17)
#define global DXPACK_ERROR_INTERNAL (-100)
#define global DXPACK_TEXT_SIZE (1024)
#define global DXPACK_KIND_UNORM (1)
#define global DXPACK_KIND_SNORM (2)
#define global DXPACK_KIND_UINT (3)
#define global DXPACK_KIND_SINT (4)
#define global DXPACK_KIND_FLOAT (5)
#define global DXPACK_KIND_SRGB (6)
#define global DXPACK_KIND_XR_BIAS (7)
#define global DXPACK_KIND_SHARED_EXPONENT (8)
#define global DXPACK_API_VULKAN (1)
#define global DXPACK_API_WEBGPU (2)
#define global DXPACK_API_WEBGPU_VERTEX (3)
#define global DXPACK_API_METAL (4)
#define global DXPACK_API_OPENGL (5)
#define global DXPACK_MAX_PARSED_FORMATS (4096)
#define global DXPACK_ROUND_DIRECTXMATH (1)
#define global DXPACK_BIG_ENDIAN (2)
#define global DXPACK_RAW (4)
#define global DXPACK_SRC_BIG_ENDIAN (8)
#define global DXPACK_DST_BIG_ENDIAN (16)
#define global DXPACK_OVERFLOW_CLAMP (64)
#define global DXPACK_OVERFLOW_ERROR (128)
#define global DXPACK_FLIP (256)
#define global DXPACK_8IN16 (512)
#define global DXPACK_8IN32 (1024)
#define global DXPACK_SRC_8IN16 (2048)
#define global DXPACK_SRC_8IN32 (4096)
#define global DXPACK_DST_8IN16 (8192)
#define global DXPACK_DST_8IN32 (16384)
#define global DXPACK_QUALITY_FAST (268435456)
#define global DXPACK_QUALITY_HIGH (536870912)
#define global DXPACK_SWIZZLE_SHIFT (16)
#define global DXPACK_PICK_NONE (0)
#define global DXPACK_PICK_R (1)
#define global DXPACK_PICK_G (2)
#define global DXPACK_PICK_B (3)
#define global DXPACK_PICK_A (4)
#define global DXPACK_PICK_ZERO (5)
#define global DXPACK_PICK_ONE (6)
#define global DXPACK_FLOAT32 (1)
#define global DXPACK_FLOAT64 (2)
#define global DXPACK_FLOAT16 (3)
#define global DXPACK_UINT8 (4)
#define global DXPACK_INT8 (5)
#define global DXPACK_UINT16 (6)
#define global DXPACK_INT16 (7)
#define global DXPACK_UINT32 (8)
#define global DXPACK_INT32 (9)
#define global DXPACK_UINT64 (10)
#define global DXPACK_INT64 (11)
#define global DXPACK_VERSION_MAJOR (0)
#define global DXPACK_VERSION_MINOR (2)
#define global DXPACK_VERSION_PATCH (0)
#define global DXPACK_MAX_F11 (65024.0)
#define global DXPACK_MAX_F10 (64512.0)
#define global DXPACK_MAX_HALF (65504.0)
#define global DXPACK_MAX_SHARED_EXPONENT (65408.0)
#define global DXPACK_MIN_NORMAL_SMALL_FLOAT (0.00006103515625)
#define global DXPACK_MAX_ELEMENTS (1024)
#define global DXPACK_APPEND_ALIGNED_ELEMENT (-1)
#define global DXPACK_TILE_SIZE_IN_BYTES (65536)
#define global DXPACK_PACKED_TILE (-1)
#define global DXPACK_DECLTYPE_FLOAT1 (0)
#define global DXPACK_DECLTYPE_FLOAT2 (1)
#define global DXPACK_DECLTYPE_FLOAT3 (2)
#define global DXPACK_DECLTYPE_FLOAT4 (3)
#define global DXPACK_DECLTYPE_D3DCOLOR (4)
#define global DXPACK_DECLTYPE_UBYTE4 (5)
#define global DXPACK_DECLTYPE_SHORT2 (6)
#define global DXPACK_DECLTYPE_SHORT4 (7)
#define global DXPACK_DECLTYPE_UBYTE4N (8)
#define global DXPACK_DECLTYPE_SHORT2N (9)
#define global DXPACK_DECLTYPE_SHORT4N (10)
#define global DXPACK_DECLTYPE_USHORT2N (11)
#define global DXPACK_DECLTYPE_USHORT4N (12)
#define global DXPACK_DECLTYPE_UDEC3 (13)
#define global DXPACK_DECLTYPE_DEC3N (14)
#define global DXPACK_DECLTYPE_FLOAT16_2 (15)
#define global DXPACK_DECLTYPE_FLOAT16_4 (16)
#define global DXPACK_DECLTYPE_UNUSED (17)
#define global DXPACK_DECLMETHOD_DEFAULT (0)
#define global DXPACK_DECLMETHOD_PARTIALU (1)
#define global DXPACK_DECLMETHOD_PARTIALV (2)
#define global DXPACK_DECLMETHOD_CROSSUV (3)
#define global DXPACK_DECLMETHOD_UV (4)
#define global DXPACK_DECLMETHOD_LOOKUP (5)
#define global DXPACK_DECLMETHOD_LOOKUPPRESAMPLED (6)
#define global DXPACK_DECLUSAGE_POSITION (0)
#define global DXPACK_DECLUSAGE_BLENDWEIGHT (1)
#define global DXPACK_DECLUSAGE_BLENDINDICES (2)
#define global DXPACK_DECLUSAGE_NORMAL (3)
#define global DXPACK_DECLUSAGE_PSIZE (4)
#define global DXPACK_DECLUSAGE_TEXCOORD (5)
#define global DXPACK_DECLUSAGE_TANGENT (6)
#define global DXPACK_DECLUSAGE_BINORMAL (7)
#define global DXPACK_DECLUSAGE_TESSFACTOR (8)
#define global DXPACK_DECLUSAGE_POSITIONT (9)
#define global DXPACK_DECLUSAGE_COLOR (10)
#define global DXPACK_DECLUSAGE_FOG (11)
#define global DXPACK_DECLUSAGE_DEPTH (12)
#define global DXPACK_DECLUSAGE_SAMPLE (13)
#define global DXPACK_FVF_XYZ (2)
#define global DXPACK_FVF_XYZRHW (4)
#define global DXPACK_FVF_XYZB1 (6)
#define global DXPACK_FVF_XYZB2 (8)
#define global DXPACK_FVF_XYZB3 (10)
#define global DXPACK_FVF_XYZB4 (12)
#define global DXPACK_FVF_XYZB5 (14)
#define global DXPACK_FVF_XYZW (16386)
#define global DXPACK_FVF_LASTBETA_UBYTE4 (4096)
#define global DXPACK_FVF_LASTBETA_D3DCOLOR (32768)
#define global DXPACK_FVF_NORMAL (16)
#define global DXPACK_FVF_PSIZE (32)
#define global DXPACK_FVF_DIFFUSE (64)
#define global DXPACK_FVF_SPECULAR (128)
#define global DXPACK_FVF_TEX0 (0)
#define global DXPACK_FVF_TEX1 (256)
#define global DXPACK_FVF_TEX2 (512)
#define global DXPACK_FVF_TEX3 (768)
#define global DXPACK_FVF_TEX4 (1024)
#define global DXPACK_FVF_TEX5 (1280)
#define global DXPACK_FVF_TEX6 (1536)
#define global DXPACK_FVF_TEX7 (1792)
#define global DXPACK_FVF_TEX8 (2048)
#define global DXPACK_FVF_TEXTUREFORMAT1 (3)
#define global DXPACK_FVF_TEXTUREFORMAT2 (0)
#define global DXPACK_FVF_TEXTUREFORMAT3 (1)
#define global DXPACK_FVF_TEXTUREFORMAT4 (2)
#define global DXPACK_FVF_POSITION_MASK (16398)
#define global DXPACK_FVF_TEXCOUNT_MASK (3840)
#define global DXPACK_FVF_TEXCOUNT_SHIFT (8)
#define global DXPACK_TTFF_DISABLE (0)
#define global DXPACK_TTFF_COUNT1 (1)
#define global DXPACK_TTFF_COUNT2 (2)
#define global DXPACK_TTFF_COUNT3 (3)
#define global DXPACK_TTFF_COUNT4 (4)
#define global DXPACK_TTFF_PROJECTED (256)
#define global DXPACK_FORMAT_UNKNOWN (0)
#define global DXPACK_FORMAT_R32G32B32A32_TYPELESS (1)
#define global DXPACK_FORMAT_R32G32B32A32_FLOAT (2)
#define global DXPACK_FORMAT_FLOAT4 (2)
#define global DXPACK_FORMAT_A32B32G32R32F (2)
#define global DXPACK_FORMAT_XMFLOAT4 (2)
#define global DXPACK_FORMAT_R32G32B32A32_UINT (3)
#define global DXPACK_FORMAT_XMUINT4 (3)
#define global DXPACK_FORMAT_R32G32B32A32_SINT (4)
#define global DXPACK_FORMAT_XMINT4 (4)
#define global DXPACK_FORMAT_R32G32B32_TYPELESS (5)
#define global DXPACK_FORMAT_R32G32B32_FLOAT (6)
#define global DXPACK_FORMAT_FLOAT3 (6)
#define global DXPACK_FORMAT_XMFLOAT3 (6)
#define global DXPACK_FORMAT_R32G32B32_UINT (7)
#define global DXPACK_FORMAT_XMUINT3 (7)
#define global DXPACK_FORMAT_R32G32B32_SINT (8)
#define global DXPACK_FORMAT_XMINT3 (8)
#define global DXPACK_FORMAT_R16G16B16A16_TYPELESS (9)
#define global DXPACK_FORMAT_R16G16B16A16_FLOAT (10)
#define global DXPACK_FORMAT_FLOAT16_4 (10)
#define global DXPACK_FORMAT_A16B16G16R16F (10)
#define global DXPACK_FORMAT_XMHALF4 (10)
#define global DXPACK_FORMAT_R16G16B16A16_UNORM (11)
#define global DXPACK_FORMAT_USHORT4N (11)
#define global DXPACK_FORMAT_A16B16G16R16 (11)
#define global DXPACK_FORMAT_XMUSHORTN4 (11)
#define global DXPACK_FORMAT_R16G16B16A16_UINT (12)
#define global DXPACK_FORMAT_XMUSHORT4 (12)
#define global DXPACK_FORMAT_R16G16B16A16_SNORM (13)
#define global DXPACK_FORMAT_SHORT4N (13)
#define global DXPACK_FORMAT_Q16W16V16U16 (13)
#define global DXPACK_FORMAT_XMSHORTN4 (13)
#define global DXPACK_FORMAT_R16G16B16A16_SINT (14)
#define global DXPACK_FORMAT_SHORT4 (14)
#define global DXPACK_FORMAT_XMSHORT4 (14)
#define global DXPACK_FORMAT_R32G32_TYPELESS (15)
#define global DXPACK_FORMAT_R32G32_FLOAT (16)
#define global DXPACK_FORMAT_FLOAT2 (16)
#define global DXPACK_FORMAT_G32R32F (16)
#define global DXPACK_FORMAT_XMFLOAT2 (16)
#define global DXPACK_FORMAT_R32G32_UINT (17)
#define global DXPACK_FORMAT_XMUINT2 (17)
#define global DXPACK_FORMAT_R32G32_SINT (18)
#define global DXPACK_FORMAT_XMINT2 (18)
#define global DXPACK_FORMAT_R32G8X24_TYPELESS (19)
#define global DXPACK_FORMAT_D32_FLOAT_S8X24_UINT (20)
#define global DXPACK_FORMAT_R32_FLOAT_X8X24_TYPELESS (21)
#define global DXPACK_FORMAT_X32_TYPELESS_G8X24_UINT (22)
#define global DXPACK_FORMAT_R10G10B10A2_TYPELESS (23)
#define global DXPACK_FORMAT_R10G10B10A2_UNORM (24)
#define global DXPACK_FORMAT_A2B10G10R10 (24)
#define global DXPACK_FORMAT_XMUDECN4 (24)
#define global DXPACK_FORMAT_R10G10B10A2_UINT (25)
#define global DXPACK_FORMAT_XMUDEC4 (25)
#define global DXPACK_FORMAT_R11G11B10_FLOAT (26)
#define global DXPACK_FORMAT_XMFLOAT3PK (26)
#define global DXPACK_FORMAT_R8G8B8A8_TYPELESS (27)
#define global DXPACK_FORMAT_R8G8B8A8_UNORM (28)
#define global DXPACK_FORMAT_UBYTE4N (28)
#define global DXPACK_FORMAT_A8B8G8R8 (28)
#define global DXPACK_FORMAT_XMUBYTEN4 (28)
#define global DXPACK_FORMAT_R8G8B8A8_UNORM_SRGB (29)
#define global DXPACK_FORMAT_R8G8B8A8_UINT (30)
#define global DXPACK_FORMAT_UBYTE4 (30)
#define global DXPACK_FORMAT_XMUBYTE4 (30)
#define global DXPACK_FORMAT_R8G8B8A8_SNORM (31)
#define global DXPACK_FORMAT_Q8W8V8U8 (31)
#define global DXPACK_FORMAT_XMBYTEN4 (31)
#define global DXPACK_FORMAT_R8G8B8A8_SINT (32)
#define global DXPACK_FORMAT_XMBYTE4 (32)
#define global DXPACK_FORMAT_R16G16_TYPELESS (33)
#define global DXPACK_FORMAT_R16G16_FLOAT (34)
#define global DXPACK_FORMAT_FLOAT16_2 (34)
#define global DXPACK_FORMAT_G16R16F (34)
#define global DXPACK_FORMAT_XMHALF2 (34)
#define global DXPACK_FORMAT_R16G16_UNORM (35)
#define global DXPACK_FORMAT_USHORT2N (35)
#define global DXPACK_FORMAT_G16R16 (35)
#define global DXPACK_FORMAT_XMUSHORTN2 (35)
#define global DXPACK_FORMAT_R16G16_UINT (36)
#define global DXPACK_FORMAT_XMUSHORT2 (36)
#define global DXPACK_FORMAT_R16G16_SNORM (37)
#define global DXPACK_FORMAT_SHORT2N (37)
#define global DXPACK_FORMAT_V16U16 (37)
#define global DXPACK_FORMAT_XMSHORTN2 (37)
#define global DXPACK_FORMAT_R16G16_SINT (38)
#define global DXPACK_FORMAT_SHORT2 (38)
#define global DXPACK_FORMAT_XMSHORT2 (38)
#define global DXPACK_FORMAT_R32_TYPELESS (39)
#define global DXPACK_FORMAT_D32_FLOAT (40)
#define global DXPACK_FORMAT_D32F_LOCKABLE (40)
#define global DXPACK_FORMAT_R32_FLOAT (41)
#define global DXPACK_FORMAT_FLOAT1 (41)
#define global DXPACK_FORMAT_R32F (41)
#define global DXPACK_FORMAT_R32_UINT (42)
#define global DXPACK_FORMAT_INDEX32 (42)
#define global DXPACK_FORMAT_R32_SINT (43)
#define global DXPACK_FORMAT_R24G8_TYPELESS (44)
#define global DXPACK_FORMAT_D24_UNORM_S8_UINT (45)
#define global DXPACK_FORMAT_R24_UNORM_X8_TYPELESS (46)
#define global DXPACK_FORMAT_X24_TYPELESS_G8_UINT (47)
#define global DXPACK_FORMAT_R8G8_TYPELESS (48)
#define global DXPACK_FORMAT_R8G8_UNORM (49)
#define global DXPACK_FORMAT_XMUBYTEN2 (49)
#define global DXPACK_FORMAT_R8G8_UINT (50)
#define global DXPACK_FORMAT_XMUBYTE2 (50)
#define global DXPACK_FORMAT_R8G8_SNORM (51)
#define global DXPACK_FORMAT_V8U8 (51)
#define global DXPACK_FORMAT_XMBYTEN2 (51)
#define global DXPACK_FORMAT_R8G8_SINT (52)
#define global DXPACK_FORMAT_XMBYTE2 (52)
#define global DXPACK_FORMAT_R16_TYPELESS (53)
#define global DXPACK_FORMAT_R16_FLOAT (54)
#define global DXPACK_FORMAT_R16F (54)
#define global DXPACK_FORMAT_D16_UNORM (55)
#define global DXPACK_FORMAT_D16 (55)
#define global DXPACK_FORMAT_R16_UNORM (56)
#define global DXPACK_FORMAT_R16_UINT (57)
#define global DXPACK_FORMAT_INDEX16 (57)
#define global DXPACK_FORMAT_R16_SNORM (58)
#define global DXPACK_FORMAT_R16_SINT (59)
#define global DXPACK_FORMAT_R8_TYPELESS (60)
#define global DXPACK_FORMAT_R8_UNORM (61)
#define global DXPACK_FORMAT_R8_UINT (62)
#define global DXPACK_FORMAT_R8_SNORM (63)
#define global DXPACK_FORMAT_R8_SINT (64)
#define global DXPACK_FORMAT_A8_UNORM (65)
#define global DXPACK_FORMAT_A8 (65)
#define global DXPACK_FORMAT_R1_UNORM (66)
#define global DXPACK_FORMAT_R9G9B9E5_SHAREDEXP (67)
#define global DXPACK_FORMAT_XMFLOAT3SE (67)
#define global DXPACK_FORMAT_R8G8_B8G8_UNORM (68)
#define global DXPACK_FORMAT_G8R8_G8B8 (68)
#define global DXPACK_FORMAT_G8R8_G8B8_UNORM (69)
#define global DXPACK_FORMAT_R8G8_B8G8 (69)
#define global DXPACK_FORMAT_BC1_TYPELESS (70)
#define global DXPACK_FORMAT_BC1_UNORM (71)
#define global DXPACK_FORMAT_DXT1 (71)
#define global DXPACK_FORMAT_BC1_UNORM_SRGB (72)
#define global DXPACK_FORMAT_BC2_TYPELESS (73)
#define global DXPACK_FORMAT_BC2_UNORM (74)
#define global DXPACK_FORMAT_DXT3 (74)
#define global DXPACK_FORMAT_BC2_UNORM_SRGB (75)
#define global DXPACK_FORMAT_BC3_TYPELESS (76)
#define global DXPACK_FORMAT_BC3_UNORM (77)
#define global DXPACK_FORMAT_DXT5 (77)
#define global DXPACK_FORMAT_BC3_UNORM_SRGB (78)
#define global DXPACK_FORMAT_BC4_TYPELESS (79)
#define global DXPACK_FORMAT_BC4_UNORM (80)
#define global DXPACK_FORMAT_ATI1 (80)
#define global DXPACK_FORMAT_BC4U (80)
#define global DXPACK_FORMAT_BC4_SNORM (81)
#define global DXPACK_FORMAT_BC4S (81)
#define global DXPACK_FORMAT_BC5_TYPELESS (82)
#define global DXPACK_FORMAT_BC5_UNORM (83)
#define global DXPACK_FORMAT_ATI2 (83)
#define global DXPACK_FORMAT_BC5U (83)
#define global DXPACK_FORMAT_BC5_SNORM (84)
#define global DXPACK_FORMAT_BC5S (84)
#define global DXPACK_FORMAT_B5G6R5_UNORM (85)
#define global DXPACK_FORMAT_R5G6B5 (85)
#define global DXPACK_FORMAT_B5G5R5A1_UNORM (86)
#define global DXPACK_FORMAT_A1R5G5B5 (86)
#define global DXPACK_FORMAT_B8G8R8A8_UNORM (87)
#define global DXPACK_FORMAT_D3DCOLOR (87)
#define global DXPACK_FORMAT_A8R8G8B8 (87)
#define global DXPACK_FORMAT_XMCOLOR (87)
#define global DXPACK_FORMAT_B8G8R8X8_UNORM (88)
#define global DXPACK_FORMAT_X8R8G8B8 (88)
#define global DXPACK_FORMAT_R10G10B10_XR_BIAS_A2_UNORM (89)
#define global DXPACK_FORMAT_A2B10G10R10_XR_BIAS (89)
#define global DXPACK_FORMAT_XMUDECN4_XR (89)
#define global DXPACK_FORMAT_B8G8R8A8_TYPELESS (90)
#define global DXPACK_FORMAT_B8G8R8A8_UNORM_SRGB (91)
#define global DXPACK_FORMAT_B8G8R8X8_TYPELESS (92)
#define global DXPACK_FORMAT_B8G8R8X8_UNORM_SRGB (93)
#define global DXPACK_FORMAT_BC6H_TYPELESS (94)
#define global DXPACK_FORMAT_BC6H_UF16 (95)
#define global DXPACK_FORMAT_BC6H_SF16 (96)
#define global DXPACK_FORMAT_BC7_TYPELESS (97)
#define global DXPACK_FORMAT_BC7_UNORM (98)
#define global DXPACK_FORMAT_BC7_UNORM_SRGB (99)
#define global DXPACK_FORMAT_AYUV (100)
#define global DXPACK_FORMAT_Y410 (101)
#define global DXPACK_FORMAT_Y416 (102)
#define global DXPACK_FORMAT_NV12 (103)
#define global DXPACK_FORMAT_P010 (104)
#define global DXPACK_FORMAT_P016 (105)
#define global DXPACK_FORMAT_420_OPAQUE (106)
#define global DXPACK_FORMAT_YUY2 (107)
#define global DXPACK_FORMAT_Y210 (108)
#define global DXPACK_FORMAT_Y216 (109)
#define global DXPACK_FORMAT_NV11 (110)
#define global DXPACK_FORMAT_AI44 (111)
#define global DXPACK_FORMAT_IA44 (112)
#define global DXPACK_FORMAT_P8 (113)
#define global DXPACK_FORMAT_A8P8 (114)
#define global DXPACK_FORMAT_B4G4R4A4_UNORM (115)
#define global DXPACK_FORMAT_A4R4G4B4 (115)
#define global DXPACK_FORMAT_R10G10B10_7E3_A2_FLOAT (116)
#define global DXPACK_FORMAT_R10G10B10_6E4_A2_FLOAT (117)
#define global DXPACK_FORMAT_D16_UNORM_S8_UINT (118)
#define global DXPACK_FORMAT_R16_UNORM_X8_TYPELESS (119)
#define global DXPACK_FORMAT_X16_TYPELESS_G8_UINT (120)
#define global DXPACK_FORMAT_P208 (130)
#define global DXPACK_FORMAT_V208 (131)
#define global DXPACK_FORMAT_V408 (132)
#define global DXPACK_FORMAT_R10G10B10_SNORM_A2_UNORM (189)
#define global DXPACK_FORMAT_A2W10V10U10 (189)
#define global DXPACK_FORMAT_XMXDECN4 (189)
#define global DXPACK_FORMAT_SAMPLER_FEEDBACK_MIN_MIP_OPAQUE (20669)
#define global DXPACK_FORMAT_R4G4_UNORM (190)
#define global DXPACK_FORMAT_SAMPLER_FEEDBACK_MIP_REGION_USED_OPAQUE (20670)
#define global DXPACK_FORMAT_A4B4G4R4_UNORM (191)
#define global DXPACK_FORMAT_XMU565 (12288)
#define global DXPACK_FORMAT_XMU555 (12289)
#define global DXPACK_FORMAT_XMUNIBBLE4 (12290)
#define global DXPACK_FORMAT_XMXDEC4 (12291)
#define global DXPACK_FORMAT_XMDECN4 (12292)
#define global DXPACK_FORMAT_XMDEC4 (12293)
#define global DXPACK_FORMAT_UDEC3 (4109)
#define global DXPACK_FORMAT_DEC3N (4110)
#define global DXPACK_FORMAT_UNUSED (4113)
#define global DXPACK_FORMAT_R8G8B8 (8212)
#define global DXPACK_FORMAT_X1R5G5B5 (8216)
#define global DXPACK_FORMAT_R3G3B2 (8219)
#define global DXPACK_FORMAT_A8R3G3B2 (8221)
#define global DXPACK_FORMAT_X4R4G4B4 (8222)
#define global DXPACK_FORMAT_X8B8G8R8 (8225)
#define global DXPACK_FORMAT_A2R10G10B10 (8227)
#define global DXPACK_FORMAT_L8 (8242)
#define global DXPACK_FORMAT_A8L8 (8243)
#define global DXPACK_FORMAT_A4L4 (8244)
#define global DXPACK_FORMAT_L6V5U5 (8253)
#define global DXPACK_FORMAT_X8L8V8U8 (8254)
#define global DXPACK_FORMAT_D16_LOCKABLE (8262)
#define global DXPACK_FORMAT_D15S1 (8265)
#define global DXPACK_FORMAT_D24S8 (8267)
#define global DXPACK_FORMAT_D24X8 (8269)
#define global DXPACK_FORMAT_D24X4S4 (8271)
#define global DXPACK_FORMAT_L16 (8273)
#define global DXPACK_FORMAT_S8_LOCKABLE (8277)
#define global DXPACK_FORMAT_D32 (8263)
#define global DXPACK_FORMAT_D24FS8 (8275)
#define global DXPACK_FORMAT_D32_LOCKABLE (8276)
#define global DXPACK_FORMAT_VERTEXDATA (8292)
#define global DXPACK_FORMAT_CXV8U8 (8309)
#define global DXPACK_FORMAT_A1 (8310)
#define global DXPACK_FORMAT_BINARYBUFFER (8391)
#define global DXPACK_FORMAT_DXT2 (844388420)
#define global DXPACK_FORMAT_DXT4 (877942852)
#define global DXPACK_FORMAT_UYVY (1498831189)
#define global DXPACK_FORMAT_MULTI2_ARGB8 (827606349)
#define global DXPACK_FORMAT_RXGB (1111971922)
#define global DXPACK_FORMAT_R4G4_UNORM_PACK8 (16385)
#define global DXPACK_FORMAT_B4G4R4A4_UNORM_PACK16 (16387)
#define global DXPACK_FORMAT_B5G6R5_UNORM_PACK16 (16389)
#define global DXPACK_FORMAT_R5G5B5A1_UNORM_PACK16 (16390)
#define global DXPACK_FORMAT_B5G5R5A1_UNORM_PACK16 (16391)
#define global DXPACK_FORMAT_R8_SRGB (16399)
#define global DXPACK_FORMAT_R8G8_SRGB (16406)
#define global DXPACK_FORMAT_R8G8B8_UNORM (16407)
#define global DXPACK_FORMAT_R8G8B8_SNORM (16408)
#define global DXPACK_FORMAT_R8G8B8_UINT (16411)
#define global DXPACK_FORMAT_R8G8B8_SINT (16412)
#define global DXPACK_FORMAT_R8G8B8_SRGB (16413)
#define global DXPACK_FORMAT_B8G8R8_SNORM (16415)
#define global DXPACK_FORMAT_B8G8R8_UINT (16418)
#define global DXPACK_FORMAT_B8G8R8_SINT (16419)
#define global DXPACK_FORMAT_B8G8R8_SRGB (16420)
#define global DXPACK_FORMAT_B8G8R8A8_SNORM (16429)
#define global DXPACK_FORMAT_B8G8R8A8_UINT (16432)
#define global DXPACK_FORMAT_B8G8R8A8_SINT (16433)
#define global DXPACK_FORMAT_A2R10G10B10_SNORM_PACK32 (16443)
#define global DXPACK_FORMAT_A2R10G10B10_UINT_PACK32 (16446)
#define global DXPACK_FORMAT_A2R10G10B10_SINT_PACK32 (16447)
#define global DXPACK_FORMAT_R16G16B16_UNORM (16468)
#define global DXPACK_FORMAT_R16G16B16_SNORM (16469)
#define global DXPACK_FORMAT_R16G16B16_UINT (16472)
#define global DXPACK_FORMAT_R16G16B16_SINT (16473)
#define global DXPACK_FORMAT_R16G16B16_SFLOAT (16474)
#define global DXPACK_FORMAT_X8_D24_UNORM_PACK32 (16509)
#define global DXPACK_FORMAT_R10X6_UNORM_PACK16 (1000156007)
#define global DXPACK_FORMAT_R10X6G10X6_UNORM_2PACK16 (1000156008)
#define global DXPACK_FORMAT_R12X4_UNORM_PACK16 (1000156017)
#define global DXPACK_FORMAT_R12X4G12X4_UNORM_2PACK16 (1000156018)
#define global DXPACK_FORMAT_A4B4G4R4_UNORM_PACK16 (1000340001)
#define global DXPACK_FORMAT_A1B5G5R5_UNORM_PACK16 (1000470000)
#define global DXPACK_KEEP_MISSING (32)
#define global DXPACK_LOWEST_SLOT (-1)
#define global DXPACK_TOPOLOGY_TRIANGLELIST (4)
#define global DXPACK_TOPOLOGY_TRIANGLESTRIP (5)
#define global DXPACK_TOPOLOGY_TRIANGLEFAN (6)
#define global DXPACK_SEMANTIC_SIZE (64)
#define global DXPACK_STRIDE_ZERO (-1)
#define global DXPACK_DEVICE_D3D9 (9)
#define global DXPACK_DEVICE_D3D11 (11)
#define global DXPACK_DEVICE_D3D12 (12)
#define global DXPACK_VERTICES_DECODE (1)
#define global DXPACK_VERTICES_ENCODE (2)
#define global DXPACK_VERTICES_UPDATE (3)
#define global DXPACK_DDS_MAX_HEADER_SIZE (148)
#define global DXPACK_DDS_DX10 (1)
#define global DXPACK_ALPHA_MODE_UNKNOWN (0)
#define global DXPACK_ALPHA_MODE_STRAIGHT (1)
#define global DXPACK_ALPHA_MODE_PREMULTIPLIED (2)
#define global DXPACK_ALPHA_MODE_OPAQUE (3)
#define global DXPACK_ALPHA_MODE_CUSTOM (4)
#define global DXPACK_TILE_LAYOUT_LINEAR (0)
#define global DXPACK_TILE_LAYOUT_STANDARD_SWIZZLE (3)
#define global DXPACK_TILING_EXTENDED_SAMPLES (1)
#define global DXPACK_BASIS_ESTIMATED (0)
#define global DXPACK_BASIS_SPECIFIED (1)
#define global DXPACK_BASIS_DEVICE (2)
#define global DXPACK_TILES_OF_SLICE (0)
#define global DXPACK_TILES_OF_STANDARD_MIPS (1)
#define global DXPACK_TILES_OF_TAIL (2)
#define global DXPACK_RESOURCE_DIMENSION_BUFFER (1)
#define global DXPACK_RESOURCE_DIMENSION_TEXTURE1D (2)
#define global DXPACK_RESOURCE_DIMENSION_TEXTURE2D (3)
#define global DXPACK_RESOURCE_DIMENSION_TEXTURE3D (4)

; The size of each struct and the offset of each member, in bytes, for peek, wpeek and lpeek.

#define global sizeof_DxpackApiFormat 68
#define global DxpackApiFormat_number 0
#define global DxpackApiFormat_name 4

#define global sizeof_DxpackFormatInfo 96
#define global DxpackFormatInfo_size 0
#define global DxpackFormatInfo_block_width 4
#define global DxpackFormatInfo_block_height 8
#define global DxpackFormatInfo_channels 12
#define global DxpackFormatInfo_value_type 16
#define global DxpackFormatInfo_dxgi_format 20
#define global DxpackFormatInfo_decl_type 24
#define global DxpackFormatInfo_d3d_format 28
#define global DxpackFormatInfo_kinds 32
#define global DxpackFormatInfo_offsets 48
#define global DxpackFormatInfo_widths 64
#define global DxpackFormatInfo_directxmath 80

#define global sizeof_DxpackOptions 40
#define global DxpackOptions_channels 0
#define global DxpackOptions_flags 4
#define global DxpackOptions_scale 8
#define global DxpackOptions_bias 24

#define global sizeof_DxpackConvertOptions 80
#define global DxpackConvertOptions_struct_size 0
#define global DxpackConvertOptions_flags 4
#define global DxpackConvertOptions_channels 8
#define global DxpackConvertOptions_reserved 12
#define global DxpackConvertOptions_scale 16
#define global DxpackConvertOptions_bias 48

#define global sizeof_DxpackElement 100
#define global DxpackElement_semantic 0
#define global DxpackElement_index 64
#define global DxpackElement_format 68
#define global DxpackElement_offset 72
#define global DxpackElement_slot 76
#define global DxpackElement_stride 80
#define global DxpackElement_repeat 84
#define global DxpackElement_per_instance 88
#define global DxpackElement_step_rate 92
#define global DxpackElement_method 96

#define global sizeof_DxpackVertexElement9 8
#define global DxpackVertexElement9_Stream 0
#define global DxpackVertexElement9_Offset 2
#define global DxpackVertexElement9_Type 4
#define global DxpackVertexElement9_Method 5
#define global DxpackVertexElement9_Usage 6
#define global DxpackVertexElement9_UsageIndex 7

#define global sizeof_DxpackTextureDesc 36
#define global DxpackTextureDesc_format 0
#define global DxpackTextureDesc_width 4
#define global DxpackTextureDesc_height 8
#define global DxpackTextureDesc_depth 12
#define global DxpackTextureDesc_mip_levels 16
#define global DxpackTextureDesc_array_size 20
#define global DxpackTextureDesc_is_cube 24
#define global DxpackTextureDesc_dimension 28
#define global DxpackTextureDesc_alpha_mode 32

#define global sizeof_DxpackDdsHeader 40
#define global DxpackDdsHeader_texture 0
#define global DxpackDdsHeader_data_offset 36

#define global sizeof_DxpackSubresource 40
#define global DxpackSubresource_offset 0
#define global DxpackSubresource_size 8
#define global DxpackSubresource_slice_pitch 16
#define global DxpackSubresource_row_pitch 24
#define global DxpackSubresource_width 28
#define global DxpackSubresource_height 32
#define global DxpackSubresource_depth 36

#define global sizeof_DxpackSampleDesc 8
#define global DxpackSampleDesc_Count 0
#define global DxpackSampleDesc_Quality 4

#define global sizeof_DxpackResourceDesc 56
#define global DxpackResourceDesc_Dimension 0
#define global DxpackResourceDesc_Alignment 8
#define global DxpackResourceDesc_Width 16
#define global DxpackResourceDesc_Height 24
#define global DxpackResourceDesc_DepthOrArraySize 28
#define global DxpackResourceDesc_MipLevels 30
#define global DxpackResourceDesc_Format 32
#define global DxpackResourceDesc_SampleDesc 36
#define global DxpackResourceDesc_Layout 44
#define global DxpackResourceDesc_Flags 48

#define global sizeof_DxpackPackedMipDesc 12
#define global DxpackPackedMipDesc_NumStandardMips 0
#define global DxpackPackedMipDesc_NumPackedMips 1
#define global DxpackPackedMipDesc_NumTilesForPackedMips 4
#define global DxpackPackedMipDesc_StartTileIndexInOverallResource 8

#define global sizeof_DxpackTileShape 12
#define global DxpackTileShape_WidthInTexels 0
#define global DxpackTileShape_HeightInTexels 4
#define global DxpackTileShape_DepthInTexels 8

#define global sizeof_DxpackTiling 104
#define global DxpackTiling_Resource 0
#define global DxpackTiling_Tier 56
#define global DxpackTiling_Flags 60
#define global DxpackTiling_Basis 64
#define global DxpackTiling_Exact 68
#define global DxpackTiling_NumTilesForEntireResource 72
#define global DxpackTiling_NumSubresources 76
#define global DxpackTiling_PackedMipDesc 80
#define global DxpackTiling_TileShape 92

#define global sizeof_DxpackTiledResourceCoordinate 16
#define global DxpackTiledResourceCoordinate_X 0
#define global DxpackTiledResourceCoordinate_Y 4
#define global DxpackTiledResourceCoordinate_Z 8
#define global DxpackTiledResourceCoordinate_Subresource 12

#define global sizeof_DxpackTileRegionSize 16
#define global DxpackTileRegionSize_NumTiles 0
#define global DxpackTileRegionSize_UseBox 4
#define global DxpackTileRegionSize_Width 8
#define global DxpackTileRegionSize_Height 12
#define global DxpackTileRegionSize_Depth 14

#define global sizeof_DxpackSubresourceFootprint 20
#define global DxpackSubresourceFootprint_Format 0
#define global DxpackSubresourceFootprint_Width 4
#define global DxpackSubresourceFootprint_Height 8
#define global DxpackSubresourceFootprint_Depth 12
#define global DxpackSubresourceFootprint_RowPitch 16

#define global sizeof_DxpackPlacedSubresourceFootprint 32
#define global DxpackPlacedSubresourceFootprint_Offset 0
#define global DxpackPlacedSubresourceFootprint_Footprint 8

#define global sizeof_DxpackSubresourceTiling 12
#define global DxpackSubresourceTiling_WidthInTiles 0
#define global DxpackSubresourceTiling_HeightInTiles 4
#define global DxpackSubresourceTiling_DepthInTiles 6
#define global DxpackSubresourceTiling_StartTileIndexInOverallResource 8

#define global sizeof_DxpackBox 24
#define global DxpackBox_left 0
#define global DxpackBox_top 4
#define global DxpackBox_front 8
#define global DxpackBox_right 12
#define global DxpackBox_bottom 16
#define global DxpackBox_back 20

#uselib DXPACK_LIBRARY
#func global dxpack_last_error "dxpack_last_error" var, int ; dst, dst_size
#func global dxpack_status_name "dxpack_status_name" var, int, int ; dst, dst_size, status
#func global dxpack_version "dxpack_version" var, int ; dst, dst_size
#func global dxpack_simd_level "dxpack_simd_level" var, int ; dst, dst_size
#func global dxpack_format_from_name "dxpack_format_from_name" var, str ; dst, name
#func global dxpack_format_from_decltype "dxpack_format_from_decltype" var, int ; dst, decl_type
#func global dxpack_format_from_d3dformat "dxpack_format_from_d3dformat" var, int ; dst, d3d_format
#func global dxpack_format_from_api "dxpack_format_from_api" var, int, int ; dst, api, number
#func global dxpack_format_in_api "dxpack_format_in_api" var, int, int ; dst, format, api
#func global dxpack_formats "dxpack_formats" var, int, var ; dst, dst_capacity, count
#func global dxpack_format_info "dxpack_format_info" var, int ; dst, format
#func global dxpack_format_name "dxpack_format_name" var, int, int ; dst, dst_size, format
#func global dxpack_format_describe "dxpack_format_describe" var, int, int ; dst, dst_size, format
#func global dxpack_decode "hsp_dxpack_decode" var, int, int, int, var, int, int, int, int, var ; dst, dst_size, dst_stride, dst_type, src, src_size, src_stride, src_format, count, options
#func global dxpack_encode "hsp_dxpack_encode" var, int, int, int, var, int, int, int, int, var ; dst, dst_size, dst_stride, dst_format, src, src_size, src_stride, src_type, count, options
#func global dxpack_convert "hsp_dxpack_convert" var, int, int, int, var, int, int, int, int, int ; dst, dst_size, dst_stride, dst_format, src, src_size, src_stride, src_format, count, flags
#func global dxpack_decode_image "hsp_dxpack_decode_image" var, int, int, int, int, var, int, int, int, int, int, int, int, var ; dst, dst_size, dst_row_pitch, dst_slice_pitch, dst_type, src, src_size, src_row_pitch, src_slice_pitch, src_format, width, height, depth, options
#func global dxpack_encode_image "hsp_dxpack_encode_image" var, int, int, int, int, var, int, int, int, int, int, int, int, var ; dst, dst_size, dst_row_pitch, dst_slice_pitch, dst_format, src, src_size, src_row_pitch, src_slice_pitch, src_type, width, height, depth, options
#func global dxpack_convert_image "hsp_dxpack_convert_image" var, int, int, int, int, var, int, int, int, int, int, int, int, int ; dst, dst_size, dst_row_pitch, dst_slice_pitch, dst_format, src, src_size, src_row_pitch, src_slice_pitch, src_format, width, height, depth, flags
#func global XMLoadHalf4 "XMLoadHalf4" var, var ; dst, src
#func global XMLoadHalf4Stream "XMLoadHalf4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreHalf4 "XMStoreHalf4" var, var ; dst, src
#func global XMStoreHalf4Stream "XMStoreHalf4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadUShortN4 "XMLoadUShortN4" var, var ; dst, src
#func global XMLoadUShortN4Stream "XMLoadUShortN4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreUShortN4 "XMStoreUShortN4" var, var ; dst, src
#func global XMStoreUShortN4Stream "XMStoreUShortN4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadUShort4 "XMLoadUShort4" var, var ; dst, src
#func global XMLoadUShort4Stream "XMLoadUShort4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreUShort4 "XMStoreUShort4" var, var ; dst, src
#func global XMStoreUShort4Stream "XMStoreUShort4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadShortN4 "XMLoadShortN4" var, var ; dst, src
#func global XMLoadShortN4Stream "XMLoadShortN4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreShortN4 "XMStoreShortN4" var, var ; dst, src
#func global XMStoreShortN4Stream "XMStoreShortN4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadShort4 "XMLoadShort4" var, var ; dst, src
#func global XMLoadShort4Stream "XMLoadShort4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreShort4 "XMStoreShort4" var, var ; dst, src
#func global XMStoreShort4Stream "XMStoreShort4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadUDecN4 "XMLoadUDecN4" var, var ; dst, src
#func global XMLoadUDecN4Stream "XMLoadUDecN4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreUDecN4 "XMStoreUDecN4" var, var ; dst, src
#func global XMStoreUDecN4Stream "XMStoreUDecN4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadUDec4 "XMLoadUDec4" var, var ; dst, src
#func global XMLoadUDec4Stream "XMLoadUDec4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreUDec4 "XMStoreUDec4" var, var ; dst, src
#func global XMStoreUDec4Stream "XMStoreUDec4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadFloat3PK "XMLoadFloat3PK" var, var ; dst, src
#func global XMLoadFloat3PKStream "XMLoadFloat3PKStream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreFloat3PK "XMStoreFloat3PK" var, var ; dst, src
#func global XMStoreFloat3PKStream "XMStoreFloat3PKStream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadUByteN4 "XMLoadUByteN4" var, var ; dst, src
#func global XMLoadUByteN4Stream "XMLoadUByteN4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreUByteN4 "XMStoreUByteN4" var, var ; dst, src
#func global XMStoreUByteN4Stream "XMStoreUByteN4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadUByte4 "XMLoadUByte4" var, var ; dst, src
#func global XMLoadUByte4Stream "XMLoadUByte4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreUByte4 "XMStoreUByte4" var, var ; dst, src
#func global XMStoreUByte4Stream "XMStoreUByte4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadByteN4 "XMLoadByteN4" var, var ; dst, src
#func global XMLoadByteN4Stream "XMLoadByteN4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreByteN4 "XMStoreByteN4" var, var ; dst, src
#func global XMStoreByteN4Stream "XMStoreByteN4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadByte4 "XMLoadByte4" var, var ; dst, src
#func global XMLoadByte4Stream "XMLoadByte4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreByte4 "XMStoreByte4" var, var ; dst, src
#func global XMStoreByte4Stream "XMStoreByte4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadHalf2 "XMLoadHalf2" var, var ; dst, src
#func global XMLoadHalf2Stream "XMLoadHalf2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreHalf2 "XMStoreHalf2" var, var ; dst, src
#func global XMStoreHalf2Stream "XMStoreHalf2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadUShortN2 "XMLoadUShortN2" var, var ; dst, src
#func global XMLoadUShortN2Stream "XMLoadUShortN2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreUShortN2 "XMStoreUShortN2" var, var ; dst, src
#func global XMStoreUShortN2Stream "XMStoreUShortN2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadUShort2 "XMLoadUShort2" var, var ; dst, src
#func global XMLoadUShort2Stream "XMLoadUShort2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreUShort2 "XMStoreUShort2" var, var ; dst, src
#func global XMStoreUShort2Stream "XMStoreUShort2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadShortN2 "XMLoadShortN2" var, var ; dst, src
#func global XMLoadShortN2Stream "XMLoadShortN2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreShortN2 "XMStoreShortN2" var, var ; dst, src
#func global XMStoreShortN2Stream "XMStoreShortN2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadShort2 "XMLoadShort2" var, var ; dst, src
#func global XMLoadShort2Stream "XMLoadShort2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreShort2 "XMStoreShort2" var, var ; dst, src
#func global XMStoreShort2Stream "XMStoreShort2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadUByteN2 "XMLoadUByteN2" var, var ; dst, src
#func global XMLoadUByteN2Stream "XMLoadUByteN2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreUByteN2 "XMStoreUByteN2" var, var ; dst, src
#func global XMStoreUByteN2Stream "XMStoreUByteN2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadUByte2 "XMLoadUByte2" var, var ; dst, src
#func global XMLoadUByte2Stream "XMLoadUByte2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreUByte2 "XMStoreUByte2" var, var ; dst, src
#func global XMStoreUByte2Stream "XMStoreUByte2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadByteN2 "XMLoadByteN2" var, var ; dst, src
#func global XMLoadByteN2Stream "XMLoadByteN2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreByteN2 "XMStoreByteN2" var, var ; dst, src
#func global XMStoreByteN2Stream "XMStoreByteN2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadByte2 "XMLoadByte2" var, var ; dst, src
#func global XMLoadByte2Stream "XMLoadByte2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreByte2 "XMStoreByte2" var, var ; dst, src
#func global XMStoreByte2Stream "XMStoreByte2Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadFloat3SE "XMLoadFloat3SE" var, var ; dst, src
#func global XMLoadFloat3SEStream "XMLoadFloat3SEStream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreFloat3SE "XMStoreFloat3SE" var, var ; dst, src
#func global XMStoreFloat3SEStream "XMStoreFloat3SEStream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadColor "XMLoadColor" var, var ; dst, src
#func global XMLoadColorStream "XMLoadColorStream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreColor "XMStoreColor" var, var ; dst, src
#func global XMStoreColorStream "XMStoreColorStream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadUDecN4_XR "XMLoadUDecN4_XR" var, var ; dst, src
#func global XMLoadUDecN4_XRStream "XMLoadUDecN4_XRStream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreUDecN4_XR "XMStoreUDecN4_XR" var, var ; dst, src
#func global XMStoreUDecN4_XRStream "XMStoreUDecN4_XRStream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadXDecN4 "XMLoadXDecN4" var, var ; dst, src
#func global XMLoadXDecN4Stream "XMLoadXDecN4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreXDecN4 "XMStoreXDecN4" var, var ; dst, src
#func global XMStoreXDecN4Stream "XMStoreXDecN4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadU565 "XMLoadU565" var, var ; dst, src
#func global XMLoadU565Stream "XMLoadU565Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreU565 "XMStoreU565" var, var ; dst, src
#func global XMStoreU565Stream "XMStoreU565Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadU555 "XMLoadU555" var, var ; dst, src
#func global XMLoadU555Stream "XMLoadU555Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreU555 "XMStoreU555" var, var ; dst, src
#func global XMStoreU555Stream "XMStoreU555Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadUNibble4 "XMLoadUNibble4" var, var ; dst, src
#func global XMLoadUNibble4Stream "XMLoadUNibble4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreUNibble4 "XMStoreUNibble4" var, var ; dst, src
#func global XMStoreUNibble4Stream "XMStoreUNibble4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadXDec4 "XMLoadXDec4" var, var ; dst, src
#func global XMLoadXDec4Stream "XMLoadXDec4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreXDec4 "XMStoreXDec4" var, var ; dst, src
#func global XMStoreXDec4Stream "XMStoreXDec4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadDecN4 "XMLoadDecN4" var, var ; dst, src
#func global XMLoadDecN4Stream "XMLoadDecN4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreDecN4 "XMStoreDecN4" var, var ; dst, src
#func global XMStoreDecN4Stream "XMStoreDecN4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMLoadDec4 "XMLoadDec4" var, var ; dst, src
#func global XMLoadDec4Stream "XMLoadDec4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMStoreDec4 "XMStoreDec4" var, var ; dst, src
#func global XMStoreDec4Stream "XMStoreDec4Stream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMConvertHalfToFloatStream "XMConvertHalfToFloatStream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global XMConvertFloatToHalfStream "XMConvertFloatToHalfStream" var, int, var, int, int ; dst, dst_stride, src, src_stride, count
#func global dxpack_convert_with "hsp_dxpack_convert_with" var, int, int, int, var, int, int, int, int, var ; dst, dst_size, dst_stride, dst_format, src, src_size, src_stride, src_format, count, options
#func global dxpack_load_vector "dxpack_load_vector" var, int, var, int, int, int ; dst, dst_size, src, src_size, src_format, flags
#func global dxpack_store_vector "dxpack_store_vector" var, int, int, var, int, int ; dst, dst_size, dst_format, src, src_size, flags
#func global dxpack_attribute_decode "hsp_dxpack_attribute_decode" var, int, int, var, int, var, int, str, int, var ; dst, dst_size, dst_type, src, src_size, layout, layout_count, name, count, options
#func global dxpack_attribute_update "hsp_dxpack_attribute_update" var, int, var, int, int, var, int, str, int, var ; dst, dst_size, src, src_size, src_type, layout, layout_count, name, count, options
#func global dxpack_vertices_transcode "hsp_dxpack_vertices_transcode" var, int, var, int, int, var, var, int, var, int, int, var, int, int ; dst, dst_size, dst_layout, dst_layout_count, dst_slot, dst_options, src, src_size, src_layout, src_layout_count, src_slot, src_options, count, flags
#func global dxpack_layout_from_declaration "dxpack_layout_from_declaration" var, int, var, var, int ; dst, dst_capacity, count, src, src_capacity
#func global dxpack_layout_from_declaration_bytes "dxpack_layout_from_declaration_bytes" var, int, var, var, int, int ; dst, dst_capacity, count, src, src_size, flags
#func global dxpack_layout_to_declaration "dxpack_layout_to_declaration" var, int, var, var, int ; dst, dst_capacity, count, layout, layout_count
#func global dxpack_layout_from_fmt "dxpack_layout_from_fmt" var, int, var, str, int, int ; dst, dst_capacity, count, file, file_size, slot
#func global dxpack_layout_to_fmt "hsp_dxpack_layout_to_fmt" var, int, var, var, int, str, int ; dst, dst_size, count, layout, layout_count, file, file_size
#func global dxpack_fmt_value "dxpack_fmt_value" var, int, var, str, int, str ; dst, dst_size, count, file, file_size, key
#func global dxpack_layout_from_dump "dxpack_layout_from_dump" var, int, var, str, int ; dst, dst_capacity, count, file, file_size
#func global dxpack_vertices_from_dump "dxpack_vertices_from_dump" var, int, var, str, int, int ; dst, dst_capacity, count, file, file_size, slot
#func global dxpack_indices_from_file "dxpack_indices_from_file" var, int, var, var, str, int, int ; dst, dst_capacity, count, value_type, file, file_size, format
#func global dxpack_triangles "dxpack_triangles" var, int, var, var, int, int, int ; dst, dst_capacity, count, src, src_size, src_type, topology
#func global dxpack_layout_renamed "dxpack_layout_renamed" var, int, var, var, int, str, str ; dst, dst_capacity, count, layout, layout_count, name, new_name
#func global dxpack_layout_remapped "hsp_dxpack_layout_remapped" var, int, var, var, int, str, int ; dst, dst_capacity, count, layout, layout_count, file, file_size
#func global dxpack_layout_without "dxpack_layout_without" var, int, var, var, int, str ; dst, dst_capacity, count, layout, layout_count, name
#func global dxpack_layout_with_element "dxpack_layout_with_element" var, int, var, var, int, var ; dst, dst_capacity, count, layout, layout_count, element
#func global dxpack_layout_packed "dxpack_layout_packed" var, int, var, var, int ; dst, dst_capacity, count, layout, layout_count
#func global dxpack_fmt_with_value "dxpack_fmt_with_value" var, int, var, str, int, str, str ; dst, dst_size, count, file, file_size, key, value
#func global dxpack_fvf_texcoord_size "dxpack_fvf_texcoord_size" var, int, int ; dst, floats, set
#func global dxpack_fvf_vertex_size "dxpack_fvf_vertex_size" var, int ; dst, fvf
#func global dxpack_fvf_from_text "dxpack_fvf_from_text" var, str ; dst, spelling
#func global dxpack_fvf_to_text "dxpack_fvf_to_text" var, int, var, int ; dst, dst_size, count, fvf
#func global dxpack_layout_from_fvf "dxpack_layout_from_fvf" var, int, var, int ; dst, dst_capacity, count, fvf
#func global dxpack_layout_to_fvf "dxpack_layout_to_fvf" var, var, int ; dst, layout, layout_count
#func global dxpack_transform_texcoords "dxpack_transform_texcoords" var, int, var, int, int, int, var, int ; dst, dst_size, src, src_size, components, count, matrix, flags
#func global dxpack_encode_octahedral "dxpack_encode_octahedral" var, int, var, int, int ; dst, dst_size, src, src_size, count
#func global dxpack_decode_octahedral "dxpack_decode_octahedral" var, int, var, int, int ; dst, dst_size, src, src_size, count
#func global dxpack_quantize_weights "hsp_dxpack_quantize_weights" var, int, int, var, int, int, int, int ; dst, dst_size, dst_type, src, src_size, influences, count, total
#func global dxpack_layout_from_elements "dxpack_layout_from_elements" var, int, var, var, int ; dst, dst_capacity, count, layout, layout_count
#func global dxpack_layout_for_d3d12 "dxpack_layout_for_d3d12" var, int, var, var, int ; dst, dst_capacity, count, layout, layout_count
#func global dxpack_layout_find "dxpack_layout_find" var, var, int, str ; position, layout, layout_count, name
#func global dxpack_layout_describe "dxpack_layout_describe" var, int, var, var, int ; dst, dst_size, count, layout, layout_count
#func global dxpack_layout_check "dxpack_layout_check" var, int, var, var, var, int, int ; dst, dst_size, count, errors, layout, layout_count, device
#func global dxpack_fit_range "hsp_dxpack_fit_range" var, int, var, int, var, int, int, int, int ; scale, scale_size, bias, bias_size, src, src_size, components, count, format
#func global dxpack_encode_best_octahedral "dxpack_encode_best_octahedral" var, int, var, int, int, int ; dst, dst_size, src, src_size, count, bits
#func global dxpack_reconstruct_z "dxpack_reconstruct_z" var, int, var, int, int ; dst, dst_size, src, src_size, count
#func global dxpack_encode_tangent_frame "hsp_dxpack_encode_tangent_frame" var, int, var, int, var, int, int, int ; dst, dst_size, normals, normals_size, tangents, tangents_size, count, bits
#func global dxpack_decode_tangent_frame "hsp_dxpack_decode_tangent_frame" var, int, var, int, var, int, int ; normals, normals_size, tangents, tangents_size, src, src_size, count
#func global dxpack_dds_read_header "dxpack_dds_read_header" var, var, int, var ; dst, src, src_size, file_size
#func global dxpack_dds_write_header "dxpack_dds_write_header" var, int, var, var, int ; dst, dst_capacity, count, texture, flags
#func global dxpack_texture_size "dxpack_texture_size" var, var ; dst, texture
#func global dxpack_texture_subresource "dxpack_texture_subresource" var, var, int, int ; dst, texture, mip, layer
#func global dxpack_texture_convert "dxpack_texture_convert" var, int, var, var, int, var, var ; dst, dst_size, dst_texture, src, src_size, src_texture, options
#func global dxpack_preview_image "hsp_dxpack_preview_image" var, int, var, int, int, int, int, int, int ; dst, dst_size, src, src_size, src_row_pitch, src_format, width, height, depth
#func global dxpack_format_plain "dxpack_format_plain" var, int ; dst, format
#func global dxpack_cut_tiles "dxpack_cut_tiles" var, int, var, int, int, int, var, var, var, int ; dst, dst_size, src, src_size, src_row_pitch, src_slice_pitch, tiling, start, size, layout
#func global dxpack_cut_page "dxpack_cut_page" var, int, var, int, int, int, var, var, int ; dst, dst_size, src, src_size, src_row_pitch, src_slice_pitch, tiling, tile, layout
#func global dxpack_join_tiles "dxpack_join_tiles" var, int, int, int, var, int, var, var, var, int ; dst, dst_size, dst_row_pitch, dst_slice_pitch, src, src_size, tiling, start, size, layout
#func global dxpack_copyable_footprints "dxpack_copyable_footprints" var, var, var, var, var, var, int, int, var ; layouts, num_rows, row_sizes, view_formats, total_bytes, resource, first, count, base_offset
#func global dxpack_tiling "dxpack_tiling" var, var, int, int ; dst, resource, tier, flags
#func global dxpack_tiling_with_device "dxpack_tiling_with_device" var, var, var, int ; dst, tiling, packed_mip_desc, total_tiles
#func global dxpack_tiling_subresources "dxpack_tiling_subresources" var, int, var, var, int ; dst, dst_capacity, count, tiling, first
#func global dxpack_tiling_text "dxpack_tiling_text" var, int, var, var ; dst, dst_size, count, tiling
#func global dxpack_tile_shape "dxpack_tile_shape" var, int, int, int ; dst, format, dimension, samples
#func global dxpack_tile_index "dxpack_tile_index" var, var, var ; dst, tiling, tile
#func global dxpack_tile_indices "dxpack_tile_indices" var, int, var, var, int ; dst, dst_capacity, tiling, tiles, tiles_count
#func global dxpack_tile_coordinate "dxpack_tile_coordinate" var, var, int ; dst, tiling, index
#func global dxpack_tile_range "dxpack_tile_range" var, var, var, int, int ; first, count, tiling, slice, part
#func global dxpack_tiles_touching "dxpack_tiles_touching" var, var, var, int, var ; start, size, tiling, subresource, texels
#func global dxpack_region_tiles "dxpack_region_tiles" var, int, var, var, var ; dst, dst_capacity, tiling, start, size

; Helpers for ddim arrays of doubles, dim arrays of ints and sdim buffers.
; Those that are commands leave a status in stat. Those that are functions stop the script on failure.
#module dxpack_helpers

; The cause of the last failure.
#defcfunc dx_error local text
	sdim text, 8192
	dxpack_last_error text, 8192
	return text

#deffunc local require int status
	if status == DXPACK_OK : return
	; A console runtime shows no dialog, and a window closes with its text.
	mes "dxpack: " + dx_error()
	dialog "dxpack: " + dx_error(), 1
	end 1

; The format with this name, such as "DEC3N" or "R11G11B10_SNORM".
#defcfunc dx_format str name, local id
	dxpack_format_from_name id, name
	require stat
	return id

#defcfunc local info int format, int member, local facts
	sdim facts, sizeof_DxpackFormatInfo
	dxpack_format_info facts, format
	if stat : return 0
	return lpeek(facts, member)

; Bytes in one element of a format, or 0.
#defcfunc dx_size int format
	return info(format, DxpackFormatInfo_size)

; Channels in one element of a format, or 0 if it cannot be converted.
#defcfunc dx_channels int format
	return info(format, DxpackFormatInfo_channels)

; The flags of a swizzle such as "bgr": one to four of r, g, b, a, 0 and 1.
; Any other text gives flags that the library refuses.
#defcfunc dx_swizzle str spelling, local letters, local known, local picks, local place
	letters = getpath(spelling, 16)
	known = "rgba01"
	if strlen(letters) < 1 | strlen(letters) > 4 : return 7 << DXPACK_SWIZZLE_SHIFT
	repeat strlen(letters)
		place = instr(known, 0, strmid(letters, cnt, 1))
		if place < 0 : place = 6
		picks |= (DXPACK_PICK_R + place) << (3 * cnt)
	loop
	return picks << DXPACK_SWIZZLE_SHIFT

; Values that decoding gives for an element with these flags, where it would otherwise give own.
#defcfunc local decoded int own, int format, int flags, local picked
	repeat 4
		if (flags >> (DXPACK_SWIZZLE_SHIFT + 3 * cnt)) & 7 : picked++
	loop
	if picked : return picked
	if (flags & DXPACK_RAW) != 0 & info(format, DxpackFormatInfo_kinds) == DXPACK_KIND_SHARED_EXPONENT : return 4
	return own

#deffunc local make_options var options, int flags, int channels
	sdim options, sizeof_DxpackOptions
	lpoke options, DxpackOptions_channels, channels
	lpoke options, DxpackOptions_flags, flags
	return

; One element of at most four bytes as an int. Values for channels that it lacks are ignored.
#defcfunc dx_pack int format, double x, double y, double z, double w, int flags, local values, local options, local packed
	values = x, y, z, w
	; The library takes codes only as integers.
	if (flags & DXPACK_RAW) != 0 & x == int(x) & y == int(y) & z == int(z) & w == int(w) : values = int(x), int(y), int(z), int(w)
	make_options options, flags, 4
	dxpack_encode packed, 4, 0, format, values, dx_array_size(values), 0, dx_value_type(values), 1, options
	require stat
	return packed

; Makes values four doubles, or those of a swizzle, from one element in an int.
; Missing channels come from (0, 0, 0, 1).
#deffunc dx_unpack array values, int format, int packed, int flags, local word, local options
	word = packed
	ddim values, decoded(4, format, flags)
	make_options options, flags, length(values)
	dxpack_decode values, dx_array_size(values), 0, DXPACK_FLOAT64, word, 4, 0, format, 1, options
	return stat

; The bits of a float as an int, for the structs and functions that take floats.
#define global ctype dx_float_bits(%1) dx_pack(DXPACK_FORMAT_R32_FLOAT, %1, 0, 0, 0)

; The double that the bits of a float stand for.
#defcfunc dx_float_value int bits, local values
	dx_unpack values, DXPACK_FORMAT_R32_FLOAT, bits
	return values

; A DLL cannot be given the middle of a string, so this copies the buffer from an offset on.
; It leaves the size in stat, which for a negative offset is one that the library refuses.
#deffunc local copy_from var part, var bytes, int offset, local size
	size = limit(varsize(bytes) - offset, 0, varsize(bytes))
	sdim part, size + 1
	if offset < 0 : return -1
	if size : memcpy part, bytes, size, 0, offset
	return size

; An array cannot be empty.
#deffunc local make_values array values, int total
	ddim values, limit(total, 1, $7fffffff)
	return

; Makes values a ddim array of count elements of the buffer, with one double for each channel.
; offset and stride are in bytes. They and the flags may be left out.
#deffunc dx_decode array values, var bytes, int format, int count, int offset, int stride, int flags, local part, local size, local options
	copy_from part, bytes, offset
	size = stat
	make_values values, decoded(dx_channels(format), format, flags) * limit(count, 0, varsize(bytes))
	make_options options, flags
	dxpack_decode values, varsize(values), 0, DXPACK_FLOAT64, part, size, stride, format, count, options
	return stat

; DXPACK_FLOAT64 for a ddim array and DXPACK_INT32 for a dim array.
#defcfunc dx_value_type array values
	if vartype(values) == vartype("double") : return DXPACK_FLOAT64
	if vartype(values) == vartype("int") : return DXPACK_INT32
	return 0

; Bytes in a ddim or dim array. varsize can be more, once an array has grown by itself.
#defcfunc dx_array_size array values
	return length(values) * (length2(values) + (length2(values) == 0)) * (length3(values) + (length3(values) == 0)) * (length4(values) + (length4(values) == 0)) * (4 << (vartype(values) == vartype("double")))

; Packs count elements of a ddim or dim array into the buffer, whose other bytes stay as they are.
#deffunc dx_encode var bytes, array values, int format, int count, int offset, int stride, int flags, local part, local size, local options
	copy_from part, bytes, offset
	size = stat
	make_options options, flags
	dxpack_encode part, size, stride, format, values, dx_array_size(values), 0, dx_value_type(values), count, options
	if stat : return stat
	if size > 0 : memcpy bytes, part, size, offset, 0
	return DXPACK_OK

; Converts count elements from the start of one buffer to the start of another, or of the same.
; It stores loaded * scale + bias. Those two and the flags may be left out.
#define global dx_convert(%1, %2, %3, %4, %5, %6 = 0, %7 = 1, %8 = 0) convert@dxpack_helpers %1, %2, %3, %4, %5, %6, %7, %8
#deffunc local convert var target, int target_format, var source, int source_format, int count, int flags, double scale, double bias, local options, local four
	sdim options, sizeof_DxpackConvertOptions
	lpoke options, DxpackConvertOptions_flags, flags
	four = scale, scale, scale, scale
	memcpy options, four, 32, DxpackConvertOptions_scale
	four = bias, bias, bias, bias
	memcpy options, four, 32, DxpackConvertOptions_bias
	dxpack_convert_with target, varsize(target), 0, target_format, source, varsize(source), 0, source_format, count, options
	return stat

; Makes layout the elements of an FVF code: a dim array whose second length is their number.
#deffunc dx_layout_from_fvf array layout, int fvf, local elements, local total
	sdim elements, DXPACK_MAX_ELEMENTS * sizeof_DxpackElement
	dxpack_layout_from_fvf elements, DXPACK_MAX_ELEMENTS, total, fvf
	if stat : return stat
	dx_layout_from_elements layout, elements, total
	return DXPACK_OK

; The same from the result of any dxpack_layout_from_* function.
#deffunc dx_layout_from_elements array layout, var elements, int total
	dim layout, sizeof_DxpackElement / 4, total
	if total : memcpy layout, elements, total * sizeof_DxpackElement
	return DXPACK_OK

; Makes values a ddim array of one attribute, such as "NORMAL", of the first count vertices.
#deffunc dx_read_attribute array values, var bytes, array layout, str name, int count, int flags, local position, local format, local row, local options
	dxpack_layout_find position, layout, length2(layout), name
	if stat : return stat
	format = layout(DxpackElement_format / 4, position)
	row = decoded(dx_channels(format) * limit(layout(DxpackElement_repeat / 4, position), 1, 256), format, flags)
	make_values values, row * limit(count, 0, varsize(bytes))
	make_options options, flags
	dxpack_attribute_decode values, varsize(values), DXPACK_FLOAT64, bytes, varsize(bytes), layout, length2(layout), name, count, options
	return stat

; Writes a ddim or dim array to one attribute of the first count vertices. No other bit changes.
#deffunc dx_write_attribute var bytes, array values, array layout, str name, int count, int flags, local options
	make_options options, flags
	dxpack_attribute_update bytes, varsize(bytes), values, dx_array_size(values), dx_value_type(values), layout, length2(layout), name, count, options
	return stat

; Makes resource the DxpackResourceDesc of a 2D texture. 0 mips is the full chain; slices may be left out.
#deffunc dx_texture_2d var resource, int format, int across, int down, int mips, int slices
	sdim resource, sizeof_DxpackResourceDesc
	lpoke resource, DxpackResourceDesc_Dimension, DXPACK_RESOURCE_DIMENSION_TEXTURE2D
	lpoke resource, DxpackResourceDesc_Width, across
	lpoke resource, DxpackResourceDesc_Height, down
	wpoke resource, DxpackResourceDesc_DepthOrArraySize, narrow(slices + (slices == 0))
	wpoke resource, DxpackResourceDesc_MipLevels, narrow(mips)
	lpoke resource, DxpackResourceDesc_Format, format
	lpoke resource, DxpackResourceDesc_SampleDesc + DxpackSampleDesc_Count, 1
	return DXPACK_OK

; For a 16-bit member: a number that does not fit becomes one that the library refuses.
#defcfunc local narrow int number
	if number >> 16 : return $ffff
	return number

#global
#endif
