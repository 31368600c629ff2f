//! Updates change the bits of changed values, and no others.

use dxpack_core::codec::{ByteOrder, Options};
use dxpack_core::format::Kind;
use dxpack_core::vertex::{Attribute, Buffer, Key, Layout, VertexError};
use dxpack_core::{Format, Scalar};

use crate::{assert_refused, layout, noise};

const COUNT: usize = 70;

fn convertible() -> impl Iterator<Item = Format> {
    let unlisted =
        ["R16G16B16_FLOAT", "R8G8B8_SNORM", "R11G11B10_SNORM"].map(|name| name.parse().unwrap());
    Format::all()
        .filter(|format| format.texel().is_ok())
        .chain(unlisted)
}

/// One element at an odd offset, with bytes to spare on both sides.
fn padded(format: Format) -> Layout {
    let mut layout = layout(&[("A", &format.to_string(), 1)]);
    layout.set_stride(0, format.size() + 3).unwrap();
    layout
}

fn decode(layout: &Layout, bytes: &[u8], scalar: Scalar, options: Options) -> Vec<u8> {
    let (_, channels) = layout.elements()[0].value_shape(&options).unwrap();
    let mut values = vec![0; COUNT * channels * scalar.size()];
    let attribute = Attribute {
        key: Key::Position(0),
        values: &mut values[..],
        scalar,
        options,
    };
    layout
        .decode(&mut [attribute], &[Buffer::new(0, bytes)])
        .unwrap();
    values
}

