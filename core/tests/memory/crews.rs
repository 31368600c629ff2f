//! Parts of a job on lent threads, and jobs that are stopped.

use std::cell::Cell;
use std::ops::Range;
use std::sync::mpsc::channel;
use std::thread;

use dxpack_core::memory::{Alone, Crew, Stopped, find_first, split};

/// Enough to be cut into parts.
const BYTES: usize = 200 << 20;

pub struct Threads {
    count: usize,
    /// It stops the job when it has been asked this often.
    patience: Cell<usize>,
}

impl Threads {
    pub fn new(count: usize) -> Self {
        Self::stopping(count, usize::MAX)
    }

    pub fn stopping(count: usize, patience: usize) -> Self {
        Self {
            count,
            patience: patience.into(),
        }
    }
}

impl Crew for Threads {
    fn threads(&self) -> usize {
        self.count
    }

    fn lend(&self, count: usize, shared: &(dyn Fn() + Sync), own: &mut dyn FnMut()) {
        assert!(count < self.count);
        thread::scope(|scope| {
            (0..count).for_each(|_| drop(scope.spawn(shared)));
            own();
        });
    }

    fn proceed(&self, done: usize, parts: usize) -> bool {
        assert!((1..=parts).contains(&done));
        self.patience.set(self.patience.get() - 1);
        self.patience.get() > 0
    }
}

fn parts_of(
    crew: &dyn Crew,
    count: usize,
    bytes: usize,
) -> (Result<(), Stopped>, Vec<Range<usize>>) {
    let (sender, receiver) = channel();
    let outcome = split(crew, count, bytes, |part| sender.send(part).unwrap());
    (outcome, receiver.try_iter().collect())
}

#[test]
fn parts_cover_a_job_once() {
    for count in [0, 1, 2, 7, 64, 1000, 1 << 30] {
        for bytes in [0, 4 << 20, 9 << 20, BYTES] {
            for threads in [1, 2, 5] {
                let (outcome, mut parts) = parts_of(&Threads::new(threads), count, bytes);
                if threads > 1 {
                    parts.sort_by_key(|part| part.start);
                }
                let end = parts
                    .iter()
                    .try_fold(0, |end, part| (part.start == end).then_some(part.end));
                assert_eq!((outcome, end), (Ok(()), Some(count)), "{parts:?}");
                assert!(parts.len() > 1 || bytes < BYTES || count < 2);
            }
        }
    }
}

#[test]
fn a_stopped_job_starts_no_more_parts() {
    let (outcome, parts) = parts_of(&Threads::stopping(1, 3), 1000, BYTES);
    assert_eq!((outcome, parts.len()), (Err(Stopped), 3));
    assert_eq!(
        find_first(&Threads::stopping(1, 1), 1000, BYTES, |_, _| None),
        Err(Stopped)
    );
}

#[test]
fn a_search_gives_the_lowest_index_whoever_finds_it() {
    for marks in [&[][..], &[0], &[999], &[31, 32, 700], &[500, 998]] {
        for crew in [&Alone as &dyn Crew, &Threads::new(4)] {
            let find = |part: Range<usize>, lowest| {
                thread::yield_now();
                marks
                    .iter()
                    .copied()
                    .find(|mark| part.contains(mark) && *mark < lowest)
            };
            assert_eq!(
                find_first(crew, 1000, BYTES, find),
                Ok(marks.first().copied())
            );
        }
    }
}
