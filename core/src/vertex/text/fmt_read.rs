//! Reads 3DMigoto's `.fmt` files and the heads of its frame dumps.

use std::collections::BTreeMap;

use super::escape_text;
use super::fmt_keys::{
    self, DRAW_KEYS, ELEMENT_KEYS, HEAD_KEYS, Meaning, clean, ends_head, uncommented,
};
use super::utf16::Utf16;
use crate::Format;
use crate::vertex::error::excerpt;
use crate::vertex::{Element, Layout, Note, VertexError, parse_number};

impl Layout {
    /// The most bytes of description in a `.fmt` file. A frame dump's rows do not count, and are
    /// never read, so one byte more than this is all that a caller needs to load.
    pub const MAX_FMT_SIZE: usize = 1 << 20;

    /// The layout in a `.fmt` file or a frame dump's `vb*.txt`, in any encoding that keeps ASCII
    /// or, after a byte order mark, UTF-16. Bytes that are not UTF-8 are held as by [`escape_text`].
    ///
    /// A plain `stride:` is that of `slot`, which [`slot_in_file_name`] finds for a dump.
    /// Without one, it is that of the lowest slot. Other slots get the stride of their elements.
    /// If all elements are in one slot, the file's one stride is that slot's, whatever it is called.
    pub fn from_fmt(file: impl AsRef<[u8]>, slot: Option<u32>) -> Result<Self, VertexError> {
        let file = file.as_ref();
        let head = &file[..file.len().min(Self::MAX_FMT_SIZE)];
        let (utf16, marked) = Utf16::after_mark(head);
        let decoded = utf16.map(|mut utf16| utf16.decode(marked));
        let text = escape_text(decoded.as_deref().map_or(head, str::as_bytes));
        let text = text.replace("\r\n", "\n");
        let lines = text.split(['\n', '\r']).zip(1..);
        if file.len() > head.len() && !lines.clone().any(|(line, _)| ends_head(line)) {
            let limit = Self::MAX_FMT_SIZE;
            let reason = format!("is longer than the limit of {limit} bytes");
            return Err(VertexError::FmtFile(reason));
        }
        let mut reader = FmtReader::default();
        for (text, line) in lines.take_while(|(line, _)| !ends_head(line)) {
            reader.read_line(text, line)?;
        }
        reader.finish(slot)
    }

    /// A value from the head of its `.fmt` file, such as `topology`, in any letter case.
    pub fn note(&self, key: &str) -> Option<&str> {
        let mut notes = self.notes.iter();
        Some(&notes.find(|note| note.0.eq_ignore_ascii_case(key))?.1)
    }

    /// The same for a number, such as `byte offset`, `first vertex` or `vertex count`.
    /// Those describe one draw call, and decoding does not apply them.
    pub fn draw_number(&self, key: &str) -> Option<u32> {
        parse_number(self.note(key)?)
    }
}

/// The slot in the name of a frame dump's file: 1 for `000004-vb1=8d2f6a1c.txt`.
pub fn slot_in_file_name(name: &str) -> Option<u32> {
    let name = name.to_ascii_lowercase();
    let mut words = name.split(['-', '=', '.']);
    words.find_map(|word| word.strip_prefix("vb")?.parse().ok())
}

pub(super) fn error(line: usize, reason: String) -> VertexError {
    VertexError::FmtLine { line, reason }
}

/// The value of a key that the reader knows.
#[derive(Clone, Copy)]
struct Entry<'a> {
    key: &'a str,
    text: &'a str,
    line: usize,
}

impl Entry<'_> {
    fn unexpected(self, expected: &str) -> VertexError {
        let (key, text) = (excerpt(self.key), excerpt(self.text));
        error(self.line, format!("{key} is {text:?}; expected {expected}"))
    }

    fn number(self) -> Result<u32, VertexError> {
        parse_number(self.text).ok_or_else(|| self.unexpected("a whole number below 2^32"))
    }

    /// Takes an empty place. A line may be repeated, but not contradicted.
    fn fill(self, place: &mut Option<Self>) -> Result<(), VertexError> {
        match place.replace(self) {
            Some(old) if !old.text.eq_ignore_ascii_case(self.text) => {
                let (text, line) = (excerpt(old.text), old.line);
                Err(self.unexpected(&format!("{text:?}, which line {line} already gave")))
            }
            _ => Ok(()),
        }
    }
}

