//! A prepared vertex job: which conversions run between which sites.
//!
//! A `Port` is one buffer or array, and a `Transfer` converts one piece of each vertex from one
//! `Site` to another. Most go straight from port to port. Where values must first be put together,
//! as weights that are balanced must, a `Group` loads them into a scratch row and stores from there.

use std::ops::Range;

use super::job::block_length;
use super::patch::Patch;
use crate::Scalar;
use crate::codec::{Balance, Call, Conversion, Converter, Denormals, Overflow};
use crate::vertex::{Element, VertexError};

/// One of a job's buffers or arrays.
pub(super) struct Port {
    /// How errors name it.
    pub name: String,
    /// Bytes from one vertex to the next, unless the caller's array says otherwise. It may be 0.
    pub stride: usize,
    /// Bytes that the last vertex needs.
    pub used: usize,
    /// Its slot, if it is a vertex buffer.
    pub slot: Option<u32>,
}

/// Where a conversion reads or writes, within each vertex.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Site {
    /// So many bytes into a row of this port.
    Port(usize, usize),
    /// So many bytes into a row of its group's scratch space.
    Staged(usize),
    /// Zeros, which can only be copied.
    Zeros,
}

/// Moves one piece of one attribute.
pub(super) struct Transfer {
    /// `None` copies bytes that need not be one element.
    pub converter: Option<Converter>,
    /// The one loop that does it, if there is one for its ports' own strides.
    pub call: Option<Call>,
    pub dst: Site,
    pub src: Site,
    /// Where its values are before they are staged, if staging only copies them.
    pub origin: Site,
    /// Whether it alone converts into an array, straight from a port.
    pub fills_array: bool,
    pub dst_size: usize,
    pub src_size: usize,
    /// If it must write only what differs: in an update, or where elements overlap.
    pub patch: Option<Patch>,
    /// The name of its element, and the channels of that which come before its source.
    pub element: (String, usize),
}

impl Transfer {
    pub fn new(
        mut conversion: Conversion,
        dst: Site,
        src: Site,
        element: &Element,
        first: usize,
    ) -> Result<Self, VertexError> {
        // A bounding box may be flat. The least scale stores code 0 for the bias and makes any other
        // value overflow, and the greatest stores code 0 for them all.
        let flat = if conversion.overflow == Some(Overflow::Clamp) {
            f32::MAX
        } else {
            f32::MIN_POSITIVE
        };
        for feed in conversion
            .feeds
            .iter_mut()
            .filter(|feed| feed.stored.scale.to_bits() << 1 == 0)
        {
            feed.stored.scale = flat.into();
        }
        let converter = Converter::of(conversion).map_err(|error| element.codec_error(error))?;
        Ok(Self {
            dst_size: converter.dst_size(),
            src_size: converter.src_size(),
            converter: Some(converter),
            element: (element.to_string(), first),
            ..Self::copying(dst, src, 0)
        })
    }

    pub fn copying(dst: Site, src: Site, size: usize) -> Self {
        Self {
            converter: None,
            call: None,
            dst,
            src,
            origin: src,
            fills_array: false,
            dst_size: size,
            src_size: size,
            patch: None,
            element: Default::default(),
        }
    }

    /// The bytes of a vertex that it writes, if it writes to a port.
    pub fn written(&self) -> Range<usize> {
        match self.dst {
            Site::Port(_, offset) => offset..offset + self.dst_size,
            _ => 0..0,
        }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        let (own, others) = (self.written(), other.written());
        own.start.max(others.start) < own.end.min(others.end)
    }

    /// Whether `next` is a copy that only continues this one, on both sides.
    fn is_continued_by(&self, next: &Self) -> bool {
        let follows = |own: Site, other: Site| matches!(own, Site::Port(port, at) if other == Site::Port(port, at + self.dst_size));
        [self, next].iter().all(|copy| {
            copy.patch.is_none() && copy.converter.as_ref().is_none_or(Converter::is_copy)
        }) && follows(self.dst, next.dst)
            && follows(self.src, next.src)
    }
}

