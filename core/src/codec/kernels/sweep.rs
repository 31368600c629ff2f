//! The one loop around a kernel.
//!
//! Each turn takes a group from the loop's reading end, converts it in registers, and gives it to
//! the writing end. An end is tight, strided or streaming, and is chosen at compile time. The last
//! group overlaps the one before it, rather than run past the end, and a run that is shorter than
//! one group goes through a padded copy.

use std::marker::PhantomData;
use std::sync::Arc;

use fearless_simd::prelude::*;

use super::{Body, Entries, Entry, Stage};
use crate::codec::lanes::transpose::close_up_triples;
use crate::codec::lanes::{Ints, Lanes, each, read, write};
use crate::memory::copy_elements;
use crate::memory::streaming::{CACHE_LINE, PREFETCH_DISTANCE, prefetch};

/// Up to two of [`STRIDED_SIZES`].
pub(super) type Sizes = [usize; 2];

pub(super) const NO_SIZES: Sizes = [0; 2];

const fn has(sizes: Sizes, size: usize) -> bool {
    sizes[0] == size || sizes[1] == size
}

/// Converts a fixed number of units, which are numbers or words, per call.
pub(super) trait Kernel<S: Lanes>: Send + Sync + 'static {
    /// Bytes written for each unit.
    const DST_SIZE: usize;
    /// Bytes read for each unit.
    const SRC_SIZE: usize;
    /// Units in a group.
    const GROUP: usize = S::N;
    /// Whether the main loop should take four groups at a time.
    const UNROLLED: bool = false;
    /// The element sizes for which it gets a strided reader.
    const GATHERS: Sizes = NO_SIZES;
    /// The same for a strided writer, which may have a strided reader too.
    const SCATTERS: Sizes = NO_SIZES;

    /// Converts `K` groups, 1 or 4.
    fn convert<const K: usize>(&self, simd: S, dst: &mut [u8], src: &[u8]);
}

/// Room for one side of any kernel's turn, of which the largest is 16 elements of three doubles.
/// The compiler keeps it in registers.
type Held = [u8; 384];

/// How the loop reaches one side of its elements.
trait End {
    /// The most bytes in a turn. The compiler unrolls no more than 16 elements.
    const MOST: usize = usize::MAX;

    /// The address of what would lie `bytes` after `start` if there were no gaps.
    #[inline(always)]
    fn locate(start: *const u8, _stride: isize, bytes: usize) -> *mut u8 {
        start.wrapping_add(bytes).cast_mut()
    }

    /// `len` bytes of elements from `at`, side by side.
    ///
    /// # Safety
    ///
    /// Those elements are readable, and nothing writes them while the result is in use.
    #[inline(always)]
    unsafe fn read<S: Lanes>(
        _: S,
        at: *const u8,
        _stride: isize,
        len: usize,
        _: &mut Held,
    ) -> &[u8] {
        // SAFETY: without gaps, the elements are all of these bytes.
        unsafe { std::slice::from_raw_parts(at, len) }
    }

    /// Writes `bytes` to the elements at `at`.
    ///
    /// # Safety
    ///
    /// Those elements are writable.
    #[inline(always)]
    unsafe fn write<S: Lanes>(_: S, at: *mut u8, _stride: isize, bytes: &[u8]) {
        // SAFETY: without gaps, the elements are all of these bytes.
        unsafe { at.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) }
    }
}

struct Tight;

impl End for Tight {}

/// Tight, in a job that is larger than the cache.
struct Streamed;

impl End for Streamed {
    #[inline(always)]
    unsafe fn read<S: Lanes>(
        simd: S,
        at: *const u8,
        stride: isize,
        len: usize,
        held: &mut Held,
    ) -> &[u8] {
        for line in (0..len).step_by(CACHE_LINE) {
            prefetch(at.wrapping_add(line + PREFETCH_DISTANCE));
        }
        // SAFETY: the caller's obligations are the same.
        unsafe { Tight::read(simd, at, stride, len, held) }
    }

