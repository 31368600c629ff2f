//! From a call's numbers to a prepared conversion.
//!
//! Preparing takes longer than converting a row, so each thread keeps its last few.

use std::cell::RefCell;

use dxpack_core::codec::Converter;

use crate::format_ids::format_of;
use crate::options::{DxpackOptions, convert_options};
use crate::status::Outcome;
use crate::value_types::scalar_of;

/// Enough for the attributes of a vertex, each decoded and encoded.
const KEPT: usize = 16;

thread_local! {
    /// Oldest first.
    static RECENT: RefCell<Vec<(Job, Converter)>> = const { RefCell::new(Vec::new()) };
}

/// A conversion as the caller gave it, unchecked.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Job {
    Decode {
        dst_type: u32,
        src_format: u32,
        options: DxpackOptions,
    },
    Encode {
        dst_format: u32,
        src_type: u32,
        options: DxpackOptions,
    },
    Convert {
        dst_format: u32,
        src_format: u32,
        flags: u32,
    },
}

impl Job {
    pub(crate) fn with_converter(&self, work: impl Fn(&Converter) -> Outcome) -> Outcome {
        let from_recent = RECENT.try_with(|recent| {
            let mut recent = recent.borrow_mut();
            if let Some((_, converter)) = recent.iter().rfind(|(job, _)| job == self) {
                return work(converter);
            }
            let converter = self.prepare()?;
            let outcome = work(&converter);
            if recent.len() == KEPT {
                recent.remove(0);
            }
            recent.push((*self, converter));
            outcome
        });
        // A thread that is ending keeps nothing.
        from_recent.unwrap_or_else(|_| work(&self.prepare()?))
    }

    #[inline(never)]
    fn prepare(&self) -> Outcome<Converter> {
        Ok(match *self {
            Self::Decode {
                dst_type,
                src_format,
                options,
            } => Converter::decoder(
                format_of(src_format)?,
                scalar_of(dst_type)?,
                &options.to_core()?,
            ),
            Self::Encode {
                dst_format,
                src_type,
                options,
            } => Converter::encoder(
                format_of(dst_format)?,
                scalar_of(src_type)?,
                &options.to_core()?,
            ),
            Self::Convert {
                dst_format,
                src_format,
                flags,
            } => Converter::between(
                format_of(src_format)?,
                format_of(dst_format)?,
                &convert_options(flags)?,
            ),
        }?)
    }
}
