// Written by capi/codegen. Do not edit: run `make generate`.

using System;

namespace Dxpack;

/// <summary>A format, under each of its names. A DXGI_FORMAT keeps its number.</summary>
public enum Format : uint
{
    /// <summary><c>UNKNOWN</c></summary>
    UNKNOWN = 0,
    /// <summary><c>R32G32B32A32_TYPELESS</c></summary>
    R32G32B32A32_TYPELESS = 1,
    /// <summary><c>R32G32B32A32_FLOAT</c></summary>
    R32G32B32A32_FLOAT = 2,
    /// <summary><c>FLOAT4</c></summary>
    FLOAT4 = 2,
    /// <summary><c>A32B32G32R32F</c></summary>
    A32B32G32R32F = 2,
    /// <summary><c>XMFLOAT4</c></summary>
    XMFLOAT4 = 2,
    /// <summary><c>R32G32B32A32_UINT</c></summary>
    R32G32B32A32_UINT = 3,
    /// <summary><c>XMUINT4</c></summary>
    XMUINT4 = 3,
    /// <summary><c>R32G32B32A32_SINT</c></summary>
    R32G32B32A32_SINT = 4,
    /// <summary><c>XMINT4</c></summary>
    XMINT4 = 4,
    /// <summary><c>R32G32B32_TYPELESS</c></summary>
    R32G32B32_TYPELESS = 5,
    /// <summary><c>R32G32B32_FLOAT</c></summary>
    R32G32B32_FLOAT = 6,
    /// <summary><c>FLOAT3</c></summary>
    FLOAT3 = 6,
    /// <summary><c>XMFLOAT3</c></summary>
    XMFLOAT3 = 6,
    /// <summary><c>R32G32B32_UINT</c></summary>
    R32G32B32_UINT = 7,
    /// <summary><c>XMUINT3</c></summary>
    XMUINT3 = 7,
    /// <summary><c>R32G32B32_SINT</c></summary>
    R32G32B32_SINT = 8,
    /// <summary><c>XMINT3</c></summary>
    XMINT3 = 8,
    /// <summary><c>R16G16B16A16_TYPELESS</c></summary>
    R16G16B16A16_TYPELESS = 9,
    /// <summary><c>R16G16B16A16_FLOAT</c></summary>
    R16G16B16A16_FLOAT = 10,
    /// <summary><c>FLOAT16_4</c></summary>
    FLOAT16_4 = 10,
    /// <summary><c>A16B16G16R16F</c></summary>
    A16B16G16R16F = 10,
    /// <summary><c>XMHALF4</c></summary>
    XMHALF4 = 10,
    /// <summary><c>R16G16B16A16_UNORM</c></summary>
    R16G16B16A16_UNORM = 11,
    /// <summary><c>USHORT4N</c></summary>
    USHORT4N = 11,
    /// <summary><c>A16B16G16R16</c></summary>
    A16B16G16R16 = 11,
    /// <summary><c>XMUSHORTN4</c></summary>
    XMUSHORTN4 = 11,
    /// <summary><c>R16G16B16A16_UINT</c></summary>
    R16G16B16A16_UINT = 12,
    /// <summary><c>XMUSHORT4</c></summary>
    XMUSHORT4 = 12,
    /// <summary><c>R16G16B16A16_SNORM</c></summary>
    R16G16B16A16_SNORM = 13,
    /// <summary><c>SHORT4N</c></summary>
    SHORT4N = 13,
    /// <summary><c>Q16W16V16U16</c></summary>
    Q16W16V16U16 = 13,
    /// <summary><c>XMSHORTN4</c></summary>
    XMSHORTN4 = 13,
    /// <summary><c>R16G16B16A16_SINT</c></summary>
    R16G16B16A16_SINT = 14,
    /// <summary><c>SHORT4</c></summary>
    SHORT4 = 14,
    /// <summary><c>XMSHORT4</c></summary>
    XMSHORT4 = 14,
    /// <summary><c>R32G32_TYPELESS</c></summary>
    R32G32_TYPELESS = 15,
    /// <summary><c>R32G32_FLOAT</c></summary>
    R32G32_FLOAT = 16,
    /// <summary><c>FLOAT2</c></summary>
    FLOAT2 = 16,
    /// <summary><c>G32R32F</c></summary>
    G32R32F = 16,
    /// <summary><c>XMFLOAT2</c></summary>
    XMFLOAT2 = 16,
    /// <summary><c>R32G32_UINT</c></summary>
    R32G32_UINT = 17,
    /// <summary><c>XMUINT2</c></summary>
    XMUINT2 = 17,
    /// <summary><c>R32G32_SINT</c></summary>
    R32G32_SINT = 18,
    /// <summary><c>XMINT2</c></summary>
    XMINT2 = 18,
    /// <summary><c>R32G8X24_TYPELESS</c></summary>
    R32G8X24_TYPELESS = 19,
    /// <summary><c>D32_FLOAT_S8X24_UINT</c></summary>
    D32_FLOAT_S8X24_UINT = 20,
    /// <summary><c>R32_FLOAT_X8X24_TYPELESS</c></summary>
    R32_FLOAT_X8X24_TYPELESS = 21,
    /// <summary><c>X32_TYPELESS_G8X24_UINT</c></summary>
    X32_TYPELESS_G8X24_UINT = 22,
    /// <summary><c>R10G10B10A2_TYPELESS</c></summary>
    R10G10B10A2_TYPELESS = 23,
    /// <summary><c>R10G10B10A2_UNORM</c></summary>
    R10G10B10A2_UNORM = 24,
    /// <summary><c>A2B10G10R10</c></summary>
    A2B10G10R10 = 24,
    /// <summary><c>XMUDECN4</c></summary>
    XMUDECN4 = 24,
    /// <summary><c>R10G10B10A2_UINT</c></summary>
    R10G10B10A2_UINT = 25,
    /// <summary><c>XMUDEC4</c></summary>
    XMUDEC4 = 25,
    /// <summary><c>R11G11B10_FLOAT</c></summary>
    R11G11B10_FLOAT = 26,
    /// <summary><c>XMFLOAT3PK</c></summary>
    XMFLOAT3PK = 26,
    /// <summary><c>R8G8B8A8_TYPELESS</c></summary>
    R8G8B8A8_TYPELESS = 27,
    /// <summary><c>R8G8B8A8_UNORM</c></summary>
    R8G8B8A8_UNORM = 28,
    /// <summary><c>UBYTE4N</c></summary>
    UBYTE4N = 28,
    /// <summary><c>A8B8G8R8</c></summary>
    A8B8G8R8 = 28,
    /// <summary><c>XMUBYTEN4</c></summary>
    XMUBYTEN4 = 28,
    /// <summary><c>R8G8B8A8_UNORM_SRGB</c></summary>
    R8G8B8A8_UNORM_SRGB = 29,
    /// <summary><c>R8G8B8A8_UINT</c></summary>
    R8G8B8A8_UINT = 30,
    /// <summary><c>UBYTE4</c></summary>
    UBYTE4 = 30,
    /// <summary><c>XMUBYTE4</c></summary>
    XMUBYTE4 = 30,
    /// <summary><c>R8G8B8A8_SNORM</c></summary>
    R8G8B8A8_SNORM = 31,
    /// <summary><c>Q8W8V8U8</c></summary>
    Q8W8V8U8 = 31,
    /// <summary><c>XMBYTEN4</c></summary>
    XMBYTEN4 = 31,
    /// <summary><c>R8G8B8A8_SINT</c></summary>
    R8G8B8A8_SINT = 32,
    /// <summary><c>XMBYTE4</c></summary>
    XMBYTE4 = 32,
    /// <summary><c>R16G16_TYPELESS</c></summary>
    R16G16_TYPELESS = 33,
    /// <summary><c>R16G16_FLOAT</c></summary>
    R16G16_FLOAT = 34,
    /// <summary><c>FLOAT16_2</c></summary>
    FLOAT16_2 = 34,
    /// <summary><c>G16R16F</c></summary>
    G16R16F = 34,
    /// <summary><c>XMHALF2</c></summary>
    XMHALF2 = 34,
    /// <summary><c>R16G16_UNORM</c></summary>
    R16G16_UNORM = 35,
    /// <summary><c>USHORT2N</c></summary>
    USHORT2N = 35,
    /// <summary><c>G16R16</c></summary>
    G16R16 = 35,
    /// <summary><c>XMUSHORTN2</c></summary>
    XMUSHORTN2 = 35,
    /// <summary><c>R16G16_UINT</c></summary>
    R16G16_UINT = 36,
    /// <summary><c>XMUSHORT2</c></summary>
    XMUSHORT2 = 36,
    /// <summary><c>R16G16_SNORM</c></summary>
    R16G16_SNORM = 37,
    /// <summary><c>SHORT2N</c></summary>
    SHORT2N = 37,
    /// <summary><c>V16U16</c></summary>
    V16U16 = 37,
    /// <summary><c>XMSHORTN2</c></summary>
    XMSHORTN2 = 37,
    /// <summary><c>R16G16_SINT</c></summary>
    R16G16_SINT = 38,
    /// <summary><c>SHORT2</c></summary>
    SHORT2 = 38,
    /// <summary><c>XMSHORT2</c></summary>
    XMSHORT2 = 38,
    /// <summary><c>R32_TYPELESS</c></summary>
    R32_TYPELESS = 39,
    /// <summary><c>D32_FLOAT</c></summary>
    D32_FLOAT = 40,
    /// <summary><c>D32F_LOCKABLE</c></summary>
    D32F_LOCKABLE = 40,
    /// <summary><c>R32_FLOAT</c></summary>
    R32_FLOAT = 41,
    /// <summary><c>FLOAT1</c></summary>
    FLOAT1 = 41,
    /// <summary><c>R32F</c></summary>
    R32F = 41,
    /// <summary><c>R32_UINT</c></summary>
    R32_UINT = 42,
    /// <summary><c>INDEX32</c></summary>
    INDEX32 = 42,
    /// <summary><c>R32_SINT</c></summary>
    R32_SINT = 43,
    /// <summary><c>R24G8_TYPELESS</c></summary>
    R24G8_TYPELESS = 44,
    /// <summary><c>D24_UNORM_S8_UINT</c></summary>
    D24_UNORM_S8_UINT = 45,
    /// <summary><c>R24_UNORM_X8_TYPELESS</c></summary>
    R24_UNORM_X8_TYPELESS = 46,
    /// <summary><c>X24_TYPELESS_G8_UINT</c></summary>
    X24_TYPELESS_G8_UINT = 47,
    /// <summary><c>R8G8_TYPELESS</c></summary>
    R8G8_TYPELESS = 48,
    /// <summary><c>R8G8_UNORM</c></summary>
    R8G8_UNORM = 49,
    /// <summary><c>XMUBYTEN2</c></summary>
    XMUBYTEN2 = 49,
    /// <summary><c>R8G8_UINT</c></summary>
    R8G8_UINT = 50,
    /// <summary><c>XMUBYTE2</c></summary>
    XMUBYTE2 = 50,
    /// <summary><c>R8G8_SNORM</c></summary>
    R8G8_SNORM = 51,
    /// <summary><c>V8U8</c></summary>
    V8U8 = 51,
    /// <summary><c>XMBYTEN2</c></summary>
    XMBYTEN2 = 51,
    /// <summary><c>R8G8_SINT</c></summary>
    R8G8_SINT = 52,
    /// <summary><c>XMBYTE2</c></summary>
    XMBYTE2 = 52,
    /// <summary><c>R16_TYPELESS</c></summary>
    R16_TYPELESS = 53,
    /// <summary><c>R16_FLOAT</c></summary>
    R16_FLOAT = 54,
    /// <summary><c>R16F</c></summary>
    R16F = 54,
    /// <summary><c>D16_UNORM</c></summary>
    D16_UNORM = 55,
    /// <summary><c>D16</c></summary>
    D16 = 55,
    /// <summary><c>R16_UNORM</c></summary>
    R16_UNORM = 56,
    /// <summary><c>R16_UINT</c></summary>
    R16_UINT = 57,
    /// <summary><c>INDEX16</c></summary>
    INDEX16 = 57,
    /// <summary><c>R16_SNORM</c></summary>
    R16_SNORM = 58,
    /// <summary><c>R16_SINT</c></summary>
    R16_SINT = 59,
    /// <summary><c>R8_TYPELESS</c></summary>
    R8_TYPELESS = 60,
    /// <summary><c>R8_UNORM</c></summary>
    R8_UNORM = 61,
    /// <summary><c>R8_UINT</c></summary>
    R8_UINT = 62,
    /// <summary><c>R8_SNORM</c></summary>
    R8_SNORM = 63,
    /// <summary><c>R8_SINT</c></summary>
    R8_SINT = 64,
    /// <summary><c>A8_UNORM</c></summary>
    A8_UNORM = 65,
    /// <summary><c>A8</c></summary>
    A8 = 65,
    /// <summary><c>R1_UNORM</c></summary>
    R1_UNORM = 66,
    /// <summary><c>R9G9B9E5_SHAREDEXP</c></summary>
    R9G9B9E5_SHAREDEXP = 67,
    /// <summary><c>XMFLOAT3SE</c></summary>
    XMFLOAT3SE = 67,
    /// <summary><c>R8G8_B8G8_UNORM</c></summary>
    R8G8_B8G8_UNORM = 68,
    /// <summary><c>G8R8_G8B8</c></summary>
    G8R8_G8B8 = 68,
    /// <summary><c>G8R8_G8B8_UNORM</c></summary>
    G8R8_G8B8_UNORM = 69,
    /// <summary><c>R8G8_B8G8</c></summary>
    R8G8_B8G8 = 69,
    /// <summary><c>BC1_TYPELESS</c></summary>
    BC1_TYPELESS = 70,
    /// <summary><c>BC1_UNORM</c></summary>
    BC1_UNORM = 71,
    /// <summary><c>DXT1</c></summary>
    DXT1 = 71,
    /// <summary><c>BC1_UNORM_SRGB</c></summary>
    BC1_UNORM_SRGB = 72,
    /// <summary><c>BC2_TYPELESS</c></summary>
    BC2_TYPELESS = 73,
    /// <summary><c>BC2_UNORM</c></summary>
    BC2_UNORM = 74,
    /// <summary><c>DXT3</c></summary>
    DXT3 = 74,
    /// <summary><c>BC2_UNORM_SRGB</c></summary>
    BC2_UNORM_SRGB = 75,
    /// <summary><c>BC3_TYPELESS</c></summary>
    BC3_TYPELESS = 76,
    /// <summary><c>BC3_UNORM</c></summary>
    BC3_UNORM = 77,
    /// <summary><c>DXT5</c></summary>
    DXT5 = 77,
    /// <summary><c>BC3_UNORM_SRGB</c></summary>
    BC3_UNORM_SRGB = 78,
    /// <summary><c>BC4_TYPELESS</c></summary>
    BC4_TYPELESS = 79,
    /// <summary><c>BC4_UNORM</c></summary>
    BC4_UNORM = 80,
    /// <summary><c>ATI1</c></summary>
    ATI1 = 80,
    /// <summary><c>BC4U</c></summary>
    BC4U = 80,
    /// <summary><c>BC4_SNORM</c></summary>
    BC4_SNORM = 81,
    /// <summary><c>BC4S</c></summary>
    BC4S = 81,
    /// <summary><c>BC5_TYPELESS</c></summary>
    BC5_TYPELESS = 82,
    /// <summary><c>BC5_UNORM</c></summary>
    BC5_UNORM = 83,
    /// <summary><c>ATI2</c></summary>
    ATI2 = 83,
    /// <summary><c>BC5U</c></summary>
    BC5U = 83,
    /// <summary><c>BC5_SNORM</c></summary>
    BC5_SNORM = 84,
    /// <summary><c>BC5S</c></summary>
    BC5S = 84,
    /// <summary><c>B5G6R5_UNORM</c></summary>
    B5G6R5_UNORM = 85,
    /// <summary><c>R5G6B5</c></summary>
    R5G6B5 = 85,
    /// <summary><c>B5G5R5A1_UNORM</c></summary>
    B5G5R5A1_UNORM = 86,
    /// <summary><c>A1R5G5B5</c></summary>
    A1R5G5B5 = 86,
    /// <summary><c>B8G8R8A8_UNORM</c></summary>
    B8G8R8A8_UNORM = 87,
    /// <summary><c>D3DCOLOR</c></summary>
    D3DCOLOR = 87,
    /// <summary><c>A8R8G8B8</c></summary>
    A8R8G8B8 = 87,
    /// <summary><c>XMCOLOR</c></summary>
    XMCOLOR = 87,
    /// <summary><c>B8G8R8X8_UNORM</c></summary>
    B8G8R8X8_UNORM = 88,
    /// <summary><c>X8R8G8B8</c></summary>
    X8R8G8B8 = 88,
    /// <summary><c>R10G10B10_XR_BIAS_A2_UNORM</c></summary>
    R10G10B10_XR_BIAS_A2_UNORM = 89,
    /// <summary><c>A2B10G10R10_XR_BIAS</c></summary>
    A2B10G10R10_XR_BIAS = 89,
    /// <summary><c>XMUDECN4_XR</c></summary>
    XMUDECN4_XR = 89,
    /// <summary><c>B8G8R8A8_TYPELESS</c></summary>
    B8G8R8A8_TYPELESS = 90,
    /// <summary><c>B8G8R8A8_UNORM_SRGB</c></summary>
    B8G8R8A8_UNORM_SRGB = 91,
    /// <summary><c>B8G8R8X8_TYPELESS</c></summary>
    B8G8R8X8_TYPELESS = 92,
    /// <summary><c>B8G8R8X8_UNORM_SRGB</c></summary>
    B8G8R8X8_UNORM_SRGB = 93,
    /// <summary><c>BC6H_TYPELESS</c></summary>
    BC6H_TYPELESS = 94,
    /// <summary><c>BC6H_UF16</c></summary>
    BC6H_UF16 = 95,
    /// <summary><c>BC6H_SF16</c></summary>
    BC6H_SF16 = 96,
    /// <summary><c>BC7_TYPELESS</c></summary>
    BC7_TYPELESS = 97,
    /// <summary><c>BC7_UNORM</c></summary>
    BC7_UNORM = 98,
    /// <summary><c>BC7_UNORM_SRGB</c></summary>
    BC7_UNORM_SRGB = 99,
    /// <summary><c>AYUV</c></summary>
    AYUV = 100,
    /// <summary><c>Y410</c></summary>
    Y410 = 101,
    /// <summary><c>Y416</c></summary>
    Y416 = 102,
    /// <summary><c>NV12</c></summary>
    NV12 = 103,
    /// <summary><c>P010</c></summary>
    P010 = 104,
    /// <summary><c>P016</c></summary>
    P016 = 105,
    /// <summary><c>420_OPAQUE</c></summary>
    _420_OPAQUE = 106,
    /// <summary><c>YUY2</c></summary>
    YUY2 = 107,
    /// <summary><c>Y210</c></summary>
    Y210 = 108,
    /// <summary><c>Y216</c></summary>
    Y216 = 109,
    /// <summary><c>NV11</c></summary>
    NV11 = 110,
    /// <summary><c>AI44</c></summary>
    AI44 = 111,
    /// <summary><c>IA44</c></summary>
    IA44 = 112,
    /// <summary><c>P8</c></summary>
    P8 = 113,
    /// <summary><c>A8P8</c></summary>
    A8P8 = 114,
    /// <summary><c>B4G4R4A4_UNORM</c></summary>
    B4G4R4A4_UNORM = 115,
    /// <summary><c>A4R4G4B4</c></summary>
    A4R4G4B4 = 115,
    /// <summary>Xbox's DXGI number, which means another format or none on Windows.</summary>
    R10G10B10_7E3_A2_FLOAT = 116,
    /// <summary>Xbox's DXGI number, which means another format or none on Windows.</summary>
    R10G10B10_6E4_A2_FLOAT = 117,
    /// <summary>Xbox's DXGI number, which means another format or none on Windows.</summary>
    D16_UNORM_S8_UINT = 118,
    /// <summary>Xbox's DXGI number, which means another format or none on Windows.</summary>
    R16_UNORM_X8_TYPELESS = 119,
    /// <summary>Xbox's DXGI number, which means another format or none on Windows.</summary>
    X16_TYPELESS_G8_UINT = 120,
    /// <summary><c>P208</c></summary>
    P208 = 130,
    /// <summary><c>V208</c></summary>
    V208 = 131,
    /// <summary><c>V408</c></summary>
    V408 = 132,
    /// <summary>Xbox's DXGI number, which means another format or none on Windows.</summary>
    R10G10B10_SNORM_A2_UNORM = 189,
    /// <summary>Xbox's DXGI number, which means another format or none on Windows.</summary>
    A2W10V10U10 = 189,
    /// <summary>Xbox's DXGI number, which means another format or none on Windows.</summary>
    XMXDECN4 = 189,
    /// <summary><c>SAMPLER_FEEDBACK_MIN_MIP_OPAQUE</c></summary>
    SAMPLER_FEEDBACK_MIN_MIP_OPAQUE = 20669,
    /// <summary>Xbox's DXGI number, which means another format or none on Windows.</summary>
    R4G4_UNORM = 190,
    /// <summary><c>SAMPLER_FEEDBACK_MIP_REGION_USED_OPAQUE</c></summary>
    SAMPLER_FEEDBACK_MIP_REGION_USED_OPAQUE = 20670,
    /// <summary><c>A4B4G4R4_UNORM</c></summary>
    A4B4G4R4_UNORM = 191,
    /// <summary><c>XMU565</c></summary>
    XMU565 = 12288,
    /// <summary><c>XMU555</c></summary>
    XMU555 = 12289,
    /// <summary><c>XMUNIBBLE4</c></summary>
    XMUNIBBLE4 = 12290,
    /// <summary><c>XMXDEC4</c></summary>
    XMXDEC4 = 12291,
    /// <summary><c>XMDECN4</c></summary>
    XMDECN4 = 12292,
    /// <summary><c>XMDEC4</c></summary>
    XMDEC4 = 12293,
    /// <summary><c>UDEC3</c></summary>
    UDEC3 = 4109,
    /// <summary><c>DEC3N</c></summary>
    DEC3N = 4110,
    /// <summary><c>UNUSED</c></summary>
    UNUSED = 4113,
    /// <summary><c>R8G8B8</c></summary>
    R8G8B8 = 8212,
    /// <summary><c>X1R5G5B5</c></summary>
    X1R5G5B5 = 8216,
    /// <summary><c>R3G3B2</c></summary>
    R3G3B2 = 8219,
    /// <summary><c>A8R3G3B2</c></summary>
    A8R3G3B2 = 8221,
    /// <summary><c>X4R4G4B4</c></summary>
    X4R4G4B4 = 8222,
    /// <summary><c>X8B8G8R8</c></summary>
    X8B8G8R8 = 8225,
    /// <summary><c>A2R10G10B10</c></summary>
    A2R10G10B10 = 8227,
    /// <summary><c>L8</c></summary>
    L8 = 8242,
    /// <summary><c>A8L8</c></summary>
    A8L8 = 8243,
    /// <summary><c>A4L4</c></summary>
    A4L4 = 8244,
    /// <summary><c>L6V5U5</c></summary>
    L6V5U5 = 8253,
    /// <summary><c>X8L8V8U8</c></summary>
    X8L8V8U8 = 8254,
    /// <summary><c>D16_LOCKABLE</c></summary>
    D16_LOCKABLE = 8262,
    /// <summary><c>D15S1</c></summary>
    D15S1 = 8265,
    /// <summary><c>D24S8</c></summary>
    D24S8 = 8267,
    /// <summary><c>D24X8</c></summary>
    D24X8 = 8269,
    /// <summary><c>D24X4S4</c></summary>
    D24X4S4 = 8271,
    /// <summary><c>L16</c></summary>
    L16 = 8273,
    /// <summary><c>S8_LOCKABLE</c></summary>
    S8_LOCKABLE = 8277,
    /// <summary><c>D32</c></summary>
    D32 = 8263,
    /// <summary><c>D24FS8</c></summary>
    D24FS8 = 8275,
    /// <summary><c>D32_LOCKABLE</c></summary>
    D32_LOCKABLE = 8276,
    /// <summary><c>VERTEXDATA</c></summary>
    VERTEXDATA = 8292,
    /// <summary><c>CXV8U8</c></summary>
    CXV8U8 = 8309,
    /// <summary><c>A1</c></summary>
    A1 = 8310,
    /// <summary><c>BINARYBUFFER</c></summary>
    BINARYBUFFER = 8391,
    /// <summary><c>DXT2</c></summary>
    DXT2 = 844388420,
    /// <summary><c>DXT4</c></summary>
    DXT4 = 877942852,
    /// <summary><c>UYVY</c></summary>
    UYVY = 1498831189,
    /// <summary><c>MULTI2_ARGB8</c></summary>
    MULTI2_ARGB8 = 827606349,
    /// <summary><c>RXGB</c></summary>
    RXGB = 1111971922,
    /// <summary><c>R4G4_UNORM_PACK8</c></summary>
    R4G4_UNORM_PACK8 = 16385,
    /// <summary><c>B4G4R4A4_UNORM_PACK16</c></summary>
    B4G4R4A4_UNORM_PACK16 = 16387,
    /// <summary><c>B5G6R5_UNORM_PACK16</c></summary>
    B5G6R5_UNORM_PACK16 = 16389,
    /// <summary><c>R5G5B5A1_UNORM_PACK16</c></summary>
    R5G5B5A1_UNORM_PACK16 = 16390,
    /// <summary><c>B5G5R5A1_UNORM_PACK16</c></summary>
    B5G5R5A1_UNORM_PACK16 = 16391,
    /// <summary><c>R8_SRGB</c></summary>
    R8_SRGB = 16399,
    /// <summary><c>R8G8_SRGB</c></summary>
    R8G8_SRGB = 16406,
    /// <summary><c>R8G8B8_UNORM</c></summary>
    R8G8B8_UNORM = 16407,
    /// <summary><c>R8G8B8_SNORM</c></summary>
    R8G8B8_SNORM = 16408,
    /// <summary><c>R8G8B8_UINT</c></summary>
    R8G8B8_UINT = 16411,
    /// <summary><c>R8G8B8_SINT</c></summary>
    R8G8B8_SINT = 16412,
    /// <summary><c>R8G8B8_SRGB</c></summary>
    R8G8B8_SRGB = 16413,
    /// <summary><c>B8G8R8_SNORM</c></summary>
    B8G8R8_SNORM = 16415,
    /// <summary><c>B8G8R8_UINT</c></summary>
    B8G8R8_UINT = 16418,
    /// <summary><c>B8G8R8_SINT</c></summary>
    B8G8R8_SINT = 16419,
    /// <summary><c>B8G8R8_SRGB</c></summary>
    B8G8R8_SRGB = 16420,
    /// <summary><c>B8G8R8A8_SNORM</c></summary>
    B8G8R8A8_SNORM = 16429,
    /// <summary><c>B8G8R8A8_UINT</c></summary>
    B8G8R8A8_UINT = 16432,
    /// <summary><c>B8G8R8A8_SINT</c></summary>
    B8G8R8A8_SINT = 16433,
    /// <summary><c>A2R10G10B10_SNORM_PACK32</c></summary>
    A2R10G10B10_SNORM_PACK32 = 16443,
    /// <summary><c>A2R10G10B10_UINT_PACK32</c></summary>
    A2R10G10B10_UINT_PACK32 = 16446,
    /// <summary><c>A2R10G10B10_SINT_PACK32</c></summary>
    A2R10G10B10_SINT_PACK32 = 16447,
    /// <summary><c>R16G16B16_UNORM</c></summary>
    R16G16B16_UNORM = 16468,
    /// <summary><c>R16G16B16_SNORM</c></summary>
    R16G16B16_SNORM = 16469,
    /// <summary><c>R16G16B16_UINT</c></summary>
    R16G16B16_UINT = 16472,
    /// <summary><c>R16G16B16_SINT</c></summary>
    R16G16B16_SINT = 16473,
    /// <summary><c>R16G16B16_SFLOAT</c></summary>
    R16G16B16_SFLOAT = 16474,
    /// <summary><c>X8_D24_UNORM_PACK32</c></summary>
    X8_D24_UNORM_PACK32 = 16509,
    /// <summary><c>R10X6_UNORM_PACK16</c></summary>
    R10X6_UNORM_PACK16 = 1000156007,
    /// <summary><c>R10X6G10X6_UNORM_2PACK16</c></summary>
    R10X6G10X6_UNORM_2PACK16 = 1000156008,
    /// <summary><c>R12X4_UNORM_PACK16</c></summary>
    R12X4_UNORM_PACK16 = 1000156017,
    /// <summary><c>R12X4G12X4_UNORM_2PACK16</c></summary>
    R12X4G12X4_UNORM_2PACK16 = 1000156018,
    /// <summary><c>A4B4G4R4_UNORM_PACK16</c></summary>
    A4B4G4R4_UNORM_PACK16 = 1000340001,
    /// <summary><c>A1B5G5R5_UNORM_PACK16</c></summary>
    A1B5G5R5_UNORM_PACK16 = 1000470000,
}

