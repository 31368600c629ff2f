// A batch through dxpack.hpp beside the same C call.
#include "dxpack.hpp"
#include "samples.hpp"

namespace bench {
namespace {

template <class Dst, class Src> using Stream = int32_t (*)(Dst*, size_t, const Src*, size_t, size_t);

template <class Dst, class Src> void call(Stream<Dst, Src> stream, const Run& run) {
    require(stream(reinterpret_cast<Dst*>(run.dst), run.dst_stride, reinterpret_cast<Src*>(run.src), run.src_stride, run.count));
}

template <class Cpp, class C> void row(const char* name, Cpp from_cpp, C from_c, const Bytes& src, const Bytes& expected) {
    const Run run(src, expected, SAMPLE);
    measure("C++, 16,384 elements", name, SAMPLE, [&] { call(from_cpp, run); },
            {{"the C call", 0.95, [&] { call(from_c, run); }}}, [&] { return run.correct(); });
}

/// Values that the format holds exactly, so that each side is the other's expected result.
std::pair<Bytes, Bytes> values_and_elements(const Format& format) {
    Bytes values = floats(format);
    const Bytes elements = packed(format);
    require(dxpack_decode(values.data(), values.size(), 0, DXPACK_FLOAT32, elements.data(), elements.size(), 0, format.id, SAMPLE, nullptr));
    return {values, elements};
}

#define ROWS(Name)                                                                                          \
    {                                                                                                       \
        const auto [values, elements] = values_and_elements(Format("XM" #Name));                            \
        row("Load" #Name, dxpack::XMLoad##Name##Stream, dxpack::c::XMLoad##Name##Stream, elements, values); \
        row("Store" #Name, dxpack::XMStore##Name##Stream, dxpack::c::XMStore##Name##Stream, values, elements); \
    }

const Module module([] { ROWS(Float3PK) ROWS(XDecN4) ROWS(Half4) ROWS(UByteN4) });

}  // namespace
}  // namespace bench
