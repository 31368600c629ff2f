//! Status codes, each thread's error text, and the guard that every export runs under.

use std::any::Any;
use std::cell::RefCell;
use std::fmt::Display;
use std::panic::{AssertUnwindSafe, catch_unwind};

use dxpack_core::FormatError;
use dxpack_core::codec::CodecError;

/// Success. Every other status is negative, and `dxpack_last_error` gives its cause.
pub const DXPACK_OK: i32 = 0;
/// A pointer that the call needs is null.
pub const DXPACK_ERROR_NULL_POINTER: i32 = -1;
/// A stride or pitch is less than the element, row or slice that it steps over.
pub const DXPACK_ERROR_STRIDE_TOO_SMALL: i32 = -2;
/// A buffer is shorter than the job needs.
pub const DXPACK_ERROR_BUFFER_TOO_SMALL: i32 = -3;
/// A size, or a product of counts and strides, is more than a buffer can hold.
pub const DXPACK_ERROR_SIZE_OVERFLOW: i32 = -4;
/// Two buffers overlap in a way that the call does not allow.
pub const DXPACK_ERROR_OVERLAP: i32 = -5;
/// No format has this name or number.
pub const DXPACK_ERROR_UNKNOWN_FORMAT: i32 = -6;
/// The format is known, but this job is not defined for it.
pub const DXPACK_ERROR_UNSUPPORTED_FORMAT: i32 = -7;
/// An unknown enumeration value or flag, or arguments that do not go together.
pub const DXPACK_ERROR_INVALID_ARGUMENT: i32 = -8;
/// A value does not fit its format, or an index or region lies outside its resource.
pub const DXPACK_ERROR_OUT_OF_RANGE: i32 = -9;
/// Input past a stated limit.
pub const DXPACK_ERROR_LIMIT_EXCEEDED: i32 = -10;
/// Text that is not UTF-8, or does not parse.
pub const DXPACK_ERROR_INVALID_TEXT: i32 = -11;
/// A declaration, FVF code or input layout that describes no vertex.
pub const DXPACK_ERROR_INVALID_LAYOUT: i32 = -12;
/// The target cannot express this layout.
pub const DXPACK_ERROR_INEXPRESSIBLE: i32 = -13;
/// No such semantic or slot, or a name that could mean several.
pub const DXPACK_ERROR_NOT_FOUND: i32 = -14;
/// Two changes to the same bits disagree.
pub const DXPACK_ERROR_CONFLICT: i32 = -15;
/// A resource description that Direct3D, or the tier, forbids.
pub const DXPACK_ERROR_INVALID_RESOURCE: i32 = -16;
/// Bytes that are not a DDS file, or are fewer than their header says.
pub const DXPACK_ERROR_INVALID_FILE: i32 = -17;
/// A fault in dxpack itself. Please report it, with the error text.
pub const DXPACK_ERROR_INTERNAL: i32 = -100;

/// The name of a status's constant.
pub(crate) fn name_of(status: i32) -> Option<&'static str> {
    macro_rules! names {
        ($($name:ident)*) => {
            match status {
                $($name => Some(stringify!($name)),)*
                _ => None,
            }
        };
    }
    names! {
        DXPACK_OK DXPACK_ERROR_NULL_POINTER
        DXPACK_ERROR_STRIDE_TOO_SMALL DXPACK_ERROR_BUFFER_TOO_SMALL
        DXPACK_ERROR_SIZE_OVERFLOW DXPACK_ERROR_OVERLAP
        DXPACK_ERROR_UNKNOWN_FORMAT DXPACK_ERROR_UNSUPPORTED_FORMAT
        DXPACK_ERROR_INVALID_ARGUMENT DXPACK_ERROR_OUT_OF_RANGE
        DXPACK_ERROR_LIMIT_EXCEEDED DXPACK_ERROR_INVALID_TEXT
        DXPACK_ERROR_INVALID_LAYOUT DXPACK_ERROR_INEXPRESSIBLE
        DXPACK_ERROR_NOT_FOUND DXPACK_ERROR_CONFLICT
        DXPACK_ERROR_INVALID_RESOURCE DXPACK_ERROR_INVALID_FILE
        DXPACK_ERROR_INTERNAL
    }
}

