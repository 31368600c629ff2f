//! Between formats and the numbers that stand for them in C.
//!
//! A listed format has a fixed id. The ids lie far apart, so the compiler finds a divisor that leaves
//! each its own remainder, and a look-up is one remainder and one comparison. Any other format takes
//! the first free place in a fixed array, and its id is `FIRST_PARSED_ID` plus that place's index.

use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, Ordering};

use dxpack_core::Format;

use crate::generated::formats::LISTED_IDS;
use crate::status::{DXPACK_ERROR_LIMIT_EXCEEDED, DXPACK_ERROR_UNKNOWN_FORMAT, Failure, Outcome};

/// How many formats that no SDK lists can have ids in one process.
pub const DXPACK_MAX_PARSED_FORMATS: u32 = 4096;

const FIRST_PARSED_ID: u32 = 0x10000;

/// The smallest divisor that leaves each listed id a remainder of its own.
const DIVISOR: usize = {
    let mut divisor = LISTED_IDS.len();
    while rows_by_remainder::<4096>(divisor).is_none() {
        divisor += 1;
    }
    divisor
};

static ROWS: [u8; DIVISOR] = rows_by_remainder(DIVISOR).unwrap();

/// For each remainder, the position in `LISTED_IDS` of the id that leaves it, or `None` if two do.
/// Other remainders get position 0.
const fn rows_by_remainder<const N: usize>(divisor: usize) -> Option<[u8; N]> {
    let mut rows = [0; N];
    let mut row = 1;
    while row < LISTED_IDS.len() {
        let remainder = LISTED_IDS[row] as usize % divisor;
        if rows[remainder] != 0 || remainder == LISTED_IDS[0] as usize % divisor {
            return None;
        }
        rows[remainder] = row as u8;
        row += 1;
    }
    Some(rows)
}

/// A place for a format that no SDK lists. It is filled once, without a lock, and never freed.
struct Place(AtomicPtr<Format>);

/// Filled from the front.
static PARSED: [Place; DXPACK_MAX_PARSED_FORMATS as usize] =
    [const { Place(AtomicPtr::new(null_mut())) }; _];

impl Place {
    fn get(&self) -> Option<Format> {
        // SAFETY: only `claim` stores here, and it stores a box that is never changed or freed.
        unsafe { self.0.load(Ordering::Acquire).as_ref() }.copied()
    }

    /// Puts `format` here if the place is empty, and says whether the place now holds it.
    fn claim(&self, format: Format) -> bool {
        if self.get().is_none() {
            let new = Box::into_raw(Box::new(format));
            let swap =
                self.0
                    .compare_exchange(null_mut(), new, Ordering::Release, Ordering::Acquire);
            if swap.is_err() {
                // SAFETY: another thread came first, so nothing else has seen this box.
                drop(unsafe { Box::from_raw(new) });
            }
        }
        self.get() == Some(format)
    }
}

/// The format that `id` stands for.
#[inline]
pub(crate) fn format_of(id: u32) -> Outcome<Format> {
    let row = usize::from(ROWS[id as usize % DIVISOR]);
    if LISTED_IDS[row] == id {
        return Ok(Format::listed(row));
    }
    let place = PARSED.get(id.wrapping_sub(FIRST_PARSED_ID) as usize);
    place.and_then(Place::get).ok_or_else(|| {
        Failure::new(
            DXPACK_ERROR_UNKNOWN_FORMAT,
            format_args!("{id} is neither a known DXGI_FORMAT nor a dxpack format id"),
        )
    })
}

/// The id of `format`. One that no SDK lists gets the next free id, and keeps it.
pub(crate) fn id_of(format: Format) -> Outcome<u32> {
    if let Some(row) = Format::all().position(|listed| listed == format) {
        return Ok(LISTED_IDS[row]);
    }
    let index = PARSED.iter().position(|place| place.claim(format));
    index.map(|index| FIRST_PARSED_ID + index as u32).ok_or_else(|| {
        Failure::new(
            DXPACK_ERROR_LIMIT_EXCEEDED,
            format_args!(
                "no id is left for {format}: a process can use {DXPACK_MAX_PARSED_FORMATS} formats that no SDK lists"
            ),
        )
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_listed_ids_are_found() {
        for (id, format) in LISTED_IDS.into_iter().zip(Format::all()) {
            assert_eq!(
                (format_of(id).unwrap(), id_of(format).unwrap()),
                (format, id)
            );
        }
        for id in (0..FIRST_PARSED_ID).chain([FIRST_PARSED_ID + 4095, u32::MAX]) {
            assert_eq!(format_of(id).is_ok(), LISTED_IDS.contains(&id), "{id}");
        }
    }

    #[test]
    fn threads_agree_on_parsed_ids() {
        let spell = |red| format!("R{red}G{}_SINT", 32 - red).parse().unwrap();
        let formats: Vec<Format> = (8..=24).map(spell).collect();
        let ids = || Vec::from_iter(formats.iter().map(|&format| id_of(format).unwrap()));
        let found = std::thread::scope(|scope| {
            [(); 8]
                .map(|()| scope.spawn(ids))
                .map(|thread| thread.join().unwrap())
        });
        assert!(found.iter().all(|other| *other == ids()));
        assert!(
            ids()
                .into_iter()
                .map(|id| format_of(id).unwrap())
                .eq(formats)
        );
    }
}
