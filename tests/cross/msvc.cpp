// A program for MSVC's ABI. It has no C runtime, which only Microsoft's tools bring.

#include <dxpack.h>

using namespace dxpack::c;

extern "C" {
int _fltused;
__declspec(dllimport) void __stdcall ExitProcess(unsigned status);

void __cdecl start() {
    const float values[4] = {0.25f, 0.25f, 0.25f, 0.9f};
    XMXDECN4 nearest, kept;
    float loaded[4];
    const bool right = XMStoreXDecN4(&nearest, values) == DXPACK_OK && nearest.y == 128 && nearest.w == 3 &&
                       XMStoreXDecN4Compat(&kept, values) == DXPACK_OK && kept.y == 127 && kept.w == 2 &&
                       dxpack_decode(loaded, 16, 0, DXPACK_FLOAT32, &nearest, 4, 0, DXPACK_FORMAT_XMXDECN4, 1, nullptr) == DXPACK_OK &&
                       loaded[3] == 1 && XMConvertFloatToHalf(2) == 0x4000 && XMConvertHalfToFloat(0x3800) == 0.5f;
    ExitProcess(right ? 0 : 1);
}
}
