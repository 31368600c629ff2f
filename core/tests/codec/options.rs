//! Each option and value type, alone and together.

use dxpack_core::codec::{ByteOrder, Converter, Options, Rounding};
use dxpack_core::{Format, Scalar};

use crate::inputs::{self, FLOAT_TYPES, INTEGER_TYPES, Random};
use crate::job::{Job, integer_range};
use crate::oracle::Oracle;
use crate::oracle::channel::range;

const COUNT: usize = 700;

/// Whether every value of the format is a value of the integer type.
fn fits(oracle: &Oracle, scalar: Scalar) -> bool {
    let (least, most) = integer_range(scalar);
    oracle.channels().iter().all(|&channel| {
        let (lowest, highest) = range(channel);
        channel.kind.is_integer() && least <= lowest && highest <= most
    })
}

fn check_float_types(options: Options) {
    for format in inputs::formats() {
        for scalar in FLOAT_TYPES {
            for job in Job::both_ways(format, scalar, options) {
                job.check_random(COUNT);
            }
        }
    }
}

fn check_integer_types(options: Options) {
    for format in inputs::formats() {
        let oracle = Oracle::new(format, options);
        for scalar in INTEGER_TYPES {
            Job::Encode(oracle, scalar).check_random(COUNT);
            if fits(&oracle, scalar) {
                Job::Decode(oracle, scalar).check_random(COUNT);
            } else {
                let error = Converter::decoder(format, scalar, &options).unwrap_err();
                let words = format!("{scalar} cannot hold");
                assert!(error.to_string().contains(&words), "{format}: {error}");
            }
        }
    }
}

fn check_all_types(options: Options) {
    check_float_types(options);
    check_integer_types(options);
}

#[test]
fn every_value_type() {
    check_all_types(Options::default());
}

#[test]
fn four_channels() {
    check_all_types(Options {
        channels: Some(4),
        ..Options::default()
    });
}

#[test]
fn big_endian() {
    check_all_types(Options {
        byte_order: ByteOrder::Big,
        ..Options::default()
    });
}

#[test]
fn raw_codes() {
    check_integer_types(Options {
        raw: true,
        ..Options::default()
    });
    check_integer_types(Options {
        raw: true,
        byte_order: ByteOrder::Big,
        ..Options::default()
    });
}

#[test]
fn raw_codes_keep_every_bit_of_every_channel() {
    let options = Options {
        raw: true,
        ..Options::default()
    };
    for format in inputs::formats().chain(inputs::formats_of_every_width()) {
        let oracle = Oracle::new(format, options);
        let mut packed = Random::new().bytes(COUNT * format.size());
        let (unused, padding) = (
            oracle.unused_bits().to_le_bytes(),
            oracle.padding().to_le_bytes(),
        );
        for (byte, i) in packed.iter_mut().zip((0..format.size()).cycle()) {
            *byte = *byte & !unused[i] | padding[i];
        }
        let [decode, encode] = Job::both_ways(format, options.value_type(format).unwrap(), options);
        decode.check(&packed);
        encode.check_against(&decode.expected(&packed), &packed);
    }
}

#[test]
fn three_channels_into_four_get_a_w_of_one() {
    let options = Options {
        channels: Some(3),
        ..Options::default()
    };
    for format in inputs::formats().filter(|format| format.channel_count() == 4) {
        for scalar in FLOAT_TYPES.into_iter().chain([Scalar::I32, Scalar::U8]) {
            Job::encode(format, scalar, options).check_random(COUNT);
        }
        Job::encode(
            format,
            Scalar::F32,
            Options {
                channels: Some(3),
                ..uneven()
            },
        )
        .check_random(COUNT);
    }
}

/// Scales whose products and reciprocals are inexact, so that fusing or multiplying would show.
pub fn uneven() -> Options {
    Options {
        scale: [3.7, -0.3, 1000.1, 0.7],
        bias: [-1.1, 0.25, 12.3, -0.001],
        ..Options::default()
    }
}

#[test]
fn scale_and_bias() {
    check_float_types(Options {
        scale: [2.0; 4],
        bias: [-1.0; 4],
        ..Options::default()
    });
    check_float_types(uneven());
}

#[test]
fn options_together() {
    let options = Options {
        channels: Some(4),
        byte_order: ByteOrder::Big,
        ..uneven()
    };
    check_float_types(options);
    for format in inputs::packed_vectors() {
        let options = Options {
            rounding: Rounding::DirectXMath,
            ..options
        };
        for job in Job::both_ways(format, Scalar::F32, options) {
            job.check_random(COUNT);
        }
    }
}

#[test]
fn default_value_types_lose_nothing() {
    let raw = Options {
        raw: true,
        ..Options::default()
    };
    for (name, typed, codes) in [
        ("R8G8B8A8_UNORM", Scalar::F32, Scalar::U8),
        ("R16G16_SNORM", Scalar::F32, Scalar::I16),
        ("R32G32_UINT", Scalar::U32, Scalar::U32),
        ("R32_FLOAT", Scalar::F32, Scalar::U32),
        ("XMXDEC4", Scalar::I16, Scalar::I16),
        ("XMU565", Scalar::U8, Scalar::U8),
        ("XMFLOAT3SE", Scalar::F32, Scalar::U16),
        ("D24_UNORM_S8_UINT", Scalar::F32, Scalar::U32),
    ] {
        let format = Format::named(name);
        assert_eq!(
            Options::default().value_type(format).unwrap(),
            typed,
            "{name}"
        );
        assert_eq!(raw.value_type(format).unwrap(), codes, "{name}");
    }
    assert_eq!(raw.value_channels(Format::named("XMFLOAT3SE")).unwrap(), 4);
}
