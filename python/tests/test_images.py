"""Images and volumes with pitches."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import dxpack as dx


def laid_out(packed, size, offset, row_pitch, slice_pitch, fill):
    """A volume's elements in a buffer whose last row has no padding."""
    depth, height, width = packed.shape[:3]
    end = offset + (depth - 1) * slice_pitch + (height - 1) * row_pitch + width * size
    buffer = bytearray([fill]) * end
    for z, y in np.ndindex(depth, height):
        start = offset + z * slice_pitch + y * row_pitch
        buffer[start : start + width * size] = packed[z, y].tobytes()
    return buffer


@pytest.mark.parametrize("name", ["B5G6R5_UNORM", "XMHALF4", "R8G8B8_SNORM", "R8_UNORM"])
@pytest.mark.parametrize("width", [1, 5, 70])
def test_volumes(name, width):
    size, channels = dx.Format(name).size, dx.Format(name).channels
    values = np.random.default_rng(4).random((2, 3, width) + (channels,) * (channels > 1))
    packed = dx.encode(values, name)
    place = {"offset": 3, "row_pitch": width * size + 5, "slice_pitch": 3 * width * size + 22}
    buffer = laid_out(packed, size, **place, fill=0xEE)

    assert_array_equal(dx.decode_image(buffer, name, width, 3, 2, **place), dx.decode(packed, name))
    out = bytearray([0xEE]) * len(buffer)
    assert dx.encode_image(values, name, out=out, **place) is out
    assert out == buffer
    padded = laid_out(packed, size, **place, fill=0).ljust(3 + 2 * place["slice_pitch"], b"\0")
    assert dx.encode_image(values, name, **place).tobytes() == padded

    extent = {"width": width, "height": 3, "depth": 2}
    assert_array_equal(
        dx.convert(buffer, name, 26, **extent, **place), dx.convert(packed, name, 26)
    )
    dst_place = {f"dst_{key}": value for key, value in place.items()}
    assert dx.convert(packed, name, name, **dst_place).tobytes() == padded


def test_the_last_row_needs_no_padding():
    image = dx.decode_image(b"\1\2\3\4....\5\6\7\x08", "R8G8B8A8_UINT", 1, 2, row_pitch=8)
    assert image.tolist() == [[[1, 2, 3, 4]], [[5, 6, 7, 8]]]


def test_a_new_image_is_flat_bytes_with_whole_rows():
    assert dx.encode_image(np.ones((2, 3, 3)), 85, row_pitch=256).shape == (512,)
    assert dx.encode_image(np.ones((2, 3, 3)), 85).tolist() == [255] * 12


def test_arrays_without_a_pitch_keep_their_own_meaning():
    words = np.arange(6, dtype=np.uint32).reshape(2, 3)
    expected = dx.decode(words, 24)
    for data in (
        words,
        np.asfortranarray(words),
        words.astype(">i8"),
        words.view(np.uint8),
        np.arange(9, dtype=np.uint32),
        np.frombuffer(words.tobytes() + b"m", np.uint8),
    ):
        assert_array_equal(dx.decode_image(data, 24, 3, 2), expected)
    with pytest.raises(ValueError, match=r"\(2, 3\).*\(2, 2\)"):
        dx.decode_image(words, 24, 2, 2)
    with pytest.raises(TypeError, match="Accepted"):
        dx.decode_image(expected, 24, 3, 2)


def test_flip_puts_the_bottom_row_first():
    image, stored = [[1, 2], [3, 4]], b"\3\4\0\1\2\0"
    place = {"row_pitch": 3, "flip": True}
    assert dx.decode_image(stored, "R8_UINT", 2, 2, **place).tolist() == image
    assert dx.encode_image(image, "R8_UINT", **place).tobytes() == stored
    assert dx.convert(stored, "R8_UINT", "R16_UINT", width=2, height=2, **place).tolist() == image
    with pytest.raises(ValueError, match="flip needs an image"):
        dx.convert(stored, "R8_UINT", "R16_UINT", flip=True)


@pytest.mark.parametrize("shape", [(1, 4), (3, 1), (3, 4), (2, 1, 4), (2, 3, 1), (2, 3, 5)])
def test_flip_reverses_the_rows_of_each_slice(shape):
    words = np.arange(np.prod(shape), dtype=np.uint32).reshape(shape)
    extent = dict(zip(("width", "height", "depth"), shape[::-1], strict=False))
    for data in (words, words.tobytes(), words.ravel(), np.asfortranarray(words)):
        flipped = dx.decode_image(data, "R32_UINT", **extent, flip=True)
        assert_array_equal(flipped, words[..., ::-1, :])


def test_options_of_decode_apply():
    out = np.empty((1, 1, 4), np.float16)
    dx.decode_image(b"\xf8\0", 85, 1, 1, out=out, channels=4, byteorder="big", scale=2)
    assert out.tolist() == [[[2, 0, 0, 1]]]


@pytest.mark.parametrize(("width", "height"), [(0, 0), (0, 4), (4, 0)])
def test_empty_images(width, height):
    assert dx.decode_image(b"", 26, width, height).shape == (height, width, 3)
    assert dx.encode_image(np.empty((height, width, 3)), 26).size == 0


@pytest.mark.parametrize(
    ("place", "refusal"),
    [
        ({"row_pitch": 64}, "has 100 bytes, and 144 are needed"),
        ({"row_pitch": 15}, "row pitch of 15 bytes, less than the 16"),
        ({"offset": 53}, "has 100 bytes, and 101 are needed"),
        ({"row_pitch": 2**63}, f"the size overflows: 2 times {2**63} bytes"),
    ],
)
def test_errors_give_both_numbers_and_write_nothing(place, refusal):
    buffer = bytearray(100)
    for call in (
        lambda: dx.decode_image(buffer, 26, 4, 3, **place),
        lambda: dx.encode_image(np.ones((3, 4, 3)), 26, out=buffer, **place),
    ):
        with pytest.raises(ValueError, match=refusal):
            call()
    assert not any(buffer)


@pytest.mark.parametrize(
    ("extent", "of_bytes", "of_array"),
    [
        ((2**20, 2**20), "data is too short", r"holds \(4,\) elements"),
        ((2**40, 2**40), "the size overflows", r"holds \(4,\) elements"),
        ((2**31,) * 3, "the size overflows", r"holds \(4,\) elements"),
        ((-1, 1), "width must be from 0", "width must be from 0"),
    ],
)
def test_a_huge_size_is_refused_before_any_allocation(extent, of_bytes, of_array):
    for data, refusal in ((bytes(16), of_bytes), (np.zeros(4, np.uint32), of_array)):
        with pytest.raises(ValueError, match=refusal):
            dx.decode_image(data, 26, *extent)


def test_an_empty_image_of_absurd_size_is_an_error():
    with pytest.raises(ValueError, match="array"):
        dx.decode_image(b"", 26, 0, 2**62, 2**62)


@pytest.mark.parametrize(("shape", "name"), [((4, 3), 26), ((1, 1, 1, 1, 3), 26), ((2, 2, 1), 61)])
def test_values_must_have_the_shape_of_an_image(shape, name):
    with pytest.raises(ValueError, match="height, width"):
        dx.encode_image(np.zeros(shape), name, row_pitch=64)


@pytest.mark.parametrize(
    "options",
    [{"width": 2}, {"row_pitch": 8}, {"dst_row_pitch": 8}, {"width": 2, "height": 2, "count": 4}],
)
def test_convert_needs_a_whole_extent_for_an_image(options):
    with pytest.raises(ValueError, match="width and height"):
        dx.convert(bytes(16), 24, 28, **options)
