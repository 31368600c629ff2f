//! Every format that an SDK lists, one row each, under all of its names.
//!
//! A row's channels are read from its DXGI-style spelling when the crate is compiled.
//! Of several Vulkan formats with the same bits, the first is the one that the row gives.

use super::Family::{
    BlockCompressed, OneBit, Other, Palette, Subsampled, Typeless, Unknown, Video,
};
use super::Scheme::{Bc1, Bc2, Bc3, Bc4, Bc5, Bc6h, Bc7, Normal, Rxgb, SharedCodes, Yuv};
use super::row::{Row, blocks, dxgi, four_cc, opaque, planar, sizeless, texel};

#[rustfmt::skip]
pub(super) static TABLE: &[Row] = &[
    // DXGI. Xbox and Windows both use 189 and 190, and a number finds the first row that has it.
    sizeless(Unknown).dxgi(0, "UNKNOWN").d3dformat(0, "UNKNOWN").vulkan(&[(0, "UNDEFINED")]),
    opaque(Typeless, 1, 1, 16).dxgi(1, "R32G32B32A32_TYPELESS"),
    dxgi(2, "R32G32B32A32_FLOAT").vector("FLOAT4").decltype(3, "FLOAT4").d3dformat(116, "A32B32G32R32F")
        .vulkan(&[(109, "R32G32B32A32_SFLOAT")])
        .webgpu("rgba32float").webgpu_vertex("float32x4").metal("RGBA32Float").opengl(0x8814, "RGBA32F"),
    dxgi(3, "R32G32B32A32_UINT").vector("UINT4")
        .vulkan(&[(107, "R32G32B32A32_UINT")])
        .webgpu("rgba32uint").webgpu_vertex("uint32x4").metal("RGBA32Uint").opengl(0x8D70, "RGBA32UI"),
    dxgi(4, "R32G32B32A32_SINT").vector("INT4")
        .vulkan(&[(108, "R32G32B32A32_SINT")])
        .webgpu("rgba32sint").webgpu_vertex("sint32x4").metal("RGBA32Sint").opengl(0x8D82, "RGBA32I"),
    opaque(Typeless, 1, 1, 12).dxgi(5, "R32G32B32_TYPELESS"),
    dxgi(6, "R32G32B32_FLOAT").vector("FLOAT3").decltype(2, "FLOAT3")
        .vulkan(&[(106, "R32G32B32_SFLOAT")]).webgpu_vertex("float32x3").opengl(0x8815, "RGB32F"),
    dxgi(7, "R32G32B32_UINT").vector("UINT3")
        .vulkan(&[(104, "R32G32B32_UINT")]).webgpu_vertex("uint32x3").opengl(0x8D71, "RGB32UI"),
    dxgi(8, "R32G32B32_SINT").vector("INT3").vulkan(&[(105, "R32G32B32_SINT")]).webgpu_vertex("sint32x3").opengl(0x8D83, "RGB32I"),
    opaque(Typeless, 1, 1, 8).dxgi(9, "R16G16B16A16_TYPELESS"),
    dxgi(10, "R16G16B16A16_FLOAT").packed_vector("Half4").decltype(16, "FLOAT16_4").d3dformat(113, "A16B16G16R16F")
        .vulkan(&[(97, "R16G16B16A16_SFLOAT")])
        .webgpu("rgba16float").webgpu_vertex("float16x4").metal("RGBA16Float").opengl(0x881A, "RGBA16F"),
    dxgi(11, "R16G16B16A16_UNORM").packed_vector("UShortN4").decltype(12, "USHORT4N").d3dformat(36, "A16B16G16R16")
        .vulkan(&[(91, "R16G16B16A16_UNORM")])
        .webgpu("rgba16unorm").webgpu_vertex("unorm16x4").metal("RGBA16Unorm").opengl(0x805B, "RGBA16"),
    dxgi(12, "R16G16B16A16_UINT").packed_vector("UShort4")
        .vulkan(&[(95, "R16G16B16A16_UINT"), (93, "R16G16B16A16_USCALED")])
        .webgpu("rgba16uint").webgpu_vertex("uint16x4").metal("RGBA16Uint").opengl(0x8D76, "RGBA16UI"),
    dxgi(13, "R16G16B16A16_SNORM").packed_vector("ShortN4").decltype(10, "SHORT4N").d3dformat(110, "Q16W16V16U16")
        .vulkan(&[(92, "R16G16B16A16_SNORM")])
        .webgpu("rgba16snorm").webgpu_vertex("snorm16x4").metal("RGBA16Snorm").opengl(0x8F9B, "RGBA16_SNORM"),
    dxgi(14, "R16G16B16A16_SINT").packed_vector("Short4").decltype(7, "SHORT4")
        .vulkan(&[(96, "R16G16B16A16_SINT"), (94, "R16G16B16A16_SSCALED")])
        .webgpu("rgba16sint").webgpu_vertex("sint16x4").metal("RGBA16Sint").opengl(0x8D88, "RGBA16I"),
    opaque(Typeless, 1, 1, 8).dxgi(15, "R32G32_TYPELESS"),
    dxgi(16, "R32G32_FLOAT").vector("FLOAT2").decltype(1, "FLOAT2").d3dformat(115, "G32R32F")
        .vulkan(&[(103, "R32G32_SFLOAT")]).webgpu("rg32float").webgpu_vertex("float32x2").metal("RG32Float").opengl(0x8230, "RG32F"),
    dxgi(17, "R32G32_UINT").vector("UINT2")
        .vulkan(&[(101, "R32G32_UINT")]).webgpu("rg32uint").webgpu_vertex("uint32x2").metal("RG32Uint").opengl(0x823C, "RG32UI"),
    dxgi(18, "R32G32_SINT").vector("INT2")
        .vulkan(&[(102, "R32G32_SINT")]).webgpu("rg32sint").webgpu_vertex("sint32x2").metal("RG32Sint").opengl(0x823B, "RG32I"),
    opaque(Typeless, 1, 1, 8).dxgi(19, "R32G8X24_TYPELESS"),
    dxgi(20, "D32_FLOAT_S8X24_UINT")
        .vulkan(&[(130, "D32_SFLOAT_S8_UINT")])
        .webgpu("depth32float-stencil8").metal("Depth32Float_Stencil8").opengl(0x8CAD, "DEPTH32F_STENCIL8"),
    dxgi(21, "R32_FLOAT_X8X24_TYPELESS"),
    dxgi(22, "X32_TYPELESS_G8X24_UINT"),
    opaque(Typeless, 1, 1, 4).dxgi(23, "R10G10B10A2_TYPELESS"),
    dxgi(24, "R10G10B10A2_UNORM").packed_vector("UDecN4").d3dformat(31, "A2B10G10R10")
        .vulkan(&[(64, "A2B10G10R10_UNORM_PACK32")])
        .webgpu("rgb10a2unorm").webgpu_vertex("unorm10-10-10-2").metal("RGB10A2Unorm").opengl(0x8059, "RGB10_A2"),
    dxgi(25, "R10G10B10A2_UINT").packed_vector("UDec4")
        .vulkan(&[(68, "A2B10G10R10_UINT_PACK32"), (66, "A2B10G10R10_USCALED_PACK32")])
        .webgpu("rgb10a2uint").metal("RGB10A2Uint").opengl(0x906F, "RGB10_A2UI"),
    dxgi(26, "R11G11B10_FLOAT").packed_vector("Float3PK")
        .vulkan(&[(122, "B10G11R11_UFLOAT_PACK32")]).webgpu("rg11b10ufloat").metal("RG11B10Float").opengl(0x8C3A, "R11F_G11F_B10F"),
    opaque(Typeless, 1, 1, 4).dxgi(27, "R8G8B8A8_TYPELESS"),
    dxgi(28, "R8G8B8A8_UNORM").packed_vector("UByteN4").decltype(8, "UBYTE4N").d3dformat(32, "A8B8G8R8")
        .vulkan(&[(37, "R8G8B8A8_UNORM"), (51, "A8B8G8R8_UNORM_PACK32")])
        .webgpu("rgba8unorm").webgpu_vertex("unorm8x4").metal("RGBA8Unorm").opengl(0x8058, "RGBA8"),
    dxgi(29, "R8G8B8A8_UNORM_SRGB")
        .vulkan(&[(43, "R8G8B8A8_SRGB"), (57, "A8B8G8R8_SRGB_PACK32")])
        .webgpu("rgba8unorm-srgb").metal("RGBA8Unorm_sRGB").opengl(0x8C43, "SRGB8_ALPHA8"),
    dxgi(30, "R8G8B8A8_UINT").packed_vector("UByte4").decltype(5, "UBYTE4")
        .vulkan(&[(41, "R8G8B8A8_UINT"), (39, "R8G8B8A8_USCALED"), (55, "A8B8G8R8_UINT_PACK32"), (53, "A8B8G8R8_USCALED_PACK32")])
        .webgpu("rgba8uint").webgpu_vertex("uint8x4").metal("RGBA8Uint").opengl(0x8D7C, "RGBA8UI"),
    dxgi(31, "R8G8B8A8_SNORM").packed_vector("ByteN4").d3dformat(63, "Q8W8V8U8")
        .vulkan(&[(38, "R8G8B8A8_SNORM"), (52, "A8B8G8R8_SNORM_PACK32")])
        .webgpu("rgba8snorm").webgpu_vertex("snorm8x4").metal("RGBA8Snorm").opengl(0x8F97, "RGBA8_SNORM"),
    dxgi(32, "R8G8B8A8_SINT").packed_vector("Byte4")
        .vulkan(&[(42, "R8G8B8A8_SINT"), (40, "R8G8B8A8_SSCALED"), (56, "A8B8G8R8_SINT_PACK32"), (54, "A8B8G8R8_SSCALED_PACK32")])
        .webgpu("rgba8sint").webgpu_vertex("sint8x4").metal("RGBA8Sint").opengl(0x8D8E, "RGBA8I"),
    opaque(Typeless, 1, 1, 4).dxgi(33, "R16G16_TYPELESS"),
    dxgi(34, "R16G16_FLOAT").packed_vector("Half2").decltype(15, "FLOAT16_2").d3dformat(112, "G16R16F")
        .vulkan(&[(83, "R16G16_SFLOAT")]).webgpu("rg16float").webgpu_vertex("float16x2").metal("RG16Float").opengl(0x822F, "RG16F"),
    dxgi(35, "R16G16_UNORM").packed_vector("UShortN2").decltype(11, "USHORT2N").d3dformat(34, "G16R16")
        .vulkan(&[(77, "R16G16_UNORM")]).webgpu("rg16unorm").webgpu_vertex("unorm16x2").metal("RG16Unorm").opengl(0x822C, "RG16"),
    dxgi(36, "R16G16_UINT").packed_vector("UShort2")
        .vulkan(&[(81, "R16G16_UINT"), (79, "R16G16_USCALED")])
        .webgpu("rg16uint").webgpu_vertex("uint16x2").metal("RG16Uint").opengl(0x823A, "RG16UI"),
    dxgi(37, "R16G16_SNORM").packed_vector("ShortN2").decltype(9, "SHORT2N").d3dformat(64, "V16U16")
        .vulkan(&[(78, "R16G16_SNORM")]).webgpu("rg16snorm").webgpu_vertex("snorm16x2").metal("RG16Snorm").opengl(0x8F99, "RG16_SNORM"),
    dxgi(38, "R16G16_SINT").packed_vector("Short2").decltype(6, "SHORT2")
        .vulkan(&[(82, "R16G16_SINT"), (80, "R16G16_SSCALED")])
        .webgpu("rg16sint").webgpu_vertex("sint16x2").metal("RG16Sint").opengl(0x8239, "RG16I"),
    opaque(Typeless, 1, 1, 4).dxgi(39, "R32_TYPELESS"),
    dxgi(40, "D32_FLOAT").d3dformat(82, "D32F_LOCKABLE")
        .vulkan(&[(126, "D32_SFLOAT")]).webgpu("depth32float").metal("Depth32Float").opengl(0x8CAC, "DEPTH_COMPONENT32F"),
    dxgi(41, "R32_FLOAT").decltype(0, "FLOAT1").d3dformat(114, "R32F")
        .vulkan(&[(100, "R32_SFLOAT")]).webgpu("r32float").webgpu_vertex("float32").metal("R32Float").opengl(0x822E, "R32F"),
    dxgi(42, "R32_UINT").d3dformat(102, "INDEX32")
        .vulkan(&[(98, "R32_UINT")]).webgpu("r32uint").webgpu_vertex("uint32").metal("R32Uint").opengl(0x8236, "R32UI"),
    dxgi(43, "R32_SINT")
        .vulkan(&[(99, "R32_SINT")]).webgpu("r32sint").webgpu_vertex("sint32").metal("R32Sint").opengl(0x8235, "R32I"),
    opaque(Typeless, 1, 1, 4).dxgi(44, "R24G8_TYPELESS"),
    dxgi(45, "D24_UNORM_S8_UINT").vulkan(&[(129, "D24_UNORM_S8_UINT")]).metal("Depth24Unorm_Stencil8"),
    dxgi(46, "R24_UNORM_X8_TYPELESS"),
    dxgi(47, "X24_TYPELESS_G8_UINT"),
    opaque(Typeless, 1, 1, 2).dxgi(48, "R8G8_TYPELESS"),
    dxgi(49, "R8G8_UNORM").packed_vector("UByteN2")
        .vulkan(&[(16, "R8G8_UNORM")]).webgpu("rg8unorm").webgpu_vertex("unorm8x2").metal("RG8Unorm").opengl(0x822B, "RG8"),
    dxgi(50, "R8G8_UINT").packed_vector("UByte2")
        .vulkan(&[(20, "R8G8_UINT"), (18, "R8G8_USCALED")])
        .webgpu("rg8uint").webgpu_vertex("uint8x2").metal("RG8Uint").opengl(0x8238, "RG8UI"),
    dxgi(51, "R8G8_SNORM").packed_vector("ByteN2").d3dformat(60, "V8U8")
        .vulkan(&[(17, "R8G8_SNORM")]).webgpu("rg8snorm").webgpu_vertex("snorm8x2").metal("RG8Snorm").opengl(0x8F95, "RG8_SNORM"),
    dxgi(52, "R8G8_SINT").packed_vector("Byte2")
        .vulkan(&[(21, "R8G8_SINT"), (19, "R8G8_SSCALED")])
        .webgpu("rg8sint").webgpu_vertex("sint8x2").metal("RG8Sint").opengl(0x8237, "RG8I"),
    opaque(Typeless, 1, 1, 2).dxgi(53, "R16_TYPELESS"),
    dxgi(54, "R16_FLOAT").d3dformat(111, "R16F")
        .vulkan(&[(76, "R16_SFLOAT")]).webgpu("r16float").webgpu_vertex("float16").metal("R16Float").opengl(0x822D, "R16F"),
    dxgi(55, "D16_UNORM").d3dformat(80, "D16")
        .vulkan(&[(124, "D16_UNORM")]).webgpu("depth16unorm").metal("Depth16Unorm").opengl(0x81A5, "DEPTH_COMPONENT16"),
    dxgi(56, "R16_UNORM")
        .vulkan(&[(70, "R16_UNORM")]).webgpu("r16unorm").webgpu_vertex("unorm16").metal("R16Unorm").opengl(0x822A, "R16"),
    dxgi(57, "R16_UINT").d3dformat(101, "INDEX16")
        .vulkan(&[(74, "R16_UINT"), (72, "R16_USCALED")])
        .webgpu("r16uint").webgpu_vertex("uint16").metal("R16Uint").opengl(0x8234, "R16UI"),
    dxgi(58, "R16_SNORM")
        .vulkan(&[(71, "R16_SNORM")]).webgpu("r16snorm").webgpu_vertex("snorm16").metal("R16Snorm").opengl(0x8F98, "R16_SNORM"),
    dxgi(59, "R16_SINT")
        .vulkan(&[(75, "R16_SINT"), (73, "R16_SSCALED")])
        .webgpu("r16sint").webgpu_vertex("sint16").metal("R16Sint").opengl(0x8233, "R16I"),
    opaque(Typeless, 1, 1, 1).dxgi(60, "R8_TYPELESS"),
    dxgi(61, "R8_UNORM")
        .vulkan(&[(9, "R8_UNORM")]).webgpu("r8unorm").webgpu_vertex("unorm8").metal("R8Unorm").opengl(0x8229, "R8"),
    dxgi(62, "R8_UINT")
        .vulkan(&[(13, "R8_UINT"), (11, "R8_USCALED")]).webgpu("r8uint").webgpu_vertex("uint8").metal("R8Uint").opengl(0x8232, "R8UI"),
    dxgi(63, "R8_SNORM")
        .vulkan(&[(10, "R8_SNORM")]).webgpu("r8snorm").webgpu_vertex("snorm8").metal("R8Snorm").opengl(0x8F94, "R8_SNORM"),
    dxgi(64, "R8_SINT")
        .vulkan(&[(14, "R8_SINT"), (12, "R8_SSCALED")]).webgpu("r8sint").webgpu_vertex("sint8").metal("R8Sint").opengl(0x8231, "R8I"),
    dxgi(65, "A8_UNORM").d3dformat(28, "A8")
        .vulkan(&[(1000470001, "A8_UNORM"), (1000470001, "A8_UNORM_KHR")]).metal("A8Unorm").opengl(0x803C, "ALPHA8"),
    opaque(OneBit, 8, 1, 1).gives(SharedCodes, "R8_UNORM").dxgi(66, "R1_UNORM"),
    dxgi(67, "R9G9B9E5_SHAREDEXP").packed_vector("Float3SE")
        .vulkan(&[(123, "E5B9G9R9_UFLOAT_PACK32")]).webgpu("rgb9e5ufloat").metal("RGB9E5Float").opengl(0x8C3D, "RGB9_E5"),
    opaque(Subsampled, 2, 1, 4).gives(SharedCodes, "R8G8B8_UNORM").dxgi(68, "R8G8_B8G8_UNORM").d3dformat(four_cc(b"GRGB"), "G8R8_G8B8"),
    opaque(Subsampled, 2, 1, 4).gives(SharedCodes, "R8G8B8_UNORM").dxgi(69, "G8R8_G8B8_UNORM").d3dformat(four_cc(b"RGBG"), "R8G8_B8G8"),
    opaque(BlockCompressed, 4, 4, 8).dxgi(70, "BC1_TYPELESS"),
    blocks(Bc1, 8, "R8G8B8A8_UNORM").dxgi(71, "BC1_UNORM").d3dformat(four_cc(b"DXT1"), "DXT1")
        .vulkan(&[(133, "BC1_RGBA_UNORM_BLOCK")])
        .webgpu("bc1-rgba-unorm").metal("BC1_RGBA").opengl(0x83F1, "COMPRESSED_RGBA_S3TC_DXT1_EXT"),
    blocks(Bc1, 8, "R8G8B8A8_UNORM_SRGB").dxgi(72, "BC1_UNORM_SRGB")
        .vulkan(&[(134, "BC1_RGBA_SRGB_BLOCK")])
        .webgpu("bc1-rgba-unorm-srgb").metal("BC1_RGBA_sRGB").opengl(0x8C4D, "COMPRESSED_SRGB_ALPHA_S3TC_DXT1_EXT"),
    opaque(BlockCompressed, 4, 4, 16).dxgi(73, "BC2_TYPELESS"),
    blocks(Bc2, 16, "R8G8B8A8_UNORM").dxgi(74, "BC2_UNORM").d3dformat(four_cc(b"DXT3"), "DXT3")
        .vulkan(&[(135, "BC2_UNORM_BLOCK")]).webgpu("bc2-rgba-unorm").metal("BC2_RGBA").opengl(0x83F2, "COMPRESSED_RGBA_S3TC_DXT3_EXT"),
    blocks(Bc2, 16, "R8G8B8A8_UNORM_SRGB").dxgi(75, "BC2_UNORM_SRGB")
        .vulkan(&[(136, "BC2_SRGB_BLOCK")])
        .webgpu("bc2-rgba-unorm-srgb").metal("BC2_RGBA_sRGB").opengl(0x8C4E, "COMPRESSED_SRGB_ALPHA_S3TC_DXT3_EXT"),
    opaque(BlockCompressed, 4, 4, 16).dxgi(76, "BC3_TYPELESS"),
    blocks(Bc3, 16, "R8G8B8A8_UNORM").dxgi(77, "BC3_UNORM").d3dformat(four_cc(b"DXT5"), "DXT5")
        .vulkan(&[(137, "BC3_UNORM_BLOCK")]).webgpu("bc3-rgba-unorm").metal("BC3_RGBA").opengl(0x83F3, "COMPRESSED_RGBA_S3TC_DXT5_EXT"),
    blocks(Bc3, 16, "R8G8B8A8_UNORM_SRGB").dxgi(78, "BC3_UNORM_SRGB")
        .vulkan(&[(138, "BC3_SRGB_BLOCK")])
        .webgpu("bc3-rgba-unorm-srgb").metal("BC3_RGBA_sRGB").opengl(0x8C4F, "COMPRESSED_SRGB_ALPHA_S3TC_DXT5_EXT"),
    opaque(BlockCompressed, 4, 4, 8).dxgi(79, "BC4_TYPELESS"),
    blocks(Bc4, 8, "R8_UNORM").dxgi(80, "BC4_UNORM").four_ccs(&["ATI1", "BC4U"])
        .vulkan(&[(139, "BC4_UNORM_BLOCK")]).webgpu("bc4-r-unorm").metal("BC4_RUnorm").opengl(0x8DBB, "COMPRESSED_RED_RGTC1"),
    blocks(Bc4, 8, "R8_SNORM").dxgi(81, "BC4_SNORM").four_ccs(&["BC4S"])
        .vulkan(&[(140, "BC4_SNORM_BLOCK")]).webgpu("bc4-r-snorm").metal("BC4_RSnorm").opengl(0x8DBC, "COMPRESSED_SIGNED_RED_RGTC1"),
    opaque(BlockCompressed, 4, 4, 16).dxgi(82, "BC5_TYPELESS"),
    blocks(Bc5, 16, "R8G8_UNORM").dxgi(83, "BC5_UNORM").four_ccs(&["ATI2", "BC5U"])
        .vulkan(&[(141, "BC5_UNORM_BLOCK")]).webgpu("bc5-rg-unorm").metal("BC5_RGUnorm").opengl(0x8DBD, "COMPRESSED_RG_RGTC2"),
    blocks(Bc5, 16, "R8G8_SNORM").dxgi(84, "BC5_SNORM").four_ccs(&["BC5S"])
        .vulkan(&[(142, "BC5_SNORM_BLOCK")]).webgpu("bc5-rg-snorm").metal("BC5_RGSnorm").opengl(0x8DBE, "COMPRESSED_SIGNED_RG_RGTC2"),
    dxgi(85, "B5G6R5_UNORM").d3dformat(23, "R5G6B5")
        .vulkan(&[(4, "R5G6B5_UNORM_PACK16")]).metal("B5G6R5Unorm").opengl(0x8D62, "RGB565"),
    dxgi(86, "B5G5R5A1_UNORM").d3dformat(25, "A1R5G5B5").vulkan(&[(8, "A1R5G5B5_UNORM_PACK16")]).metal("BGR5A1Unorm"),
    dxgi(87, "B8G8R8A8_UNORM").packed_vector("Color").decltype(4, "D3DCOLOR").d3dformat(21, "A8R8G8B8")
        .vulkan(&[(44, "B8G8R8A8_UNORM")])
        .webgpu("bgra8unorm").webgpu_vertex("unorm8x4-bgra").metal("BGRA8Unorm").opengl(0x93A1, "BGRA8_EXT"),
    dxgi(88, "B8G8R8X8_UNORM").d3dformat(22, "X8R8G8B8"),
    dxgi(89, "R10G10B10_XR_BIAS_A2_UNORM").packed_vector("UDecN4_XR").d3dformat(119, "A2B10G10R10_XR_BIAS"),
    opaque(Typeless, 1, 1, 4).dxgi(90, "B8G8R8A8_TYPELESS"),
    dxgi(91, "B8G8R8A8_UNORM_SRGB").vulkan(&[(50, "B8G8R8A8_SRGB")]).webgpu("bgra8unorm-srgb").metal("BGRA8Unorm_sRGB"),
    opaque(Typeless, 1, 1, 4).dxgi(92, "B8G8R8X8_TYPELESS"),
    dxgi(93, "B8G8R8X8_UNORM_SRGB"),
    opaque(BlockCompressed, 4, 4, 16).dxgi(94, "BC6H_TYPELESS"),
    blocks(Bc6h, 16, "R16G16B16_FLOAT").dxgi(95, "BC6H_UF16")
        .vulkan(&[(143, "BC6H_UFLOAT_BLOCK")])
        .webgpu("bc6h-rgb-ufloat").metal("BC6H_RGBUfloat").opengl(0x8E8F, "COMPRESSED_RGB_BPTC_UNSIGNED_FLOAT"),
    blocks(Bc6h, 16, "R16G16B16_FLOAT").dxgi(96, "BC6H_SF16")
        .vulkan(&[(144, "BC6H_SFLOAT_BLOCK")])
        .webgpu("bc6h-rgb-float").metal("BC6H_RGBFloat").opengl(0x8E8E, "COMPRESSED_RGB_BPTC_SIGNED_FLOAT"),
    opaque(BlockCompressed, 4, 4, 16).dxgi(97, "BC7_TYPELESS"),
    blocks(Bc7, 16, "R8G8B8A8_UNORM").dxgi(98, "BC7_UNORM")
        .vulkan(&[(145, "BC7_UNORM_BLOCK")])
        .webgpu("bc7-rgba-unorm").metal("BC7_RGBAUnorm").opengl(0x8E8C, "COMPRESSED_RGBA_BPTC_UNORM"),
    blocks(Bc7, 16, "R8G8B8A8_UNORM_SRGB").dxgi(99, "BC7_UNORM_SRGB")
        .vulkan(&[(146, "BC7_SRGB_BLOCK")])
        .webgpu("bc7-rgba-unorm-srgb").metal("BC7_RGBAUnorm_sRGB").opengl(0x8E8D, "COMPRESSED_SRGB_ALPHA_BPTC_UNORM"),
    opaque(Video, 1, 1, 4).gives(Yuv, "R8G8B8A8_UNORM").dxgi(100, "AYUV"),
    opaque(Video, 1, 1, 4).gives(Yuv, "R16G16B16A16_UNORM").dxgi(101, "Y410"),
    opaque(Video, 1, 1, 8).gives(Yuv, "R16G16B16A16_UNORM").dxgi(102, "Y416"),
    planar(1, 2, 2).gives(Yuv, "R8G8B8_UNORM").dxgi(103, "NV12").vulkan(&[(1000156003, "G8_B8R8_2PLANE_420_UNORM")]),
    planar(2, 2, 2).gives(Yuv, "R16G16B16_UNORM").dxgi(104, "P010")
        .vulkan(&[(1000156013, "G10X6_B10X6R10X6_2PLANE_420_UNORM_3PACK16")]),
    planar(2, 2, 2).gives(Yuv, "R16G16B16_UNORM").dxgi(105, "P016").vulkan(&[(1000156030, "G16_B16R16_2PLANE_420_UNORM")]),
    sizeless(Video).dxgi(106, "420_OPAQUE"),
    opaque(Video, 2, 1, 4).gives(Yuv, "R8G8B8_UNORM").dxgi(107, "YUY2").d3dformat(four_cc(b"YUY2"), "YUY2")
        .vulkan(&[(1000156000, "G8B8G8R8_422_UNORM")]).metal("GBGR422"),
    opaque(Video, 2, 1, 8).gives(Yuv, "R16G16B16_UNORM").dxgi(108, "Y210")
        .vulkan(&[(1000156010, "G10X6B10X6G10X6R10X6_422_UNORM_4PACK16")]),
    opaque(Video, 2, 1, 8).gives(Yuv, "R16G16B16_UNORM").dxgi(109, "Y216").vulkan(&[(1000156027, "G16B16G16R16_422_UNORM")]),
    planar(1, 4, 1).dxgi(110, "NV11"),
    opaque(Palette, 1, 1, 1).dxgi(111, "AI44"),
    opaque(Palette, 1, 1, 1).dxgi(112, "IA44"),
    opaque(Palette, 1, 1, 1).dxgi(113, "P8").d3dformat(41, "P8"),
    opaque(Palette, 1, 1, 2).dxgi(114, "A8P8").d3dformat(40, "A8P8"),
    dxgi(115, "B4G4R4A4_UNORM").d3dformat(26, "A4R4G4B4")
        .vulkan(&[(1000340000, "A4R4G4B4_UNORM_PACK16"), (1000340000, "A4R4G4B4_UNORM_PACK16_EXT")]),
    opaque(Other, 1, 1, 4).dxgi(116, "R10G10B10_7E3_A2_FLOAT").on_xbox(),
    opaque(Other, 1, 1, 4).dxgi(117, "R10G10B10_6E4_A2_FLOAT").on_xbox(),
    sizeless(Other).dxgi(118, "D16_UNORM_S8_UINT").on_xbox(),
    sizeless(Other).dxgi(119, "R16_UNORM_X8_TYPELESS").on_xbox(),
    sizeless(Other).dxgi(120, "X16_TYPELESS_G8_UINT").on_xbox(),
    planar(1, 2, 1).dxgi(130, "P208"),
    sizeless(Video).dxgi(131, "V208"),
    sizeless(Video).dxgi(132, "V408"),
    dxgi(189, "R10G10B10_SNORM_A2_UNORM").on_xbox().packed_vector("XDecN4").d3dformat(67, "A2W10V10U10"),
    sizeless(Unknown).dxgi(189, "SAMPLER_FEEDBACK_MIN_MIP_OPAQUE"),
    dxgi(190, "R4G4_UNORM").on_xbox(),
    sizeless(Unknown).dxgi(190, "SAMPLER_FEEDBACK_MIP_REGION_USED_OPAQUE"),
    dxgi(191, "A4B4G4R4_UNORM").vulkan(&[(2, "R4G4B4A4_UNORM_PACK16")]).metal("ABGR4Unorm").opengl(0x8056, "RGBA4"),
    // DirectXMath alone.
    texel("R5G6B5_UINT").packed_vector("U565"),
    texel("R5G5B5A1_UINT").packed_vector("U555"),
    texel("R4G4B4A4_UINT").packed_vector("UNibble4"),
    texel("R10G10B10_SINT_A2_UINT").packed_vector("XDec4"),
    texel("R10G10B10A2_SNORM").packed_vector("DecN4").vulkan(&[(65, "A2B10G10R10_SNORM_PACK32")]).webgpu_vertex("snorm10-10-10-2"),
    texel("R10G10B10A2_SINT").packed_vector("Dec4").vulkan(&[(69, "A2B10G10R10_SINT_PACK32"), (67, "A2B10G10R10_SSCALED_PACK32")]),
    // D3DDECLTYPE alone.
    texel("R10G10B10X2_UINT").decltype(13, "UDEC3"),
    texel("R10G10B10X2_SNORM").decltype(14, "DEC3N"),
    sizeless(Unknown).decltype(17, "UNUSED"),
    // D3DFORMAT alone. Its names run from the high bits down, and the layouts from bit 0 up.
    texel("B8G8R8_UNORM").d3dformat(20, "R8G8B8").vulkan(&[(30, "B8G8R8_UNORM")]),
    texel("B5G5R5X1_UNORM").d3dformat(24, "X1R5G5B5"),
    texel("B2G3R3_UNORM").d3dformat(27, "R3G3B2").opengl(0x2A10, "R3_G3_B2"),
    texel("B2G3R3A8_UNORM").d3dformat(29, "A8R3G3B2"),
    texel("B4G4R4X4_UNORM").d3dformat(30, "X4R4G4B4"),
    texel("R8G8B8X8_UNORM").d3dformat(33, "X8B8G8R8"),
    texel("B10G10R10A2_UNORM").d3dformat(35, "A2R10G10B10").vulkan(&[(58, "A2R10G10B10_UNORM_PACK32")]).metal("BGR10A2Unorm"),
    texel("L8_UNORM").d3dformat(50, "L8").opengl(0x8040, "LUMINANCE8"),
    texel("L8A8_UNORM").d3dformat(51, "A8L8").opengl(0x8045, "LUMINANCE8_ALPHA8"),
    texel("L4A4_UNORM").d3dformat(52, "A4L4"),
    texel("R5G5_SNORM_B6_UNORM").d3dformat(61, "L6V5U5"),
    texel("R8G8_SNORM_B8X8_UNORM").d3dformat(62, "X8L8V8U8"),
    texel("D16_UNORM").d3dformat(70, "D16_LOCKABLE"),
    texel("S1_UINT_D15_UNORM").d3dformat(73, "D15S1"),
    texel("S8_UINT_D24_UNORM").d3dformat(75, "D24S8").opengl(0x88F0, "DEPTH24_STENCIL8"),
    texel("X8D24_UNORM").d3dformat(77, "D24X8"),
    texel("S4X4_UINT_D24_UNORM").d3dformat(79, "D24X4S4"),
    texel("L16_UNORM").d3dformat(81, "L16").opengl(0x8042, "LUMINANCE16"),
    texel("S8_UINT").d3dformat(85, "S8_LOCKABLE")
        .vulkan(&[(127, "S8_UINT")]).webgpu("stencil8").metal("Stencil8").opengl(0x8D48, "STENCIL_INDEX8"),
    opaque(Other, 1, 1, 4).d3dformat(71, "D32"),
    opaque(Other, 1, 1, 4).d3dformat(83, "D24FS8"),
    opaque(Other, 1, 1, 4).d3dformat(84, "D32_LOCKABLE"),
    sizeless(Unknown).d3dformat(100, "VERTEXDATA"),
    opaque(Other, 1, 1, 2).gives(Normal, "R8G8B8_SNORM").d3dformat(117, "CxV8U8"),
    opaque(OneBit, 8, 1, 1).d3dformat(118, "A1"),
    sizeless(Unknown).d3dformat(199, "BINARYBUFFER"),
    blocks(Bc2, 16, "R8G8B8A8_UNORM").d3dformat(four_cc(b"DXT2"), "DXT2"),
    blocks(Bc3, 16, "R8G8B8A8_UNORM").d3dformat(four_cc(b"DXT4"), "DXT4"),
    opaque(Video, 2, 1, 4).gives(Yuv, "R8G8B8_UNORM").d3dformat(four_cc(b"UYVY"), "UYVY")
        .vulkan(&[(1000156001, "B8G8R8G8_422_UNORM")]).metal("BGRG422"),
    sizeless(Other).d3dformat(four_cc(b"MET1"), "MULTI2_ARGB8"),
    // DDS files alone.
    blocks(Rxgb, 16, "R8G8B8_UNORM").d3dformat(four_cc(b"RXGB"), "RXGB"),
    // No Direct3D SDK lists these. Vulkan's PACK names run from the high bits down.
    texel("G4R4_UNORM").vulkan(&[(1, "R4G4_UNORM_PACK8")]),
    texel("A4R4G4B4_UNORM").vulkan(&[(3, "B4G4R4A4_UNORM_PACK16")]),
    texel("R5G6B5_UNORM").vulkan(&[(5, "B5G6R5_UNORM_PACK16")]),
    texel("A1B5G5R5_UNORM").vulkan(&[(6, "R5G5B5A1_UNORM_PACK16")]).metal("A1BGR5Unorm").opengl(0x8057, "RGB5_A1"),
    texel("A1R5G5B5_UNORM").vulkan(&[(7, "B5G5R5A1_UNORM_PACK16")]),
    texel("R8_UNORM_SRGB").vulkan(&[(15, "R8_SRGB")]).metal("R8Unorm_sRGB").opengl(0x8FBD, "SR8_EXT"),
    texel("R8G8_UNORM_SRGB").vulkan(&[(22, "R8G8_SRGB")]).metal("RG8Unorm_sRGB").opengl(0x8FBE, "SRG8_EXT"),
    texel("R8G8B8_UNORM").vulkan(&[(23, "R8G8B8_UNORM")]).opengl(0x8051, "RGB8"),
    texel("R8G8B8_SNORM").vulkan(&[(24, "R8G8B8_SNORM")]).opengl(0x8F96, "RGB8_SNORM"),
    texel("R8G8B8_UINT").vulkan(&[(27, "R8G8B8_UINT"), (25, "R8G8B8_USCALED")]).opengl(0x8D7D, "RGB8UI"),
    texel("R8G8B8_SINT").vulkan(&[(28, "R8G8B8_SINT"), (26, "R8G8B8_SSCALED")]).opengl(0x8D8F, "RGB8I"),
    texel("R8G8B8_UNORM_SRGB").vulkan(&[(29, "R8G8B8_SRGB")]).opengl(0x8C41, "SRGB8"),
    texel("B8G8R8_SNORM").vulkan(&[(31, "B8G8R8_SNORM")]),
    texel("B8G8R8_UINT").vulkan(&[(34, "B8G8R8_UINT"), (32, "B8G8R8_USCALED")]),
    texel("B8G8R8_SINT").vulkan(&[(35, "B8G8R8_SINT"), (33, "B8G8R8_SSCALED")]),
    texel("B8G8R8_UNORM_SRGB").vulkan(&[(36, "B8G8R8_SRGB")]),
    texel("B8G8R8A8_SNORM").vulkan(&[(45, "B8G8R8A8_SNORM")]),
    texel("B8G8R8A8_UINT").vulkan(&[(48, "B8G8R8A8_UINT"), (46, "B8G8R8A8_USCALED")]),
    texel("B8G8R8A8_SINT").vulkan(&[(49, "B8G8R8A8_SINT"), (47, "B8G8R8A8_SSCALED")]),
    texel("B10G10R10A2_SNORM").vulkan(&[(59, "A2R10G10B10_SNORM_PACK32")]),
    texel("B10G10R10A2_UINT").vulkan(&[(62, "A2R10G10B10_UINT_PACK32"), (60, "A2R10G10B10_USCALED_PACK32")]),
    texel("B10G10R10A2_SINT").vulkan(&[(63, "A2R10G10B10_SINT_PACK32"), (61, "A2R10G10B10_SSCALED_PACK32")]),
    texel("R16G16B16_UNORM").vulkan(&[(84, "R16G16B16_UNORM")]).opengl(0x8054, "RGB16"),
    texel("R16G16B16_SNORM").vulkan(&[(85, "R16G16B16_SNORM")]).opengl(0x8F9A, "RGB16_SNORM"),
    texel("R16G16B16_UINT").vulkan(&[(88, "R16G16B16_UINT"), (86, "R16G16B16_USCALED")]).opengl(0x8D77, "RGB16UI"),
    texel("R16G16B16_SINT").vulkan(&[(89, "R16G16B16_SINT"), (87, "R16G16B16_SSCALED")]).opengl(0x8D89, "RGB16I"),
    texel("R16G16B16_FLOAT").vulkan(&[(90, "R16G16B16_SFLOAT")]).opengl(0x881B, "RGB16F"),
    texel("D24X8_UNORM").vulkan(&[(125, "X8_D24_UNORM_PACK32")]),
    texel("X6R10_UNORM").vulkan(&[(1000156007, "R10X6_UNORM_PACK16")]),
    texel("X6R10X6G10_UNORM").vulkan(&[(1000156008, "R10X6G10X6_UNORM_2PACK16")]),
    texel("X4R12_UNORM").vulkan(&[(1000156017, "R12X4_UNORM_PACK16")]),
    texel("X4R12X4G12_UNORM").vulkan(&[(1000156018, "R12X4G12X4_UNORM_2PACK16")]),
    texel("R4G4B4A4_UNORM").vulkan(&[(1000340001, "A4B4G4R4_UNORM_PACK16"), (1000340001, "A4B4G4R4_UNORM_PACK16_EXT")]),
    texel("R5G5B5A1_UNORM").vulkan(&[(1000470000, "A1B5G5R5_UNORM_PACK16"), (1000470000, "A1B5G5R5_UNORM_PACK16_KHR")]),
];
