//! Puts the rows of one slot together into vertices.
//!
//! A row is `vb0[17]+024 TEXCOORD1: 0.25, 0.75`. The text from the `]` to the colon is its label. Each
//! element remembers its label and which element came after it, so that from the second vertex on
//! a row is recognised by one comparison.

use super::dump_values::{Fault, Printing};
use super::lines::{MAX_DUMP_SIZE, leading_number, quoted, skip_spaces, split_line};
use super::{escape_text, fmt_keys};
use crate::vertex::{Element, Key, Layout};

/// Direct3D's largest stride. It keeps a buffer within a fixed multiple of its text.
const MAX_VERTEX_SIZE: usize = 2048;

/// An element, as its rows show it.
struct DumpColumn {
    element: Element,
    /// Its place in the layout.
    position: usize,
    /// `None` if the vertex has no bytes for it, so that its rows are passed over.
    printing: Option<Printing>,
    overlaps: bool,
    label: Vec<u8>,
    next: usize,
    /// Whether the current vertex has had its row.
    is_filled: bool,
}

pub(super) struct SlotRows {
    columns: Vec<DumpColumn>,
    /// The column of the last row.
    last: usize,
    /// The number of the vertex that is being put together.
    current: Option<u32>,
    vertex: Vec<u8>,
    /// For elements that overlap, the column that has settled each byte of the vertex.
    settled_by: Vec<Option<usize>>,
    /// Whether the rows are a vertex's second, as those of instances that share an entry are.
    is_repeat: bool,
    previous: Vec<u8>,
    is_constant: bool,
    pub is_per_instance: bool,
    /// The vertices so far.
    pub count: usize,
    /// Their bytes, but for those that the caller has taken.
    pub buffer: Vec<u8>,
}

impl SlotRows {
    pub fn new(layout: &Layout, slot: u32) -> Result<Self, String> {
        let size = layout.vertex_size(slot);
        if size > MAX_VERTEX_SIZE {
            return Err(format!(
                "a vertex of slot {slot} has {size} bytes, and a dump's limit is {MAX_VERTEX_SIZE}"
            ));
        }
        let elements = layout
            .elements()
            .iter()
            .enumerate()
            .filter(|(_, e)| e.slot == slot);
        let column = |(position, element): (usize, &Element)| DumpColumn {
            element: element.clone(),
            position,
            printing: (element.size() > 0 && element.end() <= size as u64)
                .then(|| Printing::of(element)),
            overlaps: elements
                .clone()
                .any(|(at, other)| at != position && other.overlaps(element)),
            label: Vec::new(),
            next: 0,
            is_filled: false,
        };
        let columns: Vec<DumpColumn> = elements.clone().map(column).collect();
        if columns.is_empty() {
            return Err(format!(
                "the head of the dump has no element in slot {slot}"
            ));
        }
        let has_overlap = columns.iter().any(|column| column.overlaps);
        Ok(Self {
            is_per_instance: columns[0].element.per_instance,
            columns,
            last: 0,
            current: None,
            vertex: vec![0; size],
            settled_by: vec![None; if has_overlap { size } else { 0 }],
            is_repeat: false,
            previous: Vec::new(),
            is_constant: layout.is_constant(slot),
            count: 0,
            buffer: Vec::new(),
        })
    }

    /// Each element's place in the layout, and how often its rows repeat its format.
    pub fn repeats(&self) -> impl Iterator<Item = (usize, u32)> {
        self.columns
            .iter()
            .map(|column| (column.position, column.element.repeat))
    }

