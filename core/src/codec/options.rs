//! What a caller can ask of a conversion.

use super::CodecError;
use super::plan::{Conversion, Scaling};
use super::side::Side;
use super::step::Affine;
use crate::format::{Component, Format, Kind, Scalar, Texel};

/// How packed data is stored. Big-endian data has each channel of a whole-byte format reversed,
/// or the whole word of a bit-field format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum ByteOrder {
    #[default]
    Little,
    Big,
}

/// Which bits a conversion gives.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rounding {
    /// The nearest to the exact value, ties to even.
    #[default]
    Nearest,
    /// Those of DirectXMath's x64 build, for its 31 packed vectors.
    DirectXMath,
}

/// Options for decoding and encoding.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Options {
    /// Numbers in each element of values, if not the format's own count. With 4, decoding fills
    /// from (0, 0, 0, 1), and encoding picks out the format's channels. Encoding 3 into a format
    /// of four channels stores w = 1.
    pub channels: Option<usize>,
    /// For each channel of the values: value = loaded * scale + bias, in `f32` and unfused.
    /// Encoding inverts that first. Channels that are filled in are not scaled.
    pub scale: [f32; 4],
    /// See [`Self::scale`].
    pub bias: [f32; 4],
    /// How the packed data is stored.
    pub byte_order: ByteOrder,
    /// Whether the values are the integer codes themselves, signed for SNORM and SINT.
    pub raw: bool,
    /// Which bits to give.
    pub rounding: Rounding,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            channels: None,
            scale: [1.0; 4],
            bias: [0.0; 4],
            byte_order: ByteOrder::Little,
            raw: false,
            rounding: Rounding::Nearest,
        }
    }
}

/// Options for converting between two formats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ConvertOptions {
    /// How the source is stored.
    pub src_order: ByteOrder,
    /// How the destination is stored.
    pub dst_order: ByteOrder,
    /// [`Rounding::DirectXMath`] needs a packed vector on one side, and on the other side
    /// another, or 32-bit floats.
    pub rounding: Rounding,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Direction {
    Decode,
    Encode,
}

fn invalid<T>(message: String) -> Result<T, CodecError> {
    Err(CodecError::InvalidOption(message))
}

fn side(format: Format, order: ByteOrder, rounding: Rounding) -> Result<Side, CodecError> {
    let texel = format.texel()?;
    if rounding == Rounding::DirectXMath && format.packed_vector().is_none() {
        return invalid(format!(
            "directxmath rounding is only for DirectXMath's 31 packed vectors, and {format} is not one"
        ));
    }
    Ok(Side::packed(texel, order, rounding))
}

impl Options {
    /// The type that decoding gives by default: `f32`, or for integer formats and raw codes the
    /// narrowest integer type that fits. With a scale or bias it is always `f32`.
    pub fn value_type(&self, format: Format) -> Result<Scalar, CodecError> {
        let texel = self.packed(format)?.texel;
        Ok(if self.is_scaled(4) {
            Scalar::F32
        } else {
            texel.value_type()
        })
    }

    /// Numbers in each element of values.
    pub fn value_channels(&self, format: Format) -> Result<usize, CodecError> {
        let own = self.packed(format)?.texel.channels().len();
        Ok(self.channels.unwrap_or(own))
    }

    fn is_scaled(&self, channels: usize) -> bool {
        self.affine()[..channels]
            .iter()
            .any(|affine| *affine != Affine::IDENTITY)
    }

    fn affine(&self) -> [Affine; 4] {
        std::array::from_fn(|index| Affine {
            scale: self.scale[index],
            // -0 counts as 0, so that options that compare equal give equal bits.
            bias: if self.bias[index].to_bits() << 1 == 0 {
                0.0
            } else {
                self.bias[index]
            },
        })
    }

    fn packed(&self, format: Format) -> Result<Side, CodecError> {
        let side = side(format, self.byte_order, self.rounding)?;
        Ok(if self.raw { side.raw() } else { side })
    }

    fn values(
        &self,
        format: Format,
        packed: &Texel,
        scalar: Scalar,
        direction: Direction,
    ) -> Result<Texel, CodecError> {
        let own = packed.channels().len();
        match self.channels.unwrap_or(own) {
            count if count == own => Ok(Texel::array(
                scalar,
                packed.channels().iter().map(|channel| channel.component),
            )),
            count if count == 4 || (count, own, direction) == (3, 4, Direction::Encode) => Ok(
                Texel::array(scalar, Component::RGBA.into_iter().take(count)),
            ),
            count => invalid(format!(
                "{format} has {own} channels, so channels must be {}, not {count}",
                if own == 4 {
                    "4".to_owned()
                } else {
                    format!("{own} or 4")
                }
            )),
        }
    }

    fn scaling(&self, channels: usize, direction: Direction) -> Result<Scaling, CodecError> {
        if !self.is_scaled(channels) {
            return Ok(Scaling::None);
        }
        if self.raw {
            return invalid("raw codes cannot have a scale or bias".to_owned());
        }
        for Affine { scale, bias } in &self.affine()[..channels] {
            if !scale.is_finite() || !bias.is_finite() {
                return invalid(format!(
                    "scale and bias must be finite, not {scale} and {bias}"
                ));
            }
            if scale.to_bits() << 1 == 0 && direction == Direction::Encode {
                return invalid("a scale of 0 cannot be inverted for encoding".to_owned());
            }
        }
        Ok(match direction {
            Direction::Decode => Scaling::AfterLoad(self.affine()),
            Direction::Encode => Scaling::BeforeStore(self.affine()),
        })
    }

    pub(super) fn conversion(
        &self,
        format: Format,
        scalar: Scalar,
        direction: Direction,
    ) -> Result<Conversion, CodecError> {
        let packed = self.packed(format)?;
        let values = Side::values(self.values(format, &packed.texel, scalar, direction)?);
        let scaling =
            super::with_ieee_denormals(|| self.scaling(values.texel.channels().len(), direction))?;
        let is_float = scalar.kind() == Kind::Float;
        if direction == Direction::Encode {
            if self.raw && is_float {
                return invalid(format!("raw codes are integers, not {scalar}"));
            }
            return Ok(Conversion {
                src: values,
                dst: packed,
                scaling,
            });
        }
        if !is_float {
            if !packed.texel.is_integer() {
                return invalid(format!(
                    "the values of {format} are not integers, so {scalar} cannot hold them; ask for floats, or for raw codes"
                ));
            }
            if !matches!(scaling, Scaling::None) {
                return invalid(format!(
                    "scale and bias give floats, which {scalar} cannot hold"
                ));
            }
            let room = values.first().codes();
            if packed.texel.channels().iter().any(|channel| {
                !room.contains(channel.codes().start()) || !room.contains(channel.codes().end())
            }) {
                return invalid(format!(
                    "{scalar} cannot hold every value of {format}; use {}",
                    packed.texel.value_type()
                ));
            }
        }
        Ok(Conversion {
            src: packed,
            dst: values,
            scaling,
        })
    }
}

impl ConvertOptions {
    pub(super) fn conversion(&self, src: Format, dst: Format) -> Result<Conversion, CodecError> {
        let rounding = |format: Format, other: Format| {
            let is_floats = format
                .texel()
                .is_ok_and(|texel| texel.whole_byte() == Some(Scalar::F32));
            if is_floats && other.packed_vector().is_some() {
                Rounding::Nearest
            } else {
                self.rounding
            }
        };
        Ok(Conversion {
            src: side(src, self.src_order, rounding(src, dst))?,
            dst: side(dst, self.dst_order, rounding(dst, src))?,
            scaling: Scaling::None,
        })
    }
}
