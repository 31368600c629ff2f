// The 31 load and store pairs: X(suffix, struct, format, bytes, channels).

#define PACKED_VECTORS(X)                       \
    X(Color, XMCOLOR, XMCOLOR, 4, 4)            \
    X(Half2, XMHALF2, XMHALF2, 4, 2)            \
    X(Half4, XMHALF4, XMHALF4, 8, 4)            \
    X(ShortN2, XMSHORTN2, XMSHORTN2, 4, 2)      \
    X(ShortN4, XMSHORTN4, XMSHORTN4, 8, 4)      \
    X(Short2, XMSHORT2, XMSHORT2, 4, 2)         \
    X(Short4, XMSHORT4, XMSHORT4, 8, 4)         \
    X(UShortN2, XMUSHORTN2, XMUSHORTN2, 4, 2)   \
    X(UShortN4, XMUSHORTN4, XMUSHORTN4, 8, 4)   \
    X(UShort2, XMUSHORT2, XMUSHORT2, 4, 2)      \
    X(UShort4, XMUSHORT4, XMUSHORT4, 8, 4)      \
    X(ByteN2, XMBYTEN2, XMBYTEN2, 2, 2)         \
    X(ByteN4, XMBYTEN4, XMBYTEN4, 4, 4)         \
    X(Byte2, XMBYTE2, XMBYTE2, 2, 2)            \
    X(Byte4, XMBYTE4, XMBYTE4, 4, 4)            \
    X(UByteN2, XMUBYTEN2, XMUBYTEN2, 2, 2)      \
    X(UByteN4, XMUBYTEN4, XMUBYTEN4, 4, 4)      \
    X(UByte2, XMUBYTE2, XMUBYTE2, 2, 2)         \
    X(UByte4, XMUBYTE4, XMUBYTE4, 4, 4)         \
    X(U565, XMU565, XMU565, 2, 3)               \
    X(U555, XMU555, XMU555, 2, 4)               \
    X(UNibble4, XMUNIBBLE4, XMUNIBBLE4, 2, 4)   \
    X(Float3PK, XMFLOAT3PK, XMFLOAT3PK, 4, 3)   \
    X(Float3SE, XMFLOAT3SE, XMFLOAT3SE, 4, 3)   \
    X(XDecN4, XMXDECN4, XMXDECN4, 4, 4)         \
    X(XDec4, XMXDEC4, XMXDEC4, 4, 4)            \
    X(DecN4, XMDECN4, XMDECN4, 4, 4)            \
    X(Dec4, XMDEC4, XMDEC4, 4, 4)               \
    X(UDecN4, XMUDECN4, XMUDECN4, 4, 4)         \
    X(UDecN4_XR, XMUDECN4, XMUDECN4_XR, 4, 4)   \
    X(UDec4, XMUDEC4, XMUDEC4, 4, 4)
