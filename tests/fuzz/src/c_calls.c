// Makes one call of the C library, with sizes, strides and counts that the fuzzer chooses.
//
// Each buffer is as long as the call is told, and touches a guard page at one end. The call must
// not crash or panic, must write nothing outside its destination, and nothing at all if it fails.

#define _DEFAULT_SOURCE
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include <dxpack.h>

enum { GUARD = 1 << 16, ARENA = 1 << 18, UNTOUCHED = 0xA5, MAX_ELEMENTS = 4 };

typedef struct {
    unsigned char *start;
    size_t size;
} Span;

static const uint8_t *input, *input_end;

static uint32_t next_byte(void) { return input < input_end ? *input++ : 0; }

// Mostly small, and otherwise near a power of two or SIZE_MAX.
static size_t next_size(void) {
    const size_t kind = next_byte(), small = next_byte();
    switch (kind % 8) {
    case 0: case 1: case 2: return small % 5;
    case 3: return small;
    case 4: return small * (kind / 8);
    case 5: return small << (kind / 8 % 12);
    case 6: return ((size_t)1 << small % (8 * sizeof(size_t))) + kind / 8 - 16;
    default: return SIZE_MAX / (1 + kind / 8) - small;
    }
}

static uint32_t next_number(void) { return (uint32_t)next_size(); }

static uint32_t next_format(void) {
    static uint32_t ids[256], count;
    if (count == 0 && dxpack_formats(ids, 256, &count) != DXPACK_OK) abort();
    const uint32_t index = next_byte();
    return index < count ? ids[index] : next_number();
}

static unsigned char *new_arena(void) {
    unsigned char *pages = mmap(NULL, ARENA + 2 * GUARD, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED || mprotect(pages + GUARD, ARENA, PROT_READ | PROT_WRITE)) abort();
    return memset(pages + GUARD, UNTOUCHED, ARENA);
}

// A size that no buffer can have is passed on, since the library must refuse it.
static Span next_span(unsigned char *arena) {
    const uint32_t place = next_byte();
    const size_t size = place % 2 ? next_size() : ARENA;
    if (size > PTRDIFF_MAX) return (Span){arena, size};
    const size_t fitted = size < ARENA ? size : ARENA;
    return (Span){place == 255 ? NULL : place & 2 ? arena : arena + ARENA - fitted, fitted};
}

// Up to three of the flags, and sometimes a swizzle.
static uint32_t next_flags(void) {
    const uint32_t shape = next_byte();
    uint32_t flags = shape & 4 ? next_number() % 4096 << DXPACK_SWIZZLE_SHIFT : 0;
    for (uint32_t i = 0; i < shape % 4; i++) flags |= 1u << next_byte() % 16;
    return flags;
}

static DxpackOptions next_options(void) {
    DxpackOptions options = {0};
    if (next_byte() % 2) {
        options.channels = next_number();
        options.flags = next_flags();
        options.scale[0] = options.scale[1] = options.scale[2] = options.scale[3] = (float)(next_byte() % 3);
    }
    return options;
}

static int32_t call_converter(Span dst, Span src) {
    const uint32_t which = next_byte();
    DxpackConvertOptions options = {.flags = next_flags()};
    options.channels = next_byte() % 6;
    options.struct_size = which & 4 ? sizeof options : 0;
    options.scale[0] = options.scale[3] = next_byte() / 4.0;
    options.bias[1] = next_byte() % 3;
    DxpackImage images[2] = {{.data = dst.start, .size = dst.size}, {.data = src.start, .size = src.size}};
    const size_t width = next_size(), height = next_size(), depth = next_size();
    for (int i = 0; i < 2; i++) {
        DxpackImage *image = &images[i];
        const uint32_t shape = next_byte();
        if (shape & 1) image->value_type = next_byte() % 13;
        else image->format = next_format();
        image->width = width, image->height = height, image->depth = depth;
        image->stride = next_size();
        image->row_pitch = (ptrdiff_t)(shape & 2 ? -next_size() : next_size());
        image->slice_pitch = (ptrdiff_t)(shape & 4 ? -next_size() : next_size());
    }
    const DxpackImage *to = &images[0], *from = &images[1];
    if (which % 4 == 0) return dxpack_image_convert(to, from, &options);
    if (which % 4 == 1)
        return dxpack_convert_with(dst.start, dst.size, to->stride, to->format, src.start, src.size, from->stride, from->format, width, &options);
    DxpackConverter *converter;
    int32_t status = dxpack_converter_create(&converter, to->format, to->value_type, from->format, from->value_type, &options);
    if (status != DXPACK_OK) return status;
    status = which % 4 == 2 ? dxpack_converter_run_image(converter, to, from)
                            : dxpack_converter_run(converter, dst.start, dst.size, to->stride, src.start, src.size, from->stride, width);
    dxpack_converter_destroy(converter);
    return status;
}

