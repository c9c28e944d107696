#pragma once

#include <filesystem>

#include "platform/interruption.hpp"

namespace whipcrack::platform {

/// An unused, hidden name beside a target, at which to make a file or a folder. Whatever is still there goes when this
/// does, and Ctrl+C waits for that. Failures are std::system_errors.
class Draft {
public:
    /// If the target is a link, the draft is for the file that it leads to.
    explicit Draft(const std::filesystem::path& target);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    static bool is_draft(const std::filesystem::path& path);

    const std::filesystem::path& path() const { return path_; }

    /// Gives the drafted file the target's permissions, and then its place, in one step.
    void commit() const;

private:
    InterruptionDelay delay_;
    std::filesystem::path target_;
    std::filesystem::path path_;
};

}  // namespace whipcrack::platform
