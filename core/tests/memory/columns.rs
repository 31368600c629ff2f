//! Vertex jobs on arrays of any layout and length give what short ones on tight arrays give.

use bytemuck::cast_slice;
use dxpack_core::codec::Options;
use dxpack_core::memory::{Alone, Crew, Line};
use dxpack_core::vertex::{
    Attribute, AttributeSpec, Buffer, Column, Destination, Element, Layout, Operation,
};
use dxpack_core::{Format, Scalar};

use crate::arrays::{Array, GAP};
use crate::cases;
use crate::crews::Threads;
use crate::random::Random;

fn skinned() -> Layout {
    let elements = [
        ("POSITION", "FLOAT3", 1, 0),
        ("NORMAL", "DEC3N", 1, 12),
        ("BLENDWEIGHT", "R8_UNORM", 6, 16),
        ("TEXCOORD", "FLOAT16_2", 2, 24),
    ];
    let element = |(semantic, name, repeat, offset)| Element {
        repeat,
        offset,
        ..Element::new(semantic, 0, Format::named(name))
    };
    Layout::new(elements.map(element).to_vec()).unwrap()
}

/// One operation on columns of any layout, beside the same on tight arrays.
fn check_columns(operation: Operation, count: usize, crew: &dyn Crew, random: &mut Random) {
    let (layout, scalar) = (skinned(), random.pick(&[Scalar::F32, Scalar::F64]));
    let (options, is_swapped) = (
        Options::default(),
        operation != Operation::Decode && random.one_in(3),
    );
    let attribute = |key: usize| Attribute {
        key: key.into(),
        values: (),
        scalar,
        options,
    };
    let arrays =
        [3, 3, 6, 4].map(|channels| Array::random(&[count], scalar.size(), channels, random));
    let mut tight = arrays.each_ref().map(|array| vec![0; count * array.size]);
    let mut room: Vec<_> = tight
        .iter_mut()
        .enumerate()
        .map(|(at, bytes)| attribute(at).map(|()| &mut bytes[..]))
        .collect();
    let original = random.bytes(32 * count);
    layout
        .decode(&mut room, &[Buffer::new(0, &original)])
        .unwrap();

    let mut vertices = if operation == Operation::Decode {
        original
    } else {
        random.bytes(32 * count)
    };
    let (mut expected, sources): (_, Vec<_>) = (
        vertices.clone(),
        tight
            .iter()
            .enumerate()
            .map(|(at, bytes)| attribute(at).map(|()| &bytes[..]))
            .collect(),
    );
    match operation {
        Operation::Decode => Ok(()),
        Operation::Encode => layout.encode(&mut [Buffer::new(0, &mut expected)], &sources),
        Operation::Update => layout.update(&mut [Buffer::new(0, &mut expected)], &sources),
    }
    .unwrap();
    if is_swapped {
        tight
            .iter_mut()
            .flat_map(|bytes| bytes.chunks_mut(scalar.size()))
            .for_each(<[u8]>::reverse);
    }
    let spread: Vec<_> = arrays
        .iter()
        .zip(&tight)
        .map(|(array, bytes)| array.spread(bytes))
        .collect();
    let mut held = spread.clone();
    if operation == Operation::Decode {
        held.iter_mut().for_each(|bytes| bytes.fill(GAP));
    }
    let column = |(at, bytes): (usize, &mut Vec<u8>)| Column {
        spec: AttributeSpec {
            is_swapped,
            ..attribute(at).spec()
        },
        line: arrays[at].view(bytes.as_mut_ptr()).line(),
        rows: count,
    };
    let columns: Vec<_> = held.iter_mut().enumerate().map(column).collect();
    let buffer = Buffer::new(0, std::ptr::from_mut(&mut vertices[..]));
    let destination = match operation {
        Operation::Update => Destination::Existing,
        _ => random.pick(&[Destination::Existing, Destination::Fresh]),
    };
    // SAFETY: each column lies within its own buffer.
    unsafe { layout.run_columns(operation, &[buffer], &columns, destination, crew) }.unwrap();
    assert!(
        vertices == expected && held == spread,
        "{operation:?} of {scalar}, swapped: {is_swapped}, {arrays:?}"
    );
}

