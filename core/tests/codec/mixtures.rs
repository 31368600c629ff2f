//! Seeded random mixtures of layouts, options and placements that nobody thought to list.

use std::iter::repeat_with;

use dxpack_core::codec::{
    ByteOrder, CodecError, ConvertOptions, Extent, Options, Overflow, Placement, Rounding,
};
use dxpack_core::{Format, Scalar};

use crate::inputs::{self, FLOAT_TYPES, Random};
use crate::job::Job;

/// A name in DXGI's style. Many break a rule of the parser, and are tried again.
fn spelled_format(random: &mut Random) -> Format {
    const KINDS: [&str; 7] = [
        "UNORM",
        "SNORM",
        "UINT",
        "SINT",
        "FLOAT",
        "UNORM_SRGB",
        "XR_BIAS",
    ];
    let name = || {
        let mut letters = random
            .pick(&["RGBA", "RGBA", "LA", "DS"])
            .as_bytes()
            .to_vec();
        let common_width = random.pick(&[0, 0, 0, 8, 10, 16, 32]);
        let (mut name, mut bits) = (String::new(), 0_u32);
        for _ in 0..random.between(1, letters.len() as i64) {
            if bits != 0 && random.between(0, 4) == 0 {
                name += &format!("_{}_", random.pick(&KINDS));
            }
            let letter = letters.swap_remove(random.bits() as usize % letters.len()) as char;
            for letter in ['X', letter]
                .into_iter()
                .skip(random.pick(&[0, 1, 1, 1, 1, 1]))
            {
                let width = if common_width == 0 {
                    random.between(1, 24) as u32
                } else {
                    common_width
                };
                name += &format!("{letter}{width}");
                bits += width;
            }
        }
        if !bits.is_multiple_of(8) && bits < 32 {
            name += &format!("X{}", bits.next_power_of_two().max(8) - bits);
        }
        format!("{name}_{}", random.pick(&KINDS))
    };
    repeat_with(name)
        .find_map(|name| name.parse().ok())
        .unwrap()
}

fn any_job(random: &mut Random, listed: &[Format]) -> Job {
    let mut any_format = || match random.between(0, 1) {
        0 => random.pick(listed),
        _ => spelled_format(random),
    };
    let (format, other) = (any_format(), any_format());
    let orders = [ByteOrder::Little, ByteOrder::Little, ByteOrder::Big];
    let mut options = Options {
        byte_order: random.pick(&orders),
        channels: random.pick(&[None, Some(4)]),
        ..Options::default()
    };
    let mut scalar = random.pick(&FLOAT_TYPES);
    match random.between(0, 5) {
        0 | 1 => {
            let (src_order, dst_order) = (options.byte_order, random.pick(&orders));
            return Job::convert(
                format,
                other,
                ConvertOptions {
                    src_order,
                    dst_order,
                    ..ConvertOptions::default()
                },
            );
        }
        2 => {
            options.raw = true;
            scalar = random.pick(&[options.value_type(format).unwrap(), Scalar::I64]);
        }
        3 => {
            options.scale = [
                2.0,
                random.pick(&[1.0, 0.3]),
                -255.0,
                random.pick(&[1.0, 0.25]),
            ];
            options.bias = [random.pick(&[0.0, -1.0]), 0.0, 0.7, 0.0];
        }
        _ => scalar = random.pick(&[scalar, options.value_type(format).unwrap()]),
    }
    if format.packed_vector().is_some() && !options.raw && scalar == Scalar::F32 {
        options.rounding = random.pick(&[Rounding::Nearest, Rounding::DirectXMath]);
    }
    random.pick(&Job::both_ways(format, scalar, options))
}

#[test]
fn layouts_and_options() {
    let (mut random, listed): (_, Vec<_>) = (Random::new(), inputs::listed_formats().collect());
    for _ in 0..20_000 {
        let job = any_job(&mut random, &listed);
        let count = random.between(1, 150) as usize;
        job.check(&job.input(count, &mut random));
    }
}

/// Where each element starts.
fn starts(at: Placement, extent: Extent) -> Vec<usize> {
    let [stride, row_pitch, slice_pitch] =
        [at.stride, at.row_pitch, at.slice_pitch].map(Option::unwrap);
    let rows = (0..extent.depth)
        .flat_map(|z| (0..extent.height).map(move |y| z * slice_pitch + y * row_pitch));
    rows.flat_map(|row| (0..extent.width).map(move |x| at.offset + row + x * stride))
        .collect()
}

/// Whatever the two sides share, a run gives the result of separate buffers or changes nothing.
#[test]
fn volumes_in_one_buffer() {
    let (mut random, listed): (_, Vec<_>) = (Random::new(), inputs::listed_formats().collect());
    let mut accepted = 0;
    for _ in 0..6000 {
        let job = any_job(&mut random, &listed).with_overflow(Overflow::Clamp);
        if !job.rule().is_possible() {
            continue;
        }
        let (src_size, dst_size) = job.sizes();
        let extent = Extent {
            width: random.pick(&[1, 2, 7, 40]),
            height: random.pick(&[1, 3]),
            depth: random.pick(&[1, 2]),
        };
        let mut placement = |size: usize| {
            let stride = size + random.pick(&[0, 0, 1, src_size, dst_size, src_size + dst_size]);
            let row_pitch = stride * extent.width + random.pick(&[0, 0, 1, stride]);
            let slice_pitch = row_pitch * extent.height + random.pick(&[0, 0, 5, stride]);
            let offset = random.pick(&[
                0,
                0,
                1,
                src_size,
                dst_size,
                stride,
                row_pitch,
                slice_pitch * extent.depth,
            ]);
            Placement {
                offset,
                stride: Some(stride),
                row_pitch: Some(row_pitch),
                slice_pitch: Some(slice_pitch),
                flipped: false,
            }
        };
        let (mut dst_at, mut src_at) = (placement(dst_size), placement(src_size));
        let shared = placement(src_size.max(dst_size));
        if random.between(0, 2) != 0 {
            (dst_at, src_at) = (
                Placement {
                    offset: dst_at.offset,
                    ..shared
                },
                shared,
            );
        }
        let (reads, writes) = (starts(src_at, extent), starts(dst_at, extent));
        let src = job.input(reads.len(), &mut random);
        let length = (reads[reads.len() - 1] + src_size).max(writes[writes.len() - 1] + dst_size);
        let mut before = random.bytes(length);
        for (&start, element) in reads.iter().zip(src.chunks(src_size)) {
            before[start..][..src_size].copy_from_slice(element);
        }
        let mut after = before.clone();
        for (&start, element) in writes.iter().zip(job.expected(&src).chunks(dst_size)) {
            after[start..][..dst_size].copy_from_slice(element);
        }
        for (level, converter) in job.converters() {
            let mut buffer = before.clone();
            let whole: *mut [u8] = buffer.as_mut_slice();
            // SAFETY: both sides are the one live buffer.
            let outcome = unsafe { converter.run_raw(whole, dst_at, whole, src_at, extent) };
            let is_right = match outcome {
                Ok(()) => buffer == after,
                Err(CodecError::Overlap) => buffer == before,
                Err(_) => false,
            };
            assert!(
                is_right,
                "{job} at {level}, {extent:?} from {src_at:?} to {dst_at:?}: {outcome:?}"
            );
            accepted += usize::from(outcome.is_ok());
        }
    }
    assert!(accepted > 1000, "only {accepted} runs were accepted");
}
