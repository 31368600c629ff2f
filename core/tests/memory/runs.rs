//! Conversions on any view give what they give on tight elements, which the codec's tests judge.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bytemuck::cast_slice;
use dxpack_core::codec::{CodecError, ConvertOptions, Converter, Options, SimdLevel, Streaming};
use dxpack_core::memory::{Alone, Axis, Crew, View};
use dxpack_core::{Format, Scalar};

use crate::arrays::{Array, GAP, any_shape};
use crate::cases;
use crate::crews::Threads;
use crate::random::Random;

const FORMATS: [&str; 9] = [
    "R8_UNORM",
    "R8G8B8_UNORM",
    "D3DCOLOR",
    "DEC3N",
    "XMHALF2",
    "XMFLOAT3PK",
    "R16G16B16A16_SNORM",
    "R32G32B32_FLOAT",
    "R8G8B8A8_UNORM_SRGB",
];

fn format(name: &str) -> Format {
    name.parse().unwrap()
}

#[test]
fn any_two_layouts_convert_and_leave_their_gaps() {
    let mut random = Random::new();
    for _ in 0..cases(3000) {
        let (format, options) = (format(random.pick(&FORMATS)), Options::default());
        let (scalar, shape) = (
            random.pick(&[Scalar::F16, Scalar::F32, Scalar::F64]),
            any_shape(&mut random),
        );
        let values = Array::random(&shape, scalar.size(), format.channel_count(), &mut random);
        let packed = match format
            .texel()
            .unwrap()
            .whole_byte()
            .filter(|_| random.one_in(2))
        {
            Some(item) => Array::random(
                &shape,
                item.size(),
                format.size() / item.size(),
                &mut random,
            ),
            None => Array::random(&shape, format.size(), 1, &mut random),
        };
        let (converter, dst, src) = if random.one_in(2) {
            (Converter::decoder(format, scalar, &options), values, packed)
        } else {
            (Converter::encoder(format, scalar, &options), packed, values)
        };
        let (converter, count) = (converter.unwrap(), shape.iter().product::<usize>());
        let (tight, mut expected) = (random.bytes(count * src.size), vec![0; count * dst.size]);
        converter.run(&mut expected, &tight).unwrap();
        let (from, expected) = (src.spread(&tight), dst.spread(&expected));
        for level in SimdLevel::available() {
            let (mut to, streaming) = (
                vec![GAP; dst.length],
                random.pick(&[Streaming::Never, Streaming::Always]),
            );
            let views = [dst.view(to.as_mut_ptr()), src.view(from.as_ptr())];
            // SAFETY: each view lies within its own buffer.
            unsafe {
                converter
                    .clone()
                    .with_level(level)
                    .run_views(&views[0], &views[1], streaming, &Alone)
            }
            .unwrap();
            assert!(
                to == expected,
                "{format}, {scalar} at {}: {dst:?} from {src:?}",
                level.name()
            );
        }
    }
}

#[test]
fn a_refusal_names_the_first_index_in_the_order_of_the_axes() {
    let mut random = Random::new();
    let converter =
        Converter::encoder(format("R8G8B8_UINT"), Scalar::I16, &Options::default()).unwrap();
    for _ in 0..cases(1500) {
        let shape = any_shape(&mut random);
        let (dst, src) = (
            Array::random(&shape, 3, 1, &mut random),
            Array::random(&shape, 2, 3, &mut random),
        );
        let mut values = vec![255_i16; 3 * shape.iter().product::<usize>()];
        let lost = [(); 3].map(|()| random.between(0, values.len() as i64 - 1) as usize);
        lost.iter()
            .for_each(|&at| values[at] = random.pick(&[-1, 256]));
        let (mut to, from) = (vec![GAP; dst.length], src.spread(cast_slice(&values)));
        // SAFETY: each view lies within its own buffer.
        let outcome = unsafe {
            converter.run_views(
                &dst.view(to.as_mut_ptr()),
                &src.view(from.as_ptr()),
                Streaming::Auto,
                &Alone,
            )
        };
        let first = lost.into_iter().min().unwrap();
        assert_eq!(
            outcome.unwrap_err().lost_at(),
            Some((first / 3, first % 3)),
            "{src:?}"
        );
        assert!(to.iter().all(|&byte| byte == GAP));
    }
}

