//! Long jobs: without the GIL, over several threads, and open to Ctrl-C.
//!
//! Threads live for one call only, so a forked child inherits no pool and no lock.

use std::num::NonZero;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

use crate::arguments::{Optional, optional};
use crate::error::value_error;

/// Below this many bytes, the work is shorter than the wait to get the GIL back could be.
pub const DETACH_BYTES: usize = 64 << 10;
/// Bytes that a thread must read and write to repay its start.
const THREAD_BYTES: usize = 4 << 20;
/// The most bytes in one part. Threads then seldom wait on the same fresh huge page.
const PART_BYTES: usize = 8 << 20;
/// Memory is the limit well before this many threads.
const MAX_DEFAULT_THREADS: usize = 8;
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// Hears Ctrl-C on behalf of a thread that has let go of the GIL.
pub struct Signals(Instant);

impl Signals {
    /// The first check is due a moment from now.
    pub fn start() -> Self {
        Self(Instant::now())
    }

    /// Runs Python's signal handlers, unless that was done a moment ago.
    pub fn check(&mut self) -> PyResult<()> {
        if self.0.elapsed() < SIGNAL_INTERVAL {
            return Ok(());
        }
        let result = Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()));
        *self = Self::start();
        result
    }
}

/// The `threads` argument: the most threads that a job may use.
#[derive(Clone, Copy, Default)]
pub struct Threads(Option<NonZero<usize>>);

impl Threads {
    /// `None`, or a number from 1 up.
    #[inline]
    pub fn new(object: Optional<'_, '_>) -> PyResult<Self> {
        match optional(object, "threads")? {
            Some(0) => Err(value_error("threads must be at least 1, or None")),
            count => Ok(Self(count.and_then(NonZero::new))),
        }
    }

    /// Calls `work` on ranges that together cover `0..count` once. An item reads and writes
    /// `item_bytes` in all. A small job is one call on this thread, even if `count` is 0.
    /// Of several errors, that of the earliest range is raised.
    #[inline]
    pub fn run(
        self,
        py: Python<'_>,
        count: usize,
        item_bytes: usize,
        work: impl Fn(Range<usize>) -> PyResult<()> + Sync,
    ) -> PyResult<()> {
        match count.saturating_mul(item_bytes) {
            ..DETACH_BYTES => work(0..count),
            DETACH_BYTES..THREAD_BYTES => py.detach(|| work(0..count)),
            bytes => py.detach(|| self.share(count, bytes, &work)),
        }
    }

    fn limit(self) -> usize {
        // Not a `OnceLock`, which a fork could catch half made.
        static CORES: AtomicUsize = AtomicUsize::new(0);
        if let Some(threads) = self.0 {
            return threads.get();
        }
        if CORES.load(Relaxed) == 0 {
            CORES.store(
                thread::available_parallelism().map_or(1, NonZero::get),
                Relaxed,
            );
        }
        CORES.load(Relaxed).min(MAX_DEFAULT_THREADS)
    }

    /// Each thread takes the next part until none is left, so a slow one holds nobody up.
    fn share(
        self,
        count: usize,
        bytes: usize,
        work: &(dyn Fn(Range<usize>) -> PyResult<()> + Sync),
    ) -> PyResult<()> {
        let threads = self.limit().min(bytes / THREAD_BYTES).min(count);
        // A power of two keeps every part aligned alike.
        let part_length = 1
            << count
                .div_ceil((bytes / PART_BYTES).max(4 * threads))
                .ilog2();
        let parts = count.div_ceil(part_length);
        let next = AtomicUsize::new(0);
        let take_parts = |hears_signals: bool| {
            let mut signals = Signals::start();
            loop {
                let part = next.fetch_add(1, Relaxed);
                if part >= parts {
                    return None;
                }
                let start = part * part_length;
                let mut result = work(start..start + part_length.min(count - start));
                if hears_signals && result.is_ok() {
                    result = signals.check();
                }
                if let Err(error) = result {
                    next.fetch_max(parts, Relaxed);
                    return Some((part, error));
                }
            }
        };
        thread::scope(|scope| {
            // If no thread can be started, this one does it all.
            let workers: Vec<_> = (1..threads)
                .map_while(|_| {
                    thread::Builder::new()
                        .spawn_scoped(scope, || take_parts(false))
                        .ok()
                })
                .collect();
            let own = take_parts(true);
            let others = workers.into_iter().filter_map(|worker| {
                worker
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            });
            let earliest = others.chain(own).min_by_key(|(part, _)| *part);
            earliest.map_or(Ok(()), |(_, error)| Err(error))
        })
    }
}

/// Bytes that the threads of a job share, each touching a part of its own.
#[derive(Clone, Copy)]
pub struct Shared(*mut [u8]);

// SAFETY: it is only an address, and whoever dereferences it answers for the access.
unsafe impl Send for Shared {}
// SAFETY: as for `Send`.
unsafe impl Sync for Shared {}

impl Shared {
    /// Wraps a pointer so that the `work` of [`Threads::run`] can hold it.
    #[inline]
    pub fn new(bytes: *mut [u8]) -> Self {
        Self(bytes)
    }

    /// The pointer.
    pub fn get(self) -> *mut [u8] {
        self.0
    }
}
