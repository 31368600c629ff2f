// Whole vertices, beside a DirectXMath loop for each attribute.
#include "mesh_data.hpp"

namespace bench {
namespace {

/// Makes the work that fills `dst` from `src`, or that updates it. Their forms say which call that is.
using Caller = Work (*)(const MeshData& dst, const MeshData& src, bool updates);

Work one_call(const MeshData& dst, const MeshData& src, bool updates) {
    const size_t columns = dst.layout.size();
    if (dst.form == Form::Arrays) {
        return [&dst, &src, columns] {
            require(library->dxpack_vertices_decode(dst.attributes.data(), columns, src.bytes.data(), src.bytes.size(),
                                                    src.layout.data(), columns, src.count, 0));
        };
    }
    if (src.form == Form::Arrays) {
        return [&dst, &src, columns, updates] {
            const auto write = updates ? library->dxpack_vertices_update : library->dxpack_vertices_encode;
            require(write(dst.bytes.data(), dst.bytes.size(), src.attributes.data(), columns, dst.layout.data(), columns, src.count, 0));
        };
    }
    return [&dst, &src, columns] {
        require(library->dxpack_vertices_transcode(dst.bytes.data(), dst.bytes.size(), dst.layout.data(), columns, 0, nullptr,
                                                   src.bytes.data(), src.bytes.size(), src.layout.data(), columns, 0, nullptr, src.count, 0));
    };
}

std::vector<DxpackBuffer> buffers(const MeshData& data) {
    if (data.form != Form::Arrays) return {{data.bytes.data(), data.bytes.size()}};
    std::vector<DxpackBuffer> arrays;
    for (const DxpackAttribute& array : data.attributes) arrays.push_back({array.values, array.size});
    return arrays;
}

Work through_plan(const MeshData& dst, const MeshData& src, bool updates) {
    const size_t columns = dst.layout.size();
    DxpackVertexPlan* made;
    if (dst.form == Form::Arrays) {
        require(dxpack_vertex_plan_create(&made, DXPACK_VERTICES_DECODE, dst.attributes.data(), columns, src.layout.data(), columns, 0));
    } else if (src.form == Form::Arrays) {
        const uint32_t operation = updates ? DXPACK_VERTICES_UPDATE : DXPACK_VERTICES_ENCODE;
        require(dxpack_vertex_plan_create(&made, operation, src.attributes.data(), columns, dst.layout.data(), columns, 0));
    } else {
        require(dxpack_vertex_plan_create_transcode(&made, dst.layout.data(), columns, 0, nullptr, src.layout.data(), columns, 0, nullptr, 0));
    }
    const std::shared_ptr<DxpackVertexPlan> plan(made, dxpack_vertex_plan_destroy);
    return [plan, to = buffers(dst), from = buffers(src), count = src.count] {
        require(dxpack_vertex_plan_run(plan.get(), to.data(), to.size(), from.data(), from.size(), count));
    };
}

/// Reads what must be read before a byte is written: the values that could be lost.
Work check_of(const MeshData& dst, const MeshData& src) {
    std::vector<DxpackBuffer> checked;
    for (size_t i = 0; i < src.layout.size(); ++i) {
        const Column& column = src.mesh.columns[i];
        if (!can_lose(column.type(src.form), column.type(dst.form))) continue;
        if (src.form != Form::Arrays) checked.clear();
        checked.push_back(buffers(src)[src.form == Form::Arrays ? i : 0]);
    }
    return [checked] {
        for (const DxpackBuffer& buffer : checked) read_bytes(buffer.data, buffer.size);
    };
}

/// The floor of a loop for each attribute: after the check, each takes its turn in a block of
/// vertices, with no arithmetic. Like dxpack, it first asks the CPU for its floating-point mode.
Work attribute_copies(const MeshData& dst, const MeshData& src) {
    struct Copy {
        Loop loop;
        uint8_t *dst, *src;
        size_t dst_stride, src_stride;
    };
    std::vector<Copy> copies;
    const Mesh& mesh = src.mesh;
    for (size_t i = 0; i < src.layout.size(); ++i) {
        const Column& column = mesh.columns[i];
        copies.push_back({strided_loop(ELEMENTS[column.type(dst.form)].size, ELEMENTS[column.type(src.form)].size),
                          dst.bytes.data() + mesh.start(dst.form, i, dst.count), src.bytes.data() + mesh.start(src.form, i, src.count),
                          mesh.stride(dst.form, i), mesh.stride(src.form, i)});
    }
    return [copies, check = check_of(dst, src), count = src.count] {
        constexpr size_t BLOCK = 256;
        asm volatile("" : : "r"(__builtin_ia32_stmxcsr()));
        check();
        for (size_t first = 0; first < count; first += BLOCK) {
            for (const Copy& copy : copies) {
                copy.loop(copy.dst + first * copy.dst_stride, copy.dst_stride, copy.src + first * copy.src_stride, copy.src_stride,
                          std::min(BLOCK, count - first));
            }
        }
    };
}

struct Group {
    std::string name;
    size_t count;
    Caller caller;
    // The targets: times DirectXMath when decoding and otherwise, or else a share of the copy limit.
    double decoding, others, of_limit;
    double times_released;
};

std::vector<Group> groups() {
    return {
        {"Whole vertices, 16 in one call", 16, one_call, 0, 0, 0, 8},
        {"Whole vertices, 16 through a plan", 16, through_plan, 1, 1, 0, NOT_RELEASED},
        {"Whole vertices, 11,000, " + simd_level(), 11000, one_call, 2, 2, 0.6, NO_SLOWER},
        {"Whole vertices, 4 million", 4000000, one_call, 3, 2, 0.85, NO_SLOWER},
    };
}

void convert_row(const Group& group, const Mesh& mesh, const MeshJob& job) {
    const std::string name = row_name(job.name, mesh);
    if (!selected(group.name, name)) return;
    const size_t count = group.count;
    const MeshData src = MeshData::random(mesh, count, 1).as(job.from), expected = src.as(job.to), dst(mesh, job.to, count);

    const double times_peer = job.to == Form::Arrays ? group.decoding : group.others;
    const Rivals peers = directxmath(times_peer, name, dst.bytes.data(), 0, src.bytes.data(), 0, count);
    // The smaller groups vouch for the same loops. DirectXMath truncates in some stores.
    for (size_t i = 0; i < peers.size() && count <= SAMPLE; ++i) {
        peers[i].run();
        if (!dst.matches(expected, 1)) fail("DirectXMath does another job in " + name);
        dst.spoil();
    }
    const Rivals limit = copy_limit(group.of_limit, dst.bytes.data(), mesh.vertex_size(job.to), src.bytes.data(), mesh.vertex_size(job.from), count);
    Rivals floors;
    for (const Rival& copy : limit) floors.push_back({"check and copy", 0, [check = check_of(dst, src), copy] { check(), copy.run(); }});
    floors.push_back({"check and strided copies", 0, attribute_copies(dst, src)});
    measure(group.name, name, count, group.caller(dst, src, false), peers + limit + floors, [&] { return dst.matches(expected); }, group.times_released);
}

void update_row(const Group& group, const Mesh& mesh) {
    const std::string name = row_name("update", mesh);
    if (!selected(group.name, name)) return;
    // Two sets of values take turns, so that each call finds the other's in the buffer.
    const MeshData first = MeshData::random(mesh, group.count, 1), second = MeshData::random(mesh, group.count, 2);
    const MeshData expected = first.as(Form::Packed), buffer = second.as(Form::Packed);
    const Work updates[] = {group.caller(buffer, first, true), group.caller(buffer, second, true)};
    size_t calls = 0;

    const MeshData decoded(mesh, Form::Arrays, group.count), encoded(mesh, Form::Packed, group.count);
    const Work decode = group.caller(decoded, buffer, false), encode = group.caller(encoded, first, false);
    measure(group.name, name, group.count, [&] { updates[calls++ % 2](); }, {{"decode plus encode", 1 / 1.5, [&] { decode(), encode(); }}},
            [&] { return buffer.matches(expected); }, group.times_released);
}

const Module module([] {
    for (const Group& group : groups()) {
        for (const Mesh& mesh : MESHES) {
            if (mesh.held_back && !asked_for("held") && !asked_for("capped") && !asked_for(mesh.name)) continue;
            for (const MeshJob& job : MESH_JOBS) convert_row(group, mesh, job);
            update_row(group, mesh);
        }
    }
});

}  // namespace
}  // namespace bench
