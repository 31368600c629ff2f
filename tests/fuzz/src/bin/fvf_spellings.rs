//! A spelling that parses also prints as one that parses to the same code.
#![no_main]

use dxpack_core::vertex::{Fvf, Layout};

libfuzzer_sys::fuzz_target!(|spelling: &str| {
    let Ok(code) = spelling.parse::<Fvf>() else {
        return;
    };
    assert_eq!(code.to_string().parse(), Ok(code));
    if let Ok(layout) = Layout::from_fvf(code) {
        assert_eq!(code.vertex_size(), Ok(layout.stride(0)));
        assert_eq!(Layout::from_fvf(layout.to_fvf().unwrap()), Ok(layout));
    }
});
