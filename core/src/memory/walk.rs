//! The order in which the elements of two views are visited: in runs along one axis.
//!
//! Axes are sorted by the strides of the leading side and merged where both sides allow it, so
//! most jobs are a single run. Where the two sides' fastest axes differ, as in a transposed
//! image, the runs are cut into strips, and each strip is followed along the other side's fastest
//! axis while its cache lines are still at hand.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::streaming::CACHE_LINE;
use super::{Line, View};

/// Elements across a strip of a transposed job. Each has a cache line of its own on one side.
const TRANSPOSED_STRIP: usize = 32;
/// A run shorter than this costs more to start than to convert.
const SHORTEST_RUN: usize = 16;
/// Elements across a strip that is followed along such a short axis.
const LONG_STRIP: usize = 256;

/// One axis of both sides.
#[derive(Clone, Copy, Debug)]
struct Pace {
    length: usize,
    strides: [isize; 2],
}

type Paces = SmallVec<[Pace; 4]>;

/// A route through the elements of two views of one shape.
#[derive(Clone, Debug)]
pub struct Walk {
    firsts: [Line; 2],
    /// Innermost first, and never empty.
    paces: Paces,
    /// If the innermost axis is cut: the pace that counts the strips, and the width of the last.
    strips: Option<(usize, usize)>,
}

impl Walk {
    /// The quickest route, which favours the order of `lead` in memory.
    #[inline]
    pub fn new(lead: &View, other: &View) -> Self {
        let mut walk = Self::in_order(lead, other);
        if walk.paces.len() > 1 {
            walk.reorder(CACHE_LINE);
        }
        walk
    }

    /// A route through one view, the quickest unless it `keeps_order`. The other side of each
    /// run counts elements: its address is the index of the first, and its stride the distance to
    /// the next.
    #[inline]
    pub fn counting(view: &View, keeps_order: bool) -> Self {
        let indices = View::shaped(std::ptr::null(), 1, 1, &view.shape());
        let mut walk = Self::in_order(view, &indices);
        if walk.paces.len() > 1 && !keeps_order {
            walk.reorder(usize::MAX);
        }
        walk
    }

    /// The route that keeps the order of the axes.
    #[inline]
    pub fn in_order(lead: &View, other: &View) -> Self {
        let paces = lead.axes.iter().zip(&other.axes).map(|(a, b)| Pace {
            length: a.length,
            strides: [a.stride, b.stride],
        });
        Self {
            firsts: [lead.first, other.first],
            paces: merged(paces, [lead.size, other.size]),
            strips: None,
        }
    }

    /// `far` is the stride from which the second side gains by strips.
    fn reorder(&mut self, far: usize) {
        let paces = &mut self.paces;
        paces.sort_by_key(|pace| pace.strides[0].unsigned_abs());
        *paces = merged(paces.iter().copied(), [0; 2]);
        let step = |at: &usize| paces[*at].strides[1].unsigned_abs();
        let fastest = (0..paces.len()).min_by_key(step).unwrap_or(0);
        let long = paces.iter().position(|pace| pace.length >= SHORTEST_RUN);
        let (width, inside) = match long {
            Some(long @ 1..) => {
                paces[..=long].rotate_right(1);
                (LONG_STRIP, long)
            }
            _ if fastest != 0 && step(&0) >= far => {
                paces[1..=fastest].rotate_right(1);
                (TRANSPOSED_STRIP, 1)
            }
            _ => return,
        };
        let Pace { length, strides } = paces[0];
        if length > width {
            let strips = Pace {
                length: length.div_ceil(width),
                strides: strides.map(|stride| stride.wrapping_mul(width as isize)),
            };
            paces[0].length = width;
            paces.insert(inside + 1, strips);
            self.strips = Some((inside + 1, length - (strips.length - 1) * width));
        }
    }

    /// The places along the route. That is one for each element, and a few empty ones where the
    /// last strip is narrower than the others.
    #[inline]
    pub fn places(&self) -> usize {
        self.paces.iter().map(|pace| pace.length).product()
    }

    /// The two sides of the first run, and its length.
    #[inline]
    pub fn first_run(&self) -> ([Line; 2], usize) {
        let Pace { length, strides } = self.paces[0];
        let line = |side: usize| Line {
            stride: strides[side],
            ..self.firsts[side]
        };
        ([line(0), line(1)], length)
    }

    /// Calls `visit` with the two sides and the length of each run within `places`.
    #[inline]
    pub fn for_each_run(&self, places: Range<usize>, mut visit: impl FnMut([Line; 2], usize)) {
        let (firsts, width) = self.first_run();
        let mut at: SmallVec<[usize; 4]> = smallvec![0; self.paces.len()];
        let (mut rest, mut left) = (places.start, places.len());
        for (along, pace) in at.iter_mut().zip(&self.paces) {
            if rest != 0 {
                (*along, rest) = (rest % pace.length, rest / pace.length);
            }
        }
        let offset = |at: &[usize], side: usize| {
            let steps = at.iter().zip(&self.paces).skip(1);
            let offsets = steps.map(|(&along, pace)| along as isize * pace.strides[side]);
            offsets.sum::<isize>()
        };
        let (at, next) = (&mut at[..], self.paces.get(1).copied());
        let mut starts = [0, 1].map(|side| firsts[side].moved(offset(at, side)));
        while left > 0 {
            let end = width.min(at[0] + left);
            let filled = match self.strips {
                Some((pace, last)) if at[pace] + 1 == self.paces[pace].length => end.min(last),
                _ => end,
            };
            if filled > at[0] {
                visit(starts.map(|start| start.skip(at[0])), filled - at[0]);
            }
            left -= end - at[0];
            at[0] = 0;
            if let Some(next) = next.filter(|next| at[1] + 1 < next.length) {
                at[1] += 1;
                starts = [0, 1].map(|side| starts[side].moved(next.strides[side]));
                continue;
            }
            for (along, pace) in at.iter_mut().zip(&self.paces).skip(1) {
                *along = (*along + 1) % pace.length;
                if *along != 0 {
                    break;
                }
            }
            starts = [0, 1].map(|side| firsts[side].moved(offset(at, side)));
        }
    }
}

/// Leaves out axes of one element, and joins each axis to the one before if it only continues it.
#[inline]
fn merged(paces: impl Iterator<Item = Pace>, sizes: [usize; 2]) -> Paces {
    let mut done = Paces::new();
    let mut open = Pace {
        length: 1,
        strides: sizes.map(|size| size as isize),
    };
    for pace in paces.filter(|pace| pace.length != 1) {
        let next = (open.strides).map(|stride| stride.wrapping_mul(open.length as isize));
        if open.length == 1 {
            open = pace;
        } else if next == pace.strides {
            open.length *= pace.length;
        } else {
            done.push(std::mem::replace(&mut open, pace));
        }
    }
    done.push(open);
    done
}
