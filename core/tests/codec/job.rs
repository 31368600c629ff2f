//! One conversion, as the codec does it and as the oracle does it.

use std::fmt;

use dxpack_core::codec::{ConvertOptions, Converter, Options, SimdLevel};
use dxpack_core::format::Kind;
use dxpack_core::{Format, Scalar};

use crate::inputs::Random;
use crate::oracle::Oracle;
use crate::oracle::channel::range;
use crate::oracle::number::Number;

/// What a destination holds before a run.
pub const UNTOUCHED: u8 = 0xA5;

#[derive(Clone, Copy)]
pub enum Job {
    Decode(Oracle, Scalar),
    Encode(Oracle, Scalar),
    Convert(Oracle, Oracle),
}

impl Job {
    pub fn decode(format: Format, scalar: Scalar, options: Options) -> Self {
        Self::Decode(Oracle::new(format, options), scalar)
    }

    pub fn encode(format: Format, scalar: Scalar, options: Options) -> Self {
        Self::Encode(Oracle::new(format, options), scalar)
    }

    pub fn both_ways(format: Format, scalar: Scalar, options: Options) -> [Self; 2] {
        [Self::decode, Self::encode].map(|job| job(format, scalar, options))
    }

    pub fn convert(src: Format, dst: Format, options: ConvertOptions) -> Self {
        let side = |format, byte_order| {
            let rounding = options.rounding;
            Oracle::new(
                format,
                Options {
                    byte_order,
                    rounding,
                    ..Options::default()
                },
            )
        };
        Self::Convert(side(src, options.src_order), side(dst, options.dst_order))
    }

    /// The prepared conversion at each SIMD level, beside the level's name.
    pub fn converters(&self) -> Vec<(&'static str, Converter)> {
        let converter = match self {
            Self::Decode(side, scalar) => Converter::decoder(side.format, *scalar, &side.options),
            Self::Encode(side, scalar) => Converter::encoder(side.format, *scalar, &side.options),
            Self::Convert(src, dst) => {
                let options = ConvertOptions {
                    src_order: src.options.byte_order,
                    dst_order: dst.options.byte_order,
                    rounding: src.options.rounding,
                };
                Converter::between(src.format, dst.format, &options)
            }
        };
        let converter = converter.unwrap_or_else(|error| panic!("{self}: {error}"));
        let at = |level: SimdLevel| (level.name(), converter.clone().with_level(level));
        SimdLevel::available().into_iter().map(at).collect()
    }

    /// Bytes in a source and in a destination element.
    pub fn sizes(&self) -> (usize, usize) {
        match self {
            Self::Decode(side, scalar) => (side.format.size(), side.value_count() * scalar.size()),
            Self::Encode(side, scalar) => (side.value_count() * scalar.size(), side.format.size()),
            Self::Convert(src, dst) => (src.format.size(), dst.format.size()),
        }
    }

    pub fn expected(&self, src: &[u8]) -> Vec<u8> {
        let (src_size, dst_size) = self.sizes();
        let mut out = Vec::with_capacity(src.len() / src_size * dst_size);
        for element in src.chunks(src_size) {
            match self {
                Self::Decode(side, scalar) => side.decode(element, *scalar, &mut out),
                Self::Encode(side, scalar) => side.encode(element, *scalar, &mut out),
                Self::Convert(src, dst) => src.convert(element, dst, &mut out),
            }
        }
        out
    }

    /// `count` source elements that the job accepts.
    pub fn input(&self, count: usize, random: &mut Random) -> Vec<u8> {
        let Self::Encode(side, scalar) = self else {
            return random.bytes(count * self.sizes().0);
        };
        let mut src = Vec::new();
        for i in (0..side.value_count())
            .cycle()
            .take(count * side.value_count())
        {
            let own = (0..side.channels().len()).find(|&own| side.source_of(own) == i);
            let channel = side.channels()[own.unwrap_or(0)];
            let number = if scalar.kind() == Kind::Float {
                let value = random.value_for(channel);
                Number::Double(
                    value * f64::from(side.options.scale[i]) + f64::from(side.options.bias[i]),
                )
            } else {
                let (lowest, highest) = match channel.kind {
                    Kind::Uint | Kind::Sint => range(channel),
                    Kind::Float | Kind::SharedExponent => (-70_000, 70_000),
                    _ => (-1, 1),
                };
                let (least, most) = integer_range(*scalar);
                Number::Integer(random.between(lowest.max(least), highest.min(most)))
            };
            number.write(*scalar, &mut src);
        }
        src
    }

    /// Requires `expected` from each SIMD level.
    #[track_caller]
    pub fn check_against(&self, src: &[u8], expected: &[u8]) {
        for (level, converter) in self.converters() {
            let mut dst = vec![UNTOUCHED; expected.len()];
            let outcome = converter.run(&mut dst, src);
            outcome.unwrap_or_else(|error| panic!("{self} at {level}: {error}"));
            self.compare(level, src, &dst, expected);
        }
    }

    /// Requires the oracle's bytes from each SIMD level.
    #[track_caller]
    pub fn check(&self, src: &[u8]) {
        self.check_against(src, &self.expected(src));
    }

    #[track_caller]
    pub fn check_random(&self, count: usize) {
        self.check(&self.input(count, &mut Random::new()));
    }

    /// Names the first element that is wrong.
    #[track_caller]
    pub fn compare(&self, level: &str, src: &[u8], got: &[u8], expected: &[u8]) {
        if got == expected {
            return;
        }
        let (src_size, dst_size) = self.sizes();
        let index = got.iter().zip(expected).position(|(a, b)| a != b).unwrap() / dst_size;
        let element = |bytes: &[u8], size| format!("{:02x?}", &bytes[index * size..][..size]);
        panic!(
            "{self} at {level}, element {index}\n   from {}\n    got {}\n wanted {}",
            element(src, src_size),
            element(got, dst_size),
            element(expected, dst_size),
        );
    }
}

/// The range of an integer type, as far as i64 reaches.
pub fn integer_range(scalar: Scalar) -> (i64, i64) {
    let spare = 64 - 8 * scalar.size();
    match scalar.kind() {
        Kind::Sint => (i64::MIN >> spare, i64::MAX >> spare),
        _ => (0, (u64::MAX >> spare.max(1)) as i64),
    }
}

impl fmt::Display for Job {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |Oracle {
                        format, options, ..
                    }: &Oracle| {
            if *options == Options::default() {
                format.to_string()
            } else {
                format!("{format} ({options:?})")
            }
        };
        match self {
            Self::Decode(side, scalar) => write!(f, "{} to {scalar}", name(side)),
            Self::Encode(side, scalar) => write!(f, "{scalar} to {}", name(side)),
            Self::Convert(src, dst) => write!(f, "{} to {}", name(src), name(dst)),
        }
    }
}
