"""The conversion rules in plain float64 NumPy. It takes only a format's name from dxpack."""

import re
from typing import NamedTuple

import numpy as np

import dxpack as dx

# Layouts from bit 0 up, for the formats whose first name is not one.
LAYOUTS = {
    "XMU565": "R5G6B5_UINT",
    "XMU555": "R5G5B5A1_UINT",
    "XMUNIBBLE4": "R4G4B4A4_UINT",
    "XMXDEC4": "R10G10B10_SINT_A2_UINT",
    "XMDECN4": "R10G10B10A2_SNORM",
    "XMDEC4": "R10G10B10A2_SINT",
    "UDEC3": "R10G10B10X2_UINT",
    "DEC3N": "R10G10B10X2_SNORM",
    "L6V5U5": "R5G5_SNORM_B6_UNORM",
    "X8L8V8U8": "R8G8_SNORM_B8X8_UNORM",
    "D16_LOCKABLE": "D16_UNORM",
    "D15S1": "S1_UINT_D15_UNORM",
    "D24S8": "S8_UINT_D24_UNORM",
    "D24X4S4": "S4X4_UINT_D24_UNORM",
    "S8_LOCKABLE": "S8_UINT",
}
UNLISTED = [
    "R16G16B16_FLOAT",
    "R8G8B8_SNORM",
    "R11G11B10_SNORM",
    "R10G11B11_SNORM",
    "R10G10B10X2_UNORM",
]
NAMES = [f.name for f in dx.formats() if f.convertible] + UNLISTED
POSITIONS = {"R": 0, "L": 0, "D": 0, "G": 1, "S": 1, "B": 2, "A": 3}
FIELD = re.compile(r"([A-Z])(\d+)")


class Field(NamedTuple):
    letter: str
    kind: str
    offset: int
    width: int

    @property
    def signed(self):
        return self.kind in ("SNORM", "SINT")

    @property
    def top(self):
        return 2 ** (self.width - self.signed) - 1


class Oracle:
    def __init__(self, name):
        layout = LAYOUTS.get(name, name).replace("UNORM_SRGB", "SRGB").replace("XR_BIAS", "XR")
        if "_" not in layout:  # A D3DFORMAT, from the high bits down.
            layout = "".join(map("".join, FIELD.findall(layout)[::-1])) + "_UNORM"
        self.fields, offset, words = [], 0, layout.split("_")
        for group, kind in zip(words[::2], words[1::2], strict=True):
            for letter, width in FIELD.findall(group):
                own = "UNORM" if (kind, letter) == ("SRGB", "A") else kind
                self.fields.append(Field(letter, own, offset, int(width)))
                offset += int(width)
        self.size = offset // 8
        channels = [field for field in self.fields if field.letter in POSITIONS]
        self.channels = sorted(channels, key=lambda field: POSITIONS[field.letter])
        self.integer = all(field.kind in ("UINT", "SINT") for field in channels)
        self.shared = channels[0].kind == "SHAREDEXP"

    def random_bytes(self, count, seed=0):
        return np.random.default_rng(seed).integers(0, 256, (count, self.size), np.uint8)

    def codes(self, data):
        """(n, size) bytes to (n, channels) codes. A shared exponent is one more."""
        bits = np.unpackbits(data, axis=1, bitorder="little").astype(np.int64)
        columns = []
        for field in self.channels + self.fields[3:] * self.shared:
            code = bits[:, field.offset : field.offset + field.width] @ (
                np.int64(1) << np.arange(field.width, dtype=np.int64)
            )
            columns.append(np.where(code > field.top, code - 2**field.width, code))
        return np.stack(columns, axis=1)

    def pack(self, codes):
        bits = np.zeros((len(codes), 8 * self.size), np.uint8)
        kinds = {field.kind for field in self.channels}
        if [field.letter for field in self.channels] == list("RGB") and kinds <= {"UNORM", "SRGB"}:
            bits[:] = 1
        fields = self.channels + self.fields[3:] * self.shared
        for field, code in zip(fields, codes.T, strict=True):
            bits[:, field.offset : field.offset + field.width] = (
                code[:, None] >> np.arange(field.width)
            ) & 1
        return np.packbits(bits, axis=1, bitorder="little")

    def decode(self, data):
        codes = self.codes(data)
        if self.integer:
            return codes
        if self.shared:
            return (codes[:, :3] * 2.0 ** (codes[:, 3:] - 24)).astype(np.float32)
        columns = [load(field, code) for field, code in zip(self.channels, codes.T, strict=True)]
        return np.stack(columns, axis=1)

    def encode(self, values):
        """(n, channels) float32 without NaN to (n, size) bytes."""
        values = values.astype(np.float64)
        if self.shared:
            values = values.clip(0, 65408)
            largest = values.max(axis=1, keepdims=True)
            exponent = np.maximum(np.frexp(largest)[1] + 15, 0) * (largest > 0)
            exponent += np.floor(largest / 2.0 ** (exponent - 24) + 0.5) == 512
            codes = np.hstack([np.rint(values / 2.0 ** (exponent - 24)), exponent])
        else:
            codes = np.stack(
                [store(*pair) for pair in zip(self.channels, values.T, strict=True)], 1
            )
        return self.pack(codes.astype(np.int64))


def load(field, code):
    if field.kind == "FLOAT":
        if field.width == 32:
            return code.astype(np.uint32).view(np.float32)
        half = code << (0 if field.width == 16 else 15 - field.width)
        return half.astype(np.uint16).view(np.float16).astype(np.float32)
    x = code / field.top
    values = {
        "UNORM": lambda: x,
        "SNORM": lambda: np.maximum(x, -1),
        "UINT": lambda: code,
        "XR": lambda: (code - 384) / 510,
        "SRGB": lambda: np.where(x <= 0.04045, x / 12.92, ((x + 0.055) / 1.055) ** 2.4),
    }
    return values[field.kind]().astype(np.float32)


def store(field, x):
    if field.kind == "FLOAT":
        return store_float(field.width, x)
    if field.kind in ("UINT", "SINT"):
        return np.rint(x).clip(-(field.top + 1) * field.signed, field.top)
    if field.kind == "XR":
        return np.rint(510 * x + 384).clip(0, 1023)
    x = x.clip(-1 * field.signed, 1)
    if field.kind == "SRGB":
        x = np.where(x <= 0.0031308, 12.92 * x, 1.055 * x ** (1 / 2.4) - 0.055)
    return np.rint(x * field.top)


def store_float(width, x):
    if width == 32:
        return x.astype(np.float32).view(np.uint32)
    if width == 16:
        with np.errstate(over="ignore"):
            return x.astype(np.float16).view(np.uint16)
    mantissa = width - 5
    finite = x.clip(0, 2.0**16 - 2.0 ** (15 - mantissa))
    exponent = np.frexp(np.maximum(finite, 2.0**-14))[1] + 13
    code = np.rint(finite / 2.0 ** (exponent - 14 - mantissa)) + (exponent << mantissa)
    return np.where(x == np.inf, 31 << mantissa, code)
