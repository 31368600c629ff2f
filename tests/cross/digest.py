"""Prints the lines of digest.cpp, through the installed wheel."""

import zlib

import numpy as np

import dxpack as dx

COUNT = 2053
RANGES = np.array(
    [
        [0xFFFFFFFF, 0],
        [0x83FFFFFF, 0x3C000000],
        [0x01FFFFFF, 0x3E000000],
        [0x87FFFFFF, 0x40000000],
        [0x87FFF000, 0x38000000],
        [0x83FF0000, 0x40000000],
        [0x07FFFFFF, 0x30000000],
        [0x80400001, 0x7F800000],
        [0x80400001, 0],
    ],
    np.uint32,
)


def noise(count):
    words = np.arange(1, count + 1, dtype=np.uint32) * np.uint32(0x9E3779B1)
    words = (words ^ words >> 15) * np.uint32(0x85EBCA6B)
    return words ^ words >> 13


def hard_floats(words):
    keep, force = RANGES[words % 9].T
    return (words & keep | force).view(np.float32)


def hard_doubles(floats):
    """Each is one of the floats, or lies a little above it, where only a double can."""
    bits = floats.view(np.uint32).astype(np.int64)
    exponent = bits >> 23 & 0xFF
    exponent = np.where(exponent == 0xFF, 0x7FF, exponent + 896)
    mantissa = (bits & 0x7FFFFF) << 29 | np.arange(len(bits)) % 3
    return (bits >> 31 << 63 | exponent << 52 | mantissa).view(np.float64)


PACKED = noise(1 << 18).tobytes()
FLOATS = hard_floats(noise(4 * COUNT))
DOUBLES = hard_doubles(FLOATS)


def report(name, results):
    print(name, *(f"{zlib.crc32(bytes(memoryview(result))):08x}" for result in results))


def convert(src, dst, **options):
    # Noise is out of most ranges.
    return dx.convert(PACKED, src, dst, count=COUNT, overflow="clamp", **options)


def format_results(format):
    values, doubles = (
        numbers[: COUNT * format.channels].reshape(COUNT, -1).squeeze()
        for numbers in (FLOATS, DOUBLES)
    )
    staged = {"channels": 4, "byteorder": "big", "scale": 3, "bias": 0.1}
    yield dx.decode(PACKED, format, count=COUNT, dtype=np.float32)
    yield dx.decode(PACKED, format, count=COUNT, dtype=np.float64)
    yield dx.decode(PACKED, format, count=COUNT, dtype=np.float32, stride=19, **staged)
    yield dx.encode(values, format)
    yield dx.encode(FLOATS.reshape(COUNT, 4), format, **staged)
    yield convert(format, "R8G8B8A8_UNORM_SRGB")
    yield convert("R16G16B16A16_FLOAT", format)
    yield dx.encode(doubles, format)
    yield dx.encode(DOUBLES.reshape(COUNT, 4), format, channels=4, scale=3, bias=0.25)
    yield dx.decode(PACKED, format, count=COUNT, dtype=np.float64, channels=1, scale=3, bias=0.25)
    yield convert(
        format, "R10G10B10A2_UNORM", swizzle="abgr", dst_byteorder="8in16", scale=0.3, bias=0.5
    )
    flipped = {"flip": True, "swizzle": "b1r", "byteorder": None if format.size % 4 else "8in32"}
    yield dx.decode_image(PACKED, format, 37, 3, row_pitch=1024, dtype=np.float32, **flipped)
    try:
        yield dx.decode(PACKED, format, count=COUNT, dtype=np.float32, rounding="directxmath")
    except ValueError:
        return  # Not one of DirectXMath's packed vectors.
    yield dx.encode(values, format, rounding="directxmath")


def image_results(format):
    yield dx.decode_image(PACKED, format, 133, 18)
    yield dx.convert(PACKED, format, format.plain, width=133, height=18, flip=True)
    yield dx.Texture(PACKED, format, 133, 18).preview()


def texture_results():
    top = dx.Texture(PACKED, "BC3_UNORM_SRGB", 37, 20, array_size=2)
    yield np.frombuffer(top.convert("XMHALF4", mip_levels=0).to_dds(), np.uint8)


def vertex_results():
    rows = [(0, 0, 2, 0, 0, 0), (0, 12, 14, 0, 3, 0), (0, 16, 15, 0, 5, 0), (0, 20, 4, 0, 10, 0)]
    layout = dx.Layout.from_declaration(rows)
    arrays = layout.decode(PACKED[: 24 * COUNT])
    buffer = layout.encode(arrays)[0]
    return [*arrays.values(), buffer, layout.transcode(buffer, layout.for_d3d12())[0]]


def tile_results():
    for name in ["R8_UNORM", "R16_UNORM", "R32_FLOAT", "R32G32_FLOAT"]:
        image = PACKED[: 257 * 256 * dx.Format(name).size]
        for swizzle in [False, True]:
            yield dx.tiling(name, 257, 256).cut(image, swizzle=swizzle)


print("level", dx.simd_level())
for format in dx.formats():
    if format.convertible:
        report(format.name, format_results(format))
for format in dx.formats():
    if format.plain not in (None, format):
        report(format.name, image_results(format))
report("texture", texture_results())
report("vertices", vertex_results())
report("tiles", tile_results())
