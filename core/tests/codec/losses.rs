//! Values that would not arrive are refused, and no others.

use bytemuck::cast_slice;
use dxpack_core::Scalar;
use dxpack_core::codec::{CodecError, ConvertOptions, Options, Overflow};

use crate::hand_typed::check;
use crate::inputs::{self, FLOAT_TYPES, INTEGER_TYPES, Random, format};
use crate::job::Job;
use crate::options::uneven;
use crate::oracle::Oracle;
use crate::oracle::channel::{load_double, range};
use crate::values::elements_of_every_code;

fn convert(src: &str, dst: &str, options: ConvertOptions) -> Job {
    Job::convert(format(src), format(dst), options)
}

fn plain(src: &str, dst: &str) -> Job {
    convert(src, dst, ConvertOptions::default())
}

fn scaled(scale: f64, bias: f64) -> ConvertOptions {
    ConvertOptions {
        scale: [scale; 4],
        bias: [bias; 4],
        ..ConvertOptions::default()
    }
}

fn encode(name: &str, scalar: Scalar) -> Job {
    Job::encode(format(name), scalar, Options::default())
}

/// Requires of the oracle and the codec that `src` is refused at this element and channel.
#[track_caller]
fn refuses(job: Job, src: &[u8], at: (usize, usize), words: &[&str]) {
    job.check(src);
    let mut dst = job.expected(src);
    let error = job.prepare().unwrap().run(&mut dst, src).unwrap_err();
    assert_eq!(error.lost_at(), Some(at), "{error}");
    assert!(
        words.iter().all(|word| error.to_string().contains(word)),
        "{error}"
    );
}

#[test]
fn codes_are_not_taken_for_values() {
    let (codes, raw) = (
        [10, 128, 200, 255],
        ConvertOptions {
            raw: true,
            ..ConvertOptions::default()
        },
    );
    refuses(
        plain("R8G8B8A8_UINT", "R8G8B8A8_UNORM"),
        &codes,
        (0, 0),
        &["10", "raw"],
    );
    check(
        convert("R8G8B8A8_UINT", "R8G8B8A8_UNORM", raw),
        &codes,
        &codes,
    );
    for overflow in [Overflow::Error, Overflow::Clamp] {
        let outcome = plain("R8G8B8A8_UNORM", "R8G8B8A8_UINT")
            .with_overflow(overflow)
            .prepare();
        assert!(matches!(outcome, Err(CodecError::ValuesAsCodes { .. })));
    }
    check(
        convert("R8G8B8A8_UNORM", "R8G8B8A8_UINT", raw),
        &codes,
        &codes,
    );
    check(
        convert("R8G8B8A8_UNORM", "R8G8B8A8_UINT", scaled(255.0, 0.0)),
        &codes,
        &codes,
    );
}

#[test]
fn an_index_never_becomes_the_strip_cut() {
    let (job, indices) = (plain("INDEX32", "INDEX16"), [1_u32, 70_000]);
    refuses(
        job,
        cast_slice(&indices),
        (1, 0),
        &["70000", "65535", "clamp"],
    );
    check(
        job.with_overflow(Overflow::Clamp),
        cast_slice(&indices),
        &[1, 0, 255, 255],
    );
}

#[test]
fn negatives_need_a_scale_and_bias() {
    refuses(
        plain("V8U8", "R8G8B8A8_UNORM"),
        &[0xC0, 0x40],
        (0, 0),
        &["-0.5", "scale"],
    );
    check(
        convert("V8U8", "R8G8B8A8_UNORM", scaled(0.5, 0.5)),
        &[0xC0, 0x40],
        &[63, 192, 0, 255],
    );
}

#[test]
fn integers_arrive_unchanged_or_not_at_all() {
    refuses(
        encode("R8_UNORM", Scalar::I8),
        &[0, 1, 0xFF],
        (2, 0),
        &["-1"],
    );
    refuses(
        encode("R16_FLOAT", Scalar::U16),
        cast_slice(&[2048_u16, 2050, 2049]),
        (2, 0),
        &["2049", "round"],
    );
    refuses(
        encode("R32_FLOAT", Scalar::U32),
        cast_slice(&[1_u32 << 24, (1 << 24) + 1]),
        (1, 0),
        &["16777217"],
    );
    refuses(
        encode("XMFLOAT3SE", Scalar::U16),
        cast_slice(&[511_u16, 1, 0, 512, 1, 0]),
        (1, 1),
        &["round"],
    );
    refuses(
        plain("D32_FLOAT_S8X24_UINT", "XMFLOAT3SE"),
        cast_slice(&[511.5_f32.to_bits(), 1]),
        (0, 1),
        &["round"],
    );
    // 254.5 rounds into the range, and 255.5 out of it.
    refuses(
        convert("R16_UINT", "R8_UINT", scaled(0.5, 0.0)),
        cast_slice(&[509_u16, 511]),
        (1, 0),
        &["511", "255.5"],
    );
    check(
        convert("R32_UINT", "R32_SINT", scaled(1.0, -1.0)),
        cast_slice(&[1_u32 << 31]),
        cast_slice(&[i32::MAX]),
    );
}

