"""Normal maps and Xbox 360 colours as games store them."""

from numpy.testing import assert_allclose

import dxpack as dx


def test_x_in_alpha_and_y_in_green():
    xy = dx.decode(bytes.fromhex("ff80ffcc"), "R8G8B8A8_UNORM", swizzle="ag", scale=2, bias=-1)
    assert_allclose(dx.reconstruct_z(xy), [[0.6, 0.0039, 0.8]], atol=5e-5)


def test_colours_swapped_in_32_bits():
    argb = bytes([255, 51, 102, 0])
    assert_allclose(dx.decode(argb, "D3DCOLOR", byteorder="8in32"), [[0.2, 0.4, 0, 1]], rtol=1e-7)
    assert dx.encode([0.2, 0.4, 0, 1], "D3DCOLOR", byteorder="8in32").tobytes() == argb
    assert dx.decode(argb, "UBYTE4", byteorder="8in32").tolist() == [[0, 102, 51, 255]]
