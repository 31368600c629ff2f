//! The packed vectors' structs and exports. Each export forwards to `capi/src/vectors.rs`.

use std::fmt::Write;

use dxpack_core::format::Kind;

use crate::packed::PackedVector;
use crate::prose::{self, comment};
use crate::{File, NOTICE, Result, format_ids};

const IMPORTS: &str = r#"#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "each block hands its caller's pointers to a function that asks the same of them"
)]
#![allow(clippy::upper_case_acronyms, reason = "the names are DirectXMath's")]

use dxpack_core::Format;
use dxpack_core::codec::Rounding::{DirectXMath, Nearest};

use crate::streams::{Stream, run};
use crate::vectors::{Calls, load, store};
"#;

/// What follows a packed vector's name in the exports that round as DirectXMath does.
const COMPAT: &str = "Compat";

/// Whether only C and C++ declare this export. The other languages choose the rounding by a flag.
pub fn is_compat(name: &str) -> bool {
    name.trim_end_matches("Stream").ends_with(COMPAT)
}

pub fn file() -> Result<File> {
    let mut text = format!("//! {NOTICE}\n\n{IMPORTS}");
    for vector in PackedVector::structs() {
        write_struct(&mut text, &vector)?;
    }
    for vector in PackedVector::all() {
        write_exports(&mut text, &vector)?;
    }
    write_dispatch(&mut text)?;
    Ok(("capi/src/generated/vectors.rs".into(), text))
}

fn constant(vector: &PackedVector) -> String {
    vector.suffix.to_uppercase()
}

fn write_struct(text: &mut String, vector: &PackedVector) -> Result<()> {
    let PackedVector { name, word, .. } = vector;
    let about = comment("///", &prose::about(vector));
    let bits = vector.bits();
    writeln!(
        text,
        "\n{about}#[repr(C)]\npub union {name} {{ pub {word}: u{bits} }}"
    )?;
    Ok(())
}

fn write_exports(text: &mut String, vector: &PackedVector) -> Result<()> {
    let PackedVector { name, suffix, .. } = vector;
    let format = constant(vector);
    writeln!(
        text,
        "\nconst {format}: Format = Format::named(\"XM{format}\");"
    )?;

    let (size, channels) = (vector.texel.size(), vector.texel.channels().len());
    let (ranges, loading) = (prose::ranges(vector), prose::loading(vector));
    let storing = prose::storing(vector);
    let fill = match (channels, vector.texel.channels()[0].kind) {
        (_, Kind::SharedExponent) => "; w is 1",
        (2, _) => "; z and w are 0",
        (3, _) => "; w is 0",
        _ => "",
    };
    let floats = format!("{channels} floats");
    let stream = |dst: &str, src: &str| {
        format!(
            "`count` times: reads {src} every `src_stride` bytes and writes {dst} every `dst_stride` bytes."
        )
    };
    let bytes = format!("{size} bytes");
    let mut export = |docs: String, signature: String, body: String| {
        let docs = comment("///", &docs);
        writeln!(
            text,
            "\n{docs}#[unsafe(no_mangle)]\npub unsafe extern \"C\" fn {signature} -> i32 {{ {body} }}"
        )
    };
    let strided = |dst: &str, src: &str| {
        format!(
            "(dst: *mut {dst}, dst_stride: usize, src: *const {src}, src_stride: usize, count: usize)"
        )
    };
    let loads = format!("Reads {bytes} and writes 4 floats: {ranges}{fill}. {loading}");
    let stores = format!("Reads 4 floats and writes {bytes}: {ranges}. {storing}");
    let load_stream = format!("{} {ranges}. {loading}", stream(&floats, &bytes));
    let store_stream = format!("{} {ranges}. {storing}", stream(&bytes, &floats));
    for (mark, rounding) in [("", "Nearest"), (COMPAT, "DirectXMath")] {
        let about = |own: &str, twin: String| match mark {
            "" => own.to_owned(),
            _ => format!("{twin} with the bits of DirectXMath's x64 build."),
        };
        for (verb, dst, src, single, batch) in [
            ("Load", "f32", &**name, &loads, &load_stream),
            ("Store", name, "f32", &stores, &store_stream),
        ] {
            let (function, direction) = (format!("XM{verb}{suffix}"), verb.to_lowercase());
            export(
                about(single, function.clone()),
                format!("{function}{mark}(dst: *mut {dst}, src: *const {src})"),
                format!("unsafe {{ {direction}({format}, {rounding}, dst.cast(), src.cast()) }}"),
            )?;
            export(
                about(batch, format!("{function}Stream")),
                format!("{function}{mark}Stream{}", strided(dst, src)),
                format!(
                    "static STREAM: Stream = Stream::{direction}({format}, {rounding}); \
                     unsafe {{ run(dst.cast(), dst_stride, src.cast(), src_stride, count, &STREAM) }}"
                ),
            )?;
        }
    }
    Ok(())
}

fn write_dispatch(text: &mut String) -> Result<()> {
    text.push_str(
        "\npub(crate) fn calls_of(id: u32) -> Option<&'static Calls> {\n    Some(match id {\n",
    );
    for vector in PackedVector::all() {
        let id = format_ids::id(vector.format);
        let (size, suffix) = (vector.texel.size(), vector.suffix);
        writeln!(text, "        {id} => &Calls {{\n            size: {size},")?;
        for (member, verb) in [("load", "Load"), ("store", "Store")] {
            writeln!(
                text,
                "            {member}: [|dst, src| unsafe {{ XM{verb}{suffix}(dst.cast(), src.cast()) }}, \
                 |dst, src| unsafe {{ XM{verb}{suffix}{COMPAT}(dst.cast(), src.cast()) }}],"
            )?;
        }
        text.push_str("        },\n");
    }
    text.push_str("        _ => return None,\n    })\n}\n");
    Ok(())
}
