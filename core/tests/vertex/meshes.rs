//! Real buffers, decoded from their own descriptions and encoded to the same bytes.

use std::fs;

use dxpack_core::Format;
use dxpack_core::vertex::{Attribute, Buffer, Fvf, Layout};
use serde_json::Value;

use crate::corpus;

fn assert_round_trip(layout: &Layout, slot: u32, bytes: &[u8]) {
    let positions = layout.readable(&[slot]).unwrap();
    let values: Vec<Vec<f64>> = positions
        .iter()
        .map(|&at| layout.read(at, bytes).unwrap())
        .collect();
    let arrays: Vec<_> = positions
        .iter()
        .zip(&values)
        .map(|(&at, values)| Attribute::source(at, values))
        .collect();
    let mut encoded = vec![0xAA; bytes.len()];
    layout
        .encode(&mut [Buffer::new(slot, &mut encoded)], &arrays)
        .unwrap();
    assert!(encoded == bytes);
}

fn assert_unit_normals(layout: &Layout, bytes: &[u8]) -> usize {
    let normals = layout.read::<f32>("NORMAL", bytes).unwrap();
    for normal in normals.chunks(3) {
        let length = normal.iter().map(|x| x * x).sum::<f32>().sqrt();
        assert!((0.9961..1.0011).contains(&length), "{normal:?}");
    }
    normals.len() / 3
}

fn assert_weights_sum_to_one(layout: &Layout, bytes: &[u8]) {
    let weights = layout.read::<f32>("BLENDWEIGHT", bytes).unwrap();
    assert_eq!(weights.len(), 4 * 5008);
    assert!(
        weights
            .chunks(4)
            .all(|row| row.iter().map(|w| (w * 255.0).round()).sum::<f32>() == 255.0)
    );
}

#[test]
fn sdkmesh() {
    let Some(folder) = corpus::find("data/sdkmesh") else {
        return;
    };
    let index: Value =
        serde_json::from_slice(&fs::read(folder.join("index.json")).unwrap()).unwrap();
    let mut squid_normals = 0;
    for (name, mesh) in index.as_object().unwrap() {
        let file = fs::read(folder.join(name)).unwrap();
        for buffer in mesh["vbs"].as_array().unwrap() {
            let number = |key: &str| buffer[key].as_u64().unwrap() as usize;
            let layout = Layout::from_declaration_bytes(&file[number("decl_offset")..]).unwrap();
            let bytes = &file[number("offset")..][..number("size")];
            assert_eq!(
                layout.vertex_count(0, bytes.len(), None),
                Ok(number("count"))
            );
            assert_round_trip(&layout, 0, bytes);
            match name.as_str() {
                "Squid.sdkmesh" => squid_normals += assert_unit_normals(&layout, bytes),
                _ => assert_weights_sum_to_one(&layout, bytes),
            }
        }
    }
    assert_eq!(squid_normals, 17721);
}

#[test]
fn fvf_data_of_an_x_file() {
    let Some(path) = corpus::find("data/fvf/alley_skybox.x") else {
        return;
    };
    let text = fs::read_to_string(path).unwrap();
    let words = text
        .rsplit("FVFData")
        .next()
        .unwrap()
        .split(|c: char| !c.is_ascii_digit());
    let numbers: Vec<u32> = words.filter_map(|word| word.parse().ok()).collect();
    let (layout, bytes) = (
        Layout::from_fvf(Fvf(numbers[0])).unwrap(),
        bytemuck::cast_slice(&numbers[2..]),
    );
    let directions = layout.read::<f32>("TEXCOORD", bytes).unwrap();
    assert_eq!((layout.stride(0), directions.len()), (12, 24 * 3));
    assert!(directions.iter().all(|x| x.abs() == 1.0));
    assert_round_trip(&layout, 0, bytes);
}

#[test]
fn migoto() {
    let Some(folder) = corpus::find("data/migoto") else {
        return;
    };
    let read = |name| fs::read(folder.join(name)).unwrap();
    let layout = |name| Layout::from_fmt(read(name), None).unwrap();
    for (fmt, slot, buffer) in [
        ("lizard.fmt", 0, "lizard.vb"),
        ("lizard_split.fmt", 0, "lizard_split.vb0"),
        ("lizard_split.fmt", 1, "lizard_split.vb1"),
        ("squid0.fmt", 0, "squid0.vb"),
    ] {
        assert_round_trip(&layout(fmt), slot, &read(buffer));
    }
    assert_weights_sum_to_one(&layout("lizard_split.fmt"), &read("lizard_split.vb1"));

    let (mut squid, bytes) = (layout("squid0.fmt"), read("squid0.vb"));
    squid
        .set_format("NORMAL", Format::named("DEC3N"), 1)
        .unwrap();
    assert_eq!(assert_unit_normals(&squid, &bytes), 11002);
    assert_eq!(
        squid.read::<f32>("NORMAL", &bytes).unwrap()[..3],
        [3.0, 112.0, -498.0].map(|x| x / 511.0)
    );
    assert_eq!(
        squid.read::<f32>("TEXCOORD", &bytes).unwrap()[..2],
        [0.14343262, 0.1895752]
    );
    assert_round_trip(&squid, 0, &bytes);
}
