//! The fixed id of every listed format, and a constant for each of its names.

use std::collections::HashSet;
use std::fmt::Write;

use dxpack_core::Format;
use dxpack_core::format::Name;

use crate::{File, NOTICE, Result};

const DECLTYPE_BASE: u32 = 0x1000;
const D3DFORMAT_BASE: u32 = 0x2000;
const DIRECTXMATH_BASE: u32 = 0x3000;
const VULKAN_BASE: u32 = 0x4000;
/// For the formats of Windows whose DXGI numbers find Xbox's.
const WINDOWS_BASE: u32 = 0x5000;

/// The id comes from the first numbering that has the format, so a new row moves no other.
/// DirectXMath has no numbers: its own types count up in the table's order.
pub fn id(format: Format) -> u32 {
    numbered_id(format).unwrap_or_else(|| {
        let earlier = Format::all().take_while(|&other| other != format);
        let unnumbered = earlier.filter(|&other| numbered_id(other).is_none());
        DIRECTXMATH_BASE + unnumbered.count() as u32
    })
}

fn numbered_id(format: Format) -> Option<u32> {
    let dxgi = format
        .dxgi()
        .map(|name| match Format::from_dxgi(name.number) {
            Ok(owner) if owner != format => WINDOWS_BASE + name.number,
            _ => name.number,
        });
    let decltype = format.decltype().map(|name| DECLTYPE_BASE + name.number);
    let d3dformat = format.d3dformat().map(|name| match name.number {
        number @ ..0x1000 => D3DFORMAT_BASE + number,
        four_cc => four_cc,
    });
    let vulkan = vulkan_alone(format).map(|name| match name.number {
        number @ ..0x1000 => VULKAN_BASE + number,
        of_extension => of_extension,
    });
    dxgi.or(decltype).or(d3dformat).or(vulkan)
}

/// The Vulkan name of a format that no Direct3D SDK lists.
fn vulkan_alone(format: Format) -> Option<Name> {
    let numbered = format.dxgi().or(format.decltype()).or(format.d3dformat());
    format
        .vulkan()
        .filter(|_| numbered.is_none() && format.directxmath().is_none())
}

pub fn file() -> Result<File> {
    let mut text = format!(
        "//! {NOTICE}\n\n#![allow(dead_code, reason = \"the constants are for the header\")]\n\n"
    );
    let mut seen = HashSet::new();
    for format in Format::all() {
        let numbered = [
            format.dxgi(),
            format.decltype(),
            format.d3dformat(),
            vulkan_alone(format),
        ];
        let names = numbered.into_iter().flatten();
        let names = names.map(|name| name.name.to_ascii_uppercase());
        let four_ccs = format.four_ccs().iter().map(|&letters| letters.to_owned());
        for name in names.chain(format.directxmath()).chain(four_ccs) {
            if seen.insert(name.clone()) {
                let id = id(format);
                if format.is_xbox_only() {
                    writeln!(
                        text,
                        "/// Xbox's DXGI number, which means another format or none on Windows."
                    )?;
                }
                writeln!(text, "pub const DXPACK_FORMAT_{name}: u32 = {id};")?;
            }
        }
    }
    let ids: Vec<u32> = Format::all().map(id).collect();
    writeln!(text, "\n/// In the order of `Format::all`.")?;
    writeln!(
        text,
        "pub(crate) const LISTED_IDS: [u32; {}] = {ids:?};",
        ids.len()
    )?;
    Ok(("capi/src/generated/formats.rs".into(), text))
}