#[test]
fn a_broadcast_source_fills_every_element() {
    let converter =
        Converter::encoder(format("D3DCOLOR"), Scalar::F32, &Options::default()).unwrap();
    let (colour, mut image) = ([1.0, 0.2, 0.0, 1.0_f32], [0_u32; 70 * 3]);
    let dst = View::shaped(image.as_mut_ptr().cast(), 4, 4, &[3, 70]);
    let src = View::shaped(colour.as_ptr().cast(), 16, 0, &[3, 70]);
    // SAFETY: each view lies within its own array.
    unsafe { converter.run_views(&dst, &src, Streaming::Auto, &Alone) }.unwrap();
    assert_eq!(image, [0xFFFF_3300; 70 * 3]);
}

/// Counts the threads that it is asked for, and lends none.
#[derive(Default)]
struct Asked(AtomicUsize);

impl Crew for Asked {
    fn threads(&self) -> usize {
        4
    }

    fn lend(&self, count: usize, _: &(dyn Fn() + Sync), own: &mut dyn FnMut()) {
        self.0.fetch_max(count, Relaxed);
        own();
    }
}

#[test]
#[cfg_attr(miri, ignore = "a job must be large to be shared")]
fn threads_share_a_large_transposed_job() {
    const SHAPE: [usize; 2] = [1500, 2001];
    let converter = Converter::between(
        format("INDEX32"),
        format("INDEX16"),
        &ConvertOptions::default(),
    )
    .unwrap();
    let count = SHAPE[0] * SHAPE[1];
    let mut indices: Vec<u32> = (0..count as u32).map(|at| at % 65521).collect();
    let transposed = |at: usize| at % SHAPE[1] * SHAPE[0] + at / SHAPE[1];
    let run = |indices: &[u32], crew: &dyn Crew| {
        let mut narrow = vec![u16::MAX; count];
        let axes = [(SHAPE[1], 4 * SHAPE[0]), (SHAPE[0], 4)]
            .map(|(length, stride)| Axis::new(length, stride as isize));
        let (dst, src) = (
            View::shaped(narrow.as_mut_ptr().cast(), 2, 2, &SHAPE),
            View::new(indices.as_ptr().cast(), 4, axes),
        );
        // SAFETY: each view lies within its own array.
        (
            unsafe { converter.run_views(&dst, &src, Streaming::Auto, crew) },
            narrow,
        )
    };
    let (outcome, narrow) = run(&indices, &Threads::new(3));
    assert_eq!(outcome, Ok(()));
    assert!((0..count).all(|at| u32::from(narrow[at]) == indices[transposed(at)]));
    let asked = Asked::default();
    assert_eq!((run(&indices, &asked).0, asked.0.into_inner()), (Ok(()), 3));
    assert!(matches!(
        run(&indices, &Threads::stopping(1, 2)).0,
        Err(CodecError::Stopped(_))
    ));

    // The first of these comes last in memory.
    [3 * SHAPE[1] + 2000, 4 * SHAPE[1], count / 2]
        .iter()
        .for_each(|&at| indices[transposed(at)] = 70_000);
    let (outcome, narrow) = run(&indices, &Threads::new(3));
    assert_eq!(
        outcome.unwrap_err().lost_at(),
        Some((3 * SHAPE[1] + 2000, 0))
    );
    assert!(narrow.iter().all(|&index| index == u16::MAX));
}

#[test]
#[cfg_attr(miri, ignore = "a job must be large to be shared")]
fn narrowing_in_place_keeps_its_order_beside_threads() {
    const COUNT: usize = 3_000_001;
    let converter =
        Converter::encoder(format("R16_UINT"), Scalar::U32, &Options::default()).unwrap();
    let mut buffer: Vec<u32> = (0..COUNT as u32).map(|at| at % 65521).collect();
    let start = buffer.as_mut_ptr();
    let [dst, src] = [2, 4].map(|size| View::shaped(start.cast(), size, size as isize, &[COUNT]));
    // SAFETY: both views lie within the buffer.
    unsafe { converter.run_views(&dst, &src, Streaming::Always, &Threads::new(3)) }.unwrap();
    assert!((0..COUNT).all(|at| usize::from(cast_slice::<_, u16>(&buffer)[at]) == at % 65521));
}
