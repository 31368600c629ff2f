//! Decodes some rows of a block-compressed or video image, a piece at a time, into plain texels.
//!
//! Blocks are decoded into a tile of four rows in scratch space, and each row of it is handed to a
//! sink. Blocks that are strided, byte-swapped or too few for a kernel are first copied side by
//! side. Video goes through the `dds` crate's decoders, and `CxV8U8` through the codec, which
//! leaves only z.

use std::ops::Range;

use bytemuck::cast_slice_mut;
use dds::{Channels, ColorFormat, ImageViewMut, Precision, Size};

use super::blocks::{BlockKernel, Output, denominator};
use super::rows::{Rows, Swap};
use crate::codec::{
    ByteOrder, CodecError, Converter, Feed, Field, Options, PerChannel, SRGB_VALUES, SimdLevel,
    fill_z,
};
use crate::format::{Component, Format, Kind, Scalar, Scheme, Texel, spelled};
use crate::memory::{Line, Scratch, carve};

/// Scratch bytes for four rows of decoded texels.
const TILE_BYTES: usize = 4 << 10;
/// The most blocks in a tile.
const TILE_BLOCKS: usize = 64;
/// The most texels that are held as doubles, which leaves scratch space for the codec.
const DOUBLES_PIECE: usize = 32;
/// The most texels in a piece of a row of video.
const VIDEO_PIECE: usize = 4096;

