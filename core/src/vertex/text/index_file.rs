//! Index buffers, as 3DMigoto's text dumps or as raw bytes.

use super::dump::cut_short;
use super::fmt_keys::{self, Meaning, letters, uncommented};
use super::fmt_read::error;
use super::lines::{
    LineReader, Lines, check_dump_size, leading_number, line_end, quoted, skip_spaces, split_line,
};
use super::recognise::MAX_PREAMBLE;
use super::{MAX_DUMP_SIZE, starts_like_description};
use crate::vertex::error::excerpt;
use crate::vertex::{Layout, Topology, VertexError, parse_number};
use crate::{Format, Scalar};

/// An index buffer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Indices {
    /// [`Scalar::U16`] or [`Scalar::U32`].
    pub scalar: Scalar,
    /// The indices, little-endian.
    pub bytes: Vec<u8>,
}

impl Indices {
    /// Reads one whole file, as [`IndexReader`] does.
    pub fn read(file: impl AsRef<[u8]>, format: Option<Format>) -> Result<Self, VertexError> {
        let mut reader = IndexReader::new(format)?;
        reader.feed(file.as_ref())?;
        reader.finish()
    }

    /// Each index.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = u32> + Clone {
        let number = |bytes: &[u8]| {
            bytes
                .iter()
                .rev()
                .fold(0, |number, &byte| number << 8 | u32::from(byte))
        };
        self.bytes.chunks_exact(self.scalar.size()).map(number)
    }
}

/// The type of the indices in a buffer of this format.
fn scalar_of(format: Format) -> Option<Scalar> {
    let texel = format
        .texel()
        .ok()
        .filter(|texel| texel.is_integer() && texel.channels().len() == 1)?;
    texel
        .whole_byte()
        .filter(|scalar| matches!(scalar, Scalar::U16 | Scalar::U32))
}

/// Reads an index file piece by piece. Its first bytes tell a text dump from a raw buffer.
pub struct IndexReader {
    /// The first bytes, until there are enough to judge.
    start: Vec<u8>,
    is_text: Option<bool>,
    size: u64,
    lines: Lines,
    body: IndexBody,
}

#[derive(Default)]
struct IndexBody {
    scalar: Option<Scalar>,
    stated_count: usize,
    is_triangle_list: bool,
    /// A line of a triangle list that has part of a triangle, as only the last may.
    broken_line: Option<usize>,
    head_size: usize,
    count: usize,
    bytes: Vec<u8>,
}

impl IndexReader {
    /// A raw buffer needs its `format`: `R16_UINT` or `R32_UINT`. A dump's own must agree with it.
    pub fn new(format: Option<Format>) -> Result<Self, VertexError> {
        let refused = |format| {
            VertexError::InvalidArgument(format!("indices are R16_UINT or R32_UINT, not {format}"))
        };
        let scalar = format.map(|format| scalar_of(format).ok_or_else(|| refused(format)));
        let body = IndexBody {
            scalar: scalar.transpose()?,
            ..IndexBody::default()
        };
        Ok(Self {
            start: Vec::new(),
            is_text: None,
            size: 0,
            lines: Lines::default(),
            body,
        })
    }

    /// Reads the next bytes of the file, which may end anywhere. After an error, drop the reader.
    pub fn feed(&mut self, mut bytes: &[u8]) -> Result<(), VertexError> {
        self.size += bytes.len() as u64;
        check_dump_size(self.size)?;
        if self.is_text.is_none() {
            let start = bytes.split_off(..bytes.len().min(MAX_PREAMBLE - self.start.len()));
            self.start.extend_from_slice(start.unwrap_or_default());
            if self.start.len() < MAX_PREAMBLE {
                return Ok(());
            }
            self.begin()?;
        }
        self.take(bytes)
    }

    /// The bytes of the indices so far. Those that the caller takes away are not in the result.
    pub fn bytes_mut(&mut self) -> &mut Vec<u8> {
        &mut self.body.bytes
    }

    /// Ends the file, and refuses one that was cut short.
    pub fn finish(mut self) -> Result<Indices, VertexError> {
        if self.is_text.is_none() {
            self.begin()?;
        }
        self.lines.finish(&mut self.body)?;
        let IndexBody {
            scalar,
            count,
            stated_count,
            bytes,
            ..
        } = self.body;
        let scalar = scalar.ok_or_else(no_format)?;
        if self.is_text == Some(false) && !self.size.is_multiple_of(scalar.size() as u64) {
            let reason = format!(
                "the file has {} bytes, which are not whole {scalar} indices",
                self.size
            );
            return Err(VertexError::InvalidArgument(reason));
        }
        if count < stated_count {
            return Err(error(
                self.lines.last(),
                cut_short(count, "index count", stated_count),
            ));
        }
        Ok(Indices { scalar, bytes })
    }

