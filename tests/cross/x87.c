// Direct3D 9 sets the x87 unit to 24 bits. The 32-bit DLL must give the same results there, first calls included.

#include <math.h>

#include "../c/check.h"

static void set_x87_control(unsigned short control) { __asm__ volatile("fldcw %0" : : "m"(control)); }

int main(void) {
    uint8_t codes[256][4], again[256][4];
    float loaded[256][4];
    double wide[256][4];
    for (int code = 0; code < 256; code++) memset(codes[code], code, 4);

    const uint32_t srgb = DXPACK_FORMAT_R8G8B8A8_UNORM_SRGB;
    set_x87_control(0x007F);
    CHECK_OK(dxpack_decode(loaded, sizeof loaded, 0, DXPACK_FLOAT32, codes, sizeof codes, 0, srgb, 256, NULL));
    CHECK_OK(dxpack_decode(wide, sizeof wide, 0, DXPACK_FLOAT64, codes, sizeof codes, 0, srgb, 256, NULL));
    CHECK_OK(dxpack_encode(again, sizeof again, 0, srgb, loaded, sizeof loaded, 0, DXPACK_FLOAT32, 256, NULL));
    set_x87_control(0x037F);

    CHECK(!memcmp(again, codes, sizeof codes));
    for (int code = 0; code < 256; code++) {
        const long double curved = code / 255.0L;
        const long double linear = curved <= 0.04045L ? curved / 12.92L : powl((curved + 0.055L) / 1.055L, 2.4L);
        CHECK_EQUAL(loaded[code][0], (float)linear);
        // The long double has only 11 bits to spare, which may not decide a double's last one.
        CHECK(fabsl(wide[code][0] - linear) <= linear * 0x1p-52L);
        CHECK_EQUAL(wide[code][3], code / 255.0);
    }
    puts("the 32-bit DLL does not depend on the x87 unit's precision");
    return 0;
}
