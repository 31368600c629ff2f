//! From the buffers of one layout to those of another, by semantic.

use super::buffer::buffer_name;
use super::calls::{address, cached_plan, run_all};
use super::pair::Pair;
use super::plan::Port;
use super::{Buffer, Destination, VertexPlan};
use crate::codec::{ByteOrder, Options};
use crate::format::Kind;
use crate::memory::{Alone, Crew, in_own_frame};
use crate::vertex::{Element, Key, Layout, VertexError};

/// Fills the elements of a target layout from those of the same semantic and index in a source.
///
/// Channels go to the same component where each has one in the target, and otherwise in order.
/// Those that the source lacks are filled as [`Layout::encode`] fills them. By default it refuses
/// to lose a value, an element, or a channel that is not the same in every vertex.
#[derive(Clone)]
pub struct Transcoder<'a> {
    target: &'a Layout,
    source: &'a Layout,
    /// The options of each element of the target, and of the source.
    options: [Vec<Options>; 2],
    allows_missing: bool,
    keeps_missing: bool,
}

impl<'a> Transcoder<'a> {
    /// From `source` to `target`. Every element of each must have a counterpart in the other.
    pub fn new(target: &'a Layout, source: &'a Layout) -> Self {
        Self {
            target,
            source,
            options: [target, source].map(|l| vec![Options::default(); l.elements().len()]),
            allows_missing: false,
            keeps_missing: false,
        }
    }

    /// Drops what the target has no place for, and makes 0 of what the source has nothing for.
    pub fn allow_missing(&mut self) {
        self.allows_missing = true;
    }

    /// [`Self::allow_missing`], but leaves alone the bytes that the source has nothing for.
    pub fn keep_missing(&mut self) {
        (self.allows_missing, self.keeps_missing) = (true, true);
    }

    /// Sets the scale, bias, overflow and so on with which an element of the target is stored.
    pub fn store_with(&mut self, key: Key<'_>, options: Options) -> Result<(), VertexError> {
        self.options[0][self.target.position(key)?] = options;
        Ok(())
    }

    /// Sets the scale, bias or rounding with which an element of the source is loaded.
    pub fn load_with(&mut self, key: Key<'_>, options: Options) -> Result<(), VertexError> {
        self.options[1][self.source.position(key)?] = options;
        Ok(())
    }

    /// The positions of each element of the target's `slot` and of its counterpart.
    fn pairs(&self, slot: u32, src_slots: &[u32]) -> Result<Vec<[usize; 2]>, VertexError> {
        let mut pairs = Vec::new();
        for (to, element) in self.target.elements().iter().enumerate() {
            if element.slot != slot {
                continue;
            }
            let pair = self
                .target
                .usable(to)
                .and_then(|_| self.counterpart(element));
            let has_buffer = |from: usize| src_slots.contains(&self.source.elements()[from].slot);
            match pair {
                Ok(from) if !self.allows_missing || has_buffer(from) => pairs.push([to, from]),
                Err(error @ VertexError::AmbiguousAttribute { .. }) => return Err(error),
                Err(error) if !self.allows_missing => return Err(error),
                _ => {}
            }
        }
        Ok(pairs)
    }

    /// The element of the same semantic, or else of the same usage: `POSITION` for `SV_Position`.
    fn counterpart(&self, element: &Element) -> Result<usize, VertexError> {
        let has_role = |other: &Element| other.role().is_some() && other.role() == element.role();
        let remap = element.remap().map(Key::from);
        let position = match self.source.position(element.key()) {
            Err(error @ VertexError::UnknownAttribute { .. }) => remap
                .and_then(|name| self.source.position(name).ok())
                .or_else(|| self.source.elements().iter().position(has_role))
                .ok_or(error)?,
            position => position?,
        };
        self.source.usable(position).map(|_| position)
    }

    /// Refuses an element that has data in one of `src_slots`, and no counterpart in the target.
    fn refuse_dropped(&self, src_slots: &[u32]) -> Result<(), VertexError> {
        let usable = self
            .target
            .elements()
            .iter()
            .filter(|e| self.target.fault(e).is_none());
        let kept: Vec<usize> = usable
            .filter_map(|element| self.counterpart(element).ok())
            .collect();
        let has_data = |e: &Element| src_slots.contains(&e.slot) && self.source.has_data(e);
        let mut elements = self.source.elements().iter().enumerate();
        match elements.find(|(at, element)| has_data(element) && !kept.contains(at)) {
            Some((_, element)) if !self.allows_missing => Err(VertexError::DroppedElement {
                element: element.to_string(),
            }),
            _ => Ok(()),
        }
    }

    /// The slots of the target that `src` fills, each with its number of vertices or instances.
    pub fn counts(&self, src: &[Buffer<&[u8]>]) -> Result<Vec<(u32, usize)>, VertexError> {
        let (slots, mut counts): (Vec<u32>, _) =
            (src.iter().map(|buffer| buffer.slot).collect(), Vec::new());
        for &slot in self.target.strides().keys() {
            let sources = self.pairs(slot, &slots)?.into_iter();
            let bound = self
                .source
                .bind(sources.map(|pair| &self.source.elements()[pair[1]]), src)?;
            counts.extend(bound.first().map(|&(_, count)| (slot, count)));
        }
        self.refuse_dropped(&slots)?;
        Ok(counts)
    }

    /// Fills each buffer of `dst`, in one pass. After an error nothing is written.
    pub fn run(
        &self,
        dst: &mut [Buffer<&mut [u8]>],
        src: &[Buffer<&[u8]>],
    ) -> Result<(), VertexError> {
        let dst: Vec<_> = dst.iter_mut().map(Buffer::as_raw).collect();
        // SAFETY: they are borrowed for the call.
        unsafe { self.run_raw(&dst, src, Destination::Existing, &Alone) }
    }

