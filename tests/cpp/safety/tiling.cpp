// Tiled resources.

#include "probe.hpp"

using Coordinate = DxpackTiledResourceCoordinate;

static DxpackResourceDesc texture(uint64_t width, uint32_t height, uint16_t mips) {
    return {DXPACK_RESOURCE_DIMENSION_TEXTURE2D, 0, width, height, 1, mips, DXPACK_FORMAT_R8G8B8A8_UNORM, {1, 0}, 0, 0};
}

static Argument tiled(const DxpackResourceDesc& resource) {
    DxpackTiling tiling;
    CHECK_OK(dxpack_tiling(&tiling, &resource, 2, 0));
    return copy(tiling);
}

// The arguments of a call on a tiler, from those of its twin, which has a DxpackTiling at `place`.
static Arguments through(const DxpackTiler* tiler, Arguments arguments, size_t place) {
    arguments.erase(arguments.begin() + place);
    arguments.insert(arguments.begin(), handle(tiler));
    return arguments;
}

// Every thread uses the same one.
static const DxpackTiler* shared_tiler() {
    static DxpackTiler* const tiler = [] {
        const Argument tiling = tiled(texture(512, 512, 10));
        DxpackTiler* made;
        CHECK_OK(dxpack_tiler_create(&made, reinterpret_cast<const DxpackTiling*>(tiling.bytes.data())));
        return made;
    }();
    return tiler;
}

// An image of one whole tile and an edge of `count` texels, cut or joined in its last tiles.
static void probe_copies(Prober& prober, uint32_t layout) {
    constexpr size_t height = 128, tile = DXPACK_TILE_SIZE_IN_BYTES;
    const auto arguments = [&](bool cutting, size_t count, size_t gap) {
        const size_t width = 128 + count, row = 4 * width, pitch = row + gap, image = span(row, pitch, height);
        const Coordinate last = {static_cast<uint32_t>((width - 1) / 128), 0, 0, 0};
        Arguments all = cutting ? Arguments{out(tile), size(tile), in(image).apart(), size(image), length(pitch), plain(0)}
                                : Arguments{out(row, pitch, height), size(image), length(pitch), plain(0), in(tile).apart(), size(tile)};
        const DxpackTileRegionSize one = {1, 0, 0, 0, 0};
        all.insert(all.end(), {tiled(texture(width, height, 1)), copy(last), copy(one).optional().or_refused(DXPACK_ERROR_INVALID_ARGUMENT), choice(layout)});
        return all;
    };
    prober.sweep(EXPORT(dxpack_cut_tiles), [&](size_t count, size_t gap) { return arguments(true, count, gap); });
    prober.sweep(EXPORT(dxpack_join_tiles), [&](size_t count, size_t gap) { return arguments(false, count, gap); });

    // Mip 2 is one tile.
    const Argument start = copy(Coordinate{0, 0, 0, 2}), one = copy(DxpackTileRegionSize{1, 0, 0, 0, 0}), tiler = handle(shared_tiler());
    const size_t image = span(512, 515, height);
    prober.probe(EXPORT(dxpack_tiler_cut), {tiler, out(tile), size(tile), in(image).apart(), size(image), length(515), plain(0), start,
                                            Argument(one).optional(), choice(layout)});
    prober.probe(EXPORT(dxpack_tiler_join), {tiler, out(512, 515, height), size(image), length(515), plain(0), in(tile).apart(), size(tile), start,
                                             Argument(one).optional(), choice(layout)});

    const Arguments page = {out(tile), size(tile), in(image).apart(), size(image), length(515), plain(0), tiled(texture(512, 512, 10)), start, choice(layout)};
    prober.probe(EXPORT(dxpack_tiler_cut_page), through(shared_tiler(), page, 6));
    // The page of an edge tile ends where the mip does.
    prober.sweep(EXPORT(dxpack_cut_page), [&](size_t count, size_t gap) -> Arguments {
        const size_t width = count % 128 + 1, pitch = 4 * width + gap, bytes = span(4 * width, pitch, 3);
        return {out(tile), size(tile), in(bytes).apart(), size(bytes), length(pitch), plain(0), tiled(texture(128 + width, height + 3, 1)),
                copy(Coordinate{1, 1, 0, 0}), choice(layout)};
    });
}

