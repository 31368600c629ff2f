//! The words of a `.fmt` file, which its reader and its writer share.

use super::escape::escaped_byte;
use crate::Format;
use crate::vertex::usage::{BLENDINDICES, BLENDWEIGHT};
use crate::vertex::{Element, Layout, parse_number};

/// The keys of an element, in the order in which they are written. The last two are our own.
pub(super) const ELEMENT_KEYS: [&str; 9] = [
    "SemanticName",
    "SemanticIndex",
    "Format",
    "InputSlot",
    "AlignedByteOffset",
    "InputSlotClass",
    "InstanceDataStepRate",
    "RealFormat",
    "FormatRepeat",
];
pub(super) const SEMANTIC_NAME: usize = 0;
pub(super) const FORMAT: usize = 2;

/// Our own key in the head, for a main slot that is not the lowest.
pub(super) const MAIN_SLOT_KEY: &str = "main slot";

/// The keys that belong to the head wherever they stand.
pub(super) const HEAD_KEYS: [&str; 6] = [
    "byte offset",
    "first vertex",
    "vertex count",
    "first instance",
    "instance count",
    "topology",
];
/// So many of [`HEAD_KEYS`], from the first, have numbers.
pub(super) const DRAW_KEYS: usize = 5;

/// What a key stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    /// `stride`, or `vb1 stride` with its slot.
    Stride(Option<u32>),
    /// [`MAIN_SLOT_KEY`].
    MainSlot,
    /// One of [`HEAD_KEYS`].
    Head(usize),
    /// `element[n]`.
    Element,
    /// One of [`ELEMENT_KEYS`].
    ElementKey(usize),
    /// The end of the description.
    Rows,
    /// A key of another tool.
    Foreign,
}

/// The characters that tell words apart, whatever their case and spacing.
pub(super) fn letters(text: &str) -> impl Iterator<Item = char> + Clone {
    let is_letter = |c: &char| !c.is_whitespace() && !matches!(c, '-' | '_');
    text.chars()
        .filter(is_letter)
        .map(|c| c.to_ascii_lowercase())
}

pub(super) fn meaning(key: &str) -> Meaning {
    let word: String = letters(key).collect();
    let find = |keys: &[&str]| keys.iter().position(|key| letters(key).eq(word.chars()));
    let slot = || {
        word.strip_prefix("vb")?
            .strip_suffix("stride")?
            .parse()
            .ok()
    };
    if word == "stride" {
        Meaning::Stride(None)
    } else if find(&[MAIN_SLOT_KEY]).is_some() {
        Meaning::MainSlot
    } else if word == "vertexdata" || word == "instancedata" {
        Meaning::Rows
    } else if word.starts_with("element[") && word.ends_with(']') {
        Meaning::Element
    } else {
        (find(&ELEMENT_KEYS).map(Meaning::ElementKey))
            .or_else(|| find(&HEAD_KEYS).map(Meaning::Head))
            .or_else(|| slot().map(|slot| Meaning::Stride(Some(slot))))
            .unwrap_or(Meaning::Foreign)
    }
}

/// The word without the decoration of its Direct3D constant.
fn bare_word(text: &str) -> String {
    let word: String = letters(text).collect();
    let prefixes = ["d3d10", "d3d11", "d3d12", "input", "classification"];
    let strip = |word: &'_ str, prefix| word.strip_prefix(prefix).unwrap_or(word).to_owned();
    prefixes
        .iter()
        .fold(word, |word, &prefix| strip(&word, prefix))
}

/// Reads an input slot class: `per-vertex`, `per-instance`, their numbers or Direct3D's constants.
pub fn is_per_instance(class: &str) -> Option<bool> {
    match bare_word(class).as_str() {
        "pervertex" | "pervertexdata" => Some(false),
        "perinstance" | "perinstancedata" => Some(true),
        _ => parse_number(class).filter(|&n| n < 2).map(|n| n == 1),
    }
}

/// Whether an offset is spelled `append`, or as Direct3D's constant for that.
pub fn is_append(offset: &str) -> bool {
    offset == "-1"
        || matches!(
            bare_word(offset).as_str(),
            "append" | "appendalignedelement"
        )
}

/// A format by its number or its name. A spelling always runs in DXGI's order here.
pub(super) fn format(text: &str) -> Option<Format> {
    match parse_number(text) {
        Some(number) => Format::from_dxgi(number).ok(),
        None => (text
            .parse()
            .or_else(|_| format!("DXGI_FORMAT_{text}").parse()))
        .ok(),
    }
}

/// What other tools are told in place of a format that Windows' DXGI lacks: integers of its size.
/// No DXGI format has 3 or 6 bytes, and tools know those by their spelling.
pub(super) fn stand_in(format: Format) -> Option<Format> {
    const INTEGERS: [Format; 6] = [
        Format::named("R8_UINT"),
        Format::named("R16_UINT"),
        Format::named("R32_UINT"),
        Format::named("R32G32_UINT"),
        Format::named("R32G32B32_UINT"),
        Format::named("R32G32B32A32_UINT"),
    ];
    let is_known = format.dxgi().is_some() && !format.is_xbox_only();
    INTEGERS
        .into_iter()
        .find(|integers| !is_known && integers.size() == format.size())
}

/// Whether this line ends the description, and a dump's rows follow.
pub(super) fn ends_head(line: &str) -> bool {
    let key = uncommented(line).strip_suffix(':');
    key.is_some_and(|key| meaning(key) == Meaning::Rows)
}

/// The repeat of an element that states none. Tools write eight bones as one `R8_UINT` with room for
/// eight, whereas up to four bytes may be one bone and its padding.
pub(super) fn implied_repeat(layout: &Layout, position: usize) -> u32 {
    let element = &layout.elements()[position];
    let size = element.format.size() as u32;
    let is_blend = element.serves_as(BLENDINDICES) || element.serves_as(BLENDWEIGHT);
    if !is_blend || element.format.channel_count() != 1 || size > 2 {
        return 1;
    }
    let others = layout.elements().iter().enumerate();
    let others = others.filter(|&(at, other)| at != position && other.slot == element.slot);
    let room = others
        .filter_map(|(_, other)| other.offset.checked_sub(element.offset))
        .fold(
            (layout.stride(element.slot) as u32).saturating_sub(element.offset),
            u32::min,
        );
    if room > 4 {
        (room / size).min(Element::MAX_REPEAT)
    } else {
        1
    }
}

/// The text before any comment.
pub(super) fn uncommented(text: &str) -> &str {
    let starts = ["#", ";", "//"]
        .into_iter()
        .filter_map(|mark| text.find(mark));
    clean(&text[..starts.min().unwrap_or(text.len())])
}

pub(super) fn is_comment(line: &str) -> bool {
    uncommented(line).is_empty()
}

/// Whether this is text on a single line. Bytes past ASCII may be of any encoding.
pub(super) fn is_one_line(text: &str) -> bool {
    !text.contains(|c: char| c.is_ascii_control() && c != '\t')
}

/// Without the spaces, byte order marks and end-of-file marks that editors leave at the ends.
pub(super) fn clean(text: &str) -> &str {
    if text.contains(|c| escaped_byte(c).is_some()) {
        return clean_ascii(text);
    }
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}' | '\0'))
}

/// [`clean`] for text that need not be UTF-8, where UTF-8's spaces may be another encoding's letters.
pub(super) fn clean_ascii(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_ascii() && (c.is_whitespace() || matches!(c, '\u{1a}' | '\0')))
}
