"""Mesa's software GPU as an oracle. It multiplies by reciprocals, so it is within 1 ulp."""

import ctypes

import numpy as np
import pytest

import dxpack as dx

COUNT = 65536
RGB, RGBA, BGRA, RG = 0x1907, 0x1908, 0x80E1, 0x8227
BYTE, UBYTE, SHORT, USHORT, HALF = 0x1400, 0x1401, 0x1402, 0x1403, 0x140B
# Internal format, channel order and type. A sized format's name is checked against its number.
TEXELS = {
    "GL_R11F_G11F_B10F": (0x8C3A, RGB, 0x8C3B),
    "GL_RGB9_E5": (0x8C3D, RGB, 0x8C3E),
    "GL_RGB10_A2": (0x8059, RGBA, 0x8368),
    "GL_RGB565": (0x8D62, RGB, 0x8363),
    "GL_RGB5_A1": (0x8057, RGBA, 0x8034),
    "GL_RGBA4": (0x8056, RGBA, 0x8033),
    "GL_R3_G3_B2": (0x2A10, RGB, 0x8032),
    "GL_RGB8": (0x8051, RGB, UBYTE),
    "GL_RGB16F": (0x881B, RGB, HALF),
    "R11G11B10_FLOAT": (0x8C3A, RGB, 0x8C3B),
    "R9G9B9E5_SHAREDEXP": (0x8C3D, RGB, 0x8C3E),
    "R10G10B10A2_UNORM": (0x8059, RGBA, 0x8368),
    "B5G6R5_UNORM": (0x8D62, RGB, 0x8363),
    "B5G5R5A1_UNORM": (0x8057, BGRA, 0x8366),
    "B4G4R4A4_UNORM": (0x8056, BGRA, 0x8365),
    "B8G8R8A8_UNORM": (0x8058, BGRA, UBYTE),
    "R8G8B8A8_SNORM": (0x8F97, RGBA, BYTE),
    "R16G16_UNORM": (0x822C, RG, USHORT),
    "R16G16B16A16_SNORM": (0x8F9B, RGBA, SHORT),
    "R16G16B16A16_FLOAT": (0x881A, RGBA, HALF),
    # OpenGL's packed types run from the top bit as PACK names do, and from bit 0 if they are REV.
    "VK_FORMAT_R4G4B4A4_UNORM_PACK16": (0x8056, RGBA, 0x8033),
    "VK_FORMAT_B4G4R4A4_UNORM_PACK16": (0x8056, BGRA, 0x8033),
    "VK_FORMAT_A4R4G4B4_UNORM_PACK16": (0x8056, BGRA, 0x8365),
    "VK_FORMAT_A4B4G4R4_UNORM_PACK16": (0x8056, RGBA, 0x8365),
    "VK_FORMAT_R5G6B5_UNORM_PACK16": (0x8D62, RGB, 0x8363),
    "VK_FORMAT_B5G6R5_UNORM_PACK16": (0x8D62, RGB, 0x8364),
    "VK_FORMAT_R5G5B5A1_UNORM_PACK16": (0x8057, RGBA, 0x8034),
    "VK_FORMAT_B5G5R5A1_UNORM_PACK16": (0x8057, BGRA, 0x8034),
    "VK_FORMAT_A1R5G5B5_UNORM_PACK16": (0x8057, BGRA, 0x8366),
    "VK_FORMAT_A1B5G5R5_UNORM_PACK16": (0x8057, RGBA, 0x8366),
    "VK_FORMAT_A8B8G8R8_UNORM_PACK32": (0x8058, RGBA, 0x8367),
    "VK_FORMAT_A2B10G10R10_UNORM_PACK32": (0x8059, RGBA, 0x8368),
    "VK_FORMAT_A2R10G10B10_UNORM_PACK32": (0x8059, BGRA, 0x8368),
    "VK_FORMAT_B10G11R11_UFLOAT_PACK32": (0x8C3A, RGB, 0x8C3B),
    "VK_FORMAT_E5B9G9R9_UFLOAT_PACK32": (0x8C3D, RGB, 0x8C3E),
}
# Size, type and whether it is normalized.
ATTRIBUTES = {
    "XMDECN4": (4, 0x8D9F, 1),
    "XMDEC4": (4, 0x8D9F, 0),
    "XMUDECN4": (4, 0x8368, 1),
    "XMUDEC4": (4, 0x8368, 0),
    "D3DCOLOR": (BGRA, UBYTE, 1),
    "UBYTE4N": (4, UBYTE, 1),
    "SHORT2": (2, SHORT, 0),
    "SHORT4N": (4, SHORT, 1),
    "USHORT2N": (2, USHORT, 1),
    "FLOAT16_2": (2, HALF, 0),
    "VK_FORMAT_A2R10G10B10_SNORM_PACK32": (BGRA, 0x8D9F, 1),
    "VK_FORMAT_A2B10G10R10_SSCALED_PACK32": (4, 0x8D9F, 0),
    "VK_FORMAT_R16G16B16_USCALED": (3, USHORT, 0),
    "VK_FORMAT_R8G8B8_SSCALED": (3, BYTE, 0),
}
FETCH = """#version 430
layout(local_size_x=64) in;
uniform sampler2D image;
layout(std430, binding=0) buffer Result { vec4 values[]; };
void main() {
    uint i = gl_GlobalInvocationID.x;
    values[i] = texelFetch(image, ivec2(i % 256u, i / 256u), 0);
}"""
PASS_ON = """#version 330
layout(location=0) in vec4 given;
out vec4 value;
void main() { value = given; }"""