/// Takes a row, a column, and that many texels from there on.
pub(super) type Sink<'a> = &'a mut dyn FnMut(usize, usize, Line, usize, Scratch<'_>);

/// Who decodes the format.
enum Method {
    Blocks(BlockKernel),
    Video(dds::Format, ColorFormat),
    /// Gives x and y as floats.
    Normals(Converter),
}

pub(super) struct Reader {
    format: Format,
    scheme: Scheme,
    method: Method,
    swap: Swap,
    /// Bytes in a decoded texel.
    size: usize,
    /// What to make of the decoder's numerators, if the result is doubles.
    pub doubles: PerChannel<Feed>,
}

/// The layout in which a format's decoder gives this output.
pub(super) fn layout_of(format: Format, output: Output) -> Result<Texel, CodecError> {
    let codes = format.decoded()?;
    Ok(match (format.scheme(), output) {
        (Some(Scheme::Bc6h), _) => const { spelled("R16G16B16X16_FLOAT") },
        (Some(Scheme::Rxgb), Output::Codes) => const { spelled("X8G8B8R8_UNORM") },
        (Some(Scheme::Rxgb), _) => const { spelled("X32G32B32R32_FLOAT") },
        (_, Output::Codes) => codes,
        _ => Texel::array(
            Scalar::F32,
            Component::RGBA.into_iter().take(codes.channels().len()),
        ),
    })
}

impl Reader {
    pub fn new(
        format: Format,
        output: Output,
        order: ByteOrder,
        level: SimdLevel,
    ) -> Result<Self, CodecError> {
        let (codes, layout) = (format.decoded()?, layout_of(format, output)?);
        let scheme = format
            .scheme()
            .expect("a format with no texel is decoded by a scheme");
        let method = match scheme {
            Scheme::Normal if output == Output::Codes => {
                let reason = format!("{format} has no code for z; read its raw codes as V8U8");
                return Err(CodecError::InvalidOption(reason));
            }
            Scheme::Normal => {
                let (stored, options) = (const { Format::named("V8U8") }, Options::DEFAULT);
                let options = Options {
                    swizzle: Some("rg0".parse()?),
                    ..options
                };
                Method::Normals(Converter::decoder(stored, Scalar::F32, &options)?)
            }
            Scheme::Yuv | Scheme::SharedCodes => {
                let dxgi = format.dxgi().and_then(|name| name.number.try_into().ok());
                // UYVY is the only one of these that has no DXGI number.
                let theirs = dxgi
                    .and_then(dds::Format::from_dxgi)
                    .unwrap_or(dds::Format::UYVY);
                let channels = match layout.channels().len() {
                    1 => Channels::Grayscale,
                    3 => Channels::Rgb,
                    _ => Channels::Rgba,
                };
                let precision = match layout.channels()[0].width {
                    8 => Precision::U8,
                    16 => Precision::U16,
                    _ => Precision::F32,
                };
                Method::Video(theirs, ColorFormat::new(channels, precision))
            }
            _ => Method::Blocks(BlockKernel::new(
                format,
                scheme,
                codes.channels()[0],
                output,
                level,
            )),
        };
        Ok(Self {
            format,
            scheme,
            method,
            swap: Swap::new(order, format)?,
            size: layout.size(),
            doubles: PerChannel::new(),
        })
    }

    pub fn calls_dds(&self) -> bool {
        matches!(self.method, Method::Video(..))
    }

    /// Decodes a row of whole blocks straight into four tight rows of `dst`, if it can.
    ///
    /// # Safety
    ///
    /// `count` blocks of `src` are readable, their texels in `dst` are writable, and no byte is in both.
    #[inline]
    pub unsafe fn try_read_into(&self, dst: Line, pitch: isize, src: Line, count: usize) -> bool {
        let Method::Blocks(kernel) = &self.method else {
            return false;
        };
        let can = count >= BlockKernel::LARGEST_GROUP
            && self.doubles.is_empty()
            && !self.swap.changes_bytes()
            && src.is_tight(self.format.size())
            && dst.is_tight(self.size);
        if can {
            // SAFETY: the caller vouches for both sides, which are tight.
            unsafe { kernel.run(Line::new(dst.start, pitch), src.start, count) };
        }
        can
    }

    /// Gives `sink` the texels of some `rows` and `columns` of one slice, whose height is `height`.
    /// The columns start with a block.
    ///
    /// # Safety
    ///
    /// The slice's elements are readable.
    pub unsafe fn read(
        &self,
        src: Rows,
        height: usize,
        [columns, rows]: [Range<usize>; 2],
        mut scratch: Scratch<'_>,
        sink: Sink<'_>,
    ) {
        let tile = carve(&mut scratch, TILE_BYTES, 1).start;
        // SAFETY: the caller's obligations are the same, and the tile is this call's own.
        unsafe {
            match &self.method {
                Method::Blocks(kernel) => {
                    self.read_blocks(kernel, src, [columns, rows], tile, scratch, sink);
                }
                Method::Video(format, colour) => {
                    self.read_video(
                        (*format, *colour),
                        src,
                        height,
                        [columns, rows],
                        scratch,
                        sink,
                    );
                }
                Method::Normals(converter) => {
                    self.read_normals(converter, src, [columns, rows], tile, scratch, sink);
                }
            }
        }
    }

    /// Copies `count` elements to `room`, side by side and in the usual byte order.
    ///
    /// # Safety
    ///
    /// The elements are readable, and `room` holds them.
    unsafe fn gather(&self, room: *mut u8, src: Line, count: usize) {
        let size = self.format.grid(1, 1).map_or(0, |grid| grid.size);
        // SAFETY: the caller's obligations are the same, and the copy fills what is then swapped.
        unsafe {
            Line::new(room, size as isize).copy_from(src, size, count);
            self.swap
                .apply(std::slice::from_raw_parts_mut(room, size * count));
        }
    }

    /// # Safety
    ///
    /// As [`Self::read`], and `tile` has [`TILE_BYTES`].
    unsafe fn read_blocks(
        &self,
        kernel: &BlockKernel,
        src: Rows,
        [columns, rows]: [Range<usize>; 2],
        tile: *mut u8,
        mut scratch: Scratch<'_>,
        sink: Sink<'_>,
    ) {
        const FEWEST: usize = BlockKernel::LARGEST_GROUP;
        let (block, pitch) = (self.format.size(), TILE_BYTES / 4);
        let most = (pitch / (4 * self.size)).min(TILE_BLOCKS);
        let copy = carve(&mut scratch, block, most).start;
        let doubles = carve(&mut scratch, 8 * self.doubles.len(), DOUBLES_PIECE);
        for top in (rows.start / 4 * 4..rows.end).step_by(4) {
            for left in columns.clone().step_by(4 * most) {
                let width = (columns.end - left).min(4 * most);
                let (blocks, count) = (src.row(top / 4).skip(left / 4), width.div_ceil(4));
                // SAFETY: these are some of the caller's blocks, and each room holds `most` of them.
                unsafe {
                    let start = if count >= FEWEST
                        && blocks.is_tight(block)
                        && !self.swap.changes_bytes()
                    {
                        blocks.start
                    } else {
                        copy.write_bytes(0, FEWEST * block);
                        self.gather(copy, blocks, count);
                        copy
                    };
                    kernel.run(Line::new(tile, pitch as isize), start, count.max(FEWEST));
                    for y in rows.start.max(top)..rows.end.min(top + 4) {
                        let texels = Line::new(tile.add((y - top) * pitch), self.size as isize);
                        if self.doubles.is_empty() {
                            sink(y, left, texels, width, scratch);
                            continue;
                        }
                        for done in (0..width).step_by(DOUBLES_PIECE) {
                            let count = (width - done).min(DOUBLES_PIECE);
                            self.divide_in_doubles(doubles, texels.skip(done), count);
                            sink(y, left + done, doubles, count, scratch);
                        }
                    }
                }
            }
        }
    }

    /// Gives each value from its numerator, so that it is rounded only once.
    ///
    /// # Safety
    ///
    /// `count` decoded texels are readable in `src`, and as many elements writable in `dst`.
    #[inline(never)]
    unsafe fn divide_in_doubles(&self, dst: Line, src: Line, count: usize) {
        let first = self
            .format
            .decoded()
            .map_or(Kind::Unorm, |codes| codes.channels()[0].kind);
        for (channel, feed) in self.doubles.iter().enumerate() {
            let position = feed
                .field
                .bits()
                .map_or(0, |bits| usize::from(bits.offset / 32));
            let divisor = f64::from(denominator(self.scheme, position, first == Kind::Snorm));
            let is_scaled = feed.is_scaled();
            for texel in 0..count {
                // SAFETY: this is one number of one of the caller's elements, on each side.
                unsafe {
                    let numerator = src.skip(texel).start.cast::<f32>().add(position).read();
                    let value = match feed.field {
                        Field::Constant(constant) => constant.into(),
                        _ if first == Kind::Srgb && position < 3 => {
                            SRGB_VALUES[usize::from(numerator as u8)]
                        }
                        _ => f64::from(numerator) / divisor,
                    };
                    let value = if is_scaled {
                        value * feed.loaded.scale + feed.loaded.bias
                    } else {
                        value
                    };
                    dst.skip(texel)
                        .start
                        .cast::<f64>()
                        .add(channel)
                        .write(value);
                }
            }
        }
    }

    /// # Safety
    ///
    /// As [`Self::read`].
    #[inline(never)]
    unsafe fn read_video(
        &self,
        (format, colour): (dds::Format, ColorFormat),
        src: Rows,
        height: usize,
        [columns, rows]: [Range<usize>; 2],
        scratch: Scratch<'_>,
        sink: Sink<'_>,
    ) {
        let grid = |width| {
            self.format
                .grid(width, 1)
                .expect("a format that decodes has a grid")
        };
        // The rows of a planar format share their chroma in pairs.
        let is_planar = self.format.planes().is_some();
        let top = rows.start - rows.start % (1 + usize::from(is_planar));
        let chroma = height + top / 2..height + rows.end.div_ceil(2);
        let (mut packed, mut texels) = (Vec::<u8>::new(), Vec::<u8>::new());
        for left in columns.clone().step_by(VIDEO_PIECE) {
            let width = (columns.end - left).min(VIDEO_PIECE);
            let (skipped, stored) = (grid(left).columns, grid(width));
            packed.clear();
            for y in (top..rows.end).chain(chroma.clone().filter(|_| is_planar)) {
                let count = if is_planar && y < height {
                    width
                } else {
                    stored.columns
                };
                let start = packed.len();
                packed.resize(start + count * stored.size, 0);
                // SAFETY: these are some of the caller's elements, and the room was just made.
                unsafe {
                    self.gather(
                        packed[start..].as_mut_ptr(),
                        src.row(y).skip(skipped),
                        count,
                    )
                };
            }
            texels.resize((rows.end - top) * width * self.size, 0);
            let size = Size::new(width as u32, (rows.end - top) as u32);
            let image =
                ImageViewMut::new(&mut texels, size, colour).expect("the room fits the size");
            dds::decode(&mut &packed[..], image, format, &Default::default())
                .expect("the rows are whole");
            for y in rows.clone() {
                let row = texels[(y - top) * width * self.size..].as_ptr();
                sink(y, left, Line::new(row, self.size as isize), width, scratch);
            }
        }
    }

    /// # Safety
    ///
    /// As [`Self::read_blocks`].
    #[inline(never)]
    unsafe fn read_normals(
        &self,
        converter: &Converter,
        src: Rows,
        [columns, rows]: [Range<usize>; 2],
        tile: *mut u8,
        mut scratch: Scratch<'_>,
        sink: Sink<'_>,
    ) {
        const PIECE: usize = 256;
        let (stored, vectors) = (carve(&mut scratch, 2, PIECE), Line::new(tile, 12));
        for y in rows {
            for left in columns.clone().step_by(PIECE) {
                let count = (columns.end - left).min(PIECE);
                // SAFETY: these are some of the caller's elements, and both rooms hold a piece.
                let bytes = unsafe {
                    self.gather(stored.start, src.row(y).skip(left), count);
                    converter.run_block(vectors, stored, count, scratch);
                    std::slice::from_raw_parts_mut(tile, 12 * count)
                };
                fill_z(cast_slice_mut(bytes));
                sink(y, left, vectors, count, scratch);
            }
        }
    }
}
