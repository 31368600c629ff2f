//! `include/dxpack.hpp` and the compat header: DirectXMath's structs and signatures over the C exports.

use std::fmt::Write;

use crate::packed::{Member, PackedVector};
use crate::prose::{self, comment};
use crate::{File, NOTICE, Result, cpp_wrappers};

pub fn files(bindings: &cbindgen::Bindings) -> Result<Vec<File>> {
    let [mut structs, mut streams, mut vectors] = [const { String::new() }; 3];
    for vector in PackedVector::structs() {
        write_struct(&mut structs, &vector)?;
    }
    for vector in PackedVector::all() {
        write_streams(&mut streams, &vector)?;
        write_vector_calls(&mut vectors, &vector)?;
    }
    let packed_vectors = include_str!("../templates/packed_vectors.hpp")
        .replace("@STRUCTS@", &structs)
        .replace("@STREAMS@", &streams)
        .replace("@VECTORS@", &vectors);
    let file = |path: &str, template: &str| {
        let text = template.replace("@PACKED_VECTORS@", &packed_vectors);
        (path.into(), format!("// {NOTICE}\n\n{text}"))
    };
    let own = include_str!("../templates/dxpack.hpp")
        .replace("@LIBRARY@", &cpp_wrappers::text(bindings)?);
    let compat = include_str!("../templates/compat.h");
    Ok(vec![
        file("include/dxpack.hpp", &own),
        file("include/compat/DirectXPackedVector.h", compat),
    ])
}

const CALLS: &str = "::dxpack::dxpack_calls";

/// The export that a helper in `dxpack_calls` takes.
fn target(vector: &PackedVector, verb: &str, form: &str) -> String {
    format!("DXPACK_ROUNDED(XM{verb}{}, {form})", vector.suffix)
}

fn write_struct(text: &mut String, vector: &PackedVector) -> Result<()> {
    let PackedVector { name, word, .. } = vector;
    let word_type = format!("uint{}_t", vector.bits());
    let is_colour = name == "XMCOLOR";
    writeln!(
        text,
        "\n{}struct {name} {{\n    union {{\n{}\n        {word_type} {word};\n    }};\n",
        comment("//", &prose::about(vector)),
        vector.anonymous_struct("        ")
    )?;
    let explicit = if is_colour { "" } else { "explicit " };
    writeln!(text, "    {name}() = default;")?;
    writeln!(
        text,
        "    {explicit}constexpr {name}({word_type} packed) noexcept : {word}(packed) {{}}"
    )?;

    let code_type = if !vector.has_bit_fields() && !is_colour {
        Some(vector.member_type(&vector.members[0]))
    } else {
        (vector.has_bit_fields() && vector.bits() == 16).then(|| "uint8_t".to_owned())
    };
    if let Some(code_type) = code_type {
        for (index, (keyword, parameters, values)) in forms(vector, &code_type).iter().enumerate() {
            // The mask tells -Wconversion that the narrowing is meant.
            let members: Vec<_> = (vector.members.iter().zip(values))
                .map(|(Member { name, width, .. }, value)| match width {
                    2..8 => format!("{name}({value} & {})", (1 << width) - 1),
                    _ => format!("{name}({value})"),
                })
                .collect();
            let keyword = if index == 0 { "constexpr " } else { keyword };
            writeln!(
                text,
                "    {keyword}{name}({parameters}) noexcept : {} {{}}",
                members.join(", ")
            )?;
        }
    }
    for (keyword, parameters, mut values) in forms(vector, "float") {
        if has_flag(vector) {
            values[3] += " ? 1.0f : 0.0f";
        }
        values.resize(4, "0.0f".into());
        writeln!(
            text,
            "    {keyword}{name}({parameters}) noexcept {{\n        {CALLS}::store({}, this, {{{}}});\n    }}",
            target(vector, "Store", ""),
            values.join(", ")
        )?;
    }

    if is_colour || vector.has_bit_fields() {
        writeln!(
            text,
            "    operator {word_type}() const noexcept {{ return {word}; }}"
        )?;
    }
    writeln!(
        text,
        "    {name}& operator=({word_type} packed) noexcept {{ {word} = packed; return *this; }}\n}};"
    )?;
    Ok(())
}

/// Whether w is one bit, which the constructors take as a `bool` of its own.
fn has_flag(vector: &PackedVector) -> bool {
    vector.members.last().is_some_and(|last| last.width == 1)
}

/// The constructors from numbers of type `item`, one by one and as an array: for each its
/// keyword, its parameters and the expression for every channel.
fn forms(vector: &PackedVector, item: &str) -> [(&'static str, String, Vec<String>); 2] {
    let names: Vec<String> = vector
        .channel_names()
        .map(|name| format!("{name}_"))
        .collect();
    let mut parameters: Vec<String> = names.iter().map(|name| format!("{item} {name}")).collect();
    let mut items: Vec<String> = (0..names.len()).map(|at| format!("array[{at}]")).collect();
    let (mut keyword, mut array) = ("explicit ", format!("const {item}* array"));
    if has_flag(vector) {
        parameters[3] = "bool w_".into();
        items[3] = "w_".into();
        (keyword, array) = ("", array + ", bool w_");
    }
    [("", parameters.join(", "), names), (keyword, array, items)]
}

fn write_streams(text: &mut String, vector: &PackedVector) -> Result<()> {
    let PackedVector { name, suffix, .. } = vector;
    let channels = vector.texel.channels().len();
    for verb in ["Load", "Store"] {
        let definition = |value: &str, packed: &str| {
            let (dst, src) = if verb == "Load" {
                (value, packed)
            } else {
                (packed, value)
            };
            format!(
                "XM{verb}{suffix}Stream({dst}* dst, size_t dst_stride, const {src}* src, size_t src_stride, size_t count) noexcept {{
    return {CALLS}::stream({}, dst, dst_stride, src, src_stride, count);\n}}",
                target(vector, verb, "Stream")
            )
        };
        writeln!(
            text,
            "inline int32_t {}
template <class Value, class Packed, class = decltype(void(XMLoad{suffix}(static_cast<const Packed*>(nullptr))))>
{CALLS}::Status<Value, {channels}, Packed, {name}>\n{}",
            definition("float", name),
            definition("Value", "Packed"),
        )?;
    }
    Ok(())
}

fn write_vector_calls(text: &mut String, vector: &PackedVector) -> Result<()> {
    let PackedVector { name, suffix, .. } = vector;
    writeln!(
        text,
        "inline XMVECTOR DXPACK_CALLCONV XMLoad{suffix}(const {name}* src) noexcept {{
    return {CALLS}::load<XMVECTOR>({}, src);\n}}
inline void DXPACK_CALLCONV XMStore{suffix}({name}* dst, FXMVECTOR vector) noexcept {{
    {CALLS}::store({}, dst, {CALLS}::floats(vector));\n}}",
        target(vector, "Load", ""),
        target(vector, "Store", "")
    )?;
    Ok(())
}
