//! Between a DDS header's fields, which the `dds` crate reads and writes, and a description.

use dds::header::{
    Caps, Caps2, DdsFlags, Dx9Header, FourCC, Header, MiscFlags, PixelFormatFlags, RawDx10Header,
    RawHeader,
};

use super::dds_pixel_format::{format_of, legacy_pixel_format};
use super::{AlphaMode, Description, TextureError};
use crate::format::Format;
use crate::tiling::Dimension;

/// The magic word and `DDS_HEADER`. The 20 bytes of `DDS_HEADER_DXT10` may follow.
const LEGACY_SIZE: usize = 128;

/// Which header to write.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HeaderKind {
    /// The legacy one, which old games need, unless only the DX10 one can say the same.
    #[default]
    Oldest,
    /// The DX10 one.
    Dx10,
}

/// What the start of a DDS file says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DdsHeader {
    /// Its texture, which has been checked.
    pub description: Description,
    /// Bytes before the texture's data.
    pub size: usize,
}

impl DdsHeader {
    /// The most bytes in a header.
    pub const MAX_SIZE: usize = 148;

    /// Reads the `start` of a file of `length` bytes, and checks that the file holds its texture.
    /// Where writers are known to get a count wrong, the length decides.
    pub fn read(start: &[u8], length: u64) -> Result<Self, TextureError> {
        let Some(mut fields) = start.strip_prefix(&Header::MAGIC) else {
            return Err(TextureError::NotDds(start[..start.len().min(4)].to_vec()));
        };
        let raw = RawHeader::read(&mut fields).map_err(|_| TextureError::FileTooShort {
            length: start.len() as u64,
            needed: if start.len() < LEGACY_SIZE {
                LEGACY_SIZE
            } else {
                Self::MAX_SIZE
            } as u64,
        })?;
        let size = start.len() - fields.len();
        let description = fit(&raw, describe(&raw)?, size as u64, length)?;
        Ok(Self { description, size })
    }

    /// The header of a texture, which its data is to follow.
    pub fn write(description: &Description, kind: HeaderKind) -> Result<Vec<u8>, TextureError> {
        let this = description.checked()?;
        let is_volume = this.dimension == Dimension::Texture3D;
        let mut raw = Header::Dx9(Dx9Header::new_image(
            this.width,
            this.height,
            FourCC::DX10.into(),
        ))
        .with_dimensions(this.width, this.height, is_volume.then_some(this.depth))
        .with_mipmap_count(this.mip_levels)
        .to_raw();
        raw.caps2.set(Caps2::VOLUME, is_volume);
        raw.caps2
            .set(Caps2::CUBE_MAP | Caps2::CUBE_MAP_ALL_FACES, this.is_cube);
        raw.caps
            .set(Caps::COMPLEX, this.mip_levels > 1 || !raw.caps2.is_empty());
        let top = this.subresource(0, 0)?;
        let (flag, pitch) = match this.format.block() {
            Some(block) if block.height > 1 => (DdsFlags::LINEAR_SIZE, top.slice_pitch),
            _ => (DdsFlags::PITCH, top.row_pitch),
        };
        raw.flags |= flag;
        raw.pitch_or_linear_size = pitch.try_into().unwrap_or(0);

        let (format, faces) = (this.format, if this.is_cube { 6 } else { 1 });
        let dxgi = this.dxgi_format().dxgi();
        // The legacy header has no alpha mode, which matters where it changes what the colours mean.
        let implied = Description {
            alpha_mode: AlphaMode::Unknown,
            ..this
        }
        .checked()?
        .alpha_mode;
        let keeps_alpha = this.alpha_mode == implied
            || matches!(this.alpha_mode, AlphaMode::Straight | AlphaMode::Opaque);
        let fits =
            this.array_size == faces && this.dimension != Dimension::Texture1D && keeps_alpha;
        match (
            legacy_pixel_format(format).filter(|_| fits && kind == HeaderKind::Oldest),
            dxgi,
        ) {
            (Some(legacy), _) => raw.pixel_format = legacy,
            (None, Some(dxgi)) => {
                raw.pixel_format.flags = PixelFormatFlags::FOURCC;
                raw.dx10 = Some(RawDx10Header {
                    dxgi_format: dxgi.number,
                    resource_dimension: this.dimension as u32,
                    misc_flag: if this.is_cube {
                        MiscFlags::TEXTURE_CUBE
                    } else {
                        MiscFlags::empty()
                    },
                    array_size: this.array_size / faces,
                    misc_flags2: this.alpha_mode as u32,
                });
            }
            (None, None) => {
                return Err(TextureError::Inexpressible(format!(
                    "this texture needs the DX10 header, and {format} has no DXGI_FORMAT for it; convert it to a format that has one"
                )));
            }
        }
        let mut bytes = Header::MAGIC.to_vec();
        raw.write(&mut bytes).expect("a vector takes any bytes");
        Ok(bytes)
    }
}

