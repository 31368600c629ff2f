//! Looks for the first value that would be lost, before anything is written.
//!
//! Each channel has a range in which every value arrives. A [`Filter`] compares a block with
//! those ranges, and only a block that leaves them is judged number by number, by the rule in
//! `loss`. A conversion that can lose nothing has no guard.

use std::ops::RangeInclusive;

use bytemuck::pod_read_unaligned;

use super::conversion::Conversion;
use super::filter::Filter;
use super::loss::{Loss, Number, Route, ends};
use super::pipeline::Pipeline;
use super::side::Side;
use super::step::PerChannel;
use super::{CodecError, SimdLevel};
use crate::format::{Channel, Format, Kind, Scalar};
use crate::memory::{Line, Scratch};

/// What a guard judges.
enum Subject {
    /// The destination, and the ways into it.
    Routes(Side, Vec<Route>),
    /// Wider integers must each be one word of this format.
    Words(Format, [i128; 2]),
}

pub(super) struct Guard {
    /// Gives the source's channels as plain numbers.
    unpack: Pipeline,
    scalar: Scalar,
    filter: Filter,
    subject: Subject,
}

impl Guard {
    /// The guards that a conversion needs: for its source's items, and then for its values.
    #[inline(never)]
    pub fn all_of(conversion: &Conversion, level: SimdLevel) -> Vec<Self> {
        let src = conversion.src;
        let mut guards = Vec::new();
        if let (Some(format), Some(items)) = (src.format, src.items)
            && items.scalar.size() > format.size()
        {
            let (words, mut held) = (
                <[i128; 2]>::from(word_range(format).into_inner()),
                Side::values(items.scalar, 1),
            );
            held.items = src.items;
            let range = words.map(|word| within(items.scalar, word));
            guards.push(Self::new(
                held,
                items.scalar,
                &[Some(range)],
                Subject::Words(format, words),
                level,
            ));
        }
        let routes: Vec<Route> = conversion.guarded_routes().collect();
        if !routes.is_empty() {
            let exact = |lane: &Scalar| *lane == Scalar::F64 || src.texel.is_integer();
            let scalar = src.lane().filter(exact).unwrap_or(Scalar::F32);
            let channels = 0..src.texel.channels().len();
            let ranges: PerChannel<_> = channels
                .map(|channel| safe_range(&routes, channel, scalar))
                .collect();
            guards.push(Self::new(
                src,
                scalar,
                &ranges,
                Subject::Routes(conversion.dst, routes),
                level,
            ));
        }
        guards
    }

    fn new(
        src: Side,
        scalar: Scalar,
        ranges: &[Option<[Number; 2]>],
        subject: Subject,
        level: SimdLevel,
    ) -> Self {
        // A channel with no safe range gets one that holds nothing.
        let nothing = [Number::Integer(1), Number::Integer(0)];
        let bits = |range: &Option<_>| range.unwrap_or(nothing).map(|end| bits_of(scalar, end));
        let bounds: PerChannel<_> = ranges.iter().map(bits).collect();
        Self {
            unpack: Pipeline::new(&Conversion::unpacking(src, scalar), level),
            scalar,
            filter: Filter::new(scalar, &bounds, level),
            subject,
        }
    }

    /// The first of `count` elements that has a value which would be lost.
    ///
    /// # Safety
    ///
    /// The elements are readable.
    #[inline]
    pub unsafe fn find(&self, src: Line, count: usize, scratch: Scratch<'_>) -> Option<usize> {
        // SAFETY: the caller's obligations are the same, and the elements are plain numbers.
        if self.unpack.is_copy() && unsafe { self.filter.passes(src, count) } {
            return None;
        }
        // SAFETY: the caller's obligations are the same.
        unsafe { self.search(src, count, scratch) }.map(|found| found.0)
    }

