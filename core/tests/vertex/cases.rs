//! Expected values from the test suites of Wine, vkd3d-proton and DirectXMesh.

use dxpack_core::Format;
use dxpack_core::vertex::{
    Device, Element, Fvf, Layout, Severity, TextureTransform, VertexElement9, parse_usage,
};
use serde_json::Value;

use crate::corpus;

/// The rows of an array whose profile is not one of `others`. None if the corpus is absent.
fn rows(file: &str, array: &str, others: &[&str]) -> Vec<Value> {
    let Some(path) = corpus::find(file) else {
        return Vec::new();
    };
    let all: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let mut rows = all[array].as_array().unwrap().clone();
    rows.retain(|row| !others.iter().any(|other| row["profile"] == *other));
    assert!(!rows.is_empty());
    rows
}

fn number(value: &Value) -> u32 {
    value.as_u64().unwrap() as u32
}

fn declaration(rows: &Value) -> Vec<VertexElement9> {
    let element = |row: &Value| VertexElement9 {
        stream: number(&row[0]) as u16,
        offset: number(&row[1]) as u16,
        decltype: Format::named(row[2].as_str().unwrap())
            .decltype()
            .unwrap()
            .number as u8,
        method: number(&row[3]) as u8,
        usage: parse_usage(row[4].as_str().unwrap()).unwrap(),
        usage_index: number(&row[5]) as u8,
    };
    let elements = rows.as_array().unwrap().iter().map(element);
    elements.chain([VertexElement9::END]).collect()
}

fn declared(row: &Value) -> Layout {
    Layout::from_declaration(declaration(&row["elements"])).unwrap()
}

#[test]
fn fvf_to_declaration() {
    for row in rows("cases/fvf.json", "fvf_to_decl", &["runtime"]) {
        let code = Fvf(number(&row["fvf"]));
        assert_eq!(row["flags"].as_str().unwrap().parse(), Ok(code), "{row}");
        let layout = Layout::from_fvf(code);
        if row["elements"].is_null() {
            // D3DX alone refuses XYZW.
            assert_eq!(layout.is_ok(), matches!(code.0, 0x4002 | 0x4012), "{row}");
        } else {
            let layout = layout.unwrap();
            assert_eq!(
                layout.to_declaration(),
                Ok(declaration(&row["elements"])),
                "{row}"
            );
            assert_eq!(layout.stride(0), row["size"], "{row}");
        }
    }
}

#[test]
fn fvf_sizes() {
    for row in rows("cases/fvf.json", "fvf_size", &[]) {
        assert_eq!(
            Fvf(number(&row["fvf"])).vertex_size().unwrap_or(0),
            row["size"],
            "{row}"
        );
    }
}

#[test]
fn declaration_to_fvf() {
    for row in rows("cases/fvf.json", "decl_to_fvf", &["runtime"]) {
        let code = declared(&row).to_fvf().ok().map(|code| u64::from(code.0));
        if row["elements"][0][2] == "FLOAT4" && row["elements"][0][4] == "POSITION" {
            assert!(matches!(code, Some(0x4002 | 0x4012)), "{row}");
        } else {
            assert_eq!(code, row["fvf"].as_u64(), "{row}");
        }
    }
}

#[test]
fn declaration_sizes() {
    for row in rows("cases/fvf.json", "decl_size", &["directxmesh"]) {
        for (size, stream) in row["stream_sizes"].as_array().unwrap().iter().zip(0..) {
            assert_eq!(declared(&row).stride(stream), *size, "{row}");
        }
    }
}

#[test]
fn what_a_device_accepts() {
    for row in rows("cases/fvf.json", "decl_valid", &[]) {
        let findings = declared(&row).findings(Device::D3d9);
        assert_eq!(
            findings.iter().all(|f| f.severity != Severity::Error),
            row["valid"],
            "{row}"
        );
    }
}

#[test]
fn texture_transforms() {
    for row in rows("cases/fvf.json", "texture_transform", &[]) {
        let floats = |key: &str| serde_json::from_value::<Vec<f32>>(row[key].clone()).unwrap();
        let matrix = serde_json::from_value(row["matrix"].clone()).unwrap();
        let (input, expected) = (floats("input"), floats("output"));
        let mut output = vec![0.0; expected.len()];
        let transform = TextureTransform::new(matrix, number(&row["flags"])).unwrap();
        transform.apply(&mut output, &input, input.len()).unwrap();
        assert_eq!(output, expected, "{row}");
    }
}

#[test]
fn input_layouts() {
    for row in rows("cases/input_layouts.json", "layouts", &["directxmesh"]) {
        let element = |row: &Value| Element {
            slot: number(&row[3]),
            offset: row[4]
                .as_u64()
                .map_or(Element::APPEND, |offset| offset as u32),
            per_instance: row[5] == 1,
            step_rate: number(&row[6]),
            ..Element::new(
                row[0].as_str().unwrap_or(""),
                number(&row[1]),
                Format::named(row[2].as_str().unwrap()),
            )
        };
        let elements = row["elements"].as_array().unwrap().iter().map(element);
        let layout = Layout::from_input_elements(elements.collect());
        assert_eq!(layout.is_ok(), row["valid"], "{row}");
        if let Ok(layout) = layout {
            let offsets: Value = layout.elements().iter().map(|e| e.offset).collect();
            let strides: Value = layout
                .strides()
                .iter()
                .map(|(slot, &n)| (slot.to_string(), n))
                .collect();
            assert_eq!(
                (&offsets, &strides),
                (&row["offsets"], &row["strides"]),
                "{row}"
            );
            assert_eq!(Layout::from_fmt(layout.to_fmt().unwrap(), None), Ok(layout));
        }
    }
}
