"""Direct3D's packed data, read and written exactly and fast, without Direct3D.

>>> import dxpack as dx
>>> dx.decode(0x702003C0, "XMFLOAT3PK")
array([1. , 2. , 0.5], dtype=float32)
"""

from dxpack._native import Format as Format
from dxpack._native import __version__ as __version__
from dxpack._native import formats as formats
from dxpack._tiling import *  # noqa: F403
from dxpack._vertex import *  # noqa: F403
