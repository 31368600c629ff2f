//! Tiled resources and copy footprints.

mod copies;
mod footprints;
mod layout;
mod queries;
mod structs;
mod tiler;

use dxpack_core::tiling::TilingError;

use crate::status::{
    DXPACK_ERROR_BUFFER_TOO_SMALL, DXPACK_ERROR_INVALID_ARGUMENT, DXPACK_ERROR_INVALID_RESOURCE,
    DXPACK_ERROR_OUT_OF_RANGE, DXPACK_ERROR_SIZE_OVERFLOW, DXPACK_ERROR_STRIDE_TOO_SMALL,
    DXPACK_ERROR_UNSUPPORTED_FORMAT, Failure, invalid,
};

impl From<TilingError> for Failure {
    #[cold]
    fn from(error: TilingError) -> Self {
        use TilingError::*;
        let status = match error {
            NotTileable { .. } | NoFootprints { .. } => DXPACK_ERROR_UNSUPPORTED_FORMAT,
            InconsistentDevice { .. } | PackedMip { .. } => DXPACK_ERROR_INVALID_ARGUMENT,
            OutOfRange { .. } | InBatch { .. } | Region { .. } | TexelBox { .. } => {
                DXPACK_ERROR_OUT_OF_RANGE
            }
            PitchTooSmall { .. } => DXPACK_ERROR_STRIDE_TOO_SMALL,
            BufferTooSmall { .. } => DXPACK_ERROR_BUFFER_TOO_SMALL,
            SizeOverflow { .. } => DXPACK_ERROR_SIZE_OVERFLOW,
            _ => DXPACK_ERROR_INVALID_RESOURCE,
        };
        Self::new(status, error)
    }
}

/// The failure for a `value` of argument `name` that is none of the `allowed` constants.
fn unknown(name: &str, value: u32, allowed: &str) -> Failure {
    invalid(format_args!("{name} is {value}, but must be {allowed}"))
}
