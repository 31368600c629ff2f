//! Turns a request with a block-compressed or video side into one that the codec can do.
//!
//! The codec only knows plain texels. So such a side is given a plain stand-in, a `Reader` decodes
//! into it, and an `Encoder` compresses from it. Every option is then the codec's, and means what
//! it does for any other format. Blocks that would come out the same are copied as words instead.

use std::sync::Arc;

use super::blocks::Output;
use super::converter::Coders;
use super::encoder::{Encoder, Quality, staging_texel};
use super::reader::{Reader, layout_of};
use super::rows::Swap;
use crate::codec::{
    ByteOrder, CodecError, Conversion, ConvertOptions, Field, Options, Overflow, Request, Side,
    SimdLevel, Task,
};
use crate::format::{Format, Kind, Scalar, Scheme};

/// The plain conversion of a request with a `coded` side, and in `coders` what stands around it.
pub(super) fn plan(
    request: &Request,
    coded: [Option<Format>; 2],
    quality: Quality,
    level: SimdLevel,
    coders: &mut Option<Arc<Coders>>,
) -> Result<Conversion, CodecError> {
    let ([dst, src], options) = (coded, request.options);
    if let Some(format) = dst
        .filter(|_| request.dst_items.is_some())
        .or(src.filter(|_| request.src_items.is_some()))
    {
        return Err(CodecError::InvalidOption(format!(
            "the elements of {format} are bytes as they are stored, so an array of them cannot be byte-swapped or wider"
        )));
    }
    let dst_order = match request.task {
        Task::Convert(.., order) => order,
        _ => options.byte_order,
    };
    if let (Some(dst), Some(src)) = (dst, src)
        && keeps_blocks(dst, src, &options)
    {
        let words = src.seen_as(src.element()?);
        for order in [options.byte_order, dst_order] {
            Swap::new(order, src)?;
        }
        let options = ConvertOptions::reading(
            &Options {
                raw: false,
                ..options
            },
            dst_order,
        );
        return Request::between(words, words, &options).conversion();
    }
    let mut plain = *request;
    if let Some(dst) = dst {
        let staged = dst.seen_as(staging_texel(dst, options.raw)?);
        plain.task = match plain.task {
            Task::Convert(src, ..) => Task::Convert(src, staged, ByteOrder::Little),
            Task::Encode(_, scalar) => {
                plain.options.byte_order = ByteOrder::Little;
                Task::Encode(staged, scalar)
            }
            decode => decode,
        };
    }
    let encoder = dst
        .map(|dst| Encoder::new(dst, options.raw, dst_order, quality))
        .transpose()?;
    let (conversion, reader) = match src {
        Some(src) => {
            reading(&plain, src, level).map(|(conversion, reader)| (conversion, Some(reader)))?
        }
        None => (plain.conversion()?, None),
    };
    *coders = Some(Arc::new(Coders { reader, encoder }));
    Ok(conversion)
}

/// Whether every block would mean the same in the destination.
fn keeps_blocks(dst: Format, src: Format, options: &Options) -> bool {
    let texels = [dst, src].map(|format| {
        format
            .decoded()
            .ok()
            .map(|texel| if options.raw { texel.raw() } else { texel })
    });
    let is_alike = matches!(
        src.scheme(),
        Some(Scheme::Bc1 | Scheme::Bc2 | Scheme::Bc3 | Scheme::Bc7)
    ) && dst.scheme() == src.scheme()
        && texels[0] == texels[1];
    (dst == src || is_alike) && options.swizzle.is_none() && !options.is_scaled()
}

/// The conversion from what the reader of `src` gives, and that reader.
fn reading(
    request: &Request,
    src: Format,
    level: SimdLevel,
) -> Result<(Conversion, Reader), CodecError> {
    let from = |output: Output| {
        let (mut request, stand_in) = (*request, src.seen_as(layout_of(src, output)?));
        if let Task::Decode(format, _) | Task::Convert(format, ..) = &mut request.task {
            *format = stand_in;
        }
        request.options.byte_order = ByteOrder::Little;
        request.conversion()
    };
    // The codes have the kinds and the range of the real values, so they decide what is refused.
    let mut conversion = from(Output::Codes)?;
    conversion.check()?;
    let keeps_codes = !conversion.is_scaled()
        && !conversion.weighs_luminance
        && conversion.routes().all(|(feed, to)| {
            feed.field
                .bits()
                .is_none_or(|from| (from.kind, from.width) == (to.kind, to.width))
        });
    let to_doubles = conversion.dst.values_type == Some(Scalar::F64);
    let output = match src.scheme() {
        _ if request.options.raw => Output::Codes,
        Some(Scheme::Bc6h | Scheme::Bc7 | Scheme::SharedCodes) => Output::Codes,
        Some(Scheme::Yuv | Scheme::Normal) => Output::Floats,
        _ if keeps_codes => Output::Codes,
        _ if to_doubles => Output::Numerators,
        _ => Output::Floats,
    };
    let mut reader = Reader::new(src, output, request.options.byte_order, level)?;
    if output != Output::Codes {
        let overflow = if conversion.can_lose() {
            Overflow::Error
        } else {
            Overflow::Clamp
        };
        conversion = from(output)?.with(Some(overflow));
    }
    if output == Output::Numerators {
        let doubles = Side::values(Scalar::F64, conversion.feeds.len());
        let items = conversion.dst.items;
        reader.doubles =
            std::mem::replace(&mut conversion, Conversion::unpacking(doubles, Scalar::F64)).feeds;
        conversion.dst.items = items;
    }
    if conversion.src.first().kind == Kind::Float && output == Output::Codes {
        // BC6H's decoder writes a fourth half of 1, so that filling it in is only a copy.
        let halves = const { Format::named("R16G16B16A16_FLOAT") };
        conversion.src = Side::packed(
            src.seen_as(*halves.texel()?),
            ByteOrder::Little,
            Default::default(),
        )?;
        let alpha = conversion.src.fields()[3];
        let ones = conversion
            .feeds
            .iter_mut()
            .filter(|feed| feed.field == Field::Constant(1));
        ones.for_each(|feed| feed.field = alpha);
    }
    Ok((conversion, reader))
}
