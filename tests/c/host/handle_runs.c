// A run through a handle allocates nothing, and reads no byte of its destination unless it is an update.

#include <signal.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "calls.h"

static size_t allocations, reads, writes;

// These replace the C library's for the whole process. Rust gets over-aligned memory from posix_memalign.
void *__libc_malloc(size_t), *__libc_calloc(size_t, size_t), *__libc_realloc(void *, size_t), *__libc_memalign(size_t, size_t);
void *malloc(size_t size) { return allocations++, __libc_malloc(size); }
void *calloc(size_t count, size_t size) { return allocations++, __libc_calloc(count, size); }
void *realloc(void *old, size_t size) { return allocations++, __libc_realloc(old, size); }
int posix_memalign(void **made, size_t alignment, size_t size) { return allocations++, !(*made = __libc_memalign(alignment, size)); }

enum { WATCHED_SIZE = 1 << 17 };
static unsigned char *watched;

#ifdef __x86_64__
enum { CAN_WATCH = 1, FAULT_WAS_A_WRITE = 2, SINGLE_STEP = 0x100 };

// The destination is closed. Each instruction that touches it is counted, and let through on its own.
static void on_signal(int signal, siginfo_t *info, void *context) {
    greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
    if (signal == SIGSEGV) {
        if ((uintptr_t)info->si_addr - (uintptr_t)watched >= WATCHED_SIZE) abort();
        ++*(registers[REG_ERR] & FAULT_WAS_A_WRITE ? &writes : &reads);
    }
    mprotect(watched, WATCHED_SIZE, signal == SIGSEGV ? PROT_READ | PROT_WRITE : PROT_NONE);
    registers[REG_EFL] = signal == SIGSEGV ? registers[REG_EFL] | SINGLE_STEP : registers[REG_EFL] & ~SINGLE_STEP;
}

static void watch(void) {
    const struct sigaction action = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO};
    CHECK(sigaction(SIGSEGV, &action, NULL) == 0 && sigaction(SIGTRAP, &action, NULL) == 0);
    CHECK(mprotect(watched, WATCHED_SIZE, PROT_NONE) == 0);
}
#else
enum { CAN_WATCH = 0 };
static void watch(void) { puts("not watched: telling a read from a write needs x86-64"); }
#endif

static void check_counts(int should_read, const char *what) {
    const int holds = allocations == 0 && (!CAN_WATCH || (should_read ? reads > 0 : reads == 0 && writes > 0));
    if (!holds) fprintf(stderr, "%zu allocations, %zu reads and %zu writes\n", allocations, reads, writes);
    check_that(holds, what, __FILE__, __LINE__);
}

#define CHECK_RUN(call, should_read, what) (allocations = reads = writes = 0, CHECK_OK(call), check_counts(should_read, what))

static const size_t COUNTS[] = {1, 19, 70};

static void run_converter(uint32_t dst_format, uint32_t dst_type, uint32_t src_format, uint32_t src_type, const DxpackConvertOptions *options) {
    DxpackConverter *converter;
    CHECK_OK(dxpack_format_name(WHOLE(text), dst_format ? dst_format : src_format));
    allocations = 0;
    CHECK_OK(dxpack_converter_create(&converter, dst_format, dst_type, src_format, src_type, options));
    CHECK(allocations > 0);
    for (size_t i = 0; i < COUNT_OF(COUNTS); i++)
        CHECK_RUN(dxpack_converter_run(converter, watched + i, WATCHED_SIZE - i, 0, WHOLE(packed), 0, COUNTS[i]), 0, text);
    CHECK_RUN(dxpack_converter_run(converter, watched, WATCHED_SIZE, 36, WHOLE(packed), 36, 19), 0, text);
    const DxpackImage dst = {watched, WATCHED_SIZE, dst_format, dst_type, 5, 2, 1, 0, -256, 0};
    const DxpackImage src = {WHOLE(packed), src_format, src_type, 5, 2, 1, 0, 0, 0};
    CHECK_RUN(dxpack_converter_run_image(converter, &dst, &src), 0, text);
    CHECK_OK(dxpack_converter_destroy(converter));
}

static void converters(void) {
    const DxpackConvertOptions checked = {.flags = DXPACK_OVERFLOW_ERROR | DXPACK_DST_BIG_ENDIAN, .channels = 4, .scale = {2}};
    const DxpackConvertOptions swizzled = {.flags = DXPACK_OVERFLOW_CLAMP | DXPACK_SWIZZLE(A, R, G, B)};
    uint32_t ids[256], total;
    CHECK_OK(dxpack_formats(ids, 256, &total));
    for (uint32_t i = 0; i < total; i++) {
        DxpackFormatInfo info;
        CHECK_OK(dxpack_format_info(&info, ids[i]));
        if (!info.channels) continue;
        run_converter(0, DXPACK_FLOAT32, ids[i], 0, NULL);
        run_converter(ids[i], 0, 0, DXPACK_FLOAT32, NULL);
        if (i % 4) continue;
        run_converter(0, DXPACK_FLOAT64, ids[i], 0, NULL);
        run_converter(ids[i], 0, 0, DXPACK_FLOAT64, &checked);
        run_converter(ids[i], 0, DXPACK_FORMAT_XMHALF4, 0, &swizzled);
    }
}

static void block_decoder(uint32_t format, uint32_t type) {
    DxpackConverter *converter;
    const DxpackImage dst = {watched, WATCHED_SIZE, 0, type, 66, 5, 1, 0, 0, 0}, src = {WHOLE(packed), format, 0, 66, 5, 1, 0, 0, 0};
    CHECK_OK(dxpack_converter_create(&converter, 0, type, format, 0, NULL));
    CHECK_RUN(dxpack_converter_run_image(converter, &dst, &src), 0, "blocks");
    CHECK_OK(dxpack_converter_destroy(converter));
}

