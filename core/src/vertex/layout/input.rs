//! Direct3D 11 and 12 input layouts.

use super::findings::{self, Severity};
use crate::Format;
use crate::format::Kind;
use crate::vertex::{Element, Layout, VertexError};

/// Whether the input assembler reads this format.
pub(super) fn is_vertex_format(format: Format) -> bool {
    // The DXGI numbers of the formats that DirectXMesh accepts.
    format.dxgi().is_some_and(|dxgi| {
        matches!(dxgi.number,
            2..=4 | 6..=8 | 10..=14 | 16..=18 | 24..=26 | 28 | 30..=32 | 34..=38 | 41..=43
            | 49..=52 | 54 | 56..=59 | 61..=64 | 85..=88 | 115 | 189)
    })
}

impl Layout {
    /// The layout of input elements, whose offsets may be [`Element::APPEND`].
    /// Refuses what `CreateInputLayout` would; [`Layout::new`] does not.
    pub fn from_input_elements(elements: Vec<Element>) -> Result<Self, VertexError> {
        let layout = Self::new(elements)?;
        layout.to_input_elements()?;
        Ok(layout)
    }

    /// The elements, if Direct3D 11 and 12 would accept them. Each format then has a DXGI number.
    pub fn to_input_elements(&self) -> Result<&[Element], VertexError> {
        let findings = findings::input_layout(self);
        let mut errors = findings.iter().filter(|f| f.severity == Severity::Error);
        match errors.next() {
            Some(error) => {
                Err(self.elements()[error.position].inexpressible("an input layout", &error.reason))
            }
            None => Ok(self.elements()),
        }
    }

    /// A layout with the same attributes that Direct3D 11 and 12 accept, to transcode into.
    /// A format that they lack becomes the smallest one that keeps its precision, such as
    /// `R16G16B16A16_SNORM` for DEC3N. Elements are packed anew, and unusable ones are left out.
    pub fn for_d3d12(&self) -> Result<Self, VertexError> {
        let usable = self.elements().iter().filter(|e| self.fault(e).is_none());
        let replace = |element: &Element| Element {
            format: vertex_format_for(element.value_format()),
            offset: Element::APPEND,
            method: 0,
            ..element.clone()
        };
        Self::from_input_elements(usable.map(replace).collect())
    }
}

/// `format` itself if there is nothing better.
fn vertex_format_for(format: Format) -> Format {
    const XBOX_ONLY: Format = Format::named("R10G10B10_SNORM_A2_UNORM");
    let is_accepted = |format: &Format| is_vertex_format(*format) && *format != XBOX_ONLY;
    let Some(wanted) = format.texel().ok().filter(|_| !is_accepted(&format)) else {
        return format;
    };
    let holds = |candidate: &Format| {
        candidate.texel().is_ok_and(|texel| {
            let mut pairs = wanted.channels().iter().zip(texel.channels());
            texel.channels().len() >= wanted.channels().len()
                && texel.is_integer() == wanted.is_integer()
                && pairs.all(|(old, new)| {
                    (old.kind == new.kind && old.width <= new.width && new.width >= 8)
                        || (new.width == 32 && old.width < 32 && new.kind != Kind::Uint)
                })
                && texel.whole_byte().is_some()
        })
    };
    let candidates = Format::all().filter(is_accepted).filter(holds);
    candidates.min_by_key(|f| f.size()).unwrap_or(format)
}
