//! Text that arrives in pieces of any size, read line by line without holding it all.

use super::fmt_keys;
use super::fmt_read::error;
use super::utf16::Utf16;
use crate::vertex::error::excerpt;
use crate::vertex::{Layout, VertexError};

/// The most bytes in a dump or an index file, and in the buffer that one gives.
pub const MAX_DUMP_SIZE: usize = i32::MAX as usize;

/// Refuses more than [`MAX_DUMP_SIZE`], so that a caller need not read the file first.
pub fn check_dump_size(size: u64) -> Result<(), VertexError> {
    let size = usize::try_from(size).unwrap_or(usize::MAX);
    VertexError::check_limit("the size of the file in bytes", size, MAX_DUMP_SIZE)
}

/// Bytes that are decoded, or searched for their last line, at a time.
const PIECE: usize = 1 << 16;

/// Takes lines one by one.
pub(super) trait LineReader {
    /// Reads the line with which `text` begins, and gives the text from that line's end on. The end
    /// is always there.
    fn read_line<'t>(&mut self, text: &'t [u8], line: usize) -> Result<&'t [u8], VertexError>;
}

/// Cuts UTF-16 with a byte order mark, or any encoding that keeps ASCII, at any kind of line end.
#[derive(Default)]
pub(super) struct Lines {
    size: u64,
    /// The number of lines that have been read.
    count: usize,
    /// The start of a line whose end has not come, or of the file while it may be a byte order mark.
    partial: Vec<u8>,
    has_begun: bool,
    follows_return: bool,
    utf16: Option<Utf16>,
}

impl Lines {
    /// The number of the last line that has been read.
    pub fn last(&self) -> usize {
        self.count
    }

    pub fn feed(
        &mut self,
        mut bytes: &[u8],
        reader: &mut impl LineReader,
    ) -> Result<(), VertexError> {
        self.size += bytes.len() as u64;
        check_dump_size(self.size)?;
        if !self.has_begun {
            let start = bytes.split_off(..bytes.len().min(3 - self.partial.len()));
            self.partial.extend_from_slice(start.unwrap_or_default());
            if self.partial.len() < 3 {
                return Ok(());
            }
            self.begin(reader)?;
        }
        bytes
            .chunks(PIECE)
            .try_for_each(|piece| self.decode(piece, reader))
    }

    /// Reads a last line that has no end.
    pub fn finish(&mut self, reader: &mut impl LineReader) -> Result<(), VertexError> {
        if !self.has_begun {
            self.begin(reader)?;
        }
        if self.partial.is_empty() {
            return Ok(());
        }
        self.cut(b"\n", reader)
    }

    fn begin(&mut self, reader: &mut impl LineReader) -> Result<(), VertexError> {
        let start = std::mem::take(&mut self.partial);
        let (utf16, text) = Utf16::after_mark(&start);
        (self.utf16, self.has_begun) = (utf16, true);
        self.decode(text, reader)
    }

    fn decode(&mut self, piece: &[u8], reader: &mut impl LineReader) -> Result<(), VertexError> {
        let decoded = self.utf16.as_mut().map(|utf16| utf16.decode(piece));
        self.cut(decoded.as_deref().map_or(piece, str::as_bytes), reader)
    }

    /// Reads the whole lines of `text` where they lie, and keeps the rest.
    fn cut(&mut self, mut text: &[u8], reader: &mut impl LineReader) -> Result<(), VertexError> {
        let whole = text
            .iter()
            .rposition(is_line_end)
            .map_or(0, |last| last + 1);
        let rest = text.split_off(whole..).unwrap_or_default();
        if !self.partial.is_empty() && !text.is_empty() {
            let mut first = std::mem::take(&mut self.partial);
            first.extend_from_slice(
                text.split_off(..split_line(text).0.len() + 1)
                    .unwrap_or_default(),
            );
            self.read_lines(&first, reader)?;
        }
        self.read_lines(text, reader)?;
        self.partial.extend_from_slice(rest);
        if self.partial.len() > Layout::MAX_FMT_SIZE {
            let limit = Layout::MAX_FMT_SIZE;
            return Err(error(
                self.count + 1,
                format!("it is longer than the limit of {limit} bytes"),
            ));
        }
        Ok(())
    }

    fn read_lines(
        &mut self,
        mut text: &[u8],
        reader: &mut impl LineReader,
    ) -> Result<(), VertexError> {
        while let [first, rest @ ..] = text {
            if std::mem::take(&mut self.follows_return) && *first == b'\n' {
                text = rest;
                continue;
            }
            self.count += 1;
            let end = reader.read_line(text, self.count)?;
            (self.follows_return, text) = (end[0] == b'\r', &end[1..]);
        }
        Ok(())
    }
}

#[inline(always)]
pub(super) fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// The first line, and the text from its end on.
pub(super) fn split_line(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(text.iter().position(is_line_end).unwrap_or(text.len()))
}

/// Without the spaces at its start, among which editors put the one that does not break.
#[inline(always)]
pub(super) fn skip_spaces(mut text: &[u8]) -> &[u8] {
    while let [b' ' | b'\t', rest @ ..] | [0xC2, 0xA0, rest @ ..] = text {
        text = rest;
    }
    text
}

/// The text from the line's end on, if only spaces or a comment come before that.
#[inline(always)]
pub(super) fn line_end(text: &[u8]) -> Option<&[u8]> {
    #[inline(never)]
    fn after_comment(text: &[u8]) -> Option<&[u8]> {
        let (line, end) = split_line(text);
        fmt_keys::is_comment(&String::from_utf8_lossy(line)).then_some(end)
    }
    match text {
        [b'\n' | b'\r', ..] => Some(text),
        _ => after_comment(text),
    }
}

/// The decimal number below 2^32 with which `text` begins, and the text after it.
#[inline(always)]
pub(super) fn leading_number(text: &[u8]) -> Option<(u32, &[u8])> {
    let (mut number, mut rest) = (0u32, text);
    while let [digit @ b'0'..=b'9', after @ ..] = rest {
        (number, rest) = (
            number.checked_mul(10)?.checked_add((digit - b'0').into())?,
            after,
        );
    }
    (rest.len() < text.len()).then_some((number, rest))
}

/// The start of the first line, for a message.
pub(super) fn quoted(text: &[u8]) -> String {
    format!(
        "{:?}",
        excerpt(String::from_utf8_lossy(split_line(text).0).trim())
    )
}