static int32_t call_codec(Span dst, Span src) {
    const uint32_t which = next_byte(), format = next_format(), other = next_format();
    const uint32_t type = next_byte() % 13, flags = next_flags();
    const DxpackOptions options = next_options();
    size_t n[7];
    for (int i = 0; i < 7; i++) n[i] = next_size();
#define LINE(dst_kind, src_kind) dst.start, dst.size, n[0], dst_kind, src.start, src.size, n[1], src_kind, n[2]
#define IMAGE(dst_kind, src_kind) \
    dst.start, dst.size, n[0], n[3], dst_kind, src.start, src.size, n[1], n[4], src_kind, n[2], n[5], n[6]
    switch (which % 6) {
    case 0: return dxpack_decode(LINE(type, format), &options);
    case 1: return dxpack_encode(LINE(format, type), &options);
    case 2: return dxpack_convert(LINE(other, format), flags);
    case 3: return dxpack_decode_image(IMAGE(type, format), &options);
    case 4: return dxpack_encode_image(IMAGE(format, type), &options);
    default: return dxpack_convert_image(IMAGE(other, format), flags);
    }
}

static const char *const SEMANTICS[MAX_ELEMENTS] = {"POSITION", "BLENDWEIGHT", "BLENDINDICES", "NORMAL"};

static size_t next_layout(DxpackElement layout[MAX_ELEMENTS]) {
    const size_t count = 1 + next_byte() % MAX_ELEMENTS;
    for (size_t i = 0; i < count; i++) {
        layout[i] = (DxpackElement){.format = next_format()};
        strcpy(layout[i].semantic, SEMANTICS[i]);
        layout[i].offset = next_size() - 1;
        layout[i].repeat = next_number();
    }
    layout[0].stride = next_number();
    return count;
}

static int32_t run_and_destroy(DxpackVertexPlan *plan, const DxpackBuffer *dst, size_t dst_count, const DxpackBuffer *src, size_t src_count, size_t count) {
    const int32_t status = dxpack_vertex_plan_run(plan, dst, dst_count, src, src_count, count);
    dxpack_vertex_plan_destroy(plan);
    return status;
}

static int32_t call_vertex(Span dst, Span src) {
    DxpackElement layout[MAX_ELEMENTS], other[MAX_ELEMENTS];
    DxpackAttribute attributes[MAX_ELEMENTS];
    DxpackBuffer arrays[MAX_ELEMENTS];
    DxpackVertexPlan *plan;
    const DxpackBuffer to = {dst.start, dst.size}, from = {src.start, src.size};
    const uint32_t choice = next_byte(), which = choice % 4, is_planned = choice & 4, flags = next_flags();
    const size_t count = next_size(), elements = next_layout(layout);
    if (which == 3) {
        const size_t others = next_layout(other);
        if (is_planned) {
            const int32_t status = dxpack_vertex_plan_create_transcode(&plan, layout, elements, 0, NULL, other, others, 0, NULL, flags);
            return status != DXPACK_OK ? status : run_and_destroy(plan, &to, 1, &from, 1, count);
        }
        return dxpack_vertices_transcode(dst.start, dst.size, layout, elements, 0, NULL, src.start, src.size,
                                         other, others, 0, NULL, count, flags);
    }
    const Span values = which == 0 ? dst : src;
    const size_t share = values.start && values.size <= ARENA ? values.size / elements : 0;
    for (size_t i = 0; i < elements; i++) {
        attributes[i] = (DxpackAttribute){SEMANTICS[i], values.start + i * share, share ? share : values.size,
                                          next_byte() % 13, {0}};
        attributes[i].options = next_options();
        arrays[i] = (DxpackBuffer){attributes[i].values, attributes[i].size};
    }
    if (is_planned) {
        const int32_t status = dxpack_vertex_plan_create(&plan, DXPACK_VERTICES_DECODE + which, attributes, elements, layout, elements, flags);
        if (status != DXPACK_OK) return status;
        return which == 0 ? run_and_destroy(plan, arrays, elements, &from, 1, count) : run_and_destroy(plan, &to, 1, arrays, elements, count);
    }
    if (which == 0) return dxpack_vertices_decode(attributes, elements, src.start, src.size, layout, elements, count, flags);
    return (which == 1 ? dxpack_vertices_encode : dxpack_vertices_update)(dst.start, dst.size, attributes, elements,
                                                                          layout, elements, count, flags);
}

