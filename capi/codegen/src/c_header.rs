//! `include/dxpack.h`, by cbindgen.

use std::path::Path;

use cbindgen::{Bindings, Builder, Config, DocumentationStyle, Language, Style};

use crate::{File, NOTICE, Result};

pub fn bindings(root: &Path) -> Result<Bindings> {
    let config = Config {
        language: Language::C,
        style: Style::Both,
        cpp_compat: true,
        namespaces: Some(vec!["dxpack".into(), "c".into()]),
        include_guard: Some("DXPACK_H".into()),
        header: Some(format!(
            "// {NOTICE}\n\n{}",
            include_str!("../templates/rules.h").trim_end()
        )),
        no_includes: true,
        sys_includes: vec!["stddef.h".into(), "stdint.h".into()],
        usize_is_size_t: true,
        documentation_style: DocumentationStyle::C99,
        tab_width: 4,
        ..Config::default()
    };
    let bindings = Builder::new()
        .with_config(config)
        .with_src(root.join("capi/src/lib.rs"))
        .generate()?;
    Ok(bindings)
}

pub fn file(bindings: &Bindings) -> Result<File> {
    let mut header = Vec::new();
    bindings.write(&mut header);
    Ok(("include/dxpack.h".into(), String::from_utf8(header)?))
}
