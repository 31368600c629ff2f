//! A struct for each of DirectXMath's 31 packed vectors.

use std::fmt::Write;

use super::{pascal_case, summary};
use crate::packed::{Member, PackedVector};
use crate::{Result, prose};

const TEMPLATE: &str = include_str!("../../templates/vector.cs");

pub fn all() -> Result<String> {
    PackedVector::all().map(|vector| one(&vector)).collect()
}

fn one(vector: &PackedVector) -> Result<String> {
    let word = integer_type(vector.bits(), false);
    let mut properties = String::new();
    for member in &vector.members {
        write_property(&mut properties, word, member)?;
    }
    let names: Vec<char> = vector.channel_names().collect();
    let each = |item: &dyn Fn(usize, char) -> String| {
        let items: Vec<String> = names
            .iter()
            .enumerate()
            .map(|(at, &name)| item(at, name))
            .collect();
        items.join(", ")
    };
    let widened = |item: &dyn Fn(usize, char) -> String| {
        each(item) + ["", "", ", 0, 1", ", 1", ""][names.len()]
    };
    let replacements = [
        ("$ABOUT\n", summary("", &prose::about(vector))),
        ("$PROPERTIES", properties),
        (
            "$STORING",
            summary("    ", prose::storing(vector)).trim_end().into(),
        ),
        ("$NAME", format!("XM{}", vector.suffix.to_uppercase())),
        ("$SUFFIX", vector.suffix.into()),
        ("$WORD", word.into()),
        ("$FIELDS", each(&|_, name| format!("{{{name}}}"))),
        ("$PARAMETERS", each(&|_, name| format!("float {name}"))),
        (
            "$OUT_PARAMETERS",
            each(&|_, name| format!("out float {name}")),
        ),
        ("$NAMES", each(&|_, name| name.into())),
        ("$WIDENED_NAMES", widened(&|_, name| name.into())),
        (
            "$LOADED",
            each(&|at, _| format!("floats.{}", &"XYZW"[at..=at])),
        ),
        (
            "$COMPONENTS",
            each(&|at, _| format!("vector.{}", &"XYZW"[at..=at])),
        ),
    ];
    // Longest first, since some names begin with others.
    let mut replacements = Vec::from(replacements);
    replacements.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    Ok(replacements
        .iter()
        .fold(format!("\n{TEMPLATE}"), |text, (name, value)| {
            text.replace(name, value)
        }))
}

fn integer_type(bits: usize, signed: bool) -> &'static str {
    let names = match bits {
        ..=8 => ["byte", "sbyte"],
        9..=16 => ["ushort", "short"],
        17..=32 => ["uint", "int"],
        _ => ["ulong", "long"],
    };
    names[usize::from(signed)]
}

fn write_property(text: &mut String, word: &str, member: &Member) -> Result<()> {
    let Member {
        offset,
        width,
        signed,
        ..
    } = *member;
    let (name, last) = (pascal_case(&member.name), offset + width - 1);
    let sign = if signed { "Signed" } else { "Unsigned" };
    writeln!(
        text,
        "    /// <summary>The {} code in bits {offset} to {last}. Setting one that does not fit throws.</summary>
    public int {name}
    {{
        readonly get => BitField.Get{sign}(Packed, {offset}, {width});
        set => Packed = ({word})BitField.Set{sign}(Packed, {offset}, {width}, value);
    }}\n",
        sign.to_lowercase()
    )?;
    Ok(())
}
