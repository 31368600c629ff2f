//! The one model that every kind of description is read into and written from.

mod declaration;
mod display;
mod edit;
mod element;
mod findings;
mod fvf;
mod fvf_layout;
mod input;
pub(super) mod usage;

pub use declaration::VertexElement9;
pub(super) use element::REMAP_KEYS;
pub use element::{Element, Key, Note};
pub use findings::{Device, Finding, Severity};
pub use fvf::Fvf;

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use self::usage::METHOD_UV;
use super::VertexError;
use crate::Format;

/// The elements of a vertex, and the stride of each slot.
/// Equality looks at those alone, and not at what else a `.fmt` file said.
#[derive(Clone, Debug, Default)]
pub struct Layout {
    elements: Vec<Element>,
    strides: BTreeMap<u32, usize>,
    /// The other lines in the head of its `.fmt` file, such as `topology` and `vertex count`.
    pub notes: Vec<Note>,
    /// The slot that a buffer given alone belongs to: a frame dump's own, or else the lowest.
    pub main_slot: u32,
}

impl Layout {
    /// The most elements in a layout.
    pub const MAX_ELEMENTS: usize = 1024;
    /// The largest stride, in bytes.
    pub const MAX_STRIDE: usize = 1 << 20;

    /// A layout of any elements, whether or not a device would take them. Appended offsets and
    /// strides follow Direct3D 11's rules.
    pub fn new(mut elements: Vec<Element>) -> Result<Self, VertexError> {
        Self::check_element_count(elements.len())?;
        #[derive(Default)]
        struct Slot {
            last_end: u64,
            furthest_end: u64,
            alignment: u64,
        }
        let mut slots: BTreeMap<u32, Slot> = BTreeMap::new();
        for element in &mut elements {
            check_repeat(element, element.repeat)?;
            let slot = slots.entry(element.slot).or_default();
            let alignment = element.alignment().into();
            if element.offset == Element::APPEND {
                let offset = slot.last_end.next_multiple_of(alignment);
                element.offset = offset.min((Element::APPEND - 1).into()) as u32;
            }
            slot.alignment = slot.alignment.max(alignment);
            if element.method != METHOD_UV {
                slot.last_end = element.end();
                // An element of unknown size must not make a stride of 0, which has a meaning.
                slot.furthest_end = slot.furthest_end.max(element.end()).max(1);
            }
        }
        let stride = |slot: &Slot| {
            let rounded = slot.furthest_end.next_multiple_of(slot.alignment);
            rounded.min(Self::MAX_STRIDE as u64) as usize
        };
        Ok(Self {
            elements,
            strides: slots.iter().map(|(&n, slot)| (n, stride(slot))).collect(),
            notes: Vec::new(),
            main_slot: slots.keys().next().copied().unwrap_or(0),
        })
    }

    /// Refuses more than [`Layout::MAX_ELEMENTS`], so that a caller need not gather them first.
    pub fn check_element_count(count: usize) -> Result<(), VertexError> {
        VertexError::check_limit("the number of elements", count, Self::MAX_ELEMENTS)
    }

    /// The elements in the order of their description, with every offset worked out.
    pub fn elements(&self) -> &[Element] {
        &self.elements
    }

    /// The elements of one slot.
    pub fn in_slot(&self, slot: u32) -> impl Iterator<Item = &Element> + Clone {
        self.elements.iter().filter(move |e| e.slot == slot)
    }

    /// The semantic of the element at `position`, with its index unless that is 0. It is an `Err`
    /// if it does not mean one element.
    pub fn short_name(&self, position: usize) -> Result<String, String> {
        let name = match &self.elements[position] {
            element if element.index == 0 => element.semantic.clone(),
            element => format!("{}{}", element.semantic, element.index),
        };
        match self.position(name.as_str()) {
            Ok(_) => Ok(name),
            Err(_) => Err(name),
        }
    }

