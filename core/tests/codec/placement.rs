//! Where elements lie: lengths, offsets, strides, pitches and overlap. No other byte may change.

use dxpack_core::Scalar;
use dxpack_core::codec::{
    ByteOrder, ConvertOptions, Converter, Extent, Options, Overflow, Placement, Streaming,
};

use crate::inputs::{self, Random, format};
use crate::job::{Job, UNTOUCHED};
use crate::options::uneven;

/// Each format in both directions, and jobs that add each stage around the kernels.
fn jobs() -> Vec<Job> {
    let plain = Options::default();
    let both_ways = |format| Job::both_ways(format, Scalar::F32, plain);
    inputs::formats()
        .flat_map(both_ways)
        .chain(varied_jobs())
        .collect()
}

fn varied_jobs() -> Vec<Job> {
    let plain = Options::default();
    let mut jobs = Vec::new();
    for name in [
        "XMXDECN4",
        "XMFLOAT3PK",
        "XMU565",
        "R8G8B8_SNORM",
        "XMHALF2",
        "R32G32B32_UINT",
        "A8",
    ] {
        let format = format(name);
        let staged = Options {
            channels: Some(4),
            byte_order: ByteOrder::Big,
            ..uneven()
        };
        let raw = Options { raw: true, ..plain };
        jobs.extend(Job::both_ways(format, Scalar::F32, plain));
        jobs.extend(Job::both_ways(format, Scalar::F64, plain));
        jobs.extend(Job::both_ways(format, Scalar::F16, staged));
        jobs.extend(Job::both_ways(format, Scalar::I64, raw));
        for other in [name, "B8G8R8A8_UNORM", "R16G16B16A16_FLOAT"].map(inputs::format) {
            jobs.push(Job::convert(format, other, ConvertOptions::default()));
            jobs.push(Job::convert(other, format, ConvertOptions::default()));
        }
    }
    jobs.retain(|job| job.rule().is_possible());
    jobs
}

/// A buffer that ends with its last element, and has `UNTOUCHED` wherever there is none.
fn spread(elements: &[u8], size: usize, at: Placement, extent: Extent) -> Vec<u8> {
    let stride = at.stride.unwrap_or(size);
    let row_pitch = at.row_pitch.unwrap_or(stride * extent.width);
    let slice_pitch = at.slice_pitch.unwrap_or(row_pitch * extent.height);
    let mut buffer = vec![UNTOUCHED; at.offset];
    let count = extent.width * extent.height * extent.depth;
    for (i, element) in elements.chunks(size).take(count).enumerate() {
        let (x, row) = (i % extent.width, i / extent.width);
        let (y, z) = (row % extent.height, row / extent.height);
        let y = if at.flipped { extent.height - 1 - y } else { y };
        let start = at.offset + x * stride + y * row_pitch + z * slice_pitch;
        buffer.resize(buffer.len().max(start + size), UNTOUCHED);
        buffer[start..][..size].copy_from_slice(element);
    }
    buffer
}

/// A job with tightly packed elements to feed it, and what they must become.
struct Trial {
    job: Job,
    src: Vec<u8>,
    expected: Vec<u8>,
    converters: Vec<(&'static str, Converter)>,
}

impl Trial {
    fn new(job: Job, count: usize) -> Self {
        let (job, src) = match job.accepted_input(count, &mut Random::new()) {
            Some(src) => (job, src),
            None => (
                job.with_overflow(Overflow::Clamp),
                job.input(count, &mut Random::new()),
            ),
        };
        Self {
            job,
            expected: job.expected(&src),
            converters: job.converters(),
            src,
        }
    }