    #[inline(always)]
    unsafe fn write<S: Lanes>(simd: S, at: *mut u8, stride: isize, bytes: &[u8]) {
        // SAFETY: the caller's obligations are the same. The run starts on a cache line, so a turn
        // of whole vectors starts on a vector.
        unsafe {
            if !bytes.len().is_multiple_of(4 * S::N) {
                return Tight::write(simd, at, stride, bytes);
            }
            for done in (0..bytes.len()).step_by(4 * S::N) {
                simd.stream(read(simd, &bytes[done..]), at.add(done));
            }
        }
    }
}

/// Elements of `SIZE` bytes with gaps between them, which are never touched.
struct Strided<const SIZE: usize>;

impl<const SIZE: usize> End for Strided<SIZE> {
    const MOST: usize = 16 * SIZE;

    #[inline(always)]
    fn locate(start: *const u8, stride: isize, bytes: usize) -> *mut u8 {
        start
            .wrapping_offset((bytes / SIZE) as isize * stride)
            .cast_mut()
    }

    #[inline(always)]
    unsafe fn read<S: Lanes>(
        simd: S,
        at: *const u8,
        stride: isize,
        len: usize,
        held: &mut Held,
    ) -> &[u8] {
        let (vector, mut next) = (4 * S::N, at);
        if SIZE == 12 {
            let padded: [Ints<S>; 4] = each(
                #[inline(always)]
                // SAFETY: these are the next of the caller's `N` elements.
                |_| unsafe { simd.gather::<SIZE>(&mut next, stride, S::N / 4) }.bitcast(),
            );
            let triples = close_up_triples(simd, padded);
            each::<3, _>(
                #[inline(always)]
                |k| write::<S>(triples[k], &mut held[k * vector..], vector),
            );
            return &held[..len];
        }
        each::<4, _>(
            #[inline(always)]
            |k| {
                if k * vector < len {
                    // SAFETY: these are the next of the caller's elements.
                    let bytes =
                        unsafe { simd.gather::<SIZE>(&mut next, stride, len.min(vector) / SIZE) };
                    write::<S>(bytes, &mut held[k * vector..], vector);
                }
            },
        );
        &held[..len]
    }

    #[inline(always)]
    unsafe fn write<S: Lanes>(simd: S, at: *mut u8, stride: isize, bytes: &[u8]) {
        // SAFETY: the caller's obligations are the same.
        unsafe { simd.scatter::<SIZE>(at, stride, bytes) }
    }
}

/// The state of a kernel's loops. A pointer to it is also one to its shape.
#[repr(C)]
struct Swept<K> {
    shape: Shape,
    kernel: K,
}

/// What a loop must know that does not depend on its kernel's type.
struct Shape {
    /// Units in an element.
    units: usize,
    /// Bytes in a destination and in a source element.
    sizes: [usize; 2],
    /// Elements that fill a group.
    padded: usize,
    tight: Entry,
}

/// The loop of kernel `K`, with reader `R` and writer `W`.
struct Sweep<K, R, W>(PhantomData<(K, R, W)>);

impl<S: Lanes, K: Kernel<S>, R: End, W: End> Body<S> for Sweep<K, R, W> {
    type State = Swept<K>;

