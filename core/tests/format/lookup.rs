//! Names, numbers, equivalents and errors.

use dxpack_core::format::Name;
use dxpack_core::{Format, FormatError};

fn format(name: &str) -> Format {
    name.parse().unwrap()
}

#[test]
fn every_name_and_number_finds_its_format() {
    for listed in Format::all() {
        let with = |prefix, name: Option<Name>| name.map(|name| (prefix, name.name.to_owned()));
        let spellings = [
            with("DXGI_FORMAT_", listed.dxgi()),
            with("D3DDECLTYPE_", listed.decltype()),
            with("D3DFMT_", listed.d3dformat()),
            listed
                .directxmath()
                .map(|name| ("XM", name[2..].to_owned())),
        ];
        for (prefix, bare) in spellings.into_iter().flatten() {
            for name in [format!("{prefix}{bare}"), format!(" {bare}\r\n"), bare] {
                assert_eq!(format(&name), listed, "{name}");
                assert_eq!(format(&name.to_lowercase()), listed, "{name}");
            }
        }
        let finds = |name: Option<Name>, find: fn(u32) -> _| {
            name.is_none_or(|name| find(name.number) == Ok(listed))
        };
        let is_feedback = listed.to_string().starts_with("SAMPLER_FEEDBACK");
        assert_ne!(
            finds(listed.dxgi(), Format::from_dxgi),
            is_feedback,
            "{listed}"
        );
        assert!(finds(listed.vulkan(), Format::from_vulkan), "{listed}");
        for name in listed.names() {
            let prefixes = ["VK_FORMAT_", "MTLPixelFormat", "GL_"];
            let bare = prefixes.iter().find_map(|prefix| name.strip_prefix(prefix));
            assert_eq!(
                [format(&name), format(bare.unwrap_or(&name))],
                [listed; 2],
                "{name}"
            );
            assert!(name.len() < 64, "{name} does not fit DxpackApiFormat");
        }
        assert!(finds(listed.decltype(), Format::from_decltype), "{listed}");
        assert!(
            finds(listed.d3dformat(), Format::from_d3dformat),
            "{listed}"
        );
        assert_eq!(format(&listed.to_string()), listed);
        if let Some(spelling) = listed.spelling() {
            assert_eq!(format(&spelling).texel(), listed.texel(), "{spelling}");
        }
    }
}

#[test]
fn equivalents() {
    // DirectXMath's type, then the DXGI_FORMAT, D3DDECLTYPE and D3DFORMAT numbers.
    for (name, directxmath, numbers) in [
        ("D3DCOLOR", Some("XMCOLOR"), [Some(87), Some(4), Some(21)]),
        ("UBYTE4N", Some("XMUBYTEN4"), [Some(28), Some(8), Some(32)]),
        (
            "FLOAT16_2",
            Some("XMHALF2"),
            [Some(34), Some(15), Some(112)],
        ),
        ("SHORT4", Some("XMSHORT4"), [Some(14), Some(7), None]),
        ("FLOAT1", None, [Some(41), Some(0), Some(114)]),
        (
            "R11G11B10_FLOAT",
            Some("XMFLOAT3PK"),
            [Some(26), None, None],
        ),
        ("A2W10V10U10", Some("XMXDECN4"), [Some(189), None, Some(67)]),
        ("A2B10G10R10", Some("XMUDECN4"), [Some(24), None, Some(31)]),
        ("A2R10G10B10", None, [None, None, Some(35)]),
        ("DEC3N", None, [None, Some(14), None]),
        ("R10G10B10X2_UINT", None, [None, Some(13), None]),
        ("U565", Some("XMU565"), [None; 3]),
        ("R5G6B5", None, [Some(85), None, Some(23)]),
        ("D24S8", None, [None, None, Some(75)]),
        ("A4B4G4R4_UNORM", None, [Some(191), None, None]),
        ("R11G11B10_SNORM", None, [None; 3]),
    ] {
        let found = format(name);
        let names = [found.dxgi(), found.decltype(), found.d3dformat()];
        assert_eq!(names.map(|name| Some(name?.number)), numbers, "{name}");
        assert_eq!(found.directxmath().as_deref(), directxmath, "{name}");
    }
    assert_eq!(Format::all().filter_map(Format::packed_vector).count(), 31);
}

#[test]
fn an_unknown_name_suggests_the_nearest() {
    for (typed, meant) in [
        ("XMFLOAT3KP", "XMFLOAT3PK"),
        ("r8g8b8a8_unrom", "R8G8B8A8_UNORM"),
        ("DEC3", "DEC3N"),
    ] {
        let error = typed.parse::<Format>().unwrap_err();
        assert!(
            matches!(error, FormatError::UnknownName { .. }),
            "{error:?}"
        );
        assert!(error.to_string().contains(meant), "{error}");
    }
    for name in [
        "",
        "_",
        "XM",
        "R0_UNORM",
        "R8_UNORM_",
        "R8_UNORM_UNORM",
        "X8_UINT",
        "R8\0_UINT",
        "é8_UINT",
    ] {
        let outcome = name.parse::<Format>();
        assert!(
            matches!(outcome, Err(FormatError::UnknownName { .. })),
            "{name:?}: {outcome:?}"
        );
    }
    assert_eq!(
        "R".repeat(129).parse::<Format>(),
        Err(FormatError::NameTooLong { length: 129 })
    );
}

