//! Direct3D 11 and 12 input layouts.

use super::findings::{self, Severity};
use crate::Format;
use crate::format::{Channel, Kind};
use crate::vertex::{Element, Layout, VertexError};

/// Whether the input assembler reads this format.
pub(super) fn is_vertex_format(format: Format) -> bool {
    // The DXGI numbers of the formats that DirectXMesh accepts, less Xbox's.
    format.dxgi().is_some_and(|dxgi| {
        matches!(dxgi.number,
            2..=4 | 6..=8 | 10..=14 | 16..=18 | 24..=26 | 28 | 30..=32 | 34..=38 | 41..=43
            | 49..=52 | 54 | 56..=59 | 61..=64 | 85..=88 | 115)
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
    /// A format that they lack becomes the smallest one that keeps its channels and precision, such
    /// as `R16G16B16A16_SNORM` for DEC3N. Elements are packed anew. Those with no bytes in the buffer
    /// are left out, and one whose bytes cannot be read is an error.
    pub fn for_d3d12(&self) -> Result<Self, VertexError> {
        let mut elements = Vec::new();
        for element in self.elements() {
            match self.fault(element) {
                None => elements.push(with_vertex_format(element)),
                Some(reason) if self.has_data(element) => return Err(element.error(reason)),
                Some(_) => {}
            }
        }
        let layout = self.rebuilt(elements)?;
        layout.to_input_elements()?;
        Ok(layout)
    }
}

/// The element in a format that decodes to the same numbers, or in its own if there is none.
fn with_vertex_format(element: &Element) -> Element {
    let stored_as = |format, repeat| Element {
        format,
        repeat,
        offset: Element::APPEND,
        method: 0,
        ..element.clone()
    };
    let values = element.value_format();
    let is_accepted = is_vertex_format(values) && element.repeat == 1;
    let Some(wanted) = values.texel().ok().filter(|_| !is_accepted) else {
        return stored_as(values, element.repeat);
    };
    let count = element.channel_count();
    let holds = |(old, new): (&Channel, &Channel)| {
        (old.kind == new.kind && old.width <= new.width)
            || (new.width == 32 && old.width < 32 && new.kind != Kind::Uint)
    };
    let keeps_values = |candidate: &Element| {
        // Bone indices in a colour format are read as integers, and not as that format says.
        candidate.value_format() == candidate.format
            && candidate.format.texel().is_ok_and(|texel| {
                texel.whole_byte().is_some()
                    && texel.channels().len() >= count
                    && texel.is_integer() == wanted.is_integer()
                    && wanted
                        .channels()
                        .iter()
                        .cycle()
                        .take(count)
                        .zip(texel.channels())
                        .all(holds)
            })
    };
    let formats = Format::all().filter(|&format| is_vertex_format(format));
    let candidates = formats
        .map(|format| stored_as(format, 1))
        .filter(keeps_values);
    candidates
        .min_by_key(Element::size)
        .unwrap_or_else(|| stored_as(values, element.repeat))
}
