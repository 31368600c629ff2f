//! The header's functions, constants and structs.

use std::fmt::Write;

use cbindgen::Bindings;
use cbindgen::ir::{Field, Function, ItemContainer, Type};

use super::{pascal_case, summary};
use crate::Result;
use crate::exports::is_compat;
use crate::handles::{self, Handle};
use crate::literals::{Value, array_length, value};
use crate::packed::PackedVector;

/// The structs that callers see, without their prefix. The rest stay internal.
const PUBLIC_STRUCTS: &[&str] = &[
    "Box",
    "DdsHeader",
    "PackedMipDesc",
    "PlacedSubresourceFootprint",
    "ResourceDesc",
    "SampleDesc",
    "Subresource",
    "SubresourceFootprint",
    "SubresourceTiling",
    "TextureDesc",
    "TileRegionSize",
    "TileShape",
    "TiledResourceCoordinate",
    "VertexElement9",
];

/// Members of public structs that are numbers in C, and their enumerations in C#.
const TYPED_MEMBERS: &[(&str, &str)] = &[
    ("AlphaMode", "AlphaMode"),
    ("Dimension", "ResourceDimension"),
    ("Format", "Format"),
    ("Method", "DeclMethod"),
    ("Type", "DeclType"),
    ("Usage", "DeclUsage"),
];

fn public_name(name: &str) -> Option<&str> {
    name.strip_prefix("Dxpack")
        .filter(|name| PUBLIC_STRUCTS.contains(name))
}

fn type_name(ty: &Type) -> String {
    match ty {
        Type::Ptr { ty, .. } => type_name(ty) + "*",
        // The 31 pairs share 30 structs in C, so they take any.
        Type::Path(path) if path.name().starts_with("XM") => "void".into(),
        Type::Path(path) => public_name(path.name()).unwrap_or(path.name()).into(),
        Type::Primitive(primitive) => match primitive.to_repr_rust() {
            "c_void" => "void",
            "c_char" | "u8" => "byte",
            "u16" => "ushort",
            "i32" => "int",
            "u32" => "uint",
            "u64" => "ulong",
            "usize" => "nuint",
            "isize" => "nint",
            "f32" => "float",
            "f64" => "double",
            other => panic!("{other} has no C# type yet"),
        }
        .into(),
        other => panic!("{other:?} has no C# type"),
    }
}

pub fn native(bindings: &Bindings) -> Result<String> {
    let mut text = String::from("\ninternal static unsafe partial class Native\n{\n");
    for constant in &bindings.constants {
        let (name, ty) = (&constant.export_name, type_name(&constant.ty));
        match value(bindings, constant) {
            _ if name.starts_with("DXPACK_FORMAT_") => {}
            Value::Integer(number) => writeln!(text, "    internal const {ty} {name} = {number};")?,
            Value::Float(number) => {
                writeln!(text, "    internal const {ty} {name} = ({ty}){number};")?
            }
        }
    }
    for function in &bindings.functions {
        if !is_compat(function.path.name()) {
            write_function(&mut text, bindings, function)?;
        }
    }
    let load = "float* destination, void* source";
    write_streams(&mut text, "Load", load, |floats, packed| (floats, packed))?;
    let store = "void* destination, float* source";
    write_streams(&mut text, "Store", store, |floats, packed| (packed, floats))?;
    text.push_str("}\n");
    for Handle { name, prefix } in handles::all(bindings) {
        writeln!(
            text,
            "
internal sealed class {name}() : SafeHandle(default, ownsHandle: true)
{{
    public override bool IsInvalid => handle == default;

    protected override bool ReleaseHandle() => Native.{prefix}destroy(handle) == Native.DXPACK_OK;
}}"
        )?;
    }
    Ok(text)
}

fn write_function(text: &mut String, bindings: &Bindings, function: &Function) -> Result<()> {
    let name = function.path.name();
    let mut types: Vec<String> = function
        .args
        .iter()
        .map(|argument| type_name(&argument.ty))
        .collect();
    // As a SafeHandle, which cannot be freed while a call is using it.
    if let Some(handle) = handles::taken_by(bindings, function) {
        types[0] = match handle.verb(function) {
            "destroy" => "nint".into(),
            verb if verb.starts_with("create") => format!("out {}", handle.name),
            _ => handle.name,
        };
    }
    let arguments: Vec<String> = (types.iter().zip(&function.args))
        .map(|(ty, argument)| format!("{ty} @{}", argument.name.as_deref().unwrap_or_default()))
        .collect();
    text.push('\n');
    // A single value takes less time than telling the garbage collector about the call.
    if name.starts_with("XM") && !name.ends_with("Stream") {
        text.push_str("#if NET\n    [SuppressGCTransition]\n#endif\n");
    }
    writeln!(
        text,
        "    [DllImport(LibraryName, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]\n    \
         internal static extern {} {name}({});",
        type_name(&function.ret),
        arguments.join(", ")
    )?;
    Ok(())
}

/// Picks a stream function by format. `order` puts the two strides in its order of arguments.
fn write_streams(
    text: &mut String,
    verb: &str,
    buffers: &str,
    order: fn(usize, usize) -> (usize, usize),
) -> Result<()> {
    writeln!(
        text,
        "\n    internal static int {verb}Stream(Format format, {buffers}, nuint count) => format switch\n    {{"
    )?;
    for PackedVector { suffix, texel, .. } in PackedVector::all() {
        let (to, from) = order(4 * texel.channels().len(), texel.size());
        writeln!(
            text,
            "        Format.XM{} => XM{verb}{suffix}Stream(destination, {to}, source, {from}, count),",
            suffix.to_uppercase()
        )?;
    }
    text.push_str("        _ => throw new System.ArgumentException($\"{format} is not a packed vector of DirectXMath.\"),\n    };\n");
    Ok(())
}

pub fn structs(bindings: &Bindings) -> Result<String> {
    let mut text = String::new();
    for item in &bindings.items {
        let ItemContainer::Struct(item) = item else {
            continue;
        };
        let public = public_name(&item.export_name);
        if let Some(name) = public {
            let about = item.documentation.doc_comment.join(" ");
            writeln!(
                text,
                "\n{}public partial struct {name}\n{{",
                summary("", &about)
            )?;
        } else {
            writeln!(
                text,
                "\ninternal unsafe partial struct {}\n{{",
                item.export_name
            )?;
        }
        for field in &item.fields {
            write_field(&mut text, bindings, field, public.is_some())?;
        }
        text.push_str("}\n");
    }
    Ok(text)
}

fn write_field(
    text: &mut String,
    bindings: &Bindings,
    field: &Field,
    is_public: bool,
) -> Result<()> {
    let name = pascal_case(&field.name);
    if is_public {
        let about = match field.documentation.doc_comment.join(" ") {
            about if about.is_empty() => format!("Direct3D's `{}`.", field.name),
            about => about,
        };
        text.push_str(&summary("    ", &about));
    }
    let typed = TYPED_MEMBERS
        .iter()
        .find(|typed| is_public && typed.0 == name);
    match (&field.ty, typed) {
        (Type::Array(item, length), _) => {
            let length = array_length(bindings, length);
            writeln!(text, "    public const int {name}Length = {length};")?;
            writeln!(
                text,
                "    public fixed {} {name}[{name}Length];",
                type_name(item)
            )?;
        }
        (_, Some((_, enumeration))) => writeln!(text, "    public {enumeration} {name};")?,
        (ty, None) => writeln!(text, "    public {} {name};", type_name(ty))?,
    }
    Ok(())
}
