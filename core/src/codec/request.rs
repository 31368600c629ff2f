//! From a caller's formats and options to the conversion that they mean.

use super::conversion::{Conversion, Feed};
use super::rules::fixed::Field;
use super::side::{Items, Side};
use super::step::{Affine, PerChannel};
use super::{ByteOrder, CodecError, ConvertOptions, Options, Overflow, Rounding};
use crate::format::{Format, Kind, Scalar};

/// The two ends of a conversion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// From a format to numbers, by default of [`Options::value_type`].
    Decode(Format, Option<Scalar>),
    /// To a format, from numbers.
    Encode(Format, Scalar),
    /// From the first format to the second, which is stored in this byte order.
    Convert(Format, Format, ByteOrder),
}

/// All that decides a [`Converter`](super::Converter).
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    /// What it converts.
    pub task: Task,
    /// Between two formats, these describe the source.
    pub options: Options,
    /// The typed array that holds the source, if its items are not the source's own numbers.
    pub src_items: Option<Items>,
    /// The same for the destination, whose items may differ only by being swapped.
    pub dst_items: Option<Items>,
}

fn invalid<T>(message: String) -> Result<T, CodecError> {
    Err(CodecError::InvalidOption(message))
}

impl Request {
    /// For memory that holds each side's own numbers.
    #[inline]
    pub fn new(task: Task, options: &Options) -> Self {
        Self {
            task,
            options: *options,
            src_items: None,
            dst_items: None,
        }
    }

    /// From `src` to `dst`.
    #[inline]
    pub fn between(src: Format, dst: Format, options: &ConvertOptions) -> Self {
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
        Self::new(Task::Convert(src, dst, options.dst_order), &reading)
    }

    pub(crate) fn conversion(&self) -> Result<Conversion, CodecError> {
        let options = &self.options;
        let mut conversion = match self.task {
            Task::Decode(format, scalar) => options.decoding(options.side(format)?, scalar, 1)?,
            Task::Encode(format, scalar) => {
                let dst = options.side(format)?;
                let own = dst.texel.channels().len();
                match options.channels.unwrap_or(own) {
                    count if count == own || count == 4 || (count, own) == (3, 4) => {
                        options.encoding(dst, scalar, count, 1)?
                    }
                    count => {
                        let other = if own == 4 { 3 } else { 4 };
                        return invalid(format!(
                            "{format} has {own} channels, so channels must be {own} or {other}, not {count}"
                        ));
                    }
                }
            }
            Task::Convert(src, dst, dst_order) => options.converting(src, dst, dst_order)?,
        };
        (conversion.src.items, conversion.dst.items) = (self.src_items, self.dst_items);
        let is_own = |items: Items| match (conversion.dst.format, conversion.dst.lane()) {
            (None, lane) => lane == Some(items.scalar),
            _ => conversion
                .dst
                .texel
                .size()
                .is_multiple_of(items.scalar.size()),
        };
        let is_readable = |items: Items| match (conversion.src.format, conversion.src.lane()) {
            (None, lane) => {
                lane.is_some_and(|own| own == items.scalar || own.kind() == Kind::Float)
            }
            _ => {
                let (size, item) = (conversion.src.texel.size(), items.scalar);
                size.is_multiple_of(item.size()) || (item.size() > size && item.kind().is_integer())
            }
        };
        if !self.dst_items.is_none_or(is_own) || !self.src_items.is_none_or(is_readable) {
            return invalid("the items of an array do not suit its side".to_owned());
        }
        Ok(conversion)
    }
}

impl Options {
    /// The type that decoding gives by default: `f32`, or for integer formats and raw codes the
    /// narrowest integer type that fits. With a scale or bias it is always `f32`.
    pub fn value_type(&self, format: Format) -> Result<Scalar, CodecError> {
        Ok(self.type_of(&self.side(format.seen_as(format.decoded()?))?))
    }

    /// Numbers in each element of values.
    #[inline]
    pub fn value_channels(&self, format: Format) -> Result<usize, CodecError> {
        let texel = format.decoded()?;
        let has_exponent = self.raw && texel.channels()[0].kind == Kind::SharedExponent;
        let swizzled = self.swizzle.map(|swizzle| swizzle.picks().len());
        let own = texel.channels().len() + usize::from(has_exponent);
        Ok(swizzled.or(self.channels).unwrap_or(own))
    }

    pub(crate) fn type_of(&self, packed: &Side) -> Scalar {
        if self.is_scaled() {
            Scalar::F32
        } else {
            packed.texel.value_type()
        }
    }

    pub(crate) fn is_scaled(&self) -> bool {
        (0..4).any(|index| self.affine(index) != Affine::IDENTITY)
    }

    pub(crate) fn affine(&self, index: usize) -> Affine {
        Affine::new(self.scale[index], self.bias[index])
    }

    pub(crate) fn side(&self, format: Format) -> Result<Side, CodecError> {
        Ok(Side::packed(format, self.byte_order, self.rounding)?.raw_if(self.raw))
    }

