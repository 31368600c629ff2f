//! `docs/formats.md`, the table of equivalents.

use dxpack_core::Format;
use dxpack_core::format::{Block, Family, Name};

use crate::{File, NOTICE, Result, format_ids};

const DIRECT3D: &str = "C id | DXGI_FORMAT | D3DDECLTYPE | D3DFORMAT | DirectXMath | Bytes";

pub fn file() -> Result<File> {
    let direct3d = |last: &str, belongs: fn(&Format) -> bool| {
        table(
            &format!("{DIRECT3D} | {last}"),
            Format::all().filter(belongs).map(cells),
        )
    };
    let others = Format::all()
        .map(other_apis)
        .filter(|cells| !cells[1..].concat().is_empty());
    let page = include_str!("../templates/formats.md")
        .replace(
            "@CONVERTIBLE@",
            &direct3d("Layout", |format| format.texel().is_ok()),
        )
        .replace(
            "@IMAGES@",
            &direct3d("Decodes to", |format| {
                format.texel().is_err() && format.decoded().is_ok()
            }),
        )
        .replace(
            "@OTHERS@",
            &direct3d("Kind", |format| format.decoded().is_err()),
        )
        .replace(
            "@APIS@",
            &table(
                "Format | VkFormat | WebGPU texture | WebGPU vertex | MTLPixelFormat | OpenGL",
                others,
            ),
        );
    Ok((
        "docs/formats.md".into(),
        format!("<!-- {NOTICE} -->\n\n{page}"),
    ))
}

fn table<const N: usize>(header: &str, rows: impl Iterator<Item = [String; N]>) -> String {
    let head = format!("| {header} |\n{}|", "| --- ".repeat(N));
    rows.fold(head, |text, cells| {
        format!("{text}\n| {} |", cells.join(" | "))
    })
}

fn other_apis(format: Format) -> [String; 6] {
    let texture = format
        .webgpu()
        .filter(|&name| Some(name) != format.webgpu_vertex());
    [
        Some(format.to_string()),
        format
            .vulkan()
            .map(|Name { name, number }| format!("{name} ({number})")),
        texture.map(str::to_owned),
        format.webgpu_vertex().map(str::to_owned),
        format
            .metal()
            .map(|name| name.replace("MTLPixelFormat", "")),
        format
            .opengl()
            .map(|Name { name, number }| format!("{name} ({number:#06X})")),
    ]
    .map(Option::unwrap_or_default)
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
        (format.plain().ok().and_then(Format::spelling)).unwrap_or_else(|| kind.to_owned()),
    ]
}

fn number_text(number: u32) -> String {
    if number < 0x1000 {
        number.to_string()
    } else {
        format!("{number:#x}")
    }
}
