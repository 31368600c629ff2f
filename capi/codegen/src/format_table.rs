//! `docs/formats.md`, the table of equivalents.

use std::fmt::Write;

use dxpack_core::Format;
use dxpack_core::format::{Block, Family, Name};

use crate::{File, NOTICE, Result, format_ids};

pub fn file() -> Result<File> {
    let table = |convertible: bool| -> Result<String> {
        let last = if convertible { "Layout" } else { "Kind" };
        let mut text = format!(
            "| C id | DXGI_FORMAT | D3DDECLTYPE | D3DFORMAT | DirectXMath | Bytes | {last} |\n{}|",
            "| --- ".repeat(7)
        );
        for format in Format::all().filter(|format| format.texel().is_ok() == convertible) {
            write!(text, "\n| {} |", cells(format).join(" | "))?;
        }
        Ok(text)
    };
    let page = include_str!("../templates/formats.md")
        .replace("@CONVERTIBLE@", &table(true)?)
        .replace("@OTHERS@", &table(false)?);
    Ok((
        "docs/formats.md".into(),
        format!("<!-- {NOTICE} -->\n\n{page}"),
    ))
}

fn cells(format: Format) -> [String; 7] {
    let numbered = |name: Option<Name>| {
        name.map_or_else(String::new, |Name { name, number }| {
            format!("{name} ({})", number_text(number))
        })
    };
    let size = match format.block() {
        None => String::new(),
        Some(block) if block.width * block.height == 1 => block.bytes.to_string(),
        Some(Block {
            width,
            height,
            bytes,
        }) => format!("{bytes} per {width}x{height}"),
    };
    let kind = match format.family() {
        Family::BlockCompressed => "block-compressed",
        Family::Typeless => "typeless",
        Family::Video => "video",
        Family::Subsampled => "4:2:2",
        Family::Palette => "palette",
        Family::OneBit => "1-bit",
        Family::Unknown => "no layout",
        Family::Other | Family::Texel => "an encoding of its own",
    };
    [
        number_text(format_ids::id(format)),
        format.dxgi().map_or("", |name| name.name).to_owned()
            + if format.is_xbox_only() { " (Xbox)" } else { "" },
        numbered(format.decltype()),
        numbered(format.d3dformat()),
        format.directxmath().unwrap_or_default(),
        size,
        format.spelling().unwrap_or_else(|| kind.to_owned()),
    ]
}

fn number_text(number: u32) -> String {
    if number < 0x1000 {
        number.to_string()
    } else {
        format!("{number:#x}")
    }
}
