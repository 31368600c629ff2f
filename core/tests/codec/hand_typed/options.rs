//! Hand-typed values for each option, and for conversions between formats.

use bytemuck::cast_slice;
use dxpack_core::Scalar;
use dxpack_core::codec::{
    ByteOrder, ConvertOptions, Extent, Options, Overflow, Placement, Rounding,
};

use super::{INF, NAN, bytes, check, loads_with, stores_with};
use crate::inputs::format;
use crate::job::Job;

#[test]
fn widening_to_four_channels() {
    let four = Options {
        channels: Some(4),
        ..Options::default()
    };
    loads_with(four, "DEC3N", 0x1FF0_0201, &[-1.0, 0.0, 1.0, 1.0]);
    loads_with(four, "SHORT2", 0xFFFF_0005, &[5.0, -1.0, 0.0, 1.0]);
    loads_with(four, "L8", 0x33, &[0.2, 0.2, 0.2, 1.0]);
    loads_with(four, "A4L4", 0x3F, &[1.0, 1.0, 1.0, 0.2]);
    loads_with(four, "A8_UNORM", 0x33, &[0.0, 0.0, 0.0, 0.2]);
    stores_with(four, "A8_UNORM", &[1.0, 1.0, 1.0, 0.2], 0x33);
    stores_with(
        Options {
            channels: Some(3),
            ..four
        },
        "XMCOLOR",
        &[0.0, 0.0, 0.2],
        0xFF00_0033,
    );
}

#[test]
fn byte_order_and_bias() {
    let big = Options {
        byte_order: ByteOrder::Big,
        ..Options::default()
    };
    let bytes = |bytes| u32::from_le_bytes(bytes).into();
    loads_with(
        big,
        "R11G11B10_SNORM",
        bytes([0x00, 0x20, 0x0B, 0xFF]),
        &[1.0, -1.0, 0.0],
    );
    loads_with(big, "R16G16_UINT", bytes([1, 2, 0, 3]), &[258.0, 3.0]);
    loads_with(
        big,
        "R8G8B8A8_UINT",
        bytes([1, 2, 3, 4]),
        &[1.0, 2.0, 3.0, 4.0],
    );
    let x2bias = Options {
        scale: [2.0; 4],
        bias: [-1.0; 4],
        ..Options::default()
    };
    loads_with(x2bias, "R8G8_UNORM", 0xFF00, &[-1.0, 1.0]);
    stores_with(x2bias, "R8G8_UNORM", &[0.0, -1.0], 0x0080);
}

#[test]
fn directxmath_rounding() {
    let x64 = Options {
        rounding: Rounding::DirectXMath,
        ..Options::default()
    };
    stores_with(x64, "XMXDECN4", &[0.25, 0.25, 0.25, 0.5], 0x47F1_FC80);
    stores_with(x64, "XMUBYTEN4", &[0.5, 0.999, 1.0, NAN], 0x00FF_FE7F);
    stores_with(x64, "XMSHORT2", &[-32768.0, NAN], 0x8001_8001);
    stores_with(x64, "XMFLOAT3PK", &[9e-7, 0.0, 1e-14], 0);
}

#[test]
fn conversions() {
    for (src, word, dst, expected) in [
        ("B8G8R8A8_UNORM", 0x0403_0201, "R8G8B8A8_UNORM", 0x0401_0203),
        ("B5G6R5_UNORM", 0x8410, "R8G8B8A8_UNORM", 0xFF84_8284),
        (
            "R16G16B16A16_FLOAT",
            0x3800_4000_3C00,
            "R11G11B10_FLOAT",
            0x7020_03C0,
        ),
        ("L8", 0x42, "B8G8R8X8_UNORM", 0xFF42_4242),
        ("R32_UINT", 0x0100_0001, "R32_SINT", 0x0100_0001),
        ("R32_UINT", 0xFFFF_FFFF, "R32_SINT", 0x7FFF_FFFF),
        ("R16G16_SINT", 0x0100_FFFF, "R8G8_UINT", 0xFF00),
        ("DEC3N", 0xC000_0200, "DEC3N", 0xC000_0200),
    ] {
        let job = Job::convert(format(src), format(dst), ConvertOptions::default())
            .with_overflow(Overflow::Clamp);
        check(job, &bytes(src, word), &bytes(dst, expected));
    }
}

#[test]
fn the_last_row_needs_no_padding() {
    let image = [1, 2, 3, 4, 99, 99, 99, 99, 5, 6, 7, 8];
    let raw = Options {
        raw: true,
        ..Options::default()
    };
    for (_, converter) in Job::decode(format("R8G8B8A8_UNORM"), Scalar::U8, raw).converters() {
        let mut texels = [0; 8];
        let (pitched, extent) = (Placement::pitched(8), Extent::image(1, 2));
        converter
            .run_at(&mut texels, Placement::PACKED, &image, pitched, extent)
            .unwrap();
        assert_eq!(texels, [1, 2, 3, 4, 5, 6, 7, 8]);
    }
}

