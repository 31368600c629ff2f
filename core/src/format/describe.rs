//! Formats as text: the name, the equivalents and the bit diagram.

use std::fmt;

use super::spelling::{fields, spell};
use super::{Block, Format, Kind, Name, Sdk, Texel};

/// The format's first name among DXGI, D3DDECLTYPE, D3DFORMAT and DirectXMath, or else its spelling.
/// It parses back to the format. The alternate form, `{:#}`, adds the size, the equivalents and the bit diagram.
impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = self.dxgi().or(self.decltype()).or(self.d3dformat());
        let name = listed
            .map(|listed| listed.name.to_owned())
            .or_else(|| self.directxmath())
            .or_else(|| self.spelling())
            .unwrap_or_default();
        if !f.alternate() {
            return f.pad(&name);
        }
        match self.block() {
            Some(Block {
                width: 1,
                height: 1,
                bytes,
            }) => writeln!(f, "{name}: {} bits", 8 * bytes)?,
            Some(Block {
                width,
                height,
                bytes,
            }) => writeln!(f, "{name}: {} bits for {width}x{height} texels", 8 * bytes)?,
            None => writeln!(f, "{name}")?,
        }
        if let Some(texel) = &self.texel {
            diagram(f, texel)?;
        }
        let numbered =
            |name: Option<Name>| name.map(|Name { name, number }| format!("{name} ({number})"));
        let platform = if self.is_xbox_only() {
            ", on Xbox only"
        } else {
            ""
        };
        let equivalents = [
            (
                "DXGI_FORMAT",
                numbered(self.dxgi()).map(|name| name + platform),
            ),
            ("D3DDECLTYPE", numbered(self.decltype())),
            ("D3DFORMAT", numbered(self.d3dformat())),
            ("DirectXMath", self.directxmath()),
        ];
        let lines = equivalents
            .map(|(sdk, name)| format!("{sdk:<12} {}", name.as_deref().unwrap_or("none")));
        f.write_str(&lines.join("\n"))?;
        let webgpu = [self.row().webgpu, self.webgpu_vertex()]
            .into_iter()
            .flatten();
        let others = [
            (
                "Vulkan",
                numbered(self.vulkan()).map(|name| Sdk::Vulkan.full_name(&name)),
            ),
            (
                "WebGPU",
                webgpu
                    .map(str::to_owned)
                    .reduce(|texture, vertex| texture + ", " + &vertex),
            ),
            ("Metal", self.metal()),
            (
                "OpenGL",
                self.opengl()
                    .map(|gl| format!("{} ({:#06X})", Sdk::OpenGl.full_name(gl.name), gl.number)),
            ),
        ];
        let mut listed = others
            .into_iter()
            .filter_map(|(api, name)| Some((api, name?)));
        listed.try_for_each(|(api, name)| write!(f, "\n{api:<12} {name}"))
    }
}

impl fmt::Debug for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Format({})", self.to_string().as_str())
    }
}

impl Format {
    /// The layout in DXGI's style, from bit 0 upward: `R10G10B10X2_SNORM` for DEC3N.
    /// It begins with `DXGI_FORMAT_` where it could otherwise be taken for a D3DFORMAT.
    pub fn spelling(self) -> Option<String> {
        let name = spell(self.texel.as_ref()?);
        Some(match self.lookalike(&name) {
            Some(_) => format!("DXGI_FORMAT_{name}"),
            None => name,
        })
    }
}

/// One column for each field, highest bits first.
fn diagram(f: &mut fmt::Formatter<'_>, texel: &Texel) -> fmt::Result {
    let mut lines = [const { String::new() }; 3];
    for field in fields(texel).iter().rev() {
        let spare = if field.letter == 'E' {
            "exponent"
        } else {
            "unused"
        };
        let cells = [
            format!("{}..{}", field.offset + (field.width - 1), field.offset),
            field.letter.to_string().repeat(field.width.into()),
            field.kind.map_or(spare, Kind::name).to_owned(),
        ];
        let width = cells.iter().map(String::len).max().unwrap_or(0);
        for (line, cell) in lines.iter_mut().zip(cells) {
            *line += &format!("| {cell:^width$} ");
        }
    }
    lines.iter().try_for_each(|line| writeln!(f, "{line}|"))
}
