//! The number types of unpacked values, as C names them.

use dxpack_core::Scalar;

use crate::status::{Outcome, invalid};

/// Values of type `float`.
pub const DXPACK_FLOAT32: u32 = 1;
/// Values of type `double`.
pub const DXPACK_FLOAT64: u32 = 2;
/// Values that are the bits of IEEE halves, in `uint16_t`.
pub const DXPACK_FLOAT16: u32 = 3;
/// Values of type `uint8_t`.
pub const DXPACK_UINT8: u32 = 4;
/// Values of type `int8_t`.
pub const DXPACK_INT8: u32 = 5;
/// Values of type `uint16_t`.
pub const DXPACK_UINT16: u32 = 6;
/// Values of type `int16_t`.
pub const DXPACK_INT16: u32 = 7;
/// Values of type `uint32_t`.
pub const DXPACK_UINT32: u32 = 8;
/// Values of type `int32_t`.
pub const DXPACK_INT32: u32 = 9;
/// Values of type `uint64_t`.
pub const DXPACK_UINT64: u32 = 10;
/// Values of type `int64_t`.
pub const DXPACK_INT64: u32 = 11;

const VALUE_TYPES: [(u32, Scalar); 11] = [
    (DXPACK_FLOAT32, Scalar::F32),
    (DXPACK_FLOAT64, Scalar::F64),
    (DXPACK_FLOAT16, Scalar::F16),
    (DXPACK_UINT8, Scalar::U8),
    (DXPACK_INT8, Scalar::I8),
    (DXPACK_UINT16, Scalar::U16),
    (DXPACK_INT16, Scalar::I16),
    (DXPACK_UINT32, Scalar::U32),
    (DXPACK_INT32, Scalar::I32),
    (DXPACK_UINT64, Scalar::U64),
    (DXPACK_INT64, Scalar::I64),
];

/// The number type that `value_type` stands for.
pub(crate) fn scalar_of(value_type: u32) -> Outcome<Scalar> {
    let row = VALUE_TYPES.iter().find(|row| row.0 == value_type);
    row.map(|row| row.1).ok_or_else(|| {
        invalid(format_args!(
            "{value_type} is not a value type, such as DXPACK_FLOAT32"
        ))
    })
}

/// The constant that stands for `scalar`.
pub(crate) fn value_type_of(scalar: Scalar) -> u32 {
    let row = VALUE_TYPES.iter().find(|row| row.1 == scalar);
    row.expect("every number type has a constant").0
}
