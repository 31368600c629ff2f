//! `.fmt` files as users have them.

use dxpack_core::Format;
use dxpack_core::vertex::{Buffer, Element, Layout, slot_in_file_name};

use crate::{assert_refused, layout};

const CLEAN: &str = "\
stride: 24
vertex count: 3
topology: trianglelist
format: DXGI_FORMAT_R16_UINT
prefix: Body
element[0]:
  SemanticName: POSITION
  SemanticIndex: 0
  RemappedSemanticName: SHAPE
  Format: R16G16B16_FLOAT
  InputSlot: 0
  AlignedByteOffset: 0
  InputSlotClass: per-vertex
  InstanceDataStepRate: 0
element[1]:
  SemanticName: TEXCOORD
  SemanticIndex: 1
  Format: R32G32_FLOAT
  InputSlot: 0
  AlignedByteOffset: 8
  InputSlotClass: per-vertex
  InstanceDataStepRate: 0
";

fn read(text: impl AsRef<[u8]>) -> Layout {
    Layout::from_fmt(text, None).unwrap()
}

#[test]
fn it_is_written_back_with_its_foreign_keys() {
    let layout = read(CLEAN);
    assert_eq!(
        (layout.stride(0), layout.draw_number("vertex count")),
        (24, Some(3))
    );
    assert_eq!(layout.to_fmt().unwrap(), CLEAN);
}

#[test]
fn dirty_spellings_give_the_clean_result() {
    let utf16 = format!("\u{feff}{CLEAN}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', " \t\n\n"),
        CLEAN.replace(": ", " :\u{a0} "),
        CLEAN.replace(": ", ":"),
        CLEAN.replace("  ", ""),
        CLEAN.replace("  ", "\t"),
        CLEAN.to_uppercase(),
        CLEAN.to_lowercase(),
        CLEAN.trim_end().to_owned(),
        CLEAN.replace("Offset: 8", "Offset: Append"),
        CLEAN
            .replace("per-vertex", "0")
            .replace("  InstanceDataStepRate: 0\n", ""),
        CLEAN.replace("Format: R32", "Format: DXGI_FORMAT_R32"),
        CLEAN.replace("stride: 24\n", "") + "format: DXGI_FORMAT_R16_UINT\nvb0 stride: 24",
        format!(
            "\u{feff}; exported\n{CLEAN}\nvertex-data:\n\nvb0[0]+000 POSITION: 1, 2, 3\nstride: 1"
        ),
    ];
    for file in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let layout = read(&file);
        assert_eq!(layout, read(CLEAN), "{:?}", String::from_utf8_lossy(&file));
        assert_eq!(layout.draw_number("vertex count"), Some(3));
        assert_eq!(layout.elements()[0].notes.len(), 1);
    }
}

#[test]
fn an_unreadable_file_names_the_line_and_the_cause() {
    for (old, new, words) in [
        ("stride: 24", "stride: 2.4", ["line 1:", "2.4"]),
        (
            "stride: 24",
            "stride: 9999999",
            ["line 1:", "limit is 1048576"],
        ),
        ("stride: 24\n", "", ["no \"stride:\"", ""]),
        (
            "SemanticIndex: 1",
            "SemanticIndex: -1",
            ["line 17:", "SemanticIndex"],
        ),
        (
            "SemanticIndex: 1",
            "SemanticIndex 1",
            ["line 17:", "key: value"],
        ),
        ("Offset: 8", "Offset: next", ["line 20:", "append"]),
        ("  Format: R32G32_FLOAT\n", "", ["line 15:", "no Format"]),
        ("element[1]:\n", "", ["line 15:", "line 7"]),
        ("element[0]:\n", "", ["line 6:", "before any"]),
        ("per-vertex", "per-pixel", ["line 13:", "per-pixel"]),
        ("prefix: Body", "vertex-data", ["line 5:", "key: value"]),
        ("Body", "B\0dy", ["line 5:", "control"]),
    ] {
        for ends in ["\n", "\r\n", "\r"] {
            assert_refused(
                Layout::from_fmt(CLEAN.replace(old, new).replace('\n', ends), None),
                &words,
            );
        }
    }
    assert_refused(Layout::from_fmt("", None), &["no \"element"]);
}

#[test]
fn a_bad_element_does_not_stop_the_others() {
    for (format, cause) in [
        ("UNKNOWN", "names no layout"),
        ("R33_BOGUS", "R33_BOGUS"),
        ("R32G32B32A32_FLOAT", "past the stride"),
    ] {
        let text = CLEAN
            .replace("R32G32_FLOAT", format)
            .replace("stride: 24", "stride: 16");
        let mut layout = read(&text);
        assert_eq!(layout.to_fmt().unwrap(), text);
        assert_eq!(layout.readable(&[0]), Ok(vec![0]));
        assert_refused(
            layout.read::<f32>("TEXCOORD1", &[0; 16]),
            &["TEXCOORD1", cause],
        );
        layout
            .set_format("TEXCOORD1", Format::named("R8_UINT"), 8)
            .unwrap();
        let layout = read(layout.to_fmt().unwrap());
        let bytes: Vec<u8> = (0..16).collect();
        assert_eq!(layout.read::<u8>("TEXCOORD1", &bytes).unwrap(), bytes[8..]);
    }
}