thread_local! {
    static LAST_ERROR: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Why a call failed. It is boxed so that an `Outcome` comes back in a register.
#[derive(Debug)]
pub(crate) struct Failure(Box<(i32, String)>);

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    #[cold]
    #[inline(never)]
    pub(crate) fn new(status: i32, message: impl Display) -> Self {
        Self(Box::new((status, message.to_string())))
    }

    /// For the core's errors, which describe a way out in words. This names its flag.
    pub(crate) fn with_flag_names(status: i32, error: impl Display) -> Self {
        let ways_out = [
            ("ask for overflow to clamp", "use DXPACK_OVERFLOW_CLAMP"),
            ("the raw option", "DXPACK_RAW"),
            ("allow missing elements", "use DXPACK_KEEP_MISSING"),
            ("byteorder", "byte order, such as DXPACK_BIG_ENDIAN"),
        ];
        let name = |text: String, (words, flag)| text.replace::<&str>(words, flag);
        Self::new(status, ways_out.into_iter().fold(error.to_string(), name))
    }

    /// `name` is the argument as the header spells it.
    #[cold]
    #[inline(never)]
    pub(crate) fn null(name: &str) -> Self {
        Self::new(DXPACK_ERROR_NULL_POINTER, format_args!("{name} is null"))
    }

    pub(crate) fn status(&self) -> i32 {
        self.0.0
    }

    /// Makes this the thread's last error, and gives its status.
    #[cold]
    #[inline(never)]
    pub(crate) fn report(self) -> i32 {
        let (status, message) = *self.0;
        // A thread that is ending has nowhere to keep the text, but still gets the status.
        let _ = LAST_ERROR.try_with(|last| last.replace(message));
        status
    }

    #[cold]
    fn from_panic(payload: Box<dyn Any + Send>) -> Self {
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let text = owned.or(payload.downcast_ref::<&str>().copied());
        let text = text.unwrap_or("no message");
        Self::new(
            DXPACK_ERROR_INTERNAL,
            format_args!("internal error: {text}"),
        )
    }
}

/// The failure of an argument that the call cannot take.
pub(crate) fn invalid(message: impl Display) -> Failure {
    Failure::new(DXPACK_ERROR_INVALID_ARGUMENT, message)
}

impl From<FormatError> for Failure {
    #[cold]
    fn from(error: FormatError) -> Self {
        let status = match error {
            FormatError::NameTooLong { .. } => DXPACK_ERROR_LIMIT_EXCEEDED,
            FormatError::UnsupportedLayout { .. } | FormatError::NotConvertible(_) => {
                DXPACK_ERROR_UNSUPPORTED_FORMAT
            }
            _ => DXPACK_ERROR_UNKNOWN_FORMAT,
        };
        Self::new(status, error)
    }
}

impl From<CodecError> for Failure {
    #[cold]
    #[inline(never)]
    fn from(error: CodecError) -> Self {
        let status = match error {
            CodecError::Format(error) => return error.into(),
            CodecError::NullPointer { .. } => DXPACK_ERROR_NULL_POINTER,
            CodecError::StrideTooSmall { .. } => DXPACK_ERROR_STRIDE_TOO_SMALL,
            CodecError::BufferTooSmall { .. } => DXPACK_ERROR_BUFFER_TOO_SMALL,
            CodecError::SizeOverflow { .. } => DXPACK_ERROR_SIZE_OVERFLOW,
            CodecError::Overlap => DXPACK_ERROR_OVERLAP,
            CodecError::NoEncoder(_) => DXPACK_ERROR_UNSUPPORTED_FORMAT,
            CodecError::ValuesAsCodes { .. } => DXPACK_ERROR_OUT_OF_RANGE,
            _ if error.lost_at().is_some() => DXPACK_ERROR_OUT_OF_RANGE,
            _ => DXPACK_ERROR_INVALID_ARGUMENT,
        };
        Self::with_flag_names(status, error)
    }
}

/// Runs the body of an export, and turns its failure or panic into a status.
#[inline(always)]
pub(crate) fn guard(body: impl FnOnce() -> Outcome) -> i32 {
    match catch_unwind(AssertUnwindSafe(body)) {
        Ok(Ok(())) => DXPACK_OK,
        Ok(Err(failure)) => failure.report(),
        Err(payload) => Failure::from_panic(payload).report(),
    }
}

/// The text of this thread's last failure.
pub(crate) fn last_error() -> String {
    LAST_ERROR
        .try_with(|last| last.borrow().clone())
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_status_of_the_header_has_its_name() {
        let lines = include_str!("../../include/dxpack.h").lines();
        let errors: Vec<_> = lines
            .filter_map(|line| line.strip_prefix("#define DXPACK_ERROR_")?.split_once(' '))
            .collect();
        assert!(errors.len() > 16);
        for (name, number) in errors {
            assert_eq!(
                name_of(number.parse().unwrap()),
                Some(&*format!("DXPACK_ERROR_{name}"))
            );
        }
    }

    #[test]
    fn a_panic_becomes_a_status() {
        assert_eq!(guard(|| panic!("row {}", 7)), -100);
        assert_eq!(last_error(), "internal error: row 7");
    }
}