    fn begin(&mut self) -> Result<(), VertexError> {
        let start = std::mem::take(&mut self.start);
        // A triangle whose every byte is a digit or a space is a list that has lost its head.
        let digits = start.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(&start);
        let is_list = digits.len() >= 5
            && digits
                .iter()
                .all(|byte| byte.is_ascii_digit() || b" ,\t\r\n".contains(byte));
        let is_text = is_list || starts_like_description(&start);
        if !is_text && self.body.scalar.is_none() {
            let state = if start.is_empty() {
                "empty"
            } else {
                "not a text dump"
            };
            let reason =
                format!("the file is {state}, so its format must be given: R16_UINT or R32_UINT");
            return Err(VertexError::InvalidArgument(reason));
        }
        self.is_text = Some(is_text);
        self.take(&start)
    }

    fn take(&mut self, bytes: &[u8]) -> Result<(), VertexError> {
        if self.is_text == Some(true) {
            return self.lines.feed(bytes, &mut self.body);
        }
        self.body.bytes.extend_from_slice(bytes);
        Ok(())
    }
}

fn no_format() -> VertexError {
    VertexError::Dump(
        "has no \"format:\" line before its indices, so its format must be given".to_owned(),
    )
}

impl IndexBody {
    #[inline(never)]
    fn read_head(&mut self, text: &[u8]) -> Result<(), String> {
        self.head_size += text.len() + 1;
        if self.head_size > Layout::MAX_FMT_SIZE {
            return Err(format!(
                "the head is longer than the limit of {} bytes",
                Layout::MAX_FMT_SIZE
            ));
        }
        let line = String::from_utf8_lossy(text);
        let pair = uncommented(&line)
            .split_once(':')
            .filter(|_| self.count == 0);
        let (key, value) = pair.ok_or_else(|| format!("expected indices, not {}", quoted(text)))?;
        let value = fmt_keys::clean(value);
        let unexpected = |expected: &str| {
            format!(
                "{} is {:?}; expected {expected}",
                excerpt(key),
                excerpt(value)
            )
        };
        let is = |known| letters(key).eq(letters(known));
        if is("format") {
            let scalar = fmt_keys::format(value)
                .and_then(scalar_of)
                .ok_or_else(|| unexpected("R16_UINT or R32_UINT"))?;
            if let Some(given) = self.scalar.replace(scalar).filter(|&given| given != scalar) {
                return Err(unexpected(&format!("{given} indices, as was given")));
            }
        } else if is("index count") {
            self.stated_count = parse_number(value)
                .ok_or_else(|| unexpected("a whole number below 2^32"))?
                as usize;
        } else if is("topology") {
            self.is_triangle_list = value.parse() == Ok(Topology::TriangleList);
        } else if matches!(
            fmt_keys::meaning(key),
            Meaning::Stride(_) | Meaning::Element | Meaning::Rows
        ) {
            return Err(format!(
                "{} describes vertices; give the index buffer or its dump",
                quoted(text)
            ));
        }
        Ok(())
    }

    #[inline(always)]
    fn read_indices<'t>(&mut self, mut text: &'t [u8], scalar: Scalar) -> Result<&'t [u8], String> {
        let highest = u32::MAX >> (32 - 8 * scalar.size());
        loop {
            let number = leading_number(text).filter(|&(index, _)| index <= highest);
            let (index, rest) = number.ok_or_else(|| {
                format!(
                    "expected an index from 0 to {highest}, not {}",
                    quoted(text)
                )
            })?;
            match scalar {
                Scalar::U16 => self.bytes.extend((index as u16).to_le_bytes()),
                _ => self.bytes.extend(index.to_le_bytes()),
            }
            self.count += 1;
            text = skip_spaces(rest);
            text = text.strip_prefix(b",").map_or(text, skip_spaces);
            if !text[0].is_ascii_digit()
                && let Some(end) = line_end(text)
            {
                return Ok(end);
            }
        }
    }
}

impl LineReader for IndexBody {
    #[inline(always)]
    fn read_line<'t>(&mut self, text: &'t [u8], line: usize) -> Result<&'t [u8], VertexError> {
        let text = skip_spaces(text);
        if !text[0].is_ascii_digit() {
            let (whole, end) = split_line(text);
            if line_end(text).is_none() {
                self.read_head(whole)
                    .map_err(|reason| error(line, reason))?;
            }
            return Ok(end);
        }
        if let Some(line) = self.broken_line {
            return Err(error(
                line,
                "a triangle list has three indices to a line, and this line has not".to_owned(),
            ));
        }
        let scalar = self.scalar.ok_or_else(no_format)?;
        let end = self
            .read_indices(text, scalar)
            .map_err(|reason| error(line, reason))?;
        VertexError::check_limit(
            "the size of the buffer in bytes",
            self.count.saturating_mul(scalar.size()),
            MAX_DUMP_SIZE,
        )?;
        self.broken_line = (self.is_triangle_list && !self.count.is_multiple_of(3)).then_some(line);
        Ok(end)
    }
}
