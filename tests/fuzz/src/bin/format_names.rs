//! A name that parses also prints as one that parses to the same format, and converts.
#![no_main]

use dxpack_core::Format;

libfuzzer_sys::fuzz_target!(|name: &str| {
    let format = match name.parse::<Format>() {
        Ok(format) => format,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert_eq!(format.to_string().parse(), Ok(format));
    assert!(format!("{format:#}").starts_with(&format.to_string()));
    if format.texel().is_ok() {
        let values = format
            .decode::<f32>(&vec![0xA5; 3 * format.size()])
            .unwrap();
        assert_eq!(format.encode(&values).unwrap().len(), 3 * format.size());
    }
});