    /// [`Self::run`] into memory that may be uninitialised, with the threads of `crew`.
    ///
    /// # Safety
    ///
    /// `dst` are writable, and nothing else uses their bytes during the call.
    pub unsafe fn run_raw(
        &self,
        dst: &[Buffer<*mut [u8]>],
        src: &[Buffer<&[u8]>],
        destination: Destination,
        crew: &dyn Crew,
    ) -> Result<(), VertexError> {
        let orders: Vec<_> = src
            .iter()
            .map(|buffer| (buffer.slot, buffer.byte_order))
            .collect();
        let slots: Vec<u32> = src.iter().map(|buffer| buffer.slot).collect();
        let mut jobs = Vec::new();
        for buffer in dst {
            let own = self
                .target
                .vertex_count(buffer.slot, buffer.bytes.len(), buffer.count)?;
            let sources = self
                .pairs(buffer.slot, &slots)?
                .into_iter()
                .map(|pair| &self.source.elements()[pair[1]]);
            let bound = self.source.bind(sources.clone(), src)?;
            let counts = sources.zip(bound).map(|(from, bound)| (from, bound.1));
            let mut counts = counts.filter(|(from, _)| !self.source.is_constant(from.slot));
            let count = match counts.clone().next() {
                Some((_, count)) if self.target.is_constant(buffer.slot) => count,
                _ => own,
            };
            if let Some((from, available)) = counts.find(|&(_, available)| available != count) {
                return Err(VertexError::UnequalLengths {
                    first: format!("the source's {from}"),
                    first_count: available,
                    second: buffer_name(buffer.slot),
                    second_count: count,
                });
            }
            let (own, missing) = (
                (buffer.slot, buffer.byte_order),
                [self.allows_missing, self.keeps_missing],
            );
            let choices = (own, orders.clone(), missing, self.options.clone());
            let plan = cached_plan([self.target, self.source], &choices, || {
                self.plan(own, &orders)
            })?;
            let read = plan
                .slots()
                .skip(1)
                .filter_map(|slot| src.iter().find(|buffer| buffer.slot == slot));
            let ports = [buffer.bytes]
                .into_iter()
                .chain(read.map(|buffer| address(buffer.bytes)));
            let lines = ports
                .zip(&plan.ports)
                .map(|(bytes, port)| port.line_in(bytes, count));
            let lines = lines.collect::<Result<_, _>>()?;
            jobs.push((plan, lines, count, buffer.bytes.len()));
        }
        // SAFETY: the caller vouches for the destinations, and the sources are borrowed.
        unsafe { run_all(&jobs, destination, crew) }
    }

    /// A plan that fills one slot of the target from some slots of the source, each with its byte
    /// order. Its ports are that buffer, and then those of `src` that it needs, in order.
    pub fn plan(
        &self,
        dst: (u32, ByteOrder),
        src: &[(u32, ByteOrder)],
    ) -> Result<VertexPlan, VertexError> {
        let (targets, sources) = (self.target.elements(), self.source.elements());
        let slots: Vec<u32> = src.iter().map(|buffer| buffer.0).collect();
        let positions = self.pairs(dst.0, &slots)?;
        let is_needed = |buffer: &&(u32, ByteOrder)| {
            src.len() == 1
                || positions
                    .iter()
                    .any(|pair| sources[pair[1]].slot == buffer.0)
        };
        let needed: Vec<_> = src.iter().filter(is_needed).collect();
        let pair = |&[to_at, from_at]: &[usize; 2]| {
            let (to, from) = (&targets[to_at], &sources[from_at]);
            let (store, load) = (self.options[0][to_at], self.options[1][from_at]);
            // Codes can only carry over from raw to raw.
            let raw = store.raw || load.raw;
            let (store, load) = (&Options { raw, ..store }, &Options { raw, ..load });
            let missing = || VertexError::MissingBuffer {
                element: from.to_string(),
                slot: from.slot,
            };
            let port = needed
                .iter()
                .position(|buffer| buffer.0 == from.slot)
                .ok_or_else(missing)?;
            let loads = from.pieces(
                from.format_under(load),
                load,
                needed[port].1,
                self.source.stride(from.slot),
            )?;
            // Indices that are stored as a colour take normalized values as the codes that they were.
            let format = if loads[0].side.first().kind == Kind::Unorm && !load.is_scaled() {
                to.format
            } else {
                to.format_under(store)
            };
            Ok(Pair {
                to,
                from,
                stores: to.pieces(format, store, dst.1, self.target.stride(dst.0))?,
                loads,
                port: port + 1,
                lacks_last_weight: self.source.implies_last_weight(from)
                    && !raw
                    && !load.is_scaled(),
                overlaps: positions
                    .iter()
                    .any(|pair| pair[0] != to_at && targets[pair[0]].overlaps(to)),
            })
        };
        let pairs: Vec<_> = in_own_frame(|| {
            positions
                .iter()
                .map(pair)
                .collect::<Result<_, VertexError>>()
        })?;
        self.refuse_dropped(&slots)?;
        let mut plan = VertexPlan {
            written: 1,
            clears: !self.keeps_missing,
            ..VertexPlan::default()
        };
        plan.ports.push(Port::buffer(self.target, dst.0)?);
        for buffer in needed {
            let port = Port::buffer(self.source, buffer.0)?;
            plan.ports.push(Port {
                name: format!("the source's {}", &port.name["the ".len()..]),
                ..port
            });
        }
        plan.add_pairs(&pairs, !self.allows_missing)?;
        plan.finish()
    }
}
