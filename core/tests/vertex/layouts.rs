//! The layout model, with hand-typed values.

use dxpack_core::Format;
use dxpack_core::codec::ByteOrder;
use dxpack_core::vertex::{Device, Element, Fvf, Layout, VertexElement9};
use proptest::prelude::*;

use crate::{assert_refused, layout, seeded};

fn offsets(layout: &Layout) -> Vec<u32> {
    layout.elements().iter().map(|e| e.offset).collect()
}

#[test]
fn sets_of_different_sizes() {
    let spelling = "XYZ | NORMAL | DIFFUSE | TEX2 | TEXCOORDSIZE2(0) | TEXCOORDSIZE1(1)";
    let code: Fvf = spelling.parse().unwrap();
    assert_eq!((code.0, code.to_string().as_str()), (0xC0252, spelling));
    let layout = Layout::from_fvf(code).unwrap();
    assert_eq!(
        (offsets(&layout), layout.stride(0)),
        (vec![0, 12, 24, 28, 36], 40)
    );
    assert_eq!(layout.element("TEXCOORD1").unwrap().channel_count(), 1);
}

#[test]
fn the_position_is_an_enumeration() {
    let layout = Layout::from_fvf(Fvf(0x118)).unwrap();
    assert_eq!(
        (offsets(&layout), layout.stride(0)),
        (vec![0, 12, 20, 32], 40)
    );
    assert_eq!(Fvf(0x118).to_string(), "XYZB2 | NORMAL | TEX1");
    assert_refused("XYZ | XYZRHW".parse::<Fvf>(), &["XYZRHW", "one position"]);
    assert_refused("TEX1|TEX2".parse::<Fvf>(), &["TEX2"]);
    assert_refused(
        "XYZ|NORMALS".parse::<Fvf>(),
        &["NORMALS", "not an FVF flag"],
    );
    assert_refused("TEXCOORDSIZE5(0)".parse::<Fvf>(), &["1 to 4"]);
    assert_eq!(
        " (d3dfvf_xyz|tex1 | texcoordsize3( 0 )) ".parse(),
        Ok(Fvf(0x10102))
    );
    assert_refused(Layout::from_fvf(Fvf::XYZB5), &["0xe", "LASTBETA"]);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_code_parses_back(code: u32) {
        prop_assert_eq!(Fvf(code).to_string().parse(), Ok(Fvf(code)));
    }

    #[test]
    fn codes_go_to_declarations_and_back(
        position in prop::sample::select(vec![0u32, 2, 4, 6, 8, 10, 12, 14, 0x4002]),
        last_beta in prop::sample::select(vec![0u32, 0x1000, 0x8000]),
        flags in 0..16u32,
        sets in 0..=8u32,
        sizes: u16,
    ) {
        prop_assume!((position, last_beta) != (14, 0));
        let code = position | last_beta | flags << 4 | sets << 8 | u32::from(sizes) << 16;
        let unused_sizes = u32::MAX.unbounded_shl(16 + 2 * sets);
        let unused_beta = if (6..=14).contains(&position) { 0 } else { last_beta };
        let layout = Layout::from_fvf(Fvf(code)).unwrap();
        let back = Layout::from_declaration(layout.to_declaration().unwrap()).unwrap();
        prop_assert_eq!(back.to_fvf(), Ok(Fvf(code & !unused_sizes & !unused_beta)));
        prop_assert_eq!(Fvf(code).vertex_size(), Ok(back.stride(0)));
    }
}

#[test]
fn append_counts_within_each_slot() {
    let formats = ["FLOAT3", "UBYTE4N", "FLOAT3", "FLOAT16_2"]
        .into_iter()
        .zip(0..);
    let element = |(format, index)| Element {
        slot: index % 2,
        ..Element::new("A", index, Format::named(format))
    };
    let layout = Layout::from_input_elements(formats.map(element).collect()).unwrap();
    assert_eq!(offsets(&layout), [0, 0, 12, 4]);
    assert_eq!([layout.stride(0), layout.stride(1)], [24, 8]);
}