#[test]
fn a_dump_has_the_stride_of_its_own_slot() {
    let text = CLEAN.replace(
        "InputSlot: 0\n  AlignedByteOffset: 8",
        "InputSlot: 1\n  AlignedByteOffset: 8",
    );
    let slot = slot_in_file_name("000004-vb1=8d2f6a1c-vs=77ab.txt");
    let layout = Layout::from_fmt(&text, slot).unwrap();
    assert_eq!(
        (layout.main_slot, layout.stride(0), layout.stride(1)),
        (1, 6, 24)
    );
    assert_eq!((read(&text).stride(0), read(&text).stride(1)), (24, 16));
    assert_eq!(slot_in_file_name("vbody.fmt"), None);
}

#[test]
fn limits_apply_to_the_description_and_not_to_the_rows() {
    let filler = "x\n".repeat(Layout::MAX_FMT_SIZE);
    assert_eq!(read(format!("{CLEAN}vertex-data:\n{filler}")), read(CLEAN));
    assert_refused(
        Layout::from_fmt(format!("{CLEAN}{filler}"), None),
        &["1048576 bytes"],
    );
    assert_refused(
        Layout::from_fmt("element[0]:\n".repeat(2000), None),
        &["line 1025", "limit is 1024"],
    );
}

#[test]
fn text_cannot_add_lines_or_keys() {
    assert_refused(
        layout(&[("A\n  InputSlot: 3", "FLOAT1", 0)]).to_fmt(),
        &["line break"],
    );
    for (key, value) in [
        ("stride", "4"),
        ("vertex-data", ""),
        ("a: b", "c"),
        ("a", "b\rstride: 4"),
    ] {
        let mut element = Element::new("A", 0, Format::named("FLOAT1"));
        element.notes.push((key.to_owned(), value.to_owned()));
        assert_refused(Layout::new(vec![element]).unwrap().to_fmt(), &["A0"]);
    }
}

/// A file as we write it, from each element's semantic, format and offset.
fn file(stride: u32, elements: &[(&str, &str, u32)]) -> String {
    let section = |(position, (semantic, format, offset)): (usize, &(&str, &str, u32))| {
        format!(
            "element[{position}]:\n  SemanticName: {semantic}\n  SemanticIndex: 0\n  Format: {format}\n  \
             InputSlot: 0\n  AlignedByteOffset: {offset}\n  InputSlotClass: per-vertex\n  \
             InstanceDataStepRate: 0\n"
        )
    };
    let sections: String = elements.iter().enumerate().map(section).collect();
    format!("stride: {stride}\n{sections}")
}

#[test]
fn a_lone_blend_channel_repeats_to_fill_its_room() {
    let (indices, weights) = ("BLENDINDICES", "BLENDWEIGHT");
    for (stride, elements, repeats) in [
        (
            16,
            [(indices, "R8_UINT", 0), (weights, "R8_UNORM", 8)],
            [8, 8],
        ),
        (
            24,
            [("BLENDWEIGHTS", "R16_UNORM", 8), (indices, "R16_UINT", 0)],
            [8, 4],
        ),
        (
            8,
            [(indices, "R8_UINT", 0), (weights, "R16_UNORM", 4)],
            [1, 1],
        ),
        (
            16,
            [(indices, "R32_UINT", 0), (weights, "R8G8_UNORM", 8)],
            [1, 1],
        ),
        (
            16,
            [("FOG", "R8_UNORM", 0), (indices, "R8_UINT", 99)],
            [1, 1],
        ),
        (
            16,
            [("POSITION", "R32G32B32_FLOAT", 0), (indices, "R8_UINT", 0)],
            [1, 1],
        ),
    ] {
        let text = file(stride, &elements);
        let layout = read(&text);
        assert!(
            layout.elements().iter().map(|e| e.repeat).eq(repeats),
            "{text}"
        );
        assert_eq!(layout.to_fmt().unwrap(), text);
    }
    let mut layout = read(file(8, &[(indices, "R8_UINT", 0)]));
    assert_eq!(
        layout
            .read::<u8>(indices, b"\x01\x02\x03\x04\x05\x06\x07\x08")
            .unwrap(),
        [1, 2, 3, 4, 5, 6, 7, 8]
    );
    layout
        .set_format(indices, Format::named("R8_UINT"), 1)
        .unwrap();
    assert_eq!(read(layout.to_fmt().unwrap()), layout);
}

#[test]
fn remapped_names_follow_the_index() {
    let (remapped, other) = (
        "  RemappedSemanticName: N\n  RemappedSemanticIndex: 2\n",
        "  ByteWidth: 4\n",
    );
    let plain = file(4, &[("ATTRIBUTE", "R32_FLOAT", 0)]);
    assert_eq!(
        read(format!("{plain}{other}{remapped}")).to_fmt().unwrap(),
        plain.replace("  Format", &format!("{remapped}  Format")) + other
    );
}

