"""Flexible vertex format codes."""

from __future__ import annotations

from typing import ClassVar, SupportsIndex

from dxpack import _native as native


class FVF(int):
    """A Direct3D 9 FVF code: an integer that prints as its flags.

    Make one from a number, from that spelling, or from the D3DFVF constants here:

    >>> FVF.XYZ | FVF.TEX1 | FVF.TEXCOORDSIZE3(0)
    FVF('XYZ | TEX1 | TEXCOORDSIZE3(0)')
    """

    __module__ = "dxpack"
    __slots__ = ()

    XYZ: ClassVar[FVF]
    XYZRHW: ClassVar[FVF]
    XYZW: ClassVar[FVF]
    XYZB1: ClassVar[FVF]
    XYZB2: ClassVar[FVF]
    XYZB3: ClassVar[FVF]
    XYZB4: ClassVar[FVF]
    XYZB5: ClassVar[FVF]
    LASTBETA_UBYTE4: ClassVar[FVF]
    LASTBETA_D3DCOLOR: ClassVar[FVF]
    NORMAL: ClassVar[FVF]
    PSIZE: ClassVar[FVF]
    DIFFUSE: ClassVar[FVF]
    SPECULAR: ClassVar[FVF]
    TEX0: ClassVar[FVF]
    TEX1: ClassVar[FVF]
    TEX2: ClassVar[FVF]
    TEX3: ClassVar[FVF]
    TEX4: ClassVar[FVF]
    TEX5: ClassVar[FVF]
    TEX6: ClassVar[FVF]
    TEX7: ClassVar[FVF]
    TEX8: ClassVar[FVF]
    TEXTUREFORMAT1: ClassVar[int]
    TEXTUREFORMAT2: ClassVar[int]
    TEXTUREFORMAT3: ClassVar[int]
    TEXTUREFORMAT4: ClassVar[int]
    RESERVED0: ClassVar[FVF]
    RESERVED2: ClassVar[FVF]
    POSITION_MASK: ClassVar[int]
    TEXCOUNT_MASK: ClassVar[int]
    TEXCOUNT_SHIFT: ClassVar[int]

    def __new__(cls, code: SupportsIndex | str = 0) -> FVF:
        return super().__new__(cls, native.fvf_code(code))

    @classmethod
    def TEXCOORDSIZE1(cls, index: int) -> FVF:
        """Gives texture coordinate set `index`, 0 to 7, one float."""
        return cls(native.fvf_texcoord_size(1, index))

    @classmethod
    def TEXCOORDSIZE2(cls, index: int) -> FVF:
        """Gives texture coordinate set `index`, 0 to 7, two floats."""
        return cls(native.fvf_texcoord_size(2, index))

    @classmethod
    def TEXCOORDSIZE3(cls, index: int) -> FVF:
        """Gives texture coordinate set `index`, 0 to 7, three floats."""
        return cls(native.fvf_texcoord_size(3, index))

    @classmethod
    def TEXCOORDSIZE4(cls, index: int) -> FVF:
        """Gives texture coordinate set `index`, 0 to 7, four floats."""
        return cls(native.fvf_texcoord_size(4, index))

    @property
    def vertex_size(self) -> int:
        """The bytes in a vertex, as D3DXGetFVFVertexSize gives them."""
        return native.fvf_vertex_size(self)

    def __or__(self, other: int) -> FVF:
        return FVF(int(self) | int(FVF(other)))

    __ror__ = __or__

    def __str__(self) -> str:
        return native.fvf_spelling(self)

    def __repr__(self) -> str:
        return f"FVF({str(self)!r})"


for _name, _value in native.fvf_constants():
    setattr(FVF, _name, FVF(_value) if "FVF" in FVF.__annotations__[_name] else _value)