/// <summary>Why the native library refused a call.</summary>
public enum Status
{
    /// <summary>A pointer that the call needs is null.</summary>
    NullPointer = -1,
    /// <summary>A stride or pitch is less than the element, row or slice that it steps
    /// over.</summary>
    StrideTooSmall = -2,
    /// <summary>A buffer is shorter than the job needs.</summary>
    BufferTooSmall = -3,
    /// <summary>A size, or a product of counts and strides, is more than a buffer can
    /// hold.</summary>
    SizeOverflow = -4,
    /// <summary>Two buffers overlap in a way that the call does not allow.</summary>
    Overlap = -5,
    /// <summary>No format has this name or number.</summary>
    UnknownFormat = -6,
    /// <summary>The format is known, but this job is not defined for it.</summary>
    UnsupportedFormat = -7,
    /// <summary>An unknown enumeration value or flag, or arguments that do not go
    /// together.</summary>
    InvalidArgument = -8,
    /// <summary>A value does not fit its format, or an index or region lies outside its
    /// resource.</summary>
    OutOfRange = -9,
    /// <summary>Input past a stated limit.</summary>
    LimitExceeded = -10,
    /// <summary>Text that is not UTF-8, or does not parse.</summary>
    InvalidText = -11,
    /// <summary>A declaration, FVF code or input layout that describes no vertex.</summary>
    InvalidLayout = -12,
    /// <summary>The target cannot express this layout.</summary>
    Inexpressible = -13,
    /// <summary>No such semantic or slot, or a name that could mean several.</summary>
    NotFound = -14,
    /// <summary>Two changes to the same bits disagree.</summary>
    Conflict = -15,
    /// <summary>A resource description that Direct3D, or the tier, forbids.</summary>
    InvalidResource = -16,
    /// <summary>Bytes that are not a DDS file, or are fewer than their header says.</summary>
    InvalidFile = -17,
    /// <summary>A fault in dxpack itself. Please report it, with the error text.</summary>
    Internal = -100,
}

