//! Doubles round once into every kind, and every code decodes to its nearest double and half.

use bytemuck::cast_slice;
use dxpack_core::codec::{Options, Rounding};
use dxpack_core::format::Channel;
use dxpack_core::{Format, Scalar};

use crate::inputs::{self, Random, SPECIALS, codes, midpoint_above};
use crate::job::Job;
use crate::oracle::Oracle;
use crate::oracle::channel::two_to;
use crate::values::{elements_of_every_code, oracles, side_by_side};

/// The doubles at, just below and just above the nearest one to a midpoint.
fn around(x: f64) -> [f64; 3] {
    [x.next_down(), x, x.next_up()]
}

/// `bits` says how many of a channel's codes are taken.
pub fn check_midpoints(oracle: Oracle, bits: impl Fn(Channel) -> u8) {
    let column = |&channel| {
        let midpoints = codes(channel, bits(channel)).map(|code| midpoint_above(channel, code));
        midpoints.flat_map(around).collect()
    };
    let columns: Vec<Vec<f64>> = oracle.channels().iter().map(column).collect();
    Job::Encode(oracle, Scalar::F64).check(cast_slice(&side_by_side(&columns)));
}

pub fn check_codes(oracle: Oracle, bits: u8) {
    let packed = elements_of_every_code(&oracle, bits, |_, _| true);
    Job::Decode(oracle, Scalar::F64).check(&packed);
    Job::Decode(oracle, Scalar::F16).check(&packed);
}

#[test]
fn stores_are_right_around_every_midpoint() {
    for oracle in oracles() {
        check_midpoints(oracle, |channel| if channel.width > 16 { 13 } else { 16 });
    }
}

#[test]
fn every_code_decodes_to_the_nearest_double_and_half() {
    oracles().for_each(|oracle| check_codes(oracle, 16));
}

#[test]
fn stores_are_right_on_special_values_and_random_bits() {
    let beyond_floats = [
        5e-324,
        1e-300,
        two_to(-150),
        two_to(128) - two_to(103),
        1e39,
        1e300,
        f64::MAX,
    ];
    let specials = SPECIALS
        .into_iter()
        .map(f64::from)
        .chain(beyond_floats)
        .flat_map(around);
    let specials: Vec<f64> = specials.flat_map(|x| [x, -x]).collect();
    let mut random = Random::new();
    for oracle in oracles() {
        let (job, columns) = (
            Job::Encode(oracle, Scalar::F64),
            vec![specials.clone(); oracle.channels().len()],
        );
        job.check(cast_slice(&side_by_side(&columns)));
        job.check(&random.bytes(500 * job.sizes().0));
    }
}

#[test]
fn shared_exponent_is_right_for_every_mantissa_under_every_exponent() {
    let mut colours = Vec::new();
    for (exponent, mantissa) in (0..32).flat_map(|e| (0..512).map(move |m| (e, m))) {
        let step = two_to(exponent - 24);
        for x in around((f64::from(mantissa) + 0.5) * step) {
            colours.extend([
                [x, 300.0 * step, 0.0],
                [0.0, x, 511.0 * step],
                [-x, x / 3.0, x],
            ]);
        }
    }
    Job::encode(Format::named("XMFLOAT3SE"), Scalar::F64, Options::default())
        .check(cast_slice(&colours));
}

#[test]
fn directxmath_rounding_takes_floats() {
    let options = Options {
        rounding: Rounding::DirectXMath,
        ..Options::default()
    };
    for format in inputs::packed_vectors() {
        let [wide, narrow] =
            [Scalar::F64, Scalar::F32].map(|scalar| Job::encode(format, scalar, options));
        let doubles = wide.input(500, &mut Random::new());
        let floats: Vec<f32> = doubles
            .chunks(8)
            .map(|x| bytemuck::pod_read_unaligned::<f64>(x) as f32)
            .collect();
        wide.check_against(&doubles, &narrow.expected(cast_slice(&floats)));
    }
}
