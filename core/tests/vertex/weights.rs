//! Weights that sum to 1 get codes that do, and no bone comes from nowhere.

use bytemuck::cast_slice;
use dxpack_core::Format;
use dxpack_core::codec::{ByteOrder, Options, Value};
use dxpack_core::vertex::{Attribute, Buffer, Element, Layout};
use half::f16;

use crate::layout;
use crate::random::Random;
use crate::transcoding::transcode;

/// `elements` BLENDWEIGHT elements side by side.
fn weights(name: &str, repeat: u32, elements: u32) -> Layout {
    let format: Format = name.parse().unwrap();
    let element = |index| Element {
        repeat,
        offset: index * repeat * format.size() as u32,
        ..Element::new("BLENDWEIGHT", index, format)
    };
    let mut layout = Layout::new((0..elements).map(element).collect()).unwrap();
    layout
        .set_stride(0, (elements * repeat) as usize * format.size())
        .unwrap();
    layout
}

/// The buffers that encoding and updating make of these rows, each cut into one array for each element.
fn written<T: Value>(layout: &Layout, rows: &[T]) -> [Vec<u8>; 2] {
    let (elements, width) = (
        layout.elements().len(),
        layout.elements()[0].channel_count(),
    );
    let columns: Vec<Vec<T>> = (0..elements)
        .map(|at| {
            rows.chunks(width)
                .skip(at)
                .step_by(elements)
                .flatten()
                .copied()
                .collect()
        })
        .collect();
    let arrays: Vec<_> = columns
        .iter()
        .enumerate()
        .map(|(at, values)| Attribute::source(at, values))
        .collect();
    [Layout::encode, Layout::update].map(|write| {
        let mut bytes = vec![0x55; rows.len() / (elements * width) * layout.stride(0)];
        write(layout, &mut [Buffer::new(0, &mut bytes)], &arrays).unwrap();
        bytes
    })
}

#[test]
fn two_halves_sum_to_255() {
    let (target, halves) = (weights("UBYTE4N", 1, 1), [0.5, 0.5, 0.0, 0.0_f32]);
    assert_eq!(written(&target, &halves), [[128, 127, 0, 0]; 2]);
    assert_eq!(
        transcode(&target, &weights("FLOAT4", 1, 1), cast_slice(&halves)).unwrap(),
        [128, 127, 0, 0]
    );
    // Weights that sum to something else are only rounded.
    assert_eq!(
        written(&target, &[0.5, 0.5, 0.5, 0.0_f32]),
        [[128, 128, 128, 0]; 2]
    );
}

#[test]
fn random_weights_keep_their_sum() {
    let mut random = Random::new();
    for (name, total) in [
        ("UBYTE4N", 255),
        ("R8_UNORM", 255),
        ("R8G8_SNORM", 127),
        ("R16G16_UNORM", 65535),
        ("SHORT4N", 32767),
    ] {
        for (repeat, elements) in [(1, 1), (1, 2), (2, 1), (7, 1), (2, 3)] {
            let target = weights(name, repeat, elements);
            let width = target.elements()[0].channel_count();
            let (bones, mut doubles) = (width * elements as usize, Vec::new());
            for _ in 0..2000 {
                let share = |bone| {
                    if bone > 0 && random.one_in(3) {
                        0.0
                    } else {
                        random.between(1, 1000) as f64
                    }
                };
                let shares: Vec<f64> = (0..bones).map(share).collect();
                doubles.extend(
                    shares
                        .iter()
                        .map(|share| share / shares.iter().sum::<f64>()),
                );
            }
            let floats: Vec<f32> = doubles.iter().map(|&x| x as f32).collect();
            let transcoded = transcode(
                &target,
                &weights("FLOAT1", width as u32, elements),
                cast_slice(&floats),
            )
            .unwrap();
            let mut results = [written(&target, &doubles), written(&target, &floats)].concat();
            results.push(transcoded);
            if total <= 255 {
                // Halves are off by up to 2^-11 of their sum, which is an eighth of a step.
                results.extend(written(
                    &target,
                    &doubles
                        .iter()
                        .map(|&x| f16::from_f64(x))
                        .collect::<Vec<_>>(),
                ));
            }
            for (way, bytes) in results.iter().enumerate() {
                let codes: Vec<u16> = match total {
                    ..=255 => bytes.iter().map(|&byte| byte.into()).collect(),
                    _ => bytes.chunks(2).map(bytemuck::pod_read_unaligned).collect(),
                };
                for (codes, row) in codes.chunks(bones).zip(doubles.chunks(bones)) {
                    let is_near = |(&code, &weight): (&u16, &f64)| {
                        (f64::from(code) - weight * f64::from(total)).abs() < 1.0
                            && (weight > 0.0 || code == 0)
                    };
                    let sum: u32 = codes.iter().map(|&code| u32::from(code)).sum();
                    assert!(
                        sum == total && codes.iter().zip(row).all(is_near),
                        "{name}, way {way}: {codes:?} for {row:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn codes_survive_a_round_trip_whatever_their_sum() {
    let (layout, mut random, mut bytes) = (weights("UBYTE4N", 1, 1), Random::new(), Vec::new());
    for sum in [254, 255, 256].repeat(2000) {
        let [a, b, c] = [(); 3].map(|()| random.between(1, 84) as u8);
        bytes.extend([a, b, (sum - i32::from(a + b + c)) as u8, c]);
    }
    let floats = layout.read::<f32>(0, &bytes).unwrap();
    let (doubles, halves) = (
        layout.read::<f64>(0, &bytes).unwrap(),
        layout.read::<f16>(0, &bytes).unwrap(),
    );
    let results = [
        written(&layout, &floats),
        written(&layout, &doubles),
        written(&layout, &halves),
    ];
    assert!(results.iter().flatten().all(|result| *result == bytes));
    assert!(transcode(&layout, &weights("FLOAT4", 1, 1), cast_slice(&floats)).unwrap() == bytes);
}

#[test]
fn missing_bones_decode_as_zeros() {
    let layout = layout(&[
        ("BLENDWEIGHT", "R8G8_UNORM", 0),
        ("BLENDINDICES", "R8G8_UINT", 2),
    ]);
    let four = Options {
        channels: Some(4),
        ..Options::default()
    };
    let (mut weights, mut indices) = ([9_f32; 4], [9_u8; 4]);
    let mut arrays = [
        Attribute::destination(0, &mut weights).with_options(four),
        Attribute::destination(1, &mut indices).with_options(four),
    ];
    layout
        .decode(&mut arrays, &[Buffer::new(0, &[51, 204, 7, 8])])
        .unwrap();
    assert_eq!((weights, indices), ([0.2, 0.8, 0.0, 0.0], [7, 8, 0, 0]));
}

#[test]
fn big_endian_indices_in_a_colour_swap_as_a_dword() {
    let (layout, mut indices) = (layout(&[("BLENDINDICES", "D3DCOLOR", 0)]), [0_u8; 4]);
    let buffer = Buffer {
        byte_order: ByteOrder::Big,
        ..Buffer::new(0, &[1, 2, 3, 4][..])
    };
    layout
        .decode(&mut [Attribute::destination(0, &mut indices)], &[buffer])
        .unwrap();
    assert_eq!(indices, [4, 3, 2, 1]);
}
