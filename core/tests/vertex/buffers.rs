//! Decoding, and encoding into new buffers.

use dxpack_core::Format;
use dxpack_core::codec::{ByteOrder, Options};
use dxpack_core::vertex::{Attribute, Buffer, Element, Layout};

use crate::{assert_refused, layout};

fn channels(count: usize) -> Options {
    Options {
        channels: Some(count),
        ..Options::default()
    }
}

fn encode(layout: &Layout, arrays: &[Attribute<'_, &[u8]>]) -> Vec<u8> {
    let mut bytes = vec![0xAA; layout.stride(0)];
    layout
        .encode(&mut [Buffer::new(0, &mut bytes)], arrays)
        .unwrap();
    bytes
}

#[test]
fn options_apply_to_one_attribute_and_byte_order_to_the_buffer() {
    let layout = layout(&[
        ("NORMAL", "R11G11B10_SNORM", 0),
        ("TEXCOORD", "USHORT2N", 4),
        ("COLOR", "SHORT2N", 8),
    ]);
    let bytes = [0x00, 0x20, 0x0B, 0xFF, 0xFF, 0xFF, 0, 0, 0x80, 0, 0, 1];
    let (mut normal, mut uv, mut codes) = ([9f32; 4], [9f32; 2], [9i16; 2]);
    let x2bias = Options {
        scale: [2.0; 4],
        bias: [-1.0; 4],
        ..Options::default()
    };
    let mut arrays = [
        Attribute::destination("NORMAL", &mut normal).with_options(channels(4)),
        Attribute::destination("texcoord0", &mut uv).with_options(x2bias),
        Attribute::destination(("Color", 0), &mut codes).with_options(Options {
            raw: true,
            ..Options::default()
        }),
    ];
    let buffer = Buffer {
        byte_order: ByteOrder::Big,
        ..Buffer::new(0, &bytes[..])
    };
    layout.decode(&mut arrays, &[buffer]).unwrap();
    assert_eq!(
        (normal, uv, codes),
        ([1.0, -1.0, 0.0, 1.0], [1.0, -1.0], [-32768, 1])
    );
}

#[test]
fn missing_channels_of_a_new_buffer() {
    let mut layout = layout(&[
        ("COLOR", "UBYTE4N", 0),
        ("BLENDWEIGHT", "UBYTE4N", 4),
        ("BLENDINDICES", "UBYTE4", 8),
        ("TANGENT", "UBYTE4N", 12),
        ("FOG", "FLOAT1", 16),
    ]);
    layout.set_stride(0, 22).unwrap();
    let arrays = [
        Attribute::source("COLOR", &[1f32]).with_options(channels(1)),
        Attribute::source("BLENDWEIGHT", &[0.2f64, 0.2, 0.6]).with_options(channels(3)),
        Attribute::source("BLENDINDICES", &[7i64, 8, 9]).with_options(channels(3)),
        Attribute::source("TANGENT", &[0f32, 1.0, 0.0]).with_options(channels(3)),
    ];
    let expected = [
        255, 0, 0, 255, 51, 51, 153, 0, 7, 8, 9, 0, 0, 255, 0, 255, 0, 0, 0, 0, 0, 0,
    ];
    assert_eq!(encode(&layout, &arrays), expected);
}

#[test]
fn bone_indices_in_a_colour_stay_integers_in_memory_order() {
    let layout = layout(&[("BLENDINDICES", "D3DCOLOR", 0)]);
    assert_eq!(
        layout.read::<u8>("BLENDINDICES", &[1, 2, 3, 4]).unwrap(),
        [1, 2, 3, 4]
    );
}

#[test]
fn elements_at_one_offset_both_decode_and_encode() {
    let layout = layout(&[("POSITION", "FLOAT1", 0), ("COLOR", "R8G8B8A8_SNORM", 0)]);
    let bytes = 1f32.to_le_bytes();
    let (position, colour) = (
        layout.read::<f32>("POSITION", &bytes).unwrap(),
        layout.read::<f32>("COLOR", &bytes).unwrap(),
    );
    assert_eq!(
        (&position[..], &colour[..]),
        (&[1.0][..], &[0.0, 0.0, -1.0, 63.0 / 127.0][..])
    );
    let mut arrays = [
        Attribute::source("POSITION", &position),
        Attribute::source("COLOR", &colour),
    ];
    assert_eq!(encode(&layout, &arrays), bytes);
    arrays.reverse();
    assert_eq!(encode(&layout, &arrays), bytes);
    arrays[1] = Attribute::source("POSITION", &[2f32]);
    assert_refused(
        layout.encode(&mut [Buffer::new(0, &mut [0; 4])], &arrays),
        &["POSITION0", "COLOR0", "conflict"],
    );
}

#[test]
fn instances_have_a_count_of_their_own() {
    let element = |name, slot| Element {
        slot,
        per_instance: slot == 1,
        ..Element::new(name, 0, Format::named("R8_UINT"))
    };
    let layout = Layout::new(vec![element("A", 0), element("B", 1), element("C", 2)]).unwrap();
    let buffers = [
        Buffer::new(0, &[1, 2, 3][..]),
        Buffer::new(1, &[4][..]),
        Buffer::new(2, &[5, 6][..]),
    ];
    let (mut a, mut b) = ([0u8; 3], [0u8; 1]);
    layout
        .decode(
            &mut [
                Attribute::destination("B", &mut b),
                Attribute::destination("A", &mut a),
            ],
            &buffers,
        )
        .unwrap();
    assert_eq!((a, b), ([1, 2, 3], [4]));
    assert_refused(
        layout.bind(layout.elements(), &buffers),
        &["slot 0 has 3", "slot 2 has 2"],
    );
    assert_refused(
        layout.bind(layout.elements(), &buffers[..2]),
        &["C0", "slot 2"],
    );
}

#[test]
fn the_last_vertex_needs_no_padding() {
    let mut layout = layout(&[("A", "R16_UINT", 0)]);
    layout.set_stride(0, 4).unwrap();
    assert_eq!(
        layout.read::<u16>("A", &[1, 0, 9, 9, 2, 0]).unwrap(),
        [1, 2]
    );
    assert_refused(
        layout.read::<u16>("A", &[1, 0, 9, 9, 2]),
        &["5 bytes", "stride 4"],
    );
    assert_refused(
        layout.vertex_count(0, 6, Some(3)),
        &["need 10 bytes", "has 6"],
    );
    assert_refused(layout.vertex_count(0, 6, Some(usize::MAX)), &["too short"]);
}

#[test]
fn after_an_error_nothing_is_written() {
    const COUNT: usize = 5000;
    let layout = layout(&[("FOG", "FLOAT1", 0), ("BONE", "R8_UINT", 4)]);
    let fog = Attribute::source("FOG", &[1f32; COUNT]);
    let mut bones = [1u16; COUNT];
    bones[4321] = 256;
    for (second, words) in [
        (
            Attribute::source("BONE", &bones),
            ["BONE0", "256", "index 4321"],
        ),
        (
            Attribute::source("BONE", &bones[..7]),
            ["FOG0 has 5000", "BONE0 has 7", ""],
        ),
        (
            Attribute::source("BONES", &bones),
            ["BONES", "no attribute", ""],
        ),
        (
            Attribute::source("BONE", &bones).with_options(channels(2)),
            ["BONE0", "channels", ""],
        ),
    ] {
        for write in [Layout::encode, Layout::update] {
            let mut bytes = vec![0xAA; 8 * COUNT];
            assert_refused(
                write(&layout, &mut [Buffer::new(0, &mut bytes)], &[fog, second]),
                &words,
            );
            assert!(bytes.iter().all(|&byte| byte == 0xAA));
        }
    }
}

#[test]
fn three_raw_codes_make_an_opaque_colour() {
    let array = Attribute::source("COLOR", &[1u8, 2, 3]).with_options(Options {
        raw: true,
        ..channels(3)
    });
    assert_eq!(
        encode(&layout(&[("COLOR", "R8G8B8A8_UNORM", 0)]), &[array]),
        [1, 2, 3, 255]
    );
}

#[test]
fn fewer_channels_and_a_swizzle_in_a_swapped_buffer() {
    let layout = layout(&[
        ("COLOR", "D3DCOLOR", 0),
        ("A", "R8G8_UINT", 4),
        ("B", "R16_UINT", 6),
    ]);
    let swizzled = Options {
        swizzle: Some("g1r".parse().unwrap()),
        ..Options::default()
    };
    for (byte_order, bytes) in [
        (ByteOrder::Swap16, [51, 0, 0, 255, 8, 7, 1, 2]),
        (ByteOrder::Swap32, [0, 255, 51, 0, 1, 2, 8, 7]),
    ] {
        let (mut colour, mut a, mut b) = ([9f32; 2], [9u8; 3], [9u16]);
        let mut arrays = [
            Attribute::destination("COLOR", &mut colour).with_options(channels(2)),
            Attribute::destination("A", &mut a).with_options(swizzled),
            Attribute::destination("B", &mut b),
        ];
        layout
            .decode(
                &mut arrays,
                &[Buffer {
                    byte_order,
                    ..Buffer::new(0, &bytes[..])
                }],
            )
            .unwrap();
        assert_eq!((colour, a, b), ([1.0, 0.2], [8, 1, 7], [0x0102]));
    }
}