@pytest.fixture(scope="module")
def context(missing):
    try:
        import moderngl

        context = moderngl.create_context(standalone=True, backend="egl", require=430)
    except Exception as error:
        missing(f"needs moderngl, and Mesa with EGL: {error}")
    yield context
    context.release()


def gl(name, *arguments):
    """Calls what moderngl does not wrap."""
    find = ctypes.CDLL("libEGL.so.1").eglGetProcAddress
    find.restype = ctypes.c_void_p
    types = [ctypes.c_int if isinstance(given, int) else ctypes.c_char_p for given in arguments]
    ctypes.CFUNCTYPE(None, *types)(find(name.encode()))(*arguments)


def random_elements(name):
    return np.random.default_rng(6).bytes(COUNT * dx.Format(name).size)


def assert_agrees(context, result, data, name):
    assert context.error == "GL_NO_ERROR"
    theirs = np.frombuffer(result.read(), np.float32).reshape(COUNT, 4)
    ours = dx.decode(data, name, channels=4, dtype=np.float32)
    np.testing.assert_array_equal(np.isnan(ours), np.isnan(theirs))
    np.testing.assert_array_max_ulp(ours[~np.isnan(ours)], theirs[~np.isnan(ours)], 1)


@pytest.mark.parametrize("name", TEXELS)
def test_texels(context, name):
    internal, order, type = TEXELS[name]
    assert not name.startswith("GL_") or dx.Format.from_opengl(internal) == dx.Format(name)
    data, result = random_elements(name), context.buffer(reserve=16 * COUNT)
    texture = context.texture((1, 1), 4)
    texture.filter = (context.NEAREST, context.NEAREST)
    texture.use(0)
    gl("glTexImage2D", 0x0DE1, 0, internal, 256, COUNT // 256, 0, order, type, data)
    result.bind_to_storage_buffer(0)
    context.compute_shader(FETCH).run(COUNT // 64)
    context.finish()
    assert_agrees(context, result, data, name)


@pytest.mark.parametrize("name", ATTRIBUTES)
def test_vertex_attributes(context, name):
    data, result = random_elements(name), context.buffer(reserve=16 * COUNT)
    context.simple_framebuffer((1, 1)).use()
    program = context.program(vertex_shader=PASS_ON, varyings=["value"])
    buffer = context.buffer(data)
    vertices = context.vertex_array(program, [(buffer, "4f1", "given")])
    gl("glBindVertexArray", vertices.glo)
    gl("glBindBuffer", 0x8892, buffer.glo)
    gl("glVertexAttribPointer", 0, *ATTRIBUTES[name], dx.Format(name).size, None)
    vertices.transform(result, context.POINTS, vertices=COUNT)
    assert_agrees(context, result, data, name)