    /// Reads a row of vertex `number` from its `]` on, and gives the text from the line's end on.
    #[inline(always)]
    pub fn read<'t>(&mut self, number: u32, text: &'t [u8]) -> Result<&'t [u8], String> {
        if self.current != Some(number) {
            self.begin_vertex(number)?;
        }
        let expected = self.columns[self.last].next;
        let column = &self.columns[expected];
        let (at, values) = match text.strip_prefix(&column.label[..]) {
            Some(values) if !column.label.is_empty() && !column.is_filled => (expected, values),
            _ => self.find_column(number, text)?,
        };
        self.last = at;
        let column = &mut self.columns[at];
        column.is_filled = true;
        let Some(printing) = column.printing else {
            return Ok(split_line(values).1);
        };
        if column.overlaps {
            return self.read_overlapping(printing, values);
        }
        let bytes = column.element.offset as usize..column.element.end() as usize;
        match printing.read(&mut self.vertex[bytes], values) {
            Ok(end) => Ok(end),
            Err(fault) => self.excuse(printing, &fault).map(|()| split_line(values).1),
        }
    }

    #[inline(never)]
    fn begin_vertex(&mut self, number: u32) -> Result<(), String> {
        self.end_vertex()?;
        let expected = self.current.map_or(0, |current| u64::from(current) + 1);
        if u64::from(number) != expected {
            return Err(format!(
                "this row is of vertex {number}, where vertex {expected} should follow"
            ));
        }
        (self.current, self.is_repeat) = (Some(number), self.is_constant && number > 0);
        Ok(())
    }

    /// Adds the current vertex to the buffer, if there is one.
    pub fn end_vertex(&mut self) -> Result<(), String> {
        let Some(number) = self.current else {
            return Ok(());
        };
        for column in &mut self.columns {
            if !std::mem::take(&mut column.is_filled) && column.printing.is_some() {
                return Err(format!(
                    "vertex {number} has ended with no row for {}",
                    column.element
                ));
            }
        }
        self.settled_by.fill(None);
        if self.is_repeat {
            let reason = || {
                format!(
                    "vertex {number} has ended with other values than the rows before, which are of the same bytes"
                )
            };
            return (self.vertex == self.previous)
                .then_some(())
                .ok_or_else(reason);
        }
        if self.is_constant || self.is_per_instance {
            self.previous.clone_from(&self.vertex);
        }
        self.count += 1;
        if self.count.saturating_mul(self.vertex.len()) > MAX_DUMP_SIZE {
            return Err(format!(
                "the buffer would pass the limit of {MAX_DUMP_SIZE} bytes"
            ));
        }
        self.buffer
            .try_reserve(self.vertex.len())
            .map_err(|error| error.to_string())?;
        self.buffer.extend_from_slice(&self.vertex);
        Ok(())
    }

    /// The column of a row that is not the expected one, and the text after its label.
    #[inline(never)]
    fn find_column<'t>(
        &mut self,
        number: u32,
        text: &'t [u8],
    ) -> Result<(usize, &'t [u8]), String> {
        let malformed = || {
            format!(
                "expected \"]+offset SEMANTIC:\" after the vertex, not {}",
                quoted(text)
            )
        };
        let colon = split_line(text)
            .0
            .iter()
            .position(|&byte| byte == b':')
            .ok_or_else(malformed)?;
        let (label, values) = text.split_at(colon + 1);
        let after_plus = label[..colon]
            .strip_prefix(b"]")
            .and_then(|rest| skip_spaces(rest).strip_prefix(b"+"));
        let (offset, name) = after_plus
            .and_then(|rest| leading_number(skip_spaces(rest)))
            .ok_or_else(malformed)?;
        let name = escape_text(name);
        let key = Key::Name(fmt_keys::clean(&name));

        let named = (0..self.columns.len()).filter(|&at| self.columns[at].element.matches(key));
        let best = named.min_by_key(|&at| {
            (
                self.columns[at].element.offset != offset,
                self.columns[at].is_filled,
            )
        });
        let at =
            best.ok_or_else(|| format!("the head of the dump has no element {key} in this slot"))?;
        let element = &self.columns[at].element;
        if element.offset != offset {
            let cause = match offset {
                0 => {
                    ". 3DMigoto prints the wrong bytes for an element whose offset is \"append\", so only the binary buffer has its values"
                }
                _ => "",
            };
            return Err(format!(
                "this row is at offset {offset}, and {element} is at {}{cause}",
                element.offset
            ));
        }
        if self.columns[at].is_filled {
            if !self.is_per_instance && !self.is_constant {
                return Err(format!("vertex {number} has a second row for {element}"));
            }
            self.end_vertex()?;
            self.is_repeat = true;
        }
        self.columns[self.last].next = at;
        label.clone_into(&mut self.columns[at].label);
        Ok((at, values))
    }

    /// A lone blend channel is taken to repeat, but its first row may show that only one was printed.
    #[cold]
    fn excuse(&mut self, printing: Printing, fault: &Fault<'_>) -> Result<(), String> {
        let element = &mut self.columns[self.last].element;
        if matches!(fault, Fault::Short(found) if found * printing.width() == element.format.size())
            && self.count == 0
        {
            element.repeat = 1;
            return Ok(());
        }
        Err(printing.explain(fault, element))
    }

    /// Rows that share bytes must agree on them, but one that prints a NaN cannot say what they are.
    #[inline(never)]
    fn read_overlapping<'t>(
        &mut self,
        printing: Printing,
        values: &'t [u8],
    ) -> Result<&'t [u8], String> {
        let mut bytes = vec![0; self.columns[self.last].element.size()];
        if let Err(fault) = printing.read(&mut bytes, values) {
            self.excuse(printing, &fault)?;
        }
        let element = &self.columns[self.last].element;
        let mut places = element.offset as usize..;
        for number in bytes[..element.size()].chunks(printing.width()) {
            let is_exact = printing.is_exact(number);
            for (&byte, at) in number.iter().zip(&mut places) {
                match self.settled_by[at] {
                    None => {
                        (self.vertex[at], self.settled_by[at]) =
                            (byte, is_exact.then_some(self.last))
                    }
                    Some(other) if is_exact && self.vertex[at] != byte => {
                        let other = &self.columns[other].element;
                        return Err(format!(
                            "{element} and {other} share byte {at}, and their rows disagree about it"
                        ));
                    }
                    Some(_) => {}
                }
            }
        }
        Ok(split_line(values).1)
    }
}
