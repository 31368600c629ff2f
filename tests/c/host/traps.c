// With the invalid, divide and overflow traps on, finite values in range raise none.

#include <fenv.h>

#include "calls.h"

static void call_with_traps(const Kind *kind) {
    const int traps = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW;
    // Most Arm CPUs have no traps.
    if (feenableexcept(traps) == -1) skip("a way to trap");
    for (size_t count = 1; count <= 40; count++) kind->call(count);
    kind->call(MOST);
    CHECK_EQUAL(fegetexcept(), traps);
}

int main(void) {
    fill_values();
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) in_child(call_with_traps, &KINDS[i]);
    return 0;
}
