//! One block at a time: BC1 to BC5 as fractions, and BC6H and BC7 by `bcdec_rs`.

/// A numerator and a denominator.
pub type Fraction = (i32, i32);

fn field(bytes: &[u8], index: usize, width: usize) -> usize {
    let bit = |at: usize| usize::from(bytes[at / 8] >> (at % 8) & 1);
    (0..width).map(|at| bit(index * width + at) << at).sum()
}

fn colour(block: &[u8], texel: usize, may_be_clear: bool) -> Vec<Fraction> {
    let [a, b] = [0, 1].map(|end| field(block, end, 16) as i32);
    let weights = match (field(&block[4..], texel, 2), may_be_clear && a <= b) {
        (0, _) => (1, 0),
        (1, _) => (0, 1),
        (2, false) => (2, 1),
        (3, false) => (1, 2),
        (2, true) => (1, 1),
        _ => return vec![(0, 1); 4],
    };
    let channel = |(shift, most): (i32, i32)| {
        let sum = (a >> shift & most) * weights.0 + (b >> shift & most) * weights.1;
        (sum, most * (weights.0 + weights.1))
    };
    [(11, 31), (5, 63), (0, 31)]
        .map(channel)
        .into_iter()
        .chain([(1, 1)])
        .collect()
}

fn level(block: &[u8], texel: usize, is_signed: bool) -> Fraction {
    let stored = |byte: u8| {
        if is_signed {
            i32::from(byte as i8)
        } else {
            i32::from(byte)
        }
    };
    let (one, least) = if is_signed { (127, -127) } else { (255, 0) };
    let [a, b] = [block[0], block[1]].map(|byte| stored(byte).max(least));
    match (
        field(&block[2..], texel, 3) as i32,
        stored(block[0]) > stored(block[1]),
    ) {
        (0, _) => (a, one),
        (1, _) => (b, one),
        (index, true) => ((8 - index) * a + (index - 1) * b, 7 * one),
        (6, false) => (least, one),
        (7, false) => (1, 1),
        (index, false) => ((6 - index) * a + (index - 1) * b, 5 * one),
    }
}

/// The channels of one texel of any format but BC6H, before any sRGB curve.
pub fn fractions(name: &str, block: &[u8], texel: usize) -> Vec<Fraction> {
    let is_signed = name.ends_with("SNORM");
    let with_alpha = |alpha| [&colour(&block[8..], texel, false)[..3], &[alpha]].concat();
    match &name[..3] {
        "BC1" => colour(block, texel, true),
        "BC2" => with_alpha((field(block, texel, 4) as i32, 15)),
        "BC3" => with_alpha(level(block, texel, false)),
        "BC4" | "BC5" => block
            .chunks(8)
            .map(|half| level(half, texel, is_signed))
            .collect(),
        _ => {
            let mut codes = [0; 64];
            bcdec_rs::bc7(block, &mut codes, 16);
            codes[4 * texel..][..4]
                .iter()
                .map(|&code| (code.into(), 255))
                .collect()
        }
    }
}

/// The code that a store gives for the float that a load gives.
pub fn code((numerator, denominator): Fraction, one: f64) -> f64 {
    (f64::from(numerator as f32 / denominator as f32) * one).round_ties_even()
}

/// The exact values of one texel, as doubles.
pub fn values(name: &str, block: &[u8], texel: usize) -> Vec<f64> {
    if name.starts_with("BC6H") {
        let mut halves = [0; 48];
        bcdec_rs::bc6h_half(block, &mut halves, 12, name.ends_with("SF16"));
        return halves[3 * texel..][..3]
            .iter()
            .map(|&bits| half::f16::from_bits(bits).into())
            .collect();
    }
    let value = |(channel, fraction): (usize, Fraction)| match code(fraction, 255.0) / 255.0 {
        _ if channel == 3 || !name.ends_with("SRGB") => {
            f64::from(fraction.0) / f64::from(fraction.1)
        }
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    };
    fractions(name, block, texel)
        .into_iter()
        .enumerate()
        .map(value)
        .collect()
}
