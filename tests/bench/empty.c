/* A library of its own, so that a call to it costs what any exported function's does. */
int empty_function(void *dst, const void *src) {
    (void)dst;
    (void)src;
    return 0;
}