    /// The elements whose bytes lie within a slot's vertex, each with a name of its own.
    pub fn fields(&self, slot: u32) -> impl Iterator<Item = (String, &Element)> {
        let size = self.vertex_size(slot) as u64;
        let elements = self.elements.iter().enumerate();
        let within =
            elements.filter(move |(_, e)| e.slot == slot && e.size() > 0 && e.end() <= size);
        within.map(|(at, element)| {
            let name = self.short_name(at);
            (name.unwrap_or_else(|name| format!("{name}#{at}")), element)
        })
    }

    /// The bytes from one vertex to the next, by slot.
    pub fn strides(&self) -> &BTreeMap<u32, usize> {
        &self.strides
    }

    /// The stride of a slot, or 0 if the layout lacks it.
    pub fn stride(&self, slot: u32) -> usize {
        self.strides.get(&slot).copied().unwrap_or(0)
    }

    /// Whether a slot's stride is 0, which gives every vertex the one entry of its buffer.
    pub fn is_constant(&self, slot: u32) -> bool {
        self.strides.get(&slot) == Some(&0)
    }

    /// The bytes of one entry in a slot's buffer: its stride or, if that is 0, its elements' end.
    pub fn vertex_size(&self, slot: u32) -> usize {
        if !self.is_constant(slot) {
            return self.stride(slot);
        }
        let ends = self.in_slot(slot).map(Element::end);
        let ends = ends.filter(|&end| end <= Self::MAX_STRIDE as u64);
        ends.max().unwrap_or(0) as usize
    }

    /// The bytes in a slot's buffer of `count` vertices, if a `usize` can say.
    pub fn buffer_size(&self, slot: u32, count: usize) -> Option<usize> {
        let entries = if self.is_constant(slot) {
            count.min(1)
        } else {
            count
        };
        entries.checked_mul(self.vertex_size(slot))
    }

    /// The byte at which a slot's elements must end.
    pub(in crate::vertex) fn room(&self, slot: u32) -> u64 {
        match self.stride(slot) {
            0 => Self::MAX_STRIDE as u64,
            stride => stride as u64,
        }
    }

    /// Sets a slot's stride. Elements that end past it can no longer be read or written, but a
    /// stride of 0 gives every vertex the same entry.
    pub fn set_stride(&mut self, slot: u32, stride: usize) -> Result<(), VertexError> {
        VertexError::check_limit("the stride", stride, Self::MAX_STRIDE)?;
        self.strides.insert(slot, stride);
        Ok(())
    }

