//! The arithmetic: every code, every midpoint, special values and random bits.

use bytemuck::cast_slice;
use dxpack_core::codec::{Options, Rounding, single};
use dxpack_core::format::Kind;
use dxpack_core::{Format, Scalar};

use crate::inputs::{self, Random, SPECIALS, codes, midpoint_above, neighbours};
use crate::job::Job;
use crate::oracle::Oracle;
use crate::oracle::channel::{self, range, two_to};

fn rounded(rounding: Rounding) -> Options {
    Options {
        rounding,
        ..Options::default()
    }
}

/// Every format with the default rounding, and the packed vectors with DirectXMath's too.
pub fn oracles() -> impl Iterator<Item = Oracle> {
    let formats = inputs::formats().chain(inputs::formats_of_every_width());
    let nearest = formats.map(|format| Oracle::new(format, Options::default()));
    let compatible = rounded(Rounding::DirectXMath);
    nearest.chain(inputs::packed_vectors().map(move |format| Oracle::new(format, compatible)))
}

/// Rows in which each column runs through its own list, each from a different start.
pub fn side_by_side<T: Copy>(columns: &[Vec<T>]) -> Vec<T> {
    let rows = columns.iter().map(Vec::len).max().unwrap();
    let mut table = Vec::with_capacity(rows * columns.len());
    for row in 0..rows {
        let cells = columns.iter().enumerate();
        table.extend(cells.map(|(i, column)| column[(row + 37 * i) % column.len()]));
    }
    table
}

/// Elements that hold each of `codes(channel, bits)` in each channel.
pub fn elements_of_every_code(
    oracle: &Oracle,
    bits: u8,
    keep: impl Fn(usize, i64) -> bool,
) -> Vec<u8> {
    let column = |(i, &channel)| codes(channel, bits).filter(|&code| keep(i, code)).collect();
    let columns: Vec<Vec<i64>> = oracle.channels().iter().enumerate().map(column).collect();
    let mut packed = Vec::new();
    for row in side_by_side(&columns).chunks(columns.len()) {
        oracle.pack(row, &mut packed);
    }
    packed
}

/// Checks the load of each code, and that a store of what was loaded restores it.
pub fn check_codes(oracle: Oracle, bits: u8) {
    let channels = oracle.channels();
    Job::Decode(oracle, Scalar::F32).check(&elements_of_every_code(&oracle, bits, |_, _| true));
    if oracle.options.rounding != Rounding::Nearest || channels[0].kind == Kind::SharedExponent {
        return;
    }
    let packed = elements_of_every_code(&oracle, bits, |i, code| match channels[i].kind {
        Kind::Snorm => code != range(channels[i]).0,
        Kind::Float => channels[i].width == 32 || !channel::load(channels[i], code).is_nan(),
        _ => true,
    });
    let scalar = oracle.format.texel().unwrap().value_type();
    let values = Job::Decode(oracle, scalar).expected(&packed);
    Job::Encode(oracle, scalar).check_against(&values, &packed);
}

/// Channels of more than 16 bits are sampled here. The exhaustive tests take all their codes.
#[test]
fn every_code_loads_right_and_round_trips() {
    oracles().for_each(|oracle| check_codes(oracle, 16));
}

#[test]
fn stores_are_right_around_every_midpoint() {
    for oracle in oracles() {
        let column = |&channel| {
            let bits = if range(channel).1 > 0xFFFF { 13 } else { 16 };
            let midpoints = codes(channel, bits).map(|code| midpoint_above(channel, code));
            midpoints.flat_map(|x| neighbours(x as f32)).collect()
        };
        let columns: Vec<Vec<f32>> = oracle.channels().iter().map(column).collect();
        Job::Encode(oracle, Scalar::F32).check(cast_slice(&side_by_side(&columns)));
    }
}

