//! `.fmt` files as users have them.

use dxpack_core::Format;
use dxpack_core::vertex::{Element, Layout, slot_in_file_name};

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
  Format: R16G16B16_FLOAT
  InputSlot: 0
  AlignedByteOffset: 0
  InputSlotClass: per-vertex
  InstanceDataStepRate: 0
  RemappedSemanticName: SHAPE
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
        ("per-vertex", "per-pixel", ["line 12:", "per-pixel"]),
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
