//! The part of `dxpack.hpp` that wraps every `dxpack_*` function, going by its signature.
//!
//! The names of the arguments say what they are. A pointer `x` with `x_size`, `x_count` or
//! `x_capacity` after it becomes one container, which also supplies `x_type`. A first argument that
//! is written becomes the result if it is one item, a text, or a list with a `count`. The adapters
//! that the wrappers take are in `templates/library.hpp`.

use std::fmt::Write;

use cbindgen::Bindings;
use cbindgen::ir::{Function, Type};

use crate::Result;
use crate::handles::{self, Handle};

pub fn text(bindings: &Bindings) -> Result<String> {
    let (mut names, mut wrappers) = (String::new(), String::new());
    for item in &bindings.items {
        let name = item.deref().export_name();
        if name.starts_with("Dxpack") {
            writeln!(names, "using c::{name};")?;
        }
    }
    for function in &bindings.functions {
        if let Some(name) = function.path.name().strip_prefix("dxpack_") {
            writeln!(names, "using c::dxpack_{name};")?;
            // XMLoad* and XMStore* are the C++ form of these.
            let is_vector_call = matches!(name, "load_vector" | "store_vector");
            if !is_vector_call && handles::taken_by(bindings, function).is_none() {
                let (result, parameters, body) = wrapper(function, None, &arguments(function));
                let body = body.join("\n    ");
                writeln!(
                    wrappers,
                    "inline {result} {name}({parameters}) {{\n    {body}\n}}"
                )?;
            }
        }
    }
    for handle in handles::all(bindings) {
        write_class(&mut wrappers, bindings, &handle)?;
    }
    Ok(include_str!("../templates/library.hpp")
        .replace("@NAMES@", &names)
        .replace("@WRAPPERS@", &wrappers))
}

