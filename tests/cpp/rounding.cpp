// With DXPACK_DIRECTXMATH_ROUNDING, batches follow the switch as single values do.

#define DXPACK_DIRECTXMATH_ROUNDING
#include <dxpack.hpp>

#include "../c/check.h"

using namespace dxpack;

int main() {
    const float values[2][5] = {{0.25f, 0.25f, 0.25f, 0.9f}, {0.25f, 0.25f, 0.25f, 0.5f}};
    XMXDECN4 packed[2];
    CHECK_OK(XMStoreXDecN4Stream(packed, sizeof packed[0], values[0], sizeof values[0], 2));
    CHECK(packed[0].x == 128 && packed[0].y == 127 && packed[0].z == 127 && packed[0].w == 2);
    CHECK(packed[1].w == 1 && packed[1] == XMXDECN4(values[1]));

    // 3 times the float nearest to 1/255 is one step above the float nearest to 3/255.
    const XMUBYTEN2 threes(uint8_t{3}, uint8_t{3});
    float loaded[2];
    CHECK_OK(XMLoadUByteN2Stream(loaded, sizeof loaded, &threes, sizeof threes, 1));
    CHECK(loaded[1] == 3 * (1.0f / 255) && loaded[1] != 3.0f / 255);

    float in_place[2][4] = {{0.5f, 0, 0, 0}, {0, 1, 0, 0.5f}};
    CHECK_OK(XMStoreUByteN4Stream(reinterpret_cast<XMUBYTEN4*>(in_place), 4, in_place[0], 16, 2));
    CHECK(!memcmp(in_place, "\x7F\0\0\0\0\xFF\0\x7F", 8));

    CHECK_EQUAL(XMStoreXDecN4Stream(packed, 0, values[0], 20, 2), DXPACK_ERROR_STRIDE_TOO_SMALL);
    CHECK_EQUAL(XMStoreXDecN4Stream(packed, 4, values[0], 20, SIZE_MAX), DXPACK_ERROR_SIZE_OVERFLOW);
}
