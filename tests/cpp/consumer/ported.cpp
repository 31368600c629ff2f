// Calls only XM functions: singles and batches, in both roundings.

#include <DirectXPackedVector.h>
#include <dxpack.hpp>

int main() {
    const float halves[4] = {0.5f, 0.5f, 0.5f, 0.5f};
    DirectX::PackedVector::XMUBYTEN4 single(halves), kept, nearest;
    DirectX::PackedVector::XMStoreUByteN4Stream(&kept, 4, halves, 16, 1);
    dxpack::XMStoreUByteN4Stream(&nearest, 4, halves, 16, 1);
    return single.x == 127 && kept.x == 127 && nearest.x == 128 ? 0 : 1;
}
