//! Direct3D 9 vertex declarations.

use super::usage::{self, METHOD_UV};
use crate::Format;
use crate::codec::ByteOrder;
use crate::vertex::{Element, Layout, VertexError};

/// `D3DVERTEXELEMENT9`, with its members in the same order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the members are Direct3D's")]
pub struct VertexElement9 {
    pub stream: u16,
    pub offset: u16,
    pub decltype: u8,
    pub method: u8,
    pub usage: u8,
    pub usage_index: u8,
}

impl VertexElement9 {
    /// `D3DDECL_END()`. Only its stream marks the end.
    pub const END: Self = Self::from_bytes([0xFF, 0, 0, 0, 17, 0, 0, 0]);

    /// The element that these little-endian bytes hold.
    pub const fn from_bytes(bytes: [u8; 8]) -> Self {
        let [s0, s1, o0, o1, decltype, method, usage, usage_index] = bytes;
        Self {
            stream: u16::from_le_bytes([s0, s1]),
            offset: u16::from_le_bytes([o0, o1]),
            decltype,
            method,
            usage,
            usage_index,
        }
    }

    /// Its little-endian bytes.
    pub const fn to_bytes(self) -> [u8; 8] {
        let ([s0, s1], [o0, o1]) = (self.stream.to_le_bytes(), self.offset.to_le_bytes());
        let (decltype, method) = (self.decltype, self.method);
        [
            s0,
            s1,
            o0,
            o1,
            decltype,
            method,
            self.usage,
            self.usage_index,
        ]
    }

    /// The same element in the other byte order.
    pub const fn swap_bytes(self) -> Self {
        Self {
            stream: self.stream.swap_bytes(),
            offset: self.offset.swap_bytes(),
            ..self
        }
    }

    /// The name of its usage, which is its semantic.
    pub fn usage_name(self) -> String {
        usage::semantic(self.usage)
    }

    fn element(self) -> Element {
        let format = Format::from_decltype(self.decltype.into()).ok();
        Element {
            slot: self.stream.into(),
            offset: self.offset.into(),
            method: self.method,
            unknown_format: format
                .is_none()
                .then(|| format!("D3DDECLTYPE {}", self.decltype)),
            ..Element::new(
                &self.usage_name(),
                self.usage_index.into(),
                format.unwrap_or(Element::UNKNOWN),
            )
        }
    }

    /// The element in Direct3D 9's terms, or the reason why it has none.
    pub(super) fn of(element: &Element) -> Result<Self, String> {
        if element.per_instance {
            return Err("it is per-instance, which only SetStreamSourceFreq can say".to_owned());
        }
        let decltype = element.format.decltype().filter(|_| element.repeat == 1);
        let decltype =
            decltype.ok_or_else(|| format!("{} has no D3DDECLTYPE", element.format_text()))?;
        let stream = u16::try_from(element.slot).ok();
        let stream = stream.filter(|&stream| stream != Self::END.stream);
        let too_large = |what, value| format!("its {what} {value} does not fit the member");
        Ok(Self {
            stream: stream.ok_or_else(|| too_large("slot", element.slot))?,
            offset: (element.offset.try_into()).map_err(|_| too_large("offset", element.offset))?,
            decltype: decltype.number as u8,
            method: element.method,
            usage: element.usage().ok_or("its semantic is no D3DDECLUSAGE")?,
            usage_index: (element.index.try_into())
                .map_err(|_| too_large("index", element.index))?,
        })
    }
}

impl Layout {
    /// The layout of a declaration, up to its terminator if it has one. Strides are those of
    /// `D3DXGetDeclVertexSize`. Nothing is refused for breaking a device's rules:
    /// [`Layout::findings`] lists those. Elements in the wrong byte order are refused.
    pub fn from_declaration(
        declaration: impl IntoIterator<Item = VertexElement9>,
    ) -> Result<Self, VertexError> {
        let (mut listed, mut is_terminated) = (Vec::new(), false);
        for element in declaration.into_iter().take(Self::MAX_ELEMENTS + 1) {
            is_terminated = element.stream == VertexElement9::END.stream;
            if is_terminated {
                break;
            } else if element.swap_bytes().stream == VertexElement9::END.stream {
                let sign = "terminator".to_owned();
                return Err(VertexError::SwappedDeclaration { sign });
            }
            listed.push(element);
        }
        if !is_terminated {
            check_byte_order(&listed)?;
        }
        let mut layout = Self::new(listed.into_iter().map(VertexElement9::element).collect())?;
        for slot in layout.strides().clone().into_keys() {
            let stored = |element: &&Element| element.slot == slot && element.method != METHOD_UV;
            let ends = layout.elements().iter().filter(stored).map(Element::end);
            layout.set_stride(slot, ends.max().unwrap_or(0) as usize)?;
        }
        Ok(layout)
    }

    /// [`Layout::from_declaration_bytes_in`] for little-endian bytes.
    pub fn from_declaration_bytes(bytes: &[u8]) -> Result<Self, VertexError> {
        Self::from_declaration_bytes_in(bytes, ByteOrder::Little)
    }

    /// The layout in the bytes of a `D3DVERTEXELEMENT9` array. What follows the terminator is ignored.
    pub fn from_declaration_bytes_in(bytes: &[u8], order: ByteOrder) -> Result<Self, VertexError> {
        let element = |bytes: &[u8; 8]| {
            let reversed = |unit: usize| std::array::from_fn(|at| bytes[at ^ (unit - 1)]);
            match order {
                ByteOrder::Little => VertexElement9::from_bytes(*bytes),
                ByteOrder::Big => VertexElement9::from_bytes(*bytes).swap_bytes(),
                ByteOrder::Swap16 => VertexElement9::from_bytes(reversed(2)),
                ByteOrder::Swap32 => VertexElement9::from_bytes(reversed(4)),
            }
        };
        let (whole, rest) = bytes.as_chunks();
        let layout = Self::from_declaration(whole.iter().map(element))?;
        if layout.elements().len() == whole.len() && !rest.is_empty() {
            let length = bytes.len();
            return Err(VertexError::TruncatedDeclaration { length });
        }
        Ok(layout)
    }

    /// The layout as a declaration, with its terminator.
    pub fn to_declaration(&self) -> Result<Vec<VertexElement9>, VertexError> {
        let convert = |element: &Element| {
            VertexElement9::of(element)
                .map_err(|reason| element.inexpressible("a Direct3D 9 declaration", reason))
        };
        let elements = self.elements().iter().map(convert);
        elements.chain([Ok(VertexElement9::END)]).collect()
    }
}

/// With no terminator to show the byte order, refuses elements that make sense only when swapped.
fn check_byte_order(elements: &[VertexElement9]) -> Result<(), VertexError> {
    // An offset of 4 reads as 1024 when swapped.
    let is_near = |e: VertexElement9| e.stream < 16 && e.offset < 1024;
    let mut swapped = elements.iter().map(|element| element.swap_bytes());
    match elements.iter().find(|&&element| !is_near(element)) {
        Some(far) if swapped.all(|e| is_near(e) && e.offset.is_multiple_of(4)) => {
            let sign = format!("offset {} in stream {}", far.offset, far.stream);
            Err(VertexError::SwappedDeclaration { sign })
        }
        _ => Ok(()),
    }
}
