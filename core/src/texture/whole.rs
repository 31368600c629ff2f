//! A whole texture: its description, and the data of all its mips and layers.

use super::error::zeroed;
use super::mips::Chain;
use super::{
    AlphaMode, DdsHeader, Description, HeaderKind, ImageConverter, Preview, Quality, TextureError,
};
use crate::codec::{CodecError, ConvertOptions, Extent, Placement, Streaming};
use crate::format::Format;
use crate::memory::{Alone, Crew};

/// A texture whose data is any bytes, owned or borrowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Texture<Data> {
    description: Description,
    data: Data,
}

impl<'a> Texture<&'a [u8]> {
    /// The texture in the bytes of a DDS file, which are not copied.
    pub fn from_dds(file: &'a [u8]) -> Result<Self, TextureError> {
        let header = DdsHeader::read(file, file.len() as u64)?;
        Self::new(header.description, &file[header.size..])
    }

    /// See [`Texture::convert_into`]. Its steps are out of line, since converting needs the stack.
    fn fill(
        &self,
        mut target: Texture<&mut [u8]>,
        options: &ConvertOptions,
        quality: Quality,
        crew: &dyn Crew,
    ) -> Result<(), TextureError> {
        let (src, dst) = (self.description, target.description);
        check_pair(&src, &dst)?;
        let mut given = ImageConverter::between(src.format, dst.format, options, quality)?;
        let kept = src.mip_levels.min(dst.mip_levels);
        let chain = (kept < dst.mip_levels)
            .then(|| Chain::new(src.format, dst.format, options, quality))
            .transpose()?;
        if given.texels.can_refuse() {
            self.check_values(&given, kept, crew)?;
            given = ImageConverter::clamping(src.format, dst.format, options, quality)?;
        }
        for layer in 0..src.array_size {
            for mip in 0..kept {
                target.write(mip, layer, &given, self.image(mip, layer)?.0, crew)?;
            }
            let Some(chain) = &chain else { continue };
            target.write_mips(kept, layer, chain, self.image(kept - 1, layer)?, crew)?;
        }
        Ok(())
    }

    /// Refuses the first value in the first `mips` that `converter` would lose.
    #[inline(never)]
    fn check_values(
        &self,
        converter: &ImageConverter,
        mips: u32,
        crew: &dyn Crew,
    ) -> Result<(), TextureError> {
        for (layer, mip) in (0..self.description.array_size)
            .flat_map(|layer| (0..mips).map(move |mip| (layer, mip)))
        {
            let (bytes, extent) = self.image(mip, layer)?;
            converter
                .check_values(bytes, extent, crew)
                .map_err(|error| match error {
                    CodecError::Stopped(_) => error.into(),
                    _ => TextureError::InSubresource { mip, layer, error },
                })?;
        }
        Ok(())
    }
}

#[inline(never)]
fn check_pair(src: &Description, dst: &Description) -> Result<(), TextureError> {
    let shape = |of: &Description| [of.width, of.height, of.depth, of.array_size];
    if shape(src) != shape(dst) {
        let [src, dst] = [src, dst].map(shape);
        return Err(TextureError::Invalid(format!(
            "the source has the width, height, depth and layers {src:?}, and the destination {dst:?}"
        )));
    }
    if dst.checked()?.alpha_mode == AlphaMode::Premultiplied
        && !matches!(src.alpha_mode, AlphaMode::Premultiplied | AlphaMode::Opaque)
    {
        return Err(TextureError::Invalid(format!(
            "this {} is for colours that are multiplied by alpha, and the source's alpha mode does not say that its are",
            dst.format
        )));
    }
    Ok(())
}

