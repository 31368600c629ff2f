//! Array and span overloads of the package's hand-written pointer methods.
//!
//! A public method gets them if it has a parameter `T* name` followed by `long nameSize`.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use regex::{Captures, Regex};

use crate::Result;

/// The signature of a public method, with the comment before it.
const METHOD: &str = r"(?<docs>(?:    ///.*\n)+)    public (?<head>[\w ]+?) (?<name>\w+)(?:<(?<generics>.+?)>)?\((?<parameters>[^)]*)\)(?<constraints>\s*where .*)?";
const BUFFER: &str = r"(?<item>\w+)\* (?<name>\w+), long \w+Size";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Array,
    Span,
}

pub fn all(package: &Path) -> Result<String> {
    let (method, buffer) = (Regex::new(METHOD)?, Regex::new(BUFFER)?);
    let class = Regex::new(r"(?m)^public .*partial class \w+")?;
    let mut paths =
        (fs::read_dir(package)?.map(|entry| Ok(entry?.path()))).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "cs"));
    paths.sort();

    let mut text = String::new();
    for path in paths {
        let source = fs::read_to_string(path)?;
        let Some(class) = class.find(&source) else {
            continue;
        };
        writeln!(text, "\n{}\n{{", class.as_str())?;
        for method in method.captures_iter(&source) {
            if buffer.is_match(&method["parameters"]) {
                let [array, span] =
                    [Kind::Array, Kind::Span].map(|kind| overload(&method, &buffer, kind));
                writeln!(text, "{array}\n#if NET\n{span}#endif\n")?;
            }
        }
        text = text.trim_end().to_owned() + "\n}\n";
    }
    Ok(text)
}

fn overload(method: &Captures, buffer: &Regex, kind: Kind) -> String {
    let part = |name| method.name(name).map_or("", |part| part.as_str());
    let one_line = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    let (docs, head, name) = (part("docs"), part("head"), part("name"));
    let parameters = one_line(part("parameters"));
    let mut generics: Vec<String> = part("generics")
        .split_terminator(", ")
        .map(String::from)
        .collect();
    let mut constraints = one_line(part("constraints"));
    let mut pins = String::new();

    let declared = buffer.replace_all(&parameters, |buffer: &Captures| {
        let name = &buffer["name"];
        let mut item = buffer["item"].to_owned();
        if item == "void" {
            item = format!("T{}", super::pascal_case(name));
            generics.push(item.clone());
            constraints += &format!(" where {item} : unmanaged");
        }
        pins += &format!("        fixed ({item}* {name}Start = {name})\n");
        match kind {
            Kind::Array => format!("{item}[] {name}"),
            Kind::Span if name == "destination" => format!("Span<{item}> {name}"),
            Kind::Span => format!("ReadOnlySpan<{item}> {name}"),
        }
    });
    let pinned = buffer.replace_all(&parameters, "${name}Start, Arguments.SizeOf(${name})");
    let passed: Vec<&str> = (pinned.split(", "))
        .filter_map(|parameter| parameter.split(" = ").next()?.rsplit(' ').next())
        .collect();

    let generics = if generics.is_empty() {
        String::new()
    } else {
        format!("<{}>", generics.join(", "))
    };
    let constraints = if constraints.is_empty() {
        constraints
    } else {
        format!("\n        {}", constraints.trim())
    };
    // Otherwise a call with an array and a collection expression would be ambiguous.
    let priority = match kind {
        Kind::Array => {
            "#if NET\n    [System.Runtime.CompilerServices.OverloadResolutionPriority(1)]\n#endif\n"
        }
        Kind::Span => "",
    };
    let result = if head.ends_with("void") {
        ""
    } else {
        "return "
    };
    format!(
        "{docs}{priority}    public {head} {name}{generics}({declared}){constraints}\n    {{\n{pins}            {result}{name}({});\n    }}\n",
        passed.join(", ")
    )
}