static int32_t call_helper(Span dst, Span src) {
    static const float matrix[16] = {1, 2, 3, 4};
    const uint32_t which = next_byte(), width = next_number(), number = next_number();
    const size_t count = next_size();
    void *to = dst.start;
    const void *from = src.start;
    switch (which % 4) {
    case 0: return dxpack_transform_texcoords(to, dst.size, from, src.size, width, count, matrix, number);
    case 1: return dxpack_encode_octahedral(to, dst.size, from, src.size, count);
    case 2: return dxpack_decode_octahedral(to, dst.size, from, src.size, count);
    default: return dxpack_quantize_weights(to, dst.size, which / 4 % 13, from, src.size, width, count, number);
    }
}

static int32_t call_tiling(Span dst, Span src) {
    uint32_t n[24];
    const uint32_t which = next_byte() % 6, format = next_format();
    const size_t width = next_size(), row_pitch = next_size(), slice_pitch = next_size();
    for (int i = 0; i < 24; i++) n[i] = next_number();
    const DxpackResourceDesc resource = {n[0], 0, width, n[1], (uint16_t)n[2], (uint16_t)n[3], format, {n[4], 0}, n[5], 0};
    const DxpackTiledResourceCoordinate start = {n[6], n[7], n[8], n[9]};
    const DxpackTileRegionSize size = {n[10], (int32_t)n[11], n[12], (uint16_t)n[13], (uint16_t)n[14]};
    const DxpackBox box = {n[6], n[7], n[8], n[12], n[13], n[14]};
    if (which == 0) {
        const uint64_t base = row_pitch;
        uint64_t total;
        return dxpack_copyable_footprints(NULL, NULL, NULL, NULL, &total, &resource, n[6], n[7], &base);
    }
    DxpackTiling tiling;
    const int32_t status = dxpack_tiling(&tiling, &resource, n[15], n[16]);
    if (status != DXPACK_OK) return status;
    if (n[17] == 1) {
        const DxpackPackedMipDesc packed = {(uint8_t)n[18], (uint8_t)n[19], n[20], n[21]};
        dxpack_tiling_with_device(&tiling, &tiling, &packed, n[22]);
    }
    DxpackTiledResourceCoordinate tile;
    DxpackTileRegionSize region;
    void *to = dst.start;
    const size_t capacity = dst.size > ARENA ? dst.size : dst.size / sizeof tile;
    switch (which) {
    case 1: return dxpack_cut_tiles(to, dst.size, src.start, src.size, row_pitch, slice_pitch, &tiling, &start, &size, n[23]);
    case 2: return dxpack_join_tiles(to, dst.size, row_pitch, slice_pitch, src.start, src.size, &tiling, &start, &size, n[23]);
    case 3: return dxpack_region_tiles(to, capacity, &tiling, &start, &size);
    case 4: return dxpack_tiles_touching(&tile, &region, &tiling, n[9], &box);
    default:
        dxpack_tile_index(&n[0], &tiling, &start);
        dxpack_tile_range(&n[0], &n[1], &tiling, n[6], n[7]);
        return dxpack_tile_coordinate(&tile, &tiling, n[10]);
    }
}

static int is_untouched(const unsigned char *start, size_t size) {
    return size == 0 || (start[0] == UNTOUCHED && memcmp(start, start + 1, size - 1) == 0);
}

void make_one_call(const uint8_t *data, size_t size) {
    static int32_t (*const CALLS[])(Span, Span) = {call_codec, call_vertex, call_helper, call_tiling, call_converter};
    static unsigned char *dst_arena, *src_arena;
    if (!dst_arena) {
        dst_arena = new_arena();
        src_arena = new_arena();
        // Small integers first, which most formats accept, and then every byte.
        for (size_t i = 0; i < ARENA; i++) src_arena[i] = i < ARENA / 2 ? i % 8 == 0 : i * 37 % 251;
        mprotect(src_arena, ARENA, PROT_READ);
    }
    input = data;
    input_end = data + size;
    const uint32_t which = next_byte();
    const Span dst = next_span(dst_arena), src = next_span(src_arena);
    const int32_t status = CALLS[which % 5](dst, src);
    if (status > 0 || status == DXPACK_ERROR_INTERNAL) abort();
    if (status == DXPACK_OK && dst.start && dst.size <= ARENA) memset(dst.start, UNTOUCHED, dst.size);
    if (!is_untouched(dst_arena, ARENA)) abort();
}