impl Texture<&mut [u8]> {
    /// Makes a layer's mips from `first` on, out of the source's image before those.
    #[inline(never)]
    fn write_mips(
        &mut self,
        first: u32,
        layer: u32,
        chain: &Chain,
        (image, extent): (&[u8], Extent),
        crew: &dyn Crew,
    ) -> Result<(), TextureError> {
        let mut values = chain.load(image, extent)?;
        for mip in first..self.description.mip_levels {
            values = values.shrunk(self.description.subresource(mip, layer)?.extent)?;
            self.write(mip, layer, &chain.finish, &chain.store(&values)?, crew)?;
        }
        Ok(())
    }

    #[inline(never)]
    fn write(
        &mut self,
        mip: u32,
        layer: u32,
        converter: &ImageConverter,
        src: &[u8],
        crew: &dyn Crew,
    ) -> Result<(), TextureError> {
        let (place, tight) = (self.description.subresource(mip, layer)?, Placement::PACKED);
        let dst = std::ptr::from_mut(&mut self.data[place.range()]).cast_const();
        // SAFETY: both are borrowed for the call.
        Ok(unsafe {
            converter.run_placed(
                (dst, tight),
                (src, tight),
                place.extent,
                Streaming::Auto,
                crew,
            )
        }?)
    }
}

impl<Data: AsRef<[u8]>> Texture<Data> {
    /// `data` must hold every mip and layer, and may go on after them.
    pub fn new(description: Description, data: Data) -> Result<Self, TextureError> {
        let description = description.checked()?;
        let (length, needed) = (data.as_ref().len() as u64, description.size()?);
        if length < needed {
            return Err(TextureError::DataTooShort { length, needed });
        }
        Ok(Self { description, data })
    }

    /// Its shape, with its mips counted.
    pub fn description(&self) -> &Description {
        &self.description
    }

    /// The bytes of all its mips and layers.
    pub fn data(&self) -> &[u8] {
        &self.data.as_ref()[..self.description.size().unwrap_or(0) as usize]
    }

    /// The bytes of one mip of one layer, and its extent.
    pub fn image(&self, mip: u32, layer: u32) -> Result<(&[u8], Extent), TextureError> {
        let place = self.description.subresource(mip, layer)?;
        Ok((&self.data.as_ref()[place.range()], place.extent))
    }

    /// One image as 8-bit RGBA. See [`Preview`].
    pub fn preview(&self, mip: u32, layer: u32) -> Result<Vec<u8>, TextureError> {
        let (preview, (bytes, extent)) = (
            Preview::new(self.description.format)?,
            self.image(mip, layer)?,
        );
        let mut texels = zeroed(4 * extent.width * extent.height * extent.depth)?;
        preview.run(&mut texels, bytes, Placement::PACKED, extent, &Alone)?;
        Ok(texels)
    }

    /// A DDS file of it, with the oldest header that can describe it.
    pub fn to_dds(&self) -> Result<Vec<u8>, TextureError> {
        Ok([
            &DdsHeader::write(&self.description, HeaderKind::Oldest)?,
            self.data(),
        ]
        .concat())
    }

    /// The same texture in another format, with `mip_levels` mips, or the full chain for 0.
    /// Those that it lacks are made from its last.
    pub fn convert(
        &self,
        format: Format,
        mip_levels: u32,
        options: &ConvertOptions,
        quality: Quality,
    ) -> Result<Texture<Vec<u8>>, TextureError> {
        let description = Description {
            format,
            mip_levels,
            ..self.description
        };
        let mut data = zeroed(description.size()?)?;
        self.convert_into(&mut data, description, options, quality, &Alone)?;
        Texture::new(description, data)
    }

    /// [`Self::convert`] into the caller's memory, as a texture of the same extent and layers.
    pub fn convert_into(
        &self,
        dst: &mut [u8],
        description: Description,
        options: &ConvertOptions,
        quality: Quality,
        crew: &dyn Crew,
    ) -> Result<(), TextureError> {
        let source = Texture {
            description: self.description,
            data: self.data.as_ref(),
        };
        source.fill(Texture::new(description, dst)?, options, quality, crew)
    }
}
