//! 3DMigoto's text dumps of vertex buffers, read back into layouts and bytes.

use std::collections::BTreeMap;

use super::dump_rows::SlotRows;
use super::fmt_keys::ends_head;
use super::fmt_read::error;
use super::lines::{LineReader, Lines, leading_number, line_end, quoted, skip_spaces, split_line};
use crate::codec::{Denormals, with_float_mode};
use crate::vertex::{Element, Layout, VertexError};

/// The vertices and instances of one draw call.
///
/// ```
/// use dxpack_core::vertex::Dump;
///
/// let text = "stride: 4
/// element[0]:
///   SemanticName: TEXCOORD
///   Format: R16G16_FLOAT
///   AlignedByteOffset: 0
/// vertex-data:
/// vb0[0]+000 TEXCOORD: 0.25, 1";
/// let dump = Dump::read(text, None)?;
/// assert_eq!(dump.layout.read::<f32>("TEXCOORD", &dump.buffers[&0])?, [0.25, 1.0]);
/// # Ok::<(), dxpack_core::vertex::VertexError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dump {
    /// The elements of every slot, with the true stride of each slot that has been read.
    pub layout: Layout,
    /// The bytes of each slot that has rows. Padding is 0.
    pub buffers: BTreeMap<u32, Vec<u8>>,
    /// The slots that its files are of.
    slots: Vec<u32>,
}

impl Dump {
    /// Reads one whole file, of up to [`MAX_DUMP_SIZE`](crate::vertex::MAX_DUMP_SIZE) bytes. `slot`
    /// is as in [`DumpReader::new`].
    pub fn read(file: impl AsRef<[u8]>, slot: Option<u32>) -> Result<Self, VertexError> {
        let mut reader = DumpReader::new(slot);
        reader.feed(file.as_ref())?;
        reader.finish()
    }

    /// Adds the file of another slot of the same draw call.
    pub fn merge(&mut self, mut other: Self) -> Result<(), VertexError> {
        if let Some(slot) = other.slots.iter().find(|slot| self.slots.contains(slot)) {
            return Err(VertexError::Dump(format!(
                "is of slot {slot}, as an earlier one is"
            )));
        }
        // Each file lists every slot's elements, unless a tool has cut it down to its own.
        let is_new =
            |slot| other.slots.contains(&slot) || !self.layout.strides().contains_key(&slot);
        let mut theirs = other.layout.elements().to_vec();
        let mut elements = Vec::new();
        for own in self.layout.elements() {
            let same = theirs.iter().position(|e| {
                e.matches(own.key())
                    && (e.slot, e.offset, e.format) == (own.slot, own.offset, own.format)
            });
            match same.map(|at| theirs.remove(at)) {
                Some(same) if is_new(own.slot) => elements.push(same),
                None if other.layout.strides().contains_key(&own.slot) => {
                    return Err(another_draw(own));
                }
                _ => elements.push(own.clone()),
            }
        }
        if let Some(stray) = theirs
            .iter()
            .find(|e| self.layout.strides().contains_key(&e.slot))
        {
            return Err(another_draw(stray));
        }
        elements.append(&mut theirs);

        let mut layout = Layout::new(elements)?;
        for slot in Vec::from_iter(layout.strides().keys().copied()) {
            let source = if is_new(slot) {
                &other.layout
            } else {
                &self.layout
            };
            layout.set_stride(slot, source.stride(slot))?;
        }
        // The head is that of the lowest slot that has rows, in whatever order the files come.
        let rank = |dump: &Self| (dump.buffers.is_empty(), dump.layout.main_slot);
        let main = if rank(&other) < rank(self) {
            &other.layout
        } else {
            &self.layout
        };
        (layout.notes, layout.main_slot) = (main.notes.clone(), main.main_slot);
        self.layout = layout;
        self.slots.append(&mut other.slots);
        self.buffers.append(&mut other.buffers);
        Ok(())
    }

    /// Refuses a dump that has given no buffer. 3DMigoto writes only a head for a slot that is unused or
    /// has a stride of 0, so such a file is of use only beside others.
    pub fn require_rows(&self) -> Result<(), VertexError> {
        if self.buffers.is_empty() {
            return Err(no_rows());
        }
        Ok(())
    }
}

fn another_draw(element: &Element) -> VertexError {
    VertexError::Dump(format!(
        "is of another draw call than the one before it: they differ in {element}"
    ))
}

fn no_rows() -> VertexError {
    let reason = "has no rows after a \"vertex-data:\" or \"instance-data:\" line; its vertices are only in the binary buffer";
    VertexError::Dump(reason.to_owned())
}

/// Reads a dump piece by piece, so that its text need never be in memory at once.
pub struct DumpReader {
    lines: Lines,
    body: DumpBody,
}

#[derive(Default)]
struct DumpBody {
    head: Vec<u8>,
    has_head_ended: bool,
    named_slot: Option<u32>,
    /// Made at the first row, which says whose stride the head gives.
    layout: Option<Layout>,
    slots: Vec<(u32, SlotRows)>,
}

impl DumpReader {
    /// `slot` is the one in the file's name, if any. It matters only if there are no rows to say.
    pub fn new(slot: Option<u32>) -> Self {
        Self {
            lines: Lines::default(),
            body: DumpBody {
                named_slot: slot,
                ..DumpBody::default()
            },
        }
    }

