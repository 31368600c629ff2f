//! UTF-16 after a byte order mark, in which Windows' editors and shells may save text.

/// A text in UTF-16 that arrives in pieces, which may end within a character.
pub(super) struct Utf16 {
    unit: fn([u8; 2]) -> u16,
    /// The start of a character whose end has not come.
    partial: Vec<u8>,
}

impl Utf16 {
    /// The encoding of `file` if it is UTF-16, and its bytes after any byte order mark.
    pub fn after_mark(file: &[u8]) -> (Option<Self>, &[u8]) {
        let (unit, rest): (fn(_) -> _, _) = match file {
            [0xFF, 0xFE, rest @ ..] => (u16::from_le_bytes, rest),
            [0xFE, 0xFF, rest @ ..] => (u16::from_be_bytes, rest),
            [0xEF, 0xBB, 0xBF, rest @ ..] | rest => return (None, rest),
        };
        let partial = Vec::new();
        (Some(Self { unit, partial }), rest)
    }

    /// The characters that end in `piece`. Half of a surrogate pair becomes U+FFFD.
    pub fn decode(&mut self, piece: &[u8]) -> String {
        self.partial.extend_from_slice(piece);
        let pairs = self.partial.as_chunks().0;
        let mut units = Vec::from_iter(pairs.iter().copied().map(self.unit));
        units.pop_if(|unit| (0xD800..0xDC00).contains(unit));
        self.partial.drain(..2 * units.len());
        String::from_utf16_lossy(&units)
    }
}