    fn check(&self, dst_at: Placement, src_at: Placement, extent: Extent, streaming: Streaming) {
        let (job, (src_size, dst_size)) = (self.job, self.job.sizes());
        let src = spread(&self.src, src_size, src_at, extent);
        let mut expected = spread(&self.expected, dst_size, dst_at, extent);
        let end = expected.len();
        expected.extend([UNTOUCHED; 64]);
        for (level, converter) in &self.converters {
            let mut dst = vec![UNTOUCHED; expected.len()];
            let converter = converter.clone().with_streaming(streaming);
            let outcome = converter.run_at(&mut dst[..end], dst_at, &src, src_at, extent);
            assert!(
                outcome.is_ok() && dst == expected,
                "{job} at {level}, {extent:?} from {src_at:?} to {dst_at:?}: {outcome:?}"
            );
        }
    }
}

fn tight(offset: usize) -> Placement {
    Placement {
        offset,
        ..Placement::PACKED
    }
}

#[test]
fn every_length_at_odd_offsets_and_strides() {
    for job in jobs() {
        let (trial, (src_size, dst_size)) = (Trial::new(job, 130), job.sizes());
        for count in 0..=130 {
            let (dst_tight, src_tight) = (tight(count % 5), tight(count % 7));
            let dst_apart = Placement::strided(1, dst_size + 1 + count % 19);
            let src_apart = Placement::strided(3, src_size + 1 + count % 17);
            for dst_at in [dst_tight, dst_apart] {
                for src_at in [src_tight, src_apart] {
                    trial.check(dst_at, src_at, Extent::line(count), Streaming::Auto);
                }
            }
        }
    }
}

/// Loops for strided elements are chosen by stride, and some take several elements at once.
#[test]
fn every_length_at_every_stride_of_a_vertex() {
    for job in varied_jobs().into_iter().chain(
        inputs::packed_vectors()
            .flat_map(|format| Job::both_ways(format, Scalar::F32, Options::default())),
    ) {
        let (trial, (src_size, dst_size)) = (Trial::new(job, 130), job.sizes());
        for stride in 1..=68 {
            let apart = Placement::strided(stride % 3, stride);
            for count in (0..=130).filter(|count| stride % 4 == 0 || count % 17 == stride % 17) {
                let (dst_at, src_at) = [(apart, tight(0)), (tight(0), apart), (apart, apart)]
                    [(count + stride / 4) % 3];
                if dst_at.stride.is_none_or(|stride| stride >= dst_size)
                    && src_at.stride.is_none_or(|stride| stride >= src_size)
                {
                    trial.check(dst_at, src_at, Extent::line(count), Streaming::Auto);
                }
            }
        }
    }
}

#[test]
fn elements_narrow_forward_in_place() {
    for job in jobs()
        .into_iter()
        .filter(|job| job.sizes().1 < job.sizes().0)
    {
        let trial = Trial::new(job, 4200);
        for count in [1, 2, 7, 33, 130, 4200] {
            let mut after = trial.src[..count * job.sizes().0].to_vec();
            let (before, length) = (after.clone(), count * job.sizes().1);
            after[..length].copy_from_slice(&trial.expected[..length]);
            for (level, converter) in &trial.converters {
                let mut buffer = before.clone();
                converter
                    .run_within(&mut buffer, tight(0), tight(0), Extent::line(count))
                    .unwrap();
                assert!(buffer == after, "{job} at {level}, {count} elements");
            }
        }
    }
}

/// These orders swap the buffer, so a run of bytes may hold several elements or parts of two.
#[test]
fn swapped_runs_reach_across_elements() {
    for (byte_order, unit) in [(ByteOrder::Swap16, 2), (ByteOrder::Swap32, 4)] {
        let swapped = |bytes: &[u8]| -> Vec<u8> {
            bytes
                .chunks(unit)
                .flat_map(|run| run.iter().rev().copied())
                .collect()
        };
        for format in inputs::formats() {
            let [load, store] = Job::both_ways(format, Scalar::F32, Options::default())
                .map(|job| Trial::new(job, 4204));
            let [swapped_load, swapped_store] = Job::both_ways(
                format,
                Scalar::F32,
                Options {
                    byte_order,
                    ..Options::default()
                },
            );
            swapped_load.check_against(&swapped(&load.src), &load.expected);
            swapped_store.check_against(&store.src, &swapped(&store.expected));
            for (at, extent) in [
                (tight(0), Extent::line(3)),
                (Placement::strided(0, 20), Extent::line(4)),
                (Placement::pitched(64), Extent::image(1, 4)),
            ] {
                let outcome = swapped_load.prepare().unwrap().run_at(
                    &mut [0; 64],
                    tight(0),
                    &load.src,
                    at,
                    extent,
                );
                let is_named = outcome.map_err(|error| error.to_string().contains("reverses"));
                let wanted = format.size().is_multiple_of(unit).then_some(()).ok_or(true);
                assert_eq!(is_named, wanted, "{swapped_load}, {extent:?}");
            }
        }
    }
    let options = ConvertOptions {
        src_order: ByteOrder::Swap32,
        ..ConvertOptions::default()
    };
    for (_, converter) in Job::convert(format("R8_UINT"), format("R8_SINT"), options).converters() {
        let error = converter
            .run(&mut [0; 8], &[0, 0, 0, 0, 0, 200, 200, 0])
            .unwrap_err();
        assert_eq!(error.lost_at(), Some((5, 0)));
    }
}

#[test]
fn runs_of_many_blocks_with_and_without_streaming() {
    for job in jobs() {
        let trial = Trial::new(job, 4200);
        let apart = Placement::strided(4, 36);
        for streaming in [Streaming::Never, Streaming::Always] {
            for (dst_at, src_at, count) in [
                (tight(0), tight(0), 4096),
                (tight(1), tight(2), 4099),
                (tight(20), apart, 2049),
                (apart, tight(0), 1023),
                (tight(8), tight(0), 3),
            ] {
                trial.check(dst_at, src_at, Extent::line(count), streaming);
            }
        }
    }
}

#[test]
fn long_runs_start_anywhere_in_a_cache_line() {
    for job in jobs() {
        let trial = Trial::new(job, 2051);
        for offset in [4, 16, 32, 48] {
            trial.check(
                tight(offset),
                tight(offset),
                Extent::line(2051),
                Streaming::Never,
            );
        }
    }
}

#[test]
fn streaming_starts_and_ends_at_any_address() {
    for job in varied_jobs() {
        let trial = Trial::new(job, 700);
        for offset in 0..64 {
            trial.check(
                tight(offset),
                tight(0),
                Extent::line(600 + offset),
                Streaming::Always,
            );
        }
    }
}

#[test]
fn images_and_volumes_leave_their_padding_alone() {
    for job in varied_jobs() {
        let (trial, (src_size, dst_size)) = (Trial::new(job, 2100), job.sizes());
        for (width, height, depth) in [
            (1, 9, 1),
            (37, 5, 1),
            (700, 3, 1),
            (5, 3, 4),
            (64, 1, 3),
            (0, 3, 2),
            (3, 0, 2),
        ] {
            let placements = |size: usize| {
                let (row, padded) = (width * size, width * (size + 3) + 11);
                [
                    Placement::PACKED,
                    Placement::pitched(row.next_multiple_of(256)),
                    Placement {
                        flipped: true,
                        ..Placement::PACKED
                    },
                    Placement {
                        slice_pitch: Some(row * height + 5),
                        ..tight(2)
                    },
                    Placement {
                        offset: 1,
                        stride: Some(size + 3),
                        row_pitch: Some(padded),
                        slice_pitch: Some(padded * height + 7),
                        flipped: false,
                    },
                ]
            };
            for dst_at in placements(dst_size) {
                for src_at in placements(src_size) {
                    for streaming in [Streaming::Auto, Streaming::Always] {
                        trial.check(
                            dst_at,
                            src_at,
                            Extent {
                                width,
                                height,
                                depth,
                            },
                            streaming,
                        );
                    }
                }
            }
        }
    }
}

#[test]
fn elements_of_equal_size_convert_in_place() {
    let formats: Vec<_> = inputs::formats().collect();
    let partners = formats.iter().enumerate().map(|(i, &src)| {
        let mut later = formats.iter().cycle().skip(i + 1);
        let dst = later.find(|dst| dst.size() == src.size()).unwrap();
        Job::convert(src, *dst, ConvertOptions::default()).with_overflow(Overflow::Clamp)
    });
    for job in partners
        .chain(jobs())
        .filter(|job| job.sizes().0 == job.sizes().1 && job.rule().is_possible())
    {
        let (trial, size) = (Trial::new(job, 1100), job.sizes().0);
        for count in (0..=70).chain([1100]) {
            for at in [tight(1), Placement::strided(2, size + 5)] {
                let extent = Extent::line(count);
                let (before, after) = (
                    spread(&trial.src, size, at, extent),
                    spread(&trial.expected, size, at, extent),
                );
                for (level, converter) in &trial.converters {
                    for streaming in [Streaming::Never, Streaming::Always] {
                        let mut buffer = before.clone();
                        let converter = converter.clone().with_streaming(streaming);
                        converter.run_within(&mut buffer, at, at, extent).unwrap();
                        assert!(buffer == after, "{job} at {level}, {count} at {at:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn fields_of_one_record_convert_into_each_other() {
    for job in jobs() {
        let (trial, (src_size, dst_size)) = (Trial::new(job, 600), job.sizes());
        for (dst_offset, src_offset, spare) in
            [(0, dst_size, 0), (src_size, 0, 0), (src_size + 2, 1, 3)]
        {
            let stride = src_size + dst_size + spare;
            let (dst_at, src_at) = (
                Placement::strided(dst_offset, stride),
                Placement::strided(src_offset, stride),
            );
            for count in [1, 17, 600] {
                let mut before = spread(&trial.src, src_size, src_at, Extent::line(count));
                before.resize(count * stride, UNTOUCHED);
                let mut after = before.clone();
                for (record, element) in after
                    .chunks_mut(stride)
                    .zip(trial.expected.chunks(dst_size))
                {
                    record[dst_offset..][..dst_size].copy_from_slice(element);
                }
                for (level, converter) in &trial.converters {
                    let mut buffer = before.clone();
                    converter
                        .run_within(&mut buffer, dst_at, src_at, Extent::line(count))
                        .unwrap();
                    assert!(
                        buffer == after,
                        "{job} at {level}, {count} from {src_at:?} to {dst_at:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_stream_entry_agrees_at_every_length() {
    for format in inputs::packed_vectors() {
        for job in Job::both_ways(format, Scalar::F32, Options::default()) {
            let (trial, (src_size, dst_size)) = (Trial::new(job, 130), job.sizes());
            for (count, gap) in (0..=130).flat_map(|count| [(count, 0), (count, 3)]) {
                let (dst_stride, src_stride, extent) =
                    (dst_size + gap, src_size + gap, Extent::line(count));
                let src = spread(
                    &trial.src,
                    src_size,
                    Placement::strided(1, src_stride),
                    extent,
                );
                let mut expected = spread(
                    &trial.expected,
                    dst_size,
                    Placement::strided(1, dst_stride),
                    extent,
                );
                expected.extend([UNTOUCHED; 64]);
                for (level, converter) in &trial.converters {
                    let mut dst = vec![UNTOUCHED; expected.len()];
                    let (to, from) = (dst[1..].as_mut_ptr(), src[1..].as_ptr());
                    // SAFETY: both buffers hold `count` elements at these strides.
                    unsafe { converter.run_stream(to, dst_stride, from, src_stride, count) }
                        .unwrap();
                    assert!(
                        dst == expected,
                        "{job} at {level}, {count} elements {gap} apart"
                    );
                }
            }
        }
    }
}
