#include <cmath>
#include <cstdio>

#include <dxpack.hpp>

int main() {
    // The last digits of this differ between libm and Rust's own cbrtf.
    volatile float cube = 31;
    std::printf("%.8f\n", std::cbrt(cube));
    try {
        dxpack::format_from_name("nonsense");
    } catch (const dxpack::DxpackError&) {
        return dxpack::XMFLOAT3PK(1.0f, 2.0f, 0.5f).v == 0x702003C0 ? 0 : 1;
    }
    return 1;
}