    #[inline(always)]
    unsafe fn run(
        simd: S,
        state: &Swept<K>,
        mut dst: *mut u8,
        dst_stride: isize,
        mut src: *const u8,
        src_stride: isize,
        count: usize,
    ) {
        let mut left = count * state.shape.units;
        if left < K::GROUP {
            let state = std::ptr::from_ref(state).cast();
            // SAFETY: the caller's obligations are the same.
            return unsafe { run_padded(dst, dst_stride, src, src_stride, count, state) };
        }
        macro_rules! turn {
            ($groups:literal) => {{
                let (mut from, mut to): (Held, Held) = ([0; _], [0; _]);
                let (read, written) = (
                    K::SRC_SIZE * K::GROUP * $groups,
                    K::DST_SIZE * K::GROUP * $groups,
                );
                // SAFETY: these groups lie within the caller's elements.
                unsafe {
                    let from = R::read(simd, src, src_stride, read, &mut from);
                    state
                        .kernel
                        .convert::<$groups>(simd, &mut to[..written], from);
                    W::write(simd, dst, dst_stride, &to[..written]);
                }
                src = R::locate(src, src_stride, read);
                dst = W::locate(dst, dst_stride, written);
                left -= K::GROUP * $groups;
            }};
        }
        if const {
            let units = 4 * K::GROUP;
            K::UNROLLED && units * K::SRC_SIZE <= R::MOST && units * K::DST_SIZE <= W::MOST
        } {
            while left >= 4 * K::GROUP {
                turn!(4);
            }
        }
        loop {
            while left >= K::GROUP {
                turn!(1);
            }
            if left == 0 {
                return;
            }
            let back = K::GROUP - left;
            src = retreat::<R>(src, src_stride, back * K::SRC_SIZE);
            dst = retreat::<W>(dst, dst_stride, back * K::DST_SIZE);
            left = K::GROUP;
        }
    }
}

/// The reverse of [`End::locate`].
#[inline(always)]
fn retreat<E: End>(at: *const u8, stride: isize, bytes: usize) -> *mut u8 {
    let distance = E::locate(at, stride, bytes).addr().wrapping_sub(at.addr());
    at.wrapping_sub(distance).cast_mut()
}

/// Runs the tight loop on copies that are as long as one group.
///
/// # Safety
///
/// As [`Body::run`], and `state` is a [`Swept`].
#[inline(never)]
unsafe extern "C" fn run_padded(
    dst: *mut u8,
    dst_stride: isize,
    src: *const u8,
    src_stride: isize,
    count: usize,
    state: *const (),
) {
    // SAFETY: every kernel's state starts with its shape.
    let shape = unsafe { &*state.cast::<Shape>() };
    let (mut to, mut from): (Held, Held) = ([0; _], [0; _]);
    let (to, from) = (to.as_mut_ptr(), from.as_mut_ptr());
    let [dst_size, src_size] = shape.sizes;
    let [to_stride, from_stride] = shape.sizes.map(|size| size as isize);
    // SAFETY: each copy holds a group, which is more than the caller's elements.
    unsafe {
        copy_elements(from, from_stride, src, src_stride, count, src_size);
        (shape.tight)(to, to_stride, from, from_stride, shape.padded, state);
        copy_elements(dst, dst_stride, to, to_stride, count, dst_size);
    }
}

/// The sizes of the elements for which a kernel may have a loop with gaps on one side.
const STRIDED_SIZES: [usize; 4] = [2, 4, 8, 12];

/// The sizes of the elements, source and destination, for which a kernel may have a loop with gaps
/// on both sides.
const STRIDED_PAIRS: [[usize; 2]; 6] = [[16, 8], [16, 4], [12, 4], [8, 8], [8, 4], [4, 4]];

/// All of a kernel but its constants, in a form that does not depend on its type.
struct Loops {
    tight: Entry,
    streaming: Option<Entry>,
    /// For each of [`STRIDED_SIZES`].
    gathering: [Option<Entry>; 4],
    gathering_to_stream: [Option<Entry>; 4],
    scattering: [Option<Entry>; 4],
    /// For each of [`STRIDED_PAIRS`].
    strided: [Option<Entry>; 6],
    /// Bytes written and read for each unit.
    unit_sizes: [usize; 2],
    group: usize,
    /// Bytes in its [`Swept`].
    state_size: usize,
}

