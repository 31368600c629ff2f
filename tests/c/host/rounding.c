// Nothing that a first call prepares depends on the rounding mode of the thread that made it.

#include <fenv.h>
#include <pthread.h>
#include <sys/mman.h>

#include "calls.h"

enum { COUNT = 300 };
static uint64_t *expected;
static int first_mode;

static void *compare(void *kind) {
    digest = 0;
    ((const Kind *)kind)->call(COUNT);
    if (first_mode == FE_TONEAREST && !*expected) *expected = digest;
    CHECK(digest == *expected);

    const uint8_t grey[4] = {188, 188, 188, 51};
    const XMSHORTN2 shorts = {0x7FFF0001};
    float values[4];
    CHECK_OK(DECODE(values, DXPACK_FLOAT32, grey, DXPACK_FORMAT_R8G8B8A8_UNORM_SRGB, NULL));
    CHECK_ARRAY(values, 0.502886474f, 0.502886474f, 0.502886474f, 0.2f);
    CHECK_OK(XMLoadShortN2Stream(values, 8, &shorts, 4, 1));
    CHECK_ARRAY(values, 0x1.0002p-15f, 1);
    return NULL;
}

static void call_first_in_mode(const Kind *kind) {
    CHECK(fesetround(first_mode) == 0);
    kind->call(COUNT);
    CHECK_EQUAL(fegetround(), first_mode);
    CHECK(fesetround(FE_TONEAREST) == 0);

    pthread_t other;
    compare((void *)kind);
    CHECK(pthread_create(&other, NULL, compare, (void *)kind) == 0 && pthread_join(other, NULL) == 0);
}

int main(void) {
    const int modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    fill_values();
    expected = mmap(NULL, sizeof *expected, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    CHECK(expected != MAP_FAILED);
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        *expected = 0;
        for (size_t mode = 0; mode < COUNT_OF(modes); mode++) {
            first_mode = modes[mode];
            in_child(call_first_in_mode, &KINDS[i]);
        }
    }
    return 0;
}
