//! Hand-typed values for each family. They test the oracle and the table as well as the codec.

mod options;

use bytemuck::cast_slice;
use dxpack_core::Scalar;
use dxpack_core::codec::{Options, limits};

use crate::inputs::format;
use crate::job::Job;

const INF: f32 = f32::INFINITY;
const NAN: f32 = f32::NAN;

#[track_caller]
pub fn check(job: Job, src: &[u8], expected: &[u8]) {
    job.compare("the oracle", src, &job.expected(src), expected);
    job.check_against(src, expected);
}

fn bytes(name: &str, word: u128) -> Vec<u8> {
    word.to_le_bytes()[..format(name).size()].to_vec()
}

#[track_caller]
fn loads_with(options: Options, name: &str, word: u128, values: &[f32]) {
    check(
        Job::decode(format(name), Scalar::F32, options),
        &bytes(name, word),
        cast_slice(values),
    );
}

#[track_caller]
fn stores_with(options: Options, name: &str, values: &[f32], word: u128) {
    check(
        Job::encode(format(name), Scalar::F32, options),
        cast_slice(values),
        &bytes(name, word),
    );
}

#[track_caller]
fn loads(name: &str, word: u128, values: &[f32]) {
    loads_with(Options::default(), name, word, values);
}

#[track_caller]
fn stores(name: &str, values: &[f32], word: u128) {
    stores_with(Options::default(), name, values, word);
}

#[track_caller]
fn both(name: &str, word: u128, values: &[f32]) {
    loads(name, word, values);
    stores(name, values, word);
}

#[test]
fn unorm() {
    both("R8G8B8A8_UNORM", 0xFF33_00FF, &[1.0, 0.0, 0.2, 1.0]);
    both("D3DCOLOR", 0x33FF_0000, &[1.0, 0.0, 0.0, 0.2]);
    both("B8G8R8X8_UNORM", 0xFF00_33FF, &[0.0, 0.2, 1.0]);
    both("B5G6R5_UNORM", 0xF800, &[1.0, 0.0, 0.0]);
    both("B5G5R5A1_UNORM", 0x801F, &[0.0, 0.0, 1.0, 1.0]);
    both("B4G4R4A4_UNORM", 0xF630, &[0.4, 0.2, 0.0, 1.0]);
    both("A4B4G4R4_UNORM", 0xF630, &[1.0, 0.4, 0.2, 0.0]);
    both("R16G16_UNORM", 0x3333_FFFF, &[1.0, 0.2]);
    both("X1R5G5B5", 0x83E0, &[0.0, 1.0, 0.0]);
    // Out of range, values clamp and do not wrap.
    stores("R8G8B8A8_UNORM", &[2.0, -1.0, 0.5, 1.0], 0xFF80_00FF);
    stores("R8G8B8A8_UNORM", &[NAN, INF, -INF, -0.0], 0x0000_FF00);
    // A tie goes to the even code: 0.5 in one bit, 1.5 in two.
    stores("B5G5R5A1_UNORM", &[0.0, 0.0, 0.0, 0.5], 0);
    stores("R10G10B10A2_UNORM", &[0.0, 0.0, 0.0, 0.5], 0x8000_0000);
    // The product is 128.5 in f32, but a little more in truth.
    stores("R8_UNORM", &[f32::from_bits(0x3F01_0102)], 129);
}

#[test]
fn snorm() {
    both("DEC3N", 0x1FF0_0201, &[-1.0, 0.0, 1.0]);
    both(
        "DEC3N",
        0x20E1_C003,
        &[3.0 / 511.0, 112.0 / 511.0, -498.0 / 511.0],
    );
    loads("DEC3N", 0xC000_0200, &[-1.0, 0.0, 0.0]);
    loads("R8G8B8_SNORM", 0x7F_8180, &[-1.0, -1.0, 1.0]);
    both("R8G8B8A8_SNORM", 0x8181_8181, &[-1.0; 4]);
    both("R16G16_SNORM", 0x7FFF_8001, &[-1.0, 1.0]);
    both("XMDECN4", 0xC000_01FF, &[1.0, 0.0, 0.0, -1.0]);
    stores("XMXDECN4", &[0.25, 0.25, 0.25, 0.9], 0xC802_0080);
    stores("R8G8_SNORM", &[NAN, -7.0], 0x8100);
    both("L6V5U5", 0xFDF1, &[-1.0, 1.0, 1.0]);
}