#[test]
fn derived_layouts_keep_the_head_and_the_main_slot() {
    let text = CLEAN.replace(
        "InputSlot: 0\n  AlignedByteOffset: 8",
        "InputSlot: 1\n  AlignedByteOffset: 8",
    );
    let dump = Layout::from_fmt(text, Some(1)).unwrap();
    for derived in [dump.for_d3d12().unwrap(), read(dump.to_fmt().unwrap())] {
        assert_eq!((derived.main_slot, &derived.notes), (1, &dump.notes));
        assert_eq!(derived.elements()[0].notes, dump.elements()[0].notes);
    }
}

#[test]
fn the_only_slot_has_the_only_stride() {
    let renamed = CLEAN.replace("stride", "vb1 stride");
    for layout in [Layout::from_fmt(CLEAN, Some(1)).unwrap(), read(renamed)] {
        assert_eq!((layout.main_slot, &layout), (0, &read(CLEAN)));
    }
}

#[test]
fn a_comment_may_follow_anything_but_free_text() {
    for comment in ["  # checked", "; a: b", " // 4"] {
        let comment_on = |line: &str| {
            let is_free = line.contains("SemanticName") || line.contains("prefix");
            format!("{line}{}\n", if is_free { "" } else { comment })
        };
        let text: String = format!("{CLEAN}vertex-data:")
            .lines()
            .map(comment_on)
            .collect();
        assert_eq!(read(text + "1 2 3").to_fmt().unwrap(), CLEAN);
    }
    let text = CLEAN.replace("Body", "C://a #1; b");
    assert_eq!(read(&text).to_fmt().unwrap(), text);
}

#[test]
fn values_keep_their_bytes() {
    let (before, after) = CLEAN.split_once("Body").unwrap();
    // Windows-1252, GBK, GBK that UTF-8 takes for a space and a line break, and an escape itself.
    for value in [
        &b"K\xF6rper"[..],
        b"\xC9\xED\xCC\xE5",
        b"\xC2\xA0\xC2\x85",
        "\u{10FFF6}".as_bytes(),
    ] {
        let file = [before.as_bytes(), value, after.as_bytes()].concat();
        assert_eq!(read(&file).to_fmt_bytes().unwrap(), file);
        match String::from_utf8(file.clone()) {
            Ok(text) => assert_eq!(read(&file).to_fmt(), Ok(text)),
            Err(_) => assert_refused(read(&file).to_fmt(), &["to_fmt_bytes"]),
        }
    }
}

#[test]
fn a_spelling_runs_in_dxgi_order() {
    let text = file(2, &[("COLOR", "R5G6B5_UNORM", 0)]);
    let layout = read(&text);
    assert_eq!(
        layout.read::<f32>("COLOR", &[0x1F, 0]).unwrap(),
        [1.0, 0.0, 0.0]
    );
    let written = text.replace("R5G6B5_UNORM", "R16_UINT") + "  RealFormat: R5G6B5_UNORM\n";
    assert_eq!(
        (layout.to_fmt().unwrap(), read(&written)),
        (written, layout)
    );
}

#[test]
fn a_description_is_no_buffer() {
    let layout = layout(&[("A", "R8_UINT", 0)]);
    let bind = |bytes: &[u8]| layout.bind(layout.elements(), &[Buffer::new(0, bytes)]);
    for start in [
        "",
        "\u{feff}",
        "\r\n \n",
        "# größe\n",
        "// a\ntool: b\n",
        "byte offset: 0\n",
    ] {
        let text = format!("{start}{CLEAN}");
        let utf16 = |unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
        for bytes in [
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            text.clone().into_bytes(),
        ] {
            assert_refused(bind(&bytes), &["slot 0", "text", "binary"]);
        }
    }
    let noise = crate::noise(1 << 16, 1);
    let flat = (0..=255).map(|byte| vec![byte; 256]);
    for bytes in flat.chain([b"a: b\n# stride: 4\n".to_vec(), b"\x01\nstride: 4".to_vec()]) {
        assert_eq!(bind(&bytes), Ok(vec![(0, bytes.len())]));
    }
    assert!(noise.windows(64).all(|bytes| bind(bytes).is_ok()));
}

#[test]
fn utf16_may_be_cut_within_a_character() {
    let text = "\u{feff}tool: ö🦎\nstride: 1\nelement[0]:\nSemanticName: A\nFormat: R8_UINT\n\
                AlignedByteOffset: 0\nvertex-data:\nvb0[0]+000 A: 7\n";
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        let file = Vec::from_iter(text.encode_utf16().flat_map(unit));
        for size in 1..8 {
            let mut reader = dxpack_core::vertex::DumpReader::new(None);
            for piece in file.chunks(size) {
                reader.feed(piece).unwrap();
            }
            let dump = reader.finish().unwrap();
            assert_eq!(dump.layout.note("tool"), Some("ö🦎"));
            assert_eq!(dump.buffers[&0], [7]);
        }
    }
}
