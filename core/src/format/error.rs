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
        family if format.scheme().is_some() => {
            let kind = match family {
                Family::BlockCompressed => "block-compressed",
                Family::Video => "a video format",
                Family::Subsampled => "a 4:2:2 format",
                Family::OneBit => "a 1-bit format",
                _ => "not a plain texel",
            };
            return format!(
                "it is {kind}, so it only converts as an image, with a width and height"
            );
        }
        Family::Video => {
            "no decoder is defined for this video format; use a video library such as FFmpeg"
        }
        Family::Palette => {
            "it holds palette indices; use R8_UINT or R8G8_UINT and look them up in the palette"
        }
        Family::OneBit => "the order of its bits is not defined; use R8_UINT and unpack them",
        Family::Typeless | Family::BlockCompressed => {
            return format!(
                "it is typeless, so its bits have no meaning yet; use {}",
                Vec::from_iter(format.typed_views().map(|view| view.to_string())).join(" or ")
            );
        }
        Family::Unknown => "it names no layout; use the format that the data really has",
        Family::Other if format.size() == 0 => {
            "its planes lie apart; use the format of the plane that the data holds"
        }
        Family::Other | Family::Subsampled | Family::Texel => {
            "no conversion is defined for it; use a UINT format of the same size to read its bits"
        }
    };
    text.to_owned()
}

impl Format {
    /// The DXGI formats that give this typeless one a meaning.
    pub(crate) fn typed_views(self) -> impl Iterator<Item = Self> {
        let name = self.to_string();
        // What a typeless name would call its layout. Those write depth as R, and stencil as G.
        let stem = |format: &Self| match format.texel() {
            Ok(texel) => {
                let fields = super::spelling::fields(texel).into_iter();
                let fields = fields.map(|field| format!("{}{}", field.letter, field.width));
                Some(
                    String::from_iter(fields)
                        .replace('D', "R")
                        .replace('S', "G"),
                )
            }
            _ => format
                .scheme()
                .and(format.dxgi()?.name.split('_').next().map(str::to_owned)),
        };
        let is_view = move |format: &Self| {
            format.dxgi().is_some() && stem(format).as_deref() == name.strip_suffix("_TYPELESS")
        };
        let is_typeless = self.to_string().ends_with("_TYPELESS");
        Self::all().filter(move |format| is_typeless && is_view(format))
    }
}