/// Stores, with the loads that put their values together first, if they need any.
#[derive(Default)]
pub(super) struct Group {
    /// Into scratch rows of `row_size` bytes.
    pub loads: Vec<Transfer>,
    pub row_size: usize,
    /// The `f32` weights in each row whose remainder to 1 goes after them.
    pub implied_weight: Option<Range<usize>>,
    /// Makes each row of weights sum to exactly 1.
    pub balance: Option<Balance>,
    pub stores: Vec<Transfer>,
    /// Whether a store might lose a value.
    pub can_refuse: bool,
    /// Whether its values can only be checked once they are staged.
    pub is_checked_staged: bool,
}

impl Group {
    pub fn of(store: Transfer) -> Self {
        Self {
            stores: vec![store],
            ..Self::default()
        }
    }

    /// The site of `count` more numbers in its rows.
    pub fn stage(&mut self, scalar: Scalar, count: usize) -> Site {
        self.row_size += count * scalar.size();
        Site::Staged(self.row_size - count * scalar.size())
    }

    /// Works out what follows from its transfers.
    fn finish(&mut self, ports: &[Port]) {
        let stride = |site: Site| match site {
            Site::Port(port, _) => ports[port].stride,
            Site::Staged(_) => self.row_size,
            Site::Zeros => 0,
        };
        for transfer in self.loads.iter_mut().chain(&mut self.stores) {
            let (dst, src) = (stride(transfer.dst), stride(transfer.src));
            let converter = transfer.converter.as_ref();
            transfer.call = converter.and_then(|converter| converter.lone_call(dst, src));
            transfer.fills_array = converter.is_some()
                && matches!((transfer.dst, transfer.src), (Site::Port(port, _), Site::Port(..))
                    if ports[port].slot.is_none() && dst == transfer.dst_size);
        }
        for store in self.stores.iter_mut().filter(|_| !self.loads.is_empty()) {
            let copies = |load: &&Transfer| {
                (load.dst, load.dst_size) == (store.src, store.src_size)
                    && load.converter.as_ref().is_some_and(Converter::is_copy)
            };
            match self.loads.iter().find(copies) {
                Some(load) => store.origin = load.src,
                None => self.is_checked_staged = true,
            }
        }
        let mut converters = self.stores.iter().flat_map(|store| &store.converter);
        self.can_refuse = converters.any(Converter::can_refuse);
    }
}

/// Bits of the source that the target has no place for, and that must therefore not vary.
pub(super) struct Dropped {
    pub port: usize,
    pub bytes: Range<usize>,
    pub mask: u32,
    /// The name of their element, and their channel in it.
    pub element: (String, usize),
}

/// A job on vertices that has been checked and prepared, to run any number of times from any
/// thread: decoding, encoding or updating one buffer, or transcoding into one.
///
/// A job has *ports*, which are its buffers and arrays: first those that it writes, and then
/// those that it reads. A run allocates nothing, and only an update reads what it writes.
///
/// ```
/// use dxpack_core::Scalar;
/// use dxpack_core::codec::{ByteOrder, Options};
/// use dxpack_core::vertex::{AttributeSpec, Fvf, Layout, Operation, VertexPlan};
///
/// let layout = Layout::from_fvf(Fvf::XYZ | Fvf::DIFFUSE)?;
/// let (scalar, options) = (Scalar::F32, Options::default());
/// let colour = AttributeSpec { key: "COLOR".into(), scalar, options, is_swapped: false };
/// let plan = VertexPlan::new(Operation::Decode, &layout, &[colour], ByteOrder::Little)?;
///
/// let (vertex, mut rgba) = ([255; 16], [0f32; 4]);
/// plan.run(&mut [bytemuck::cast_slice_mut(&mut rgba)], &[&vertex], 1)?;
/// assert_eq!(rgba, [1.0; 4]);
/// # Ok::<(), dxpack_core::vertex::VertexError>(())
/// ```
#[derive(Default)]
pub struct VertexPlan {
    pub(super) ports: Vec<Port>,
    /// How many of the ports, from the first, are written.
    pub(super) written: usize,
    pub(super) groups: Vec<Group>,
    /// The groups whose elements overlap, and the bytes of a vertex that they span.
    pub(super) tangled: (Vec<Group>, Range<usize>),
    pub(super) dropped: Vec<Dropped>,
    pub(super) is_update: bool,
    /// Whether the bytes of the new buffer that nothing is stored in become 0.
    pub(super) clears: bool,
    /// Whether it writes a slot of stride 0, so that all vertices must be like the first.
    pub(super) writes_constant: bool,
    pub(super) can_refuse: bool,
    /// Whether it has a check that is about more than one value.
    pub(super) relates_elements: bool,
    pub(super) denormals: Denormals,
    /// Bytes in the longest staged row.
    pub(super) staged_row: usize,
    /// Vertices in a block.
    pub(super) block: usize,
    /// Bytes that each vertex has in all the ports.
    pub(super) vertex_bytes: usize,
}

