//! Any bytes as a DDS file. One that is read can be shown, and keeps its data when it is written.
#![no_main]

use dxpack_core::texture::{DdsHeader, Texture};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    // A header may come with any length.
    if let Some(length) = file.last_chunk() {
        let _ = DdsHeader::read(file, u64::from_le_bytes(*length));
    }
    let Ok(texture) = Texture::from_dds(file) else {
        return;
    };
    let found = *texture.description();
    let _ = texture.preview(0, 0);
    let _ = texture.preview(found.mip_levels - 1, found.array_size - 1);
    let _ = found.resource().footprints(0, None, 0);
    if let Ok(written) = texture.to_dds() {
        let again = Texture::from_dds(&written).unwrap();
        assert_eq!(again.data(), texture.data());
        assert_eq!(again.description().resource(), found.resource());
    }
});