    /// The values that decoding `src` gives. `alpha` fills a missing fourth channel.
    fn read(&self, src: &Side, alpha: u8) -> Result<PerChannel<Feed>, CodecError> {
        let (own, [r, g, b, a]) = (src.fields(), src.widened(alpha));
        let fields: PerChannel<Field> = match (&self.swizzle, self.channels) {
            (Some(swizzle), Some(count)) if count != swizzle.picks().len() => {
                return invalid(format!(
                    "the swizzle \"{swizzle}\" does not give {count} channels"
                ));
            }
            (Some(swizzle), _) => {
                let choices = [r, g, b, a, Field::Constant(0), Field::Constant(1)];
                swizzle
                    .picks()
                    .iter()
                    .map(|&pick| choices[usize::from(pick)])
                    .collect()
            }
            (None, None) => own,
            (None, Some(4)) => [r, g, b, a].into(),
            (None, Some(count @ 1..)) if count <= own.len() => {
                own.into_iter().take(count).collect()
            }
            (None, Some(count)) => {
                let own = own.len();
                let or_four = if own < 4 { ", or 4" } else { "" };
                return invalid(format!(
                    "{src} has {own} channels, so channels must be from 1 to {own}{or_four}, not {count}"
                ));
            }
        };
        let feed = |(index, field)| Feed::new(field, self.affine(index), Affine::IDENTITY);
        let feeds: PerChannel<Feed> = fields.into_iter().enumerate().map(feed).collect();
        self.check_raw(&feeds)?;
        Ok(feeds)
    }

    pub(crate) fn check_raw(&self, feeds: &[Feed]) -> Result<(), CodecError> {
        if self.raw && feeds.iter().any(Feed::is_scaled) {
            return invalid("raw codes cannot have a scale or bias".to_owned());
        }
        Ok(())
    }

    /// `alpha` fills a missing fourth channel.
    pub(crate) fn decoding(
        &self,
        src: Side,
        scalar: Option<Scalar>,
        alpha: u8,
    ) -> Result<Conversion, CodecError> {
        let (feeds, scalar) = (
            self.read(&src, alpha)?,
            scalar.unwrap_or(self.type_of(&src)),
        );
        let dst = Side::values(scalar, feeds.len());
        if scalar.kind() != Kind::Float {
            let mut channels = feeds.iter().filter_map(|feed| feed.field.bits());
            if !channels.clone().all(|channel| channel.kind.is_integer()) {
                return invalid(format!(
                    "the values of {src} are not integers, so {scalar} cannot hold them; ask for floats, or for raw codes"
                ));
            }
            if feeds.iter().any(Feed::is_scaled) {
                return invalid(format!(
                    "scale and bias give floats, which {scalar} cannot hold"
                ));
            }
            let room = dst.first().codes();
            if channels
                .any(|c| !room.contains(c.codes().start()) || !room.contains(c.codes().end()))
            {
                let needed = src.texel.value_type();
                return invalid(format!(
                    "{scalar} cannot hold every value of {src}; use {needed}"
                ));
            }
        }
        let overflow = self.overflow.unwrap_or(Overflow::Clamp);
        Ok(Conversion::in_order(src, dst, &feeds, alpha).with(Some(overflow)))
    }

    /// From `count` numbers: four are red to alpha, and fewer are the first channels of `dst`.
    pub(crate) fn encoding(
        &self,
        dst: Side,
        scalar: Scalar,
        count: usize,
        alpha: u8,
    ) -> Result<Conversion, CodecError> {
        if self.swizzle.is_some() {
            return invalid(
                "a swizzle is for decoding and converting, not for encoding".to_owned(),
            );
        }
        let src = Side::values(scalar, count);
        let feed = |(index, field)| Feed::new(field, Affine::IDENTITY, self.affine(index));
        let feeds: PerChannel<Feed> = src.fields().into_iter().enumerate().map(feed).collect();
        self.check_raw(&feeds)?;
        if self.raw && scalar.kind() == Kind::Float {
            return invalid(format!("raw codes are integers, not {scalar}"));
        }
        let conversion = match feeds.into_inner() {
            Ok(four) => Conversion::by_position(src, dst, four),
            Err(fewer) => Conversion::in_order(src, dst, &fewer, alpha),
        };
        Ok(conversion.with(self.overflow))
    }

    fn converting(
        &self,
        src: Format,
        dst: Format,
        dst_order: ByteOrder,
    ) -> Result<Conversion, CodecError> {
        let side = |format: Format, other: Format, order| {
            let is_floats = format.texel()?.whole_byte() == Some(Scalar::F32);
            let is_exact = is_floats && other.packed_vector().is_some();
            let rounding = if is_exact {
                Rounding::Nearest
            } else {
                self.rounding
            };
            Ok::<_, CodecError>(Side::packed(format, order, rounding)?.raw_if(self.raw))
        };
        let (src, dst) = (side(src, dst, self.byte_order)?, side(dst, src, dst_order)?);
        if self.channels.is_some() {
            return invalid(
                "channels is for decoding and encoding; between formats, use a swizzle".to_owned(),
            );
        }
        let feeds = self.read(&src, 1)?;
        if (feeds.len(), dst.texel.channels().len()) == (1, 1) && feeds[0].field.bits().is_some() {
            return Ok(Conversion::in_order(src, dst, &feeds, 1).with(self.overflow));
        }
        let at = |position| match self.swizzle {
            Some(_) => feeds.get(position),
            None => src.texel.channel_at(position).map(|index| &feeds[index]),
        };
        let four =
            std::array::from_fn(|position| *at(position).unwrap_or(&Feed::filling(position, 1)));
        let conversion = Conversion::by_position(src, dst, four).with(self.overflow);
        if conversion
            .routes()
            .all(|(feed, _)| feed.field.bits().is_none())
        {
            return invalid(format!(
                "no channel of {src} arrives in {dst}; give a swizzle to say which goes where"
            ));
        }
        Ok(conversion)
    }
}
