#include "platform/interruption.hpp"

#include <atomic>
#include <csignal>
#include <mutex>

#include "platform/windows/api.hpp"

namespace whipcrack::platform {
namespace {

struct Delays {
    std::mutex mutex;
    int count = 0;
    std::atomic<bool> interrupted = false;
};

Delays delays;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables): a handler reaches no other

/// Windows calls this on a thread of its own.
BOOL WINAPI note_interruption(DWORD event) {
    {
        const std::scoped_lock lock(delays.mutex);
        if (delays.count == 0) return FALSE;
        delays.interrupted = true;
    }
    // When the console is closing, the program ends as soon as this returns.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

}  // namespace

InterruptionDelay::InterruptionDelay() {
    static const BOOL installed = SetConsoleCtrlHandler(note_interruption, TRUE);
    static_cast<void>(installed);
    const std::scoped_lock lock(delays.mutex);
    ++delays.count;
}

InterruptionDelay::~InterruptionDelay() {
    const std::scoped_lock lock(delays.mutex);
    if (--delays.count > 0 || !delays.interrupted.exchange(false)) return;
    // SDL and Python have their own ways to stop.
    const auto handler = std::signal(SIGINT, SIG_DFL);
    if (handler == SIG_DFL) ExitProcess(STATUS_CONTROL_C_EXIT);
    std::signal(SIGINT, handler);
    std::raise(SIGINT);
}

bool is_interrupted() { return delays.interrupted; }

}  // namespace whipcrack::platform
