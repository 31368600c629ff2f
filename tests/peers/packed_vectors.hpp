// The list of DirectXMath's 31 load and store pairs.
#pragma once

// Calls X with what follows XMLoad and XMStore, the type, and its number of channels.
#define PACKED_VECTORS(X)                                                                          \
    X(Color, XMCOLOR, 4) X(Half2, XMHALF2, 2) X(Half4, XMHALF4, 4)                                 \
    X(ShortN2, XMSHORTN2, 2) X(ShortN4, XMSHORTN4, 4) X(Short2, XMSHORT2, 2) X(Short4, XMSHORT4, 4) \
    X(UShortN2, XMUSHORTN2, 2) X(UShortN4, XMUSHORTN4, 4)                                          \
    X(UShort2, XMUSHORT2, 2) X(UShort4, XMUSHORT4, 4)                                              \
    X(ByteN2, XMBYTEN2, 2) X(ByteN4, XMBYTEN4, 4) X(Byte2, XMBYTE2, 2) X(Byte4, XMBYTE4, 4)        \
    X(UByteN2, XMUBYTEN2, 2) X(UByteN4, XMUBYTEN4, 4) X(UByte2, XMUBYTE2, 2) X(UByte4, XMUBYTE4, 4) \
    X(U565, XMU565, 3) X(U555, XMU555, 4) X(UNibble4, XMUNIBBLE4, 4)                               \
    X(Float3PK, XMFLOAT3PK, 3) X(Float3SE, XMFLOAT3SE, 3)                                          \
    X(XDecN4, XMXDECN4, 4) X(XDec4, XMXDEC4, 4) X(DecN4, XMDECN4, 4) X(Dec4, XMDEC4, 4)            \
    X(UDecN4, XMUDECN4, 4) X(UDecN4_XR, XMUDECN4, 4) X(UDec4, XMUDEC4, 4)
