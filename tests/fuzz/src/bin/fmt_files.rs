//! Any bytes as a `.fmt` file. One that is read can be written back with all of its keys.
#![no_main]

use dxpack_core::vertex::Layout;

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let Ok(layout) = Layout::from_fmt(file, None) else {
        return;
    };
    let text = layout.to_fmt_bytes().unwrap();
    assert_eq!(
        Layout::from_fmt(&text, None).unwrap().to_fmt_bytes(),
        Ok(text)
    );
    dxpack_fuzz::exercise(&layout, file);
});
