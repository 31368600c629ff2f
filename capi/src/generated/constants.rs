//! Written by capi/codegen. Do not edit: run `make generate`.

#![allow(dead_code, clippy::excessive_precision, reason = "C reads these, as doubles")]

pub const DXPACK_VERSION_MAJOR: u32 = 0;
pub const DXPACK_VERSION_MINOR: u32 = 2;
pub const DXPACK_VERSION_PATCH: u32 = 0;
/// The largest finite 11-bit float: x and y of XMFLOAT3PK.
pub const DXPACK_MAX_F11: f32 = 65024.0;
/// The largest finite 10-bit float: z of XMFLOAT3PK.
pub const DXPACK_MAX_F10: f32 = 64512.0;
/// The largest finite half.
pub const DXPACK_MAX_HALF: f32 = 65504.0;
/// The largest channel of XMFLOAT3SE.
pub const DXPACK_MAX_SHARED_EXPONENT: f32 = 65408.0;
/// 2^-14, the smallest normal float of 10, 11 or 16 bits.
pub const DXPACK_MIN_NORMAL_SMALL_FLOAT: f32 = 6.103515625e-5;
/// The most elements in a layout.
pub const DXPACK_MAX_ELEMENTS: u32 = 1024;
/// As an offset: after the element listed before it in its slot, aligned as in Direct3D 11.
pub const DXPACK_APPEND_ALIGNED_ELEMENT: u32 = 4294967295;
/// Bytes in every tile.
pub const DXPACK_TILE_SIZE_IN_BYTES: u32 = 65536;
/// The start that a packed subresource reports.
pub const DXPACK_PACKED_TILE: u32 = 4294967295;
/// The values of D3DDECLTYPE. They are not format ids: see DXPACK_FORMAT_DEC3N and its kin.
pub const DXPACK_DECLTYPE_FLOAT1: u8 = 0;
pub const DXPACK_DECLTYPE_FLOAT2: u8 = 1;
pub const DXPACK_DECLTYPE_FLOAT3: u8 = 2;
pub const DXPACK_DECLTYPE_FLOAT4: u8 = 3;
pub const DXPACK_DECLTYPE_D3DCOLOR: u8 = 4;
pub const DXPACK_DECLTYPE_UBYTE4: u8 = 5;
pub const DXPACK_DECLTYPE_SHORT2: u8 = 6;
pub const DXPACK_DECLTYPE_SHORT4: u8 = 7;
pub const DXPACK_DECLTYPE_UBYTE4N: u8 = 8;
pub const DXPACK_DECLTYPE_SHORT2N: u8 = 9;
pub const DXPACK_DECLTYPE_SHORT4N: u8 = 10;
pub const DXPACK_DECLTYPE_USHORT2N: u8 = 11;
pub const DXPACK_DECLTYPE_USHORT4N: u8 = 12;
pub const DXPACK_DECLTYPE_UDEC3: u8 = 13;
pub const DXPACK_DECLTYPE_DEC3N: u8 = 14;
pub const DXPACK_DECLTYPE_FLOAT16_2: u8 = 15;
pub const DXPACK_DECLTYPE_FLOAT16_4: u8 = 16;
pub const DXPACK_DECLTYPE_UNUSED: u8 = 17;
/// The values of D3DDECLMETHOD.
pub const DXPACK_DECLMETHOD_DEFAULT: u8 = 0;
pub const DXPACK_DECLMETHOD_PARTIALU: u8 = 1;
pub const DXPACK_DECLMETHOD_PARTIALV: u8 = 2;
pub const DXPACK_DECLMETHOD_CROSSUV: u8 = 3;
pub const DXPACK_DECLMETHOD_UV: u8 = 4;
pub const DXPACK_DECLMETHOD_LOOKUP: u8 = 5;
pub const DXPACK_DECLMETHOD_LOOKUPPRESAMPLED: u8 = 6;
/// The values of D3DDECLUSAGE.
pub const DXPACK_DECLUSAGE_POSITION: u8 = 0;
pub const DXPACK_DECLUSAGE_BLENDWEIGHT: u8 = 1;
pub const DXPACK_DECLUSAGE_BLENDINDICES: u8 = 2;
pub const DXPACK_DECLUSAGE_NORMAL: u8 = 3;
pub const DXPACK_DECLUSAGE_PSIZE: u8 = 4;
pub const DXPACK_DECLUSAGE_TEXCOORD: u8 = 5;
pub const DXPACK_DECLUSAGE_TANGENT: u8 = 6;
pub const DXPACK_DECLUSAGE_BINORMAL: u8 = 7;
pub const DXPACK_DECLUSAGE_TESSFACTOR: u8 = 8;
pub const DXPACK_DECLUSAGE_POSITIONT: u8 = 9;
pub const DXPACK_DECLUSAGE_COLOR: u8 = 10;
pub const DXPACK_DECLUSAGE_FOG: u8 = 11;
pub const DXPACK_DECLUSAGE_DEPTH: u8 = 12;
pub const DXPACK_DECLUSAGE_SAMPLE: u8 = 13;
/// The positions of D3DFVF, of which a code has at most one.
pub const DXPACK_FVF_XYZ: u32 = 2;
pub const DXPACK_FVF_XYZRHW: u32 = 4;
pub const DXPACK_FVF_XYZB1: u32 = 6;
pub const DXPACK_FVF_XYZB2: u32 = 8;
pub const DXPACK_FVF_XYZB3: u32 = 10;
pub const DXPACK_FVF_XYZB4: u32 = 12;
pub const DXPACK_FVF_XYZB5: u32 = 14;
pub const DXPACK_FVF_XYZW: u32 = 16386;
/// The flags of D3DFVF.
pub const DXPACK_FVF_LASTBETA_UBYTE4: u32 = 4096;
pub const DXPACK_FVF_LASTBETA_D3DCOLOR: u32 = 32768;
pub const DXPACK_FVF_NORMAL: u32 = 16;
pub const DXPACK_FVF_PSIZE: u32 = 32;
pub const DXPACK_FVF_DIFFUSE: u32 = 64;
pub const DXPACK_FVF_SPECULAR: u32 = 128;
/// The number of sets of texture coordinates.
pub const DXPACK_FVF_TEX0: u32 = 0;
pub const DXPACK_FVF_TEX1: u32 = 256;
pub const DXPACK_FVF_TEX2: u32 = 512;
pub const DXPACK_FVF_TEX3: u32 = 768;
pub const DXPACK_FVF_TEX4: u32 = 1024;
pub const DXPACK_FVF_TEX5: u32 = 1280;
pub const DXPACK_FVF_TEX6: u32 = 1536;
pub const DXPACK_FVF_TEX7: u32 = 1792;
pub const DXPACK_FVF_TEX8: u32 = 2048;
/// The two bits that give a set of texture coordinates 1 to 4 floats.
pub const DXPACK_FVF_TEXTUREFORMAT1: u32 = 3;
pub const DXPACK_FVF_TEXTUREFORMAT2: u32 = 0;
pub const DXPACK_FVF_TEXTUREFORMAT3: u32 = 1;
pub const DXPACK_FVF_TEXTUREFORMAT4: u32 = 2;
pub const DXPACK_FVF_POSITION_MASK: u32 = 16398;
pub const DXPACK_FVF_TEXCOUNT_MASK: u32 = 3840;
pub const DXPACK_FVF_TEXCOUNT_SHIFT: u32 = 8;
/// The values of D3DTEXTURETRANSFORMFLAGS.
pub const DXPACK_TTFF_DISABLE: u32 = 0;
pub const DXPACK_TTFF_COUNT1: u32 = 1;
pub const DXPACK_TTFF_COUNT2: u32 = 2;
pub const DXPACK_TTFF_COUNT3: u32 = 3;
pub const DXPACK_TTFF_COUNT4: u32 = 4;
pub const DXPACK_TTFF_PROJECTED: u32 = 256;