#[test]
fn an_unsupported_layout_names_the_rule() {
    for (name, rule) in [
        ("R5G5_UNORM", "whole bytes"),
        ("R8R8_UNORM", "twice"),
        ("R12G12_UNORM", "8, 16 or 32"),
        ("R16X8_UNORM", "8, 16 or 32"),
        ("R32_UNORM", "24 bits"),
        ("R1X7_SNORM", "2 bits"),
        ("R8_FLOAT", "FLOAT"),
        ("R16_UNORM_SRGB", "sRGB"),
        ("R8_UNORM_SRGB_G8_UNORM_B8_UNORM_SRGB", "sRGB"),
        ("R64G64B64_UINT", "128 bits"),
        ("B9G9R9E5_SHAREDEXP", "R9G9B9E5"),
    ] {
        let error = name.parse::<Format>().unwrap_err();
        assert!(
            matches!(error, FormatError::UnsupportedLayout { .. }),
            "{error:?}"
        );
        assert!(error.to_string().contains(rule), "{error}");
    }
}

#[test]
fn an_unknown_number_names_its_numbering() {
    for (outcome, text) in [
        (Format::from_dxgi(121), "121 is not a known DXGI_FORMAT"),
        (Format::from_decltype(18), "18 is not a known D3DDECLTYPE"),
        (Format::from_d3dformat(19), "19 is not a known D3DFORMAT"),
    ] {
        assert_eq!(outcome.unwrap_err().to_string(), text);
    }
}

#[test]
fn a_format_without_texels_says_why_and_what_to_use() {
    for (name, why, instead) in [
        ("BC7_UNORM", "block-compressed", "as an image"),
        ("BC1_TYPELESS", "typeless", "BC1_UNORM or BC1_UNORM_SRGB"),
        ("NV12", "video", "as an image"),
        ("NV11", "video", "FFmpeg"),
        ("R8G8_B8G8_UNORM", "4:2:2", "as an image"),
        ("P8", "palette", "R8_UINT"),
        ("R1_UNORM", "1-bit", "as an image"),
        ("R16G16_TYPELESS", "typeless", "R16G16_FLOAT"),
        ("R24G8_TYPELESS", "typeless", "D24_UNORM_S8_UINT"),
        ("R32G8X24_TYPELESS", "typeless", "D32_FLOAT_S8X24_UINT"),
    ] {
        let text = format(name).texel().unwrap_err().to_string();
        assert!(
            [name, why, instead].iter().all(|part| text.contains(part)),
            "{text}"
        );
    }
}

#[test]
fn printing_shows_the_bit_diagram() {
    let text = format!("{:#}", format("R5G6B5"));
    let lines: Vec<&str> = text.lines().collect();
    let expected = [
        "B5G6R5_UNORM: 16 bits",
        "| 15..11 | 10..5  | 4..0  |",
        "| RRRRR  | GGGGGG | BBBBB |",
        "| UNORM  | UNORM  | UNORM |",
        "DXGI_FORMAT  B5G6R5_UNORM (85)",
        "D3DDECLTYPE  none",
        "D3DFORMAT    R5G6B5 (23)",
        "DirectXMath  none",
        "Vulkan       VK_FORMAT_R5G6B5_UNORM_PACK16 (4)",
        "Metal        MTLPixelFormatB5G6R5Unorm",
        "OpenGL       GL_RGB565 (0x8D62)",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_spelling_that_looks_like_a_d3dformat_needs_its_prefix() {
    for name in [
        "R5G6B5_UNORM",
        "A2B10G10R10_UNORM",
        "A2R10G10B10_SNORM",
        "A4L4_UNORM",
        "D24X8_UNORM",
    ] {
        let (stem, prefixed) = (
            name.split('_').next().unwrap(),
            format!("DXGI_FORMAT_{name}"),
        );
        let message = name
            .to_lowercase()
            .parse::<Format>()
            .unwrap_err()
            .to_string();
        assert!(
            message.contains(&format!("write {stem} ")) && message.contains(&prefixed),
            "{message}"
        );
        let spelled = format(&prefixed);
        assert_ne!(spelled, format(stem));
        assert_eq!(
            (spelled.to_string(), spelled.spelling().unwrap()),
            (prefixed.clone(), prefixed)
        );
    }
    assert_eq!(format("R5G6B5_UINT"), format("XMU565"));
    assert_eq!(format("R8G8B8_UNORM").to_string(), "R8G8B8_UNORM");
}

#[test]
fn an_xbox_number_says_so() {
    assert!(format!("{:#}", format("XMXDECN4")).contains("(189), on Xbox only"));
    for (number, name) in [
        (116, "R10G10B10_7E3_A2_FLOAT"),
        (117, "R10G10B10_6E4_A2_FLOAT"),
        (118, "D16_UNORM_S8_UINT"),
        (119, "R16_UNORM_X8_TYPELESS"),
        (120, "X16_TYPELESS_G8_UINT"),
        (189, "R10G10B10_SNORM_A2_UNORM"),
        (190, "R4G4_UNORM"),
    ] {
        assert_eq!(Format::from_dxgi(number), Ok(format(name)));
        assert!(format(name).is_xbox_only(), "{name}");
    }
    assert_eq!(
        Format::all().filter(|format| format.is_xbox_only()).count(),
        7
    );
}
