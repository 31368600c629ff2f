//! DDS headers as writers really leave them, and as we write them.

use dxpack_core::Format;
use dxpack_core::texture::{AlphaMode, DdsHeader, Description, HeaderKind, TextureError};
use dxpack_core::tiling::Dimension;

const RGB: u32 = 0x40;
const RGBA: u32 = 0x41;
const LUMINANCE: u32 = 0x2_0000;
const BUMP: u32 = 0x8_0000;

/// Runs of words, each after the index of the first word that it replaces.
type Changes<'a> = &'a [(usize, &'a [u32])];

/// The header of a 4x4 image of BC1, with these changes.
fn header(changes: Changes<'_>) -> Vec<u8> {
    let mut words = [0; 37];
    words[..5].copy_from_slice(&[u32::from_le_bytes(*b"DDS "), 124, 0x2_1007, 4, 4]);
    words[19..22].copy_from_slice(&[32, 4, u32::from_le_bytes(*b"DXT1")]);
    for (at, changed) in changes {
        words[*at..][..changed.len()].copy_from_slice(changed);
    }
    bytemuck::cast_slice(&words).to_vec()
}

fn read(changes: Changes<'_>, length: u64) -> Result<Description, TextureError> {
    DdsHeader::read(&header(changes), length).map(|header| header.description)
}

fn letters(code: &[u8; 4]) -> u32 {
    u32::from_le_bytes(*code)
}

#[test]
fn masks_and_four_ccs() {
    #[rustfmt::skip]
    let rows: [([u32; 7], &str); 24] = [
        ([RGBA, 0, 32, 0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000], "B8G8R8A8_UNORM"),
        ([RGB, 0, 32, 0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000], "B8G8R8X8_UNORM"),
        ([RGB, 0, 24, 0xFF, 0xFF00, 0xFF_0000, 0], "R8G8B8_UNORM"),
        ([RGBA, 0, 32, 0xFF00_0000, 0xFF_0000, 0xFF00, 0xFF], "A8B8G8R8_UNORM"),
        ([RGB, 0, 15, 0x7C00, 0x3E0, 0x1F, 0], "X1R5G5B5"),
        ([RGB, 0, 16, 0x1F, 0x7E0, 0xF800, 0], "DXGI_FORMAT_R5G6B5_UNORM"),
        ([0, 0, 0, 0xF800, 0x7E0, 0x1F, 0], "B5G6R5_UNORM"),
        ([RGBA, 0, 32, 0x3FF0_0000, 0xF_FC00, 0x3FF, 0xC000_0000], "R10G10B10A2_UNORM"),
        ([RGB, 0, 32, 0xFFFF, 0xFFFF_0000, 0, 0], "R16G16_UNORM"),
        ([RGB, 0, 32, u32::MAX, 0, 0, 0], "R32_FLOAT"),
        ([RGB, 0, 8, 0xFF, 0, 0, 0], "L8"),
        ([LUMINANCE, 0, 8, 0xFF00_0000, 0xFF00_0000, 0xFF00_0000, 0], "L8"),
        ([LUMINANCE | 1, 0, 16, 0xFF, 0xFF, 0xFF, 0xFF00_0000], "A8L8"),
        ([LUMINANCE | 1, 0, 8, 0xFF, 0, 0, 0xFF00], "A8L8"),
        ([LUMINANCE | 1, 0, 8, 0xF, 0, 0, 0xF0], "A4L4"),
        ([2, 0, 8, 0, 0, 0, 0xFF], "A8_UNORM"),
        ([BUMP, 0, 32, 0xFF, 0xFF00, 0xFF_0000, 0xFF00_0000], "Q8W8V8U8"),
        ([BUMP | 1, 0, 32, 0x3FF, 0xF_FC00, 0x3FF0_0000, 0xC000_0000], "A2W10V10U10"),
        ([0x4_0000, 0, 16, 0x1F, 0x3E0, 0xFC00, 0], "L6V5U5"),
        ([4, 113, 0, 0, 0, 0, 0], "R16G16B16A16_FLOAT"),
        ([0, letters(b"ATI2"), 0, 0, 0, 0, 0], "BC5_UNORM"),
        ([4, letters(b"BC4S"), 0, 0, 0, 0, 0], "BC4_SNORM"),
        ([4, letters(b"RGBG"), 0, 0, 0, 0, 0], "R8G8_B8G8_UNORM"),
        ([0x8000_0004, letters(b"RXGB"), 0, 0, 0, 0, 0], "RXGB"),
    ];
    for (fields, name) in rows {
        assert_eq!(
            read(&[(20, &fields)], 999).map(|found| found.format),
            Ok(name.parse().unwrap()),
            "{fields:x?}"
        );
    }
}

#[test]
fn counts_that_the_length_corrects() {
    // The three mips of BC1 have 8 bytes each.
    for (stated, data, mips) in [
        (0, 8, 1),
        (u32::MAX, 24, 3),
        (3, 8, 1),
        (1, 24, 3),
        (3, 16, 2),
        (2, 99, 2),
        (77, 9, 1),
    ] {
        assert_eq!(
            read(&[(7, &[stated])], 128 + data).unwrap().mip_levels,
            mips,
            "{stated} {data}"
        );
    }
    for (stated, data, layers) in [(0, 48, 6), (6, 48, 6), (6, 288, 36), (2, 96, 12)] {
        let cube = read(
            &[(21, &[letters(b"DX10")]), (32, &[71, 3, 4, stated])],
            148 + data,
        )
        .unwrap();
        assert_eq!((cube.array_size, cube.is_cube), (layers, true));
    }
    assert!(read(&[(1, &[0]), (19, &[24])], 136).is_ok());
}

#[test]
fn refusals_name_their_cause() {
    let dx10 = letters(b"DX10");
    let rows: [(Changes<'_>, u64, &str); 9] = [
        (&[(0, &[0x474E_5089])], 999, r#"starts with "\x89PNG""#),
        (
            &[(7, &[3])],
            140,
            "it has 140 bytes, and its header needs 152",
        ),
        (
            &[(4, &[65_537])],
            u64::MAX,
            "the width is 65537, but must be from 1 to 65536",
        ),
        (&[(3, &[0])], 999, "the height is 0"),
        (
            &[(21, &[dx10]), (32, &[71, 3, 0, 2049])],
            u64::MAX,
            "layers is 2049",
        ),
        (
            &[(21, &[dx10]), (32, &[555, 3, 0, 1])],
            999,
            "555 is not a known DXGI_FORMAT",
        ),
        (&[(21, &[letters(b"ETC1")])], 999, r#"FourCC "ETC1""#),
        (
            &[(20, &[RGB, 0, 16, 0xF0F, 0xF0, 0xF000])],
            999,
            "masks 0xf0f",
        ),
        (&[(20, &[0x20, 0, 8])], 999, "palette"),
    ];
    for (changes, length, words) in rows {
        let message = read(changes, length).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
    assert!(
        DdsHeader::read(b"DDS |", 5)
            .unwrap_err()
            .to_string()
            .contains("5 bytes")
    );
}

#[test]
fn what_is_written_reads_back() {
    let spelled = ["R8G8B8_UNORM", "G5R6B5_UNORM"].map(|name| name.parse().unwrap());
    for format in Format::all()
        .chain(spelled)
        .filter(|format| format.grid(1, 1).is_some())
    {
        let image = Description {
            mip_levels: 3,
            ..Description::image(format, 20, 20)
        };
        let cube = Description {
            array_size: 6,
            is_cube: true,
            ..image
        };
        let volume = Description {
            dimension: Dimension::Texture3D,
            depth: 5,
            ..image
        };
        let array = Description {
            array_size: 3,
            ..image
        };
        let line = Description {
            dimension: Dimension::Texture1D,
            height: 1,
            ..image
        };
        let premultiplied = Description {
            alpha_mode: AlphaMode::Premultiplied,
            ..image
        };
        for (at, texture) in [image, cube, volume, array, line, premultiplied]
            .into_iter()
            .enumerate()
        {
            let is_dxt = matches!(&*format.to_string(), "DXT2" | "DXT4");
            let outcome = DdsHeader::write(&texture, HeaderKind::Oldest);
            if let Err(TextureError::Inexpressible(_)) = outcome {
                let is_legacy = at < 3 && format.d3dformat().is_some();
                assert!(
                    format.dxgi().is_none() && !is_legacy && !is_dxt,
                    "{texture:?}"
                );
                continue;
            }
            let bytes = outcome.unwrap();
            let found =
                DdsHeader::read(&bytes, bytes.len() as u64 + texture.size().unwrap()).unwrap();
            let format = if is_dxt && bytes.len() == 148 {
                texture.resource().format
            } else {
                format
            };
            assert_eq!(
                found.description,
                Description {
                    format,
                    ..texture.checked().unwrap()
                }
            );
        }
    }
    let size = |name, kind| {
        DdsHeader::write(&Description::image(Format::named(name), 4, 4), kind)
            .unwrap()
            .len()
    };
    let oldest = [
        "DXT1",
        "BC5_UNORM",
        "D3DCOLOR",
        "R32_FLOAT",
        "BC1_UNORM_SRGB",
        "R8_UNORM",
        "R10G10B10A2_UNORM",
    ];
    assert_eq!(
        oldest.map(|name| size(name, HeaderKind::Oldest)),
        [128, 128, 128, 128, 148, 148, 148]
    );
    assert_eq!(size("DXT1", HeaderKind::Dx10), 148);
}
