//! Decoding, encoding and converting, once the arguments are gathered.
//! The input is always found and checked before a result is allocated.

use dxpack_core::Format;
use dxpack_core::codec::{CodecError, Extent, Request, Streaming, Task};
use dxpack_core::memory::View;
use dxpack_core::texture::{ImageConverter, Quality};
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;

use crate::arguments::{Object, Optional};
use crate::arrays::{self, Shape, item_text};
use crate::error::{codec_error, value_error};
use crate::options::ValueOptions;
use crate::packed::{Packed, Wanted};
use crate::position::Position;
use crate::repeats::PlainCall;
use crate::threads::Threads;
use crate::values::{self, Values};

/// Where a call's result goes, and with how many threads.
#[derive(Clone, Copy)]
pub struct Target<'a, 'py> {
    py: Python<'py>,
    out: Optional<'a, 'py>,
    threads: Threads,
    quality: Quality,
    /// The call, if a later one may repeat it.
    plain: Option<&'a PlainCall>,
}

/// What is read: its name in errors, its elements, and their shape.
type Source<'a> = (&'static str, &'a View, &'a [usize]);

impl<'a, 'py> Target<'a, 'py> {
    #[inline]
    pub fn new(
        py: Python<'py>,
        out: Optional<'a, 'py>,
        threads: Optional<'_, '_>,
    ) -> PyResult<Self> {
        let threads = Threads::new(threads)?;
        Ok(Self {
            py,
            out,
            threads,
            quality: Quality::default(),
            plain: None,
        })
    }

    /// Takes the `quality` argument.
    #[inline]
    pub fn with_quality(self, quality: Optional<'_, '_>) -> PyResult<Self> {
        Ok(Self {
            quality: crate::options::quality(quality)?,
            ..self
        })
    }

    #[inline]
    pub fn remembering(self, plain: Option<&'a PlainCall>) -> Self {
        Self { plain, ..self }
    }

