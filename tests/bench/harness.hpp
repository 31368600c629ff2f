// Times dxpack beside its rivals and prints one row for each job. See CONTRIBUTING.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace bench {

using Work = std::function<void()>;

/// What is wanted of a rival's time over ours, where 0 is nothing. A row must reach one of its
/// `either` figures, and every `also` figure.
struct Target {
    Target(double either, double also = 0) : either(either), also(also) {}
    double either, also;
};
inline Target also(double ratio) { return {0, ratio}; }

/// Targets against the released library: the usual one, and that of a row which it cannot run.
constexpr double NO_SLOWER = 0.95, NOT_RELEASED = 0;

/// Another way to do a job. Of neighbouring rivals with one name, the fastest counts.
struct Rival {
    std::string name;
    Target wanted;
    Work run;
};
using Rivals = std::vector<Rival>;
Rivals operator+(Rivals first, const Rivals& second);

/// Whether the command line asks for this row. Ask before making large inputs.
bool selected(const std::string& group, const std::string& name);

/// Whether this is a full run, or a word on the command line holds `word`.
bool asked_for(const char* word);

/// Runs `ours` once and stops the program unless `correct` then holds. Then takes turns between
/// `ours` and the rivals, and prints each one's best time for one of the `elements`. The last
/// rival is `ours` again with `library` switched to the released one, if there is one.
void measure(const std::string& group, const std::string& name, size_t elements, const Work& ours,
             const Rivals& rivals, const std::function<bool()>& correct, double times_released = NO_SLOWER);

[[noreturn]] void fail(const std::string& cause);

/// Throws dxpack's error text, which stops the program, unless `status` is 0.
[[noreturn]] void throw_last_error();
inline void require(int32_t status) {
    if (status) throw_last_error();
}

/// A plain loop, such as one over DirectXMath's inlined functions.
using Loop = void (*)(void* dst, size_t dst_stride, const void* src, size_t src_stride, size_t count);

/// The rival "copy limit": loops that only read and write `count` elements of these sizes.
Rivals copy_limit(Target wanted, void* dst, size_t dst_size, const void* src, size_t src_size, size_t count);

/// The rival "strided copy": the same for elements of 2, 4, 8, 12 or 16 bytes at these strides.
Rivals strided_copy(Target wanted, void* dst, size_t dst_size, size_t dst_stride, const void* src, size_t src_size,
                    size_t src_stride, size_t count);

/// The loop of that rival, which takes any strides.
Loop strided_loop(size_t dst_size, size_t src_size);

/// Reads these bytes as fast as the CPU can.
void read_bytes(const void* src, size_t size);

/// Zeroed bytes that start on a cache line and have been touched.
class Buffer {
public:
    explicit Buffer(size_t size);
    template <class T = uint8_t> T* data() const { return static_cast<T*>(bytes_.get()); }
    size_t size() const { return size_; }
    void randomize(uint64_t seed = 1);

private:
    std::unique_ptr<void, decltype(&std::free)> bytes_;
    size_t size_;
};

/// The rival "DirectXMath": each build of the loop of this name that the SIMD cap allows.
Rivals directxmath(Target wanted, const std::string& loop, void* dst, size_t dst_stride, const void* src,
                   size_t src_stride, size_t count);

/// Declare one at file scope in a `*.peer.cpp` file, which is compiled once for each PEER_BUILD.
struct PeerLoop {
    PeerLoop(const char* build, const char* name, Loop loop);
};

/// Declare one at file scope to have `rows` run.
struct Module {
    explicit Module(void (*rows)());
};

}  // namespace bench
