// Threads that wait to share out a loop.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace whipcrack::platform {

/// How many threads can run at once: one in a browser.
std::size_t core_count();

class Workers {
public:
    /// It is told which thread it is on, from 0, and which item to do.
    using Job = std::function<void(std::size_t, std::size_t)>;

    /// Whoever calls `run` is one of the threads.
    explicit Workers(std::size_t threads);
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers();

    /// Returns once all items are done, and then throws what a job threw.
    void run(std::size_t items, const Job& job);
    /// Ends the threads, until the next `run`.
    void dismiss();

private:
    class Crew;

    std::size_t threads_;
    bool backwards_ = false;
    std::unique_ptr<Crew> crew_;
};

}  // namespace whipcrack::platform
