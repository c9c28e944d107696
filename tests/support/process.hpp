// Running programs as a user would.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "platform/child.hpp"
#include "platform/system.hpp"
#include "support/scratch.hpp"

namespace whipcrack {

inline constexpr const char* program_path =
    platform::is_windows ? WHIPCRACK_BINARY_DIR "/whipcrack.exe" : WHIPCRACK_BINARY_DIR "/whipcrack";

struct Outcome {
    int status = 0;  ///< The exit status, or 128 plus the signal.
    std::string out;
    std::string err;
};

/// A child that does not outlive this. To set its folder or variables, run it through `env`: on Windows
/// too, which here understands `-u NAME`, `-C FOLDER` and `NAME=VALUE`.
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
    std::optional<platform::Child> child_;
};

Outcome run_command(std::vector<std::string> command);
Outcome run_whipcrack(std::vector<std::string> arguments);

/// Whether a program of that name can be started.
bool is_installed(const std::string& program);

/// Waits for `condition`, and gives up only after a time that no working program needs.
bool eventually(const std::function<bool()>& condition);

}  // namespace whipcrack