#[test]
fn floats_are_clamped_unless_an_error_is_asked_for() {
    let strict = |name| encode(name, Scalar::F32).with_overflow(Overflow::Error);
    check(
        encode("R8_UNORM", Scalar::F32),
        cast_slice(&[7.0, f32::NAN]),
        &[255, 0],
    );
    check(
        plain("R16_FLOAT", "R8_UINT"),
        &[0x00, 0x7B, 0x00, 0xBC],
        &[255, 0],
    );
    refuses(
        strict("R8_UNORM"),
        cast_slice(&[1.003_f32, -0.003, 1.004]),
        (2, 0),
        &["1.004", "0 to 1"],
    );
    refuses(
        strict("R8_UINT"),
        cast_slice(&[255.9_f32, -0.9, 256.0]),
        (2, 0),
        &["256"],
    );
    refuses(
        strict("R8G8_SNORM"),
        cast_slice(&[0.0, f32::NAN]),
        (0, 1),
        &["NaN"],
    );
    refuses(
        strict("R16_FLOAT"),
        cast_slice(&[f32::NAN, f32::INFINITY, 65519.0, 65520.0]),
        (3, 0),
        &["infinite"],
    );
    let halves = Job::decode(format("R32_FLOAT"), Scalar::F16, Options::default());
    check(halves, cast_slice(&[1e9_f32]), &[0x00, 0x7C]);
    refuses(
        halves.with_overflow(Overflow::Error),
        cast_slice(&[1e9_f32]),
        (0, 0),
        &["infinite"],
    );
}

#[test]
fn some_channel_must_arrive() {
    check(plain("A8_UNORM", "R8_UNORM"), &[7, 200], &[7, 200]);
    check(plain("S8_UINT", "R8_UINT"), &[7, 200], &[7, 200]);
    let error = plain("A8_UNORM", "R8G8_UNORM").prepare().unwrap_err();
    assert!(error.to_string().contains("no channel"), "{error}");
}

/// Values at the edge of what is lost, and anything else, from each type.
#[test]
fn encoding_and_decoding_refuse_exactly_what_is_lost() {
    let mut random = Random::new();
    for format in inputs::formats() {
        let scaled = [
            uneven(),
            Options {
                scale: [2.0, 1.0, 2.0, 0.5],
                ..Options::default()
            },
        ];
        for options in scaled.into_iter().chain([Options::default()]) {
            for scalar in FLOAT_TYPES {
                for job in Job::both_ways(format, scalar, options) {
                    job.with_overflow(Overflow::Error)
                        .check(&job.input(200, &mut random));
                }
            }
            for job in INTEGER_TYPES.map(|scalar| Job::encode(format, scalar, options)) {
                job.check(&job.input(100, &mut random));
            }
        }
        let (channels, job) = (
            format.texel().unwrap().channels(),
            Job::encode(format, Scalar::F64, Options::default()),
        );
        for (at, &channel) in channels
            .iter()
            .enumerate()
            .filter(|(_, c)| c.kind.name().ends_with("NORM") || c.kind.is_integer())
        {
            let ((lowest, highest), step) = (range(channel), load_double(channel, 1));
            for (end, step) in [
                (load_double(channel, lowest), -step),
                (load_double(channel, highest), step),
            ] {
                for steps in [0.3, 0.5, 0.999, 1.001] {
                    let mut values = vec![0.0; 100 * channels.len()];
                    values[55 * channels.len() + at] = end + steps * step;
                    job.with_overflow(Overflow::Error)
                        .check(cast_slice(&values));
                }
            }
        }
    }
}

/// Where all codes can be tried, a pair has a guard if and only if one of them is lost.
#[test]
fn a_pair_that_cannot_lose_has_no_guard() {
    let is_narrow = |oracle: &Oracle| oracle.channels().iter().all(|channel| channel.width <= 8);
    let oracles = || inputs::listed_formats().map(|format| Oracle::new(format, Options::default()));
    for src in oracles().filter(is_narrow) {
        let elements = elements_of_every_code(&src, 8, |_, _| true);
        for job in oracles()
            .map(|dst| Job::Convert(src, dst))
            .filter(|job| job.rule().is_possible())
        {
            let rule = job.rule();
            let loses = elements
                .chunks(src.format.size())
                .any(|element| rule.refused_channels(element) != 0);
            assert_eq!(job.prepare().unwrap().can_refuse(), loses, "{job}");
        }
    }
    for (src, dst, can_refuse) in [
        ("INDEX16", "INDEX32", false),
        ("R16_UINT", "R32_FLOAT", false),
        ("R32_FLOAT", "R8_UNORM", false),
        ("R32_UINT", "R32_FLOAT", true),
    ] {
        assert_eq!(
            plain(src, dst).prepare().unwrap().can_refuse(),
            can_refuse,
            "{src} to {dst}"
        );
    }
}
