// Usage: bench [WORD...] runs the rows whose group and name hold every WORD, in any letter case.
#include "harness.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstring>
#include <random>
#include <stdexcept>
#include <utility>

#include "library.hpp"

namespace bench {
namespace {

constexpr double SAMPLE_NS = 40e3;  // Long enough to hide the clock's own cost.
constexpr double ROW_NS = 20e6;
constexpr int LEAST_TURNS = 3;
const std::string RELEASED = "commit 6094855";

struct Peer {
    std::string build, name;
    Loop loop;
};

// Other files add to these before main starts.
std::vector<Peer>& peers() {
    static std::vector<Peer> all;
    return all;
}
std::vector<void (*)()>& modules() {
    static std::vector<void (*)()> all;
    return all;
}
std::vector<const char*> words;

/// Has `library` be the contender's for as long as this lives.
struct Turn {
    explicit Turn(const Rival& contender) : usual(std::exchange(library, contender.name == RELEASED ? released_library() : library)) {}
    ~Turn() { library = usual; }
    const Library* usual;
};

/// The released library as a rival, unless there is none or the row is newer than it.
Rivals released(double wanted, const std::string& row, const Work& ours) {
    if (wanted == NOT_RELEASED || !released_library()) return {};
    const Rival rival{RELEASED, also(wanted), ours};
    try {
        const Turn turn(rival);
        ours();
        return {rival};
    } catch (const std::runtime_error& refusal) {
        std::fprintf(stderr, "bench: %s cannot run %s: %s\n", RELEASED.c_str(), row.c_str(), refusal.what());
        return {};
    }
}

double nanoseconds(const Work& work, size_t repeats) {
    const auto start = std::chrono::steady_clock::now();
    for (size_t i = 0; i < repeats; ++i) work();
    return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

/// Each contender's best time for one run.
std::vector<double> take_turns(const Rivals& contenders) {
    std::vector<double> best(contenders.size(), 1e18);
    double spent = 0;
    for (int turn = 0; turn < LEAST_TURNS || spent < ROW_NS; ++turn) {
        for (size_t i = 0; i < contenders.size(); ++i) {
            const Turn turn_of(contenders[i]);
            const size_t repeats = 1 + size_t(SAMPLE_NS / best[i]);
            // A short job starts from the cache that it leaves itself, not from its rival's.
            if (best[i] < ROW_NS / 20) contenders[i].run();
            const double time = nanoseconds(contenders[i].run, repeats);
            best[i] = std::min(best[i], time / double(repeats));
            spent += time;
        }
    }
    return best;
}

/// With no cap every build of DirectXMath competes; with one, only the build of that level.
bool is_allowed(const std::string& build) {
    const char* cap = std::getenv("DXPACK_SIMD");
    if (!cap || !std::strcmp(cap, "avx512")) return true;
    return build == (std::strcmp(cap, "avx2") ? "sse2" : "avx2");
}

}  // namespace

Rivals operator+(Rivals first, const Rivals& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

bool selected(const std::string& group, const std::string& name) {
    const std::string row = group + " " + name;
    return std::all_of(words.begin(), words.end(), [&](const char* word) { return strcasestr(row.c_str(), word); });
}

bool asked_for(const char* word) {
    return words.empty() || std::any_of(words.begin(), words.end(), [&](const char* given) { return strcasestr(given, word); });
}

void measure(const std::string& group, const std::string& name, size_t elements, const Work& ours,
             const Rivals& rivals, const std::function<bool()>& correct, double times_released) {
    if (!selected(group, name)) return;
    ours();
    if (!correct()) fail("wrong output in " + group + ": " + name);
    const Rivals contenders = Rivals{{"", 0, ours}} + rivals + released(times_released, group + ": " + name, ours);
    const std::vector<double> times = take_turns(contenders);
    std::printf("%s\t%s\t%.4g", group.c_str(), name.c_str(), times[0] / double(elements));
    for (size_t i = 1; i < contenders.size();) {
        const Rival& rival = contenders[i];
        double best = times[i];
        for (; i < contenders.size() && contenders[i].name == rival.name; ++i) best = std::min(best, times[i]);
        std::printf("\t%s\t%.4g\t%.3g", rival.name.c_str(), best / double(elements), rival.wanted.either);
        if (rival.wanted.also) std::printf("&%.3g", rival.wanted.also);
    }
    std::puts("");
    std::fflush(stdout);
}

void fail(const std::string& cause) {
    std::fprintf(stderr, "bench: %s\n", cause.c_str());
    std::exit(1);
}

void throw_last_error() {
    char cause[DXPACK_TEXT_SIZE];
    library->dxpack_last_error(cause, sizeof cause);
    throw std::runtime_error(cause);
}

Buffer::Buffer(size_t size) : bytes_(std::aligned_alloc(64, size / 64 * 64 + 64), std::free), size_(size) {
    if (!bytes_) fail("out of memory");
    std::memset(data(), 0, size);
}

void Buffer::randomize(uint64_t seed) {
    std::mt19937_64 random(seed);
    std::generate_n(data<uint64_t>(), (size_ + 7) / 8, random);
}

Rivals directxmath(Target wanted, const std::string& loop, void* dst, size_t dst_stride, const void* src,
                   size_t src_stride, size_t count) {
    Rivals builds;
    for (const Peer& peer : peers()) {
        if (peer.name == loop && is_allowed(peer.build)) {
            builds.push_back({"DirectXMath", wanted, [=, run = peer.loop] { run(dst, dst_stride, src, src_stride, count); }});
        }
    }
    if (builds.empty()) fail("no DirectXMath loop is named " + loop);
    return builds;
}

PeerLoop::PeerLoop(const char* build, const char* name, Loop loop) { peers().push_back({build, name, loop}); }

Module::Module(void (*rows)()) { modules().push_back(rows); }

}  // namespace bench

int main(int argc, char** argv) try {
    bench::words.assign(argv + 1, argv + argc);
    for (auto rows : bench::modules()) rows();
} catch (const std::runtime_error& refusal) {
    bench::fail(refusal.what());
}
