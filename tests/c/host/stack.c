// No call needs more than 16 KB of stack, its first use included. The stack is painted, and then searched for the deepest mark.

#include <pthread.h>

#include "calls.h"

enum { LIMIT = 16 << 10, PAINT = 0xA5 };
static unsigned char stack[1 << 20] __attribute__((aligned(4096)));
static uintptr_t top;

static void *call(void *kind) {
    top = (uintptr_t)__builtin_frame_address(0);
    const size_t counts[] = {MOST, 1, 16, 41};
    for (size_t i = 0; i < COUNT_OF(counts); i++) ((const Kind *)kind)->call(counts[i]);
    return NULL;
}

static void measure(const Kind *kind) {
    pthread_attr_t attributes;
    pthread_t thread;
    memset(stack, PAINT, sizeof stack);
    CHECK(pthread_attr_init(&attributes) == 0 && pthread_attr_setstack(&attributes, stack, sizeof stack) == 0);
    CHECK(pthread_create(&thread, &attributes, call, (void *)kind) == 0 && pthread_join(thread, NULL) == 0);
    const unsigned char *deepest = stack;
    while (*deepest == PAINT) deepest++;
    const size_t used = top - (uintptr_t)deepest;
    printf(" %s %zu", kind->name, used);
    CHECK(used <= LIMIT || !IS_RELEASE);
}

int main(void) {
    fill_values();
    printf("bytes of stack%s:", IS_RELEASE ? "" : ", which only a release build must keep within the limit");
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) in_child(measure, &KINDS[i]);
    printf("\n");
    return 0;
}