fn update(
    layout: &Layout,
    bytes: &mut [u8],
    arrays: &[Attribute<'_, &[u8]>],
) -> Result<(), VertexError> {
    layout.update(&mut [Buffer::new(0, bytes)], arrays)
}

#[test]
fn decode_and_update_changes_no_byte() {
    let plain = Options::default();
    let variations = [
        (None, plain),
        (Some(Scalar::F16), plain),
        (
            Some(Scalar::F32),
            Options {
                byte_order: ByteOrder::Big,
                ..plain
            },
        ),
        (
            Some(Scalar::F64),
            Options {
                channels: Some(4),
                ..plain
            },
        ),
        (
            None,
            Options {
                scale: [0.001, 3.0, -7.0, 0.1],
                bias: [1e3; 4],
                ..plain
            },
        ),
        (None, Options { raw: true, ..plain }),
    ];
    for format in convertible() {
        let layout = padded(format);
        let original = noise(COUNT * layout.stride(0), 1);
        for (scalar, options) in variations {
            let scalar = scalar.unwrap_or(options.value_type(format).unwrap());
            let values = decode(&layout, &original, scalar, options);
            let mut bytes = original.clone();
            let attribute = Attribute {
                key: Key::Position(0),
                values: &values[..],
                scalar,
                options,
            };
            update(&layout, &mut bytes, &[attribute]).unwrap();
            assert!(bytes == original, "{format} as {scalar} with {options:?}");
        }
    }
}

#[test]
fn one_changed_channel_changes_only_its_own_bits() {
    for format in convertible() {
        let (layout, texel) = (padded(format), *format.texel().unwrap());
        let (stride, size, width) = (layout.stride(0), format.size(), format.channel_count());
        if texel.channels()[0].kind == Kind::SharedExponent {
            continue;
        }
        for (index, channel) in texel.channels().iter().enumerate() {
            for byte_order in [ByteOrder::Little, ByteOrder::Big] {
                let swap = |element: &mut [u8]| {
                    let is_dword = ["B8G8R8A8", "B8G8R8X8"]
                        .iter()
                        .any(|name| format.to_string().starts_with(name));
                    let unit = texel
                        .whole_byte()
                        .filter(|_| !is_dword)
                        .map_or(size, Scalar::size);
                    let unit = if byte_order == ByteOrder::Big {
                        unit
                    } else {
                        1
                    };
                    element.chunks_mut(unit).for_each(<[u8]>::reverse);
                };
                let options = Options {
                    byte_order,
                    ..Options::default()
                };
                let mut bytes = noise(COUNT * stride, 2);
                let mut expected = bytes.clone();
                let values = decode(&layout, &bytes, Scalar::F64, options);
                let mut values: Vec<f64> =
                    values.chunks(8).map(bytemuck::pod_read_unaligned).collect();
                // The value of code 0.
                let zero = format.decode::<f64>(&[0; 16][..size]).unwrap()[index];
                for vertex in (0..COUNT).step_by(3) {
                    values[vertex * width + index] = zero;
                    let element = &mut expected[vertex * stride + 1..][..size];
                    swap(element);
                    for bit in (0..channel.width).map(|bit| usize::from(channel.offset + bit)) {
                        element[bit / 8] &= !(1 << (bit % 8));
                    }
                    swap(element);
                }
                update(
                    &layout,
                    &mut bytes,
                    &[Attribute::source(0, &values).with_options(options)],
                )
                .unwrap();
                assert!(
                    bytes == expected,
                    "{format}, channel {index}, {byte_order:?}"
                );
            }
        }
    }
}

fn updated_word(format: &str, word: u32, values: &[f32]) -> u32 {
    let mut bytes = word.to_le_bytes();
    let options = Options {
        channels: Some(values.len()),
        ..Options::default()
    };
    update(
        &layout(&[("A", format, 0)]),
        &mut bytes,
        &[Attribute::source("A", values).with_options(options)],
    )
    .unwrap();
    u32::from_le_bytes(bytes)
}

#[test]
fn spare_codes_unused_bits_and_channels_left_out_stay() {
    assert_eq!(
        updated_word("DEC3N", 0xC000_0200, &[-1.0, 1.0, 0.0]),
        0xC007_FE00
    );
    assert_eq!(
        updated_word("R8G8B8A8_SNORM", 0x8080_8080, &[-1.0, 1.0]),
        0x8080_7F80
    );
    assert_eq!(updated_word("D3DCOLOR", 0x1122_3344, &[1.0]), 0x11FF_3344);
    assert_eq!(updated_word("FLOAT16_2", 0x7D01_0000, &[1.0]), 0x7D01_3C00);
    // (3, 1.5, 0.75) becomes (6, 1.5, 0.75), which needs another exponent.
    assert_eq!(
        updated_word("R9G9B9E5_SHAREDEXP", 0x8981_8180, &[6.0]),
        0x90C0_C180
    );
}

#[test]
fn a_rare_code_stays_among_ordinary_ones() {
    for (format, usual, rare) in [
        ("R8G8B8A8_SNORM", 0x0102_0381u32, 0x0180_0304u32),
        ("DEC3N", 0x4000_0201, 0xA000_0001),
        ("FLOAT16_2", 0x7BFF_3C00, 0xFD01_3C00),
    ] {
        let (layout, mut words) = (layout(&[("A", format, 0)]), [usual; 300]);
        (words[0], words[70], words[299]) = (usual ^ 2, rare, rare);
        let mut bytes: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
        let (before, values) = (bytes.clone(), layout.read::<f32>("A", &bytes).unwrap());
        bytes[0] ^= 2;
        update(&layout, &mut bytes, &[Attribute::source("A", &values)]).unwrap();
        assert_eq!(bytes, before, "{format}");
    }
}

#[test]
fn overlapping_changes_are_judged_against_the_original() {
    let layout = layout(&[("WORD", "R32_UINT", 0), ("BYTES", "UBYTE4", 0)]);
    let updated = |word: u32, bytes: [u8; 4]| {
        let mut stored = [1, 2, 3, 4];
        let result = update(
            &layout,
            &mut stored,
            &[
                Attribute::source("WORD", &[word]),
                Attribute::source("BYTES", &bytes),
            ],
        );
        assert!(result.is_ok() || stored == [1, 2, 3, 4]);
        result.map(|()| stored)
    };
    assert_eq!(updated(0x0403_0209, [1, 2, 3, 4]), Ok([9, 2, 3, 4]));
    assert_eq!(updated(0x0403_0201, [1, 2, 3, 9]), Ok([1, 2, 3, 9]));
    assert_eq!(updated(0x0403_0209, [9, 2, 3, 4]), Ok([9, 2, 3, 4]));
    assert_refused(
        updated(0x0403_0209, [8, 2, 3, 4]),
        &["WORD0", "BYTES0", "vertex 0"],
    );
}
