// A child that is forked while another thread makes a first call finds no lock held.

#include <pthread.h>

#include "calls.h"

enum { TRIALS = 8, CHILDREN = 10, PATIENCE_IN_SECONDS = 60 };
static int started;

static void *make_first_call(void *kind) {
    __atomic_store_n(&started, 1, __ATOMIC_RELEASE);
    ((const Kind *)kind)->call(3);
    return NULL;
}

static void fork_meanwhile(const Kind *kind) {
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, make_first_call, (void *)kind) == 0);
    while (!__atomic_load_n(&started, __ATOMIC_ACQUIRE)) {}
    for (int i = 0; i < CHILDREN; i++) {
        if (fork() != 0) continue;
        alarm(PATIENCE_IN_SECONDS);
        kind->call(3);
        _exit(0);
    }
    for (int i = 0, status; i < CHILDREN; i++) CHECK(wait(&status) > 0 && status == 0);
    CHECK(pthread_join(thread, NULL) == 0);
}

int main(void) {
    fill_values();
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        // Its first call is like sRGB's, and it takes long.
        if (KINDS[i].call == every_format) continue;
        for (int trial = 0; trial < TRIALS; trial++) in_child(fork_meanwhile, &KINDS[i]);
    }
    return 0;
}
