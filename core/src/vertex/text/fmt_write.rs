//! Writes 3DMigoto's `.fmt` files.

use super::fmt_keys::{self, ELEMENT_KEYS, FORMAT, MAIN_SLOT_KEY, Meaning, REMAP_KEYS};
use super::unescape_text;
use crate::vertex::error::excerpt;
use crate::vertex::{Element, Layout, Note, VertexError};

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
            let in_head = |meaning| matches!(meaning, Meaning::Head(_) | Meaning::Field(FORMAT));
            text += &note_line(note, in_head).map_err(|reason| VertexError::Inexpressible {
                target: TARGET,
                element: "its head".to_owned(),
                reason,
            })?;
        }
        for (position, element) in self.elements().iter().enumerate() {
            text += &format!("element[{position}]:\n");
            let lines = lines(element, fmt_keys::implied_repeat(self, position))
                .map_err(|reason| element.inexpressible(TARGET, reason))?;
            text.extend(lines.iter().flat_map(|line| ["  ", line]));
        }
        Ok(unescape_text(&text))
    }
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
    let values = [
        element.semantic.clone(),
        element.index.to_string(),
        format_name(element),
        element.slot.to_string(),
        element.offset.to_string(),
        class.to_owned(),
        element.step_rate.to_string(),
    ];
    let repeat = (element.repeat != implied_repeat).then(|| element.repeat.to_string());
    let fields = ELEMENT_KEYS.iter().zip(values.into_iter().chain(repeat));
    let mut lines = fields
        .map(|(key, value)| line(key, &value, fmt_keys::clean))
        .collect::<Result<Vec<_>, _>>()?;
    let mut before_format = FORMAT;
    for note in &element.notes {
        let line = note_line(note, |_| false)?;
        if REMAP_KEYS
            .iter()
            .any(|key| key.eq_ignore_ascii_case(&note.0))
        {
            lines.insert(before_format, line);
            before_format += 1;
        } else {
            lines.push(line);
        }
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
