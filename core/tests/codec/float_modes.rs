//! The same bits in whatever floating-point mode the host has put its thread.
#![cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]

use std::arch::asm;
use std::hint::black_box;

use bytemuck::cast_slice;
use dxpack_core::Scalar;
use dxpack_core::codec::{ConvertOptions, Options, Overflow, Rounding, single};
use dxpack_core::vertex::{Attribute, Buffer, Element, Layout, quantize_weights};

use crate::inputs::{self, FLOAT_TYPES, Random, format};
use crate::job::Job;
use crate::options::uneven;

/// The bits that set a mode apart from the default one, in MXCSR or in FPCR.
const fn mode(mxcsr: u64, fpcr: u64) -> u64 {
    if cfg!(target_arch = "x86_64") {
        mxcsr
    } else {
        fpcr
    }
}

const FLUSHING: u64 = mode(0x8040, 1 << 24);
const DIRECTED: [u64; 3] = [
    mode(0x2000, 2 << 22),
    mode(0x4000, 1 << 22),
    mode(0x6000, 3 << 22),
];
/// On invalid operations, division by zero and overflow.
const TRAPPING: u64 = mode(0x0680, 0x0700);

/// Flips these bits of the control register, and gives its mode from before.
#[cfg(target_arch = "x86_64")]
fn toggle(bits: u64) -> u64 {
    let mut before = 0_u32;
    // SAFETY: only the mode changes, and `in_mode` flips it back.
    unsafe {
        asm!("stmxcsr [{0}]", in(reg) &mut before);
        asm!("ldmxcsr [{0}]", in(reg) &(before & 0xFFC0 ^ bits as u32));
    }
    (before & 0xFFC0).into()
}

#[cfg(target_arch = "aarch64")]
fn toggle(bits: u64) -> u64 {
    let before: u64;
    // SAFETY: only the mode changes, and `in_mode` flips it back.
    unsafe {
        asm!("mrs {0}, fpcr", out(reg) before);
        asm!("msr fpcr, {0}", in(reg) before ^ bits);
    }
    before
}

fn in_mode<T>(bits: u64, work: impl FnOnce() -> T) -> T {
    let (usual, wanted) = (toggle(bits), toggle(0));
    let result = black_box(black_box(work)());
    // Most AArch64 CPUs have no traps, and ignore those bits.
    assert_eq!(
        toggle(usual ^ wanted),
        wanted,
        "the caller's mode was not restored"
    );
    result
}

fn flushing<T>(work: impl FnOnce() -> T) -> T {
    in_mode(FLUSHING, work)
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

/// Each job is prepared in the odd mode, which must leave nothing behind for the usual one.
#[test]
fn rounding_modes_and_traps() {
    let (mut random, modes) = (Random::new(), DIRECTED.into_iter().chain([TRAPPING]));
    for (bits, format) in modes.flat_map(|bits| inputs::formats().map(move |format| (bits, format)))
    {
        let rounding = if format.packed_vector().is_some() {
            Rounding::DirectXMath
        } else {
            Rounding::Nearest
        };
        let strict = Options {
            overflow: Some(Overflow::Error),
            ..uneven()
        };
        let other = Job::convert(
            format,
            inputs::format("R8G8B8A8_UNORM_SRGB"),
            ConvertOptions::default(),
        );
        let jobs = [
            Options::default(),
            Options {
                rounding,
                ..Options::default()
            },
            strict,
        ]
        .map(|options| Job::both_ways(format, random.pick(&FLOAT_TYPES), options));
        for job in jobs
            .into_iter()
            .flatten()
            .chain([other])
            .filter(|job| job.rule().is_possible())
        {
            let Some(src) = job.accepted_input(random.pick(&[3, 300]), &mut random) else {
                continue;
            };
            let expected = job.expected(&src);
            for (level, converter) in in_mode(bits, || job.converters()) {
                for bits in [bits, 0] {
                    let mut dst = vec![0; expected.len()];
                    in_mode(bits, || converter.run(&mut dst, &src)).unwrap();
                    job.compare(&format!("{level} in mode {bits:#x}"), &src, &dst, &expected);
                }
            }
        }
    }
}

#[test]
fn single_values_in_range_raise_no_trap() {
    for format in inputs::packed_vectors() {
        for rounding in [Rounding::Nearest, Rounding::DirectXMath] {
            let (values, mut element) = ([0.5, 0.5, 0.0, 1.0], vec![0; format.size()]);
            in_mode(TRAPPING, || {
                single::store(format, rounding, black_box(values), &mut element)
            });
            let [load, store] = Job::both_ways(
                format,
                Scalar::F32,
                Options {
                    rounding,
                    ..Options::default()
                },
            );
            assert_eq!(
                element,
                store.expected(cast_slice(&values[..format.channel_count()]))
            );
            let loaded = in_mode(TRAPPING, || single::load(format, rounding, &element));
            assert_eq!(
                cast_slice::<_, u8>(&loaded[..format.channel_count()]),
                load.expected(&element)
            );
        }
    }
}

#[test]
fn vertex_buffers_in_any_mode() {
    let normal = Element {
        offset: 4,
        ..Element::new("NORMAL", 0, format("SHORT2N"))
    };
    let layout = Layout::new(vec![
        Element {
            offset: 0,
            ..Element::new("BLENDWEIGHT", 0, format("UBYTE4N"))
        },
        normal,
    ])
    .unwrap();
    let arrays = [
        Attribute::source(0, &[0.5, 0.3, 0.1, 0.1_f32]),
        Attribute::source(1, &[0.1, -0.2_f64]),
    ];
    for bits in DIRECTED.into_iter().chain([TRAPPING, FLUSHING, 0]) {
        for write in [Layout::encode, Layout::update] {
            let mut bytes = [0; 8];
            in_mode(bits, || {
                write(&layout, &mut [Buffer::new(0, &mut bytes)], &arrays)
            })
            .unwrap();
            assert_eq!(
                bytes,
                [128, 77, 25, 25, 0xCD, 0x0C, 0x67, 0xE6],
                "mode {bits:#x}"
            );
        }
    }
}

#[test]
fn a_small_stack_is_enough_for_a_first_call() {
    let work = || {
        let packed = format("R8G8B8A8_UNORM_SRGB").encode(&[0.5_f64; 4]).unwrap();
        format("R8G8B8A8_UNORM_SRGB")
            .convert(&packed, format("XMHALF2"))
            .unwrap()
    };
    let thread = std::thread::Builder::new().stack_size(32 << 10).spawn(work);
    assert_eq!(thread.unwrap().join().unwrap(), [0x06, 0x38, 0x06, 0x38]);
}

#[test]
fn one_vertex_of_weights_raises_no_trap_in_spare_lanes() {
    let mut codes = [9_u8; 4];
    in_mode(TRAPPING, || {
        quantize_weights(&mut codes, &[0.5, 0.5, 0.0, 0.0_f32], 4, 255)
    })
    .unwrap();
    assert_eq!(codes, [128, 127, 0, 0]);
}
