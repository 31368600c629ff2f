//! The one cache. Preparing a job takes longer than running a short one, so each thread keeps the
//! last few for callers that hold no handle. A thread's own list needs no lock.

use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::rc::Rc;

/// Enough for the attributes of a few vertex layouts, each decoded and encoded.
const KEPT: usize = 64;

/// Jobs that take turns within this many places of the front are not reordered.
const FRONT: usize = 8;

thread_local! {
    /// The one last used comes first.
    static RECENT: RefCell<Vec<(TypeId, Rc<dyn Any>)>> = const { RefCell::new(Vec::new()) };
}

/// This thread's prepared job for which `is_wanted` holds, or else a new one from `prepare`.
/// `is_wanted` must compare floats by their bits, since the thread's mode may flush denormals.
#[inline]
pub fn cached<T: Any, E>(
    is_wanted: impl Fn(&T) -> bool,
    prepare: impl FnOnce() -> Result<T, E>,
) -> Result<Rc<T>, E> {
    let found = RECENT.try_with(|recent| {
        let mut recent = recent.borrow_mut();
        let at = recent.iter().position(|(kind, job)| {
            *kind == TypeId::of::<T>() && job.downcast_ref().is_some_and(&is_wanted)
        })?;
        let job = recent[at].1.clone();
        if at >= FRONT {
            recent[..=at].rotate_right(1);
        }
        job.downcast().ok()
    });
    if let Ok(Some(job)) = found {
        return Ok(job);
    }
    let job = Rc::new(prepare()?);
    keep(TypeId::of::<T>(), job.clone());
    Ok(job)
}

#[cold]
fn keep(kind: TypeId, job: Rc<dyn Any>) {
    // A thread that is ending keeps nothing.
    let _ = RECENT.try_with(|recent| {
        let mut recent = recent.borrow_mut();
        recent.truncate(KEPT - 1);
        recent.insert(0, (kind, job));
    });
}
