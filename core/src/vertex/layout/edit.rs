//! Layouts that are made from another by a small change.

use super::REMAP_KEYS;
use super::usage::METHOD_UV;
use crate::vertex::{Element, Key, Layout, VertexError};

impl Layout {
    /// A copy in which each key's element has a new semantic and index, and no remapped name.
    /// The keys are all looked up first, so two names can be exchanged.
    pub fn renamed(&self, names: &[(Key<'_>, (&str, u32))]) -> Result<Self, VertexError> {
        let positions = names.iter().map(|(key, _)| self.position(*key));
        let positions: Vec<usize> = positions.collect::<Result<_, _>>()?;
        let mut layout = self.clone();
        for (&position, &(_, (semantic, index))) in positions.iter().zip(names) {
            let element = &mut layout.elements[position];
            (element.semantic, element.index) = (semantic.to_owned(), index);
            let is_remap = |key: &str| REMAP_KEYS.iter().any(|own| own.eq_ignore_ascii_case(key));
            element.notes.retain(|note| !is_remap(&note.0));
        }
        positions
            .iter()
            .try_for_each(|&at| layout.refuse_namesake(at))?;
        Ok(layout)
    }

    /// A copy in which each element that has a remapped name has only that.
    pub fn remapped(&self) -> Result<Self, VertexError> {
        let elements = self.elements.iter().enumerate();
        let names = elements.filter_map(|(at, element)| Some((at.into(), element.remap()?)));
        self.renamed(&names.collect::<Vec<_>>())
    }

    /// A copy that lacks the elements of `keys`. No offset or stride changes, so it reads the same
    /// buffers.
    pub fn without(&self, keys: &[Key<'_>]) -> Result<Self, VertexError> {
        let mut is_dropped = vec![false; self.elements.len()];
        for &key in keys {
            is_dropped[self.position(key)?] = true;
        }
        let (mut layout, mut is_dropped) = (self.clone(), is_dropped.into_iter());
        layout.elements.retain(|_| is_dropped.next() == Some(false));
        let elements = &layout.elements;
        layout
            .strides
            .retain(|&slot, _| elements.iter().any(|e| e.slot == slot));
        if !layout.strides.contains_key(&layout.main_slot) {
            layout.main_slot = layout.strides.keys().next().copied().unwrap_or(0);
        }
        Ok(layout)
    }

    /// A copy with one more element, for which its slot's stride grows if it must. An appended one
    /// goes after the whole vertex, padding included. It advances as the rest of its slot does.
    pub fn with_element(&self, mut element: Element) -> Result<Self, VertexError> {
        let (slot, size) = (element.slot, self.vertex_size(element.slot));
        if let Some(other) = self.elements.iter().find(|other| other.slot == slot) {
            (element.per_instance, element.step_rate) = (other.per_instance, other.step_rate);
        }
        if element.offset == Element::APPEND {
            element.offset = (size as u32).next_multiple_of(element.alignment());
        }
        let end = usize::try_from(element.end()).unwrap_or(usize::MAX);
        VertexError::check_limit("the stride", end, Self::MAX_STRIDE)?;
        let mut layout = self.rebuilt(self.elements.iter().cloned().chain([element]).collect())?;
        let in_slot = layout.elements.iter().filter(|other| other.slot == slot);
        let alignment = in_slot.map(Element::alignment).max().unwrap_or(1) as usize;
        layout.strides.extend(&self.strides);
        if end > size && !self.is_constant(slot) {
            layout.set_stride(slot, end.next_multiple_of(alignment))?;
        }
        layout.refuse_namesake(self.elements.len())?;
        Ok(layout)
    }

    /// A copy whose elements follow each other in the order of their list, with no gap or overlap
    /// but for Direct3D's alignment, to transcode into. A stride of 0 stays.
    pub fn packed(&self) -> Result<Self, VertexError> {
        let appended = |element: &Element| match self.fault(element) {
            _ if element.method == METHOD_UV => Ok(element.clone()),
            Some(reason) if element.size() == 0 && self.has_data(element) => {
                Err(element.error(reason))
            }
            _ => Ok(Element {
                offset: Element::APPEND,
                ..element.clone()
            }),
        };
        self.rebuilt(
            self.elements
                .iter()
                .map(appended)
                .collect::<Result<_, _>>()?,
        )
    }

    /// A layout of other elements, with this one's head, main slot and strides of 0.
    pub(super) fn rebuilt(&self, elements: Vec<Element>) -> Result<Self, VertexError> {
        let mut layout = Self::new(elements)?;
        layout.notes.clone_from(&self.notes);
        if layout.strides.contains_key(&self.main_slot) {
            layout.main_slot = self.main_slot;
        }
        for (_, stride) in layout
            .strides
            .iter_mut()
            .filter(|(slot, _)| self.is_constant(**slot))
        {
            *stride = 0;
        }
        Ok(layout)
    }

    fn refuse_namesake(&self, position: usize) -> Result<(), VertexError> {
        let element = &self.elements[position];
        match self
            .elements
            .iter()
            .filter(|other| other.matches(element.key()))
            .count()
        {
            1 => Ok(()),
            _ => Err(element.error("another element has this name already")),
        }
    }
}