void probe_tiling(Prober& prober) {
    probe_copies(prober, DXPACK_TILE_LAYOUT_LINEAR);
    probe_copies(prober, DXPACK_TILE_LAYOUT_STANDARD_SWIZZLE);

    const DxpackResourceDesc resource = texture(512, 512, 10);
    const Argument tiling = tiled(resource), origin = copy(Coordinate{}), count = out(4).optional();
    prober.probe(EXPORT(dxpack_tiling), {out(sizeof(DxpackTiling)), copy(resource), choice(2).refused(DXPACK_ERROR_INVALID_RESOURCE), choice(0)});
    prober.probe(EXPORT(dxpack_tiling_with_device), {out(sizeof(DxpackTiling)), tiling, copy(DxpackPackedMipDesc{4, 6, 2, 22}), choice(24)});
    prober.probe(EXPORT(dxpack_tiling_text), {out(2048), length(2048), count, tiling});
    prober.probe(EXPORT(dxpack_tile_shape), {out(sizeof(DxpackTileShape)), format_id(resource.Format), choice(resource.Dimension),
                                             choice(1).refused(DXPACK_ERROR_INVALID_RESOURCE)});
    prober.probe_create(EXPORT(dxpack_tiler_create), EXPORT(dxpack_tiler_destroy), {tiling});
    const auto both = [&](const Export& plain_call, const Export& tiler_call, size_t place, const Arguments& arguments) {
        prober.probe(plain_call, arguments);
        prober.probe(tiler_call, through(shared_tiler(), arguments, place));
    };
    both(EXPORT(dxpack_tiling_subresources), EXPORT(dxpack_tiler_subresources), 3,
         {out(3 * sizeof(DxpackSubresourceTiling)), length(3), count, tiling, plain(0)});
    both(EXPORT(dxpack_tile_index), EXPORT(dxpack_tiler_tile_index), 1, {out(4), tiling, origin});
    const Coordinate feedback[3] = {{3, 3, 0, 0}, {0, 0, 0, 9}, {1, 0, 0, 1}};
    both(EXPORT(dxpack_tile_indices), EXPORT(dxpack_tiler_tile_indices), 2, {out(3 * 4), size(3), tiling, copy(feedback).apart(), length(3)});
    both(EXPORT(dxpack_tile_coordinate), EXPORT(dxpack_tiler_tile_coordinate), 1, {out(sizeof(Coordinate)), tiling, position(21)});
    both(EXPORT(dxpack_tile_range), EXPORT(dxpack_tiler_tile_range), 2, {out(4), count, tiling, position(0), choice(DXPACK_TILES_OF_TAIL)});
    both(EXPORT(dxpack_tiles_touching), EXPORT(dxpack_tiler_tiles_touching), 2,
         {out(sizeof(Coordinate)), out(sizeof(DxpackTileRegionSize)), tiling, position(0), copy(DxpackBox{0, 0, 0, 200, 9, 1}).optional()});
    both(EXPORT(dxpack_region_tiles), EXPORT(dxpack_tiler_region_tiles), 2,
         {out(5 * sizeof(Coordinate)), size(5), tiling, origin, copy(DxpackTileRegionSize{5, 0, 0, 0, 0})});
    prober.probe(EXPORT(dxpack_copyable_footprints),
                 {out(3 * sizeof(DxpackPlacedSubresourceFootprint)).optional(), out(3 * 4).optional(), out(3 * 8).optional(), out(3 * 4).optional(),
                  out(8).optional(), copy(resource), position(7), position(3), copy(uint64_t{512}).optional()});
}