#[test]
fn integers() {
    both("XMU565", 0xF800, &[0.0, 0.0, 31.0]);
    both("XMUNIBBLE4", 0xF00F, &[15.0, 0.0, 0.0, 15.0]);
    both("XMXDEC4", 0xDFFF_FE00, &[-512.0, -1.0, 511.0, 3.0]);
    both("UDEC3", 0x3FF0_0801, &[1.0, 2.0, 1023.0]);
    stores(
        "XMSHORT4",
        &[-32768.0, 1e9, 2.5, -3.5],
        0xFFFC_0002_7FFF_8000,
    );
    stores("R32G32_UINT", &[-1.0, 5e9], 0xFFFF_FFFF_0000_0000);
    stores("R32G32_SINT", &[3e9, -3e9], 0x8000_0000_7FFF_FFFF);
    assert_eq!(
        format("R32_UINT").decode::<u32>(&[1, 0, 0, 255]).unwrap(),
        [0xFF00_0001]
    );
    assert_eq!(
        format("R32_UINT").encode(&[16_777_217.0_f64]).unwrap(),
        [1, 0, 0, 1]
    );
}

#[test]
fn xr_bias_and_srgb() {
    both("XMUDECN4", 0xC00F_FC00, &[0.0, 1.0, 0.0, 1.0]);
    both(
        "R10G10B10_XR_BIAS_A2_UNORM",
        0xC00D_F980,
        &[0.0, 1.0, -384.0 / 510.0, 1.0],
    );
    stores(
        "R10G10B10_XR_BIAS_A2_UNORM",
        &[NAN, 2.0, 0.5, 0.0],
        0x27FF_FC00,
    );
    both(
        "R8G8B8A8_UNORM_SRGB",
        0x33FF_8000,
        &[0.0, 0.215_860_5, 1.0, 0.2],
    );
    stores("B8G8R8A8_UNORM_SRGB", &[0.5, 0.18, 0.001, 0.5], 0x80BC_7603);
}

#[test]
fn halves_and_floats() {
    both(
        "XMHALF4",
        0x7BFF_0001_C000_3C00,
        &[1.0, -2.0, 1.0 / 16_777_216.0, 65504.0],
    );
    stores(
        "XMHALF4",
        &[65519.996, 65520.0, -0.0, 2049.0],
        0x6800_8000_7C00_7BFF,
    );
    loads("R16_FLOAT", 0xFC01, &[f32::from_bits(0xFFC0_2000)]);
    stores("R16_FLOAT", &[f32::from_bits(0x7F80_2001)], 0x7E01);
    both("R32_FLOAT", 0x7F80_0001, &[f32::from_bits(0x7F80_0001)]);
    assert_eq!(
        format("R16_FLOAT").encode(&[65519.999_f64]).unwrap(),
        [0xFF, 0x7B]
    );
}

#[test]
fn small_floats() {
    both("XMFLOAT3PK", 0x7020_03C0, &[1.0, 2.0, 0.5]);
    both("XMFLOAT3PK", 0xF7FD_FFBF, &[65024.0, 65024.0, 64512.0]);
    both(
        "XMFLOAT3PK",
        0x0042_0001,
        &[1.0 / 1_048_576.0, 1.0 / 16384.0, 1.0 / 524_288.0],
    );
    stores("XMFLOAT3PK", &[1e9, INF, -INF], 0x003E_07BF);
    stores("XMFLOAT3PK", &[-NAN, -1.0, NAN], 0xFFC0_07FF);
    stores("XMFLOAT3PK", &[1.5 / (1_u64 << 46) as f32; 3], 0);
    loads(
        "XMFLOAT3PK",
        0x7C1,
        &[f32::from_bits(0x7FC2_0000), 0.0, 0.0],
    );
    assert_eq!(
        [limits::MAX_F11, limits::MAX_F10, limits::MAX_HALF],
        [65024.0, 64512.0, 65504.0]
    );
    assert_eq!(limits::MIN_NORMAL_SMALL_FLOAT, 1.0 / 16384.0);
}

#[test]
fn shared_exponent() {
    both("XMFLOAT3SE", 0x8981_8180, &[3.0, 1.5, 0.75]);
    both("XMFLOAT3SE", 0xFFFF_FFFF, &[limits::MAX_SHARED_EXPONENT; 3]);
    both("XMFLOAT3SE", 1, &[1.0 / 16_777_216.0, 0.0, 0.0]);
    stores("XMFLOAT3SE", &[INF, NAN, -1.0], 0xF800_01FF);
    // 511.5 rounds up to 512, so the exponent grows by one.
    stores("XMFLOAT3SE", &[511.5, 3.0, 5.0], 0xC808_0500);
}

#[test]
fn depth_and_stencil() {
    both("D24_UNORM_S8_UINT", 0x07FF_FFFF, &[1.0, 7.0]);
    both("D24S8", 0xFFFF_FF07, &[1.0, 7.0]);
    both("D24X8", 0x3333_3300, &[0.2]);
    both("D32_FLOAT_S8X24_UINT", 0x09_3F00_0000, &[0.5, 9.0]);
    both("X24_TYPELESS_G8_UINT", 0x0900_0000, &[9.0]);
}
