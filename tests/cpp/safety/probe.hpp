// Calls an export with its buffers against guard pages, and then with each argument made bad in turn,
// for which it must give the status that the argument names.

#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "../../c/check.h"

using namespace dxpack::c;

constexpr unsigned char UNTOUCHED = 0xA5;
constexpr uint32_t F32 = DXPACK_FLOAT32;
inline const size_t PAGE = static_cast<size_t>(sysconf(_SC_PAGESIZE));

struct Argument {
    enum Role {
        Plain,
        Input,   // A buffer, which must not change.
        Output,  // A buffer, which must not change if the call fails.
        Length,  // A count, stride or capacity, for which SIZE_MAX is refused.
        Size,    // A length that is just enough, so that one less is refused too.
        Choice,  // An enumeration, flags or an index, for which -1 is refused.
        Handle,  // For which null is refused.
    };
    Role role;
    uintptr_t value;
    // What a call may give for the bad value of the role. A huge Size is always an overflow.
    std::set<int32_t> outcomes = {DXPACK_ERROR_NULL_POINTER};
    std::vector<unsigned char> bytes = {};
    bool refuses_overlap = false;  // With the first output.
    size_t element = 1, stride = 1;

    Argument optional() && { return outcomes = {DXPACK_OK}, std::move(*this); }
    Argument refused(int32_t status) && { return outcomes = {status}, std::move(*this); }
    Argument or_refused(int32_t status) && { return outcomes.insert(status), std::move(*this); }
    Argument apart() && { return refuses_overlap = true, std::move(*this); }
};
using Arguments = std::vector<Argument>;

inline Argument plain(uintptr_t value) { return {Argument::Plain, value}; }
inline Argument length(size_t value) { return {Argument::Length, value, {DXPACK_ERROR_SIZE_OVERFLOW}}; }
inline Argument size(size_t value) { return {Argument::Size, value, {DXPACK_ERROR_BUFFER_TOO_SMALL}}; }
inline Argument choice(uint32_t value) { return {Argument::Choice, value, {DXPACK_ERROR_INVALID_ARGUMENT}}; }
inline Argument format_id(uint32_t value) { return choice(value).refused(DXPACK_ERROR_UNKNOWN_FORMAT); }
inline Argument position(uint32_t value) { return choice(value).refused(DXPACK_ERROR_OUT_OF_RANGE); }
inline Argument handle(const void* value) { return {Argument::Handle, reinterpret_cast<uintptr_t>(value)}; }
inline Argument out(size_t bytes) { return {Argument::Output, 0, {DXPACK_ERROR_NULL_POINTER}, std::vector<unsigned char>(bytes, UNTOUCHED)}; }
// Bytes that are ordinary values in every format, and positive as floats.
inline Argument in(size_t bytes) { return {Argument::Input, 0, {DXPACK_ERROR_NULL_POINTER}, std::vector<unsigned char>(bytes, 0x3C)}; }

inline Argument in(const void* start, size_t bytes) {
    const auto* first = static_cast<const unsigned char*>(start);
    return {Argument::Input, 0, {DXPACK_ERROR_NULL_POINTER}, {first, first + bytes}};
}
inline Argument text(const char* value) { return in(value, strlen(value) + 1); }
template <class T>
Argument copy(const T& value) { return in(&value, sizeof value); }

inline size_t span(size_t element, size_t stride, size_t count) { return count ? (count - 1) * stride + element : 0; }

// An output whose bytes between the elements must not change.
inline Argument out(size_t element, size_t stride, size_t count) {
    Argument argument = out(span(element, stride, count));
    argument.element = element;
    argument.stride = stride;
    return argument;
}

