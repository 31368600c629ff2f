//! The rows of one side of an image job.

use crate::codec::{ByteOrder, CodecError};
use crate::format::Format;
use crate::memory::{Line, View};

/// Rows of texels or of blocks. Like a view, it is only an address.
#[derive(Clone, Copy)]
pub(super) struct Rows {
    first: Line,
    /// Bytes from one row to the next.
    pub pitch: isize,
    slice_pitch: isize,
}

impl Rows {
    /// Of a view with at most three axes.
    pub fn of(view: &View) -> Self {
        let stride = |axis: usize| view.axes().get(axis).map_or(0, |axis| axis.stride);
        Self {
            first: view.line(),
            pitch: stride(1),
            slice_pitch: stride(2),
        }
    }

    /// The same, from the first row of slice `z`.
    #[inline]
    pub fn slice(self, z: usize) -> Self {
        let first = self.first.moved(self.slice_pitch.wrapping_mul(z as isize));
        Self { first, ..self }
    }

    #[inline]
    pub fn row(self, y: usize) -> Line {
        self.first.moved(self.pitch.wrapping_mul(y as isize))
    }
}

/// A byte order, as it applies to blocks.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Swap(ByteOrder);

impl Swap {
    pub fn new(order: ByteOrder, format: Format) -> Result<Self, CodecError> {
        let element = format.element()?;
        if order == ByteOrder::Big || !element.size().is_multiple_of(order.unit(&element)) {
            return Err(CodecError::InvalidOption(format!(
                "this byte order is not defined for {format}; the Xbox 360's blocks are 8in16"
            )));
        }
        Ok(Self(order))
    }

    pub fn changes_bytes(self) -> bool {
        self.0 != ByteOrder::Little
    }

    /// It is its own inverse.
    pub fn apply(self, bytes: &mut [u8]) {
        match self.0 {
            ByteOrder::Swap16 => (bytes.as_chunks_mut().0.iter_mut())
                .for_each(|unit| *unit = u16::from_be_bytes(*unit).to_le_bytes()),
            ByteOrder::Swap32 => (bytes.as_chunks_mut().0.iter_mut())
                .for_each(|unit| *unit = u32::from_be_bytes(*unit).to_le_bytes()),
            _ => {}
        }
    }
}
