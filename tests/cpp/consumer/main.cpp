#include <dxpack.hpp>

int main() { return dxpack::XMFLOAT3PK(1.0f, 2.0f, 0.5f).v == 0x702003C0 ? 0 : 1; }
