// Every export, from many threads at once and then at every length. Run it from the repository's root.

#include <atomic>
#include <fstream>
#include <thread>

#include "probe.hpp"

static std::set<std::string> probe_everything(size_t longest) {
    Prober prober(longest);
    probe_conversions(prober);
    probe_textures(prober);
    probe_tiling(prober);
    probe_vertices(prober);
    return prober.probed;
}

static void many_threads_keep_their_own_errors() {
    constexpr uint32_t THREADS = 8;
    std::atomic<uint32_t> failed{0};
    std::vector<std::thread> threads;
    for (uint32_t id = 900; id < 900 + THREADS; id++) {
        threads.emplace_back([id, &failed] {
            char error[8];
            CHECK(dxpack_last_error(error, sizeof error) == DXPACK_OK && !error[0]);
            probe_everything(2);

            DxpackFormatInfo info;
            CHECK_EQUAL(dxpack_format_info(&info, id), DXPACK_ERROR_UNKNOWN_FORMAT);
            for (failed++; failed < THREADS;) std::this_thread::yield();
            CHECK(last_error_has(std::to_string(id).c_str()));
        });
    }
    for (std::thread& thread : threads) thread.join();
}

// Destructors of thread-local objects may run after the library's own.
static void a_thread_may_call_while_it_ends() {
    struct Caller {
        static void call() {
            const uint8_t codes[4] = {0, 0, 0, 255};
            double values[2] = {};
            CHECK_OK(dxpack_decode(values, 16, 0, DXPACK_FLOAT64, codes, 4, 3, DXPACK_FORMAT_R8_UNORM, 2, nullptr));
            CHECK_EQUAL(values[1], 1);
            CHECK_EQUAL(XMLoadColor(nullptr, nullptr), DXPACK_ERROR_NULL_POINTER);
        }
        ~Caller() { call(); }
    };
    std::thread([] {
        thread_local Caller caller;
        caller.call();
    }).join();
}

static void check_none_is_missed(std::set<std::string> probed) {
    std::ifstream header("include/dxpack.h");
    const std::string returns_status = "int32_t DXPACK_CDECL ";
    size_t declared = 0;
    for (std::string line; std::getline(header, line);) {
        if (line.rfind(returns_status, 0) != 0) continue;
        const std::string name = line.substr(returns_status.size(), line.find('(') - returns_status.size());
        check_that(probed.count(name) == 1, (name + " is probed").c_str(), __FILE__, __LINE__);
        declared++;
    }
    CHECK_EQUAL(declared, probed.size());
}

int main() {
    // First, so that the threads also race to prepare each function.
    many_threads_keep_their_own_errors();
    a_thread_may_call_while_it_ends();
    check_none_is_missed(probe_everything(130));
    check_gaps_are_not_read();
}