    /// [`Self::find`], with the element's numbers.
    ///
    /// # Safety
    ///
    /// As [`Self::find`].
    #[inline(never)]
    unsafe fn search(
        &self,
        src: Line,
        count: usize,
        scratch: Scratch<'_>,
    ) -> Option<(usize, PerChannel<Number>)> {
        let (room, scratch) = scratch.split_at_mut(1 << (scratch.len().ilog2() - 1));
        let size = self.filter.size();
        let block = room.len() / size.next_power_of_two();
        let numbers = Line::new(room.as_mut_ptr().cast(), size as isize);
        (0..count).step_by(block).find_map(|first| {
            let count = block.min(count - first);
            // SAFETY: these are some of the caller's elements, and `room` holds their numbers.
            let bytes = unsafe {
                self.unpack
                    .run_block(numbers, src.skip(first), count, scratch);
                if self.filter.passes(numbers, count) {
                    return None;
                }
                std::slice::from_raw_parts(numbers.start, count * size)
            };
            let elements = bytes.chunks_exact(size).map(|element| {
                let numbers = element.chunks_exact(self.scalar.size());
                numbers
                    .map(|number| number_at(self.scalar, number))
                    .collect()
            });
            (first..)
                .zip(elements)
                .find(|(_, numbers): &(_, PerChannel<_>)| self.is_lost(numbers))
        })
    }

    fn is_lost(&self, numbers: &[Number]) -> bool {
        match (&self.subject, numbers[0]) {
            (Subject::Routes(_, routes), _) => first_loss(routes, numbers).is_some(),
            (Subject::Words(_, [lowest, highest]), Number::Integer(word)) => {
                !(lowest..=highest).contains(&&word)
            }
            (Subject::Words(..), Number::Float(_)) => true,
        }
    }

    /// Why the first element of `src`, which is number `index` of its job, is refused, if it is.
    ///
    /// # Safety
    ///
    /// That element is readable, and so are the `count - 1` after it that share its reversed bytes.
    #[cold]
    pub unsafe fn explain(
        &self,
        src: Line,
        count: usize,
        index: usize,
        scratch: Scratch<'_>,
    ) -> Option<CodecError> {
        // SAFETY: the caller's obligations are the same.
        let (skipped, numbers) = unsafe { self.search(src, count, scratch) }?;
        let index = index + skipped;
        let (dst, routes) = match self.subject {
            Subject::Routes(ref dst, ref routes) => (dst, routes),
            Subject::Words(format, _) => {
                let Number::Integer(value) = numbers[0] else {
                    return None;
                };
                return Some(CodecError::WordOutOfRange {
                    index,
                    value,
                    format,
                });
            }
        };
        let (route, number, loss) = first_loss(routes, &numbers)?;
        let (channel, [(lowest, _), (highest, _)]) = (route.from.1, route.ends);
        let text = |value: f64| match self.scalar {
            Scalar::F64 => format!("{value:?}"),
            _ => format!("{:?}", value as f32),
        };
        let value = match (number, dst.format.filter(|_| route.keeps_integers())) {
            (Number::Integer(value), Some(format)) if route.to.kind.is_integer() => {
                let (lowest, highest) = (lowest as i64, highest as i64);
                return Some(CodecError::ValueOutOfRange {
                    index,
                    channel,
                    value,
                    format,
                    lowest,
                    highest,
                });
            }
            (Number::Integer(value), Some(format))
                if !matches!(route.to.kind, Kind::Float | Kind::SharedExponent) =>
            {
                return Some(CodecError::CodesAsValues {
                    index,
                    channel,
                    value,
                    format,
                });
            }
            (Number::Integer(value), _) => value.to_string(),
            (Number::Float(value), _) => text(value),
        };
        let scaled = match route.stored(number.to_f64()) {
            stored if route.is_scaled() => {
                format!("is {} after its scale and bias, and ", text(stored))
            }
            _ => String::new(),
        };
        let fate = match loss {
            Loss::Clamped => format!(
                "does not fit {dst}, whose range there is {} to {}",
                lowest as f32, highest as f32
            ),
            Loss::MadeANumber => format!("would become a number, since {dst} has no NaN"),
            Loss::MadeInfinite => format!("would become infinite in {dst}"),
            Loss::Rounded => format!("is an integer that {dst} would round"),
        };
        Some(CodecError::ValueLost {
            index,
            channel,
            value,
            fate: scaled + &fate,
        })
    }
}

