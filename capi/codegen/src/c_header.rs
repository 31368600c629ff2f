//! `include/dxpack.h`, by cbindgen.

use std::path::Path;

use cbindgen::{Bindings, Builder, Config, DocumentationStyle, Language, Style};

use crate::packed::PackedVector;
use crate::{File, NOTICE, Result};

const RULES: &str = include_str!("../templates/rules.h");
const PRELUDE: &str = include_str!("../templates/prelude.h");
const END_OF_PRELUDE: &str = "#ifdef __clang__\n#pragma clang diagnostic pop\n#endif\n\
    #ifdef _MSC_VER\n#pragma warning(pop)\n#endif\n\n#endif  // DXPACK_H";

pub fn bindings(root: &Path) -> Result<Bindings> {
    let mut config = Config {
        language: Language::C,
        style: Style::Both,
        cpp_compat: true,
        namespaces: Some(vec!["dxpack".into(), "c".into()]),
        // cbindgen's own guard would end before the trailer.
        header: Some(format!(
            "// {NOTICE}\n\n{RULES}\n#ifndef DXPACK_H\n#define DXPACK_H"
        )),
        no_includes: true,
        sys_includes: vec!["stddef.h".into(), "stdint.h".into()],
        after_includes: Some(PRELUDE.trim_end().into()),
        trailer: Some(END_OF_PRELUDE.into()),
        usize_is_size_t: true,
        documentation_style: DocumentationStyle::C99,
        tab_width: 4,
        ..Config::default()
    };
    for vector in PackedVector::structs() {
        let members = vector.anonymous_struct("    ");
        config.export.body.insert(vector.name, members);
    }
    let builder = Builder::new().with_config(config);
    Ok(builder.with_src(root.join("capi/src/lib.rs")).generate()?)
}

pub fn file(bindings: &Bindings) -> Result<File> {
    let mut header = Vec::new();
    bindings.write(&mut header);
    // cbindgen leaves a blank line after every constant, which only those with a comment need.
    let header = String::from_utf8(header)?.replace("\n\n#define", "\n#define");
    Ok(("include/dxpack.h".into(), with_convention(&header)))
}

/// Names the calling convention after each function's result, where cbindgen can put nothing.
fn with_convention(header: &str) -> String {
    const CONVENTION: &str = "DXPACK_CDECL ";
    let (mut text, mut in_arguments) = (String::new(), false);
    for line in header.lines() {
        let declaration = line.split_once(' ').filter(|(result, rest)| {
            matches!(*result, "int32_t" | "uint16_t" | "float") && rest.contains('(')
        });
        text += &match declaration {
            Some((result, rest)) => format!("{result} {CONVENTION}{rest}\n"),
            None if in_arguments => format!("{}{line}\n", " ".repeat(CONVENTION.len())),
            None => format!("{line}\n"),
        };
        in_arguments = (in_arguments || declaration.is_some()) && !line.ends_with(';');
    }
    text
}
