//! Hand-typed layouts, for the formats whose names do not spell them in DXGI's style.

use dxpack_core::Format;

/// A name, the element's bytes, and the mask of each channel in decoded order after its kind.
const LAYOUTS: &str = "
    FLOAT1        4  FLOAT ffffffff
    FLOAT2        8  FLOAT ffffffff ffffffff00000000
    D3DCOLOR      4  UNORM ff0000 ff00 ff ff000000
    UBYTE4        4  UINT ff ff00 ff0000 ff000000
    UBYTE4N       4  UNORM ff ff00 ff0000 ff000000
    SHORT2        4  SINT ffff ffff0000
    SHORT4        8  SINT ffff ffff0000 ffff00000000 ffff000000000000
    SHORT2N       4  SNORM ffff ffff0000
    SHORT4N       8  SNORM ffff ffff0000 ffff00000000 ffff000000000000
    USHORT2N      4  UNORM ffff ffff0000
    USHORT4N      8  UNORM ffff ffff0000 ffff00000000 ffff000000000000
    UDEC3         4  UINT 3ff ffc00 3ff00000
    DEC3N         4  SNORM 3ff ffc00 3ff00000
    FLOAT16_2     4  FLOAT ffff ffff0000
    FLOAT16_4     8  FLOAT ffff ffff0000 ffff00000000 ffff000000000000
    R8G8B8        3  UNORM ff0000 ff00 ff
    A8R8G8B8      4  UNORM ff0000 ff00 ff ff000000
    X8R8G8B8      4  UNORM ff0000 ff00 ff
    R5G6B5        2  UNORM f800 7e0 1f
    X1R5G5B5      2  UNORM 7c00 3e0 1f
    A1R5G5B5      2  UNORM 7c00 3e0 1f 8000
    A4R4G4B4      2  UNORM f00 f0 f f000
    X4R4G4B4      2  UNORM f00 f0 f
    R3G3B2        1  UNORM e0 1c 3
    A8R3G3B2      2  UNORM e0 1c 3 ff00
    A8            1  UNORM ff
    A2B10G10R10   4  UNORM 3ff ffc00 3ff00000 c0000000
    A2R10G10B10   4  UNORM 3ff00000 ffc00 3ff c0000000
    A8B8G8R8      4  UNORM ff ff00 ff0000 ff000000
    X8B8G8R8      4  UNORM ff ff00 ff0000
    G16R16        4  UNORM ffff ffff0000
    A16B16G16R16  8  UNORM ffff ffff0000 ffff00000000 ffff000000000000
    L8            1  UNORM ff
    L16           2  UNORM ffff
    A8L8          2  UNORM ff ff00
    A4L4          1  UNORM f f0
    V8U8          2  SNORM ff ff00
    V16U16        4  SNORM ffff ffff0000
    L6V5U5        2  SNORM 1f 3e0 UNORM fc00
    X8L8V8U8      4  SNORM ff ff00 UNORM ff0000
    Q8W8V8U8      4  SNORM ff ff00 ff0000 ff000000
    Q16W16V16U16  8  SNORM ffff ffff0000 ffff00000000 ffff000000000000
    A2W10V10U10   4  SNORM 3ff ffc00 3ff00000 UNORM c0000000
    R16F          2  FLOAT ffff
    G16R16F       4  FLOAT ffff ffff0000
    A16B16G16R16F 8  FLOAT ffff ffff0000 ffff00000000 ffff000000000000
    G32R32F       8  FLOAT ffffffff ffffffff00000000
    D16           2  UNORM ffff
    D15S1         2  UNORM fffe UINT 1
    D24S8         4  UNORM ffffff00 UINT ff
    D24X8         4  UNORM ffffff00
    D24X4S4       4  UNORM ffffff00 UINT f
    XMFLOAT3PK    4  FLOAT 7ff 3ff800 ffc00000
    XMFLOAT3SE    4  SHAREDEXP 1ff 3fe00 7fc0000
    XMU565        2  UINT 1f 7e0 f800
    XMU555        2  UINT 1f 3e0 7c00 8000
    XMUNIBBLE4    2  UINT f f0 f00 f000
    XMXDEC4       4  SINT 3ff ffc00 3ff00000 UINT c0000000
    XMDEC4        4  SINT 3ff ffc00 3ff00000 c0000000
    XMDECN4       4  SNORM 3ff ffc00 3ff00000 c0000000
    XMUDECN4_XR   4  XR_BIAS 3ff ffc00 3ff00000 UNORM c0000000
    B8G8R8A8_UNORM_SRGB     4  UNORM_SRGB ff0000 ff00 ff UNORM ff000000
    D32_FLOAT_S8X24_UINT    8  FLOAT ffffffff UINT ff00000000
    X32_TYPELESS_G8X24_UINT 8  UINT ff00000000
    R24_UNORM_X8_TYPELESS   4  UNORM ffffff
    R10G11B11_SNORM         4  SNORM 3ff 1ffc00 ffe00000
    R16G16B16_FLOAT         6  FLOAT ffff ffff0000 ffff00000000";

#[test]
fn channels_lie_where_direct3d_puts_them() {
    for line in LAYOUTS.trim().lines() {
        let (name, expected) = line.trim().split_once(' ').unwrap();
        let format: Format = name.parse().unwrap();
        let mut found = format!("{} ", format.size());
        let mut kind = None;
        for channel in format.texel().unwrap().channels() {
            if kind.replace(channel.kind) != Some(channel.kind) {
                found += &format!(" {}", channel.kind.name());
            }
            found += &format!(" {:x}", channel.mask() << channel.offset);
        }
        assert_eq!(found, expected.trim(), "{name}");
    }
}

#[test]
fn blocks_and_sizes() {
    for (names, expected) in [
        (
            "BC1_UNORM BC1_UNORM_SRGB BC1_TYPELESS BC4_UNORM BC4_SNORM BC4_TYPELESS DXT1",
            Some((4, 4, 8)),
        ),
        (
            "BC2_UNORM BC2_UNORM_SRGB BC2_TYPELESS BC3_UNORM BC3_UNORM_SRGB BC3_TYPELESS",
            Some((4, 4, 16)),
        ),
        (
            "BC5_UNORM BC5_SNORM BC5_TYPELESS BC6H_UF16 BC6H_SF16 BC6H_TYPELESS",
            Some((4, 4, 16)),
        ),
        (
            "BC7_UNORM BC7_UNORM_SRGB BC7_TYPELESS DXT2 DXT3 DXT4 DXT5",
            Some((4, 4, 16)),
        ),
        ("R8G8_B8G8_UNORM G8R8_G8B8_UNORM YUY2 UYVY", Some((2, 1, 4))),
        ("Y210 Y216", Some((2, 1, 8))),
        ("R1_UNORM A1", Some((8, 1, 1))),
        ("AI44 IA44 P8", Some((1, 1, 1))),
        ("AYUV Y410", Some((1, 1, 4))),
        ("Y416", Some((1, 1, 8))),
        ("FLOAT3", Some((1, 1, 12))),
        ("FLOAT4", Some((1, 1, 16))),
        ("NV12 P010 P016 NV11 420_OPAQUE UNKNOWN UNUSED", None),
    ] {
        for name in names.split(' ') {
            let block = Format::named(name).block();
            assert_eq!(
                block.map(|block| (block.width, block.height, block.bytes)),
                expected,
                "{name}"
            );
        }
    }
    assert_eq!(Format::named("UNUSED").size(), 0);
}
