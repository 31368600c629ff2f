// Vertex layouts and buffers.

#include "probe.hpp"

constexpr uint32_t FVF = DXPACK_FVF_XYZ | DXPACK_FVF_DIFFUSE;
constexpr size_t VERTEX = 16, ROOM = 4096;

// A number of elements or attributes, which has a limit.
static Argument listed(size_t count) { return length(count).refused(DXPACK_ERROR_LIMIT_EXCEEDED); }
// A number of vertices or vectors, which the buffers must hold.
static Argument counted(size_t count) { return length(count).refused(DXPACK_ERROR_BUFFER_TOO_SMALL); }
static Argument components(uint32_t count) { return choice(count).refused(DXPACK_ERROR_BUFFER_TOO_SMALL); }
static Argument buffers(size_t count) { return size(count).refused(DXPACK_ERROR_INVALID_ARGUMENT); }
static Argument slot(uint32_t number) { return choice(number).refused(DXPACK_ERROR_NOT_FOUND); }

// A position and a colour, with `gap` bytes after them.
static Argument layout(size_t gap, uint32_t colour = DXPACK_FORMAT_D3DCOLOR) {
    const auto stride = static_cast<uint32_t>(VERTEX + gap);
    const DxpackElement elements[] = {{"POSITION", 0, DXPACK_FORMAT_FLOAT3, 0, 0, stride, 1, 0, 0, 0},
                                      {"COLOR", 0, colour, 12, 0, stride, 1, 0, 0, 0}};
    return copy(elements);
}

static void probe_layouts(Prober& prober) {
    const Argument count = out(4).optional(), elements = out(2 * sizeof(DxpackElement));
    const auto to_layout = [&](const Export& function, Arguments inputs) {
        inputs.insert(inputs.begin(), {elements, size(2), count});
        prober.probe(function, inputs);
    };
    const auto to_text = [&](const Export& function, Arguments inputs) {
        inputs.insert(inputs.begin(), {out(ROOM), length(ROOM), count});
        prober.probe(function, inputs);
    };
    const DxpackVertexElement9 declaration[] = {{0, 0, 2, 0, 0, 0}, {0, 12, 4, 0, 10, 0}};
    const DxpackInputElementDesc descs[] = {{"POSITION", 0, 6, 0, 0, 0, 0}, {"COLOR", 0, 28, 0, 12, 0, 0}};
    const std::string fmt =
        "stride: 16\ntopology: pointlist\nelement[0]:\n SemanticName: POSITION\n Format: R32G32B32_FLOAT\n AlignedByteOffset: 0\n"
        "element[1]:\n SemanticName: COLOR\n Format: R8G8B8A8_UNORM\n AlignedByteOffset: 12";
    const Argument file = in(fmt.data(), fmt.size());

    to_layout(EXPORT(dxpack_layout_from_elements), {layout(0), listed(2)});
    to_layout(EXPORT(dxpack_layout_for_d3d12), {layout(0), listed(2)});
    to_layout(EXPORT(dxpack_layout_from_fvf), {choice(FVF).refused(DXPACK_ERROR_INVALID_LAYOUT)});
    to_layout(EXPORT(dxpack_layout_from_declaration), {copy(declaration), length(2)});
    to_layout(EXPORT(dxpack_layout_from_declaration_bytes), {copy(declaration), length(sizeof declaration), choice(0)});
    to_layout(EXPORT(dxpack_layout_from_input_elements), {copy(descs), listed(2)});
    to_layout(EXPORT(dxpack_layout_from_fmt), {file, length(fmt.size()), plain(0)});
    to_layout(EXPORT(dxpack_layout_packed), {layout(4), listed(2)});
    to_layout(EXPORT(dxpack_layout_renamed), {layout(0), listed(2), text("color"), text("TEXCOORD1")});
    to_layout(EXPORT(dxpack_layout_remapped), {layout(0), listed(2), file, length(fmt.size())});
    prober.probe(EXPORT(dxpack_layout_without), {out(sizeof(DxpackElement)), size(1), count, layout(0), listed(2), text("color")});
    const DxpackElement fog = {"FOG", 0, DXPACK_FORMAT_FLOAT1, DXPACK_APPEND_ALIGNED_ELEMENT, 0, 0, 1, 0, 0, 0};
    prober.probe(EXPORT(dxpack_layout_with_element), {out(3 * sizeof fog), size(3), count, layout(0), listed(2), copy(fog)});
    to_text(EXPORT(dxpack_fmt_with_value), {file, length(fmt.size()), text("format"), text("R32_UINT").optional()});

    // Each ends within a number, where a parser would look further.
    const std::string dump = fmt + "\nvertex-data:\nvb0[0]+000 POSITION: 1, 2, 3\nvb0[0]+012 COLOR: 0, 0, 1, 0.5";
    const std::string indices = "format: R16_UINT\n0 1 2";
    to_layout(EXPORT(dxpack_layout_from_dump), {in(dump.data(), dump.size()), length(dump.size())});
    prober.probe(EXPORT(dxpack_vertices_from_dump), {out(VERTEX), size(VERTEX), out(4), in(dump.data(), dump.size()), length(dump.size()), plain(0)});
    prober.probe(EXPORT(dxpack_indices_from_file), {out(6), size(6), out(4), out(4), in(indices.data(), indices.size()), length(indices.size()), format_id(0)});
    prober.sweep(EXPORT(dxpack_triangles), [&](size_t triangles, size_t) -> Arguments {
        const size_t bytes = 2 * (triangles + 2);
        return {out(12 * triangles), size(3 * triangles), out(4), in(bytes), size(bytes).refused(DXPACK_ERROR_INVALID_ARGUMENT),
                choice(DXPACK_UINT16), choice(DXPACK_TOPOLOGY_TRIANGLESTRIP)};
    });
    to_text(EXPORT(dxpack_layout_describe), {layout(0), listed(2)});
    to_text(EXPORT(dxpack_layout_check), {out(4), layout(1), listed(2), choice(DXPACK_DEVICE_D3D9)});
    to_text(EXPORT(dxpack_layout_to_fmt), {layout(0), listed(2), file, length(fmt.size())});
    to_text(EXPORT(dxpack_fmt_value), {file, length(fmt.size()), text("topology")});
    to_text(EXPORT(dxpack_fvf_to_text), {plain(UINT32_MAX)});

    prober.probe(EXPORT(dxpack_layout_to_declaration), {out(3 * sizeof declaration[0]), size(3), count, layout(0), listed(2)});
    prober.probe(EXPORT(dxpack_layout_to_input_elements), {out(sizeof descs), size(2), count, layout(0), listed(2)});
    prober.probe(EXPORT(dxpack_layout_to_fvf), {out(4), layout(0), listed(2)});
    prober.probe(EXPORT(dxpack_layout_find), {out(4), layout(0), listed(2), text("color")});
    prober.probe(EXPORT(dxpack_fvf_from_text), {out(4), text("XYZ | TEX1")});
    prober.probe(EXPORT(dxpack_fvf_vertex_size), {out(4), choice(FVF).refused(DXPACK_ERROR_INVALID_LAYOUT)});
    prober.probe(EXPORT(dxpack_fvf_texcoord_size), {out(4), choice(3).refused(DXPACK_ERROR_INVALID_TEXT), choice(7).refused(DXPACK_ERROR_INVALID_TEXT)});
}

