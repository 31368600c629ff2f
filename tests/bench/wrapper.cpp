// A batch through dxpack.hpp beside the same C call.
#include "dxpack.hpp"
#include "samples.hpp"

namespace bench {
namespace {

template <class Dst, class Src> void call(int32_t (*stream)(Dst*, size_t, const Src*, size_t, size_t), const Run& run) {
    require(stream(reinterpret_cast<Dst*>(run.dst), run.dst_stride, reinterpret_cast<Src*>(run.src), run.src_stride, run.count));
}

template <class Dst, class Src>
void row(const char* name, int32_t (*from_cpp)(Dst*, size_t, const Src*, size_t, size_t), VectorFunction Library::*forms, const Bytes& src, const Bytes& expected) {
    const Run run(src, expected, SAMPLE);
    const Work from_c = [&] { call((library->*forms).stream, run); };
    // The header can only reach the linked library.
    const Work ours = [&] { library->is_released ? from_c() : call(from_cpp, run); };
    measure("C++, 16,384 elements", name, SAMPLE, ours, {{"the C call", 0.95, from_c}}, [&] { return run.correct(); });
}

/// Values that the format holds exactly, so that each side is the other's expected result.
std::pair<Bytes, Bytes> values_and_elements(const Format& format) {
    Bytes values = floats(format);
    const Bytes elements = packed(format);
    require(dxpack_decode(values.data(), values.size(), 0, DXPACK_FLOAT32, elements.data(), elements.size(), 0, format.id, SAMPLE, nullptr));
    return {values, elements};
}

#define ROWS(Name, Type) \
    { \
        const auto [values, elements] = values_and_elements(Format("XM" #Name)); \
        row<float, dxpack::Type>("Load" #Name, dxpack::XMLoad##Name##Stream, &Library::Load##Name, elements, values); \
        row<dxpack::Type, float>("Store" #Name, dxpack::XMStore##Name##Stream, &Library::Store##Name, values, elements); \
    }

const Module module([] { ROWS(Float3PK, XMFLOAT3PK) ROWS(XDecN4, XMXDECN4) ROWS(Half4, XMHALF4) ROWS(UByteN4, XMUBYTEN4) });

}  // namespace
}  // namespace bench
