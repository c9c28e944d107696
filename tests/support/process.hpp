// Running programs as a user would.
#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/scratch.hpp"

namespace whipcrack {

inline constexpr const char* program_path = WHIPCRACK_BINARY_DIR "/whipcrack";

struct Outcome {
    int status = 0;  ///< The exit status, or 128 plus the signal.
    std::string out;
    std::string err;
};

/// A child that does not outlive this. To set its folder or variables, run it through `env`.
class Process {
public:
    explicit Process(std::vector<std::string> command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    bool has_ended();
    void signal(int number);
    /// Kills it if it takes far too long.
    Outcome wait();
    std::string out() const { return files_.read("out"); }
    std::string err() const { return files_.read("err"); }

private:
    Scratch files_;
    pid_t id_ = 0;
    std::optional<int> status_;
};

Outcome run_command(std::vector<std::string> command);
Outcome run_whipcrack(std::vector<std::string> arguments);

/// Waits for `condition`, and gives up only after a time that no working program needs.
bool eventually(const std::function<bool()>& condition);

}  // namespace whipcrack
