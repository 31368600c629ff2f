// Block formats, video, DDS headers and whole textures.

#include "probe.hpp"

// Five rows of `width` texels, on one side of a conversion.
struct Plane {
    uint32_t kind;
    size_t row, rows;

    Plane(uint32_t format, size_t width) : kind(format), row(0), rows(0) {
        if (!width) return;
        const DxpackTextureDesc texture = {format, uint32_t(width), 5, 1, 1, 1, 0, 0, 0};
        DxpackSubresource place;
        CHECK_OK(dxpack_texture_subresource(&place, &texture, 0, 0));
        row = place.row_pitch, rows = place.size / row;
    }
    size_t bytes(size_t gap) const { return span(row, row + gap, rows); }
};

static void probe_image(Prober& prober, uint32_t to, uint32_t from, uint32_t flags) {
    prober.sweep(EXPORT(dxpack_convert_image), [&](size_t width, size_t gap) -> Arguments {
        const Plane dst(to, width), src(from, width);
        return {out(dst.row, dst.row + gap, dst.rows), size(dst.bytes(gap)), length(dst.row + gap), plain(0), format_id(to),
                in(src.bytes(gap)).apart(), size(src.bytes(gap)), length(src.row + gap), plain(0), format_id(from),
                length(width).or_refused(DXPACK_ERROR_STRIDE_TOO_SMALL), length(5), length(1), choice(flags | DXPACK_OVERFLOW_CLAMP)};
    });
}

void probe_textures(Prober& prober) {
    const uint32_t pairs[][2] = {
        {DXPACK_FORMAT_DXT1, DXPACK_FORMAT_UBYTE4N},   {DXPACK_FORMAT_DXT3, DXPACK_FORMAT_UBYTE4N},
        {DXPACK_FORMAT_DXT5, DXPACK_FORMAT_UBYTE4N},   {DXPACK_FORMAT_DXT1, DXPACK_FORMAT_FLOAT4},
        {DXPACK_FORMAT_DXT3, DXPACK_FORMAT_FLOAT4},    {DXPACK_FORMAT_BC3_UNORM_SRGB, DXPACK_FORMAT_FLOAT4},
        {DXPACK_FORMAT_ATI1, DXPACK_FORMAT_R8_UNORM},  {DXPACK_FORMAT_ATI2, DXPACK_FORMAT_R8G8_UNORM},
        {DXPACK_FORMAT_BC4S, DXPACK_FORMAT_FLOAT1},    {DXPACK_FORMAT_BC5S, DXPACK_FORMAT_FLOAT2},
        {DXPACK_FORMAT_BC6H_SF16, DXPACK_FORMAT_XMHALF4}, {DXPACK_FORMAT_BC7_UNORM, DXPACK_FORMAT_UBYTE4N},
        {DXPACK_FORMAT_RXGB, DXPACK_FORMAT_R5G6B5},    {DXPACK_FORMAT_P010, DXPACK_FORMAT_D3DCOLOR},
        {DXPACK_FORMAT_YUY2, DXPACK_FORMAT_FLOAT3},    {DXPACK_FORMAT_R1_UNORM, DXPACK_FORMAT_L8},
        {DXPACK_FORMAT_CXV8U8, DXPACK_FORMAT_FLOAT3},  {DXPACK_FORMAT_DXT5, DXPACK_FORMAT_DXT5},
    };
    for (const auto& [from, to] : pairs) probe_image(prober, to, from, 0);
    probe_image(prober, DXPACK_FORMAT_D3DCOLOR, DXPACK_FORMAT_DXT1, DXPACK_FLIP | DXPACK_SRC_8IN16);
    probe_image(prober, DXPACK_FORMAT_ATI2, DXPACK_FORMAT_DXT1, DXPACK_FLIP | DXPACK_DST_8IN32 | DXPACK_QUALITY_FAST);
    prober.sweep(EXPORT(dxpack_preview_image), [&](size_t width, size_t gap) -> Arguments {
        const Plane src(DXPACK_FORMAT_BC5S, width);
        return {out(20 * width), size(20 * width), in(src.bytes(gap)).apart(), size(src.bytes(gap)), length(src.row + gap), format_id(src.kind),
                length(width), length(5), length(1)};
    });

    const DxpackTextureDesc top = {DXPACK_FORMAT_R8_UNORM, 8, 8, 1, 1, 2, 0, 0, 0}, chain = {DXPACK_FORMAT_ATI1, 8, 8, 1, 0, 2, 0, 0, 0};
    uint8_t file[148 + 112] = {};
    CHECK_OK(dxpack_dds_write_header(file, 148, nullptr, &chain, 0));
    prober.probe(EXPORT(dxpack_dds_write_header), {out(148), size(148), out(4).optional(), copy(chain), choice(0)});
    prober.probe(EXPORT(dxpack_dds_read_header), {out(sizeof(DxpackDdsHeader)), in(file, 148), size(148).refused(DXPACK_ERROR_INVALID_FILE),
                                                  copy(uint64_t{sizeof file}).refused(DXPACK_ERROR_INVALID_FILE)});
    prober.probe(EXPORT(dxpack_texture_size), {out(8), copy(chain)});
    prober.probe(EXPORT(dxpack_texture_subresource), {out(sizeof(DxpackSubresource)), copy(chain), position(3), position(1)});
    prober.probe(EXPORT(dxpack_texture_convert),
                 {out(112), size(112), copy(chain), in(128).apart(), size(128), copy(top), copy(DxpackConvertOptions{}).optional()});
    prober.probe(EXPORT(dxpack_format_plain), {out(4), format_id(DXPACK_FORMAT_DXT1)});
}