/// <summary>How a channel's code stands for a number.</summary>
public enum ChannelKind
{
    /// <summary>A channel from 0 to 1 in even steps.</summary>
    Unorm = 1,
    /// <summary>A channel from -1 to 1 in even steps.</summary>
    Snorm = 2,
    /// <summary>An unsigned integer channel.</summary>
    Uint = 3,
    /// <summary>A signed integer channel.</summary>
    Sint = 4,
    /// <summary>A floating-point channel, which has no sign at 10 and 11 bits.</summary>
    Float = 5,
    /// <summary>A channel from 0 to 1 along the sRGB curve.</summary>
    Srgb = 6,
    /// <summary>A channel whose value is (code - 384) / 510.</summary>
    XrBias = 7,
    /// <summary>A mantissa, scaled by the exponent in the element's top five bits.</summary>
    SharedExponent = 8,
}

/// <summary>Another API that has names for formats.</summary>
public enum GraphicsApi
{
    /// <summary>Vulkan's VkFormat, which has a number.</summary>
    Vulkan = 1,
    /// <summary>WebGPU's texture format, or else its vertex format.</summary>
    Webgpu = 2,
    /// <summary>WebGPU's vertex format.</summary>
    WebgpuVertex = 3,
    /// <summary>Metal's pixel format.</summary>
    Metal = 4,
    /// <summary>OpenGL's sized internal format, which has a number.</summary>
    Opengl = 5,
}

