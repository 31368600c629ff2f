//! Each family of the header's constants as an enumeration.

use std::fmt::Write;

use cbindgen::Bindings;

use super::{pascal_case, summary};
use crate::Result;
use crate::literals::{Value, value};

/// The constants' prefix, the enumeration's declaration, and its summary.
#[rustfmt::skip]
const ENUMERATIONS: &[(&str, &str, &str)] = &[
    ("DXPACK_FORMAT_", "Format : uint", "A format, under each of its names. A DXGI_FORMAT keeps its number."),
    ("DXPACK_ERROR_", "Status", "Why the native library refused a call."),
    ("DXPACK_KIND_", "ChannelKind", "How a channel's code stands for a number."),
    ("DXPACK_API_", "GraphicsApi", "Another API that has names for formats."),
    ("DXPACK_FVF_", "Fvf : uint", "The flags of D3DFVF. FvfCodes builds, parses and prints codes."),
    ("DXPACK_DECLTYPE_", "DeclType : byte", "D3DDECLTYPE."),
    ("DXPACK_DECLMETHOD_", "DeclMethod : byte", "D3DDECLMETHOD."),
    ("DXPACK_DECLUSAGE_", "DeclUsage : byte", "D3DDECLUSAGE."),
    ("DXPACK_TTFF_", "TextureTransformFlags", "D3DTEXTURETRANSFORMFLAGS."),
    ("DXPACK_DEVICE_", "Device", "A version of Direct3D, whose rules a vertex layout can be checked against."),
    ("DXPACK_RESOURCE_DIMENSION_", "ResourceDimension", "The kind of a resource."),
    ("DXPACK_ALPHA_MODE_", "AlphaMode", "What a texture's alpha means."),
    ("DXPACK_BASIS_", "TilingBasis", "Where a tiling's packed mips come from."),
    ("DXPACK_TILES_OF_", "SlicePart", "Some of the tiles of an array slice."),
    ("DXPACK_TILE_LAYOUT_", "TileLayout", "The order of the bytes in a tile."),
];

pub fn all(bindings: &Bindings) -> Result<String> {
    let mut text = String::new();
    for (prefix, declaration, about) in ENUMERATIONS {
        writeln!(
            text,
            "\n{}public enum {declaration}\n{{",
            summary("", about)
        )?;
        for constant in &bindings.constants {
            let name = constant.export_name.strip_prefix(prefix);
            let (Some(name), Value::Integer(number)) = (name, value(bindings, constant)) else {
                continue;
            };
            let about = match constant.documentation.doc_comment.join(" ") {
                about if about.is_empty() => format!("`{name}`"),
                about => about,
            };
            let member = member_name(prefix, name);
            writeln!(text, "{}    {member} = {number},", summary("    ", &about))?;
        }
        text.push_str("}\n");
    }
    Ok(text)
}

/// Names that are mostly abbreviations keep the spelling that their users know.
fn member_name(prefix: &str, name: &str) -> String {
    match prefix {
        "DXPACK_FORMAT_" if name.starts_with(|first: char| first.is_ascii_digit()) => {
            format!("_{name}")
        }
        "DXPACK_FORMAT_" | "DXPACK_FVF_" | "DXPACK_DECLTYPE_" | "DXPACK_DEVICE_" => name.into(),
        "DXPACK_RESOURCE_DIMENSION_" => pascal_case(name).replace('d', "D"),
        _ => pascal_case(name),
    }
}
