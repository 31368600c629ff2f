// The 62 XMLoad and XMStore functions, as streams and one value at a time, beside DirectXMath.
#include <cstring>
#include <map>

#include "samples.hpp"

extern "C" int32_t empty_function(void* dst, const void* src);

namespace bench {
namespace {

struct Function {
    bool loads;
    std::string vector;
    VectorFunction Library::*forms;
    VectorFunction compat;  // With DirectXMath's rounding, in the linked library.

    Single single() const { return (library->*forms).single; }
    std::string name() const { return (loads ? "Load" : "Store") + vector; }
    Format format() const { return Format("XM" + vector); }
};

#define COMPAT(name) {Single(dxpack::c::name##Compat), Stream(dxpack::c::name##CompatStream)}
#define FUNCTIONS(Name, Type, Id, Size, Floats) \
    {true, #Name, &Library::Load##Name, COMPAT(XMLoad##Name)}, {false, #Name, &Library::Store##Name, COMPAT(XMStore##Name)},

const Function functions[] = {PACKED_VECTORS(FUNCTIONS)};

/// A sample, and what the single-value function makes of it. That shares no loop with the stream.
struct Sample {
    explicit Sample(const Function& function, Input input = Input::Typical) {
        const Format format = function.format();
        src = function.loads ? packed(format, input) : floats(format, input);
        const size_t src_size = src.size() / SAMPLE;
        const size_t dst_size = function.loads ? format.info.channels * sizeof(float) : format.info.size;
        for (size_t i = 0; i < SAMPLE; ++i) {
            uint8_t from[16] = {}, to[16];
            std::memcpy(from, &src[i * src_size], src_size);
            require(function.single()(to, from));
            expected.insert(expected.end(), to, to + dst_size);
        }
    }
    Bytes src, expected;
};

Work streaming(const Function& function, const Run& run) {
    return [forms = function.forms, run] {
        require((library->*forms).stream(run.dst, run.dst_stride, run.src, run.src_stride, run.count));
    };
}

Rivals peer(Target wanted, const std::string& loop, const Run& run) {
    return directxmath(wanted, loop, run.dst, run.dst_stride, run.src, run.src_stride, run.count);
}

void row(const std::string& group, const std::string& name, const Function& function, const Run& run, const Rivals& rivals) {
    measure(group, name, run.count, streaming(function, run), rivals, [&] { return run.correct(); });
}

/// The targets in cache: times DirectXMath, or else a share of the copy limit.
std::pair<double, double> targets(const Function& function, const std::string& level) {
    const std::map<std::string, double> with_avx512{{"LoadFloat3PK", 35}, {"StoreFloat3PK", 15}, {"LoadXDecN4", 4}, {"StoreXDecN4", 6}};
    const std::map<std::string, double> with_avx2{{"LoadFloat3PK", 10}, {"StoreFloat3PK", 5}};
    const std::string name = function.name();
    if (level.find("avx512") != level.npos) {
        return with_avx512.count(name) ? std::pair(with_avx512.at(name), 0.0) : std::pair(3.0, 0.8);
    }
    if (level.find("avx2") == level.npos) return {0, 0};
    return {with_avx2.count(name) ? with_avx2.at(name) : function.vector.find("Half") == 0 ? 1 : 1.5, 0};
}

void contiguous(const Function& function) {
    const auto at = [&](const std::string& group, size_t count, auto rivals) {
        if (!selected(group, function.name())) return;
        const Sample sample(function);
        const Run run(sample.src, sample.expected, count);
        row(group, function.name(), function, run, rivals(run));
    };
    const auto beside = [&](Target times_peer, Target of_limit) {
        return [&function, times_peer, of_limit](const Run& run) { return peer(times_peer, function.name(), run) + run.limit(of_limit); };
    };
    const auto [times_peer, of_limit] = targets(function, simd_level());
    at("Streams, 16,384 elements, " + simd_level(), SAMPLE, beside(times_peer, of_limit));
    at("Streams, 1,000 elements", 1000, beside(0, 0));
    at("Streams, 16 elements", 16, beside(1, 0));
    at("Streams, 16M elements", LARGE, beside(also(1), also(0.85)));
}

void strided(const Function& function) {
    for (const size_t stride : {28, 32}) {
        const std::string group = "One attribute at a stride, " + simd_level(), name = function.name() + " " + std::to_string(stride);
        if (!selected(group, name)) continue;
        const Sample sample(function);
        const Spacing vertices{stride, 12}, tight;
        const Run run(sample.src, sample.expected, SAMPLE, function.loads ? tight : vertices, function.loads ? vertices : tight);
        const Rivals copy = strided_copy(0.85, run.dst, run.dst_size, run.dst_stride, run.src, run.src_size, run.src_stride, run.count);
        row(group, name, function, run, peer({1.7, 1}, function.name() + " strided", run) + copy);
    }
}

void unaligned(const Function& function) {
    const std::string group = "Unaligned buffers";
    if (!selected(group, function.name())) return;
    const Sample sample(function);
    const Run run(sample.src, sample.expected, SAMPLE, {0, 1}, {0, 3});
    const Run aligned(sample.src, sample.expected, SAMPLE, {}, {}, 1);
    row(group, function.name(), function, run, {{"aligned", 0, streaming(function, aligned)}});
}

void unusual_input(const Function& function) {
    const std::string group = "Denormal, NaN or random input";
    for (const auto& [input, word] : {std::pair(Input::Denormal, " denormal"), {Input::NaN, " NaN"}, {Input::Random, " random"}}) {
        const bool exists = input == Input::Random || !function.loads || function.format().is_float();
        if (!exists || !selected(group, function.name() + word)) continue;
        const Sample sample(function, input), usual(function);
        const Run run(sample.src, sample.expected, SAMPLE), typical(usual.src, usual.expected, SAMPLE, {}, {}, 1);
        const double wanted = input == Input::Denormal ? 0.8 : 1 / 1.2;
        row(group, function.name() + word, function, run, {{"typical input", wanted, streaming(function, typical)}});
    }
}

/// A call of `single` for each element of `run`.
void call_each(Single single, const Run& run) {
    const Run local = run;  // Stays in registers across the calls.
    for (size_t i = 0; i < local.count; ++i) single(local.dst + i * local.dst_stride, local.src + i * local.src_stride);
}

void one_value_per_call(const Function& function) {
    for (const bool is_compat : {false, true}) {
        const std::string group = is_compat ? "One value per call, DirectXMath's rounding" : "One value per call";
        if (!selected(group, function.name())) continue;
        const auto forms = [&] { return is_compat ? function.compat : library->*function.forms; };
        // The stream shares no loop with the single-value function, and so vouches for it.
        Sample sample(function);
        const size_t dst_size = sample.expected.size() / SAMPLE, src_size = sample.src.size() / SAMPLE;
        require(forms().stream(sample.expected.data(), dst_size, sample.src.data(), src_size, SAMPLE));
        const Spacing vectors{16, 0}, tight;
        const Run run(sample.src, sample.expected, 1000, function.loads ? vectors : tight, function.loads ? tight : vectors);
        const volatile Single empty = empty_function;  // Called through a pointer, as ours is.
        const Rivals call = {{"an empty function", 0.5, [&] { call_each(empty, run); }}};
        const Rivals inlined = peer(also(function.vector == "Float3PK" ? 1 : 0), function.name() + " strided", run);
        measure(group, function.name(), run.count, [&] { call_each(forms().single, run); }, call + inlined, [&] { return run.correct(); },
                is_compat ? NOT_RELEASED : NO_SLOWER);
    }
}

const Module module([] {
    for (auto rows : {contiguous, strided, unaligned, unusual_input, one_value_per_call}) {
        for (const Function& function : functions) rows(function);
    }
});

}  // namespace
}  // namespace bench
