#pragma once

#include "platform/usage.hpp"

namespace whipcrack {

/// CPU time spent on some number of like operations.
class Stopwatch {
public:
    template <class Work>
    void time(int operations, Work work) {
        const double before = platform::thread_seconds();
        work();
        seconds_ += platform::thread_seconds() - before;
        operations_ += operations;
    }

    double seconds() const { return seconds_; }
    double seconds_each() const { return seconds_ / static_cast<double>(operations_); }

private:
    double seconds_ = 0;
    long long operations_ = 0;
};

}  // namespace whipcrack
