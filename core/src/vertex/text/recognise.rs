//! Tells a description from the vertices that it describes.

use arrayvec::ArrayString;

use super::fmt_keys::{HEAD_KEYS, letters};

/// The most characters of comments and foreign keys that are passed over.
pub(super) const MAX_PREAMBLE: usize = 1 << 16;

/// Whether `bytes` are the text of a `.fmt` file or a dump, in UTF-8 or UTF-16: lines of text, up to
/// one that begins with a key such as `stride:`. It allocates nothing, and stops at the first byte
/// that such text cannot have.
pub(in crate::vertex) fn starts_like_description(bytes: &[u8]) -> bool {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        reaches_key(bytes.as_chunks().0.iter().map(|&pair| unit(pair)))
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] | rest @ [_, 0, ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] | rest @ [0, ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => reaches_key(rest.iter().map(|&byte| byte.into())),
    }
}

fn reaches_key(units: impl Iterator<Item = u16>) -> bool {
    // The line so far, or `None` within a value or a comment.
    let mut key = Some(ArrayString::<64>::new());
    for unit in units.take(MAX_PREAMBLE) {
        match (u8::try_from(unit).unwrap_or(u8::MAX), &mut key) {
            (b'\n' | b'\r', _) => key = Some(ArrayString::new()),
            (b' ' | b'\t', _) => {}
            (..b' ', _) => return false,
            (_, None) => {}
            (b':', Some(key)) if is_known(key) => return true,
            (b':' | b'#' | b';' | b'/', _) => key = None,
            (byte, Some(key)) => {
                if !byte.is_ascii() || key.try_push(byte.into()).is_err() {
                    return false;
                }
            }
        }
    }
    false
}

fn is_known(key: &str) -> bool {
    let mut known = HEAD_KEYS.iter().chain(&[
        "stride",
        "SemanticName",
        "format",
        "first index",
        "index count",
    ]);
    known.any(|known| letters(known).eq(letters(key)))
}
