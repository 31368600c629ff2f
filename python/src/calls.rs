//! Decoding, encoding and converting, once the arguments are gathered.
//! The input is always found and checked before a result is allocated.

use dxpack_core::Format;
use dxpack_core::codec::{CodecError, Request, Streaming, Task};
use dxpack_core::memory::{Crew, View};
use dxpack_core::texture::{ImageConverter, Quality};
use numpy::PyUntypedArrayMethods;
use pyo3::prelude::*;

use crate::arguments::{Object, Optional};
use crate::arrays::{self, Shape, item_text};
use crate::error::{codec_error, value_error};
use crate::options::{self, ValueOptions};
use crate::packed::{Packed, Wanted};
use crate::position::{Position, extent_of};
use crate::repeats::PlainCall;
use crate::threads::Threads;
use crate::values::{self, Values};

/// The keywords that every conversion has.
pub struct Call<'a, 'py> {
    py: Python<'py>,
    given: ValueOptions<'a, 'py>,
    out: Optional<'a, 'py>,
    quality: Quality,
    threads: Threads,
    /// Its input, if a later call may repeat it.
    plain: Option<PlainCall>,
}

/// What is read: its name in errors, its elements, their shape, and the numbers in each.
type Source<'a> = (&'static str, &'a View, &'a [usize], usize);

impl<'a, 'py> Call<'a, 'py> {
    #[inline]
    pub fn new(
        py: Python<'py>,
        given: ValueOptions<'a, 'py>,
        [out, quality, threads]: [Optional<'a, 'py>; 3],
        plain: Option<PlainCall>,
    ) -> PyResult<Self> {
        Ok(Self {
            py,
            given,
            out,
            threads: Threads::new(threads)?,
            quality: options::quality(quality)?,
            plain,
        })
    }

    #[inline]
    pub fn decode(&self, src: &Packed<'py>, format: Format) -> PyResult<Object<'py>> {
        let dtype = self.given.dtype()?;
        let out = self.out.map(|out| values::output(out, dtype)).transpose()?;
        let task = Task::Decode(format, out.as_ref().map(|out| out.1).or(dtype));
        let mut request = self.reading(src, format, task)?;
        request.dst_items = out.as_ref().and_then(|out| arrays::swapped_items(&out.0));
        let known = ImageConverter::cached(&request, self.quality).map_err(value_error)?;
        let (scalar, channels) = known.2.dst_values().expect("a decoder gives values");
        let mut shape = Shape::from_slice(&src.batch);
        shape.extend((channels > 1).then_some(channels));
        let array = match out {
            Some((array, _)) => values::check_shape(&array, &shape).map(|()| array)?,
            None => arrays::empty(self.py, &shape, scalar)?,
        };
        let dst = arrays::view_of(&array, scalar.size(), channels > 1);
        let source = ("data", &src.view, &src.batch[..], 1);
        // SAFETY: `array` and `src` keep their elements alive, and `array` is writable.
        unsafe { self.fill(&known.2, (array.into_any(), &dst), source, src.flips) }
    }

    /// `check_shape` may refuse the shape of the values, or change what it means.
    #[inline]
    pub fn encode(
        &self,
        values: &Object<'py>,
        format: Format,
        position: &Position,
        check_shape: impl FnOnce(&mut Values<'py>) -> PyResult<()>,
    ) -> PyResult<Object<'py>> {
        let mut options = self.given.begin()?;
        let mut values = Values::new(values, format, &mut options, self.given.dtype()?)?;
        check_shape(&mut values)?;
        let (array, batch, channels) = (&values.array, &values.batch[..], values.channels);
        self.given.add_scaling(&mut options, format, channels)?;
        let dst = Wanted::out(format, position, batch)?.find(self.py, self.out)?;
        options.byte_order = dst.order;
        let mut request = Request::new(Task::Encode(format, values.scalar), &options);
        (request.src_items, request.dst_items) = (values.items, dst.items);
        let known = ImageConverter::cached(&request, self.quality).map_err(value_error)?;
        let item = values.items.map_or(values.scalar, |items| items.scalar);
        let src = arrays::view_of(array, item.size(), array.ndim() > batch.len());
        let source = ("values", &src, batch, channels);
        // SAFETY: `values` and `dst` keep their elements alive, and `dst` is writable.
        unsafe { self.fill(&known.2, (dst.owner, &dst.view), source, dst.flips) }
    }

    #[inline]
    pub fn convert(
        &self,
        src: &Packed<'py>,
        [from, to]: [Format; 2],
        position: &Position,
    ) -> PyResult<Object<'py>> {
        let dst = Wanted::out(to, position, &src.batch)?.find(self.py, self.out)?;
        let mut request = self.reading(src, from, Task::Convert(from, to, dst.order))?;
        request.dst_items = dst.items;
        let known = ImageConverter::cached(&request, self.quality);
        let known = known.map_err(|error| codec_error("", &error))?;
        let source = ("data", &src.view, &src.batch[..], 1);
        // SAFETY: the two keep their elements alive, and `dst` is writable.
        unsafe { self.fill(&known.2, (dst.owner, &dst.view), source, src.flips) }
    }

    /// The request to read `src` as `format`.
    #[inline(always)]
    fn reading(&self, src: &Packed<'_>, format: Format, task: Task) -> PyResult<Request> {
        let mut request = Request::new(task, &self.given.begin()?);
        (request.options.byte_order, request.src_items) = (src.order, src.items);
        self.given.add_read_scaling(&mut request.options, format)?;
        Ok(request)
    }

    /// Fills the elements `dst` of `owner`, and gives the call's result.
    ///
    /// # Safety
    ///
    /// The elements of both sides are alive, and those of `dst` are writable.
    #[inline]
    unsafe fn fill(
        &self,
        converter: &ImageConverter,
        (owner, dst): (Object<'py>, &View),
        source @ (_, src, batch, _): Source<'_>,
        flips: bool,
    ) -> PyResult<Object<'py>> {
        if self.out.is_some() && dst.count() > 0 && dst.overlaps_itself() {
            return Err(value_error(
                "out overlaps itself: two of its elements share bytes",
            ));
        }
        // A new result's fresh pages are in the cache.
        let streaming = self.out.map_or(Streaming::Never, |_| Streaming::Auto);
        let extent = extent_of(batch);
        // SAFETY: the caller's obligations are the same. As in NumPy, a program that writes to an
        // array from another thread during a call gets unspecified values.
        let work = |crew: &dyn Crew| unsafe {
            converter.run_views(dst, src, extent, flips, streaming, crew)
        };
        let (bytes, translate) = (converter.effort(extent), |error| placed(error, source));
        self.threads.run(self.py, bytes, work, translate)?;
        if let (Some(call), Some(converter)) = (&self.plain, converter.plain()) {
            call.remember(converter, &owner);
        }
        Ok(self.out.cloned().unwrap_or(owner))
    }
}

/// An error of a run, which names the number that caused it as Python would index it.
#[cold]
fn placed(error: CodecError, (name, _, batch, channels): Source<'_>) -> PyErr {
    let (index, channel) = match (&error, error.lost_at()) {
        (CodecError::Overlap, _) => return codec_error("out overlaps the input: ", &error),
        (&CodecError::WordOutOfRange { index, .. }, _) => (index, 0),
        (_, Some(place)) => place,
        (_, None) => return value_error(error),
    };
    let shape = [batch, (channels > 1).then_some(channels).as_slice()].concat();
    let place = item_text(name, &shape, index * channels + channel % channels);
    codec_error(format_args!("{place}: "), &error)
}
