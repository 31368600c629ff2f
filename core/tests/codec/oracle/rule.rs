//! A whole conversion: which value goes where, how it is scaled, and what is refused.

use std::array::from_fn;

use dxpack_core::Scalar;
use dxpack_core::codec::{Options, Overflow, Rounding};
use dxpack_core::format::{Channel, Component, Kind};

use super::Oracle;
use super::loss::Passage;
use super::number::Number;

#[derive(Clone, Copy)]
enum End {
    Packed(Oracle),
    Values(Scalar),
}

#[derive(Clone, Copy, PartialEq)]
enum Pick {
    /// A channel of the source, and the place of its scale and bias.
    Channel(usize, usize),
    Constant(i64),
}

const FILL: [Pick; 4] = [
    Pick::Constant(0),
    Pick::Constant(0),
    Pick::Constant(0),
    Pick::Constant(1),
];

pub struct Rule {
    src: End,
    dst: End,
    options: Options,
    /// Each channel of the destination with its value. Luminance that is weighed comes three times.
    routes: Vec<(Pick, usize)>,
    is_scaled: bool,
    is_in_doubles: bool,
    copies: bool,
}

impl End {
    fn channel(&self, index: usize) -> Channel {
        match self {
            Self::Packed(side) => side.channels()[index],
            Self::Values(scalar) => {
                let width = 8 * scalar.size() as u8;
                Channel {
                    component: Component::Red,
                    kind: scalar.kind(),
                    offset: index as u8 * width,
                    width,
                }
            }
        }
    }

    fn is_integer(&self) -> bool {
        match self {
            Self::Packed(side) => side
                .channels()
                .iter()
                .all(|channel| channel.kind.is_integer()),
            Self::Values(scalar) => scalar.kind().is_integer(),
        }
    }
}

/// What decoding gives, with a scale for each place in the result.
fn picks_of(side: &Oracle) -> Vec<Pick> {
    let widened = |position: usize, place| {
        side.channel_at(position)
            .map_or(FILL[position], |own| Pick::Channel(own, place))
    };
    let spelled = |(place, letter)| match "rgba".find(letter) {
        Some(position) => widened(position, place),
        None => Pick::Constant(i64::from(letter == '1')),
    };
    match (side.options.swizzle, side.options.channels) {
        (Some(swizzle), _) => swizzle
            .to_string()
            .chars()
            .enumerate()
            .map(spelled)
            .collect(),
        (None, Some(4)) => (0..4).map(|position| widened(position, position)).collect(),
        _ => (0..side.value_count())
            .map(|own| Pick::Channel(own, own))
            .collect(),
    }
}

/// Red, green, blue and alpha into the channels of `dst`.
fn by_position(src: End, four: [Pick; 4], dst: &Oracle) -> Vec<(Pick, usize)> {
    let channels = dst.channels().iter().enumerate();
    let mut routes: Vec<_> = channels
        .map(|(to, channel)| (four[channel.component.position()], to))
        .collect();
    let is_colour = |pick: &Pick| match (*pick, four[0]) {
        (Pick::Channel(own, _), Pick::Channel(red, _)) if own == red => false,
        (Pick::Channel(own, _), _) => src.channel(own).component != Component::Stencil,
        _ => false,
    };
    if dst.channels()[0].component == Component::Luminance && four[1..3].iter().any(is_colour) {
        routes.splice(1..1, [(four[1], 0), (four[2], 0)]);
    }
    routes
}

impl Rule {
    pub fn decoding(side: Oracle, scalar: Scalar) -> Self {
        let routes = picks_of(&side).into_iter().zip(0..).collect();
        let options = Options {
            overflow: side.options.overflow.or(Some(Overflow::Clamp)),
            ..side.options
        };
        Self::new(End::Packed(side), End::Values(scalar), options, routes)
    }

    pub fn encoding(side: Oracle, scalar: Scalar) -> Self {
        let (src, count) = (End::Values(scalar), side.value_count());
        let in_order = |(to, channel): (usize, &Channel)| {
            (
                if to < count {
                    Pick::Channel(to, to)
                } else {
                    FILL[channel.component.position()]
                },
                to,
            )
        };
        let routes = match count {
            4 => by_position(src, from_fn(|i| Pick::Channel(i, i)), &side),
            _ => side.channels().iter().enumerate().map(in_order).collect(),
        };
        Self::new(src, End::Packed(side), side.options, routes)
    }