/// <summary>The flags of D3DFVF. FvfCodes builds, parses and prints codes.</summary>
public enum Fvf : uint
{
    /// <summary>The positions of D3DFVF, of which a code has at most one.</summary>
    XYZ = 2,
    /// <summary><c>XYZRHW</c></summary>
    XYZRHW = 4,
    /// <summary><c>XYZB1</c></summary>
    XYZB1 = 6,
    /// <summary><c>XYZB2</c></summary>
    XYZB2 = 8,
    /// <summary><c>XYZB3</c></summary>
    XYZB3 = 10,
    /// <summary><c>XYZB4</c></summary>
    XYZB4 = 12,
    /// <summary><c>XYZB5</c></summary>
    XYZB5 = 14,
    /// <summary><c>XYZW</c></summary>
    XYZW = 16386,
    /// <summary>The flags of D3DFVF.</summary>
    LASTBETA_UBYTE4 = 4096,
    /// <summary><c>LASTBETA_D3DCOLOR</c></summary>
    LASTBETA_D3DCOLOR = 32768,
    /// <summary><c>NORMAL</c></summary>
    NORMAL = 16,
    /// <summary><c>PSIZE</c></summary>
    PSIZE = 32,
    /// <summary><c>DIFFUSE</c></summary>
    DIFFUSE = 64,
    /// <summary><c>SPECULAR</c></summary>
    SPECULAR = 128,
    /// <summary>The number of sets of texture coordinates.</summary>
    TEX0 = 0,
    /// <summary><c>TEX1</c></summary>
    TEX1 = 256,
    /// <summary><c>TEX2</c></summary>
    TEX2 = 512,
    /// <summary><c>TEX3</c></summary>
    TEX3 = 768,
    /// <summary><c>TEX4</c></summary>
    TEX4 = 1024,
    /// <summary><c>TEX5</c></summary>
    TEX5 = 1280,
    /// <summary><c>TEX6</c></summary>
    TEX6 = 1536,
    /// <summary><c>TEX7</c></summary>
    TEX7 = 1792,
    /// <summary><c>TEX8</c></summary>
    TEX8 = 2048,
    /// <summary>The two bits that give a set of texture coordinates 1 to 4 floats.</summary>
    TEXTUREFORMAT1 = 3,
    /// <summary><c>TEXTUREFORMAT2</c></summary>
    TEXTUREFORMAT2 = 0,
    /// <summary><c>TEXTUREFORMAT3</c></summary>
    TEXTUREFORMAT3 = 1,
    /// <summary><c>TEXTUREFORMAT4</c></summary>
    TEXTUREFORMAT4 = 2,
    /// <summary><c>POSITION_MASK</c></summary>
    POSITION_MASK = 16398,
    /// <summary><c>TEXCOUNT_MASK</c></summary>
    TEXCOUNT_MASK = 3840,
    /// <summary><c>TEXCOUNT_SHIFT</c></summary>
    TEXCOUNT_SHIFT = 8,
}

