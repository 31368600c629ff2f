//! Vertex layouts and buffers.

mod attributes;
mod declaration;
mod descriptions;
mod dumps;
mod edits;
mod fvf;
mod helpers;
mod layout;
mod packing;
mod plans;

use dxpack_core::vertex::VertexError;

use crate::status::{
    DXPACK_ERROR_BUFFER_TOO_SMALL, DXPACK_ERROR_CONFLICT, DXPACK_ERROR_INEXPRESSIBLE,
    DXPACK_ERROR_INVALID_ARGUMENT, DXPACK_ERROR_INVALID_LAYOUT, DXPACK_ERROR_INVALID_TEXT,
    DXPACK_ERROR_LIMIT_EXCEEDED, DXPACK_ERROR_NOT_FOUND, DXPACK_ERROR_OUT_OF_RANGE,
    DXPACK_ERROR_OVERLAP, Failure,
};

impl From<VertexError> for Failure {
    #[cold]
    fn from(error: VertexError) -> Self {
        use VertexError as E;
        let status = match &error {
            E::PastLimit { .. } => DXPACK_ERROR_LIMIT_EXCEEDED,
            E::FvfSpelling { .. } | E::FmtLine { .. } | E::FmtFile(_) | E::Dump(_) => {
                DXPACK_ERROR_INVALID_TEXT
            }
            E::InvalidFvf { .. } | E::SwappedDeclaration { .. } | E::Element { .. } => {
                DXPACK_ERROR_INVALID_LAYOUT
            }
            E::Inexpressible { .. } => DXPACK_ERROR_INEXPRESSIBLE,
            E::UnknownAttribute { .. }
            | E::AmbiguousAttribute { .. }
            | E::MissingBuffer { .. }
            | E::Slot { .. }
            | E::DroppedElement { .. } => DXPACK_ERROR_NOT_FOUND,
            E::DroppedChannel { .. } => DXPACK_ERROR_OUT_OF_RANGE,
            E::Overlap { .. } => DXPACK_ERROR_OVERLAP,
            E::ShortBuffer { .. } | E::ShortArray { .. } => DXPACK_ERROR_BUFFER_TOO_SMALL,
            E::Conflict { .. } | E::VaryingConstant { .. } => DXPACK_ERROR_CONFLICT,
            E::Codec { error, .. } => Self::from(error.clone()).status(),
            _ => DXPACK_ERROR_INVALID_ARGUMENT,
        };
        Self::with_flag_names(status, error)
    }
}