impl VertexPlan {
    /// The most bytes of a vertex that overlapping elements may span when they are written.
    pub const MAX_OVERLAP: usize = 2048;

    #[inline(never)]
    pub(super) fn add(&mut self, group: Group) {
        let lone = |group: &Group| group.loads.is_empty() && group.stores.len() == 1;
        if let Some(last) = self
            .groups
            .last_mut()
            .filter(|last| lone(last) && lone(&group))
            && last.stores[0].is_continued_by(&group.stores[0])
        {
            last.stores[0].converter = None;
            last.stores[0].dst_size += group.stores[0].dst_size;
            last.stores[0].src_size = last.stores[0].dst_size;
        } else if !group.stores.is_empty() {
            self.groups.push(group);
        }
    }

    /// Works out what follows from the groups.
    #[inline(never)]
    pub(super) fn finish(mut self) -> Result<Self, VertexError> {
        for group in &mut self.groups {
            group.finish(&self.ports);
        }
        let stores = || self.groups.iter().flat_map(|group| &group.stores);
        let is_buffer = self.ports.first().is_some_and(|port| port.slot.is_some());
        let is_tangled = |group: &Group| {
            let meets = |own: &Transfer| {
                stores().any(|other| !std::ptr::eq(own, other) && own.overlaps(other))
            };
            is_buffer
                && group
                    .stores
                    .iter()
                    .any(|own| own.patch.is_some() && meets(own))
        };
        let tangled: Vec<bool> = self.groups.iter().map(is_tangled).collect();
        let stored: usize = stores().map(|store| store.dst_size).sum();
        self.writes_constant = self.written > 0 && is_buffer && self.ports[0].stride == 0;
        self.clears &=
            tangled.contains(&true) || stored < self.ports[0].stride || self.writes_constant;
        let mut patched = 0;
        for transfer in self
            .groups
            .iter()
            .flat_map(|group| group.loads.iter().chain(&group.stores))
        {
            for (site, size) in [
                (transfer.dst, transfer.dst_size),
                (transfer.src, transfer.src_size),
            ] {
                if let Site::Port(port, offset) = site {
                    self.ports[port].used = self.ports[port].used.max(offset + size);
                }
            }
            if let Some(converter) = &transfer.converter {
                self.denormals = self.denormals.max(converter.denormals());
            }
            patched = patched.max(
                transfer
                    .patch
                    .as_ref()
                    .map_or(0, |_| Patch::scratch(transfer)),
            );
        }
        self.staged_row = self
            .groups
            .iter()
            .map(|group| group.row_size)
            .max()
            .unwrap_or(0);
        self.relates_elements =
            tangled.contains(&true) || self.writes_constant || !self.dropped.is_empty();
        self.can_refuse = self.relates_elements || self.groups.iter().any(|group| group.can_refuse);
        let mut tangled = tangled.into_iter();
        let groups: Vec<Group> = self
            .groups
            .extract_if(.., |_| tangled.next() == Some(true))
            .collect();
        let spans = groups
            .iter()
            .flat_map(|group| &group.stores)
            .map(Transfer::written);
        let span = spans
            .reduce(|a, b| a.start.min(b.start)..a.end.max(b.end))
            .unwrap_or(0..0);
        VertexError::check_limit(
            "the span of the elements that overlap",
            span.len(),
            Self::MAX_OVERLAP,
        )?;
        self.block = block_length(self.staged_row, patched + span.len());
        self.vertex_bytes = self.ports.iter().map(|port| port.stride).sum();
        self.tangled = (groups, span);
        Ok(self)
    }

    /// How many ports it writes, and how many it reads.
    pub fn port_counts(&self) -> (usize, usize) {
        (self.written, self.ports.len() - self.written)
    }

    /// The slots of the ports that are vertex buffers, in order.
    pub fn slots(&self) -> impl Iterator<Item = u32> {
        self.ports.iter().filter_map(|port| port.slot)
    }
}
