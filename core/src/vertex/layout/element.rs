//! One attribute of a vertex, and the keys that name it.

use std::fmt;

use super::usage::{self, METHOD_UV};
use crate::codec::CodecError;
use crate::vertex::error::excerpt;
use crate::vertex::{VertexError, parse_number};
use crate::{Format, Scalar};

/// A `key: value` line of a `.fmt` file that does not shape the layout.
pub type Note = (String, String);

/// The notes with which Blender's add-ons say what an engine's semantic is for.
pub(in crate::vertex) const REMAP_KEYS: [&str; 2] =
    ["RemappedSemanticName", "RemappedSemanticIndex"];

/// One attribute of a vertex. Equality ignores the semantic's letter case, and the notes.
#[derive(Clone, Debug)]
pub struct Element {
    /// What it is for, such as `NORMAL`. Any text, matched in any letter case.
    pub semantic: String,
    /// Tells apart the elements of one semantic.
    pub index: u32,
    /// How it is stored.
    pub format: Format,
    /// How many times the format stands in a row: 8 for eight `R8_UINT` bone indices.
    pub repeat: u32,
    /// The input slot, or Direct3D 9 stream, of its buffer.
    pub slot: u32,
    /// Its first byte within a vertex, or [`Element::APPEND`] before it is in a layout.
    pub offset: u32,
    /// Whether its slot advances by instance, and not by vertex.
    pub per_instance: bool,
    /// The number of instances that share each entry.
    pub step_rate: u32,
    /// Its `D3DDECLMETHOD`: 0, unless the tessellator makes or uses it.
    pub method: u8,
    /// What the description called a format that is not known. `format` is then `UNKNOWN`.
    pub unknown_format: Option<String>,
    /// The keys that other tools added to it in a `.fmt` file.
    pub notes: Vec<Note>,
}

impl Element {
    /// The offset that means "after the element listed before it in its slot, aligned".
    pub const APPEND: u32 = u32::MAX;
    /// The highest `repeat`.
    pub const MAX_REPEAT: u32 = 256;
    pub(in crate::vertex) const UNKNOWN: Format = Format::named("UNKNOWN");

    /// A per-vertex element, appended to slot 0.
    pub fn new(semantic: &str, index: u32, format: Format) -> Self {
        Self {
            semantic: semantic.to_owned(),
            index,
            format,
            repeat: 1,
            slot: 0,
            offset: Self::APPEND,
            per_instance: false,
            step_rate: 0,
            method: 0,
            unknown_format: None,
            notes: Vec::new(),
        }
    }

    /// The semantic and index in a name: `("TEXCOORD", 1)` for `TEXCOORD1`.
    pub fn split_name(name: &str) -> (&str, u32) {
        let semantic = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let digits = &name[semantic.len()..];
        match digits.parse::<u32>() {
            Ok(index) if !semantic.is_empty() && index.to_string() == digits => (semantic, index),
            _ => (name, 0),
        }
    }

    /// The second name that its notes `RemappedSemanticName` and `RemappedSemanticIndex` give it.
    pub fn remap(&self) -> Option<(&str, u32)> {
        let [name, index] = REMAP_KEYS.map(|key| {
            let note = self
                .notes
                .iter()
                .find(|note| note.0.eq_ignore_ascii_case(key));
            note.map(|note| note.1.as_str())
        });
        Some((
            name.filter(|name| !name.is_empty())?,
            index.map_or(Some(0), parse_number)?,
        ))
    }

    /// Its bytes as plain numbers in memory order: their type, and how many there are. Bit fields
    /// make one unsigned word.
    pub fn storage(&self) -> (Scalar, usize) {
        let scalar = self
            .format
            .texel()
            .ok()
            .and_then(|texel| texel.whole_byte());
        let scalar = scalar.unwrap_or(match self.format.size() {
            size @ (2 | 4 | 8) => Scalar::integer(false, 8 * size as u32),
            _ => Scalar::U8,
        });
        (scalar, self.size() / scalar.size())
    }

    /// The bytes that it occupies in a vertex.
    pub fn size(&self) -> usize {
        match self.method {
            METHOD_UV => 0,
            _ => self.format.size().saturating_mul(self.repeat as usize),
        }
    }

    /// The numbers that it holds for each vertex.
    pub fn channel_count(&self) -> usize {
        self.format
            .channel_count()
            .saturating_mul(self.repeat as usize)
    }

    pub(in crate::vertex) fn end(&self) -> u64 {
        u64::from(self.offset) + self.size() as u64
    }

    pub(in crate::vertex) fn overlaps(&self, other: &Self) -> bool {
        self.slot == other.slot
            && u64::from(self.offset.max(other.offset)) < self.end().min(other.end())
    }

    /// Direct3D's rule, which does not hold for sizes that no DXGI format has.
    pub(in crate::vertex) fn alignment(&self) -> u32 {
        match self.format.size() {
            2 => 2,
            4 | 8 | 12 | 16 => 4,
            _ => 1,
        }
    }

    pub(in crate::vertex) fn usage(&self) -> Option<u8> {
        usage::from_semantic(&self.semantic)
    }