    /// Reads the next bytes of the file, which may end anywhere. After an error, drop the reader.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<(), VertexError> {
        with_float_mode(Denormals::Kept, || self.lines.feed(bytes, &mut self.body))
    }

    /// Each slot's vertices so far. Those that the caller takes away are not in the result.
    pub fn buffers_mut(&mut self) -> impl Iterator<Item = (u32, &mut Vec<u8>)> {
        self.body
            .slots
            .iter_mut()
            .map(|(slot, rows)| (*slot, &mut rows.buffer))
    }

    /// Ends the file, and refuses one that was cut short.
    pub fn finish(mut self) -> Result<Dump, VertexError> {
        with_float_mode(Denormals::Kept, || self.lines.finish(&mut self.body))?;
        let Some(mut layout) = self.body.layout else {
            return self.body.without_rows();
        };
        let mut buffers = BTreeMap::new();
        for (slot, mut rows) in self.body.slots {
            rows.end_vertex()
                .map_err(|reason| error(self.lines.last(), reason))?;
            let stated = layout.draw_number("vertex count").unwrap_or(0) as usize;
            if rows.count < stated && !rows.is_per_instance && !layout.is_constant(slot) {
                return Err(error(
                    self.lines.last(),
                    cut_short(rows.count, "vertex count", stated),
                ));
            }
            for (position, repeat) in rows.repeats() {
                if layout.elements()[position].repeat != repeat {
                    layout.set_format(position, layout.elements()[position].format, repeat)?;
                }
            }
            buffers.insert(slot, rows.buffer);
        }
        Ok(Dump {
            layout,
            slots: buffers.keys().copied().collect(),
            buffers,
        })
    }
}

pub(super) fn cut_short(found: usize, key: &str, stated: usize) -> String {
    format!(
        "the dump ends after {found}, and its \"{key}\" is {stated}; if it was not cut short, correct that line"
    )
}

impl DumpBody {
    fn without_rows(&self) -> Result<Dump, VertexError> {
        if self.head.is_empty() {
            return Err(VertexError::Dump("is empty".to_owned()));
        }
        let layout = Layout::from_fmt(&self.head, self.named_slot)?;
        let slot = self.named_slot.unwrap_or(layout.main_slot);
        let mut dump = Dump {
            layout,
            buffers: BTreeMap::new(),
            slots: vec![slot],
        };
        if dump
            .layout
            .elements()
            .iter()
            .all(|element| element.slot != slot)
        {
            // The stride is that of a buffer which the draw call does not use.
            let (notes, elements) = (dump.layout.notes.clone(), dump.layout.elements().to_vec());
            dump.layout = Layout::new(elements)?;
            dump.layout.notes = notes;
        } else if !dump.layout.is_constant(slot) {
            return Err(no_rows());
        }
        Ok(dump)
    }

    /// Any line but a row, which is one of the head or has no data.
    #[inline(never)]
    fn read_other<'t>(&mut self, text: &'t [u8], line: usize) -> Result<&'t [u8], VertexError> {
        let (whole, end) = split_line(text);
        if ends_head(&String::from_utf8_lossy(whole)) {
            self.has_head_ended = true;
        } else if self.has_head_ended {
            let expected = || {
                format!(
                    "expected a row such as \"vb0[0]+000 POSITION: 1, 2, 3\", not {}",
                    quoted(text)
                )
            };
            return line_end(text).ok_or_else(|| error(line, expected()));
        } else {
            self.head.extend_from_slice(whole);
            self.head.push(b'\n');
            if self.head.len() > Layout::MAX_FMT_SIZE || row_start(text).is_some() {
                // The head's own fault comes first, and its length is one.
                Layout::from_fmt(&self.head, None)?;
                return Err(error(
                    line,
                    "this row stands before any \"vertex-data:\" line".to_owned(),
                ));
            }
        }
        Ok(end)
    }

    #[cold]
    fn add_slot(&mut self, slot: u32, line: usize) -> Result<usize, VertexError> {
        let layout = match &mut self.layout {
            Some(layout) => layout,
            none => none.insert(Layout::from_fmt(&self.head, Some(slot))?),
        };
        self.slots.push((
            slot,
            SlotRows::new(layout, slot).map_err(|reason| error(line, reason))?,
        ));
        Ok(self.slots.len() - 1)
    }
}

/// The slot and the vertex with which a row begins, and the text after them.
#[inline(always)]
fn row_start(text: &[u8]) -> Option<(u32, u32, &[u8])> {
    let [b'v' | b'V', b'b' | b'B', rest @ ..] = skip_spaces(text) else {
        return None;
    };
    let (slot, rest) = leading_number(rest)?;
    let (vertex, rest) = leading_number(rest.strip_prefix(b"[")?)?;
    Some((slot, vertex, rest))
}

impl LineReader for DumpBody {
    #[inline(always)]
    fn read_line<'t>(&mut self, text: &'t [u8], line: usize) -> Result<&'t [u8], VertexError> {
        match (text, row_start(text)) {
            ([b'\n' | b'\r', ..], _) if self.has_head_ended => Ok(text),
            (_, Some((slot, vertex, rest))) if self.has_head_ended => {
                let at = match self.slots.iter().position(|known| known.0 == slot) {
                    Some(at) => at,
                    None => self.add_slot(slot, line)?,
                };
                self.slots[at]
                    .1
                    .read(vertex, rest)
                    .map_err(|reason| error(line, reason))
            }
            _ => self.read_other(text, line),
        }
    }
}
