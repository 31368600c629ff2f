//! The decoders at every level, on every mode, and in images of every shape.

use bytemuck::{Pod, cast_slice_mut};
use dxpack_core::codec::{
    ByteOrder, ConvertOptions, Extent, Options, Placement, Request, SimdLevel, Streaming, Task,
};
use dxpack_core::memory::Alone;
use dxpack_core::texture::{ImageConverter, Quality};
use dxpack_core::{Format, Scalar};

use crate::oracle;
use crate::random::Random;

#[rustfmt::skip]
const NAMES: [&str; 14] = [
    "BC1_UNORM", "BC1_UNORM_SRGB", "BC2_UNORM", "BC2_UNORM_SRGB", "BC3_UNORM", "BC3_UNORM_SRGB", "BC4_UNORM",
    "BC4_SNORM", "BC5_UNORM", "BC5_SNORM", "BC6H_UF16", "BC6H_SF16", "BC7_UNORM", "BC7_UNORM_SRGB",
];

/// Every mode is as likely as the others, and some bytes are all zeros or all ones.
fn random_blocks(name: &str, count: usize, random: &mut Random) -> Vec<u8> {
    let size = Format::named(name).size();
    let mut blocks = random.bytes(count * size);
    for block in blocks.chunks_mut(size) {
        if random.one_in(4) {
            block
                .iter_mut()
                .for_each(|byte| *byte = random.pick(&[*byte, 0, 0xFF, 0x80]));
        }
        match &name[..3] {
            "BC7" => block[0] = ((u32::from(block[0]) | 1) << random.between(0, 8)) as u8,
            "BC6" if !random.one_in(4) => block[0] |= 2,
            _ => {}
        }
    }
    blocks
}

/// Each texel of an image, as `of` gives it from its block and its place there.
fn expected<T>(
    blocks: &[u8],
    size: usize,
    extent: Extent,
    of: impl Fn(&[u8], usize) -> Vec<T>,
) -> Vec<T> {
    let (across, down) = (extent.width.div_ceil(4), extent.height.div_ceil(4));
    let texel = |index: usize| {
        let (x, y, z) = (
            index % extent.width,
            index / extent.width % extent.height,
            index / extent.width / extent.height,
        );
        of(
            &blocks[((z * down + y / 4) * across + x / 4) * size..][..size],
            y % 4 * 4 + x % 4,
        )
    };
    (0..extent.width * extent.height * extent.depth)
        .flat_map(texel)
        .collect()
}

fn decoded<T: Pod>(
    request: &Request,
    level: SimdLevel,
    blocks: &[u8],
    extent: Extent,
    count: usize,
) -> Vec<T> {
    let mut values = vec![T::zeroed(); count];
    let converter = ImageConverter::with_level(request, Quality::Fast, level).unwrap();
    converter
        .run(cast_slice_mut(&mut values), blocks, extent)
        .unwrap();
    values
}

fn assert_same<T: std::fmt::Debug>(
    found: &[T],
    wanted: &[T],
    agree: impl Fn(&T, &T) -> bool,
    what: &str,
) {
    if let Some(at) = found.iter().zip(wanted).position(|(a, b)| !agree(a, b)) {
        panic!(
            "{what}: number {at} is {:?}, not {:?}",
            found[at], wanted[at]
        );
    }
}

fn check(name: &str, blocks: &[u8], extent: Extent) {
    let format = Format::named(name);
    let values = expected(blocks, format.size(), extent, |block, texel| {
        oracle::values(name, block, texel)
    });
    let floats = Vec::from_iter(values.iter().map(|&value| value as f32));
    let one = if name.ends_with("SNORM") {
        127.0
    } else {
        255.0
    };
    let codes = (!name.starts_with("BC6H")).then(|| {
        expected(blocks, format.size(), extent, |block, texel| {
            let fractions = oracle::fractions(name, block, texel).into_iter();
            fractions
                .map(|fraction| oracle::code(fraction, one) as i32 as u8)
                .collect()
        })
    });
    // The oracle's sRGB curve is only as good as `powf`.
    let tolerance = if name.ends_with("SRGB") { 1e-15 } else { 0.0 };
    let to = |scalar| Request::new(Task::Decode(format, Some(scalar)), &Options::DEFAULT);
    for level in SimdLevel::available() {
        let (what, count) = (format!("{name} {extent:?} at {level}"), values.len());
        let found = decoded::<f32>(&to(Scalar::F32), level, blocks, extent, count);
        assert_same(&found, &floats, |a, b| a.to_bits() == b.to_bits(), &what);
        let found = decoded::<f64>(&to(Scalar::F64), level, blocks, extent, count);
        assert_same(
            &found,
            &values,
            |a, b| a == b || (a - b).abs() <= tolerance,
            &what,
        );
        if let Some(codes) = &codes {
            let plain = Request::between(format, format.plain().unwrap(), &Default::default());
            assert_same(
                &decoded::<u8>(&plain, level, blocks, extent, count),
                codes,
                u8::eq,
                &what,
            );
        }
    }
}

