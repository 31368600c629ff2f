//! Writes 3DMigoto's `.fmt` files.

use super::fmt_keys::{self, ELEMENT_KEYS, FORMAT, Meaning};
use crate::vertex::error::excerpt;
use crate::vertex::{Element, Layout, Note, VertexError};

const TARGET: &str = "a .fmt file";

impl Layout {
    /// The layout as a `.fmt` file, with the keys of other tools that it was read with.
    pub fn to_fmt(&self) -> Result<String, VertexError> {
        let mut text = String::new();
        if self.strides().keys().all(|&slot| slot == 0) {
            text += &format!("stride: {}\n", self.stride(0));
        } else {
            for (slot, stride) in self.strides() {
                text += &format!("vb{slot} stride: {stride}\n");
            }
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
            let lines = lines(element).map_err(|reason| element.inexpressible(TARGET, reason))?;
            text.extend(lines.iter().flat_map(|line| ["  ", line]));
        }
        Ok(text)
    }
}

fn lines(element: &Element) -> Result<Vec<String>, String> {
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
    let repeat = (element.repeat != 1).then(|| element.repeat.to_string());
    let fields = ELEMENT_KEYS.iter().zip(values.into_iter().chain(repeat));
    let notes = element.notes.iter().map(|note| note_line(note, |_| false));
    let fields = fields.map(|(key, value)| line(key, &value));
    fields.chain(notes).collect()
}

/// Other tools read names in DXGI's style, so that is preferred to `DEC3N` and its kin.
fn format_name(element: &Element) -> String {
    let format = element.format;
    let reads_back = |name: &String| format.dxgi().is_none() && name.parse() == Ok(format);
    (element.unknown_format.clone())
        .or_else(|| format.spelling().filter(reads_back))
        .unwrap_or_else(|| format.to_string())
}

fn note_line((key, value): &Note, is_allowed: impl Fn(Meaning) -> bool) -> Result<String, String> {
    let meaning = fmt_keys::meaning(key);
    let is_key = !key.trim().is_empty() && !key.contains(':') && !fmt_keys::is_comment(key);
    if !is_key || !(meaning == Meaning::Foreign || is_allowed(meaning)) {
        return Err(format!("{:?} cannot be the key of a note", excerpt(key)));
    }
    line(key, value)
}

fn line(key: &str, value: &str) -> Result<String, String> {
    let would_change = |text: &&str| !fmt_keys::is_one_line(text) || fmt_keys::clean(text) != *text;
    match [key, value].into_iter().find(would_change) {
        Some(text) => Err(format!(
            "{:?} has a line break, a control character or a space at its end",
            excerpt(text)
        )),
        None => Ok(format!("{key}: {value}\n")),
    }
}
