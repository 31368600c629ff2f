//! A layout printed as a table of its bytes.

use std::fmt;

use crate::vertex::{Element, Layout};

/// For each slot, the elements and the unused bytes between them, in the order of their offsets.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.strides().is_empty() {
            return f.write_str("no elements");
        }
        let slots = self.strides().keys().map(|&slot| slot_table(self, slot));
        f.write_str(&slots.collect::<Vec<_>>().join("\n"))
    }
}

fn slot_table(layout: &Layout, slot: u32) -> String {
    let in_slot = layout.elements().iter().filter(|e| e.slot == slot);
    let mut elements: Vec<&Element> = in_slot.collect();
    elements.sort_by_key(|element| element.offset);
    let stride = layout.stride(slot) as u64;

    let row = |from: u64, to: u64, [name, format, remark]: [String; 3]| {
        let (offset, size) = (from.to_string(), (to - from).to_string());
        [offset, size, name, format, remark]
    };
    let gap = |from, to| (from < to).then(|| row(from, to, ["(unused)", "", ""].map(String::from)));
    let mut rows = vec![["offset", "bytes", "attribute", "format", ""].map(String::from)];
    let mut covered = 0;
    for (at, element) in elements.iter().enumerate() {
        let offset = u64::from(element.offset);
        rows.extend(gap(covered, offset.min(stride)));
        let overlapped = elements[..at].iter().find(|other| other.overlaps(element));
        let overlap = overlapped.map(|other| format!("overlaps {other}"));
        let remap = (element.remap())
            .map(|(name, index)| format!("also {}", Element::new(name, index, element.format)));
        let remark = layout
            .fault(element)
            .or(overlap)
            .or(remap)
            .unwrap_or_default();
        let cells = [element.to_string(), element.format_text(), remark];
        rows.push(row(offset, element.end(), cells));
        covered = covered.max(element.end());
    }
    rows.extend(gap(covered, stride));

    let mut table = format!("slot {slot}: stride {stride}");
    if stride == 0 {
        table += ", the same for every vertex";
    }
    if let Some(element) = elements.iter().find(|element| element.per_instance) {
        table += &format!(", per instance, step rate {}", element.step_rate);
    }
    let [w0, w1, w2, w3] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    for [offset, size, name, format, remark] in &rows {
        table += format!("\n  {offset:>w0$}  {size:>w1$}  {name:w2$}  {format:w3$}  {remark}")
            .trim_end();
    }
    table
}