#[test]
fn a_target_names_what_it_cannot_hold() {
    let d3d9 = layout(&[("POSITION", "FLOAT3", 0), ("NORMAL", "DEC3N", 12)]);
    assert_refused(
        d3d9.to_input_elements(),
        &["NORMAL0", "DEC3N has no DXGI format"],
    );
    assert_refused(d3d9.to_fvf(), &["NORMAL0", "DEC3N"]);
    assert_refused(
        layout(&[("BONES", "UBYTE4", 0)]).to_declaration(),
        &["BONES0", "D3DDECLUSAGE"],
    );
    assert_refused(
        layout(&[("NORMAL", "R8G8_SNORM", 0)]).to_declaration(),
        &["R8G8_SNORM", "D3DDECLTYPE"],
    );
    assert_refused(
        layout(&[("NORMAL", "FLOAT3", 4)]).to_fvf(),
        &["NORMAL0", "offset is 4"],
    );

    let mut padded = layout(&[("SV_Position", "FLOAT3", 0)]);
    assert_eq!(padded.to_fvf(), Ok(Fvf::XYZ));
    padded.set_stride(0, 16).unwrap();
    assert_refused(padded.to_fvf(), &["stride is 16"]);
}

#[test]
fn a_dirty_declaration_is_read_and_its_faults_are_listed() {
    let bytes = [
        [0, 0, 0, 0, 2, 0, 0, 0],
        [0, 0, 13, 0, 4, 0, 20, 16],
        [0, 0, 20, 0, 99, 0, 3, 0],
        [0xFF, 0, 0, 0, 17, 0, 0, 0],
        [1; 8],
    ];
    let layout = Layout::from_declaration_bytes(bytes.as_flattened()).unwrap();
    assert_eq!(layout.readable(&[0]), Ok(vec![0, 1]));
    assert_refused(layout.usable("NORMAL"), &["NORMAL0", "D3DDECLTYPE 99"]);
    let findings = layout.findings(Device::D3d9);
    assert_eq!(
        findings.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "error: (\"USAGE20\", 16): its offset 13 is not aligned to a multiple of 4",
            "error: (\"USAGE20\", 16): its usage is 20, and the limit is 13",
            "error: (\"USAGE20\", 16): its usage index is 16, and the limit is 15",
            "error: NORMAL0: D3DDECLTYPE 99 has no D3DDECLTYPE",
        ]
    );
    assert_refused(
        Layout::from_declaration_bytes(&bytes.as_flattened()[..11]),
        &["11 bytes"],
    );
    assert_refused(
        Layout::from_declaration(std::iter::repeat(VertexElement9::default())),
        &["limit is 1024"],
    );
}

#[test]
fn tessellator_and_transformed_rules() {
    let first_finding = |rows: &[[u8; 8]]| {
        let layout = Layout::from_declaration_bytes(rows.as_flattened()).unwrap();
        layout
            .findings(Device::D3d9)
            .first()
            .map(ToString::to_string)
            .unwrap_or_default()
    };
    let position = [0, 0, 0, 0, 2, 0, 0, 0];
    assert_eq!(first_finding(&[position, [0, 0, 0, 0, 17, 4, 5, 0]]), "");
    for (second, words) in [
        ([0, 0, 12, 0, 1, 4, 5, 0], "need type UNUSED"),
        ([0, 0, 12, 0, 0, 5, 13, 0], "LOOKUP needs FLOAT2"),
        ([0, 0, 12, 0, 1, 0, 13, 0], "SAMPLE"),
        ([0, 0, 12, 0, 1, 3, 3, 0], "CROSSUV need"),
        ([0, 0, 12, 0, 1, 0, 8, 0], "TESSFACTOR"),
        ([0, 0, 12, 0, 3, 0, 9, 0], "POSITIONT0"),
        ([0, 0, 12, 0, 2, 0, 0, 0], "same semantic"),
        ([0, 0, 8, 0, 2, 0, 3, 0], "warning: NORMAL0"),
    ] {
        let finding = first_finding(&[position, second]);
        assert!(finding.contains(words), "{finding:?} lacks {words:?}");
    }
}

#[test]
fn keys() {
    let elements = [
        ("ATTRIBUTE5", 0),
        ("ATTRIBUTE", 5),
        ("TexCoord", 0),
        ("TEXCOORD", 1),
    ];
    let elements = elements.map(|(name, index)| Element::new(name, index, Format::named("FLOAT1")));
    let layout = Layout::new(elements.to_vec()).unwrap();
    assert_eq!(layout.position("texcoord"), Ok(2));
    assert_eq!(layout.position("TEXCOORD0"), Ok(2));
    assert_eq!(layout.position("TEXCOORD1"), Ok(3));
    assert_eq!(layout.position(("attribute", 5)), Ok(1));
    assert_refused(
        layout.position("ATTRIBUTE5"),
        &["ambiguous", "element 0", "element 1"],
    );
    assert_refused(layout.position("NORMAL"), &["NORMAL", "TEXCOORD1"]);
}

