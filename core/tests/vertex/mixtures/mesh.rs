//! A random layout, and its buffers as the oracle reads and writes them.

use dxpack_core::Format;
use dxpack_core::codec::{ByteOrder, Options, Overflow};
use dxpack_core::vertex::{Buffer, Element, Layout};

use crate::oracle::Oracle;
use crate::oracle::number::Number;
use crate::random::Random;

/// A layout, and the byte order of each of its two slots.
#[derive(Debug)]
pub struct Mesh {
    pub layout: Layout,
    pub orders: [ByteOrder; 2],
}

pub type Buffers = [Vec<u8>; 2];

impl Mesh {
    /// Element `i` is TEXCOORD `i`. Each slot has at least one.
    pub fn random(formats: &[Format], may_overlap: bool, random: &mut Random) -> Self {
        use ByteOrder::{Big, Little, Swap16, Swap32};
        let (mut ends, mut elements, first) =
            ([0_u32; 2], Vec::new(), random.between(0, 1) as usize);
        let mut orders = [(); 2].map(|()| random.pick(&[Little, Little, Big, Swap16, Swap32]));
        for (index, &format) in formats.iter().enumerate() {
            let (slot, repeat) = ((first + index) % 2, random.pick(&[1, 1, 1, 1, 2, 3, 6]));
            let is_swapped = matches!(orders[slot], Swap16 | Swap32);
            let mut offset = ends[slot] + random.pick(&[0, 0, 1, 4]);
            if may_overlap && random.one_in(2) {
                offset = random.between(0, offset.into()) as u32;
            }
            offset = offset.next_multiple_of(if is_swapped { 4 } else { 1 });
            if is_swapped && !format.size().is_multiple_of(4) && (format.size() > 2 || repeat > 2) {
                orders[slot] = Big;
            }
            ends[slot] = ends[slot].max(offset + repeat * format.size() as u32);
            elements.push(Element {
                slot: slot as u32,
                offset,
                repeat,
                ..Element::new("TEXCOORD", index as u32, format)
            });
        }
        let mut layout = Layout::new(elements).unwrap();
        for (end, slot) in ends.into_iter().zip(0..) {
            layout
                .set_stride(
                    slot,
                    end.next_multiple_of(4) as usize + random.pick(&[0, 4]),
                )
                .unwrap();
        }
        Self { layout, orders }
    }

    pub fn filled(&self, count: usize, byte: u8) -> Buffers {
        [0, 1].map(|slot| vec![byte; count * self.layout.stride(slot)])
    }

    fn bound<B>(&self, bytes: [B; 2]) -> Vec<Buffer<B>> {
        let buffer = |(bytes, slot): (B, u32)| Buffer {
            byte_order: self.orders[slot as usize],
            ..Buffer::new(slot, bytes)
        };
        bytes.into_iter().zip(0..).map(buffer).collect()
    }

    pub fn reading<'a>(&self, buffers: &'a Buffers) -> Vec<Buffer<&'a [u8]>> {
        self.bound(buffers.each_ref().map(Vec::as_slice))
    }

    pub fn writing<'a>(&self, buffers: &'a mut Buffers) -> Vec<Buffer<&'a mut [u8]>> {
        self.bound(buffers.each_mut().map(Vec::as_mut_slice))
    }

    /// The oracle knows only `Big`. The other orders swap the whole buffer, in `places`.
    pub fn oracle(&self, element: &Element) -> Oracle {
        let is_big = self.orders[element.slot as usize] == ByteOrder::Big;
        let byte_order = if is_big {
            ByteOrder::Big
        } else {
            ByteOrder::Little
        };
        Oracle::new(
            element.format,
            Options {
                byte_order,
                overflow: Some(Overflow::Error),
                ..Options::default()
            },
        )
    }

    fn places(&self, element: &Element, vertex: usize) -> impl Iterator<Item = usize> {
        let start = vertex * self.layout.stride(element.slot) + element.offset as usize;
        let flip = match self.orders[element.slot as usize] {
            ByteOrder::Swap16 => 1,
            ByteOrder::Swap32 => 3,
            _ => 0,
        };
        (start..start + element.size()).map(move |at| at ^ flip)
    }

    pub fn get(&self, buffers: &Buffers, element: &Element, vertex: usize) -> Vec<u8> {
        self.places(element, vertex)
            .map(|at| buffers[element.slot as usize][at])
            .collect()
    }

    pub fn put(&self, buffers: &mut Buffers, element: &Element, vertex: usize, bytes: &[u8]) {
        self.places(element, vertex)
            .zip(bytes)
            .for_each(|(at, &byte)| buffers[element.slot as usize][at] = byte);
    }

    pub fn values(&self, element: &Element, bytes: &[u8]) -> Vec<Number> {
        let oracle = self.oracle(element);
        bytes
            .chunks(element.format.size())
            .flat_map(|one| {
                oracle
                    .load(one, false)
                    .into_iter()
                    .take(oracle.channels().len())
            })
            .collect()
    }

    /// Requires equal values. Unused bits and the spelling of a NaN or of -1 may differ.
    #[track_caller]
    pub fn assert_holds(
        &self,
        got: &Buffers,
        expected: &Buffers,
        count: usize,
        case: &dyn std::fmt::Debug,
    ) {
        for (element, vertex) in self
            .layout
            .elements()
            .iter()
            .flat_map(|e| (0..count).map(move |vertex| (e, vertex)))
        {
            let [got, expected] = [got, expected]
                .map(|buffers| self.values(element, &self.get(buffers, element, vertex)));
            let is_same = |(a, b): (&Number, &Number)| {
                a.double() == b.double() || (a.double().is_nan() && b.double().is_nan())
            };
            assert!(
                got.iter().zip(&expected).all(is_same),
                "{element}, vertex {vertex}: {got:?} for {expected:?} in {case:?}"
            );
        }
    }

    /// Sets the bytes of every element to 0, which leaves those between them.
    pub fn gaps(&self, mut buffers: Buffers, count: usize) -> Buffers {
        for element in self.layout.elements() {
            (0..count).for_each(|vertex| self.put(&mut buffers, element, vertex, &[0; 96]));
        }
        buffers
    }
}
