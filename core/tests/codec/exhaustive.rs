//! Whole domains, which take minutes. `make test-exhaustive` runs them and prints their counts.

use std::collections::BTreeSet;

use bytemuck::{cast_slice, cast_slice_mut};
use dxpack_core::codec::{Options, SimdLevel};
use dxpack_core::format::Kind;
use dxpack_core::{Format, Scalar};

use crate::doubles;
use crate::inputs::{self, format};
use crate::job::Job;
use crate::oracle::rule::Rule;
use crate::oracle::{Oracle, channel};
use crate::values::check_codes;

/// Floats in one run. They share a sign and an exponent, so every store is monotonic over them.
const RUN: u32 = 4096;

fn report(what: &str, count: u64, format: Format) {
    let levels: Vec<_> = SimdLevel::available()
        .iter()
        .map(|level| level.name())
        .collect();
    println!(
        "{count} {what} right at each of {}, as {format}",
        levels.join(", ")
    );
}

/// As many channels of one kind and width as an element holds, so that each can take its own float.
fn densest_format(kind: Kind, width: u32) -> Format {
    let count = match (kind, width) {
        (Kind::SharedExponent, _) => return format("R9G9B9E5_SHAREDEXP"),
        (Kind::Float, 11) => return format("R11G11B10_FLOAT"),
        (Kind::Srgb, _) => 3,
        (_, 16 | 32) => 4,
        _ => (32 / width).min(4),
    };
    let mut name: String = "RGBA"
        .chars()
        .take(count as usize)
        .map(|letter| format!("{letter}{width}"))
        .collect();
    let bits = count * width;
    if kind != Kind::Srgb && !(bits.is_power_of_two() && bits >= 8) {
        name += &format!("X{}", bits.next_power_of_two().max(8) - bits);
    }
    format(&format!("{name}_{}", kind.name()))
}

/// The oracle's answer for a rising run: where two elements agree, so do all between them.
fn expect_run(rule: &Rule, sizes: (usize, usize), src: &[u8], out: &mut Vec<u8>) {
    let (src_size, dst_size) = sizes;
    let (count, start) = (src.len() / src_size, out.len());
    if count <= 4 {
        return src
            .chunks(src_size)
            .for_each(|element| rule.apply(element, out));
    }
    rule.apply(&src[..src_size], out);
    rule.apply(&src[src.len() - src_size..], out);
    if out[start..][..dst_size] == out[start + dst_size..] {
        let end = start + count * dst_size;
        while out.len() < end {
            out.extend_from_within(start..out.len().min(start + end - out.len()));
        }
    } else {
        out.truncate(start);
        let (low, high) = src.split_at(count / 2 * src_size);
        expect_run(rule, sizes, low, out);
        expect_run(rule, sizes, high, out);
    }
}

fn store_every_float(kind: Kind, width: u32) {
    let format = densest_format(kind, width);
    let oracle = Oracle::new(format, Options::default());
    let job = Job::Encode(oracle, Scalar::F32);
    let (converters, rule) = (job.converters(), job.rule());
    // Where the channels differ in width, each of them gets every float.
    let is_uniform = oracle
        .channels()
        .iter()
        .all(|channel| u32::from(channel.width) == width);
    let channels = format.channel_count() as u32;
    let copies = if is_uniform { 1 } else { channels };
    let lanes = 0..(RUN * copies).next_multiple_of(channels);
    let steps: Vec<u32> = lanes.map(|lane| (lane / copies).min(RUN - 1)).collect();
    let (mut floats, count) = (steps.clone(), steps.len() / channels as usize);
    let (mut dst, mut expected) = (vec![0; count * format.size()], Vec::new());
    let mut checked = 0;
    for first in (0..=u32::MAX).step_by(RUN as usize) {
        for (float, step) in floats.iter_mut().zip(&steps) {
            *float = first + step;
        }
        let src: &[u8] = cast_slice(&floats);
        expected.clear();
        if (kind, width) == (Kind::Float, 32) {
            expected.extend_from_slice(src);
        } else {
            expect_run(&rule, job.sizes(), src, &mut expected);
        }
        for (level, converter) in &converters {
            // Otherwise a level that wrote nothing would pass on the bytes of the one before.
            dst.fill(!expected[0]);
            converter.run(&mut dst, src).unwrap();
            job.compare(level, src, &dst, &expected);
        }
        checked += u64::from(RUN);
    }
    report(
        &format!("floats stored into {} {width}", kind.name()),
        checked,
        format,
    );
}

