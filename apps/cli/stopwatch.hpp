#pragma once

#include <ctime>

namespace whipcrack {

/// CPU time spent on some number of like operations.
class Stopwatch {
public:
    template <class Work>
    void time(int operations, Work work) {
        const double before = cpu_seconds();
        work();
        seconds_ += cpu_seconds() - before;
        operations_ += operations;
    }

    double seconds() const { return seconds_; }
    double seconds_each() const { return seconds_ / static_cast<double>(operations_); }

private:
    static double cpu_seconds() {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return static_cast<double>(now.tv_sec) + (1e-9 * static_cast<double>(now.tv_nsec));
    }

    double seconds_ = 0;
    long long operations_ = 0;
};

}  // namespace whipcrack
