//! The one way to cut a job into parts. The library starts no thread: a caller may lend some.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Bytes that a thread must read and write to repay its start.
const THREAD_BYTES: usize = 4 << 20;
/// The most bytes in one part. Threads then seldom wait on the same fresh huge page.
const PART_BYTES: usize = 8 << 20;

/// Whoever lends a long job its threads, and may stop it between two parts.
pub trait Crew {
    /// The most threads that a job may use, the caller's among them.
    fn threads(&self) -> usize {
        1
    }

    /// Calls `shared` on up to `count` other threads and `own` on this one, and waits for all.
    fn lend(&self, _count: usize, _shared: &(dyn Fn() + Sync), own: &mut dyn FnMut()) {
        own();
    }

    /// Asked on the caller's thread after each of its parts. `false` ends the job, and leaves the
    /// parts that are done written.
    fn proceed(&self, _done: usize, _parts: usize) -> bool {
        true
    }
}

/// The caller's thread, which never stops a job.
#[derive(Clone, Copy, Debug)]
pub struct Alone;

impl Crew for Alone {}

/// The crew stopped the job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the caller stopped the job")]
pub struct Stopped;

/// Calls `work` on ranges that together cover `0..count` once, and on one thread in order.
/// The whole job reads and writes `bytes`.
#[inline]
pub fn split(
    crew: &dyn Crew,
    count: usize,
    bytes: usize,
    work: impl Fn(Range<usize>) + Sync,
) -> Result<(), Stopped> {
    if bytes < THREAD_BYTES || count == 0 {
        work(0..count);
        return Ok(());
    }
    share(crew, count, bytes, &work)
}

/// [`split`] for a search: the lowest index that `find` gives for any part. It is told the lowest
/// so far, and need not look beyond that.
#[inline]
pub fn find_first(
    crew: &dyn Crew,
    count: usize,
    bytes: usize,
    find: impl Fn(Range<usize>, usize) -> Option<usize> + Sync,
) -> Result<Option<usize>, Stopped> {
    let lowest = AtomicUsize::new(usize::MAX);
    split(crew, count, bytes, |part| {
        if let Some(index) = find(part, lowest.load(Relaxed)) {
            lowest.fetch_min(index, Relaxed);
        }
    })?;
    Ok(Some(lowest.into_inner()).filter(|&index| index != usize::MAX))
}

/// Each thread takes the next part until none is left, so a slow one holds nobody up.
fn share(
    crew: &dyn Crew,
    count: usize,
    bytes: usize,
    work: &(dyn Fn(Range<usize>) + Sync),
) -> Result<(), Stopped> {
    let threads = crew.threads().min(bytes / THREAD_BYTES).min(count);
    let wanted = (bytes / PART_BYTES).max(4 * threads);
    // A power of two keeps every part aligned alike.
    let length = 1 << count.div_ceil(wanted).ilog2();
    let (parts, next) = (count.div_ceil(length), AtomicUsize::new(0));
    let take_part = || {
        let part = Some(next.fetch_add(1, Relaxed)).filter(|&part| part < parts)?;
        work(part * length..count.min((part + 1) * length));
        Some(part + 1)
    };
    let mut outcome = Ok(());
    crew.lend(threads - 1, &|| while take_part().is_some() {}, &mut || {
        while let Some(done) = take_part() {
            if !crew.proceed(done, parts) {
                next.fetch_max(parts, Relaxed);
                outcome = Err(Stopped);
            }
        }
    });
    outcome
}
