//! Writes 3DMigoto's `.fmt` files.

use super::fmt_keys::{self, DRAW_KEYS, ELEMENT_KEYS, FORMAT, HEAD_KEYS, MAIN_SLOT_KEY, Meaning};
use super::unescape_text;
use crate::vertex::error::excerpt;
use crate::vertex::layout::REMAP_KEYS;
use crate::vertex::{Element, Layout, Note, VertexError, parse_number};

const TARGET: &str = "a .fmt file";

impl Layout {
    /// [`Layout::to_fmt_bytes`] as a string, or an error if a value is not UTF-8.
    pub fn to_fmt(&self) -> Result<String, VertexError> {
        let reason = "has a value that is not UTF-8; use to_fmt_bytes";
        String::from_utf8(self.to_fmt_bytes()?).map_err(|_| VertexError::FmtFile(reason.to_owned()))
    }

    /// The layout as a `.fmt` file, with the keys of other tools that it was read with. Their values
    /// keep their bytes.
    pub fn to_fmt_bytes(&self) -> Result<Vec<u8>, VertexError> {
        let mut text = String::new();
        if self.strides().keys().all(|&slot| slot == 0) {
            text += &format!("stride: {}\n", self.stride(0));
        } else {
            for (slot, stride) in self.strides() {
                text += &format!("vb{slot} stride: {stride}\n");
            }
        }
        let lowest_slot = self.elements().iter().map(|element| element.slot).min();
        if lowest_slot.is_some_and(|lowest| lowest != self.main_slot) {
            text += &format!("{MAIN_SLOT_KEY}: {}\n", self.main_slot);
        }
        for note in &self.notes {
            text += &head_line(note)?;
        }
        for (position, element) in self.elements().iter().enumerate() {
            text += &format!("element[{position}]:\n");
            let lines = lines(element, fmt_keys::implied_repeat(self, position))
                .map_err(|reason| element.inexpressible(TARGET, reason))?;
            text.extend(lines.iter().flat_map(|line| ["  ", line]));
        }
        Ok(unescape_text(&text))
    }

    /// Sets a line in the head of its `.fmt` file, such as `format`, or with `None` removes it.
    /// It refuses a line that would not be read back as that note.
    pub fn set_note(&mut self, key: &str, value: Option<&str>) -> Result<(), VertexError> {
        // Other tools know these keys in one spelling only.
        let key = match fmt_keys::meaning(key) {
            Meaning::Head(known) => HEAD_KEYS[known],
            Meaning::ElementKey(FORMAT) => "format",
            _ => key,
        };
        let note = value.map(|value| (key.to_owned(), value.to_owned()));
        note.as_ref().map(head_line).transpose()?;
        let is_same = |note: &Note| note.0.eq_ignore_ascii_case(key);
        let place = self
            .notes
            .iter()
            .position(is_same)
            .unwrap_or(self.notes.len());
        self.notes.retain(|note| !is_same(note));
        self.notes.splice(place..place, note);
        Ok(())
    }
}

fn head_line(note @ (key, value): &Note) -> Result<String, VertexError> {
    let is_known = |meaning| matches!(meaning, Meaning::Head(_) | Meaning::ElementKey(FORMAT));
    let line = match fmt_keys::meaning(key) {
        Meaning::Head(..DRAW_KEYS) if parse_number(value).is_none() => Err(format!(
            "{key} is {:?}, and must be a whole number below 2^32",
            excerpt(value)
        )),
        _ => note_line(note, is_known),
    };
    line.map_err(|reason| VertexError::Inexpressible {
        target: TARGET,
        element: "its head".to_owned(),
        reason,
    })
}

fn lines(element: &Element, implied_repeat: u32) -> Result<Vec<String>, String> {
    if element.method != 0 {
        return Err("its method is not DEFAULT".to_owned());
    }
    let class = if element.per_instance {
        "per-instance"
    } else {
        "per-vertex"
    };
    let stand_in = fmt_keys::stand_in(element.format);
    let values = [
        element.semantic.clone(),
        element.index.to_string(),
        stand_in.map_or_else(|| format_name(element), |format| format.to_string()),
        element.slot.to_string(),
        element.offset.to_string(),
        class.to_owned(),
        element.step_rate.to_string(),
    ];
    let repeat = (element.repeat != implied_repeat).then(|| element.repeat.to_string());
    let values = values
        .map(Some)
        .into_iter()
        .chain([stand_in.map(|_| format_name(element)), repeat]);
    let mut lines = (ELEMENT_KEYS.iter().zip(values))
        .filter_map(|(key, value)| Some(line(key, &value?, fmt_keys::clean)))
        .collect::<Result<Vec<_>, _>>()?;
    // Blender's add-ons go by position: these two in this order, and nothing else, before `Format`.
    let mut others: Vec<&Note> = element.notes.iter().collect();
    let mut before_format = FORMAT;
    for key in REMAP_KEYS {
        if let Some(at) = others
            .iter()
            .position(|note| note.0.eq_ignore_ascii_case(key))
        {
            lines.insert(
                before_format,
                line(key, &others.remove(at).1, fmt_keys::clean_ascii)?,
            );
            before_format += 1;
        }
    }
    for note in others {
        lines.push(note_line(note, |_| false)?);
    }
    Ok(lines)
}

/// Other tools read names in DXGI's style, so that is preferred to `DEC3N` and its kin.
fn format_name(element: &Element) -> String {
    let format = element.format;
    let spelling = format
        .spelling()
        .map(|name| name.replace("DXGI_FORMAT_", ""));
    let reads_back =
        |name: &String| format.dxgi().is_none() && fmt_keys::format(name) == Some(format);
    (element.unknown_format.clone())
        .or_else(|| spelling.filter(reads_back))
        .unwrap_or_else(|| format.to_string())
}

fn note_line((key, value): &Note, is_allowed: impl Fn(Meaning) -> bool) -> Result<String, String> {
    let meaning = fmt_keys::meaning(key);
    let is_key = !key.contains(':') && !fmt_keys::is_comment(key);
    if !is_key || !(meaning == Meaning::Foreign || is_allowed(meaning)) {
        return Err(format!("{:?} cannot be the key of a note", excerpt(key)));
    }
    line(key, value, fmt_keys::clean_ascii)
}

/// `clean` is what the reader does to the value.
fn line(key: &str, value: &str, clean: fn(&str) -> &str) -> Result<String, String> {
    let would_change = |text: &&str| !fmt_keys::is_one_line(text) || clean(text) != *text;
    match [key, value].into_iter().find(would_change) {
        Some(text) => Err(format!(
            "{:?} has a line break, a control character or a space at its end",
            excerpt(text)
        )),
        None => Ok(format!("{key}: {value}\n")),
    }
}