fn store_every_float_at_each_width(kind: Kind) {
    let channels =
        inputs::listed_formats().flat_map(|format| format.texel().unwrap().channels().to_vec());
    let widths: BTreeSet<u8> = channels
        .filter(|channel| channel.kind == kind)
        .map(|channel| channel.width)
        .collect();
    assert!(!widths.is_empty());
    widths
        .into_iter()
        .for_each(|width| store_every_float(kind, width.into()));
}

macro_rules! stores {
    ($($name:ident: $kind:ident),*) => {$(
        #[test]
        #[ignore = "run by make test-exhaustive"]
        fn $name() {
            store_every_float_at_each_width(Kind::$kind);
        }
    )*};
}

stores!(
    stores_unorm: Unorm, stores_snorm: Snorm, stores_uint: Uint, stores_sint: Sint, stores_float: Float,
    stores_srgb: Srgb, stores_xr_bias: XrBias, stores_shared_exponent: SharedExponent
);

#[test]
#[ignore = "run by make test-exhaustive"]
fn loads_shared_exponent() {
    let format = format("R9G9B9E5_SHAREDEXP");
    let job = Job::decode(format, Scalar::F32, Options::default());
    let converters = job.converters();
    let (mut dst, mut checked) = ([[0_f32; 3]; 512], 0);
    for exponent in 0..32 {
        let values: [f32; 512] =
            std::array::from_fn(|m| channel::load_shared_exponent(m as i64, exponent as i64));
        for (green, blue) in (0..512).flat_map(|green| (0..512).map(move |blue| (green, blue))) {
            let words: [u32; 512] =
                std::array::from_fn(|red| (exponent << 27 | blue << 18 | green << 9 | red) as u32);
            let expected = values.map(|red| [red, values[green], values[blue]]);
            for (level, converter) in &converters {
                dst.fill([-1.0; 3]);
                converter
                    .run(cast_slice_mut(&mut dst), cast_slice(&words))
                    .unwrap();
                job.compare(
                    level,
                    cast_slice(&words),
                    cast_slice(&dst),
                    cast_slice(&expected),
                );
            }
            checked += 512;
        }
    }
    report("words loaded", checked, format);
}

#[test]
#[ignore = "run by make test-exhaustive"]
fn loads_wide_channels() {
    for format in inputs::listed_formats().chain(inputs::formats_of_every_width()) {
        let oracle = Oracle::new(format, Options::default());
        if let widest @ 17..=24 = oracle
            .channels()
            .iter()
            .map(|channel| channel.width)
            .max()
            .unwrap()
        {
            check_codes(oracle, 24);
            report("codes loaded and stored back", 1 << widest, format);
        }
    }
}

#[test]
#[ignore = "run by make test-exhaustive"]
fn doubles_in_wide_channels() {
    let names = ["UNORM", "SNORM", "UINT", "SINT"]
        .into_iter()
        .flat_map(|kind| (17..=24).map(move |width| format!("R{width}X{}_{kind}", 32 - width)));
    for format in names
        .map(|name| format(&name))
        .chain([format("D24_UNORM_S8_UINT")])
    {
        let oracle = Oracle::new(format, Options::default());
        doubles::check_midpoints(oracle, |_| 24);
        doubles::check_codes(oracle, 24);
        report(
            "midpoints stored from doubles, and codes loaded to doubles and halves,",
            1 << oracle.channels()[0].width,
            format,
        );
    }
}
