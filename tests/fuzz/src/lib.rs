//! What must hold for any layout that a parser accepts.

use dxpack_core::codec::Options;
use dxpack_core::vertex::{Attribute, Buffer, Device, Key, Layout};

/// Writes the layout to each target and reads it back, then decodes `noise` and updates it.
pub fn exercise(layout: &Layout, noise: &[u8]) {
    assert!(!layout.to_string().is_empty());
    let d3d9 = layout.findings(Device::D3d9);
    let d3d11 = layout.findings(Device::D3d11);
    match layout.to_declaration() {
        // This stream is the terminator in the other byte order.
        Ok(declaration) if declaration.iter().any(|e| e.stream == 0xFF00) => {}
        Ok(declaration) => {
            let back = Layout::from_declaration(declaration.clone()).unwrap();
            assert_eq!(back.to_declaration(), Ok(declaration));
        }
        Err(_) => assert!(!d3d9.is_empty()),
    }
    assert!(layout.to_input_elements().is_ok() || !d3d11.is_empty());
    if let Ok(code) = layout.to_fvf() {
        assert_eq!(Layout::from_fvf(code).unwrap().to_fvf(), Ok(code));
    }
    if let Ok(text) = layout.to_fmt_bytes()
        && !layout.elements().is_empty()
    {
        assert_eq!(&Layout::from_fmt(text, None).unwrap(), layout);
    }
    update_with_own_values(layout, noise);
}

fn update_with_own_values(layout: &Layout, noise: &[u8]) {
    let slot = layout.main_slot;
    let Ok(positions) = layout.readable(&[slot]) else {
        return;
    };
    let mut original = noise.to_vec();
    // The text of a .fmt file is refused as a buffer.
    original.insert(0, 1);
    original.resize(layout.buffer_size(slot, 2).unwrap(), 0x80);
    let options = Options::default();
    let array = |position: usize| {
        let (scalar, channels) = layout.elements()[position].value_shape(&options).unwrap();
        (position, scalar, vec![0; 2 * channels * scalar.size()])
    };
    let mut arrays: Vec<_> = positions.into_iter().take(16).map(array).collect();
    let attributes = arrays
        .iter_mut()
        .map(|(position, scalar, values)| Attribute {
            key: Key::Position(*position),
            values: &mut values[..],
            scalar: *scalar,
            options,
        });
    let mut attributes: Vec<_> = attributes.collect();
    layout
        .decode(&mut attributes, &[Buffer::new(slot, &original)])
        .unwrap();

    let attributes: Vec<_> = attributes
        .into_iter()
        .map(|a| a.map(|values| &*values))
        .collect();
    let mut bytes = original.clone();
    layout
        .update(&mut [Buffer::new(slot, &mut bytes)], &attributes)
        .unwrap();
    assert!(bytes == original);
}
