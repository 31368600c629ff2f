//! From names and numbers to formats.

use std::str::FromStr;

use super::row::Sdk;
use super::spelling::{self, Misspelling, strip_prefix};
use super::suggest::nearest_names;
use super::table::TABLE;
use super::{Format, FormatError, Name};

impl Format {
    /// The longest name that is looked up, in bytes.
    pub const MAX_NAME_LENGTH: usize = 128;

    /// The listed format of this name, for constants. For other names, use [`str::parse`].
    ///
    /// ```
    /// # use dxpack_core::Format;
    /// const NORMAL: Format = Format::named("DEC3N");
    /// assert_eq!(NORMAL.size(), 4);
    /// ```
    ///
    /// # Panics
    ///
    /// If no SDK lists the name. In a constant, that stops the build.
    pub const fn named(name: &str) -> Self {
        Self::find(name).expect("no SDK lists a format of this name")
    }

    const fn find(name: &str) -> Option<Self> {
        let mut index = 0;
        while index < TABLE.len() {
            let mut column = 0;
            while let Some((sdk, listed)) = TABLE[index].name(column) {
                // Most names are passed over by their length alone.
                let bare = if name.len() == listed.len() + sdk.prefix().len() {
                    strip_prefix(name.as_bytes(), sdk.prefix())
                } else {
                    Some(name.as_bytes())
                };
                if let Some(bare @ [_, ..]) = bare
                    && bare.eq_ignore_ascii_case(listed.as_bytes())
                {
                    return Some(Self::listed(index));
                }
                column += 1;
            }
            index += 1;
        }
        None
    }

    /// The D3DFORMAT for which `spelling`, this format's in DXGI's style, could be mistaken. The two
    /// styles list bit fields in opposite orders.
    pub(super) fn lookalike(self, spelling: &str) -> Option<&'static str> {
        let is_direct3d = self.row().names().any(|(sdk, _)| sdk < Sdk::Vulkan);
        let texel = self
            .texel
            .filter(|texel| !is_direct3d && texel.whole_byte().is_none())?;
        let (stem, _) = spelling.split_once('_')?;
        let other = Self::find(stem).filter(|other| other.size() == texel.size())?;
        Some(other.d3dformat()?.name)
    }

    /// The format with this `DXGI_FORMAT` value. 189 and 190 are taken as Xbox's.
    pub fn from_dxgi(number: u32) -> Result<Self, FormatError> {
        Self::from_number("DXGI_FORMAT", number, Self::dxgi)
    }

    /// The format with this `D3DDECLTYPE` value.
    pub fn from_decltype(number: u32) -> Result<Self, FormatError> {
        Self::from_number("D3DDECLTYPE", number, Self::decltype)
    }

    /// The format with this `D3DFORMAT` value, which may be any of its FourCCs.
    pub fn from_d3dformat(number: u32) -> Result<Self, FormatError> {
        let is_code = |letters: &&str| letters.as_bytes() == number.to_le_bytes();
        let by_letters = Self::all().find(|format| format.four_ccs().iter().any(is_code));
        by_letters.map_or_else(
            || Self::from_number("D3DFORMAT", number, Self::d3dformat),
            Ok,
        )
    }

    /// The format with this `VkFormat` value.
    pub fn from_vulkan(number: u32) -> Result<Self, FormatError> {
        let has_number = |format: &Self| format.row().vulkan.iter().any(|name| name.0 == number);
        let numbering = "VkFormat";
        (Self::all().find(has_number)).ok_or(FormatError::UnknownNumber { numbering, number })
    }

    /// The format with this value of an OpenGL sized internal format.
    pub fn from_opengl(number: u32) -> Result<Self, FormatError> {
        Self::from_number("OpenGL sized format", number, Self::opengl)
    }

    fn from_number(
        numbering: &'static str,
        number: u32,
        name: impl Fn(Self) -> Option<Name>,
    ) -> Result<Self, FormatError> {
        Self::all()
            .find(|&format| name(format).is_some_and(|name| name.number == number))
            .ok_or(FormatError::UnknownNumber { numbering, number })
    }
}

/// Any name of a listed format, in any letter case and with or without its prefix, or a layout
/// spelled in DXGI's style, such as `R11G11B10_SNORM`. A spelling that looks like a D3DFORMAT with
/// other bits, such as `R5G6B5_UNORM`, needs `DXGI_FORMAT_` in front.
impl FromStr for Format {
    type Err = FormatError;

    fn from_str(name: &str) -> Result<Self, FormatError> {
        if name.len() > Self::MAX_NAME_LENGTH {
            return Err(FormatError::NameTooLong { length: name.len() });
        }
        let name = name.trim();
        if let Some(format) = Self::find(name) {
            return Ok(format);
        }
        let upper = name.to_ascii_uppercase();
        match spelling::parse(upper.strip_prefix("DXGI_FORMAT_").unwrap_or(&upper)) {
            Ok(texel) => {
                let format = Self::of_texel(texel);
                match format.lookalike(&upper) {
                    Some(d3dformat) => Err(FormatError::AmbiguousName {
                        name: upper,
                        d3dformat,
                    }),
                    None => Ok(format),
                }
            }
            Err(Misspelling::Rule(rule)) => Err(FormatError::UnsupportedLayout {
                name: name.to_owned(),
                rule,
            }),
            Err(Misspelling::Syntax) => Err(FormatError::UnknownName {
                name: name.to_owned(),
                nearest: nearest_names(&upper),
            }),
        }
    }
}