static void probe_buffers(Prober& prober) {
    // The arrays that attributes point to, which end at guard pages too.
    const Fenced arrays(2, PAGE);
    const auto attributes = [&](size_t count) {
        const DxpackAttribute both[] = {{"POSITION", arrays.end(0) - 12 * count, 12 * count, F32, {}},
                                        {"COLOR", arrays.end(1) - 16 * count, 16 * count, F32, {}}};
        return copy(both);
    };
    const auto bytes = [](size_t count, size_t gap) { return span(VERTEX, VERTEX + gap, count); };
    const Argument options = copy(DxpackOptions{}).optional();
    const DxpackOptions two_options[2] = {};

    prober.sweep(EXPORT(dxpack_vertices_decode), [&](size_t count, size_t gap) -> Arguments {
        return {attributes(count), listed(2), in(bytes(count, gap)), size(bytes(count, gap)), layout(gap), listed(2), counted(count), choice(0)};
    });
    prober.sweep(EXPORT(dxpack_vertices_encode), [&](size_t count, size_t gap) -> Arguments {
        const size_t whole = count * (VERTEX + gap);
        return {out(whole), length(whole), attributes(count), listed(2), layout(gap), listed(2), counted(count), choice(0)};
    });
    prober.sweep(EXPORT(dxpack_vertices_update), [&](size_t count, size_t gap) -> Arguments {
        return {out(VERTEX, VERTEX + gap, count), size(bytes(count, gap)), attributes(count), listed(2), layout(gap), listed(2), counted(count), choice(0)};
    });
    prober.sweep(EXPORT(dxpack_attribute_decode), [&](size_t count, size_t gap) -> Arguments {
        return {out(16 * count), size(16 * count), choice(F32), in(bytes(count, gap)).apart(), size(bytes(count, gap)),
                layout(gap), listed(2), text("COLOR"), counted(count), options};
    });
    prober.sweep(EXPORT(dxpack_attribute_update), [&](size_t count, size_t gap) -> Arguments {
        return {out(VERTEX, VERTEX + gap, count), size(bytes(count, gap)), in(16 * count).apart(), size(16 * count), choice(F32),
                layout(gap), listed(2), text("COLOR"), counted(count), options};
    });
    prober.sweep(EXPORT(dxpack_vertices_transcode), [&](size_t count, size_t gap) -> Arguments {
        return {out(VERTEX * count), size(VERTEX * count), layout(0, DXPACK_FORMAT_XMUDECN4), listed(2), slot(0), copy(two_options).optional(),
                in(bytes(count, gap)).apart(), size(bytes(count, gap)), layout(gap), listed(2), slot(0), copy(two_options).optional(),
                counted(count), choice(0)};
    });

    const DxpackElement constant = {"COLOR", 0, DXPACK_FORMAT_D3DCOLOR, 0, 0, DXPACK_STRIDE_ZERO, 1, 0, 0, 0};
    prober.sweep(EXPORT(dxpack_attribute_decode), [&](size_t count, size_t) -> Arguments {
        return {out(16 * count), size(16 * count), choice(F32), in(4), size(4), copy(constant), listed(1), text("COLOR"), counted(count), options};
    });
    prober.sweep(EXPORT(dxpack_attribute_update), [&](size_t count, size_t) -> Arguments {
        return {out(4), size(4), in(16 * count), size(16 * count), choice(F32), copy(constant), listed(1), text("COLOR"), counted(count), options};
    });

    const Export destroy = EXPORT(dxpack_vertex_plan_destroy);
    prober.probe_create(EXPORT(dxpack_vertex_plan_create), destroy, {choice(DXPACK_VERTICES_UPDATE), attributes(0), listed(2), layout(0), listed(2), choice(0)});
    prober.probe_create(EXPORT(dxpack_vertex_plan_create_transcode), destroy,
                        {layout(0, DXPACK_FORMAT_XMUDECN4), listed(2), slot(0), copy(two_options).optional(),
                         layout(2), listed(2), slot(0), copy(two_options).optional(), choice(DXPACK_SRC_8IN16)});
    const Fenced vertices(1, PAGE);
    for (uint32_t operation : {DXPACK_VERTICES_DECODE, DXPACK_VERTICES_ENCODE, DXPACK_VERTICES_UPDATE}) {
        DxpackVertexPlan* plan = nullptr;
        prober.sweep(EXPORT(dxpack_vertex_plan_run), [&](size_t count, size_t gap) -> Arguments {
            CHECK_OK(dxpack_vertex_plan_destroy(plan));
            CHECK_OK(dxpack_vertex_plan_create(&plan, operation, reinterpret_cast<const DxpackAttribute*>(attributes(0).bytes.data()), 2,
                                               reinterpret_cast<const DxpackElement*>(layout(gap).bytes.data()), 2, gap == 0 ? DXPACK_8IN32 : 0));
            const size_t whole = operation == DXPACK_VERTICES_ENCODE ? count * (VERTEX + gap) : bytes(count, gap);
            const DxpackBuffer buffer = {vertices.end(0) - whole, whole};
            const DxpackBuffer both[] = {{arrays.end(0) - 12 * count, 12 * count}, {arrays.end(1) - 16 * count, 16 * count}};
            if (operation == DXPACK_VERTICES_DECODE) return {handle(plan), copy(both), buffers(2), copy(buffer), buffers(1), counted(count)};
            return {handle(plan), copy(buffer), buffers(1), copy(both), buffers(2), counted(count)};
        });
        CHECK_OK(dxpack_vertex_plan_destroy(plan));
    }
}

