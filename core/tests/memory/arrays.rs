//! Arrays laid out in any order and direction, with a plain list of where each byte lies.

use dxpack_core::memory::{Axis, View};

use crate::random::Random;

/// What a buffer holds between its elements.
pub const GAP: u8 = 0xA5;

#[derive(Debug)]
pub struct Array {
    /// The offset of the first element.
    pub start: usize,
    pub size: usize,
    pub items: Axis,
    /// Innermost first.
    pub axes: Vec<Axis>,
    /// Bytes in its buffer, which it reaches both ends of.
    pub length: usize,
}

impl Array {
    /// Elements of `items` numbers that have `item` bytes each. No two share a byte.
    pub fn random(shape: &[usize], item: usize, items: usize, random: &mut Random) -> Self {
        let mut axes: Vec<Axis> = [items]
            .iter()
            .chain(shape)
            .map(|&length| Axis::new(length, 0))
            .collect();
        let mut order: Vec<usize> = (0..axes.len()).collect();
        for _ in 0..random.between(0, 2) {
            let [a, b] = [(); 2].map(|()| random.between(0, shape.len() as i64) as usize);
            order.swap(a, b);
        }
        let (mut start, mut length) = (0, item);
        for at in order {
            let stride = length + random.pick(&[0, 0, 0, 0, 1, item, 64]);
            let (reach, is_backward) = (stride * (axes[at].length - 1), random.one_in(5));
            axes[at].stride = if is_backward {
                -(stride as isize)
            } else {
                stride as isize
            };
            start += if is_backward { reach } else { 0 };
            length += reach;
        }
        Self {
            start,
            size: item * items,
            items: axes.remove(0),
            axes,
            length,
        }
    }

    pub fn view(&self, buffer: *const u8) -> View {
        View::new(
            buffer.wrapping_add(self.start),
            self.size,
            self.axes.iter().copied(),
        )
        .with_items(self.items)
    }

    /// The offset of each element, in the order of the axes.
    pub fn starts(&self) -> Vec<usize> {
        self.axes.iter().fold(vec![self.start], |inner, axis| {
            let steps = (0..axis.length as isize).map(|along| along * axis.stride);
            steps
                .flat_map(|step| {
                    inner
                        .iter()
                        .map(move |start| start.wrapping_add_signed(step))
                })
                .collect()
        })
    }

    /// The offset of each byte of each element.
    pub fn bytes(&self) -> Vec<usize> {
        let item = self.size / self.items.length;
        let within = |at: usize| (at / item) as isize * self.items.stride + (at % item) as isize;
        let element =
            |start: usize| (0..self.size).map(move |at| start.wrapping_add_signed(within(at)));
        self.starts().into_iter().flat_map(element).collect()
    }

    /// A buffer that holds these tightly packed elements.
    pub fn spread(&self, tight: &[u8]) -> Vec<u8> {
        let mut buffer = vec![GAP; self.length];
        self.bytes()
            .into_iter()
            .zip(tight)
            .for_each(|(at, &byte)| buffer[at] = byte);
        buffer
    }
}

/// Up to four axes. Some are long enough to be cut into strips.
pub fn any_shape(random: &mut Random) -> Vec<usize> {
    let most = if cfg!(miri) { 150 } else { 6000 };
    loop {
        let shape: Vec<usize> = (0..random.between(0, 4))
            .map(|_| random.pick(&[1, 2, 3, 5, 16, 33, 64, 70, 300, 513]))
            .collect();
        if shape.iter().map(|&length| length as u64).product::<u64>() <= most {
            return shape;
        }
    }
}
