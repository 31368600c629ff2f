/* The C side of the C# benchmark: the same export, called from a loop in C. */
#include <stddef.h>
#include <stdint.h>

typedef int32_t (*Stream)(void *, size_t, const void *, size_t, size_t);
typedef int32_t (*Codec)(void *, size_t, size_t, uint32_t, const void *, size_t, size_t, uint32_t, size_t, const void *);

int32_t repeat_stream(Stream call, void *dst, size_t dst_stride, const void *src, size_t src_stride, size_t count, int times) {
    int32_t status = 0;
    while (times--) status |= call(dst, dst_stride, src, src_stride, count);
    return status;
}

int32_t repeat_codec(Codec call, void *dst, size_t dst_size, uint32_t dst_kind, const void *src, size_t src_size,
                     uint32_t src_kind, size_t count, const void *options, int times) {
    int32_t status = 0;
    while (times--) status |= call(dst, dst_size, 0, dst_kind, src, src_size, 0, src_kind, count, options);
    return status;
}
