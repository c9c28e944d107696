#include "platform/interruption.hpp"

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

namespace whipcrack::platform {
namespace {

#ifdef __EMSCRIPTEN__
constexpr std::array<int, 0> endings{};
#else
constexpr std::array endings{SIGINT, SIGTERM, SIGHUP, SIGPIPE};
#endif

struct Delays {
    std::mutex mutex;
    int count = 0;
    std::array<struct sigaction, endings.size()> usual_actions{};
    std::atomic<int> waiting_signal = 0;
};

constinit Delays delays;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables): a handler reaches no other

}  // namespace

InterruptionDelay::InterruptionDelay() {
    const std::scoped_lock lock(delays.mutex);
    if (delays.count++ > 0) return;
    struct sigaction note{};
    note.sa_handler = [](int number) { delays.waiting_signal = number; };
    for (auto usual = delays.usual_actions.begin(); const int number : endings) {
        sigaction(number, nullptr, &*usual);
        if (usual++->sa_handler != SIG_IGN) sigaction(number, &note, nullptr);
    }
}

InterruptionDelay::~InterruptionDelay() {
    const std::scoped_lock lock(delays.mutex);
    if (--delays.count > 0) return;
    for (auto usual = delays.usual_actions.begin(); const int number : endings) sigaction(number, &*usual++, nullptr);
    if (!endings.empty() && is_interrupted()) std::raise(delays.waiting_signal.exchange(0));
}

bool is_interrupted() { return delays.waiting_signal != 0; }

}  // namespace whipcrack::platform
