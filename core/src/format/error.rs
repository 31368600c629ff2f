//! Why a format was not found, or cannot be converted.

use super::{Family, Format};

/// A name or number that is no format, or a format that has no values to convert.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(
    missing_docs,
    reason = "the messages describe the variants and their fields"
)]
pub enum FormatError {
    #[error("unknown format {name:?}{}", suggestion(nearest))]
    UnknownName { name: String, nearest: Vec<String> },
    #[error(
        "a format name has at most {} bytes, and this one has {length}",
        Format::MAX_NAME_LENGTH
    )]
    NameTooLong { length: usize },
    #[error(
        "{name:?} is ambiguous: write {d3dformat} for the D3DFORMAT, whose fields run from the high bits down, or DXGI_FORMAT_{name} for fields from bit 0 up"
    )]
    AmbiguousName {
        name: String,
        d3dformat: &'static str,
    },
    #[error("unsupported format {name:?}: {rule}")]
    UnsupportedLayout { name: String, rule: &'static str },
    #[error("{number} is not a known {numbering}")]
    UnknownNumber {
        numbering: &'static str,
        number: u32,
    },
    #[error("{0} cannot be converted: {advice}", advice = advice(*.0))]
    NotConvertible(Format),
}

fn suggestion(nearest: &[String]) -> String {
    if nearest.is_empty() {
        String::new()
    } else {
        format!("; did you mean {}?", nearest.join(" or "))
    }
}

fn advice(format: Format) -> String {
    let text = match format.family() {
        Family::BlockCompressed => "it is block-compressed; use a BC codec such as DirectXTex",
        Family::Video => {
            "it is a video format, which needs a colour matrix; use a video library such as FFmpeg"
        }
        Family::Subsampled => {
            "it is a 4:2:2 format, where two texels share red and blue; use R8G8B8A8_UNORM to read each pair"
        }
        Family::Palette => {
            "it holds palette indices; use R8_UINT or R8G8_UINT and look them up in the palette"
        }
        Family::OneBit => {
            "it is a 1-bit format, with eight texels in a byte; use R8_UINT and unpack the bits"
        }
        Family::Typeless => {
            return format!(
                "it is typeless, so its bits have no meaning yet; use {}",
                typed_views(format).join(" or ")
            );
        }
        Family::Unknown => "it names no layout; use the format that the data really has",
        Family::Other | Family::Texel => {
            "no conversion is defined for it; use a UINT format of the same size to read its bits"
        }
    };
    text.to_owned()
}

/// The DXGI formats whose channels have the widths that a typeless name gives.
fn typed_views(typeless: Format) -> Vec<String> {
    let name = typeless.to_string();
    let fields = name.trim_end_matches("_TYPELESS");
    let is_view = |format: &Format| {
        format.dxgi().is_some()
            && format.texel().is_ok_and(|texel| {
                let spelled: String = super::spelling::fields(texel)
                    .iter()
                    .map(|field| format!("{}{}", field.letter, field.width))
                    .collect();
                spelled.replace('D', "R").replace('S', "G") == fields
            })
    };
    Format::all()
        .filter(is_view)
        .map(|format| format.to_string())
        .collect()
}
