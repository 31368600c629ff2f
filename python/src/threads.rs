//! Long jobs: without the GIL, over several threads, and open to Ctrl-C. The core cuts the job,
//! and this only lends it threads. They live for one call, so a forked child inherits no pool.

use std::cell::Cell;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use dxpack_core::memory::{Alone, Crew};
use pyo3::prelude::*;

use crate::arguments::{Optional, optional};
use crate::error::value_error;

/// Below this many bytes, the work is shorter than the wait to get the GIL back could be.
pub const DETACH_BYTES: usize = 64 << 10;
/// Memory is the limit well before this many threads.
const MAX_DEFAULT_THREADS: usize = 8;
const SIGNAL_INTERVAL: Duration = Duration::from_millis(50);

/// The `threads` argument: the most threads that a job may use.
#[derive(Clone, Copy, Default)]
pub struct Threads(Option<usize>);

impl Threads {
    /// `None`, or a number from 1 up.
    #[inline]
    pub fn new(object: Optional<'_, '_>) -> PyResult<Self> {
        match optional(object, "threads")? {
            Some(0) => Err(value_error("threads must be at least 1, or None")),
            count => Ok(Self(count)),
        }
    }

    /// Runs `work`, which reads and writes `bytes`. Its error is `translate`d, unless Ctrl-C caused it.
    #[inline]
    pub fn run<E: Send>(
        self,
        py: Python<'_>,
        bytes: usize,
        work: impl FnOnce(&dyn Crew) -> Result<(), E> + Send,
        translate: impl FnOnce(E) -> PyErr,
    ) -> PyResult<()> {
        if bytes < DETACH_BYTES {
            return work(&Alone).map_err(translate);
        }
        let (outcome, raised) = py.detach(|| {
            let crew = Lender {
                threads: self,
                ..Lender::default()
            };
            (work(&crew), crew.raised.take())
        });
        outcome.map_err(|error| raised.unwrap_or_else(|| translate(error)))
    }
}

/// The crew of a job that runs without the GIL.
#[derive(Default)]
struct Lender {
    threads: Threads,
    /// When the wait for the next look at signals began.
    waiting_since: Cell<Option<Instant>>,
    /// What a signal's handler raised.
    raised: Cell<Option<PyErr>>,
}

impl Crew for Lender {
    fn threads(&self) -> usize {
        static CORES: AtomicUsize = AtomicUsize::new(0);
        if CORES.load(Relaxed) == 0 {
            let cores = thread::available_parallelism().map_or(1, NonZero::get);
            CORES.store(cores.min(MAX_DEFAULT_THREADS), Relaxed);
        }
        self.threads.0.unwrap_or(CORES.load(Relaxed))
    }

    fn lend(&self, count: usize, shared: &(dyn Fn() + Sync), own: &mut dyn FnMut()) {
        thread::scope(|scope| {
            // If no thread can be started, this one does it all.
            let _ = (0..count)
                .try_for_each(|_| thread::Builder::new().spawn_scoped(scope, shared).map(drop));
            own();
        });
    }

    fn proceed(&self, _: usize, _: usize) -> bool {
        let since = self.waiting_since.get().unwrap_or_else(Instant::now);
        self.waiting_since.set(Some(since));
        if since.elapsed() < SIGNAL_INTERVAL {
            return true;
        }
        let raised = Python::try_attach(|py| py.check_signals().err()).flatten();
        let goes_on = raised.is_none();
        self.waiting_since.set(None);
        self.raised.set(raised);
        goes_on
    }
}