    /// The usage and index that decide how its values are treated: those of its remapped name, if
    /// Direct3D has such a usage, and otherwise its own.
    pub(in crate::vertex) fn role(&self) -> Option<(u8, u32)> {
        let known = |(semantic, index)| Some((usage::from_semantic(semantic)?, index));
        (self.remap().and_then(known)).or_else(|| known((&self.semantic, self.index)))
    }

    /// Whether its role has this usage.
    pub(in crate::vertex) fn serves_as(&self, usage: u8) -> bool {
        self.role().is_some_and(|role| role.0 == usage)
    }

    /// The format through which its values are read. Hardware without `UBYTE4` took bone indices
    /// as a colour, and shaders turned that back into the bytes in memory order.
    pub(in crate::vertex) fn value_format(&self) -> Format {
        const COLOURS: [Format; 2] = [Format::named("D3DCOLOR"), Format::named("UBYTE4N")];
        if COLOURS.contains(&self.format) && self.serves_as(usage::BLENDINDICES) {
            const { Format::named("UBYTE4") }
        } else {
            self.format
        }
    }

    /// Whether `key` is its own name.
    pub(in crate::vertex) fn matches(&self, key: Key<'_>) -> bool {
        key.names((&self.semantic, self.index))
    }

    pub(in crate::vertex) fn key(&self) -> Key<'_> {
        Key::Semantic(&self.semantic, self.index)
    }

    pub(in crate::vertex) fn error(&self, reason: impl fmt::Display) -> VertexError {
        VertexError::Element {
            element: self.to_string(),
            reason: reason.to_string(),
        }
    }

    pub(in crate::vertex) fn codec_error(&self, error: CodecError) -> VertexError {
        VertexError::Codec {
            element: self.to_string(),
            error,
        }
    }

    pub(in crate::vertex) fn inexpressible(
        &self,
        target: &'static str,
        reason: impl fmt::Display,
    ) -> VertexError {
        VertexError::Inexpressible {
            target,
            element: self.to_string(),
            reason: reason.to_string(),
        }
    }

    /// The format as the description gave it, and its repeat.
    pub(in crate::vertex) fn format_text(&self) -> String {
        match (&self.unknown_format, self.repeat) {
            (Some(name), _) => excerpt(name),
            (None, 1) => self.format.to_string(),
            (None, repeat) => format!("{} x {repeat}", self.format),
        }
    }
}

impl PartialEq for Element {
    fn eq(&self, other: &Self) -> bool {
        let place = |e: &Self| (e.slot, e.offset, e.per_instance, e.step_rate);
        let storage = |e: &Self| (e.format, e.repeat, e.method);
        self.matches(other.key()) && place(self) == place(other) && storage(self) == storage(other)
    }
}

impl Eq for Element {}

/// Its name as in HLSL: `NORMAL0`, `TEXCOORD1`. A semantic that is empty or ends in a digit is
/// kept apart from the index: `("ATTRIBUTE5", 0)`.
impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.semantic.ends_with(|last: char| !last.is_ascii_digit()) {
            let semantic = excerpt(&self.semantic);
            write!(f, "{}{}", semantic.escape_debug(), self.index)
        } else {
            self.key().fmt(f)
        }
    }
}

/// Names one element of a layout. Made from `"NORMAL"`, `("NORMAL", 0)` or a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key<'a> {
    /// A semantic followed by its index, which may be left out if it is 0.
    Name(&'a str),
    /// A semantic and its index.
    Semantic(&'a str, u32),
    /// A position in the layout's list, which tells apart elements that share a name.
    Position(usize),
}

impl Key<'_> {
    #[inline]
    pub(super) fn names(self, (own, own_index): (&str, u32)) -> bool {
        match self {
            Key::Position(_) => false,
            Key::Semantic(semantic, index) => {
                own_index == index && own.eq_ignore_ascii_case(semantic)
            }
            Key::Name(name) => name
                .split_at_checked(own.len())
                .is_some_and(|(semantic, index)| {
                    semantic.eq_ignore_ascii_case(own)
                        && ((index.is_empty() && own_index == 0) || index == own_index.to_string())
                }),
        }
    }
}

impl<'a> From<&'a str> for Key<'a> {
    fn from(name: &'a str) -> Self {
        Self::Name(name)
    }
}

impl<'a> From<(&'a str, u32)> for Key<'a> {
    fn from((semantic, index): (&'a str, u32)) -> Self {
        Self::Semantic(semantic, index)
    }
}

impl From<usize> for Key<'_> {
    fn from(position: usize) -> Self {
        Self::Position(position)
    }
}

impl fmt::Display for Key<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Name(name) => write!(f, "{:?}", excerpt(name)),
            Self::Semantic(semantic, index) => write!(f, "({:?}, {index})", excerpt(semantic)),
            Self::Position(position) => write!(f, "at position {position}"),
        }
    }
}

impl<'a> Key<'a> {
    /// The semantic and index that it would give a new element, unless it is a position.
    pub fn split(self) -> Option<(&'a str, u32)> {
        match self {
            Key::Name(name) => Some(Element::split_name(name)),
            Key::Semantic(semantic, index) => Some((semantic, index)),
            Key::Position(_) => None,
        }
    }
}
