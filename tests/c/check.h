// Checks for the C and C++ tests. A failed one prints where and why, and ends the program.

#ifndef DXPACK_TEST_CHECK_H
#define DXPACK_TEST_CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <dxpack.h>

#ifdef __cplusplus
#define CHECK_LAST_ERROR dxpack::c::dxpack_last_error
#else
#define CHECK_LAST_ERROR dxpack_last_error
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define CHECK(condition) check_that((condition) ? 1 : 0, #condition, __FILE__, __LINE__)
#define CHECK_EQUAL(actual, expected) \
    check_equal((double)(actual), (double)(expected), #actual, __FILE__, __LINE__)
#define CHECK_OK(call) CHECK_EQUAL(call, DXPACK_OK)
// The call gives `status`, and its error text contains `words`.
#define CHECK_FAILS(call, status, words) \
    (CHECK_EQUAL(call, status), CHECK(last_error_has(words)))

#define CHECK_ARRAY(actual, ...)                                                            \
    do {                                                                                    \
        const double expected[] = {__VA_ARGS__};                                            \
        for (size_t i = 0; i < COUNT_OF(expected); i++) CHECK_EQUAL((actual)[i], expected[i]); \
    } while (0)

// For dxpack.hpp: the call throws `expected`, with `words` in its text.
#define CHECK_THROWS(call, expected, words)                           \
    try {                                                             \
        call;                                                         \
        check_that(0, #call " throws", __FILE__, __LINE__);           \
    } catch (const dxpack::DxpackError &error) {                      \
        CHECK_EQUAL(error.status(), expected);                        \
        CHECK(strstr(error.what(), words));                           \
    }

// One element, from and to whole variables.
#define DECODE(dst, type, src, format, options) \
    dxpack_decode(&(dst), sizeof(dst), 0, type, &(src), sizeof(src), 0, format, 1, options)
#define ENCODE(dst, format, src, type, options) \
    dxpack_encode(&(dst), sizeof(dst), 0, format, &(src), sizeof(src), 0, type, 1, options)

static inline int last_error_has(const char *words) {
    char text[DXPACK_TEXT_SIZE];
    return CHECK_LAST_ERROR(text, sizeof text) == DXPACK_OK && strstr(text, words) != NULL;
}

static inline void check_that(int holds, const char *what, const char *file, int line) {
    if (!holds) {
        char text[DXPACK_TEXT_SIZE];
        CHECK_LAST_ERROR(text, sizeof text);
        fprintf(stderr, "%s:%d: failed: %s\nlast error: %s\n", file, line, what, text);
        exit(1);
    }
}

static inline void check_equal(double actual, double expected, const char *what, const char *file,
                               int line) {
    if (actual != expected) fprintf(stderr, "got %.17g, expected %.17g\n", actual, expected);
    check_that(actual == expected, what, file, line);
}

// Ends the program with a reported skip, which is a failure under DXPACK_NO_SKIP=1.
static inline void skip(const char *missing) {
    const char *no_skip = getenv("DXPACK_NO_SKIP");
    printf("skipped: %s is missing\n", missing);
    exit(no_skip && strcmp(no_skip, "1") == 0);
}

// A file of the corpus, such as "data/sdkmesh/Squid.sdkmesh", to be freed. Skips if it is absent.
static inline unsigned char *read_corpus(const char *name, size_t *size) {
    const char *corpus = getenv("DXPACK_CORPUS");
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", corpus ? corpus : "../shared", name);
    FILE *file = fopen(path, "rb");
    if (!file) skip(path);
    CHECK(fseek(file, 0, SEEK_END) == 0);
    *size = (size_t)ftell(file);
    rewind(file);
    unsigned char *bytes = (unsigned char *)malloc(*size);
    CHECK(bytes && fread(bytes, 1, *size, file) == *size);
    fclose(file);
    return bytes;
}

#endif