    /// Says what an element really holds, where its description has a stand-in.
    /// No offset or stride changes.
    pub fn set_format<'k>(
        &mut self,
        key: impl Into<Key<'k>>,
        format: Format,
        repeat: u32,
    ) -> Result<(), VertexError> {
        let position = self.position(key)?;
        let element = &mut self.elements[position];
        check_repeat(element, repeat)?;
        (element.format, element.repeat, element.unknown_format) = (format, repeat, None);
        Ok(())
    }

    /// Takes over what else the `.fmt` file of `original` said: its head, its main slot, and each
    /// element's notes and name for a format that is not known.
    pub fn copy_notes(&mut self, original: &Self) {
        self.notes.clone_from(&original.notes);
        if self.strides.contains_key(&original.main_slot) {
            self.main_slot = original.main_slot;
        }
        for (position, element) in self.elements.iter_mut().enumerate() {
            let is_same = |other: &&Element| other.matches(element.key());
            let in_place = original.elements.get(position).filter(is_same);
            if let Some(same) = in_place.or_else(|| original.elements.iter().find(is_same)) {
                element.notes.clone_from(&same.notes);
                if element.format == Element::UNKNOWN {
                    element.unknown_format.clone_from(&same.unknown_format);
                }
            }
        }
    }

    /// Whether `key` names one element or several.
    pub fn contains<'k>(&self, key: impl Into<Key<'k>>) -> bool {
        !matches!(
            self.position(key),
            Err(VertexError::UnknownAttribute { .. })
        )
    }

    /// Where the one element that `key` names stands in [`Layout::elements`]. A name that no element
    /// has as its own may be one's `RemappedSemanticName`.
    pub fn position<'k>(&self, key: impl Into<Key<'k>>) -> Result<usize, VertexError> {
        let key = key.into();
        let all = 0..self.elements.len();
        if let Key::Position(position) = key
            && all.contains(&position)
        {
            return Ok(position);
        }
        let is_own = self.elements.iter().any(|element| element.matches(key));
        let answers = |element: &Element| match is_own {
            true => element.matches(key),
            false => element.remap().is_some_and(|name| key.names(name)),
        };
        let mut found = all.clone().filter(|&at| answers(&self.elements[at]));
        let describe = |at: usize| format!("element {at} {}", self.elements[at].key());
        match (found.next(), found.next()) {
            (Some(only), None) => Ok(only),
            (Some(first), Some(second)) => Err(VertexError::AmbiguousAttribute {
                key: key.to_string(),
                first: describe(first),
                second: describe(second),
            }),
            (None, _) => Err(VertexError::UnknownAttribute {
                key: key.to_string(),
                known: self.names(),
            }),
        }
    }

    /// The one element that `key` names.
    pub fn element<'k>(&self, key: impl Into<Key<'k>>) -> Result<&Element, VertexError> {
        Ok(&self.elements[self.position(key)?])
    }

    /// The element that `key` names, or the reason why it cannot be read or written.
    pub fn usable<'k>(&self, key: impl Into<Key<'k>>) -> Result<&Element, VertexError> {
        let element = self.element(key)?;
        match self.fault(element) {
            Some(reason) => Err(element.error(reason)),
            None => Ok(element),
        }
    }

    /// Whether the buffer has data for it, readable or not. An element of unknown size has some
    /// if no other element accounts for its first byte.
    pub(in crate::vertex) fn has_data(&self, element: &Element) -> bool {
        let start = u64::from(element.offset);
        let covers = |other: &Element| {
            other.slot == element.slot && (other.offset.into()..other.end()).contains(&start)
        };
        element.end().max(start + 1) <= self.room(element.slot)
            && element.method != METHOD_UV
            && (element.size() > 0 || !self.elements().iter().any(covers))
    }

    pub(in crate::vertex) fn fault(&self, element: &Element) -> Option<String> {
        let stride = self.stride(element.slot);
        if element.unknown_format.is_some() {
            let name = element.format_text();
            Some(format!("its format {name:?} is not known; override it"))
        } else if let Err(error) = element.format.texel() {
            Some(format!("its format {error}"))
        } else if element.method == METHOD_UV {
            Some("the tessellator makes it, so it is not in the buffer".to_owned())
        } else if element.end() > self.room(element.slot) {
            let end = element.end();
            Some(format!("it ends at byte {end}, past the stride {stride}"))
        } else {
            None
        }
    }

    fn names(&self) -> String {
        const SHOWN: usize = 40;
        let shown = self.elements.iter().take(SHOWN);
        let names = shown.map(Element::to_string).collect::<Vec<_>>().join(", ");
        match self.elements.len() {
            0 => "none".to_owned(),
            1..=SHOWN => names,
            count => format!("{names} and {} more", count - SHOWN),
        }
    }
}

fn check_repeat(element: &Element, repeat: u32) -> Result<(), VertexError> {
    const MAX: u32 = Element::MAX_REPEAT;
    match repeat {
        1..=MAX => Ok(()),
        _ => Err(element.error(format!("its repeat is {repeat}, and must be 1 to {MAX}"))),
    }
}

impl PartialEq for Layout {
    fn eq(&self, other: &Self) -> bool {
        self.elements == other.elements && self.strides == other.strides
    }
}

impl Eq for Layout {}

impl Hash for Layout {
    fn hash<H: Hasher>(&self, state: &mut H) {
        for e in &self.elements {
            (e.semantic.to_ascii_uppercase(), e.format, e.offset).hash(state);
        }
    }
}
