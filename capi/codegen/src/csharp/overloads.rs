//! The three forms of each method in `methods.rs`. Arrays and spans are pinned and passed on.

use std::fmt::Write;

use super::methods::{CLASSES, Class, Method, Parameter, Returns, TYPE_PARAMETERS};
use super::{pascal_case, summary};
use crate::Result;

/// Otherwise a call with an array and a collection expression would be ambiguous.
const PREFERRED: &str = "#if !NETSTANDARD2_0\n    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]\n#endif\n";

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Pointer,
    Array,
    Span,
}

/// A method's lists in one form.
#[derive(Default)]
struct Signature {
    generics: Vec<(String, &'static str)>,
    parameters: Vec<String>,
    pins: String,
    /// What the pointer form is called with.
    arguments: Vec<String>,
}

impl Signature {
    fn new(method: &Method, form: Form) -> Self {
        let mut signature = Self::default();
        for (name, constraint) in TYPE_PARAMETERS {
            let is_used = |parameter: &Parameter| matches!(parameter, Parameter::Destination(item) | Parameter::Source(item) | Parameter::Input(item, _) if *item == name);
            if method.parameters.iter().any(is_used) {
                signature.generics.push((name.into(), constraint));
            }
        }
        for parameter in method.parameters {
            match *parameter {
                Parameter::Destination(item) => signature.buffer(form, "Span", item, "destination"),
                Parameter::Source(item) => signature.buffer(form, "ReadOnlySpan", item, "source"),
                Parameter::Input(item, name) => signature.buffer(form, "ReadOnlySpan", item, name),
                Parameter::Output(item, name) => signature.buffer(form, "Span", item, name),
                Parameter::Required(ty, name) => signature.plain(format!("{ty} {name}"), name),
                Parameter::Optional(ty, name, default) => {
                    signature.plain(format!("{ty} {name} = {default}"), name);
                }
            }
        }
        signature
    }

    fn plain(&mut self, declaration: String, argument: &str) {
        self.parameters.push(declaration);
        self.arguments.push(argument.into());
    }

    fn buffer(&mut self, form: Form, span: &str, item: &str, name: &str) {
        let mut item = item.to_owned();
        if item == "void" && form != Form::Pointer {
            item = format!("T{}", pascal_case(name));
            self.generics.push((item.clone(), "unmanaged"));
        }
        self.pins += &format!("        fixed ({item}* {name}Start = {name})\n");
        let declaration = match form {
            Form::Pointer => format!("{item}* {name}, long {name}Size"),
            Form::Array => format!("{item}[] {name}"),
            Form::Span => format!("{span}<{item}> {name}"),
        };
        self.plain(
            declaration,
            &format!("{name}Start, Arguments.SizeOf({name})"),
        );
    }

    /// All that stands between the method's name and its body.
    fn after_name(&self) -> String {
        let parameters = self.parameters.join(", ");
        if self.generics.is_empty() {
            return format!("({parameters})");
        }
        let (names, constraints): (Vec<&str>, Vec<String>) = (self.generics.iter())
            .map(|(name, constraint)| (name.as_str(), format!("where {name} : {constraint}")))
            .unzip();
        let (names, constraints) = (names.join(", "), constraints.join(" "));
        format!("<{names}>({parameters})\n        {constraints}")
    }
}

pub fn all() -> Result<String> {
    let mut text = String::new();
    for class in CLASSES {
        let kind = if class.is_static { "static" } else { "sealed" };
        let methods: Vec<String> = (class.methods.iter())
            .map(|method| {
                let [pointer, array, span] = [Form::Pointer, Form::Array, Form::Span]
                    .map(|form| declaration(class, method, form));
                format!("{pointer}\n{array}\n#if !NETSTANDARD2_0\n{span}#endif\n")
            })
            .collect();
        let (name, methods) = (class.name, methods.join("\n"));
        writeln!(
            text,
            "\npublic {kind} unsafe partial class {name}\n{{\n{methods}}}"
        )?;
    }
    Ok(text)
}

fn declaration(class: &Class, method: &Method, form: Form) -> String {
    let mut docs = summary("    ", method.about);
    let (result, hand_back) = match method.returns {
        Returns::Nothing => ("void", ""),
        Returns::Count(things) => {
            docs += &format!("    /// <returns>The number of {things}.</returns>\n");
            ("long", "return ")
        }
    };
    let access = if class.is_static {
        "public static"
    } else {
        "public"
    };
    let (name, signature) = (method.name, Signature::new(method, form));
    let after_name = signature.after_name();
    if form == Form::Pointer {
        return format!("{docs}    {access} partial {result} {name}{after_name};\n");
    }
    let priority = if form == Form::Array { PREFERRED } else { "" };
    let (pins, arguments) = (signature.pins, signature.arguments.join(", "));
    format!(
        "{docs}{priority}    {access} {result} {name}{after_name}\n    {{\n{pins}            {hand_back}{name}({arguments});\n    }}\n"
    )
}