#[test]
fn columns_of_any_layout() {
    let mut random = Random::new();
    for operation in [Operation::Decode, Operation::Encode, Operation::Update] {
        for _ in 0..cases(300) {
            check_columns(
                operation,
                random.pick(&[1, 2, 17, if cfg!(miri) { 33 } else { 600 }]),
                &Alone,
                &mut random,
            );
        }
        if !cfg!(miri) {
            check_columns(operation, 100_001, &Threads::new(3), &mut random);
        }
    }
}

fn tight_column(key: usize, start: *const u8, size: usize, rows: usize) -> Column<'static> {
    Column {
        spec: Attribute::source::<f32>(key, &[]).spec(),
        line: Line::new(start, size as isize),
        rows,
    }
}

#[test]
#[cfg_attr(miri, ignore = "it streams")]
fn arrays_larger_than_the_cache_start_anywhere() {
    const COUNT: usize = 270_011;
    let (layout, mut random) = (skinned(), Random::new());
    let (mut vertices, sizes) = (random.bytes(32 * COUNT), [12, 12, 24, 16]);
    let expected = [0, 1, 2, 3].map(|key| {
        let parts = vertices.chunks(32 * 1000);
        Vec::from_iter(parts.flat_map(|part| layout.read::<f32>(key, part).unwrap()))
    });
    for (shift, crew) in [
        (0, &Alone as &dyn Crew),
        (4, &Alone),
        (1, &Alone),
        (16, &Threads::new(3)),
    ] {
        let mut arrays = sizes.map(|size| vec![GAP; size * COUNT + 64]);
        let columns = [0, 1, 2, 3]
            .map(|key| tight_column(key, arrays[key][shift..].as_mut_ptr(), sizes[key], COUNT));
        let buffer = Buffer::new(0, std::ptr::from_mut(&mut vertices[..]));
        // SAFETY: each column lies within its own array.
        unsafe {
            layout.run_columns(
                Operation::Decode,
                &[buffer],
                &columns,
                Destination::Existing,
                crew,
            )
        }
        .unwrap();
        for (array, expected) in arrays.iter().zip(&expected) {
            let (written, after) = array[shift..].split_at(4 * expected.len());
            assert!(
                written == cast_slice::<f32, u8>(expected),
                "shifted by {shift}"
            );
            assert!(array[..shift].iter().chain(after).all(|&byte| byte == GAP));
        }
    }
}

#[test]
#[cfg_attr(miri, ignore = "it is long")]
fn the_first_lost_value_is_named_whatever_the_destination() {
    const COUNT: usize = 200_000;
    let layout = skinned();
    for first in [0, 255, 256, 70_001, COUNT - 1] {
        let (mut normals, mut weights) = (vec![0f32; 3 * COUNT], vec![0f32; 6 * COUNT]);
        // The earlier attribute goes wrong at a later vertex.
        weights[6 * first + 5] = 7.0;
        normals[3 * first + 3..].fill(9.0);
        let columns = [
            tight_column(1, normals.as_ptr().cast(), 12, COUNT),
            tight_column(2, weights.as_ptr().cast(), 24, COUNT),
        ];
        for destination in [Destination::Existing, Destination::Fresh] {
            let mut vertices = vec![GAP; 32 * COUNT];
            let buffer = Buffer::new(0, std::ptr::from_mut(&mut vertices[..]));
            // SAFETY: each column lies within its own array.
            let outcome = unsafe {
                layout.run_columns(
                    Operation::Encode,
                    &[buffer],
                    &columns,
                    destination,
                    &Threads::new(3),
                )
            };
            let message = outcome.unwrap_err().to_string();
            let words = ["BLENDWEIGHT0", "7.0", &format!("index {first}")];
            assert!(words.iter().all(|word| message.contains(word)), "{message}");
            assert!(destination == Destination::Fresh || vertices.iter().all(|&byte| byte == GAP));
        }
    }
}

#[test]
fn the_head_of_a_line_ends_on_a_cache_line() {
    for (start, size) in (0..128).flat_map(|start| (1..=96).map(move |size| (start, size))) {
        let line = Line::new(std::ptr::without_provenance(start), size as isize);
        let first = (0..64).find(|count| (start + count * size) % 64 == 0);
        assert_eq!(line.head(size), first, "{size} bytes from {start}");
        assert_eq!(line.head(size + 1), None);
    }
}