#[test]
fn random_blocks_of_every_mode() {
    let random = &mut Random::new();
    for name in NAMES {
        let rows = if name > "BC6" { 80 } else { 10 };
        check(
            name,
            &random_blocks(name, 100 * rows, random),
            Extent::image(400, 4 * rows),
        );
    }
}

#[test]
fn every_pair_of_endpoints() {
    let colour = |code: u16| (code / 2) << 11 | code << 5 | (code % 32);
    let pairs = |count: u16| (0..count).flat_map(move |a| (0..count).map(move |b| (a, b)));
    // The top bit of red decides the mode, so flipping it shows each green in both.
    let colours = pairs(64).flat_map(|(a, b)| {
        [0, 0x8000].map(|flip| [colour(a) ^ flip, colour(b) ^ flip, 0xE4E4, 0xE4E4])
    });
    check(
        "BC1_UNORM",
        bytemuck::cast_slice(&Vec::from_iter(colours)),
        Extent::image(4 * 8192, 1),
    );
    let levels =
        Vec::from_iter(pairs(256).flat_map(|(a, b)| [a as u8, b as u8, 0x88, 0xC6, 0xFA, 0, 0, 0]));
    for name in ["BC4_UNORM", "BC4_SNORM"] {
        check(name, &levels, Extent::image(4 << 16, 2));
    }
}

#[test]
fn any_extent() {
    let random = &mut Random::new();
    for name in NAMES {
        for (width, height, depth) in [
            (1, 1, 1),
            (3, 6, 2),
            (63, 4, 1),
            (66, 9, 2),
            (277, 5, 1),
            (0, 4, 1),
            (4, 0, 1),
        ] {
            let count = usize::div_ceil(width, 4) * usize::div_ceil(height, 4) * depth;
            check(
                name,
                &random_blocks(name, count, random),
                Extent {
                    width,
                    height,
                    depth,
                },
            );
        }
    }
}

#[test]
fn hand_typed_blocks() {
    let first_row = |name: &str, block: &[u8]| {
        let request = Request::new(
            Task::Decode(Format::named(name), Some(Scalar::F32)),
            &Options::DEFAULT,
        );
        let count = 4 * Format::named(name).plain().unwrap().channel_count();
        decoded::<f32>(
            &request,
            SimdLevel::current(),
            block,
            Extent::line(4),
            count,
        )
    };
    let (third, two_thirds) = (1.0 / 3.0, 2.0 / 3.0);
    let red_then_blue = [
        1., 0., 0., 1., 0., 0., 1., 1., two_thirds, 0., third, 1., third, 0., two_thirds, 1.,
    ];
    assert_eq!(
        first_row("DXT1", &[0, 0xF8, 0x1F, 0, 0xE4, 0, 0, 0]),
        red_then_blue
    );
    let blue_then_red = [
        0., 0., 1., 1., 1., 0., 0., 1., 0.5, 0., 0.5, 1., 0., 0., 0., 0.,
    ];
    assert_eq!(
        first_row("DXT1", &[0x1F, 0, 0, 0xF8, 0xE4, 0, 0, 0]),
        blue_then_red
    );
    // -127 is above -128, so there are eight levels, although both endpoints read as -1.
    assert_eq!(
        first_row("BC4S", &[0x81, 0x80, 0xFF, 0x0F, 0, 0, 0, 0]),
        [-1.0; 4]
    );
    assert_eq!(
        first_row("BC4S", &[0x80, 0x81, 0xF7, 0x0F, 0, 0, 0, 0]),
        [1.0, -1.0, 1.0, 1.0]
    );
    assert_eq!(first_row("BC7_UNORM", &[0; 16]), [0.0; 16]);
    assert_eq!(first_row("BC6H_SF16", &[0xFF; 16]), [0.0; 12]);
}