    pub fn converting(src: Oracle, dst: Oracle) -> Self {
        let picks = picks_of(&src);
        let at = |position: usize| match src.options.swizzle {
            Some(_) => picks.get(position).copied(),
            None => src.channel_at(position).map(|own| picks[own]),
        };
        let routes = match (&picks[..], dst.channels()) {
            (&[only], [_]) => vec![(only, 0)],
            _ => by_position(
                End::Packed(src),
                from_fn(|i| at(i).unwrap_or(FILL[i])),
                &dst,
            ),
        };
        Self::new(End::Packed(src), End::Packed(dst), src.options, routes)
    }

    fn new(src: End, dst: End, options: Options, routes: Vec<(Pick, usize)>) -> Self {
        let mut rule = Self {
            src,
            dst,
            options,
            routes,
            is_scaled: false,
            is_in_doubles: false,
            copies: false,
        };
        rule.is_scaled = rule.routes.iter().any(|route| rule.scales(route.0));
        rule.is_in_doubles = [src, dst]
            .iter()
            .any(|end| matches!(end, End::Values(Scalar::F64)))
            || ((rule.is_scaled || rule.weighs()) && src.is_integer() && dst.is_integer());
        rule.copies = !rule.is_scaled && rule.has_equal_ends();
        rule
    }

    /// Equal layouts are copied, with their unused bits and their NaNs.
    fn has_equal_ends(&self) -> bool {
        let count = self.routes.len();
        let is_kept =
            |&(pick, to): &(Pick, usize)| matches!(pick, Pick::Channel(from, _) if from == to);
        let are_equal = match (self.src, self.dst) {
            (End::Packed(src), End::Packed(dst)) => {
                let layout =
                    |side: &Oracle| (side.channels().to_vec(), side.format.size(), side.padding);
                layout(&src) == layout(&dst)
            }
            (End::Packed(side), values) | (values, End::Packed(side)) => {
                let is_alike = |i| {
                    Channel {
                        component: Component::Red,
                        ..side.channels()[i]
                    } == values.channel(i)
                };
                (side.count, side.value_count(), side.format.size())
                    == (
                        count,
                        count,
                        count * usize::from(values.channel(0).width / 8),
                    )
                    && (0..count).all(is_alike)
            }
            _ => false,
        };
        are_equal && self.routes.iter().all(is_kept)
    }

    fn scales(&self, pick: Pick) -> bool {
        matches!(pick, Pick::Channel(_, at) if (self.options.scale[at], self.options.bias[at]) != (1.0, 0.0))
    }

    fn weighs(&self) -> bool {
        self.routes.get(1).is_some_and(|route| route.1 == 0)
    }

    /// Whether the conversion makes sense, whatever the values are.
    pub fn is_possible(&self) -> bool {
        self.objections().is_empty()
    }