/// <summary>D3DDECLTYPE.</summary>
public enum DeclType : byte
{
    /// <summary>The values of D3DDECLTYPE. They are not format ids: see DXPACK_FORMAT_DEC3N and its
    /// kin.</summary>
    FLOAT1 = 0,
    /// <summary><c>FLOAT2</c></summary>
    FLOAT2 = 1,
    /// <summary><c>FLOAT3</c></summary>
    FLOAT3 = 2,
    /// <summary><c>FLOAT4</c></summary>
    FLOAT4 = 3,
    /// <summary><c>D3DCOLOR</c></summary>
    D3DCOLOR = 4,
    /// <summary><c>UBYTE4</c></summary>
    UBYTE4 = 5,
    /// <summary><c>SHORT2</c></summary>
    SHORT2 = 6,
    /// <summary><c>SHORT4</c></summary>
    SHORT4 = 7,
    /// <summary><c>UBYTE4N</c></summary>
    UBYTE4N = 8,
    /// <summary><c>SHORT2N</c></summary>
    SHORT2N = 9,
    /// <summary><c>SHORT4N</c></summary>
    SHORT4N = 10,
    /// <summary><c>USHORT2N</c></summary>
    USHORT2N = 11,
    /// <summary><c>USHORT4N</c></summary>
    USHORT4N = 12,
    /// <summary><c>UDEC3</c></summary>
    UDEC3 = 13,
    /// <summary><c>DEC3N</c></summary>
    DEC3N = 14,
    /// <summary><c>FLOAT16_2</c></summary>
    FLOAT16_2 = 15,
    /// <summary><c>FLOAT16_4</c></summary>
    FLOAT16_4 = 16,
    /// <summary><c>UNUSED</c></summary>
    UNUSED = 17,
}

