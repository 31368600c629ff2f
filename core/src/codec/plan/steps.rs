//! A list of steps that is being built, in which neighbours merge where they can.

use crate::codec::rules::fixed::Field;
use crate::codec::side::Side;
use crate::codec::step::{Action, Affine, ByteMap, PerChannel, Step};
use crate::format::Scalar;

/// The steps so far, and the size of the elements that they give.
pub(super) struct Steps {
    pub list: Vec<Step>,
    pub size: usize,
}

impl Steps {
    pub fn push(&mut self, action: Action, dst_size: usize) {
        self.push_scaled(action, dst_size, PerChannel::new());
    }

    pub fn push_scaled(&mut self, action: Action, dst_size: usize, scaling: PerChannel<Affine>) {
        let src_size = std::mem::replace(&mut self.size, dst_size);
        self.list.push(Step {
            action,
            dst_size,
            src_size,
            scaling,
        });
    }

    /// Adds a byte move, merged with one just before it.
    pub fn remap(&mut self, mut map: ByteMap) {
        if let Some(Action::Remap(before)) = self.list.last().map(|step| &step.action) {
            map = before.then(&map);
            self.size = map.src_size;
            self.list.pop();
        }
        if !map.is_identity() {
            let size = map.bytes.len();
            self.push(Action::Remap(map), size);
        }
    }

    pub fn reverse(&mut self, unit: usize) {
        // Elements that do not fill a vector evenly are quicker as one run of bytes.
        if ByteMap::LARGEST.is_multiple_of(self.size) && self.size.is_multiple_of(unit) {
            self.remap(ByteMap::reversing(self.size, unit));
        } else if unit > 1 {
            self.push(Action::Reverse { unit }, self.size);
        }
    }

    /// From the codes of its channels, in numbers of its lane's type, to the elements of `dst`.
    pub fn write_flat(&mut self, dst: &Side) {
        if dst.lane() == Some(Scalar::U32) && dst.texel.common_scalar().is_none() {
            self.push(Action::ClampStencil, self.size);
        }
        self.remap(dst.write_flat());
    }

    pub fn cast(&mut self, from: Scalar, to: Scalar) {
        if from != to {
            self.push(
                Action::Cast { from, to },
                self.size / from.size() * to.size(),
            );
        }
    }

    /// Rearranges numbers of type `scalar` that hold `have`, so that they hold `want`.
    pub fn rearrange(&mut self, scalar: Scalar, have: &[Field], want: &[Field]) {
        let numbers = Side::values(scalar, have.len());
        let among_numbers = |(lane, field): (usize, &Field)| {
            let held = (have.get(lane) == Some(field)).then_some(lane);
            let held = held.or_else(|| have.iter().position(|held| held == field));
            held.map_or(*field, |index| numbers.fields()[index])
        };
        let fields: PerChannel<_> = want.iter().enumerate().map(among_numbers).collect();
        self.remap(numbers.read_flat(&fields));
    }

    /// Scales floats, within the load that gave them if it can.
    pub fn scale(&mut self, scaling: PerChannel<Affine>) {
        match self.list.last_mut() {
            _ if scaling.is_empty() => {}
            Some(load) if !load.unscales() && takes_scaling(&load.action, &scaling) => {
                load.scaling = scaling;
            }
            _ => self.push_scaled(Action::Scale { inverse: false }, self.size, scaling),
        }
    }

    /// Adds a store, which inverts `scaling` itself if it can.
    pub fn store(&mut self, store: Action, dst_size: usize, mut scaling: PerChannel<Affine>) {
        if !scaling.is_empty() && !takes_scaling(&store, &scaling) {
            self.push_scaled(Action::Scale { inverse: true }, self.size, scaling.take());
        }
        if !matches!(store, Action::Copy) {
            self.push_scaled(store, dst_size, scaling);
        }
    }
}

/// A flat kernel's vectors all have the same constants, which three unlike channels cannot share.
fn takes_scaling(action: &Action, scaling: &[Affine]) -> bool {
    match action {
        Action::LoadFlat { .. } | Action::StoreFlat { .. } => {
            scaling.len() != 3 || scaling.iter().all(|affine| *affine == scaling[0])
        }
        _ => matches!(action, Action::LoadWord { .. } | Action::StoreWord { .. }),
    }
}
