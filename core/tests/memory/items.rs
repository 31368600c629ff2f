//! Typed arrays whose items are swapped, or are not the side's own numbers.

use bytemuck::cast_slice;
use dxpack_core::codec::{
    ByteOrder, CodecError, Converter, Items, Options, Request, SimdLevel, Task,
};
use dxpack_core::{Format, Scalar};

use crate::random::Random;

fn run(request: &Request, src: &[u8]) -> Result<Vec<u8>, CodecError> {
    let converter = Converter::new(request)?;
    let outcomes = SimdLevel::available().into_iter().map(|level| {
        let mut dst = vec![0; src.len() / converter.src_size() * converter.dst_size()];
        converter
            .clone()
            .with_level(level)
            .run(&mut dst, src)
            .map(|()| dst)
    });
    outcomes
        .reduce(|a, b| {
            if a == b {
                a
            } else {
                panic!("levels differ on {request:?}")
            }
        })
        .unwrap()
}

fn held(task: Task, scalar: Scalar, swapped: bool) -> Request {
    Request {
        src_items: Some(Items { scalar, swapped }),
        ..Request::new(task, &Options::default())
    }
}

fn reversed(bytes: &[u8], size: usize) -> Vec<u8> {
    bytes
        .chunks(size)
        .flat_map(|item| item.iter().rev().copied())
        .collect()
}

fn formats() -> impl Iterator<Item = Format> {
    Format::all()
        .filter(|format| format.texel().is_ok())
        .step_by(if cfg!(miri) { 60 } else { 1 })
}

#[test]
fn swapped_arrays_on_either_side() {
    let mut random = Random::new();
    for format in formats() {
        let word = [Scalar::U64, Scalar::U32, Scalar::U16, Scalar::U8]
            .into_iter()
            .find(|word| format.size().is_multiple_of(word.size()))
            .unwrap();
        for scalar in [Scalar::F16, Scalar::F32, Scalar::F64] {
            let byte_order = random.pick(&[ByteOrder::Little, ByteOrder::Big]);
            for (task, [to, from], size) in [
                (
                    Task::Decode(format, Some(scalar)),
                    [scalar, word],
                    format.size(),
                ),
                (
                    Task::Encode(format, scalar),
                    [word, scalar],
                    format.channel_count() * scalar.size(),
                ),
            ] {
                let (plain, src) = (
                    Request::new(
                        task,
                        &Options {
                            byte_order,
                            ..Options::default()
                        },
                    ),
                    random.bytes(37 * size),
                );
                let [dst_items, src_items] = [to, from].map(|scalar| {
                    Some(Items {
                        scalar,
                        swapped: true,
                    })
                });
                let swapped = Request {
                    src_items,
                    dst_items,
                    ..plain
                };
                let expected = reversed(&run(&plain, &src).unwrap(), to.size());
                assert_eq!(
                    run(&swapped, &reversed(&src, from.size())),
                    Ok(expected),
                    "{swapped:?}"
                );
            }
        }
    }
}

#[test]
fn values_of_another_type_are_cast_first() {
    let mut random = Random::new();
    for format in formats() {
        let count = 37 * format.channel_count();
        let doubles: Vec<f64> = (0..count)
            .map(|_| random.between(-200, 1200) as f64 / 1000.0)
            .collect();
        let integers: Vec<i64> = (0..count).map(|_| random.between(-3, 300)).collect();
        let floats: [Vec<f32>; 2] = [
            doubles.iter().map(|&x| x as f32).collect(),
            integers.iter().map(|&x| x as f32).collect(),
        ];
        for (scalar, bytes, floats) in [
            (Scalar::F64, cast_slice(&doubles), &floats[0]),
            (Scalar::I64, cast_slice(&integers), &floats[1]),
        ] {
            let (task, expected) = (Task::Encode(format, Scalar::F32), format.encode(floats));
            assert_eq!(
                run(&held(task, scalar, false), bytes),
                expected,
                "{format} from {scalar}"
            );
            assert_eq!(
                run(&held(task, scalar, true), &reversed(bytes, 8)),
                expected,
                "{format} from {scalar}"
            );
        }
    }
    let task = Task::Encode(Format::named("R8_UNORM"), Scalar::F32);
    assert_eq!(
        run(&held(task, Scalar::F64, false), cast_slice(&[0.3, 0.9_f64])),
        Ok(vec![77, 229])
    );
}

#[test]
fn wider_integers_stand_for_words() {
    let decode = |name, swapped, words: &[i64]| {
        let request = held(
            Task::Decode(Format::named(name), Some(Scalar::F32)),
            Scalar::I64,
            swapped,
        );
        run(
            &request,
            &reversed(cast_slice(words), if swapped { 8 } else { 1 }),
        )
    };
    for swapped in [false, true] {
        let floats = |values: &[f32]| Ok(cast_slice(values).to_vec());
        assert_eq!(
            decode("XMFLOAT3PK", swapped, &[0x7020_03C0; 2]),
            floats(&[1.0, 2.0, 0.5, 1.0, 2.0, 0.5])
        );
        assert_eq!(
            decode("R16G16_SINT", swapped, &[-2, 0xFFFF_FFFE]),
            floats(&[-2.0, -1.0, -2.0, -1.0])
        );
        for (name, word) in [
            ("XMFLOAT3PK", 1 << 32),
            ("XMFLOAT3PK", -(1 << 31) - 1),
            ("R8_UNORM", -1),
            ("R8_UNORM", 256),
        ] {
            let mut words = [1; 100];
            words[77] = word;
            let (format, value) = (Format::named(name), word.into());
            assert_eq!(
                decode(name, swapped, &words),
                Err(CodecError::WordOutOfRange {
                    index: 77,
                    value,
                    format
                })
            );
        }
    }
}

#[test]
fn items_that_do_not_suit_their_side_are_refused() {
    let colour = Format::named("D3DCOLOR");
    for request in [
        held(Task::Decode(colour, None), Scalar::F64, false),
        held(Task::Encode(colour, Scalar::U8), Scalar::F32, false),
        Request {
            dst_items: Some(Items {
                scalar: Scalar::F64,
                swapped: true,
            }),
            ..Request::new(Task::Decode(colour, None), &Options::default())
        },
    ] {
        let error = Converter::new(&request).unwrap_err();
        assert!(error.to_string().contains("do not suit"), "{error}");
    }
}
