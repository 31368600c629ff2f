//! Texture transforms, octahedral normals and skin weights.

use dxpack_core::vertex::{
    TextureTransform, decode_octahedral, encode_octahedral, quantize_weights, reconstruct_z,
};
use proptest::prelude::*;

use crate::{assert_refused, seeded};

#[test]
fn coordinates_are_padded_with_one_and_then_zeros() {
    let matrix = [
        [2.0, 0.0, 0.0, 0.0],
        [0.0, 3.0, 0.0, 0.0],
        [10.0, 20.0, 4.0, 0.0],
        [100.0; 4],
    ];
    for (flags, input, expected) in [
        (0, &[1f32, 2.0, 3.0][..], &[1f32, 2.0, 3.0][..]),
        (1, &[1.0, 2.0], &[1.0, 2.0]),
        (256, &[1.0, 4.0], &[0.25]),
        (256, &[1.0, 2.0, 4.0], &[0.25, 0.5]),
        (
            256,
            &[f32::INFINITY, 2.0, 3.0, 4.0],
            &[f32::INFINITY, 0.5, 0.75],
        ),
        (2, &[1.0], &[2.0, 3.0]),
        (2, &[1.0, 2.0], &[12.0, 26.0]),
        (3 | 256, &[1.0, 2.0], &[3.0, 6.5]),
        (4, &[1.0, 2.0, 0.0], &[102.0, 106.0, 100.0, 100.0]),
    ] {
        let mut output = vec![0f32; 37 * expected.len()];
        TextureTransform::new(matrix, flags)
            .unwrap()
            .apply(&mut output, &input.repeat(37), input.len())
            .unwrap();
        assert_eq!(output, expected.repeat(37));
    }
    assert_refused(
        TextureTransform::new(matrix, 256)
            .unwrap()
            .output_components(1),
        &["2 to 4"],
    );
    assert_refused(TextureTransform::new(matrix, 5), &["not 5"]);
    assert_refused(TextureTransform::new(matrix, 1 | 256), &["projected"]);
}

fn octahedral(vector: [f32; 3]) -> ([f32; 2], [f32; 3]) {
    let (mut point, mut back) = ([0.0; 2], [0.0; 3]);
    encode_octahedral(&mut point, &vector).unwrap();
    decode_octahedral(&mut back, &point).unwrap();
    (point, back)
}

#[test]
fn no_axis_is_lost() {
    assert_eq!(octahedral([0.0, 0.0, -1.0]), ([1.0, 1.0], [0.0, 0.0, -1.0]));
    assert_eq!(
        octahedral([0.0, -3e38, 0.0]),
        ([0.0, -1.0], [0.0, -1.0, 0.0])
    );
    assert_eq!(octahedral([1e-44, 0.0, 0.0]), ([1.0, 0.0], [1.0, 0.0, 0.0]));
    assert_eq!(octahedral([1.0, -2.0, -1.0]).0, [0.5, -0.75]);
    for nowhere in [0.0, f32::NAN, f32::INFINITY] {
        assert_eq!(octahedral([nowhere; 3]), ([0.0, 0.0], [0.0, 0.0, 1.0]));
    }
}

#[test]
fn every_count_and_alignment_is_written_whole_and_no_further() {
    let xy: Vec<f32> = (0..100).flat_map(|x| [x as f32 + 1.0, 0.0]).collect();
    for count in 0..70 {
        for offset in 0..16 {
            let mut room = [9f32; 240];
            let expected: Vec<f32> = (xy.chunks(2).take(count))
                .flat_map(|pair| [pair[0], 0.0, 0.0])
                .collect();
            reconstruct_z(&mut room[offset..][..3 * count], &xy[..2 * count]).unwrap();
            assert_eq!(room[offset..][..3 * count], expected);
            room[offset..][..3 * count].fill(9.0);
            assert_eq!(room, [9.0; 240]);
        }
    }
}

#[test]
fn weights_sum_exactly() {
    let mut codes = [9u8; 12];
    let weights = [
        0.5,
        0.5,
        0.0,
        0.0,
        1.0,
        1.0,
        1.0,
        1.0,
        -1e-8,
        f32::NAN,
        0.0,
        0.3,
    ];
    quantize_weights(&mut codes, &weights, 4, 255).unwrap();
    assert_eq!(codes, [128, 127, 0, 0, 64, 64, 64, 63, 0, 0, 0, 255]);
    assert_refused(
        quantize_weights(&mut codes[..2], &[1f32, 0.0], 1, 255),
        &["vertex 1"],
    );
    assert_refused(
        quantize_weights(&mut codes[..1], &[1f32], 1, 256),
        &["1 to 255"],
    );
    assert_eq!(codes[..2], [128, 127]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn directions_come_back(vector in prop::array::uniform3(-1f32..1.0)) {
        let length = vector.iter().map(|x| x * x).sum::<f32>().sqrt();
        for (back, given) in octahedral(vector).1.into_iter().zip(vector) {
            // A few roundings to f32 of numbers up to 1.
            prop_assert!((back - given / length).abs() < 4e-7);
        }
    }

    #[test]
    fn each_weight_is_within_one_of_its_share(
        mut weights in prop::collection::vec(prop_oneof![Just(0f32), Just(0.25), 0f32..1.0], 400),
        influences in 1..=9usize,
        total in 1..=65535u32,
    ) {
        weights.truncate(400 / influences * influences);
        weights.iter_mut().step_by(influences).for_each(|first| *first += 0.25);
        let mut codes = vec![0u16; weights.len()];
        quantize_weights(&mut codes, &weights, influences, total).unwrap();
        for (codes, weights) in codes.chunks(influences).zip(weights.chunks(influences)) {
            prop_assert_eq!(codes.iter().map(|&code| u32::from(code)).sum::<u32>(), total);
            let sum: f64 = weights.iter().map(|&weight| f64::from(weight)).sum();
            for (&code, &weight) in codes.iter().zip(weights) {
                prop_assert!((f64::from(code) - f64::from(weight) / sum * f64::from(total)).abs() < 1.0);
            }
        }
    }
}
