//! The names of Vulkan, WebGPU, Metal and OpenGL, and what a wrong name suggests.

use dxpack_core::{Format, FormatError};

fn format(name: &str) -> Format {
    name.parse().unwrap()
}

#[test]
fn equivalents() {
    for (name, others) in [
        (
            "R8G8B8A8_UNORM_SRGB",
            "R8G8B8A8_SRGB A8B8G8R8_SRGB_PACK32 rgba8unorm-srgb RGBA8Unorm_sRGB GL_SRGB8_ALPHA8",
        ),
        (
            "D3DCOLOR",
            "VK_FORMAT_B8G8R8A8_UNORM bgra8unorm unorm8x4-bgra MTLPixelFormatBGRA8Unorm",
        ),
        (
            "B5G6R5_UNORM",
            "VK_FORMAT_R5G6B5_UNORM_PACK16 MTLPixelFormatB5G6R5Unorm RGB565",
        ),
        ("DXGI_FORMAT_R5G6B5_UNORM", "VK_FORMAT_B5G6R5_UNORM_PACK16"),
        (
            "A1B5G5R5_UNORM",
            "R5G5B5A1_UNORM_PACK16 MTLPixelFormatA1BGR5Unorm GL_RGB5_A1",
        ),
        (
            "SHORT2",
            "VK_FORMAT_R16G16_SSCALED VK_FORMAT_R16G16_SINT rg16sint sint16x2 GL_RG16I",
        ),
        ("FLOAT3", "VK_FORMAT_R32G32B32_SFLOAT float32x3 GL_RGB32F"),
        (
            "XMFLOAT3PK",
            "B10G11R11_UFLOAT_PACK32 rg11b10ufloat RG11B10Float GL_R11F_G11F_B10F",
        ),
        (
            "BC6H_SF16",
            "BC6H_SFLOAT_BLOCK bc6h-rgb-float BC6H_RGBFloat COMPRESSED_RGB_BPTC_SIGNED_FLOAT",
        ),
        (
            "DXT5",
            "BC3_UNORM_BLOCK bc3-rgba-unorm BC3_RGBA GL_COMPRESSED_RGBA_S3TC_DXT5_EXT",
        ),
    ] {
        for other in others.split(' ') {
            assert_eq!(format(other), format(name), "{other}");
        }
    }
}

/// WebGPU's and Metal's plain names say what the channels are, so each is checked against its row.
#[test]
fn plain_names_spell_their_layouts() {
    let mut checked = 0;
    for format in Format::all() {
        let Some(texel) = format
            .texel()
            .ok()
            .filter(|texel| texel.whole_byte().is_some())
        else {
            continue;
        };
        let (mut channels, first) = (texel.channels().to_vec(), texel.channels()[0]);
        channels.sort_by_key(|channel| channel.offset);
        let letters = String::from_iter(channels.iter().map(|channel| channel.component.letter()));
        let (kind, width) = (first.kind.name().to_lowercase(), first.width);
        let letters = letters.to_lowercase();
        let letters = match &*letters {
            "d" => "depth",
            "s" => continue,
            colours => colours,
        };
        let vertex = match channels.len() {
            1 => format!("{kind}{width}"),
            _ if letters == "bgra" => format!("{kind}{width}x4-bgra"),
            count => format!("{kind}{width}x{count}"),
        };
        let texture = format!("{letters}{width}{kind}");
        let webgpu = format
            .webgpu()
            .filter(|&name| Some(name) != format.webgpu_vertex());
        for (name, expected) in [
            (webgpu.map(|name| name.replace('-', "_")), &texture),
            (
                format.metal().map(|name| name[14..].to_lowercase()),
                &texture,
            ),
            (format.webgpu_vertex().map(str::to_owned), &vertex),
        ] {
            assert!(
                name.as_ref().is_none_or(|name| name == expected),
                "{format}: {name:?}"
            );
            checked += usize::from(name.is_some());
        }
    }
    assert!(checked > 120, "{checked}");
}

#[test]
fn a_suggestion_is_right_or_absent() {
    for (typed, meant) in [
        ("R8G8B8A8_SRBG", "VK_FORMAT_R8G8B8A8_SRGB"),
        ("R8G8B8A8_NORM", "R8G8B8A8_UNORM R8G8B8A8_SNORM"),
        ("DXGI_FORMAT_R16G16_FLAOT", "DXGI_FORMAT_R16G16_FLOAT"),
        ("DXGI_FROMAT_R16G16_FLOAT", "R16G16_FLOAT"),
        ("VK_FORMAT_B5G6R5_UNORM", "VK_FORMAT_B5G6R5_UNORM_PACK16"),
        ("VK_FORMAT_R16_FLOAT", "VK_FORMAT_R16_SFLOAT"),
        (
            "VK_FORMAT_BC1_RGB_UNORM_BLOCK",
            "VK_FORMAT_BC1_RGBA_UNORM_BLOCK",
        ),
        ("bc7_rgba_unorm_srgb", "bc7-rgba-unorm-srgb"),
        ("BC5", "BC5_TYPELESS BC5_UNORM BC5_SNORM"),
        ("BYTE4N", "XMBYTEN4"),
        ("D3DCOLOUR", "D3DCOLOR"),
        ("DXGI_FORMAT_R8G8B8A8_SRGB", ""),
        ("R16G16B16A16_SRGB", ""),
        ("BGR565", ""),
        ("ARGB8", ""),
        ("RGBA5551", ""),
        ("UDEC3N", ""),
        ("BC7_SNORM", ""),
        ("BC8_UNORM", ""),
        ("GL_RGBA16_UNORM", ""),
        ("GL_RGB8F", ""),
        ("rgb10a2snorm", ""),
        ("depth24plus", ""),
        ("VK_FORMAT_R64_SFLOAT", ""),
        ("VK_FORMAT_ETC2_R8G8B8_UNORM_BLOCK", ""),
        ("", ""),
    ] {
        match typed.parse::<Format>() {
            Err(FormatError::UnknownName { nearest, .. }) => {
                assert_eq!(nearest.join(" "), meant, "{typed}")
            }
            other => panic!("{typed}: {other:?}"),
        }
    }
}