/// <summary>D3DDECLMETHOD.</summary>
public enum DeclMethod : byte
{
    /// <summary>The values of D3DDECLMETHOD.</summary>
    Default = 0,
    /// <summary><c>PARTIALU</c></summary>
    Partialu = 1,
    /// <summary><c>PARTIALV</c></summary>
    Partialv = 2,
    /// <summary><c>CROSSUV</c></summary>
    Crossuv = 3,
    /// <summary><c>UV</c></summary>
    Uv = 4,
    /// <summary><c>LOOKUP</c></summary>
    Lookup = 5,
    /// <summary><c>LOOKUPPRESAMPLED</c></summary>
    Lookuppresampled = 6,
}

/// <summary>D3DDECLUSAGE.</summary>
public enum DeclUsage : byte
{
    /// <summary>The values of D3DDECLUSAGE.</summary>
    Position = 0,
    /// <summary><c>BLENDWEIGHT</c></summary>
    Blendweight = 1,
    /// <summary><c>BLENDINDICES</c></summary>
    Blendindices = 2,
    /// <summary><c>NORMAL</c></summary>
    Normal = 3,
    /// <summary><c>PSIZE</c></summary>
    Psize = 4,
    /// <summary><c>TEXCOORD</c></summary>
    Texcoord = 5,
    /// <summary><c>TANGENT</c></summary>
    Tangent = 6,
    /// <summary><c>BINORMAL</c></summary>
    Binormal = 7,
    /// <summary><c>TESSFACTOR</c></summary>
    Tessfactor = 8,
    /// <summary><c>POSITIONT</c></summary>
    Positiont = 9,
    /// <summary><c>COLOR</c></summary>
    Color = 10,
    /// <summary><c>FOG</c></summary>
    Fog = 11,
    /// <summary><c>DEPTH</c></summary>
    Depth = 12,
    /// <summary><c>SAMPLE</c></summary>
    Sample = 13,
}