/// The stage that runs a kernel on elements of `sizes`: the destination's, then the source's.
/// There are hundreds of kernel types, so all that need not know the type is left to [`stage_of`].
#[inline(always)]
pub(super) fn sweep<S: Lanes, K: Kernel<S>>(
    simd: S,
    sizes: [usize; 2],
    make: impl Fn() -> K,
) -> Stage {
    const { assert!(!std::mem::needs_drop::<K>() && align_of::<Swept<K>>() <= CACHE_LINE) };
    // Each test is a constant, so that no loop is compiled that cannot run.
    macro_rules! entry_if {
        ($test:expr, $reader:ty, $writer:ty) => {
            if const { $test } {
                Some(simd.entry::<Sweep<K, $reader, $writer>>())
            } else {
                None
            }
        };
    }
    macro_rules! by_size {
        ($($size:literal)*) => {(
            [$(entry_if!(has(K::GATHERS, $size), Strided<$size>, Tight)),*],
            [$(entry_if!(S::STREAMS && $size > 2 && has(K::GATHERS, $size), Strided<$size>, Streamed)),*],
            [$(entry_if!(has(K::SCATTERS, $size), Tight, Strided<$size>)),*],
        )};
    }
    macro_rules! by_pair {
        ($($at:literal)*) => {[$(entry_if!(
            {
                let [src, dst] = STRIDED_PAIRS[$at];
                has(K::SCATTERS, dst)
                    && src * K::DST_SIZE == dst * K::SRC_SIZE
                    && (src != 12 || S::LOADS_TRIPLES)
            },
            Strided<{ STRIDED_PAIRS[$at][0] }>,
            Strided<{ STRIDED_PAIRS[$at][1] }>
        )),*]};
    }
    let (gathering, gathering_to_stream, scattering) = by_size!(2 4 8 12);
    let loops = Loops {
        tight: simd.entry::<Sweep<K, Tight, Tight>>(),
        streaming: entry_if!(S::STREAMS && K::GROUP.is_power_of_two(), Streamed, Streamed),
        gathering,
        gathering_to_stream,
        scattering,
        strided: by_pair!(0 1 2 3 4 5),
        unit_sizes: [K::DST_SIZE, K::SRC_SIZE],
        group: K::GROUP,
        state_size: size_of::<Swept<K>>(),
    };
    stage_of(&loops, sizes, &|state| {
        // SAFETY: the room has the size and alignment of a `Swept<K>`.
        unsafe { (&raw mut (*state.cast::<Swept<K>>()).kernel).write(make()) }
    })
}

/// `fill` writes the kernel's constants in the room for its state. They can take 2 KB, so they are
/// made where they stay.
#[inline(never)]
fn stage_of(loops: &Loops, sizes: [usize; 2], fill: &dyn Fn(*mut Shape)) -> Stage {
    #[repr(align(64))]
    struct CacheLine(#[expect(dead_code, reason = "it is only room")] [u8; CACHE_LINE]);

    let of_size = |entries: [Option<Entry>; 4], size: usize| {
        entries[STRIDED_SIZES.iter().position(|&known| known == size)?]
    };
    let pair = STRIDED_PAIRS
        .iter()
        .position(|&pair| pair == [sizes[1], sizes[0]]);
    let entries = Entries {
        tight: loops.tight,
        gathering: of_size(loops.gathering, sizes[1]),
        scattering: of_size(loops.scattering, sizes[0]),
        strided: pair.and_then(|pair| loops.strided[pair]),
        streaming: loops.streaming,
        gathering_to_stream: of_size(loops.gathering_to_stream, sizes[1]),
    };
    let units = sizes[1] / loops.unit_sizes[1];
    // Bytes may be reversed in fours across elements, so the last group must start on a four.
    let together = if loops.unit_sizes == [1, 1] { 4 } else { 1 };
    let mut room = Box::<[CacheLine]>::new_uninit_slice(loops.state_size.div_ceil(CACHE_LINE));
    let state = room.as_mut_ptr().cast::<Shape>();
    // SAFETY: every kernel's state starts with its shape.
    unsafe {
        state.write(Shape {
            units,
            sizes,
            padded: loops.group.div_ceil(units).next_multiple_of(together),
            tight: loops.tight,
        });
    }
    fill(state);
    let room = Arc::new(room);
    let mut stage = Stage::new(sizes, entries, room.clone());
    stage.tight.state = room.as_ptr().cast();
    stage
}