/// `_create` is the constructor, `_create_*` a static function, and the rest are methods.
fn write_class(text: &mut String, bindings: &Bindings, handle: &Handle) -> Result<()> {
    let Handle { name, prefix } = handle;
    let class = name.trim_start_matches("Dxpack");
    writeln!(
        text,
        "\n// Owns a {name}. It can be moved but not copied, and is empty by default.
class {class} : public dxpack_args::Owner<{name}, c::{prefix}destroy> {{
public:
    {class}() = default;"
    )?;
    for function in &bindings.functions {
        let taken = handles::taken_by(bindings, function);
        if taken.is_none_or(|taken| taken.name != *name) {
            continue;
        }
        let verb = handle.verb(function);
        let own = match verb {
            "destroy" => continue,
            "create" => "&handle_",
            _ if verb.starts_with("create") => "&made.handle_",
            _ => "handle_",
        };
        let (result, parameters, mut body) =
            wrapper(function, Some(own), &arguments(function)[1..]);
        let head = match verb {
            "create" => format!("explicit {class}({parameters})"),
            _ if verb.starts_with("create") => {
                body.insert(0, format!("{class} made;"));
                body.push("return made;".into());
                format!("static {class} {verb}({parameters})")
            }
            _ => format!("{result} {verb}({parameters}) const"),
        };
        let body = body.join("\n        ");
        writeln!(text, "    {head} {{\n        {body}\n    }}")?;
    }
    Ok(writeln!(text, "}};")?)
}

struct Argument {
    name: String,
    /// The C type, or for a pointer the type that it points to.
    item: String,
    passing: Passing,
}

#[derive(Clone, Copy, PartialEq)]
enum Passing {
    Value,
    Read,
    Write,
}

fn arguments(function: &Function) -> Vec<Argument> {
    let arguments = function.args.iter().map(|argument| {
        let (item, passing) = match &argument.ty {
            Type::Ptr {
                ty, is_const: true, ..
            } => (&**ty, Passing::Read),
            Type::Ptr { ty, .. } => (&**ty, Passing::Write),
            ty => (ty, Passing::Value),
        };
        let item = match item {
            Type::Primitive(primitive) => match primitive.to_repr_rust() {
                "usize" => "size_t".to_owned(),
                "isize" => "ptrdiff_t".to_owned(),
                _ => primitive.to_repr_c(&Default::default()).to_owned(),
            },
            other => other.get_root_path().expect("a named type").to_string(),
        };
        let name = argument.name.clone().unwrap_or_default();
        Argument {
            name,
            item,
            passing,
        }
    });
    arguments.collect()
}

/// Whether the argument after `index` is the length of the one at it.
fn has_length(arguments: &[Argument], index: usize) -> bool {
    let name = &arguments[index].name;
    arguments.get(index + 1).is_some_and(|next| {
        let ending = next.name.strip_prefix(name.as_str());
        next.item == "size_t" && matches!(ending, Some("_size" | "_count" | "_capacity"))
    })
}

/// The result type, the parameters and the statements of the wrapper of `function`.
/// A class passes its `handle` before the `arguments`.
fn wrapper(
    function: &Function,
    handle: Option<&str>,
    arguments: &[Argument],
) -> (String, String, Vec<String>) {
    let first = &arguments[0];
    let outputs = arguments
        .iter()
        .filter(|other| other.passing == Passing::Write);
    let is_result =
        first.passing == Passing::Write && (first.name == "dst" || outputs.count() == 1);
    let is_sized = has_length(arguments, 0);
    let is_counted = arguments
        .get(2)
        .is_some_and(|third| third.name == "count" && third.passing == Passing::Write);
    let item = &*first.item;
    // How many leading arguments the result stands for: `dst`, then its room, then `count`.
    let skipped = match (is_result, is_sized) {
        (true, false) => 1,
        (true, true) if is_counted => 3,
        (true, true) if item == "char" => 2,
        _ => 0,
    };
    let (parameters, passed) = inputs(&arguments[skipped..]);
    let call = |result: &[&str]| {
        let passed = handle
            .into_iter()
            .chain(result.iter().copied())
            .chain(passed.iter().map(String::as_str));
        format!(
            "c::{}({})",
            function.path,
            passed.collect::<Vec<_>>().join(", ")
        )
    };
    let (result, body) = match skipped {
        0 => (
            "void".to_owned(),
            vec![format!("dxpack_args::require({});", call(&[]))],
        ),
        1 => (
            item.to_owned(),
            vec![
                format!("{item} dst;"),
                format!("dxpack_args::require({});", call(&["&dst"])),
                "return dst;".into(),
            ],
        ),
        _ => {
            let (result, collect) = match item {
                "char" => ("std::string".to_owned(), "collect_text".to_owned()),
                _ => (format!("std::vector<{item}>"), format!("collect<{item}>")),
            };
            let count = if is_counted { " count" } else { "" };
            let call = call(&["dst", "room", "count"][..skipped]);
            let fill =
                format!("[&]({item}* dst, size_t room, uint32_t*{count}) {{ return {call}; }}");
            (
                result,
                vec![format!("return dxpack_args::{collect}({fill});")],
            )
        }
    };
    (result, parameters.join(", "), body)
}

/// The wrapper's parameters, and the expressions that pass them to C.
fn inputs(arguments: &[Argument]) -> (Vec<String>, Vec<String>) {
    let (mut parameters, mut passed) = (Vec::new(), Vec::new());
    let is_buffer = |name: &str| {
        arguments
            .iter()
            .any(|other| other.name == name && other.item == "void")
    };
    let (mut index, mut values) = (0, None);
    while let Some(Argument {
        name,
        item,
        passing,
    }) = arguments.get(index)
    {
        let constness = if *passing == Passing::Read {
            "const "
        } else {
            ""
        };
        let is_sized = *passing != Passing::Value && has_length(arguments, index);
        index += if is_sized { 2 } else { 1 };
        if let Some(buffer) = name.strip_suffix("_type").filter(|name| is_buffer(name)) {
            passed.push(format!("{buffer}.type"));
            continue;
        }
        let is_typed = arguments
            .iter()
            .any(|other| other.name == format!("{name}_type"));
        let adapter = match (&**item, passing) {
            ("void", _) if is_sized && is_typed => Some(format!("Values<{constness}void>")),
            ("void", _) if is_sized => Some(format!("Bytes<{constness}void>")),
            _ if is_sized => Some(format!("Span<{constness}{item}>")),
            ("char", Passing::Read) => Some("Text".to_owned()),
            ("float", Passing::Read) => Some("Matrix".to_owned()),
            ("uint64_t", Passing::Read) => Some("Optional64".to_owned()),
            (_, Passing::Read) => Some(format!("In<{item}>")),
            _ => None,
        };
        let default = match &**name {
            "options" if index == arguments.len() => " = nullptr",
            "flags" if index == arguments.len() => " = 0",
            _ => "",
        };
        if let Some(adapter) = adapter {
            parameters.push(format!("dxpack_args::{adapter} {name}{default}"));
            if adapter.starts_with("Values") {
                values = Some(name);
            }
            passed.push(match values {
                Some(values) if name == "options" => {
                    format!("dxpack_args::with_channels(options.data, {values}.channels)")
                }
                _ if adapter == "Optional64" => format!("{name}.get()"),
                _ => format!("{name}.data"),
            });
            let in_bytes = item != "void" && arguments[index - 1].name.ends_with("_size");
            let length = if in_bytes { "bytes()" } else { "size" };
            passed.extend(is_sized.then(|| format!("{name}.{length}")));
        } else {
            let star = if *passing == Passing::Write { "*" } else { "" };
            parameters.push(format!("{item}{star} {name}{default}"));
            passed.push(name.clone());
        }
    }
    (parameters, passed)
}
