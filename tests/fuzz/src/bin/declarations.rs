//! Any bytes as a `D3DVERTEXELEMENT9` array.
#![no_main]

use dxpack_core::vertex::{Layout, VertexError};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match Layout::from_declaration_bytes(bytes) {
        Ok(layout) => dxpack_fuzz::exercise(&layout, bytes),
        Err(VertexError::SwappedDeclaration { .. }) => {}
        Err(_) => assert!(!bytes.len().is_multiple_of(8) || bytes.len() / 8 > Layout::MAX_ELEMENTS),
    }
});
