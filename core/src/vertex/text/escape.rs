//! Text of any encoding, held in a `String` so that its bytes survive.
//!
//! A byte that is no part of UTF-8 stands as one of the last 128 code points, which are not
//! assigned to any script. Python's `surrogateescape` does the same with other code points.

use std::borrow::Cow;

/// The byte `b`, from 0x80 up, stands as this plus `b`.
const BASE: u32 = 0x10_FF00;

pub(super) fn escaped_byte(c: char) -> Option<u8> {
    (u32::from(c) >= BASE + 0x80).then_some(c as u8)
}

/// Any bytes as the text that a layout holds. Ordinary UTF-8 stays as it is, and any other byte `b`
/// becomes the code point 0x10FF00 + `b`.
pub fn escape_text(bytes: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(bytes)
        && text.chars().all(|c| escaped_byte(c).is_none())
    {
        return text.into();
    }
    let escape = |byte: &u8| char::from_u32(BASE + u32::from(*byte));
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match escaped_byte(c) {
                Some(_) => text.extend(c.to_string().as_bytes().iter().filter_map(escape)),
                None => text.push(c),
            }
        }
        text.extend(chunk.invalid().iter().filter_map(escape));
    }
    text.into()
}

/// The bytes that a layout's semantic or note stands for: the reverse of [`escape_text`].
pub fn unescape_text(text: &str) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(text.len());
    for c in text.chars() {
        match escaped_byte(c) {
            Some(byte) => bytes.push(byte),
            None => bytes.extend(c.encode_utf8(&mut [0; 4]).bytes()),
        }
    }
    bytes
}
