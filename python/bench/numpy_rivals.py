"""The fastest NumPy that we found for each format. Stores need not round exactly, or handle NaN."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

Step = Callable[[Any], Any]
f32 = np.float32


class Recipe(NamedTuple):
    decode: Step
    encode: Step


def bit_fields(word: str, *fields: tuple[int, int, bool]) -> Recipe:
    """Normalized fields, each an offset, a width and whether it is signed. One pass for each."""

    def decode(words: Any) -> Any:
        out = np.empty((len(words), len(fields)), f32)
        for channel, (offset, width, signed) in enumerate(fields):
            if signed:
                code = words.view("i4") << (32 - offset - width) >> (32 - width)
                code.clip(1 - 2 ** (width - 1), None, out=code)
            else:
                code = (words >> offset & 2**width - 1).view(word.replace("u", "i"))
            np.multiply(code.astype(f32), f32(1 / (2 ** (width - signed) - 1)), out=out[:, channel])
        return out

    def encode(values: Any) -> Any:
        words = np.zeros(len(values), word)
        for channel, (offset, width, signed) in enumerate(fields):
            top = 2 ** (width - signed) - 1
            scaled = values[:, channel] * f32(top)
            scaled.clip(-top * signed, top, out=scaled)
            code = np.rint(scaled, out=scaled).astype(word.replace("u", "i")).view(word)
            if signed:
                code &= 2**width - 1
            code <<= offset
            words |= code
        return words

    return Recipe(decode, encode)


def looked_up(recipe: Recipe) -> Recipe:
    """A 16-bit word is quickest to decode through a table."""
    table = recipe.decode(np.arange(2**16, dtype="u2"))
    return Recipe(lambda words: table.take(words, axis=0), recipe.encode)


FLOAT11 = (np.arange(2048, dtype="u2") << 4).view("f2").astype(f32)
FLOAT10 = FLOAT11[::2].copy()


def decode_float3pk(words: Any) -> Any:
    out = np.empty((len(words), 3), f32)
    out[:, 0] = FLOAT11.take(words & 2047)
    out[:, 1] = FLOAT11.take(words >> 11 & 2047)
    out[:, 2] = FLOAT10.take(words >> 22)
    return out


def encode_float3pk(values: Any) -> Any:
    bits = values.clip(2**-15, 64512).view("u4")
    bits -= (112 << 23) - (1 << 16)
    return bits[:, 0] >> 17 | bits[:, 1] >> 17 << 11 | bits[:, 2] + (1 << 16) >> 18 << 22


def decode_float3se(words: Any) -> Any:
    out = np.empty((len(words), 3), f32)
    scale = ((words >> 27) + 103 << 23).view(f32)
    for channel in range(3):
        mantissa = (words >> 9 * channel & 511).view("i4")
        np.multiply(mantissa.astype(f32), scale, out=out[:, channel])
    return out


def encode_float3se(values: Any) -> Any:
    r, g, b = values.clip(0, 65408).T
    largest = np.maximum(np.maximum(r, g), b).clip(2**-16, None)
    exponent = (largest.view("u4") + 0x4000 >> 23) - 111
    scale = (151 - exponent << 23).view(f32)
    words = exponent << 27
    for shift, channel in ((0, r), (9, g), (18, b)):
        words |= np.rint(channel * scale).astype("i4").view("u4") << shift
    return words


def whole_bytes(channel: str, order: list[int] | None = None) -> Recipe:
    top, signed = np.iinfo(channel).max, channel[0] == "i"

    def decode(packed: Any) -> Any:
        out = (packed.take(order, axis=1) if order else packed).astype(f32)
        out *= f32(1 / top)
        return out.clip(-1, None, out=out) if signed else out

    def encode(values: Any) -> Any:
        scaled = values.clip(-1 * signed, 1)
        scaled *= f32(top)
        packed = np.rint(scaled, out=scaled).astype(channel)
        return packed.take(order, axis=1) if order else packed

    return Recipe(decode, encode)


HALF = np.arange(2**16, dtype="u2").view("f2").astype(f32)
UNORM10 = [(0, 10, False), (10, 10, False), (20, 10, False), (30, 2, False)]
SNORM10 = [(0, 10, True), (10, 10, True), (20, 10, True)]

BIT_FIELDS_AND_HALVES = {
    "XMFLOAT3PK": Recipe(decode_float3pk, encode_float3pk),
    "XMFLOAT3SE": Recipe(decode_float3se, encode_float3se),
    "XMXDECN4": bit_fields("u4", *SNORM10, UNORM10[3]),
    "DEC3N": bit_fields("u4", *SNORM10),
    "R10G10B10A2_UNORM": bit_fields("u4", *UNORM10),
    "B5G6R5_UNORM": looked_up(bit_fields("u2", (11, 5, False), (5, 6, False), (0, 5, False))),
    "XMHALF4": Recipe(lambda packed: HALF.take(packed.view("u2")), lambda x: x.astype("f2")),
}
WHOLE_BYTES = {
    "R8G8B8A8_UNORM": whole_bytes("u1"),
    "B8G8R8A8_UNORM": whole_bytes("u1", [2, 1, 0, 3]),
    "R8G8B8A8_SNORM": whole_bytes("i1"),
    "R16G16_SNORM": whole_bytes("i2"),
    "R16G16B16A16_UNORM": whole_bytes("u2"),
}
