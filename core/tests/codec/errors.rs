//! Bad requests: the right error, the numbers in its text, and nothing written.

use bytemuck::cast_slice;
use dxpack_core::codec::{
    CodecError, ConvertOptions, Converter, Extent, Options, Placement, Rounding,
};
use dxpack_core::{Format, FormatError, Scalar};

use crate::inputs::{self, format};
use crate::job::{Job, UNTOUCHED};
use crate::oracle::channel::range;

const PACKED: Placement = Placement::PACKED;

/// Four bytes in, twelve out.
fn decoder() -> Converter {
    Converter::decoder(format("DEC3N"), Scalar::F32, &Options::default()).unwrap()
}

/// The error of a call that must leave its `length` bytes alone.
#[track_caller]
fn refusal(length: usize, call: impl FnOnce(&mut [u8]) -> Result<(), CodecError>) -> CodecError {
    let mut dst = vec![UNTOUCHED; length];
    let error = call(&mut dst).unwrap_err();
    assert!(
        dst.iter().all(|&byte| byte == UNTOUCHED),
        "written before: {error}"
    );
    error
}

macro_rules! assert_error {
    ($error:expr, $pattern:pat $(, $word:expr)*) => {{
        let error = $error;
        assert!(matches!(error, $pattern), "{error:?}");
        $(assert!(error.to_string().contains($word), "no {:?} in: {error}", $word);)*
    }};
}

#[test]
fn a_short_buffer_gives_both_sizes() {
    let run = |dst, src: usize, src_at, extent| {
        refusal(dst, |dst| {
            decoder().run_at(dst, PACKED, &vec![0; src], src_at, extent)
        })
    };
    assert_error!(
        run(119, 40, PACKED, Extent::line(10)),
        CodecError::BufferTooSmall { .. },
        "119",
        "120"
    );
    assert_error!(
        run(120, 39, PACKED, Extent::line(10)),
        CodecError::BufferTooSmall { .. },
        "39",
        "40"
    );
    let strided = Placement::strided(5, 28);
    assert_error!(
        run(120, 260, strided, Extent::line(10)),
        CodecError::BufferTooSmall { .. },
        "260",
        "261"
    );
    let pitched = Placement::pitched(256);
    assert_error!(
        run(120, 275, pitched, Extent::image(5, 2)),
        CodecError::BufferTooSmall { .. },
        "275",
        "276"
    );
    assert_error!(
        refusal(119, |dst| decoder().run(dst, &[0; 40])),
        CodecError::BufferTooSmall { .. }
    );
}

#[test]
fn a_stride_or_pitch_that_is_too_small_gives_both_sizes() {
    let volume = Extent {
        width: 5,
        height: 3,
        depth: 2,
    };
    let run = |dst_at, src_at| {
        refusal(999, |dst| {
            decoder().run_at(dst, dst_at, &[0; 999], src_at, volume)
        })
    };
    let slices = |pitch| Placement {
        slice_pitch: Some(pitch),
        ..PACKED
    };
    assert_error!(
        run(Placement::strided(0, 11), PACKED),
        CodecError::StrideTooSmall { .. },
        "11",
        "12"
    );
    assert_error!(
        run(PACKED, Placement::strided(0, 0)),
        CodecError::StrideTooSmall { .. },
        "0",
        "4"
    );
    assert_error!(
        run(Placement::pitched(59), PACKED),
        CodecError::StrideTooSmall { .. },
        "59",
        "60"
    );
    assert_error!(
        run(PACKED, Placement::pitched(19)),
        CodecError::StrideTooSmall { .. },
        "19",
        "20"
    );
    assert_error!(
        run(slices(179), PACKED),
        CodecError::StrideTooSmall { .. },
        "179",
        "180"
    );
    assert_error!(
        run(PACKED, slices(59)),
        CodecError::StrideTooSmall { .. },
        "59",
        "60"
    );
}

