//! One conversion, as the codec does it and as the oracle does it.

use std::fmt;

use dxpack_core::codec::{CodecError, ConvertOptions, Converter, Options, Overflow, SimdLevel};
use dxpack_core::format::Kind;
use dxpack_core::{Format, Scalar};

use crate::inputs::Random;
use crate::oracle::Oracle;
use crate::oracle::channel::range;
use crate::oracle::number::Number;
use crate::oracle::rule::Rule;

/// What a destination holds before a run.
pub const UNTOUCHED: u8 = 0xA5;

/// How many of the refused elements of one input are tried by themselves.
const REFUSALS: usize = 12;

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

    /// The source's side holds all the options but the destination's byte order.
    pub fn convert(src: Format, dst: Format, options: ConvertOptions) -> Self {
        let reading = Options {
            channels: None,
            swizzle: options.swizzle,
            scale: options.scale,
            bias: options.bias,
            byte_order: options.src_order,
            raw: options.raw,
            rounding: options.rounding,
            overflow: options.overflow,
        };
        let byte_order = options.dst_order;
        let writing = Options {
            byte_order,
            raw: options.raw,
            rounding: options.rounding,
            ..Options::default()
        };
        Self::Convert(Oracle::new(src, reading), Oracle::new(dst, writing))
    }

    #[must_use]
    pub fn with_overflow(mut self, overflow: Overflow) -> Self {
        let (Self::Decode(side, _) | Self::Encode(side, _) | Self::Convert(side, _)) = &mut self;
        side.options.overflow = Some(overflow);
        self
    }

    pub fn rule(&self) -> Rule {
        match *self {
            Self::Decode(side, scalar) => Rule::decoding(side, scalar),
            Self::Encode(side, scalar) => Rule::encoding(side, scalar),
            Self::Convert(src, dst) => Rule::converting(src, dst),
        }
    }

    pub fn prepare(&self) -> Result<Converter, CodecError> {
        match self {
            Self::Decode(side, scalar) => Converter::decoder(side.format, *scalar, &side.options),
            Self::Encode(side, scalar) => Converter::encoder(side.format, *scalar, &side.options),
            Self::Convert(src, dst) => {
                let options = ConvertOptions::reading(&src.options, dst.options.byte_order);
                Converter::between(src.format, dst.format, &options)
            }
        }
    }

    /// The prepared conversion at each SIMD level, beside the level's name.
    pub fn converters(&self) -> Vec<(&'static str, Converter)> {
        let converter = self
            .prepare()
            .unwrap_or_else(|error| panic!("{self}: {error}"));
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

    /// What `src` becomes, if nothing is refused.
    pub fn expected(&self, src: &[u8]) -> Vec<u8> {
        let ((src_size, dst_size), rule) = (self.sizes(), self.rule());
        let mut out = Vec::with_capacity(src.len() / src_size * dst_size);
        src.chunks(src_size)
            .for_each(|element| rule.apply(element, &mut out));
        out
    }

    /// `count` source elements that the job accepts, or `None` if next to none is.
    pub fn accepted_input(&self, count: usize, random: &mut Random) -> Option<Vec<u8>> {
        let (size, rule) = (self.sizes().0, self.rule());
        let mut src = self.input(count + 50, random);
        let is_accepted = |element: &&[u8]| rule.refused_channels(element) == 0;
        src = src
            .chunks(size)
            .filter(is_accepted)
            .flatten()
            .copied()
            .collect();
        (!src.is_empty()).then(|| src.into_iter().cycle().take(count * size).collect())
    }

    /// `count` source elements, most of them in or near the destination's range.
    pub fn input(&self, count: usize, random: &mut Random) -> Vec<u8> {
        if let Self::Convert(src, _) = self {
            let mut packed = random.bytes(count * src.format.size());
            // Few random bits would fit a narrower format.
            for element in packed.chunks_mut(src.format.size()).skip(1).step_by(2) {
                let (mut bytes, most) = (Vec::new(), 1 << random.between(0, 16));
                let least = random.pick(&[0, -most]);
                src.pack(&[(); 4].map(|()| random.between(least, most)), &mut bytes);
                element.copy_from_slice(&bytes);
            }
            return packed;
        }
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
                Number::Double(value * side.options.scale[i] + side.options.bias[i])
            } else {
                let (lowest, highest) = match channel.kind {
                    _ if random.one_in(40) => (-1 << 34, 1 << 34),
                    _ if random.one_in(4) => (-2, 600),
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

    /// Requires from each SIMD level the oracle's bytes, and its refusals and no others.
    #[track_caller]
    pub fn check(&self, src: &[u8]) {
        let (size, rule) = (self.sizes().0, self.rule());
        if !rule.is_possible() {
            let Err(error) = self.prepare() else {
                panic!("{self} must be refused")
            };
            let (text, reasons) = (error.to_string(), rule.objections());
            let is_named = reasons.iter().any(|words| text.contains(words));
            return assert!(is_named, "{self}: none of {reasons:?} in: {text}");
        }
        let elements = || {
            src.chunks(size)
                .map(|element| (element, rule.refused_channels(element)))
        };
        if elements().all(|(_, channels)| channels == 0) {
            return self.check_against(src, &self.expected(src));
        }
        let (refused, accepted): (Vec<_>, Vec<_>) = elements().partition(|pair| pair.1 != 0);
        let accepted: Vec<u8> = accepted.iter().flat_map(|pair| pair.0).copied().collect();
        let (expected, first) = (
            self.expected(&accepted),
            elements().position(|pair| pair.1 != 0),
        );
        let mut dst = vec![UNTOUCHED; src.len() / size * self.sizes().1];
        for (level, converter) in self.converters() {
            let mut require = |src: &[u8], index: usize, channels: u8| {
                let dst = &mut dst[..src.len() / size * self.sizes().1];
                let outcome = converter.run(dst, src);
                let at = outcome.as_ref().err().and_then(CodecError::lost_at);
                assert!(
                    at.is_some_and(|at| at.0 == index && channels >> at.1 & 1 == 1),
                    "{self} at {level} must refuse channels {channels:04b} of element {index}, {:02x?}: {outcome:?}",
                    &src[index * size..][..size]
                );
                assert!(dst.iter().all(|&byte| byte == UNTOUCHED), "{self} wrote");
            };
            require(src, first.unwrap(), refused[0].1);
            // Among accepted elements, so that no other one raises the alarm.
            for (turn, (element, channels)) in refused.iter().enumerate().take(REFUSALS) {
                let mut among = accepted[..accepted.len().min(70 * size)].to_vec();
                let index = 29 * turn % (among.len() / size + 1);
                among.splice(index * size..index * size, element.iter().copied());
                require(&among, index, *channels);
            }
            let mut dst = vec![UNTOUCHED; expected.len()];
            let outcome = converter.run(&mut dst, &accepted);
            outcome.unwrap_or_else(|error| panic!("{self} at {level}: {error}"));
            self.compare(level, &accepted, &dst, &expected);
        }
        self.with_overflow(Overflow::Clamp)
            .check_against(src, &self.expected(src));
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