/// <summary>D3DTEXTURETRANSFORMFLAGS.</summary>
public enum TextureTransformFlags
{
    /// <summary>The values of D3DTEXTURETRANSFORMFLAGS.</summary>
    Disable = 0,
    /// <summary><c>COUNT1</c></summary>
    Count1 = 1,
    /// <summary><c>COUNT2</c></summary>
    Count2 = 2,
    /// <summary><c>COUNT3</c></summary>
    Count3 = 3,
    /// <summary><c>COUNT4</c></summary>
    Count4 = 4,
    /// <summary><c>PROJECTED</c></summary>
    Projected = 256,
}

/// <summary>A version of Direct3D, whose rules a vertex layout can be checked against.</summary>
public enum Device
{
    /// <summary>The rules of CreateVertexDeclaration.</summary>
    D3D9 = 9,
    /// <summary>The rules of CreateInputLayout.</summary>
    D3D11 = 11,
    /// <summary>The same as DXPACK_DEVICE_D3D11.</summary>
    D3D12 = 12,
}

/// <summary>The kind of a resource.</summary>
public enum ResourceDimension
{
    /// <summary>A buffer, whose format is <c>DXPACK_FORMAT_UNKNOWN</c> and whose width is in
    /// bytes.</summary>
    Buffer = 1,
    /// <summary>A 1D texture has footprints, but cannot be tiled.</summary>
    Texture1D = 2,
    /// <summary>A 2D texture or array. A cube is an array of six slices.</summary>
    Texture2D = 3,
    /// <summary>A 3D texture.</summary>
    Texture3D = 4,
}