#[test]
fn the_table_shows_every_byte() {
    let mut layout = layout(&[
        ("NORMAL", "DEC3N", 16),
        ("POSITION", "FLOAT3", 0),
        ("COLOR", "D3DCOLOR", 0),
    ]);
    layout.set_stride(0, 24).unwrap();
    let table = "\
slot 0: stride 24
  offset  bytes  attribute  format
       0     12  POSITION0  R32G32B32_FLOAT
       0      4  COLOR0     B8G8R8A8_UNORM   overlaps POSITION0
      12      4  (unused)
      16      4  NORMAL0    DEC3N
      20      4  (unused)";
    assert_eq!(layout.to_string(), table);
}

#[test]
fn a_declaration_needs_its_byte_order() {
    let big = [
        [0, 0, 0, 0, 2, 0, 0, 0],
        [0, 0, 0, 12, 4, 0, 10, 0],
        [0, 0xFF, 0, 0, 17, 0, 0, 0],
    ];
    let expected = Layout::from_fvf(Fvf::XYZ | Fvf::DIFFUSE).unwrap();
    let little: Vec<_> = expected
        .to_declaration()
        .unwrap()
        .iter()
        .map(|e| e.to_bytes())
        .collect();
    for count in [2, 3] {
        let (big, little) = (big[..count].as_flattened(), little[..count].as_flattened());
        assert_refused(Layout::from_declaration_bytes(big), &["byteorder"]);
        assert_refused(
            Layout::from_declaration_bytes_in(little, ByteOrder::Big),
            &["byteorder"],
        );
        assert_eq!(
            Layout::from_declaration_bytes_in(big, ByteOrder::Big).unwrap(),
            expected
        );
    }
    let far = Layout::from_declaration_bytes([big[1], little[2]].as_flattened());
    assert_eq!(offsets(&far.unwrap()), [3072]);
}

#[test]
fn an_input_layout_has_no_duplicate_and_no_xbox_format() {
    let twice = layout(&[("TEXCOORD", "FLOAT2", 0), ("texcoord", "FLOAT2", 8)]);
    assert_refused(twice.to_input_elements(), &["same semantic"]);
    assert_refused(
        layout(&[("NORMAL", "XMXDECN4", 0)]).to_input_elements(),
        &["Xbox"],
    );
}

#[test]
fn a_format_for_direct3d_12_keeps_channels_and_numbers() {
    for (semantic, format, repeat, expected) in [
        ("COLOR", "A8", 1, "R8_UNORM"),
        ("COLOR", "A8L8", 1, "R8G8_UNORM"),
        ("COLOR", "B8G8R8_UNORM", 1, "R8G8B8A8_UNORM"),
        ("BLENDINDICES", "B8G8R8_UNORM", 1, "B8G8R8X8_UNORM"),
        ("BLENDINDICES", "A4L4", 1, "R8G8_UNORM"),
        ("BLENDINDICES", "A8R3G3B2", 1, "R16G16B16A16_UNORM"),
        ("BLENDINDICES", "R16_UINT", 4, "R16G16B16A16_UINT"),
        ("BLENDINDICES", "R8_UNORM", 4, "R16G16B16A16_UNORM"),
        ("NORMAL", "XMXDECN4", 1, "R32G32B32A32_FLOAT"),
    ] {
        let mut element = Element::new(semantic, 0, format.parse().unwrap());
        element.repeat = repeat;
        let target = Layout::new(vec![element]).unwrap().for_d3d12().unwrap();
        assert_eq!(target, layout(&[(semantic, expected, 0)]), "{format}");
    }
    let with_second = |format| layout(&[("A", "FLOAT1", 0), ("B", format, 4)]).for_d3d12();
    assert_eq!(with_second("UNKNOWN").unwrap().elements().len(), 1);
    assert_refused(with_second("R32_TYPELESS"), &["B0", "typeless"]);
}