#[test]
fn directxmath_truncates_where_it_should() {
    for format in inputs::packed_vectors() {
        let oracle = Oracle::new(format, rounded(Rounding::DirectXMath));
        if oracle.channels()[0].kind != Kind::SharedExponent {
            let column = |&channel| {
                let values = codes(channel, 12).map(|code| channel::load(channel, code));
                values.flat_map(neighbours).collect()
            };
            let columns: Vec<Vec<f32>> = oracle.channels().iter().map(column).collect();
            Job::Encode(oracle, Scalar::F32).check(cast_slice(&side_by_side(&columns)));
        }
    }
}

#[test]
fn stores_are_right_on_special_values() {
    let specials = SPECIALS.into_iter().flat_map(neighbours);
    let specials: Vec<f32> = specials.flat_map(|x| [x, -x]).collect();
    for oracle in oracles() {
        let columns = vec![specials.clone(); oracle.channels().len()];
        Job::Encode(oracle, Scalar::F32).check(cast_slice(&side_by_side(&columns)));
    }
}

#[test]
fn random_bits_load_and_store_right() {
    let mut random = Random::new();
    for oracle in oracles() {
        for job in [Job::Decode, Job::Encode].map(|job| job(oracle, Scalar::F32)) {
            job.check(&random.bytes(4000 * job.sizes().0));
        }
    }
}

#[test]
fn shared_exponent_is_right_for_every_mantissa_under_every_exponent() {
    const FORMAT: Format = Format::named("R9G9B9E5_SHAREDEXP");
    let [load, store] = Job::both_ways(FORMAT, Scalar::F32, Options::default());
    let (mut words, mut colours) = (Vec::new(), Vec::new());
    for (exponent, mantissa) in (0..32).flat_map(|e| (0..512).map(move |m| (e, m))) {
        words.push(exponent << 27 | (mantissa ^ 0x155) << 18 | (511 - mantissa) << 9 | mantissa);
        let step = two_to(exponent as i32 - 24) as f32;
        for x in neighbours((mantissa as f32 + 0.5) * step) {
            let large = 300.0 * step;
            colours.extend([
                [x, large, 0.0],
                [0.0, x, large],
                [large, 0.0, x],
                [x, x / 3.0, -x],
            ]);
        }
    }
    let words: &[u8] = cast_slice::<u32, _>(&words);
    load.check(words);
    store.check(cast_slice(&colours));
    // A word may have another spelling, but its value survives.
    let values = load.expected(words);
    load.check_against(&store.expected(&values), &values);
}

#[test]
fn single_values_match_the_oracle() {
    let mut random = Random::new();
    for format in inputs::packed_vectors() {
        for rounding in [Rounding::Nearest, Rounding::DirectXMath] {
            let [load, store] = Job::both_ways(format, Scalar::F32, rounded(rounding));
            let (size, count) = (format.size(), format.channel_count());
            let packed = load.input(20_000, &mut random);
            let mut loaded = Vec::new();
            for element in packed.chunks(size) {
                let vector = single::load(format, rounding, element);
                let w = f32::from(format.packed_vector() == Some("Float3SE"));
                assert_eq!(vector[count..], [0.0, 0.0, 0.0, w][count..], "{format}");
                loaded.extend_from_slice(cast_slice(&vector[..count]));
            }
            load.compare("single", &packed, &loaded, &load.expected(&packed));

            let values = store.input(20_000, &mut random);
            let mut stored = packed;
            for (element, bytes) in stored.chunks_mut(size).zip(values.chunks(4 * count)) {
                let mut vector = [f32::NAN; 4];
                bytemuck::cast_slice_mut(&mut vector[..count]).copy_from_slice(bytes);
                single::store(format, rounding, vector, element);
            }
            store.compare("single", &values, &stored, &store.expected(&values));
        }
    }
}

#[test]
fn single_halves_match_the_oracle() {
    let half = Format::named("R16_FLOAT").texel().unwrap().channels()[0];
    for code in 0..=u16::MAX {
        let value = channel::load_half(code);
        assert_eq!(
            single::half_to_float(code).to_bits(),
            value.to_bits(),
            "{code:#x}"
        );
        for x in [value, midpoint_above(half, code.into()) as f32]
            .into_iter()
            .flat_map(neighbours)
        {
            assert_eq!(single::float_to_half(x), channel::store_half(x), "{x:e}");
        }
    }
}
