// The fastest that this CPU moves a job's bytes with no arithmetic. Built for the host.
#include <immintrin.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>
#include <utility>

#include "harness.hpp"

namespace bench {
namespace {

#if defined(__AVX512F__)
using Vector = __m512i;
void stream(Vector* dst, Vector value) { _mm512_stream_si512(dst, value); }
#elif defined(__AVX__)
using Vector = __m256i;
void stream(Vector* dst, Vector value) { _mm256_stream_si256(dst, value); }
#else
using Vector = __m128i;
void stream(Vector* dst, Vector value) { _mm_stream_si128(dst, value); }
#endif

constexpr size_t UNROLLED = 8;               // Ratios of up to this many vectors have a loop of their own.
constexpr size_t STREAMING_FROM = 8u << 20;  // Below this the data is in cache, where streaming only loses.

/// Each step reads some vectors and writes some. A constant of 0 leaves that count to the argument.
template <bool Streaming, size_t Writes, size_t Reads>
void move(Vector* dst, size_t writes, const Vector* src, size_t reads, size_t steps) {
#pragma GCC unroll 4
    for (size_t step = 0; step < steps; ++step) {
        Vector value{};
        for (size_t i = 0; i < (Reads ? Reads : reads); ++i) value |= *src++;
        for (size_t i = 0; i < (Writes ? Writes : writes); ++i) {
            if constexpr (Streaming) stream(dst++, value); else *dst++ = value;
        }
    }
    if constexpr (Streaming) _mm_sfence();
}

template <bool Streaming, size_t... Index>
auto loop_for(size_t writes, size_t reads, std::index_sequence<Index...>) {
    if (reads == 1 && writes == 16) return move<Streaming, 16, 1>;
    if (reads == 1 && writes == 32) return move<Streaming, 32, 1>;
    constexpr std::array loops{move<Streaming, Index / UNROLLED + 1, Index % UNROLLED + 1>...};
    return writes > UNROLLED || reads > UNROLLED ? move<Streaming, 0, 0> : loops[(writes - 1) * UNROLLED + reads - 1];
}

/// The start of the first whole vector. Losing part of one only favours the limit.
Vector* aligned(const void* address) {
    return reinterpret_cast<Vector*>((uintptr_t(address) + sizeof(Vector) - 1) / sizeof(Vector) * sizeof(Vector));
}

/// Reads all of an element, and gives its first bytes.
template <size_t Size> __m128i read(const char* src) {
    __m128i value;
    if constexpr (Size == 2) value = _mm_loadu_si16(src);
    if constexpr (Size == 4) value = _mm_loadu_si32(src);
    if constexpr (Size == 8 || Size == 12) value = _mm_loadu_si64(src);
    if constexpr (Size == 12) read<4>(src + 8);
    if constexpr (Size == 16) value = _mm_loadu_si128(reinterpret_cast<const __m128i*>(src));
    asm volatile("" : "+x"(value));  // Or the compiler would read only what is written.
    return value;
}

template <size_t Size> void write(char* dst, __m128i value) {
    if constexpr (Size == 2) _mm_storeu_si16(dst, value);
    if constexpr (Size == 4) _mm_storeu_si32(dst, value);
    if constexpr (Size == 8 || Size == 12) _mm_storeu_si64(dst, value);
    if constexpr (Size == 12) write<4>(dst + 8, value);
    if constexpr (Size == 16) _mm_storeu_si128(reinterpret_cast<__m128i*>(dst), value);
}

template <size_t DstSize, size_t SrcSize>
void move_elements(void* dst, size_t dst_stride, const void* src, size_t src_stride, size_t count) {
#pragma GCC unroll 8
    for (size_t i = 0; i < count; ++i) {
        write<DstSize>(static_cast<char*>(dst) + i * dst_stride, read<SrcSize>(static_cast<const char*>(src) + i * src_stride));
    }
}

constexpr size_t ELEMENT_SIZES[] = {2, 4, 8, 12, 16}, SIZES = std::size(ELEMENT_SIZES);

template <size_t... Pair> Loop element_loop(size_t dst_size, size_t src_size, std::index_sequence<Pair...>) {
    constexpr Loop loops[] = {move_elements<ELEMENT_SIZES[Pair / SIZES], ELEMENT_SIZES[Pair % SIZES]>...};
    for (size_t pair : {Pair...}) {
        if (ELEMENT_SIZES[pair / SIZES] == dst_size && ELEMENT_SIZES[pair % SIZES] == src_size) return loops[pair];
    }
    fail("no strided copy goes from " + std::to_string(src_size) + " bytes to " + std::to_string(dst_size));
}

}  // namespace

Loop strided_loop(size_t dst_size, size_t src_size) {
    return element_loop(dst_size, src_size, std::make_index_sequence<SIZES * SIZES>());
}

void read_bytes(const void* src, size_t size) {
    const Vector* vectors = aligned(src);
    const size_t count = size / sizeof(Vector) - (vectors != src);
#pragma GCC unroll 4
    for (size_t i = 0; i < count; ++i) asm volatile("" : : "v"(vectors[i]));
}

Rivals strided_copy(Target wanted, void* dst, size_t dst_size, size_t dst_stride, const void* src, size_t src_size,
                    size_t src_stride, size_t count) {
    const Loop loop = strided_loop(dst_size, src_size);
    return {{"strided copy", wanted, [=] { loop(dst, dst_stride, src, src_stride, count); }}};
}

Rivals copy_limit(Target wanted, void* dst, size_t dst_size, const void* src, size_t src_size, size_t count) {
    // Whole steps would leave out much of a tiny job, so its limit is a copy of the smaller side.
    if (count < 256) return {{"copy limit", wanted, [=] { std::memcpy(dst, src, count * std::min(dst_size, src_size)); }}};
    const size_t unit = std::gcd(dst_size, src_size), writes = dst_size / unit, reads = src_size / unit;
    Vector *to = aligned(dst), *from = aligned(src);
    const size_t steps = count * unit / sizeof(Vector) - (to != dst || from != src);
    const auto rival = [=](auto loop) { return Rival{"copy limit", wanted, [=] { loop(to, writes, from, reads, steps); }}; };
    const auto ratios = std::make_index_sequence<UNROLLED * UNROLLED>();
    Rivals loops{rival(loop_for<false>(writes, reads, ratios))};
    if (count * (dst_size + src_size) >= STREAMING_FROM) {
        loops.push_back(rival(loop_for<true>(writes, reads, ratios)));
    } else if (dst_size == src_size) {
        loops.push_back({"copy limit", wanted, [=] { std::memcpy(dst, src, count * dst_size); }});
    }
    return loops;
}

}  // namespace bench
