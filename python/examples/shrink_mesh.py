"""Shrinks a skinned .sdkmesh's vertices from 40 bytes to 20, and prints each worst error.

Usage: shrink_mesh.py lizardSIG.sdkmesh
"""

import struct
import sys
from pathlib import Path

import dxpack as dx

file = Path(sys.argv[1]).read_bytes()
(header,) = struct.unpack_from("<Q", file, 56)  # That of the first vertex buffer.
count, _, stride, declaration, offset = struct.unpack_from("<3Q256sQ", file, header)
layout = dx.Layout.from_declaration(declaration).with_stride(stride)
mesh = layout.decode(file, offset=offset, count=count)

formats = {"POSITION": "R16G16B16_UNORM", "NORMAL": "R8G8_SNORM", "TEXCOORD": "R16G16_UNORM"}
small = dx.Layout(formats | {"BLENDWEIGHT": "UBYTE4N", "BLENDINDICES": "UBYTE4"})
scale, bias = {}, {}
for name in ("POSITION", "TEXCOORD"):
    scale[name], bias[name] = dx.fit_range(mesh[name], formats[name])
arrays = mesh | {"NORMAL": dx.encode_octahedral(mesh["NORMAL"], bits=8)}
buffers = small.encode(arrays, scale=scale, bias=bias)

back = small.decode(buffers, scale=scale, bias=bias)
back["NORMAL"] = dx.decode_octahedral(back["NORMAL"])
print(f"{count} vertices, from {layout.stride} bytes each to {small.stride}")
for key, values in mesh.items():
    print(f"{key}: worst error {abs(back[key] - values.astype(float)).max():.2g}")
