//! Names, numbers and sizes against the headers of Debian's directx-headers-dev,
//! mingw-w64-common, libvulkan-dev and libgl-dev.

use std::io::{Write, stderr};
use std::{env, fs};

use dxpack_core::Format;
use dxpack_core::format::{Family, Kind, Name};

/// None if it is absent.
fn header(path: &str) -> Option<String> {
    let Ok(header) = fs::read_to_string(path) else {
        assert!(
            env::var_os("DXPACK_NO_SKIP").is_none_or(|value| value != "1"),
            "{path} is absent"
        );
        writeln!(stderr(), "SKIP: {path} is absent").expect("stderr is writable");
        return None;
    };
    Some(header)
}

/// The name after `prefix` and the value of each enumerator in a header.
fn enumerators(path: &str, prefix: &str) -> Option<Vec<(String, u32)>> {
    let header = header(path)?;
    let enumerator = |line: &str| {
        let (name, value) = line.trim().strip_prefix(prefix)?.split_once('=')?;
        let number = if value.contains("MAKEFOURCC") {
            let letters: String = value.split('\'').skip(1).step_by(2).collect();
            u32::from_le_bytes(letters.as_bytes().try_into().unwrap())
        } else if name.starts_with("FORCE_") {
            return None;
        } else {
            parse_number(value.trim().trim_end_matches(','))
        };
        Some((name.trim().to_owned(), number))
    };
    Some(header.lines().filter_map(enumerator).collect())
}

fn parse_number(text: &str) -> u32 {
    match text.strip_prefix("0x") {
        Some(digits) => u32::from_str_radix(digits, 16).unwrap(),
        None => text.parse().unwrap(),
    }
}

/// Requires the same enumerators on both sides, but for the numbers in `ours_alone`.
fn compare(mut sdk: Vec<(String, u32)>, name_of: fn(Format) -> Option<Name>, ours_alone: &[u32]) {
    let names = Format::all().filter_map(name_of);
    let mut ours: Vec<_> = names
        .map(|name| (name.name.to_owned(), name.number))
        .collect();
    for list in [&mut sdk, &mut ours] {
        list.retain(|(_, number)| !ours_alone.contains(number));
        list.sort();
    }
    assert_eq!(ours, sdk);
}

/// Requires each element to have the bits that the widths in its name add up to.
fn compare_sizes(sdk: &[(String, u32)], prefix: &str) {
    for (name, _) in sdk {
        let format: Format = format!("{prefix}{name}").parse().unwrap();
        if matches!(format.family(), Family::Texel | Family::Typeless) {
            let widths = name.split(|c: char| !c.is_ascii_digit());
            let bits: usize = widths.filter_map(|width| width.parse::<usize>().ok()).sum();
            assert_eq!(8 * format.size(), bits, "{name}");
        }
    }
}

#[test]
fn dxgi_formats() {
    for path in [
        "/usr/include/directx/dxgiformat.h",
        "/usr/share/mingw-w64/include/dxgiformat.h",
    ] {
        if let Some(sdk) = enumerators(path, "DXGI_FORMAT_") {
            compare_sizes(&sdk, "DXGI_FORMAT_");
            // 191 is newer than both headers, and sampler feedback than MinGW's.
            let newer: &[u32] = if path.contains("mingw") {
                &[189, 190, 191]
            } else {
                &[191]
            };
            compare(
                sdk,
                |format| format.dxgi().filter(|_| !format.is_xbox_only()),
                newer,
            );
        }
    }
}

#[test]
fn direct3d_9_formats_and_declaration_types() {
    let path = "/usr/share/mingw-w64/include/d3d9types.h";
    if let Some(sdk) = enumerators(path, "D3DFMT_") {
        compare_sizes(&sdk, "D3DFMT_");
        compare(sdk, Format::d3dformat, &[u32::from_le_bytes(*b"RXGB")]);
    }
    if let Some(sdk) = enumerators(path, "D3DDECLTYPE_") {
        compare(sdk, Format::decltype, &[]);
    }
}

/// The value of `name="..."` in a tag.
fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    tag.split_once(&format!(" {name}=\""))?.1.split('"').next()
}

