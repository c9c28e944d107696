#include "platform/workers.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "platform/system.hpp"

namespace whipcrack::platform {

class Workers::Crew {
public:
    explicit Crew(std::size_t threads) : shares_(threads) {}
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;

    ~Crew() {
        {
            const std::scoped_lock lock(mutex_);
            leaving_ = true;
        }
        called_.notify_all();
        for (std::thread& thread : threads_) thread.join();
    }

    /// A forked process has none of the threads.
    [[nodiscard]] bool is_here() const { return process_ == process_id(); }

    void run(std::size_t items, const Job& job) {
        while (threads_.size() + 1 < shares_.size()) threads_.emplace_back(&Crew::serve, this, threads_.size() + 1);
        std::unique_lock lock(mutex_);
        for (std::size_t thread = 0; thread < shares_.size(); ++thread) {
            shares_[thread].next = items * thread / shares_.size();
            shares_[thread].end = items * (thread + 1) / shares_.size();
        }
        job_ = &job;
        ++round_;
        lock.unlock();
        called_.notify_all();
        work(0, job);
        lock.lock();
        job_ = nullptr;
        finished_.wait(lock, [this] { return working_ == 0; });
        if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    }

private:
    struct alignas(64) Share {
        std::atomic<std::size_t> next = 0;
        std::size_t end = 0;
    };

    /// Its own share first, whose worlds are in its core's cache, and then what is left of the others'.
    void work(std::size_t thread, const Job& job) try {
        for (std::size_t turn = 0; turn < shares_.size(); ++turn) {
            Share& share = shares_[(thread + turn) % shares_.size()];
            for (std::size_t item = share.next++; item < share.end; item = share.next++) job(thread, item);
        }
    } catch (...) {
        const std::scoped_lock lock(mutex_);
        failure_ = std::current_exception();
    }

    void serve(std::size_t thread) {
        std::unique_lock lock(mutex_);
        for (std::uint64_t served = 0;;) {
            called_.wait(lock, [&] { return leaving_ || (job_ != nullptr && round_ != served); });
            if (leaving_) return;
            served = round_;
            const Job& job = *job_;
            ++working_;
            lock.unlock();
            work(thread, job);
            lock.lock();
            if (--working_ == 0) finished_.notify_one();
        }
    }

    std::int64_t process_ = process_id();
    std::vector<Share> shares_;
    std::vector<std::thread> threads_;
    std::mutex mutex_;
    std::condition_variable called_;
    std::condition_variable finished_;
    const Job* job_ = nullptr;
    std::uint64_t round_ = 0;
    int working_ = 0;
    bool leaving_ = false;
    std::exception_ptr failure_;
};

std::size_t core_count() {
#ifdef __EMSCRIPTEN__
    return 1;
#else
    return std::max(std::thread::hardware_concurrency(), 1U);
#endif
}

Workers::Workers(std::size_t threads) : threads_(threads) {}

Workers::~Workers() { dismiss(); }

void Workers::run(std::size_t items, const Job& job) {
    if (threads_ <= 1) {
        // To and fro, so that each round begins with what is still in the cache.
        backwards_ = !backwards_;
        for (std::size_t turn = 0; turn < items; ++turn) job(0, backwards_ ? items - 1 - turn : turn);
        return;
    }
    if (crew_ && !crew_->is_here()) dismiss();
    if (!crew_) crew_ = std::make_unique<Crew>(threads_);
    crew_->run(items, job);
}

void Workers::dismiss() {
    // Waiting for threads that a fork left behind would never end.
    if (crew_ && !crew_->is_here()) std::ignore = crew_.release();
    crew_.reset();
}

}  // namespace whipcrack::platform