static void vertex_plans(uint32_t order, uint32_t dst_order) {
    DxpackVertexPlan *decode, *encode, *update, *transcode;
    DxpackElement modern[5];
    CHECK_OK(dxpack_layout_for_d3d12(modern, 5, &(uint32_t){0}, SKINNED, 5));
    CHECK_OK(dxpack_vertex_plan_create(&decode, DXPACK_VERTICES_DECODE, SKINNED_VALUES, 5, SKINNED, 5, order));
    CHECK_OK(dxpack_vertex_plan_create(&encode, DXPACK_VERTICES_ENCODE, SKINNED_VALUES, 5, SKINNED, 5, order));
    CHECK_OK(dxpack_vertex_plan_create(&update, DXPACK_VERTICES_UPDATE, SKINNED_VALUES, 5, SKINNED, 5, order));
    CHECK_OK(dxpack_vertex_plan_create_transcode(&transcode, modern, 5, 0, NULL, SKINNED, 5, 0, NULL, dst_order));
    const DxpackBuffer written = {watched, WATCHED_SIZE}, read = {WHOLE(packed)};
    DxpackBuffer values[5], arrays[5];
    for (size_t i = 0; i < 5; i++) {
        values[i] = (DxpackBuffer){SKINNED_VALUES[i].values, SKINNED_VALUES[i].size};
        arrays[i] = (DxpackBuffer){watched + i * (WATCHED_SIZE / 8), WATCHED_SIZE / 8};
    }
    for (size_t count = 1; count < 400; count = count * 16 + 3) {
        CHECK_RUN(dxpack_vertex_plan_run(decode, arrays, 5, &read, 1, count), 0, "decode");
        CHECK_RUN(dxpack_vertex_plan_run(encode, &written, 1, values, 5, count), 0, "encode");
        CHECK_RUN(dxpack_vertex_plan_run(transcode, &written, 1, &read, 1, count), 0, "transcode");
        CHECK_RUN(dxpack_vertex_plan_run(update, &written, 1, values, 5, count), 1, "update");
    }
    DxpackVertexPlan *plans[] = {decode, encode, update, transcode};
    for (size_t i = 0; i < COUNT_OF(plans); i++) CHECK_OK(dxpack_vertex_plan_destroy(plans[i]));
}

static void tilers(uint32_t layout) {
    const DxpackResourceDesc desc = {DXPACK_RESOURCE_DIMENSION_TEXTURE2D, 0, 23, 21, 1, 1, DXPACK_FORMAT_R32_FLOAT, {1, 0}, 0, 0};
    static const DxpackTiledResourceCoordinate origin;
    static const DxpackPackedMipDesc none_packed = {.NumStandardMips = 1};
    static const DxpackTileRegionSize one = {.NumTiles = 1};
    static unsigned char tile[DXPACK_TILE_SIZE_IN_BYTES];
    void *first = watched, *second = watched + 64;
    DxpackTiling tiling;
    DxpackTiler *tiler;
    CHECK_OK(dxpack_tiling(&tiling, &desc, 2, 0));
    CHECK_OK(dxpack_tiling_with_device(&tiling, &tiling, &none_packed, 0));
    CHECK_OK(dxpack_tiler_create(&tiler, &tiling));
    CHECK_RUN(dxpack_tiler_cut(tiler, watched, WATCHED_SIZE, WHOLE(packed), 0, 0, &origin, NULL, layout), 0, "cut");
    CHECK_RUN(dxpack_tiler_join(tiler, watched, WATCHED_SIZE, 100, 0, WHOLE(tile), &origin, &one, layout), 0, "join");
    CHECK_RUN(dxpack_tiler_subresources(tiler, first, 1, second, 0), 0, "subresources");
    CHECK_RUN(dxpack_tiler_tile_index(tiler, first, &origin), 0, "tile_index");
    CHECK_RUN(dxpack_tiler_tile_indices(tiler, first, 1, &origin, 1), 0, "tile_indices");
    CHECK_RUN(dxpack_tiler_cut_page(tiler, watched, WATCHED_SIZE, WHOLE(tile), 0, 0, &origin, layout), 0, "cut_page");
    CHECK_RUN(dxpack_tiler_tile_coordinate(tiler, first, 0), 0, "tile_coordinate");
    CHECK_RUN(dxpack_tiler_tile_range(tiler, first, second, 0, DXPACK_TILES_OF_SLICE), 0, "tile_range");
    CHECK_RUN(dxpack_tiler_tiles_touching(tiler, first, second, 0, NULL), 0, "tiles_touching");
    CHECK_RUN(dxpack_tiler_region_tiles(tiler, first, 1, &origin, &one), 0, "region_tiles");
    CHECK_OK(dxpack_tiler_destroy(tiler));
}

int main(void) {
    fill_values();
    watched = mmap(NULL, WATCHED_SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(watched != MAP_FAILED);
    watch();
    converters();
    block_decoder(DXPACK_FORMAT_DXT5, DXPACK_FLOAT32);
    block_decoder(DXPACK_FORMAT_BC4S, DXPACK_FLOAT64);
    block_decoder(DXPACK_FORMAT_BC6H_UF16, DXPACK_FLOAT16);
    tilers(DXPACK_TILE_LAYOUT_LINEAR);
    tilers(DXPACK_TILE_LAYOUT_STANDARD_SWIZZLE);
    vertex_plans(0, 0);
    vertex_plans(DXPACK_BIG_ENDIAN, DXPACK_DST_BIG_ENDIAN);
    return 0;
}
