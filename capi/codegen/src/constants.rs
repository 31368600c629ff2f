//! The core's version, limits and Direct3D's constants as literals, which are all that cbindgen can read.

use std::fmt::Write;

use dxpack_core::Format;
use dxpack_core::codec::limits;
use dxpack_core::tiling::{PACKED_TILE, TILE_BYTES};
use dxpack_core::vertex::{Element, Fvf, Layout, METHODS, TextureTransform, USAGES};

use crate::{File, NOTICE, Result};

#[rustfmt::skip]
const LIMITS: [(&str, f32, &str); 5] = [
    ("MAX_F11", limits::MAX_F11, "The largest finite 11-bit float: x and y of XMFLOAT3PK."),
    ("MAX_F10", limits::MAX_F10, "The largest finite 10-bit float: z of XMFLOAT3PK."),
    ("MAX_HALF", limits::MAX_HALF, "The largest finite half."),
    ("MAX_SHARED_EXPONENT", limits::MAX_SHARED_EXPONENT, "The largest channel of XMFLOAT3SE."),
    ("MIN_NORMAL_SMALL_FLOAT", limits::MIN_NORMAL_SMALL_FLOAT, "2^-14, the smallest normal float of 10, 11 or 16 bits."),
];

#[rustfmt::skip]
const NUMBERS: [(&str, u32, &str); 4] = [
    ("MAX_ELEMENTS", Layout::MAX_ELEMENTS as u32, "The most elements in a layout."),
    ("APPEND_ALIGNED_ELEMENT", Element::APPEND, "As an offset: after the element listed before it in its slot, aligned as in Direct3D 11."),
    ("TILE_SIZE_IN_BYTES", TILE_BYTES as u32, "Bytes in every tile."),
    ("PACKED_TILE", PACKED_TILE, "The start that a packed subresource reports."),
];

/// The constants that open a group of a family, and what the group is.
#[rustfmt::skip]
const HEADINGS: [(&str, &str); 8] = [
    ("DECLTYPE_FLOAT1", "The values of D3DDECLTYPE. They are not format ids: see DXPACK_FORMAT_DEC3N and its kin."),
    ("DECLMETHOD_DEFAULT", "The values of D3DDECLMETHOD."),
    ("DECLUSAGE_POSITION", "The values of D3DDECLUSAGE."),
    ("FVF_XYZ", "The positions of D3DFVF, of which a code has at most one."),
    ("FVF_LASTBETA_UBYTE4", "The flags of D3DFVF."),
    ("FVF_TEX0", "The number of sets of texture coordinates."),
    ("FVF_TEXTUREFORMAT1", "The two bits that give a set of texture coordinates 1 to 4 floats."),
    ("TTFF_DISABLE", "The values of D3DTEXTURETRANSFORMFLAGS."),
];

type Members = Vec<(String, u32)>;

/// Each of Direct3D 9's families of constants: its prefix, its type and its members.
fn families() -> [(&'static str, &'static str, Members); 5] {
    let numbered = |names: &[&str]| names.iter().map(ToString::to_string).zip(0..).collect();

    let decltypes = Format::all().filter_map(Format::decltype);
    let mut decltypes: Members = decltypes.map(|ty| (ty.name.into(), ty.number)).collect();
    decltypes.sort_by_key(|&(_, number)| number);

    let mut fvf = Fvf::constants();
    // No valid code has these bits.
    fvf.retain(|(name, _)| !name.starts_with("RESERVED"));

    let mut transforms = vec![("DISABLE".into(), 0)];
    transforms.extend((1..=4).map(|count| (format!("COUNT{count}"), count)));
    transforms.push(("PROJECTED".into(), TextureTransform::PROJECTED));

    [
        ("DECLTYPE", "u8", decltypes),
        ("DECLMETHOD", "u8", numbered(&METHODS)),
        ("DECLUSAGE", "u8", numbered(&USAGES)),
        ("FVF", "u32", fvf),
        ("TTFF", "u32", transforms),
    ]
}

pub fn file() -> Result<File> {
    let mut text = format!(
        "//! {NOTICE}\n\n#![allow(dead_code, clippy::excessive_precision, reason = \"C reads these, as doubles\")]\n\n"
    );
    let version = env!("CARGO_PKG_VERSION").split(['.', '-']);
    for (part, number) in ["MAJOR", "MINOR", "PATCH"].into_iter().zip(version) {
        writeln!(text, "pub const DXPACK_VERSION_{part}: u32 = {number};")?;
    }
    for (name, value, about) in LIMITS {
        let value = f64::from(value);
        writeln!(
            text,
            "/// {about}\npub const DXPACK_{name}: f32 = {value:?};"
        )?;
    }
    for (name, value, about) in NUMBERS {
        writeln!(text, "/// {about}\npub const DXPACK_{name}: u32 = {value};")?;
    }
    for (prefix, ty, members) in families() {
        for (member, value) in members {
            let name = format!("{prefix}_{member}");
            if let Some((_, heading)) = HEADINGS.iter().find(|(first, _)| *first == name) {
                writeln!(text, "/// {heading}")?;
            }
            writeln!(text, "pub const DXPACK_{name}: {ty} = {value};")?;
        }
    }
    Ok(("capi/src/generated/constants.rs".into(), text))
}
