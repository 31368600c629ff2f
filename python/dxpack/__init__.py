"""Direct3D's packed data, read and written exactly and fast, without Direct3D.

>>> import dxpack as dx
>>> dx.decode(0x702003C0, "XMFLOAT3PK")
array([1. , 2. , 0.5], dtype=float32)
"""

from dxpack._native import MAX_F10 as MAX_F10
from dxpack._native import MAX_F11 as MAX_F11
from dxpack._native import MAX_HALF as MAX_HALF
from dxpack._native import MAX_SHARED_EXPONENT as MAX_SHARED_EXPONENT
from dxpack._native import MIN_NORMAL_SMALL_FLOAT as MIN_NORMAL_SMALL_FLOAT
from dxpack._native import Format as Format
from dxpack._native import __version__ as __version__
from dxpack._native import convert as convert
from dxpack._native import decode as decode
from dxpack._native import decode_image as decode_image
from dxpack._native import encode as encode
from dxpack._native import encode_image as encode_image
from dxpack._native import formats as formats
from dxpack._native import simd_level as simd_level
from dxpack._texture import Texture as Texture
from dxpack._tiling import *  # noqa: F403
from dxpack._vertex import *  # noqa: F403
