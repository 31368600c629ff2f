//! The generated half of the C# package.

mod declarations;
mod enumerations;
mod methods;
mod overloads;
mod vectors;

use cbindgen::Bindings;

use crate::prose::comment;
use crate::{File, NOTICE, Result};

const PACKAGE: &str = "capi/dotnet";

pub fn files(bindings: &Bindings) -> Result<Vec<File>> {
    let file = |name: &str, usings: &str, body: String| {
        let text = format!("// {NOTICE}\n\n{usings}namespace Dxpack;\n{body}");
        (format!("{PACKAGE}/Generated/{name}.cs").into(), text)
    };
    let interop = "using System.Runtime.InteropServices;\n\n";
    let system = "using System;\n\n";
    Ok(vec![
        file("Native", interop, declarations::native(bindings)?),
        file("Structs", "", declarations::structs(bindings)?),
        file("Enumerations", system, enumerations::all(bindings)?),
        file("Vectors", system, vectors::all()?),
        file("Overloads", system, overloads::all()?),
    ])
}

/// `text` as an XML summary, in which code spans of Markdown stay code.
fn summary(indent: &str, text: &str) -> String {
    let escaped = text.replace('&', "&amp;").replace('<', "&lt;");
    let pieces = escaped.trim().split('`').enumerate();
    let marked: String = pieces
        .map(|(index, piece)| match index % 2 {
            0 => piece.to_owned(),
            _ => format!("<c>{piece}</c>"),
        })
        .collect();
    comment(
        &format!("{indent}///"),
        &format!("<summary>{marked}</summary>"),
    )
}

/// `row_pitch`, `ROW_PITCH` and `RowPitch` all give `RowPitch`.
fn pascal_case(name: &str) -> String {
    let is_upper = !name.chars().any(|letter| letter.is_ascii_lowercase());
    let word = |word: &str| {
        let (first, rest) = word.split_at(1);
        let rest = if is_upper { &rest.to_lowercase() } else { rest };
        first.to_uppercase() + rest
    };
    name.split('_').map(word).collect()
}