/// The lines under one `element[n]:`.
#[derive(Default)]
struct Section<'a> {
    line: usize,
    is_indented: bool,
    entries: [Option<Entry<'a>>; ELEMENT_KEYS.len()],
    notes: Vec<Note>,
}

#[derive(Default)]
struct FmtReader<'a> {
    /// `None` is the key of a plain `stride:`.
    strides: BTreeMap<Option<u32>, Option<Entry<'a>>>,
    main_slot: Option<Entry<'a>>,
    notes: Vec<Note>,
    sections: Vec<Section<'a>>,
}

impl<'a> FmtReader<'a> {
    fn read_line(&mut self, whole: &'a str, line: usize) -> Result<(), VertexError> {
        let text = clean(whole);
        if fmt_keys::is_comment(text) {
            return Ok(());
        }
        let (key, value) = whole.split_once(':').unwrap_or((whole, ""));
        let key = clean(key);
        let meaning = fmt_keys::meaning(key);
        // Free text may have the marks of a comment in it.
        let value = match meaning {
            Meaning::Foreign => fmt_keys::clean_ascii(value),
            Meaning::ElementKey(fmt_keys::SEMANTIC_NAME) => clean(value),
            _ => uncommented(value),
        };
        if !fmt_keys::is_one_line(text) || !fmt_keys::is_one_line(value) {
            let reason = "it has control characters, and a .fmt file is text";
            return Err(error(line, reason.to_owned()));
        }
        let is_well_formed = match meaning {
            Meaning::Element => value.is_empty(),
            // With its colon and nothing else, it would have ended the description.
            Meaning::Rows => false,
            _ => text.contains(':') && !key.is_empty(),
        };
        if !is_well_formed {
            let reason = format!("expected one \"key: value\", not {:?}", excerpt(text));
            return Err(error(line, reason));
        }
        let entry = Entry {
            key,
            text: value,
            line,
        };
        let is_indented = whole.starts_with(char::is_whitespace);
        // A line that steps back out of an indented element belongs to the head again.
        let section = self.sections.last_mut();
        let has_left = section.as_ref().is_some_and(|s| s.is_indented) && !is_indented;
        match (meaning, section) {
            (Meaning::Element, _) => {
                Layout::check_element_count(self.sections.len() + 1)
                    .map_err(|limit| error(line, limit.to_string()))?;
                self.sections.push(Section {
                    line,
                    ..Section::default()
                });
            }
            (Meaning::Stride(slot), _) => entry.fill(self.strides.entry(slot).or_default())?,
            (Meaning::MainSlot, _) => entry.fill(&mut self.main_slot)?,
            (Meaning::Head(known), _) => {
                if known < DRAW_KEYS {
                    entry.number()?;
                }
                self.note(HEAD_KEYS[known], value);
            }
            (Meaning::ElementKey(known), Some(section))
                if !(known == fmt_keys::FORMAT && has_left && section.entries[known].is_some()) =>
            {
                section.is_indented |= is_indented;
                entry.fill(&mut section.entries[known])?;
            }
            // In the head, this is the format of the index buffer.
            (Meaning::ElementKey(fmt_keys::FORMAT), _) => self.note("format", value),
            (Meaning::ElementKey(_), _) => {
                let reason = format!("{} stands before any \"element[0]:\"", excerpt(key));
                return Err(error(line, reason));
            }
            (_, Some(section)) if !has_left => {
                section.notes.push((key.to_owned(), value.to_owned()));
            }
            _ => self.note(key, value),
        }
        Ok(())
    }

    fn note(&mut self, key: &str, value: &str) {
        self.notes.push((key.to_owned(), value.to_owned()));
    }

