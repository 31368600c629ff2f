// A program written for DirectXPackedVector.h. It uses every constructor, operator, member, load and
// store, and prints the bits. run.sh ports it by changing the include and the namespace.

#include <cstdio>
#include <cstring>
#include <type_traits>

#include <DirectXPackedVector.h>

using namespace DirectX;
using namespace DirectX::PackedVector;

static const float values[][4] = {
    {0.25f, 0.25f, 0.25f, 0.9f},
    {-0.3f, 0.7f, -1.5f, 0.5f},
    {2.5f, 300.7f, -40000.0f, 1.0f},
    {-17.6f, 1e-5f, 70.2f, -0.8f},
};

template <class T>
static void show(const char* what, const T& value) {
    unsigned char bytes[sizeof(T)];
    std::memcpy(bytes, &value, sizeof bytes);
    std::printf("%s ", what);
    for (unsigned char byte : bytes) std::printf("%02x", byte);
    std::printf("\n");
}

template <class T, class Word>
static void pair(const char* name, XMVECTOR (*load)(const T*) noexcept, void (*store)(T*, FXMVECTOR) noexcept, Word) {
    static_assert(std::is_trivially_copyable<T>::value && std::is_trivially_default_constructible<T>::value);
    std::printf("%s %zu %zu from %d to %d\n", name, sizeof(T), alignof(T), std::is_convertible<Word, T>::value,
                std::is_convertible<T, Word>::value);
    constexpr T constant(static_cast<Word>(0x3123456729AB4DEF));
    show("word", constant);
    show("load", load(&constant));
    T packed;
    packed = static_cast<Word>(0x1234);
    show("assigned", packed);
    for (const float* v : values) {
        store(&packed, XMVectorSet(v[0], v[1], v[2], v[3]));
        show("store", packed);
        show("load", load(&packed));
    }
}

#define PAIR(T, suffix, word) pair<T>(#suffix, XMLoad##suffix, XMStore##suffix, decltype(T::word){})
#define FLOATS(T, ...)                   \
    for (const float* v : values) {      \
        show(#T, T(__VA_ARGS__));        \
        show(#T " from an array", T(v)); \
    }
#define MEMBERS(T, word, format, ...)                                    \
    {                                                                    \
        const T t(static_cast<decltype(T::word)>(0x8123C567A9AB8DEF));   \
        std::printf(#T " members " format "\n", __VA_ARGS__);            \
    }
#define CODES(T, Code, ...)                  \
    {                                        \
        constexpr Code c[] = {1, 2, 3, 4};   \
        constexpr T constant(__VA_ARGS__);   \
        show(#T " from codes", constant);    \
        show(#T " from codes", T(c));        \
    }
#define FOUR(T, suffix) \
    PAIR(T, suffix, v); FLOATS(T, v[0], v[1], v[2], v[3]) MEMBERS(T, v, "%d %d %d %d", t.x, t.y, t.z, t.w)
#define TWO_AND_FOUR(T, suffix, Code)                                                           \
    PAIR(T##2, suffix##2, v); FLOATS(T##2, v[0], v[1]) MEMBERS(T##2, v, "%d %d", t.x, t.y)      \
    FOUR(T##4, suffix##4) CODES(T##2, Code, c[0], c[1]) CODES(T##4, Code, c[0], c[1], c[2], c[3])

int main() {
    TWO_AND_FOUR(XMHALF, Half, HALF)
    TWO_AND_FOUR(XMSHORTN, ShortN, int16_t)
    TWO_AND_FOUR(XMSHORT, Short, int16_t)
    TWO_AND_FOUR(XMUSHORTN, UShortN, uint16_t)
    TWO_AND_FOUR(XMUSHORT, UShort, uint16_t)
    TWO_AND_FOUR(XMBYTEN, ByteN, int8_t)
    TWO_AND_FOUR(XMBYTE, Byte, int8_t)
    TWO_AND_FOUR(XMUBYTEN, UByteN, uint8_t)
    TWO_AND_FOUR(XMUBYTE, UByte, uint8_t)
    FOUR(XMXDECN4, XDecN4)
    FOUR(XMXDEC4, XDec4)
    FOUR(XMDECN4, DecN4)
    FOUR(XMDEC4, Dec4)
    FOUR(XMUDECN4, UDecN4)
    FOUR(XMUDEC4, UDec4)
    FOUR(XMUNIBBLE4, UNibble4)
    CODES(XMUNIBBLE4, uint8_t, c[0], c[1], c[2], c[3])
    PAIR(XMUDECN4, UDecN4_XR, v);

    PAIR(XMCOLOR, Color, c);
    FLOATS(XMCOLOR, v[0], v[1], v[2], v[3])
    MEMBERS(XMCOLOR, c, "%d %d %d %d", t.r, t.g, t.b, t.a)
    PAIR(XMFLOAT3PK, Float3PK, v);
    FLOATS(XMFLOAT3PK, v[0], v[1], v[2])
    MEMBERS(XMFLOAT3PK, v, "%d %d %d %d %d %d", t.xm, t.xe, t.ym, t.ye, t.zm, t.ze)
    PAIR(XMFLOAT3SE, Float3SE, v);
    FLOATS(XMFLOAT3SE, v[0], v[1], v[2])
    MEMBERS(XMFLOAT3SE, v, "%d %d %d %d", t.xm, t.ym, t.zm, t.e)
    PAIR(XMU565, U565, v);
    FLOATS(XMU565, v[0], v[1], v[2])
    MEMBERS(XMU565, v, "%d %d %d", t.x, t.y, t.z)
    CODES(XMU565, uint8_t, c[0], c[1], c[2])

    PAIR(XMU555, U555, v);
    MEMBERS(XMU555, v, "%d %d %d %d", t.x, t.y, t.z, t.w)
    const uint8_t codes[] = {1, 2, 3};
    show("XMU555", XMU555(codes[0], codes[1], codes[2], true));
    show("XMU555", XMU555(codes, false));
    show("XMU555", XMU555(1.4f, 2.6f, 40.0f, false));
    show("XMU555", XMU555(values[2], true));

    HALF halves[4];
    float floats[4];
    std::printf("%d\n", XMConvertFloatToHalfStream(halves, sizeof(HALF), values[1], sizeof(float), 4) == halves);
    std::printf("%d\n", XMConvertHalfToFloatStream(floats, sizeof(float), halves, sizeof(HALF), 4) == floats);
    show("halves", halves);
    show("floats", floats);
    show("half", XMConvertHalfToFloat(XMConvertFloatToHalf(0.1f)));
}
