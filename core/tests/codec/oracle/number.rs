//! One number on the unpacked side, and its bytes in each value type.

use dxpack_core::Scalar;
use dxpack_core::format::Kind;

use super::channel::{half_of_double, load_half, store_half};

#[derive(Clone, Copy, Debug)]
pub enum Number {
    Single(f32),
    Double(f64),
    Integer(i64),
}

/// The low `width` bits, as an unsigned or a two's complement number.
pub fn extend(bits: u64, width: u32, signed: bool) -> i64 {
    let at_top = bits << (64 - width);
    if signed {
        at_top as i64 >> (64 - width)
    } else {
        (at_top >> (64 - width)) as i64
    }
}

impl Number {
    pub fn single(self) -> f32 {
        match self {
            Self::Single(x) => x,
            Self::Double(x) => x as f32,
            Self::Integer(x) => x as f32,
        }
    }

    pub fn double(self) -> f64 {
        match self {
            Self::Single(x) => x.into(),
            Self::Double(x) => x,
            Self::Integer(x) => x as f64,
        }
    }

    pub fn read(scalar: Scalar, bytes: &[u8]) -> Self {
        let mut word = [0; 8];
        word[..bytes.len()].copy_from_slice(bytes);
        let (bits, width) = (u64::from_le_bytes(word), 8 * bytes.len() as u32);
        match scalar {
            Scalar::F16 => Self::Single(load_half(bits as u16)),
            Scalar::F32 => Self::Single(f32::from_bits(bits as u32)),
            Scalar::F64 => Self::Double(f64::from_bits(bits)),
            _ => Self::Integer(extend(bits, width, scalar.kind() == Kind::Sint)),
        }
    }

    pub fn write(self, scalar: Scalar, out: &mut Vec<u8>) {
        let bits = match (scalar, self) {
            (Scalar::F16, Self::Single(x)) => store_half(x).into(),
            (Scalar::F16, _) => half_of_double(self.double()).into(),
            (Scalar::F32, _) => self.single().to_bits().into(),
            (Scalar::F64, _) => self.double().to_bits(),
            (_, Self::Integer(x)) => x as u64,
            _ => unreachable!("{self:?} is no {scalar}"),
        };
        out.extend_from_slice(&bits.to_le_bytes()[..scalar.size()]);
    }
}
