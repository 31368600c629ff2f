//! Exports that take sizes as 32-bit integers.
//!
//! HSP has no wider ones. Its 64-bit Linux runtime leaves the upper half of an argument on the stack
//! undefined, so a `size_t` there would be garbage.

use std::fmt::Write;

use cbindgen::ir::{Function, FunctionArgument};

use super::{argument_name, primitive};
use crate::{File, NOTICE, Result};

const ARGUMENTS_IN_REGISTERS: usize = 6;

fn is_size(argument: &FunctionArgument) -> bool {
    primitive(&argument.ty) == Some("usize")
}

fn needs_forwarder(function: &Function) -> bool {
    function
        .args
        .iter()
        .skip(ARGUMENTS_IN_REGISTERS)
        .any(is_size)
}

/// The export that HSP calls for `function`.
pub fn export_name(function: &Function) -> String {
    let prefix = if needs_forwarder(function) {
        "hsp_"
    } else {
        ""
    };
    format!("{prefix}{}", function.path.name())
}

pub fn file(functions: &[&Function]) -> Result<File> {
    let mut text = format!(
        "//! {NOTICE}\n//!\n//! For `dxpack.as`. A negative size becomes one that is too large, which is refused.\n\nuse std::ffi::c_void;\n"
    );
    for function in functions
        .iter()
        .filter(|function| needs_forwarder(function))
    {
        let each = |item: &dyn Fn(&FunctionArgument) -> String| {
            function
                .args
                .iter()
                .map(item)
                .collect::<Vec<_>>()
                .join(", ")
        };
        let parameters = |size: &'static str| {
            each(&|argument| {
                let ty = primitive(&argument.ty).unwrap_or("*mut c_void");
                format!(
                    "{}: {}",
                    argument_name(argument),
                    if is_size(argument) { size } else { ty }
                )
            })
        };
        let passed = each(&|argument| {
            let cast = if is_size(argument) { " as usize" } else { "" };
            format!("{}{cast}", argument_name(argument))
        });
        let (name, export) = (function.path.name(), export_name(function));
        writeln!(
            text,
            "
#[unsafe(no_mangle)]
pub unsafe extern \"C\" fn {export}({}) -> i32 {{
    unsafe extern \"C\" {{ fn {name}({}) -> i32; }}
    // SAFETY: the caller keeps the crate's rule for pointers.
    unsafe {{ {name}({passed}) }}
}}",
            parameters("i32"),
            parameters("usize"),
        )?;
    }
    Ok(("capi/src/generated/hsp.rs".into(), text))
}