#[test]
fn sizes_that_overflow_are_refused() {
    const HUGE: usize = usize::MAX;
    const ROOT: usize = 1 << (usize::BITS / 2);
    for (at, extent) in [
        (PACKED, Extent::line(HUGE)),
        (PACKED, Extent::line(HUGE / 4 + 2)),
        (PACKED, Extent::image(ROOT, ROOT)),
        (
            PACKED,
            Extent {
                width: 1,
                height: ROOT,
                depth: ROOT,
            },
        ),
        (Placement::strided(HUGE, 12), Extent::line(1)),
        (Placement::strided(0, HUGE / 2 + 1), Extent::line(3)),
        (Placement::pitched(HUGE), Extent::image(1, 2)),
    ] {
        for (dst_at, src_at) in [(at, PACKED), (PACKED, at)] {
            let error = refusal(99, |dst| {
                decoder().run_at(dst, dst_at, &[0; 99], src_at, extent)
            });
            assert_error!(error, CodecError::SizeOverflow { .. });
        }
    }
}

#[test]
fn leftover_bytes_are_refused_unless_there_is_a_stride() {
    assert_error!(
        refusal(24, |dst| decoder().run(dst, &[0; 9])),
        CodecError::LeftoverBytes { .. }
    );
    assert_error!(
        PACKED.count_in(4, 9).unwrap_err(),
        CodecError::LeftoverBytes { .. }
    );
    let counts =
        [11, 12, 39, 40].map(|length| Placement::strided(8, 28).count_in(4, length).unwrap());
    assert_eq!(counts, [0, 1, 1, 2]);
}

#[test]
fn the_stream_entry_checks_its_arguments() {
    let src = [0_u8; 64];
    let run = |has_dst: bool, dst_stride, src: *const u8, src_stride, count| {
        refusal(64, |dst| {
            let dst = if has_dst {
                dst.as_mut_ptr()
            } else {
                std::ptr::null_mut()
            };
            // SAFETY: each call is refused before it touches memory.
            unsafe { decoder().run_stream(dst, dst_stride, src, src_stride, count) }
        })
    };
    assert_error!(
        run(false, 12, src.as_ptr(), 4, 2),
        CodecError::NullPointer { .. }
    );
    assert_error!(
        run(true, 12, std::ptr::null(), 4, 2),
        CodecError::NullPointer { .. }
    );
    assert_error!(
        run(true, 11, src.as_ptr(), 4, 2),
        CodecError::StrideTooSmall { .. }
    );
    assert_error!(
        run(true, 12, src.as_ptr(), 3, 2),
        CodecError::StrideTooSmall { .. }
    );
    assert_error!(
        run(true, 12, src.as_ptr(), 4, usize::MAX),
        CodecError::SizeOverflow { .. }
    );
    assert_error!(
        run(true, usize::MAX, src.as_ptr(), 4, 2),
        CodecError::SizeOverflow { .. }
    );
}

/// Every small arrangement, judged by which bytes each side would touch.
#[test]
fn overlap_is_allowed_only_where_it_is_safe() {
    let same_size = Converter::between(
        format("DEC3N"),
        format("XMCOLOR"),
        &ConvertOptions::default(),
    );
    for converter in [decoder(), same_size.unwrap()] {
        let (dst_size, src_size) = (converter.dst_size(), converter.src_size());
        for (dst_stride, src_stride) in [(dst_size, 4), (12, 12), (16, 16), (20, 20), (16, 20)] {
            for dst_offset in 0..130 {
                let bytes = |offset, stride, size| -> Vec<usize> {
                    (0..3)
                        .flat_map(|i| (0..size).map(move |byte| offset + i * stride + byte))
                        .collect()
                };
                let (written, read) = (
                    bytes(dst_offset, dst_stride, dst_size),
                    bytes(60, src_stride, src_size),
                );
                let collide = written.iter().any(|byte| read.contains(byte));
                let apart = written.last() < read.first() || read.last() < written.first();
                let narrows = dst_offset == 60 && dst_size <= src_size && dst_stride <= src_stride;
                let allowed = apart || narrows || (dst_stride == src_stride && !collide);
                let (dst_at, src_at) = (
                    Placement::strided(dst_offset, dst_stride),
                    Placement::strided(60, src_stride),
                );
                let run = |buffer: &mut [u8]| {
                    converter.run_within(buffer, dst_at, src_at, Extent::line(3))
                };
                if allowed {
                    run(&mut [0; 200])
                        .unwrap_or_else(|error| panic!("{dst_at:?} {src_at:?}: {error}"));
                } else {
                    assert_error!(refusal(200, run), CodecError::Overlap);
                }
            }
        }
    }
}