    #[inline]
    pub fn decode(
        self,
        src: &Packed<'py>,
        format: Format,
        given: &ValueOptions<'_, 'py>,
    ) -> PyResult<Object<'py>> {
        let dtype = given.dtype()?;
        let out = self.out.map(|out| values::output(out, dtype)).transpose()?;
        let task = Task::Decode(format, out.as_ref().map(|out| out.1).or(dtype));
        let mut request = src.request(task, given, format)?;
        request.dst_items = out.as_ref().and_then(|out| arrays::swapped_items(&out.0));
        let converter = &ImageConverter::cached(&request, self.quality)
            .map_err(value_error)?
            .2;
        let (scalar, channels) = converter.dst_values().expect("a decoder gives values");
        let mut shape = src.batch.clone();
        shape.extend((channels > 1).then_some(channels));
        let array = match out {
            Some((array, _)) => values::check_shape(&array, &shape).map(|()| array)?,
            None => arrays::empty(self.py, &shape, scalar)?,
        };
        let dst = arrays::view_of(&array, scalar.size(), channels > 1);
        // SAFETY: `array` and `src` keep their elements alive, and `array` is writable.
        unsafe {
            self.fill(
                converter,
                &dst,
                ("data", &src.view, &src.batch),
                1,
                src.flips,
            )
        }?;
        self.plain
            .and_then(|call| call.remember(converter.plain()?, &array));
        Ok(self.out.cloned().unwrap_or(array.into_any()))
    }

    /// `check_shape` may refuse the shape of the values, or change what it means.
    #[inline]
    pub fn encode(
        self,
        values: &Object<'py>,
        format: Format,
        wanted: (&Position, bool),
        given: &ValueOptions<'_, 'py>,
        check_shape: impl FnOnce(&mut Values<'py>) -> PyResult<()>,
    ) -> PyResult<Object<'py>> {
        let mut options = given.begin()?;
        let mut values = Values::new(values, format, &mut options, given.dtype()?)?;
        check_shape(&mut values)?;
        given.add_scaling(&mut options, format, values.channels)?;
        let dst = self.packed(format, wanted, &values.batch)?;
        options.byte_order = dst.order;
        let request = Request {
            src_items: values.items,
            dst_items: dst.items,
            ..Request::new(Task::Encode(format, values.scalar), &options)
        };
        let converter = &ImageConverter::cached(&request, self.quality)
            .map_err(value_error)?
            .2;
        let item_size = converter.elements(Extent::line(0))[1].1 / values.channels;
        let src = arrays::view_of(
            &values.array,
            item_size,
            values.array.ndim() > values.batch.len(),
        );
        // SAFETY: `values` and `dst` keep their elements alive, and `dst` is writable.
        unsafe {
            self.fill(
                converter,
                &dst.view,
                ("values", &src, &values.batch),
                values.channels,
                dst.flips,
            )
        }?;
        self.plain
            .and_then(|call| call.remember(converter.plain()?, &dst.owner));
        Ok(self.out.cloned().unwrap_or(dst.owner))
    }

    #[inline]
    pub fn convert(
        self,
        src: &Packed<'py>,
        [from, to]: [Format; 2],
        position: &Position,
        given: &ValueOptions<'_, 'py>,
    ) -> PyResult<Object<'py>> {
        let dst = self.packed(to, (position, false), &src.batch)?;
        let mut request = src.request(Task::Convert(from, to, dst.order), given, from)?;
        request.dst_items = dst.items;
        let converter = &ImageConverter::cached(&request, self.quality)
            .map_err(|error| codec_error("", &error))?
            .2;
        // SAFETY: the two keep their elements alive, and `dst` is writable.
        unsafe {
            self.fill(
                converter,
                &dst.view,
                ("data", &src.view, &src.batch),
                1,
                src.flips,
            )
        }?;
        Ok(self.out.cloned().unwrap_or(dst.owner))
    }

    /// `is_counted` if the caller has said how many elements there are, so that `out` may have more.
    #[inline]
    fn packed(
        self,
        format: Format,
        (position, is_counted): (&Position, bool),
        batch: &[usize],
    ) -> PyResult<Packed<'py>> {
        let wanted = Wanted::output(&format, position, batch, is_counted)?;
        match self.out {
            Some(out) => wanted.find(out),
            None => wanted.allocate(self.py),
        }
    }

    /// `channels` is the length of the source's last axis, if an error's place should have one.
    ///
    /// # Safety
    ///
    /// The elements of both are alive, and those of `dst` are writable.
    #[inline]
    unsafe fn fill(
        self,
        converter: &ImageConverter,
        dst: &View,
        (name, src, batch): Source<'_>,
        channels: usize,
        flips: bool,
    ) -> PyResult<()> {
        if self.out.is_some() && dst.count() > 0 && dst.overlaps_itself() {
            return Err(value_error(
                "out overlaps itself: two of its elements share bytes",
            ));
        }
        // A new result's fresh pages are in the cache.
        let streaming = if self.out.is_some() {
            Streaming::Auto
        } else {
            Streaming::Never
        };
        let translate = |error: CodecError| {
            let (index, channel) = match error {
                CodecError::WordOutOfRange { index, .. } => (index, 0),
                CodecError::Overlap => return codec_error("out overlaps the input: ", &error),
                _ => match error.lost_at() {
                    Some(place) => place,
                    None => return value_error(error),
                },
            };
            let shape: Shape = batch
                .iter()
                .copied()
                .chain((channels > 1).then_some(channels))
                .collect();
            let place = item_text(name, &shape, index * channels + channel % channels);
            codec_error(format_args!("{place}: "), &error)
        };
        let extent = match *batch {
            [] => Extent::line(1),
            [width] => Extent::line(width),
            [ref slices @ .., height, width] => Extent {
                width,
                height,
                depth: arrays::count_of(slices),
            },
        };
        let bytes = converter.effort(extent);
        // SAFETY: the caller's obligations are the same. As in NumPy, a program that writes to an
        // array from another thread during a call gets unspecified values.
        self.threads.run(
            self.py,
            bytes,
            |crew| unsafe { converter.run_views(dst, src, extent, flips, streaming, crew) },
            translate,
        )
    }
}

impl Packed<'_> {
    /// The request to read these elements of `format`.
    #[inline]
    fn request(
        &self,
        task: Task,
        given: &ValueOptions<'_, '_>,
        format: Format,
    ) -> PyResult<Request> {
        let mut request = Request::new(task, &given.begin()?);
        (request.options.byte_order, request.src_items) = (self.order, self.items);
        if given.is_scaled() {
            let channels = request
                .options
                .value_channels(format)
                .map_err(value_error)?;
            given.add_scaling(&mut request.options, format, channels)?;
        }
        Ok(request)
    }
}