    fn finish(self, slot: Option<u32>) -> Result<Layout, VertexError> {
        let mut elements: Vec<Element> = Vec::new();
        let mut without_repeat = Vec::new();
        for section in self.sections {
            let line = section.line;
            if let [.., None] = section.entries {
                without_repeat.push(elements.len());
            }
            let element = section.element()?;
            let previous = elements.iter().rfind(|e| e.slot == element.slot);
            if let Some(previous) = previous.filter(|e| e.unknown_format.is_some())
                && element.offset == Element::APPEND
            {
                let format = previous.format_text();
                let reason = format!(
                    "{element} is appended to {previous}, whose format {format:?} is not known"
                );
                return Err(error(line, reason));
            }
            elements.push(element);
        }
        let mut layout = Layout::new(elements)?;
        layout.notes = self.notes;
        let has_one_slot = layout.strides().len() == 1;
        let stated_slot = self.main_slot.map(Entry::number).transpose()?;
        if !has_one_slot {
            layout.main_slot = slot.or(stated_slot).unwrap_or(layout.main_slot);
        }
        // A slot's own line sorts after the plain one, and so wins.
        for (slot, entry) in &self.strides {
            let Some(entry) = entry else { continue };
            let slot = slot.filter(|_| !has_one_slot || self.strides.len() > 1);
            layout
                .set_stride(slot.unwrap_or(layout.main_slot), entry.number()? as usize)
                .map_err(|limit| error(entry.line, limit.to_string()))?;
        }
        if layout.elements().is_empty() {
            let is_written_empty = layout.strides().values().eq(&[0]);
            if !is_written_empty {
                return Err(VertexError::FmtFile("has no \"element[0]:\"".to_owned()));
            }
            let notes = layout.notes;
            layout = Layout::default();
            layout.notes = notes;
        } else if self.strides.is_empty() {
            return Err(VertexError::FmtFile("has no \"stride:\" line".to_owned()));
        }
        for position in without_repeat {
            let repeat = fmt_keys::implied_repeat(&layout, position);
            if repeat > 1 {
                layout.set_format(position, layout.elements()[position].format, repeat)?;
            }
        }
        Ok(layout)
    }
}

impl Section<'_> {
    fn element(self) -> Result<Element, VertexError> {
        let [
            semantic,
            index,
            format,
            slot,
            offset,
            class,
            step_rate,
            real_format,
            repeat,
        ] = self.entries;
        let missing = |key| error(self.line, format!("this element has no {key}"));
        let semantic = semantic.ok_or_else(|| missing("SemanticName"))?;
        let format = format.ok_or_else(|| missing("Format"))?;
        let offset = offset.ok_or_else(|| missing("AlignedByteOffset"))?;
        let number = |entry: Option<Entry<'_>>, default| entry.map_or(Ok(default), Entry::number);

        let mut known = fmt_keys::format(format.text);
        if let Some(entry) = real_format {
            let has_its_size =
                |real: &Format| known.is_some_and(|known| known.size() == real.size());
            let real = fmt_keys::format(entry.text).filter(has_its_size);
            let expected =
                || entry.unexpected(&format!("a format of the size of {}", excerpt(format.text)));
            known = Some(real.ok_or_else(expected)?);
        }
        let per_instance = match class {
            Some(class) => fmt_keys::is_per_instance(class.text)
                .ok_or_else(|| class.unexpected("per-vertex or per-instance"))?,
            None => false,
        };
        let offset = match parse_number(offset.text) {
            Some(number) => number,
            None if fmt_keys::is_append(offset.text) => Element::APPEND,
            None => return Err(offset.unexpected("a whole number or \"append\"")),
        };
        Ok(Element {
            repeat: number(repeat, 1)?,
            slot: number(slot, 0)?,
            offset,
            per_instance,
            step_rate: number(step_rate, 0)?,
            unknown_format: known.is_none().then(|| format.text.to_owned()),
            notes: self.notes,
            ..Element::new(
                semantic.text,
                number(index, 0)?,
                known.unwrap_or(Element::UNKNOWN),
            )
        })
    }
}