#[test]
fn an_integer_that_does_not_fit_is_refused_before_any_write() {
    const COUNT: usize = 2500;
    for format in inputs::formats() {
        let job = Job::encode(format, Scalar::I64, Options::default());
        let channels = format.texel().unwrap().channels();
        for (i, &channel) in channels
            .iter()
            .enumerate()
            .filter(|(_, channel)| channel.kind.is_integer())
        {
            let (lowest, highest) = range(channel);
            for value in [lowest - 1, highest + 1, 1 << 32, i64::MIN] {
                let mut values = vec![0_i64; COUNT * channels.len()];
                values[(COUNT - 1) * channels.len() + i] = value;
                for (_, converter) in job.converters() {
                    let error = refusal(COUNT * format.size(), |dst| {
                        converter.run(dst, cast_slice(&values))
                    });
                    assert_error!(
                        error,
                        CodecError::ValueOutOfRange { .. },
                        &value.to_string()
                    );
                }
            }
        }
    }
    let error = format("R8_UINT").encode(&[1_u64, 2, u64::MAX]).unwrap_err();
    assert_error!(error, CodecError::ValueOutOfRange { index: 2, .. });
}

#[test]
fn codes_given_as_values_are_refused() {
    for name in ["R8_UNORM", "R16_SNORM", "R8_UNORM_SRGB", "D24X8"] {
        let error = format(name).encode(&[0_u8, 1, 1, 255]).unwrap_err();
        assert_error!(
            error,
            CodecError::CodesAsValues { index: 3, .. },
            "raw",
            "scale"
        );
        let error = format(name).encode(&[-1_i32, -2]).unwrap_err();
        let first = usize::from(name == "R16_SNORM");
        assert_eq!(error.lost_at(), Some((first, 0)));
        assert_error!(error, CodecError::CodesAsValues { .. });
    }
}

#[test]
fn options_that_make_no_sense_are_refused() {
    let plain = Options::default();
    let with_channels = |count| Options {
        channels: Some(count),
        ..plain
    };
    let compatible = Options {
        rounding: Rounding::DirectXMath,
        ..plain
    };
    for (name, options, words) in [
        ("XMCOLOR", with_channels(0), "not 0"),
        ("XMCOLOR", with_channels(5), "not 5"),
        ("XMHALF2", with_channels(3), "not 3"),
        ("B5G6R5_UNORM", compatible, "packed vectors"),
        ("DEC3N", compatible, "packed vectors"),
    ] {
        for prepare in [Converter::decoder, Converter::encoder] {
            let error = prepare(format(name), Scalar::F32, &options).expect_err(name);
            assert_error!(error, CodecError::InvalidOption(..), words);
        }
    }
    let no_inverse = Options {
        scale: [1.0, 0.0, 1.0, 1.0],
        ..plain
    };
    for (options, words) in [(with_channels(2), "not 2"), (no_inverse, "scale of 0")] {
        let error = Converter::encoder(format("XMCOLOR"), Scalar::F32, &options).unwrap_err();
        assert_error!(error, CodecError::InvalidOption(..), words);
    }
}

#[test]
fn formats_without_texels_are_refused() {
    let (colour, options) = (format("XMCOLOR"), ConvertOptions::default());
    for opaque in Format::all().filter(|format| format.texel().is_err()) {
        for outcome in [
            Converter::decoder(opaque, Scalar::F32, &Options::default()),
            Converter::encoder(opaque, Scalar::F32, &Options::default()),
            Converter::between(opaque, colour, &options),
            Converter::between(colour, opaque, &options),
        ] {
            assert_error!(
                outcome.unwrap_err(),
                CodecError::Format(FormatError::NotConvertible(_)),
                &opaque.to_string()
            );
        }
    }
}