/// The texture that the fields say, with one mip.
fn describe(raw: &RawHeader) -> Result<Description, TextureError> {
    let mut texture = match &raw.dx10 {
        Some(dx10) => {
            let is_cube = dx10.misc_flag.contains(MiscFlags::TEXTURE_CUBE);
            Description {
                // The numbers of `D3D10_RESOURCE_DIMENSION`.
                dimension: match dx10.resource_dimension {
                    2 if raw.height <= 1 => Dimension::Texture1D,
                    4 => Dimension::Texture3D,
                    _ => Dimension::Texture2D,
                },
                array_size: dx10
                    .array_size
                    .max(1)
                    .saturating_mul(if is_cube { 6 } else { 1 }),
                is_cube,
                // It is the low three bits.
                alpha_mode: *AlphaMode::ALL
                    .get(dx10.misc_flags2 as usize % 8)
                    .unwrap_or(&AlphaMode::Unknown),
                ..Description::image(Format::from_dxgi(dx10.dxgi_format)?, raw.width, raw.height)
            }
        }
        None => {
            // NVIDIA Texture Tools sign their files in the reserved words.
            let is_nvidia = raw.reserved1[9].to_le_bytes() == *b"NVTT";
            let image = Description::image(
                format_of(&raw.pixel_format, is_nvidia)?,
                raw.width,
                raw.height,
            );
            // A cube with some faces missing is an array of the others.
            let faces = match (raw.caps2 & Caps2::CUBE_MAP_ALL_FACES).bits().count_ones() {
                _ if !raw.caps2.contains(Caps2::CUBE_MAP) => 1,
                0 => 6,
                faces => faces,
            };
            let is_volume = raw.caps2.contains(Caps2::VOLUME)
                || (raw.flags.contains(DdsFlags::DEPTH) && raw.depth > 1);
            Description {
                dimension: if is_volume && faces == 1 {
                    Dimension::Texture3D
                } else {
                    image.dimension
                },
                array_size: faces,
                is_cube: faces == 6,
                ..image
            }
        }
    };
    match texture.dimension {
        Dimension::Texture3D => {
            (texture.depth, texture.array_size, texture.is_cube) = (raw.depth.max(1), 1, false)
        }
        Dimension::Texture1D => texture.height = 1,
        _ => {}
    }
    texture.checked()
}

/// Gives `texture` the counts of mips and layers that go with the file's length.
fn fit(
    raw: &RawHeader,
    texture: Description,
    header: u64,
    length: u64,
) -> Result<Description, TextureError> {
    let (stated, full) = (raw.mipmap_count.max(1), texture.full_chain());
    let needs = |texture: &Description| texture.size().map_or(u64::MAX, |size| header + size);
    let with_mips = |mip_levels: u32| Description {
        mip_levels: mip_levels.clamp(1, full),
        ..texture
    };
    // Some writers count the faces of one cube as its array size.
    let one_cube = (texture.is_cube && texture.array_size == 36).then(|| Description {
        array_size: 6,
        ..with_mips(stated)
    });
    // Others mark a cube with only some of the flags that it needs.
    let has_faces = raw
        .caps2
        .intersects(Caps2::CUBE_MAP | Caps2::CUBE_MAP_ALL_FACES);
    let is_image = texture.array_size == 1 && texture.dimension == Dimension::Texture2D;
    let unmarked_cube = (has_faces && is_image).then(|| Description {
        array_size: 6,
        is_cube: true,
        ..with_mips(stated)
    });
    let others = [1, full, stated - 1, stated.saturating_add(1)].map(with_mips);
    let mut guesses = [with_mips(stated)]
        .into_iter()
        .chain(one_cube)
        .chain(unmarked_cube)
        .chain(others);
    // With extra bytes at the end, a count stands unless it is nonsense or is not marked as valid.
    let is_marked = raw.flags.contains(DdsFlags::MIPMAP_COUNT)
        || raw.caps.intersects(Caps::MIPMAP | Caps::COMPLEX);
    let least = with_mips(if is_marked && stated <= full {
        stated
    } else {
        1
    });
    let exact = guesses.find(|guess| needs(guess) == length);
    let fitting = || {
        [with_mips(stated), least]
            .into_iter()
            .find(|guess| needs(guess) <= length)
    };
    exact.or_else(fitting).ok_or(TextureError::FileTooShort {
        length,
        needed: needs(&least),
    })
}
