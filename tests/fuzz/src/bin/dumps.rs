//! Any bytes as a dump of vertices and as an index file. Cutting them into pieces changes nothing.
#![no_main]

use dxpack_core::Format;
use dxpack_core::vertex::{Dump, DumpReader, IndexReader, Indices, Topology};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    let piece = 1 + file.len() % 13;
    let mut reader = DumpReader::new(None);
    let fed = file.chunks(piece).try_for_each(|piece| reader.feed(piece));
    let (pieces, whole) = (fed.and_then(|()| reader.finish()), Dump::read(file, None));
    let parts = |dump: Dump| (dump.layout, dump.buffers);
    assert_eq!(pieces.map(parts), whole.clone().map(parts));
    if let Ok(mut dump) = whole {
        for (&slot, buffer) in &dump.buffers {
            assert!(buffer.len().is_multiple_of(dump.layout.vertex_size(slot)));
        }
        // Laid over another file's elements, it is merged or refused.
        if let Ok(other) = Dump::read(&file[file.len() / 2..], Some(1)) {
            let _ = dump.merge(other);
        }
        dxpack_fuzz::exercise(&dump.layout, file);
    }

    let format = (piece > 9).then_some(Format::named("R16_UINT"));
    let mut reader = IndexReader::new(format).unwrap();
    let fed = file.chunks(piece).try_for_each(|piece| reader.feed(piece));
    let whole = Indices::read(file, format);
    assert_eq!(fed.and_then(|()| reader.finish()), whole);
    if let Ok(indices) = whole {
        let count = Topology::TriangleStrip.count(indices.iter()).unwrap();
        assert!(count <= indices.iter().len().saturating_sub(2));
    }
});
