//! The words of a `.fmt` file, which its reader and its writer share.

/// The keys of an element, in the order in which they are written. The last is our own.
pub(super) const ELEMENT_KEYS: [&str; 8] = [
    "SemanticName",
    "SemanticIndex",
    "Format",
    "InputSlot",
    "AlignedByteOffset",
    "InputSlotClass",
    "InstanceDataStepRate",
    "FormatRepeat",
];
pub(super) const FORMAT: usize = 2;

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
    /// One of [`HEAD_KEYS`].
    Head(usize),
    /// `element[n]`.
    Element,
    /// One of [`ELEMENT_KEYS`].
    Field(usize),
    /// The end of the description.
    Rows,
    /// A key of another tool.
    Foreign,
}

/// The characters that tell words apart, whatever their case and spacing.
fn letters(text: &str) -> impl Iterator<Item = char> + Clone {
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
    } else if word == "vertexdata" || word == "instancedata" {
        Meaning::Rows
    } else if word.starts_with("element[") && word.ends_with(']') {
        Meaning::Element
    } else {
        (find(&ELEMENT_KEYS).map(Meaning::Field))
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
        _ => crate::vertex::parse_number(class)
            .filter(|&n| n < 2)
            .map(|n| n == 1),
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

pub(super) fn is_comment(line: &str) -> bool {
    line.starts_with(['#', ';']) || line.starts_with("//")
}

/// Whether every reader takes this as text on a single line.
pub(super) fn is_one_line(text: &str) -> bool {
    !text.contains(|c: char| (c.is_control() && c != '\t') || matches!(c, '\u{2028}' | '\u{2029}'))
}

/// Without the spaces, byte order marks and end-of-file marks that editors leave at the ends.
pub(super) fn clean(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}' | '\0'))
}
