//! Between formats and the numbers that stand for them in C.

use std::sync::{LazyLock, Mutex, PoisonError};

use dxpack_core::Format;

use crate::generated::formats::LISTED_IDS;
use crate::status::{DXPACK_ERROR_LIMIT_EXCEEDED, DXPACK_ERROR_UNKNOWN_FORMAT, Failure, Outcome};

/// How many formats that no SDK lists can have ids in one process.
pub const DXPACK_MAX_PARSED_FORMATS: u32 = 4096;

const FIRST_PARSED_ID: u32 = 0x10000;

/// Sorted by id.
static LISTED: LazyLock<Vec<(u32, Format)>> = LazyLock::new(|| {
    let mut listed: Vec<_> = LISTED_IDS.into_iter().zip(Format::all()).collect();
    listed.sort_by_key(|&(id, _)| id);
    listed
});

static PARSED: Mutex<Vec<Format>> = Mutex::new(Vec::new());

/// The format that `id` stands for.
pub(crate) fn format_of(id: u32) -> Outcome<Format> {
    if let Ok(index) = LISTED.binary_search_by_key(&id, |&(id, _)| id) {
        return Ok(LISTED[index].1);
    }
    let parsed = PARSED.lock().unwrap_or_else(PoisonError::into_inner);
    let format = parsed.get(id.wrapping_sub(FIRST_PARSED_ID) as usize);
    format.copied().ok_or_else(|| {
        Failure::new(
            DXPACK_ERROR_UNKNOWN_FORMAT,
            format_args!("{id} is neither a known DXGI_FORMAT nor a dxpack format id"),
        )
    })
}

/// The id of `format`. One that no SDK lists gets the next free id, and keeps it.
pub(crate) fn id_of(format: Format) -> Outcome<u32> {
    if let Some(&(id, _)) = LISTED.iter().find(|(_, listed)| *listed == format) {
        return Ok(id);
    }
    let mut parsed = PARSED.lock().unwrap_or_else(PoisonError::into_inner);
    let index = match parsed.iter().position(|&known| known == format) {
        Some(index) => index,
        None if parsed.len() < DXPACK_MAX_PARSED_FORMATS as usize => {
            parsed.push(format);
            parsed.len() - 1
        }
        None => {
            return Err(Failure::new(
                DXPACK_ERROR_LIMIT_EXCEEDED,
                format_args!(
                    "no id is left for {format}: a process can use {DXPACK_MAX_PARSED_FORMATS} formats that no SDK lists"
                ),
            ));
        }
    };
    Ok(FIRST_PARSED_ID + index as u32)
}
