//! From a call's numbers to a prepared conversion.

use std::rc::Rc;

use dxpack_core::codec::{Converter, Recent};

use crate::format_ids::format_of;
use crate::options::{DxpackOptions, convert_options};
use crate::status::Outcome;
use crate::value_types::scalar_of;

thread_local! {
    static RECENT: Recent<Job, Rc<Converter>> = const { Recent::empty() };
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
    pub(crate) fn converter(&self) -> Outcome<Rc<Converter>> {
        Recent::get(&RECENT, self, || self.prepare().map(Rc::new))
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