/// The integers that can be one element of a format. A negative word is two's complement, unless
/// the element is one unsigned number.
pub fn word_range(format: Format) -> RangeInclusive<i128> {
    let bits = 8 * format.size().clamp(1, 16) as u32;
    let is_unsigned = format.texel().is_ok_and(|texel| {
        texel.whole_byte() == Some(Scalar::integer(false, bits)) && texel.channels().len() == 1
    });
    let lowest = if is_unsigned { 0 } else { -1 << (bits - 1) };
    lowest..=i128::MAX >> 127u32.saturating_sub(bits)
}

fn first_loss<'r>(routes: &'r [Route], numbers: &[Number]) -> Option<(&'r Route, Number, Loss)> {
    let number = |route: &Route| match numbers[route.from.1] {
        // Bit fields are unpacked to floats, which hold their integers exactly.
        Number::Float(value) if route.from.0.kind.is_integer() => Number::Integer(value as i128),
        number => number,
    };
    let largest = routes
        .iter()
        .map(|route| route.stored(number(route).to_f64()))
        .fold(0.0, f64::max);
    (routes.iter())
        .find_map(|route| Some((route, number(route), route.loss(number(route), largest)?)))
}

/// The numbers of type `scalar` that arrive on every route from `channel`.
fn safe_range(routes: &[Route], channel: usize, scalar: Scalar) -> Option<[Number; 2]> {
    let [(least, _), (most, _)] = ends(channel_of(scalar));
    let inward = |[low, high]: [f64; 2], is_integer: bool| {
        let (low, high) = (low.clamp(least, most), high.clamp(least, most));
        match scalar {
            _ if is_integer => [low.ceil(), high.floor()].map(|end| within(scalar, end as i128)),
            Scalar::F64 => [low, high].map(Number::Float),
            _ => [low, high].map(|end| Number::Float((end as f32).into())),
        }
    };
    let mut own = routes.iter().filter(|route| route.from.1 == channel);
    own.try_fold(
        inward([least, most], scalar.kind().is_integer()),
        |[low, high], route| {
            let [a, b] = route.safe_range(|range| inward(range, route.from.0.kind.is_integer()))?;
            let higher = |x: Number, y: Number| x.to_f64() > y.to_f64();
            Some([
                if higher(a, low) { a } else { low },
                if higher(high, b) { b } else { high },
            ])
        },
    )
}

fn channel_of(scalar: Scalar) -> Channel {
    Channel::code(scalar.kind(), 8 * scalar.size() as u8)
}

/// The integer nearest to `value` that `scalar` holds.
fn within(scalar: Scalar, value: i128) -> Number {
    let codes = channel_of(scalar).codes();
    let is_integer = scalar.kind().is_integer();
    Number::Integer(if is_integer {
        value.clamp(*codes.start(), *codes.end())
    } else {
        value
    })
}

fn bits_of(scalar: Scalar, number: Number) -> [u8; 8] {
    match (scalar, number) {
        (Scalar::F64, _) => number.to_f64().to_bits(),
        (Scalar::F32, _) | (_, Number::Float(_)) => (number.to_f64() as f32).to_bits().into(),
        (_, Number::Integer(integer)) => integer as u64,
    }
    .to_le_bytes()
}

fn number_at(scalar: Scalar, bytes: &[u8]) -> Number {
    match scalar {
        Scalar::F32 => Number::Float(pod_read_unaligned::<f32>(bytes).into()),
        Scalar::F64 => Number::Float(pod_read_unaligned(bytes)),
        _ => {
            let is_negative = scalar.kind().is_signed() && bytes[bytes.len() - 1] >= 0x80;
            let mut wide = [if is_negative { 0xFF } else { 0 }; 16];
            wide[..bytes.len()].copy_from_slice(bytes);
            Number::Integer(i128::from_le_bytes(wide))
        }
    }
}
