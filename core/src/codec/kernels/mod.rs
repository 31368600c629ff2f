//! Loops that apply a rule to memory.
//!
//! Kernels belong to storage families, not to formats: their shifts, masks and scales are vectors
//! made when a conversion is prepared. So a format parsed from a name is as fast as a listed one.
//! A kernel converts one group in registers, `sweep` is the one loop around it, and `build`
//! binds each step of a plan to such a loop, as a [`Stage`].

mod build;
mod bytes;
mod cast;
mod copy;
mod doubles;
mod flat;
mod floats;
mod remap;
mod sweep;
mod table;
mod words;

use std::any::Any;
use std::sync::Arc;

pub(super) use build::build;

use super::level::Compiled;
use crate::memory::Line;

/// A loop compiled for one SIMD level. It takes the destination and its stride, the source and
/// its stride, the number of elements, and its own state. It gives 0, which is success in C, so that
/// an export can end by jumping to it.
pub(crate) type Entry =
    unsafe extern "C" fn(*mut u8, isize, *const u8, isize, usize, *const ()) -> i32;

/// The source of an [`Entry`].
pub(crate) trait Body<S> {
    /// The constants that were made when the conversion was prepared.
    type State: Send + Sync + 'static;

    /// Must be `#[inline(always)]`, as must all that it calls.
    ///
    /// # Safety
    ///
    /// The elements of `src` are readable, those of `dst` are writable, and no byte is in both.
    /// A side has a gap between its elements only if the body is made for that.
    unsafe fn run(
        simd: S,
        state: &Self::State,
        dst: *mut u8,
        dst_stride: isize,
        src: *const u8,
        src_stride: isize,
        count: usize,
    );
}

/// Elements that make whole turns of every kernel's loop, and whole cache lines.
pub(super) const STREAMED_ELEMENTS: usize = 64;

/// An [`Entry`] with its state, which a [`Stage`] keeps alive.
#[derive(Clone, Copy)]
pub(crate) struct Call {
    entry: Entry,
    state: *const (),
}

// SAFETY: the state is `Sync`, and is only read.
unsafe impl Send for Call {}
// SAFETY: as for `Send`.
unsafe impl Sync for Call {}

impl Call {
    /// # Safety
    ///
    /// As [`Body::run`], and its stage is alive.
    #[inline(always)]
    pub unsafe fn run(self, dst: Line, src: Line, count: usize) {
        // SAFETY: the caller's obligations are the same.
        unsafe { self.run_last(dst, src, count) };
    }

    /// [`Self::run`], with the entry's result.
    ///
    /// # Safety
    ///
    /// As [`Self::run`].
    #[inline(always)]
    pub unsafe fn run_last(self, dst: Line, src: Line, count: usize) -> i32 {
        // SAFETY: the caller's obligations are the same, and the state is the entry's own.
        unsafe {
            (self.entry)(
                dst.start, dst.stride, src.start, src.stride, count, self.state,
            )
        }
    }
}

/// The loops of one stage, by which of its sides have gaps.
#[derive(Clone, Copy)]
struct Entries {
    tight: Entry,
    /// For a source with gaps.
    gathering: Option<Entry>,
    /// For a destination with gaps.
    scattering: Option<Entry>,
    /// For gaps on both sides.
    strided: Option<Entry>,
    /// With prefetches and streaming stores, for a tight destination that starts a cache line and
    /// a multiple of [`STREAMED_ELEMENTS`].
    streaming: Option<Entry>,
    /// The same for a source with gaps, which it does not prefetch.
    gathering_to_stream: Option<Entry>,
}

impl Entries {
    fn tight(tight: Entry) -> Self {
        Self {
            tight,
            gathering: None,
            scattering: None,
            strided: None,
            streaming: None,
            gathering_to_stream: None,
        }
    }

    /// For a loop that goes element by element.
    fn any_strides(entry: Entry) -> Self {
        Self {
            gathering: Some(entry),
            scattering: Some(entry),
            strided: Some(entry),
            ..Self::tight(entry)
        }
    }
}

/// One step of a prepared conversion, bound to a SIMD level.
pub(crate) struct Stage {
    pub dst_size: usize,
    pub src_size: usize,
    pub tight: Call,
    entries: Entries,
    state: Arc<dyn Any + Send + Sync>,
}

impl Stage {
    /// `sizes` are those of a destination and a source element.
    fn new(sizes: [usize; 2], entries: Entries, state: Arc<dyn Any + Send + Sync>) -> Self {
        Self {
            dst_size: sizes[0],
            src_size: sizes[1],
            tight: Call {
                entry: entries.tight,
                state: Arc::as_ptr(&state).cast(),
            },
            entries,
            state,
        }
    }

    /// A stage with the one loop `B`, for tight elements.
    pub fn of<S: Compiled, B: Body<S>>(simd: S, sizes: [usize; 2], state: B::State) -> Self {
        Self::new(sizes, Entries::tight(simd.entry::<B>()), Arc::new(state))
    }

    /// The same with `B` as its loop for a source with gaps.
    pub fn gathering<S: Compiled, B: Body<S>>(mut self, simd: S) -> Self {
        assert!(self.state.is::<B::State>());
        self.entries.gathering = Some(simd.entry::<B>());
        self
    }

    /// The loop that runs straight between these two, if it has one.
    #[inline(always)]
    pub fn between(&self, dst: Line, src: Line) -> Option<Call> {
        let entry = match (
            dst.stride == self.dst_size as isize,
            src.stride == self.src_size as isize,
        ) {
            _ if !(dst.is_whole() && src.is_whole()) => None,
            (true, true) => Some(self.entries.tight),
            (true, false) => self.entries.gathering.or(self.entries.strided),
            (false, true) => self.entries.scattering,
            (false, false) => self.entries.strided,
        };
        entry.map(|entry| Call {
            entry,
            ..self.tight
        })
    }

    /// The loop that streams from `src`, if it has one.
    #[inline]
    pub fn streaming_from(&self, src: Line) -> Option<Call> {
        let entry = match src.is_whole() {
            false => None,
            true if src.stride == self.src_size as isize => self.entries.streaming,
            true => self.entries.gathering_to_stream,
        };
        entry.map(|entry| Call {
            entry,
            ..self.tight
        })
    }
}
