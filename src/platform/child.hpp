#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace whipcrack::platform {

/// The files that a child prints to. Where there is none, it prints where this program does.
struct ChildOutput {
    std::optional<std::filesystem::path> out;
    std::optional<std::filesystem::path> errors;
};

/// Another program, which is killed if it is still running when this goes. No shell sees its arguments.
class Child {
public:
    /// The first word is the program, which it looks for on the PATH. Throws std::system_error.
    explicit Child(const std::vector<std::string>& command, const ChildOutput& output = {});
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    ~Child();

    /// Writes to its standard input. False once it has stopped reading, or this program is interrupted.
    bool feed(std::string_view bytes) const;
    void end_input();

    /// Once it has ended: its exit status, or 128 plus the signal that ended it.
    std::optional<int> status();
    /// Ends its input first. Throws if this program is interrupted.
    int wait();

    /// By its POSIX number. Windows has no signals, so there any of them kills.
    void signal(int number);

private:
    static constexpr std::intptr_t closed = -1;

    std::intptr_t process_ = 0;
    std::intptr_t input_ = closed;
    std::optional<int> status_;
};

inline constexpr int kill_signal = 9;

}  // namespace whipcrack::platform