    /// For each reason why it makes none, some words of the error that gives that reason.
    pub fn objections(&self) -> Vec<&'static str> {
        let (End::Packed(src), End::Packed(dst)) = (self.src, self.dst) else {
            return Vec::new();
        };
        let is_flattened = |&(pick, to): &(Pick, usize)| match pick {
            Pick::Channel(from, _)
                if !self.scales(pick) && dst.channels()[to].kind.is_integer() =>
            {
                matches!(
                    self.src.channel(from).kind,
                    Kind::Unorm | Kind::Snorm | Kind::Srgb | Kind::XrBias
                )
            }
            _ => false,
        };
        let float_bits = |side: &Oracle, at: usize| {
            let typed = side.format.texel().unwrap().channels().get(at)?;
            (side.options.raw && typed.kind == Kind::Float).then_some(typed.width)
        };
        let is_noise = |&(pick, to): &(Pick, usize)| match pick {
            Pick::Channel(from, _) => (float_bits(&src, from).zip(float_bits(&dst, to)))
                .is_some_and(|(from, to)| from != to),
            _ => false,
        };
        let arrives = |route: &(Pick, usize)| matches!(route.0, Pick::Channel(..));
        let needs_exponent = dst.count > dst.format.channel_count();
        [
            (!self.routes.iter().any(arrives), "no channel of"),
            (self.routes.iter().any(is_flattened), "holds integers"),
            (self.routes.iter().any(is_noise), "mean another number"),
            (needs_exponent && !arrives(&self.routes[3]), "its exponent"),
        ]
        .into_iter()
        .filter_map(|(holds, words)| holds.then_some(words))
        .collect()
    }

    fn load(&self, element: &[u8]) -> [Number; 4] {
        match self.src {
            End::Packed(side) => {
                let gives_halves = matches!(self.dst, End::Values(Scalar::F16)) && !self.is_scaled;
                side.load(element, self.is_in_doubles || gives_halves)
            }
            End::Values(scalar) => from_fn(|i| {
                let bytes = element.chunks(scalar.size()).nth(i);
                bytes.map_or(Number::Integer(0), |bytes| Number::read(scalar, bytes))
            }),
        }
    }

    /// Applies the scale and bias at `place`, or for encoding inverts them.
    fn scaled(&self, x: Number, place: usize) -> Number {
        let (scale, bias) = (self.options.scale[place], self.options.bias[place]);
        match (self.src, self.is_in_doubles) {
            _ if !self.is_scaled => x,
            (End::Packed(_), true) => Number::Double(x.double() * scale + bias),
            (End::Values(_), true) => Number::Double((x.double() - bias) / scale),
            (End::Packed(_), false) => Number::Single(x.single() * scale as f32 + bias as f32),
            (End::Values(_), false) => Number::Single((x.single() - bias as f32) / scale as f32),
        }
    }

    /// Infinities count as the largest numbers that the sum can take, and a NaN has no payload.
    fn luminance(&self, colour: [Number; 3]) -> Number {
        if colour.iter().any(|x| x.double().is_nan()) {
            Number::Single(f32::NAN)
        } else if self.is_in_doubles {
            let [r, g, b] = colour.map(|x| x.double().clamp(f64::MIN / 4.0, f64::MAX / 4.0));
            Number::Double(g + 0.2126 * (r - g) + 0.0722 * (b - g))
        } else {
            let [r, g, b] = colour.map(|x| x.single().clamp(f32::MIN / 4.0, f32::MAX / 4.0));
            Number::Single(g + 0.2126 * (r - g) + 0.0722 * (b - g))
        }
    }

    /// Appends what `element` becomes when overflow clamps.
    pub fn apply(&self, element: &[u8], out: &mut Vec<u8>) {
        if self.copies {
            let bits = match self.src {
                End::Packed(side) => side.read_bits(element),
                End::Values(_) => element
                    .iter()
                    .rev()
                    .fold(0, |bits, &byte| bits << 8 | u128::from(byte)),
            };
            return match self.dst {
                End::Packed(side) => side.write_bits(bits, out),
                End::Values(_) => out.extend(&bits.to_le_bytes()[..element.len()]),
            };
        }
        let loaded = self.load(element);
        let value = |&(pick, to): &(Pick, usize)| match (pick, &self.dst) {
            (Pick::Channel(from, place), _) => self.scaled(loaded[from], place),
            (Pick::Constant(constant), End::Packed(side)) => side.constant(to, constant),
            (Pick::Constant(constant), End::Values(_)) => Number::Integer(constant),
        };
        let mut values = [Number::Integer(0); 4];
        self.routes
            .iter()
            .for_each(|route| values[route.1] = value(route));
        if self.weighs() {
            values[0] = self.luminance(from_fn(|i| match self.routes[i].0 {
                // What is weighed is a number, also among raw codes.
                Pick::Constant(constant) => Number::Integer(constant),
                _ => value(&self.routes[i]),
            }));
        }
        match &self.dst {
            End::Packed(side) => side.store(values, out),
            End::Values(scalar) => values[..self.routes.len()]
                .iter()
                .for_each(|value| value.write(*scalar, out)),
        }
    }

    fn guards(&self, from: usize) -> bool {
        let is_clamped = || {
            matches!(
                self.src.channel(from).kind,
                Kind::Float | Kind::SharedExponent | Kind::XrBias
            )
        };
        self.options
            .overflow
            .map_or_else(|| !is_clamped(), |overflow| overflow == Overflow::Error)
    }

    /// A bit for each channel of the source whose value would be lost, and is to be refused.
    pub fn refused_channels(&self, element: &[u8]) -> u8 {
        let is_guarded =
            |route: &&(Pick, usize)| matches!(route.0, Pick::Channel(from, _) if self.guards(from));
        if self.copies || !self.routes.iter().any(|route| is_guarded(&route)) {
            return 0;
        }
        let loaded = self.load(element);
        let stored = |pick| match pick {
            Pick::Channel(from, place) if self.scales(pick) => {
                self.scaled(loaded[from], place).double()
            }
            Pick::Channel(from, _) => loaded[from].double(),
            Pick::Constant(constant) => constant as f64,
        };
        let colour = from_fn(|i| self.routes.get(i).map_or(0.0, |route| stored(route.0)));
        let is_symmetric = matches!(self.dst, End::Packed(side) if side.options.rounding == Rounding::DirectXMath && !side.options.raw);
        self.routes
            .iter()
            .filter(is_guarded)
            .fold(0, |channels, &(pick, to)| {
                let Pick::Channel(from, _) = pick else {
                    return channels;
                };
                let passage = Passage {
                    given: loaded[from],
                    stored: stored(pick),
                    is_scaled: self.scales(pick),
                };
                channels
                    | u8::from(passage.is_lost(self.dst.channel(to), colour, is_symmetric)) << from
            })
    }
}
