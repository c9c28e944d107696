#include "platform/usage.hpp"

#include "platform/windows/api.hpp"
// It needs windows.h first.
#include <psapi.h>

namespace whipcrack::platform {

double thread_seconds() {
    LARGE_INTEGER ticks{};
    LARGE_INTEGER ticks_a_second{};
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_a_second);
    return static_cast<double>(ticks.QuadPart) / static_cast<double>(ticks_a_second.QuadPart);
}

std::size_t peak_memory_bytes() {
    PROCESS_MEMORY_COUNTERS memory{};
    GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return memory.PeakWorkingSetSize;
}

}  // namespace whipcrack::platform
