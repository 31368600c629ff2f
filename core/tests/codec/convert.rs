//! From format to format, which must equal a load and then a store.

use dxpack_core::codec::{ByteOrder, ConvertOptions, Overflow, Rounding};

use crate::inputs::{self, Random, format};
use crate::job::Job;

#[test]
fn every_pair_of_formats() {
    let formats: Vec<_> = inputs::formats().collect();
    let mut random = Random::new();
    for &src in &formats {
        for &dst in &formats {
            let job = Job::convert(src, dst, ConvertOptions::default());
            job.check(&job.input(150, &mut random));
        }
    }
}

/// A shortcut that skips f32 would show on the few codes that fall beside a midpoint.
#[test]
fn every_16_bit_pattern_between_common_formats() {
    let names = "R16G16B16A16_FLOAT R16G16B16A16_UNORM R16G16B16A16_SNORM R16G16B16A16_SINT
        R8G8B8A8_UNORM R8G8B8A8_SNORM R8G8B8A8_UNORM_SRGB B8G8R8X8_UNORM R10G10B10A2_UNORM
        R11G11B10_FLOAT R9G9B9E5_SHAREDEXP B5G6R5_UNORM B5G5R5A1_UNORM B4G4R4A4_UNORM";
    let patterns: Vec<u16> = (0..=u16::MAX).map(|i| i.wrapping_mul(40503)).collect();
    for src in names.split_whitespace().map(format) {
        for dst in names.split_whitespace().map(format) {
            Job::convert(src, dst, ConvertOptions::default())
                .check(bytemuck::cast_slice(&patterns));
        }
    }
}

#[test]
fn either_side_may_be_big_endian() {
    use ByteOrder::{Big, Little};
    let formats: Vec<_> = inputs::formats().collect();
    for (i, &src) in formats.iter().enumerate() {
        for &dst in formats.iter().cycle().skip(i).step_by(17).take(8) {
            for (src_order, dst_order) in [(Big, Little), (Little, Big), (Big, Big)] {
                let options = ConvertOptions {
                    src_order,
                    dst_order,
                    ..ConvertOptions::default()
                };
                Job::convert(src, dst, options).check_random(150);
            }
        }
    }
}

#[test]
fn directxmath_rounding_applies_to_both_sides() {
    let options = ConvertOptions {
        rounding: Rounding::DirectXMath,
        ..ConvertOptions::default()
    };
    for src in inputs::packed_vectors() {
        for dst in inputs::packed_vectors() {
            Job::convert(src, dst, options).check_random(300);
        }
    }
}

#[test]
fn every_pair_with_raw_codes_a_scale_or_errors_for_floats() {
    let (formats, plain): (Vec<_>, _) = (inputs::formats().collect(), ConvertOptions::default());
    let mut random = Random::new();
    for &src in &formats {
        for &dst in &formats {
            let options = [
                ConvertOptions { raw: true, ..plain },
                ConvertOptions {
                    scale: [255.0, 0.5, -0.3, 3.0],
                    bias: [0.0, 0.5, 1.1, 0.0],
                    ..plain
                },
                ConvertOptions {
                    overflow: Some(Overflow::Error),
                    ..plain
                },
            ];
            let job = Job::convert(src, dst, random.pick(&options));
            job.check(&job.input(40, &mut random));
        }
    }
}