#[test]
fn doubles_and_halves_are_rounded_once() {
    let [load, store] = Job::both_ways(format("R8_UNORM"), Scalar::F64, Options::default());
    check(store, cast_slice(&[0.3, 0.9_f64]), &[76, 230]);
    check(load, &[51], cast_slice(&[0.2_f64]));
    let store = |name| Job::encode(format(name), Scalar::F64, Options::default());
    check(
        store("XMFLOAT3PK"),
        cast_slice(&[1e39, 0.0, 0.0_f64]),
        &[0xBF, 7, 0, 0],
    );
    check(
        store("D24S8"),
        cast_slice(&[0.0, 2.5_f64.next_up()]),
        &[3, 0, 0, 0],
    );
    // The float nearest to 65519 / 65535 is a tie between two halves, and the quotient is below it.
    let halves = Job::decode(format("R16_UNORM"), Scalar::F16, Options::default());
    check(halves, cast_slice(&[65519_u16]), cast_slice(&[0x3BFF_u16]));
}

#[test]
fn luminance_is_weighed() {
    let four = Options {
        channels: Some(4),
        ..Options::default()
    };
    stores_with(four, "L8", &[0.0, 1.0, 0.0, 1.0], 182);
    stores_with(four, "A8L8", &[INF, INF, INF, 0.2], 0x33FF);
    stores_with(
        Options {
            scale: [1.0, 2.0, 4.0, 1.0],
            ..four
        },
        "L8",
        &[0.2, 0.4, 0.8, 1.0],
        0x33,
    );
    let job = Job::convert(
        format("R8G8B8_UNORM"),
        format("L8"),
        ConvertOptions::default(),
    );
    check(job, &[0, 255, 0, 255, 0, 0, 0, 0, 255], &[182, 54, 18]);
    let greys: Vec<u8> = (0..=255).collect();
    check(
        job,
        &greys.iter().flat_map(|&grey| [grey; 3]).collect::<Vec<_>>(),
        &greys,
    );
    let wide = Job::encode(format("L32_UINT"), Scalar::U32, four);
    check(wide, cast_slice(&[0x0100_0001_u32; 4]), &[1, 0, 0, 1]);
}

#[test]
fn raw_codes_are_filled_with_the_code_of_one() {
    let raw = |channels| Options {
        raw: true,
        channels: Some(channels),
        ..Options::default()
    };
    check(
        Job::encode(format("R8G8B8A8_UNORM"), Scalar::U8, raw(3)),
        &[1, 2, 3],
        &[1, 2, 3, 255],
    );
    check(
        Job::decode(format("R8G8_UNORM"), Scalar::U8, raw(4)),
        &[5, 6],
        &[5, 6, 0, 1],
    );
    let options = ConvertOptions {
        raw: true,
        ..ConvertOptions::default()
    };
    check(
        Job::convert(format("R8G8_UINT"), format("R8G8B8A8_SNORM"), options),
        &[5, 6],
        &[5, 6, 0, 127],
    );
    let stencil = Job::encode(format("D32_FLOAT_S8X24_UINT"), Scalar::U32, raw(2))
        .with_overflow(Overflow::Clamp);
    check(
        stencil,
        cast_slice(&[7_u32, 300]),
        cast_slice(&[7_u32, 255]),
    );
}

#[test]
fn xbox_byte_orders() {
    let stored = |byte_order| Options {
        byte_order,
        ..Options::default()
    };
    let word = |bytes| u32::from_le_bytes(bytes).into();
    loads_with(
        stored(ByteOrder::Big),
        "D3DCOLOR",
        word([0x80, 0xFF, 0, 0]),
        &[1.0, 0.0, 0.0, 128.0 / 255.0],
    );
    loads_with(
        stored(ByteOrder::Big),
        "B8G8R8X8_UNORM",
        word([0, 0xFF, 0x33, 0]),
        &[1.0, 0.2, 0.0],
    );
    loads_with(
        stored(ByteOrder::Swap16),
        "UBYTE4",
        word([1, 2, 3, 4]),
        &[2.0, 1.0, 4.0, 3.0],
    );
    loads_with(
        stored(ByteOrder::Swap32),
        "R16G16_UINT",
        word([0, 1, 0, 2]),
        &[2.0, 1.0],
    );
}

#[test]
fn swizzles_and_fewer_channels() {
    let swizzled = |text: &str| Options {
        swizzle: Some(text.parse().unwrap()),
        ..Options::default()
    };
    loads_with(
        Options {
            channels: Some(2),
            ..Options::default()
        },
        "D3DCOLOR",
        0x00FF_3300,
        &[1.0, 0.2],
    );
    loads_with(
        swizzled("a0gb"),
        "R8G8_UNORM",
        0x33FF,
        &[1.0, 0.0, 0.2, 0.0],
    );
    let normal = Options {
        scale: [2.0, 5.0, 9.0, 9.0],
        bias: [-1.0, 0.0, 9.0, 9.0],
        ..swizzled("ag1")
    };
    loads_with(normal, "R8G8B8A8_UNORM", 0x0000_FF00, &[-1.0, 5.0, 1.0]);
    let options = ConvertOptions::reading(&swizzled("ag"), ByteOrder::Little);
    check(
        Job::convert(format("D3DCOLOR"), format("R8G8B8A8_UNORM"), options),
        &[1, 2, 3, 4],
        &[4, 2, 0, 255],
    );
}
