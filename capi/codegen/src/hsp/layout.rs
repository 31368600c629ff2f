//! Where C puts the members of a struct, on Windows and on every 64-bit platform.

use cbindgen::Bindings;
use cbindgen::ir::{ItemContainer, Struct, Type};

use super::primitive;
use crate::literals::array_length;

pub struct Layout {
    pub offsets: Vec<usize>,
    pub size: usize,
    alignment: usize,
}

pub fn find<'a>(bindings: &'a Bindings, name: &str) -> Option<&'a Struct> {
    bindings.items.iter().find_map(|item| match item {
        ItemContainer::Struct(item) if item.export_name == name => Some(item),
        _ => None,
    })
}

/// `None` if it depends on the width of a pointer.
pub fn of(bindings: &Bindings, item: &Struct) -> Option<Layout> {
    let mut layout = Layout {
        offsets: Vec::new(),
        size: 0,
        alignment: 1,
    };
    for field in &item.fields {
        let (size, alignment) = size_and_alignment(bindings, &field.ty)?;
        let offset = layout.size.next_multiple_of(alignment);
        layout.offsets.push(offset);
        layout.size = offset + size;
        layout.alignment = layout.alignment.max(alignment);
    }
    layout.size = layout.size.next_multiple_of(layout.alignment);
    Some(layout)
}

fn size_and_alignment(bindings: &Bindings, ty: &Type) -> Option<(usize, usize)> {
    Some(match (ty, primitive(ty)) {
        (_, Some("u8" | "c_char")) => (1, 1),
        (_, Some("u16")) => (2, 2),
        (_, Some("u32" | "i32" | "f32")) => (4, 4),
        (_, Some("u64" | "f64")) => (8, 8),
        (Type::Array(item, length), _) => {
            let (size, alignment) = size_and_alignment(bindings, item)?;
            (size * array_length(bindings, length), alignment)
        }
        (Type::Path(path), _) => {
            let nested = of(bindings, find(bindings, path.name())?)?;
            (nested.size, nested.alignment)
        }
        _ => return None,
    })
}