static void probe_helpers(Prober& prober) {
    const auto rows = [&](const Export& function, size_t to, size_t from) {
        prober.sweep(function, [&](size_t count, size_t) -> Arguments {
            return {out(to * count), size(to * count), in(from * count).apart(), size(from * count), counted(count)};
        });
    };
    rows(EXPORT(dxpack_encode_octahedral), 8, 12);
    rows(EXPORT(dxpack_decode_octahedral), 12, 8);
    rows(EXPORT(dxpack_reconstruct_z), 12, 8);
    prober.sweep(EXPORT(dxpack_encode_best_octahedral), [](size_t count, size_t) -> Arguments {
        return {out(8 * count), size(8 * count), in(12 * count).apart(), size(12 * count), counted(count), choice(8)};
    });
    prober.sweep(EXPORT(dxpack_fit_range), [](size_t count, size_t) -> Arguments {
        return {out(12), size(12), out(12).apart(), size(12), in(12 * count).apart(), size(12 * count), components(3), counted(count), format_id(DXPACK_FORMAT_SHORT4N)};
    });
    prober.sweep(EXPORT(dxpack_encode_tangent_frame), [](size_t count, size_t) -> Arguments {
        return {out(16 * count), size(16 * count), in(12 * count).apart(), size(12 * count), in(16 * count).apart(), size(16 * count), counted(count), choice(16)};
    });
    prober.sweep(EXPORT(dxpack_decode_tangent_frame), [](size_t count, size_t) -> Arguments {
        return {out(12 * count), size(12 * count), out(16 * count).apart(), size(16 * count), in(16 * count).apart(), size(16 * count), counted(count)};
    });
    prober.sweep(EXPORT(dxpack_transform_texcoords), [](size_t count, size_t) -> Arguments {
        return {out(12 * count), size(12 * count), in(8 * count).apart(), size(8 * count), choice(2), counted(count), in(64), choice(DXPACK_TTFF_COUNT3)};
    });
    prober.sweep(EXPORT(dxpack_quantize_weights), [](size_t count, size_t) -> Arguments {
        return {out(6 * count), size(6 * count), choice(DXPACK_UINT16), in(12 * count).apart(), size(12 * count), components(3), counted(count), choice(65535)};
    });
}

void probe_vertices(Prober& prober) {
    probe_layouts(prober);
    probe_buffers(prober);
    probe_helpers(prober);
}
