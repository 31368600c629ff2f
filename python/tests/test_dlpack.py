"""Arrays that offer only DLPack, as PyTorch's tensors do, work wherever NumPy's do."""

import gc
import weakref

import numpy as np
import pytest
from numpy.testing import assert_array_equal

import dxpack as dx


class Tensor:
    """It has no buffer, no `__array__` and no items."""

    def __init__(self, array):
        self.array = array

    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)

    def __dlpack_device__(self):
        return (1, 0)


class OldTensor(Tensor):
    """From before DLPack 1.0, as in older PyTorch."""

    def __dlpack__(self, stream=None):
        return self.array.__dlpack__()


VALUES = np.random.default_rng(0).random((6, 4), np.float32)
WORDS = dx.encode(VALUES, "R10G10B10A2_UNORM")
LAYOUT, SMALL = dx.Layout([("COLOR", 0, "FLOAT4")]), dx.Layout([("COLOR", 0, "D3DCOLOR")])
TILING = dx.tiling("R8_UNORM", 256, 256)
IMAGE = np.random.default_rng(0).integers(0, 256, (256, 256), np.uint8)
DECLARATION = np.frombuffer(bytearray(LAYOUT.to_declaration_bytes()), np.uint8)
DDS = np.frombuffer(bytearray(dx.Texture.from_image(VALUES, "BC4_UNORM").to_dds()), np.uint8)

READS = {
    "decode": lambda t: dx.decode(t(WORDS.view(np.int32)), 24),
    "decode, strided": lambda t: dx.decode(t(WORDS[::2]), 24),
    "decode, with an offset": lambda t: dx.decode(t(WORDS), 24, offset=4, stride=8),
    "decode_image": lambda t: dx.decode_image(t(WORDS), 24, 3, 2),
    "encode": lambda t: dx.encode(t(VALUES.T[:, :4]), 24, scale=t(VALUES[0] + 1)),
    "encode_image": lambda t: dx.encode_image(t(VALUES.reshape(2, 3, 4)), 24),
    "convert": lambda t: dx.convert(t(WORDS), 24, 28),
    "Layout.decode": lambda t: LAYOUT.decode(t(VALUES))["COLOR"],
    "Layout.encode": lambda t: SMALL.encode({"COLOR": t(VALUES)})[0],
    "Layout.transcode": lambda t: LAYOUT.transcode({0: t(VALUES)}, SMALL)[0],
    "declaration bytes": lambda t: dx.Layout.from_declaration(t(DECLARATION)).to_fmt(),
    "declaration rows": lambda t: dx.Layout.from_declaration(t(np.zeros((1, 6), int))).to_fmt(),
    "fit_range": lambda t: dx.fit_range(t(VALUES), 11),
    "encode_tangent_frame": lambda t: dx.encode_tangent_frame(t(VALUES[:, 1:]), t(VALUES)),
    "transform_texcoords": lambda t: dx.transform_texcoords(t(VALUES), t(VALUES[:4])),
    "Texture.from_image": lambda t: dx.Texture.from_image(t(VALUES), "BC4_UNORM").data,
    "Texture.from_dds": lambda t: dx.Texture.from_dds(t(DDS)).decode(),
    "cut": lambda t: TILING.cut(t(IMAGE.T), swizzle=True),
    "join": lambda t: TILING.join(t(IMAGE), swizzle=True),
}
# The array to write, and the call.
WRITES = {
    "decode": (VALUES.T.copy().T, lambda out: dx.decode(WORDS, 24, out=out)),
    "decode_image": (VALUES[None], lambda out: dx.decode_image(WORDS, 24, 6, 1, out=out)),
    "encode": (WORDS, lambda out: dx.encode(VALUES, 24, out=out)),
    "encode, strided": (VALUES, lambda out: dx.encode(VALUES, 24, out=out, stride=16)),
    "encode_image": (WORDS, lambda out: dx.encode_image(VALUES[None], 24, out=out)),
    "convert": (WORDS, lambda out: dx.convert(WORDS, 24, 28, out=out)),
    "Layout.update": (VALUES, lambda out: LAYOUT.update(out, {"COLOR": VALUES})),
    "cut": (IMAGE, lambda out: TILING.cut(IMAGE, swizzle=True, out=out)),
    "join": (IMAGE, lambda out: TILING.join(IMAGE, swizzle=True, out=out)),
}


@pytest.mark.parametrize("kind", [Tensor, OldTensor])
@pytest.mark.parametrize("name", READS)
def test_reading(name, kind):
    assert_array_equal(READS[name](kind), READS[name](np.asarray))


@pytest.mark.parametrize("kind", [Tensor, OldTensor])
@pytest.mark.parametrize("name", WRITES)
def test_writing(name, kind):
    like, call = WRITES[name]
    expected, tensor = np.zeros_like(like), kind(np.zeros_like(like))
    assert (call(tensor) is tensor) == (call(expected) is expected)
    assert expected.any()
    assert_array_equal(tensor.array, expected)


@pytest.mark.parametrize("kind", [Tensor, OldTensor])
def test_read_only_memory_is_not_written(kind):
    frozen = np.zeros_like(VALUES)
    frozen.flags.writeable = False
    with pytest.raises((ValueError, TypeError), match=r"out .*read-?only"):
        dx.decode(WORDS, 24, out=kind(frozen))
    assert not frozen.any()


def test_read_only_memory_is_read():
    frozen = np.frombuffer(WORDS.tobytes(), np.uint32)
    assert_array_equal(dx.decode(Tensor(frozen), 24), dx.decode(WORDS, 24))


def test_the_rules_for_arrays_hold():
    with pytest.raises(TypeError, match="cannot be float64"):
        dx.decode(Tensor(np.zeros(4)), 24)
    with pytest.raises(ValueError, match="overlaps"):
        dx.decode(Tensor(VALUES.view(np.uint32)[:, 0][::-1]), 24, out=Tensor(VALUES))


def test_a_pending_negation_is_not_dropped():
    tensor = Tensor(VALUES)
    tensor.is_neg = lambda: True
    with pytest.raises(TypeError, match="resolve_neg"):
        dx.encode(tensor, 24)


def test_an_array_on_a_gpu_is_refused_unless_it_copies_itself():
    class OnGpu:
        def __dlpack__(self, **options):
            raise BufferError("it is on a GPU")

        def __dlpack_device__(self):
            return (2, 0)

    class Copying(OnGpu):
        def __array__(self, dtype=None, copy=None):
            return VALUES.copy()

    with pytest.raises(TypeError, match=r"values cannot .* on the CPU.*it is on a GPU"):
        dx.encode(OnGpu(), 24)
    assert_array_equal(dx.encode(Copying(), 24), WORDS)
    with pytest.raises(TypeError, match="on the CPU"):
        dx.decode(WORDS, 24, out=Copying())


@pytest.mark.parametrize("kind", [Tensor, OldTensor])
def test_the_memory_is_let_go(kind):
    array = VALUES.copy()
    alive = weakref.ref(array)
    dx.decode(WORDS, 24, out=kind(array))
    del array
    gc.collect()
    assert alive() is None
