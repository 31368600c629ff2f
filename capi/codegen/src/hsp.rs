//! `include/dxpack.as`, the HSP module, and the exports that only it calls.

mod forwarders;
mod layout;

use std::fmt::Write;

use cbindgen::Bindings;
use cbindgen::ir::{Function, FunctionArgument, ItemContainer, Type};

use crate::literals::{Value, value};
use crate::{File, NOTICE, Result, exports, handles};

const TEMPLATE: &str = include_str!("../templates/module.as");

pub fn files(bindings: &Bindings) -> Result<Vec<File>> {
    let mut functions: Vec<&Function> = bindings.functions.iter().collect();
    functions.retain(|function| is_callable(bindings, function));

    let module = format!("; {NOTICE}\n{TEMPLATE}")
        .replace("$CONSTANTS\n", &constants(bindings)?)
        .replace("$STRUCTS\n", &structs(bindings)?)
        .replace("$FUNCTIONS\n", &declarations(&functions)?);
    Ok(vec![
        ("include/dxpack.as".into(), module),
        forwarders::file(&functions)?,
    ])
}

/// HSP reads every result as a 32-bit integer, and cannot keep a pointer, in a struct or as a handle.
fn is_callable(bindings: &Bindings, function: &Function) -> bool {
    let is_buildable = |argument: &FunctionArgument| {
        let item = argument
            .ty
            .get_root_path()
            .and_then(|path| layout::find(bindings, path.name()));
        item.is_none_or(|item| layout::of(bindings, item).is_some())
    };
    primitive(&function.ret) == Some("i32")
        && !exports::is_compat(function.path.name())
        && handles::taken_by(bindings, function).is_none()
        && function.args.iter().all(is_buildable)
}

/// The Rust name of a number type.
fn primitive(ty: &Type) -> Option<&'static str> {
    match ty {
        Type::Primitive(primitive) => Some(primitive.to_repr_rust()),
        _ => None,
    }
}

fn argument_name(argument: &FunctionArgument) -> &str {
    argument.name.as_deref().unwrap_or_default()
}

fn constants(bindings: &Bindings) -> Result<String> {
    let mut text = String::new();
    for constant in &bindings.constants {
        let value = match value(bindings, constant) {
            Value::Integer(number) => format!("{}", number as i32),
            Value::Float(number) if number.fract() == 0.0 => format!("{number:.1}"),
            Value::Float(number) => format!("{number}"),
        };
        writeln!(text, "#define global {} ({value})", constant.export_name)?;
    }
    Ok(text)
}

fn structs(bindings: &Bindings) -> Result<String> {
    let mut text = String::new();
    for item in &bindings.items {
        let ItemContainer::Struct(item) = item else {
            continue;
        };
        let (name, Some(layout)) = (&item.export_name, layout::of(bindings, item)) else {
            continue;
        };
        writeln!(text, "\n#define global sizeof_{name} {}", layout.size)?;
        for (field, offset) in item.fields.iter().zip(layout.offsets) {
            writeln!(text, "#define global {name}_{} {offset}", field.name)?;
        }
    }
    Ok(text)
}

fn declarations(functions: &[&Function]) -> Result<String> {
    let mut text = String::new();
    for function in functions {
        let name = function.path.name();
        let export = forwarders::export_name(function);
        let types: Vec<&str> = function.args.iter().map(parameter_type).collect();
        let names: Vec<&str> = function.args.iter().map(argument_name).collect();
        let (types, names) = (types.join(", "), names.join(", "));
        writeln!(text, "#func global {name} \"{export}\" {types} ; {names}")?;
    }
    Ok(text)
}

fn parameter_type(argument: &FunctionArgument) -> &'static str {
    match (&argument.ty, primitive(&argument.ty)) {
        (
            Type::Ptr {
                ty, is_const: true, ..
            },
            _,
        ) if primitive(ty) == Some("c_char") => "str",
        (Type::Ptr { .. }, _) => "var",
        (_, Some("i32" | "u32" | "usize")) => "int",
        (other, _) => panic!("HSP cannot pass {other:?}"),
    }
}