/// <summary>What a texture's alpha means.</summary>
public enum AlphaMode
{
    /// <summary>The file does not say what its alpha means.</summary>
    Unknown = 0,
    /// <summary>Alpha is transparency.</summary>
    Straight = 1,
    /// <summary>The colours have been multiplied by alpha.</summary>
    Premultiplied = 2,
    /// <summary>Alpha is 1 everywhere.</summary>
    Opaque = 3,
    /// <summary>Alpha is a fourth channel of any other data.</summary>
    Custom = 4,
}

/// <summary>Where a tiling's packed mips come from.</summary>
public enum TilingBasis
{
    /// <summary>Only the mips that the tier guarantees are standard, and the rest fill the fewest
    /// tiles that hold them. A device may pack fewer mips, or need more tiles.</summary>
    Estimated = 0,
    /// <summary>No mip can be packed, so every device gives this answer.</summary>
    Specified = 1,
    /// <summary>The packed mips are as a device described them.</summary>
    Device = 2,
}

/// <summary>Some of the tiles of an array slice.</summary>
public enum SlicePart
{
    /// <summary>All tiles of a slice. An error if a device has put the tails last, apart from their
    /// slices.</summary>
    Slice = 0,
    /// <summary>The tiles of a slice's standard mips.</summary>
    StandardMips = 1,
    /// <summary>The tail of a slice, which has no tiles without packed mips.</summary>
    Tail = 2,
}

/// <summary>The order of the bytes in a tile.</summary>
public enum TileLayout
{
    /// <summary>Each tile holds its rows in order, as the buffers of <c>CopyTiles</c> and
    /// <c>UpdateTiles</c> do.</summary>
    Linear = 0,
    /// <summary><c>D3D12_TEXTURE_LAYOUT_64KB_STANDARD_SWIZZLE</c>. Not for buffers, multisampling
    /// or depth formats.</summary>
    StandardSwizzle = 3,
}
