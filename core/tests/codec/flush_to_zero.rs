//! The same bits on a thread that flushes denormals, as game engines set theirs.
#![cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]

use std::arch::asm;
use std::hint::black_box;

use dxpack_core::Scalar;
use dxpack_core::codec::{ConvertOptions, Options, Overflow, Rounding, single};

use crate::inputs::{self, FLOAT_TYPES, Random, format};
use crate::job::Job;

/// Flips flush-to-zero and denormals-are-zero in MXCSR.
#[cfg(target_arch = "x86_64")]
fn toggle_flushing() {
    // SAFETY: only the two bits change, and `flushing` flips them back.
    unsafe {
        asm!("stmxcsr [{0}]", "xor dword ptr [{0}], 0x8040", "ldmxcsr [{0}]", in(reg) &mut 0_u32)
    };
}

/// Flips FZ in FPCR.
#[cfg(target_arch = "aarch64")]
fn toggle_flushing() {
    // SAFETY: only that bit changes, and `flushing` flips it back.
    unsafe { asm!("mrs {0}, fpcr", "eor {0}, {0}, #0x1000000", "msr fpcr, {0}", out(reg) _) };
}

fn flushing<T>(work: impl FnOnce() -> T) -> T {
    toggle_flushing();
    let result = black_box(black_box(work)());
    let still_flushing = black_box(black_box(f32::MIN_POSITIVE) / 2.0).to_bits() == 0;
    toggle_flushing();
    assert!(still_flushing, "the caller's mode was not restored");
    result
}

/// Ordinary input, then input with the high bits of each number cleared, which makes it denormal.
fn input(job: &Job) -> Vec<u8> {
    let mut random = Random::new();
    let mut src = job.input(300, &mut random);
    for mask in [0x807F_FFFF, 0x83FF_83FF, 0x07C1_F83F, 0x800F_FFFF_u32] {
        let bytes = random.bytes(100 * job.sizes().0).into_iter();
        src.extend(
            bytes
                .zip(mask.to_le_bytes().into_iter().cycle())
                .map(|(byte, mask)| byte & mask),
        );
    }
    // Doubles that narrow to denormal floats.
    let tiny = [1e-40, -3e-39, 1.5e-45, 1e-38_f64]
        .map(f64::to_le_bytes)
        .concat();
    src.extend(tiny.into_iter().cycle().take(32 * job.sizes().0));
    src
}

fn check(job: Job) {
    if !job.rule().is_possible() {
        return;
    }
    let (src, job) = (input(&job), job.with_overflow(Overflow::Clamp));
    let expected = job.expected(&src);
    for (level, converter) in flushing(|| job.converters()) {
        let mut dst = vec![0; expected.len()];
        flushing(|| converter.run(&mut dst, &src)).unwrap();
        job.compare(level, &src, &dst, &expected);
    }
}

#[test]
fn loads_and_stores() {
    for format in inputs::formats() {
        for scalar in FLOAT_TYPES {
            Job::both_ways(format, scalar, Options::default())
                .into_iter()
                .for_each(check);
        }
    }
}

#[test]
fn directxmath_rounding() {
    let options = Options {
        rounding: Rounding::DirectXMath,
        ..Options::default()
    };
    for format in inputs::packed_vectors() {
        Job::both_ways(format, Scalar::F32, options)
            .into_iter()
            .for_each(check);
    }
}

#[test]
fn scales_that_make_or_take_denormals() {
    for scale in [[1e-38, 3e-39, 1e30, 1e-42], [1e-40; 4]] {
        let options = Options {
            scale,
            bias: [0.0, 1e-41, 0.0, -1e-44],
            ..Options::default()
        };
        for format in inputs::formats() {
            Job::both_ways(format, Scalar::F32, options)
                .into_iter()
                .for_each(check);
        }
    }
}

#[test]
fn conversions() {
    for float in [
        "R32G32B32A32_FLOAT",
        "R32G32_FLOAT",
        "XMHALF4",
        "XMFLOAT3PK",
        "XMFLOAT3SE",
    ]
    .map(format)
    {
        for other in inputs::formats() {
            check(Job::convert(float, other, ConvertOptions::default()));
            check(Job::convert(other, float, ConvertOptions::default()));
        }
    }
}

#[test]
fn single_values() {
    for format in inputs::packed_vectors() {
        for rounding in [Rounding::Nearest, Rounding::DirectXMath] {
            let options = Options {
                rounding,
                channels: Some(4),
                ..Options::default()
            };
            let [load, store] = Job::both_ways(format, Scalar::F32, options);
            for element in input(&load).chunks(format.size()) {
                let bits = || single::load(format, rounding, element).map(f32::to_bits);
                assert_eq!(flushing(bits), bits(), "{load}, {element:02x?}");
            }
            for values in input(&store).chunks(16) {
                let mut element = vec![0; format.size()];
                let vector = bytemuck::pod_read_unaligned(values);
                flushing(|| single::store(format, rounding, vector, &mut element));
                store.compare("single", values, &element, &store.expected(values));
            }
        }
    }
    for half in 0..0x400 {
        let value = single::half_to_float(half);
        assert_eq!(flushing(|| single::half_to_float(half)), value);
        assert_eq!(flushing(|| single::float_to_half(value)), half);
    }
}