// `count` stretches of `bytes`, with a page that cannot be touched before and after each.
class Fenced {
public:
    Fenced(size_t count, size_t bytes) : bytes_(bytes), total_(count * step() + PAGE) {
        base_ = static_cast<unsigned char*>(mmap(nullptr, total_, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
        CHECK(base_ != MAP_FAILED);
        for (size_t i = 0; i < count; i++) CHECK(mprotect(start(i), bytes, PROT_READ | PROT_WRITE) == 0);
    }
    ~Fenced() { munmap(base_, total_); }
    size_t step() const { return bytes_ + PAGE; }
    unsigned char* start(size_t index) const { return base_ + PAGE + index * step(); }
    unsigned char* end(size_t index) const { return start(index) + bytes_; }

private:
    size_t bytes_, total_;
    unsigned char* base_;
};

struct Export {
    const char* name;
    std::function<int32_t(const std::vector<uintptr_t>&)> call;

    template <class... Parameters>
    Export(const char* its_name, int32_t (*function)(Parameters...)) : name(its_name) {
        call = [function](const std::vector<uintptr_t>& values) {
            CHECK_EQUAL(values.size(), sizeof...(Parameters));
            return apply(function, values, std::index_sequence_for<Parameters...>{});
        };
    }

    template <class... Parameters, size_t... Index>
    static int32_t apply(int32_t (*function)(Parameters...), const std::vector<uintptr_t>& values, std::index_sequence<Index...>) {
        return function((Parameters)values[Index]...);
    }
};
#define EXPORT(function) Export(#function, function)

class Prober {
public:
    // Sweeps take every count from 0 to `longest`.
    explicit Prober(size_t longest) : longest_(longest) {}

    std::set<std::string> probed;

    void probe(const Export& function, const Arguments& arguments) {
        accepts(function, arguments);
        refuses(function, arguments);
    }

    // `create` makes a handle from `arguments`, which follow the place for it.
    void probe_create(const Export& create, const Export& destroy, Arguments arguments) {
        Export both = create;
        both.call = [&](const std::vector<uintptr_t>& values) {
            const int32_t status = create.call(values);
            uintptr_t made = 0;
            if (status == DXPACK_OK) memcpy(&made, reinterpret_cast<const void*>(values[0]), sizeof made);
            CHECK_OK(destroy.call({made}));
            return status;
        };
        arguments.insert(arguments.begin(), out(sizeof(void*)));
        probe(both, arguments);
        probed.insert(destroy.name);
    }

    // `make` gives the arguments for a count, with a gap in bytes between the elements.
    void sweep(const Export& function, const std::function<Arguments(size_t count, size_t gap)>& make) {
        for (size_t count = 0; count <= longest_; count++)
            for (size_t gap : {0, 1, 13}) accepts(function, make(count, gap));
        refuses(function, make(5, 0));
        refuses(function, make(5, 1));
    }

private:
    enum class Place { AtEnd, AtStart, Misaligned };
    static constexpr size_t MARGIN = 64;
    size_t longest_;
    Fenced memory_{16, 1 << 19};

    static bool is_buffer(const Argument& argument) { return argument.role == Argument::Input || argument.role == Argument::Output; }

    static void require(bool holds, const Export& function, size_t index, const char* what) {
        if (!holds) fprintf(stderr, "%s, argument %zu: ", function.name, index);
        check_that(holds, what, __FILE__, __LINE__);
    }

    // The bytes around a buffer that no guard page covers, and the buffer.
    std::pair<unsigned char*, unsigned char*> surroundings(size_t index, uintptr_t value, size_t bytes) const {
        auto* start = reinterpret_cast<unsigned char*>(value);
        return {std::max(memory_.start(index), start - MARGIN), std::min(memory_.end(index), start + bytes + MARGIN)};
    }

    std::vector<uintptr_t> lay_out(const Arguments& arguments, Place place) const {
        std::vector<uintptr_t> values;
        for (const Argument& argument : arguments) {
            const size_t index = values.size(), bytes = argument.bytes.size();
            values.push_back(argument.value);
            if (!is_buffer(argument)) continue;
            auto* start = place == Place::AtEnd ? memory_.end(index) - bytes : memory_.start(index) + (place == Place::Misaligned);
            values[index] = reinterpret_cast<uintptr_t>(start);
            const auto [from, to] = surroundings(index, values[index], bytes);
            std::fill(from, to, UNTOUCHED);
            std::copy(argument.bytes.begin(), argument.bytes.end(), start);
        }
        return values;
    }

    void check_memory(const Export& function, const Arguments& arguments, const std::vector<uintptr_t>& values, bool succeeded) const {
        const auto untouched = [](const unsigned char* from, const unsigned char* to) {
            return std::all_of(from, to, [](unsigned char byte) { return byte == UNTOUCHED; });
        };
        for (size_t index = 0; index < arguments.size(); index++) {
            const Argument& argument = arguments[index];
            if (!is_buffer(argument)) continue;
            const size_t bytes = argument.bytes.size();
            const auto* start = reinterpret_cast<unsigned char*>(values[index]);
            const auto [from, to] = surroundings(index, values[index], bytes);
            require(untouched(from, start) && untouched(start + bytes, to), function, index, "stays in its buffer");
            if (!succeeded || argument.role == Argument::Input)
                require(std::equal(start, start + bytes, argument.bytes.begin()), function, index, "is unchanged");
            for (size_t at = argument.stride; argument.stride > argument.element && at < bytes; at += argument.stride)
                require(untouched(start + at - argument.stride + argument.element, start + at), function, index, "keeps its gaps");
        }
    }

    void accepts(const Export& function, const Arguments& arguments) const {
        for (Place place : {Place::AtEnd, Place::AtStart, Place::Misaligned}) {
            const std::vector<uintptr_t> values = lay_out(arguments, place);
            require(function.call(values) == DXPACK_OK, function, 0, "succeeds");
            check_memory(function, arguments, values, true);
        }
    }

    void refuses(const Export& function, const Arguments& arguments) {
        probed.insert(function.name);
        const auto with = [&](size_t index, uintptr_t value, const std::set<int32_t>& expected, const char* what) {
            const std::vector<uintptr_t> values = lay_out(arguments, Place::AtEnd);
            std::vector<uintptr_t> changed = values;
            changed[index] = value;
            const int32_t status = function.call(changed);
            if (!expected.count(status)) fprintf(stderr, "status %d from ", status);
            require(expected.count(status), function, index, what);
            check_memory(function, arguments, values, status == DXPACK_OK);
        };
        const auto is_output = [](const Argument& argument) { return argument.role == Argument::Output; };
        const auto output = std::find_if(arguments.begin(), arguments.end(), is_output) - arguments.begin();
        for (size_t index = 0; index < arguments.size(); index++) {
            const Argument& argument = arguments[index];
            if (is_buffer(argument)) with(index, 0, argument.outcomes, "refuses null, unless it is optional");
            if (argument.role == Argument::Handle) with(index, 0, argument.outcomes, "refuses a null handle");
            if (argument.role == Argument::Choice) with(index, UINT32_MAX, argument.outcomes, "refuses -1");
            if (argument.role == Argument::Size) with(index, argument.value - 1, argument.outcomes, "refuses one less");
            for (size_t huge : {SIZE_MAX, SIZE_MAX / 2 + 1}) {
                if (argument.role == Argument::Size) with(index, huge, {DXPACK_ERROR_SIZE_OVERFLOW}, "refuses a huge size");
                if (argument.role == Argument::Length) with(index, huge, argument.outcomes, "refuses a huge length");
            }
            if (!argument.refuses_overlap) continue;
            // One byte on would be a separate field, if elements are one byte.
            const size_t shift = arguments[output].element == 1 ? arguments[output].stride : 1;
            with(index, lay_out(arguments, Place::AtEnd)[output] + shift, {DXPACK_ERROR_OVERLAP}, "refuses overlap");
        }
    }
};

void probe_conversions(Prober& prober);
void probe_textures(Prober& prober);
void probe_tiling(Prober& prober);
void probe_vertices(Prober& prober);
void check_gaps_are_not_read();
