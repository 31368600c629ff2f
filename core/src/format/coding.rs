//! Formats whose texels have no bytes of their own: blocks, video, 4:2:2 pairs and bits.

use super::{Component, Family, Format, FormatError, Scalar, Texel};

/// How such a format's bytes give its texels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scheme {
    Bc1,
    Bc2,
    Bc3,
    Bc4,
    Bc5,
    Bc6h,
    Bc7,
    /// BC3 with its red where alpha would be.
    Rxgb,
    /// Luma and chroma, in BT.601's limited range.
    Yuv,
    /// Codes that several texels share, or that share a byte.
    SharedCodes,
    /// The x and y of a unit vector.
    Normal,
}

/// A plane of luma, and below it a plane of chroma pairs with the same pitch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Planes {
    /// Bytes in one sample.
    pub bytes: u32,
    /// Texels across that share a chroma pair.
    pub across: u32,
    /// Rows that share it.
    pub down: u32,
}

/// How an image is stored: rows of texels, of blocks, or of a planar format's samples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// Elements in a row.
    pub columns: usize,
    /// Rows in a slice. Those of a chroma plane follow those of the luma.
    pub rows: usize,
    /// Bytes in an element.
    pub size: usize,
}

impl Format {
    pub(crate) const fn scheme(self) -> Option<Scheme> {
        match self.row().coding {
            Some((scheme, _)) => Some(scheme),
            None => None,
        }
    }

    pub(crate) const fn planes(self) -> Option<Planes> {
        self.row().planes
    }

    /// The channels that decoding gives, if it can be decoded. For a block-compressed or video
    /// format they are those of its [`plain`](Self::plain) format.
    #[inline]
    pub fn decoded(self) -> Result<Texel, FormatError> {
        let coded = || Some(self.row().coding?.1);
        (self.texel.or_else(coded)).ok_or(FormatError::NotConvertible(self))
    }

    /// The format with one texel in each element that is nearest to this one, such as
    /// `R8G8B8A8_UNORM_SRGB` for `BC7_UNORM_SRGB`. Most formats are their own.
    pub fn plain(self) -> Result<Self, FormatError> {
        match self.texel {
            Some(_) => Ok(self),
            None => self.decoded().map(Self::of_texel),
        }
    }

    /// The listed format with this layout, or else an unlisted one.
    pub(crate) fn of_texel(texel: Texel) -> Self {
        let listed = Self::all().find(|format| format.texel == Some(texel));
        listed.unwrap_or(Self {
            row: None,
            texel: Some(texel),
        })
    }

    /// `texel` under this format's name, for one side of a conversion whose errors must name it.
    pub(crate) const fn seen_as(self, texel: Texel) -> Self {
        Self {
            texel: Some(texel),
            ..self
        }
    }

    /// One stored element, if the format can be decoded or copied. A block is seen as unsigned words.
    #[inline]
    pub fn element(self) -> Result<Texel, FormatError> {
        if let Some(texel) = self.texel {
            return Ok(texel);
        }
        if self.family() != Family::BlockCompressed {
            self.decoded()?;
        }
        let size = self.grid(1, 1).map_or(1, |grid| grid.size);
        let word = Scalar::integer(false, 8 * size.min(4) as u32);
        let words = Component::RGBA.into_iter().take(size / word.size());
        Ok(Texel::array(word, words))
    }

    /// How an image of this size is stored, or `None` if the format has no known layout.
    pub fn grid(self, width: usize, height: usize) -> Option<Grid> {
        let groups = |length: usize, group: u32| length.div_ceil(group as usize);
        if let Some(planes) = self.planes() {
            return Some(Grid {
                columns: groups(width, planes.across).saturating_mul(planes.across as usize),
                rows: height.saturating_add(groups(height, planes.down)),
                size: planes.bytes as usize,
            });
        }
        self.block().map(|block| Grid {
            columns: groups(width, block.width),
            rows: groups(height, block.height),
            size: block.bytes as usize,
        })
    }
}