#[test]
fn vulkan_numbers() {
    let Some(header) = header("/usr/include/vulkan/vulkan_core.h") else {
        return;
    };
    let enumerator = |line: &'_ str| {
        let (name, number) = line.trim().strip_suffix(',')?.split_once(" = ")?;
        let is_format = name.starts_with("VK_FORMAT_");
        Some((
            name.to_owned(),
            number.parse::<u32>().ok().filter(|_| is_format)?,
        ))
    };
    let sdk = Vec::from_iter(header.lines().filter_map(enumerator));
    let lacking = [
        "R64",
        "BC1_RGB_",
        "ETC2",
        "EAC",
        "ASTC",
        "PVRTC",
        "PLANE",
        "_422",
        "4PACK16",
        "D16_UNORM_S8",
        "_NV",
    ];
    for (name, number) in &sdk {
        let found = name.parse::<Format>().ok();
        assert_eq!(found, Format::from_vulkan(*number).ok(), "{name}");
        assert!(
            found.is_some() || lacking.iter().any(|part| name.contains(part)),
            "{name}"
        );
    }
    for format in Format::all() {
        // VK_KHR_maintenance5 is newer than Debian 12's header.
        if let Some(Name {
            number: number @ ..1000470000,
            ..
        }) = format.vulkan()
        {
            assert!(
                sdk.contains(&(format.vulkan_name().unwrap(), number)),
                "{format}"
            );
        }
    }
}

/// The registry gives each channel's width and kind. A name's fields give their order.
#[test]
fn vulkan_layouts() {
    let Some(registry) = header("/usr/share/vulkan/registry/vk.xml") else {
        return;
    };
    let mut checked = 0;
    for entry in registry.split("<format").skip(1) {
        let entry = entry.split("</format>").next().unwrap();
        let name = attribute(entry, "name").unwrap_or_default();
        let Ok(format) = name.parse::<Format>() else {
            continue;
        };
        // The registry counts the 40 bits that matter, and not the padding.
        if format.size() > 0 && name != "VK_FORMAT_D32_SFLOAT_S8_UINT" {
            assert_eq!(
                attribute(entry, "blockSize"),
                Some(&*format.size().to_string()),
                "{name}"
            );
        }
        let Ok(texel) = format.texel() else { continue };
        let stem = name
            .split('_')
            .filter(|word| word.ends_with(char::is_numeric) && !word.contains("PACK"));
        let stem = String::from_iter(stem);
        let widths = stem
            .split(char::is_alphabetic)
            .skip(1)
            .map(|width| width.parse::<u8>().unwrap());
        let fields = Vec::from_iter(stem.matches(char::is_alphabetic).zip(widths));
        let word = attribute(entry, "packed").map(|bits| bits.parse::<u8>().unwrap());
        let components = Vec::from_iter(entry.split("<component").skip(1));
        assert_eq!(components.len(), texel.channels().len(), "{name}");
        for channel in texel.channels() {
            let letter = channel.component.letter().to_string();
            let at = fields.iter().position(|field| field.0 == letter).unwrap();
            let (before, width) = (
                fields[..at].iter().map(|field| field.1).sum::<u8>(),
                fields[at].1,
            );
            let offset = word.map_or(before, |word| {
                before / word * word + word - before % word - width
            });
            assert_eq!((channel.offset, channel.width), (offset, width), "{name}");
            let component = components
                .iter()
                .find(|tag| attribute(tag, "name") == Some(&letter));
            let kinds: &[Kind] = match attribute(component.unwrap(), "numericFormat").unwrap() {
                "UNORM" => &[Kind::Unorm],
                "SNORM" => &[Kind::Snorm],
                "UINT" | "USCALED" => &[Kind::Uint],
                "SINT" | "SSCALED" => &[Kind::Sint],
                "SRGB" if letter == "A" => &[Kind::Unorm],
                "SRGB" => &[Kind::Srgb],
                _ => &[Kind::Float, Kind::SharedExponent],
            };
            assert!(kinds.contains(&channel.kind), "{name}");
        }
        checked += 1;
    }
    assert!(checked >= 120, "{checked}");
}

#[test]
fn opengl_numbers() {
    let headers = ["/usr/include/GL/gl.h", "/usr/include/GL/glext.h"].map(header);
    let [Some(old), Some(new)] = headers else {
        return;
    };
    let defines = Vec::from_iter(old.lines().chain(new.lines()).filter_map(|line| {
        let mut words = line.strip_prefix("#define GL_")?.split_whitespace();
        let name = words.next()?;
        Some((
            name,
            u32::from_str_radix(words.next()?.strip_prefix("0x")?, 16).ok()?,
        ))
    }));
    for format in Format::all() {
        if let Some(Name { name, number }) = format.opengl() {
            assert!(defines.contains(&(name, number)), "{name}");
            assert_eq!(Format::from_opengl(number), Ok(format));
        }
    }
}