/// A conversion from blocks must equal one from their floats, wherever its two sides lie.
#[test]
fn every_option_and_placement() {
    let random = &mut Random::new();
    let targets = [
        "R8G8B8A8_UNORM",
        "B8G8R8X8_UNORM_SRGB",
        "R16G16B16A16_FLOAT",
        "B5G6R5_UNORM",
        "R8G8_SNORM",
        "L8",
        "FLOAT4",
    ];
    for _ in 0..600 {
        let (name, target) = (random.pick(&NAMES), Format::named(random.pick(&targets)));
        let (format, level) = (Format::named(name), random.pick(&SimdLevel::available()));
        let extent = Extent {
            width: random.between(1, 150) as usize,
            height: random.between(1, 9) as usize,
            depth: random.between(1, 2) as usize,
        };
        let (across, down, size) = (
            extent.width.div_ceil(4),
            extent.height.div_ceil(4) * extent.depth,
            format.size(),
        );
        let blocks = random_blocks(name, across * down, random);
        let mut options = ConvertOptions {
            overflow: Some(dxpack_core::codec::Overflow::Clamp),
            ..Default::default()
        };
        options.swizzle = random
            .one_in(3)
            .then(|| random.pick(&["rgra", "r1r0", "gr"]).parse().unwrap());
        if random.one_in(3) {
            (options.scale, options.bias) = ([0.5, 2.0, -1.0, 1.0], [0.25, 0.0, 1.0, 0.0]);
        }
        let values = expected(&blocks, size, extent, |block, texel| {
            oracle::values(name, block, texel)
        });
        let floats = Vec::from_iter(
            values
                .iter()
                .flat_map(|&value| (value as f32).to_le_bytes()),
        );
        let channels = format.plain().unwrap().channel_count();
        let through = Format::named(["R32_FLOAT", "FLOAT2", "FLOAT3", "FLOAT4"][channels - 1]);
        let (flipped, stride) = (random.one_in(2), size + random.pick(&[0, 0, 5]));
        let pitch = across * stride + random.pick(&[0, 3]);
        let to = Placement {
            stride: Some(target.size() + random.pick(&[0, 0, 2])),
            row_pitch: Some(extent.width * 18 + 1),
            ..Placement::PACKED
        };
        let mut wanted = vec![7; to.bytes_needed(target.size(), extent).unwrap()];
        let mut found = wanted.clone();
        let plain =
            ImageConverter::new(&Request::between(through, target, &options), Quality::Fast)
                .unwrap();
        plain
            .run_at(
                &mut wanted,
                to,
                &floats,
                Placement {
                    flipped,
                    ..Placement::PACKED
                },
                extent,
            )
            .unwrap();

        let (order, unit) = random.pick(&[
            (ByteOrder::Little, 1),
            (ByteOrder::Little, 1),
            (ByteOrder::Swap16, 2),
            (ByteOrder::Swap32, 4),
        ]);
        options.src_order = order;
        let mut spread = vec![0; down * pitch];
        for (at, &byte) in blocks.iter().enumerate() {
            spread[at / size / across * pitch
                + at / size % across * stride
                + ((at % size) ^ (unit - 1))] = byte;
        }
        let converter = ImageConverter::with_level(
            &Request::between(format, target, &options),
            Quality::Fast,
            level,
        )
        .unwrap();
        let from = Placement {
            stride: Some(stride),
            row_pitch: Some(pitch),
            ..Placement::PACKED
        };
        let src = from
            .view("src", &spread[..], size, converter.elements(extent)[1].0)
            .unwrap();
        let dst = to
            .view(
                "dst",
                std::ptr::from_mut(&mut found[..]),
                target.size(),
                extent,
            )
            .unwrap();
        let streaming = random.pick(&[Streaming::Never, Streaming::Always]);
        // SAFETY: both views lie within vectors that outlive the call.
        unsafe { converter.run_views(&dst, &src, extent, flipped, streaming, &Alone) }.unwrap();
        assert_same(
            &found,
            &wanted,
            u8::eq,
            &format!("{name} to {target} {extent:?} {options:?}"),
        );
    }
}
