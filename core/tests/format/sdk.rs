//! Names, numbers and sizes against the headers of Debian's directx-headers-dev and mingw-w64-common.

use std::io::{Write, stderr};
use std::{env, fs};

use dxpack_core::Format;
use dxpack_core::format::{Family, Name};

/// The name after `prefix` and the value of each enumerator in a header. None if it is absent.
fn enumerators(path: &str, prefix: &str) -> Option<Vec<(String, u32)>> {
    let Ok(header) = fs::read_to_string(path) else {
        assert!(
            env::var_os("DXPACK_NO_SKIP").is_none_or(|value| value != "1"),
            "{path} is absent"
        );
        writeln!(stderr(), "SKIP: {path} is absent").expect("stderr is writable");
        return None;
    };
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
        if let Some(mut sdk) = enumerators(path, "DXGI_FORMAT_") {
            // 189 is Xbox's, 190 has no layout, and 191 is newer than these headers.
            sdk.retain(|(_, number)| *number < 189);
            compare_sizes(&sdk, "DXGI_FORMAT_");
            compare(sdk, Format::dxgi, &[189, 191]);
        }
    }
}

#[test]
fn direct3d_9_formats_and_declaration_types() {
    let path = "/usr/share/mingw-w64/include/d3d9types.h";
    if let Some(sdk) = enumerators(path, "D3DFMT_") {
        compare_sizes(&sdk, "D3DFMT_");
        compare(sdk, Format::d3dformat, &[]);
    }
    if let Some(sdk) = enumerators(path, "D3DDECLTYPE_") {
        compare(sdk, Format::decltype, &[]);
    }
}
