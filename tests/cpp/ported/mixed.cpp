// An engine that keeps DirectXPackedVector.h, Microsoft's or ours, and passes its structs to our batches.

namespace DirectX { namespace PackedVector { struct XMCOLOR; } }

#include "../../c/check.h"

#include <dxpack.hpp>
// After the standard headers, which its sal.h would break.
#include <DirectXPackedVector.h>

// dxpack::PackedVector brings no name that would make these ambiguous.
int c, version, formats;
int sum() {
    using namespace dxpack::PackedVector;
    return c + version + formats + XMUBYTEN4(0.5f, 0.f, 0.f, 0.f).x;
}

using namespace DirectX;
using namespace DirectX::PackedVector;

template <class Value, class Packed>
auto loads(int) -> decltype(dxpack::XMLoadXDecN4Stream(std::declval<Value*>(), 0, std::declval<Packed*>(), 0, 0), std::true_type());
template <class, class>
std::false_type loads(long);
static_assert(decltype(loads<XMFLOAT4A, XMXDECN4>(0))::value && decltype(loads<float, XMXDECN4>(0))::value, "four floats");
static_assert(!decltype(loads<XMFLOAT3, XMXDECN4>(0))::value && !decltype(loads<XMINT4, XMXDECN4>(0))::value, "not four floats");
static_assert(!decltype(loads<XMFLOAT4, XMCOLOR>(0))::value && !decltype(loads<XMFLOAT4, uint32_t>(0))::value, "another format");

int main() {
    CHECK_EQUAL(sum(), 128);
    CHECK_EQUAL(DirectX::PackedVector::XMCOLOR(1.f, 0.f, 0.f, 0.f).c, 0x00FF0000);

    struct Vertex { XMXDECN4 normal; XMHALF2 uv; } vertices[2];
    const XMFLOAT4 normals[2] = {{0, 0, 1, 0}, {0.25f, 0.25f, -1, 1}};
    const XMFLOAT2 uvs[2] = {{0, 0}, {1, 2}};
    CHECK_OK(dxpack::XMStoreXDecN4Stream(&vertices[0].normal, sizeof(Vertex), normals, sizeof normals[0], 2));
    CHECK_OK(dxpack::XMStoreHalf2Stream(&vertices[0].uv, sizeof(Vertex), uvs, sizeof uvs[0], 2));
    CHECK(vertices[1].normal.y == 128 && vertices[1].normal.z == -511 && vertices[1].uv.v == 0x40003C00);

    const std::vector<XMFLOAT3PK> lights(2, XMFLOAT3PK(1, 2, 0.5f));
    XMFLOAT3 three[2];
    CHECK_OK(dxpack::XMLoadFloat3PKStream(three, sizeof three[0], lights.data(), sizeof lights[0], 2));
    CHECK_EQUAL(three[1].z, 0.5);
    std::vector<XMFLOAT4> four(2);
    dxpack::decode(four, 0, lights, 0, DXPACK_FORMAT_XMFLOAT3PK, 2);
    CHECK(four[1].y == 2 && four[1].w == 1);

    float uv[2] = {1, 2};
    dxpack::transform_texcoords(uv, uv, 2, 1, XMFLOAT4X4(2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1), DXPACK_TTFF_COUNT2);
    CHECK_ARRAY(uv, 2, 6);
}
