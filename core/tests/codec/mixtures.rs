//! Seeded random mixtures of layouts, options and placements that nobody thought to list.

use std::iter::repeat_with;

use dxpack_core::codec::{
    ByteOrder, CodecError, ConvertOptions, Extent, Options, Overflow, Placement, Rounding, Swizzle,
};
use dxpack_core::format::Kind;
use dxpack_core::{Format, Scalar};

use crate::inputs::{self, FLOAT_TYPES, INTEGER_TYPES, Random};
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
    let any_order = |format: Format, random: &mut Random| {
        use ByteOrder::{Big, Little, Swap16, Swap32};
        let orders = [Little, Little, Little, Big, Big, Swap16, Swap32];
        random.pick(&orders[..5 + format.size().trailing_zeros().min(2) as usize])
    };
    let mut options = Options {
        byte_order: any_order(format, random),
        overflow: random.pick(&[None, None, Some(Overflow::Error), Some(Overflow::Clamp)]),
        raw: random.one_in(5),
        ..Options::default()
    };
    if !options.raw && random.one_in(3) {
        options.scale =
            [[2.0, 1.0], [1.0, 0.3], [-255.0, 1.0], [1.0, 0.25]].map(|scales| random.pick(&scales));
        options.bias = [
            random.pick(&[0.0, -1.0]),
            0.0,
            random.pick(&[0.0, 0.7]),
            0.0,
        ];
    }
    let letters: String = (0..random.between(1, 4))
        .map(|_| random.pick(&Swizzle::LETTERS))
        .collect();
    let swizzle = random.one_in(3).then(|| letters.parse().unwrap());
    if random.one_in(3) {
        let options = Options { swizzle, ..options };
        return Job::convert(
            format,
            other,
            ConvertOptions::reading(&options, any_order(other, random)),
        );
    }
    let own = options.value_type(format).unwrap();
    let scalar = match random.pick(&FLOAT_TYPES) {
        _ if options.raw => random.pick(&[own, Scalar::I64]),
        float => random.pick(&[float, float, own]),
    };
    if format.packed_vector().is_some() && !options.raw && scalar.kind() == Kind::Float {
        options.rounding = random.pick(&[Rounding::Nearest, Rounding::DirectXMath]);
    }
    if random.one_in(2) {
        let fewer = random.between(1, format.channel_count() as i64) as usize;
        let channels = random
            .pick(&[None, Some(4), Some(fewer)])
            .filter(|_| swizzle.is_none());
        return Job::decode(
            format,
            scalar,
            Options {
                swizzle,
                channels,
                ..options
            },
        );
    }
    let other_count = if format.channel_count() == 4 { 3 } else { 4 };
    options.channels = random.pick(&[None, Some(other_count)]);
    let integer = random.pick(&INTEGER_TYPES);
    Job::encode(format, random.pick(&[scalar, scalar, integer]), options)
}

#[test]
fn layouts_and_options() {
    let (mut random, listed): (_, Vec<_>) = (Random::new(), inputs::listed_formats().collect());
    for _ in 0..30_000 {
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

/// The overlap rule, from the bytes that each side has. Each is a placement and an element's size.
fn may_share(sides: [(Placement, usize); 2], extent: Extent) -> bool {
    let lengths = [extent.width, extent.height, extent.depth];
    let steps = sides.map(|(at, _)| [at.stride, at.row_pitch, at.slice_pitch].map(Option::unwrap));
    let axes: Vec<usize> = (0..3).filter(|&axis| lengths[axis] > 1).collect();
    // From the first byte of a side to the last one that these axes reach.
    let bytes = |side: usize, axes: &[usize]| {
        let reach: usize = axes
            .iter()
            .map(|&axis| (lengths[axis] - 1) * steps[side][axis])
            .sum();
        sides[side].0.offset..sides[side].0.offset + reach + sides[side].1
    };
    let [written, read] = [0, 1].map(|side| bytes(side, &axes));
    let narrows = written.start == read.start
        && sides[0].1 <= sides[1].1
        && axes.iter().all(|&axis| steps[0][axis] <= steps[1][axis]);
    // A record may be an element, a row or a slice.
    let are_fields = |depth: usize| {
        let (record, outer) = (steps[0][axes[depth]], &axes[depth + 1..]);
        let mut is_read = vec![false; record];
        bytes(1, &axes[..depth]).for_each(|byte| is_read[byte % record] = true);
        let keeps_apart = |at: usize| {
            let [a, b] = [0, 1].map(|side| bytes(side, &axes[..=depth + at]));
            steps[0][outer[at]] >= a.end.max(b.end) - a.start.min(b.start)
        };
        axes[depth..]
            .iter()
            .all(|&axis| steps[0][axis] == steps[1][axis])
            && !bytes(0, &axes[..depth]).any(|byte| is_read[byte % record])
            && (outer.iter().all(|&axis| steps[0][axis] % record == 0)
                || (0..outer.len()).all(keeps_apart))
    };
    written.end <= read.start
        || read.end <= written.start
        || narrows
        || (0..axes.len()).any(are_fields)
}

/// Where the two sides may share a buffer, a run gives the result of separate ones. Otherwise it
/// changes nothing.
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
            let is_right = if may_share([(dst_at, dst_size), (src_at, src_size)], extent) {
                outcome.is_ok() && buffer == after
            } else {
                outcome == Err(CodecError::Overlap) && buffer == before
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
