// What the shell asks of the platform. A front end overrides what it can do.
#pragma once

#include <ctime>
#include <filesystem>
#include <random>
#include <string>

namespace whipcrack {

class Host {
public:
    virtual ~Host() = default;

    [[nodiscard]] virtual bool is_full_screen() const { return false; }
    virtual void set_full_screen(bool /*wanted*/) {}
    /// The window's size, in screens.
    virtual void set_scale(int /*scale*/) {}
    /// False where there is no window of its own to size or close.
    [[nodiscard]] virtual bool has_window() const { return true; }

    virtual std::string clipboard() { return {}; }
    virtual void set_clipboard(const std::string& /*text*/) {}

    /// The user asked for this file, which is now written.
    virtual void offer(const std::filesystem::path& /*file*/) {}

    [[nodiscard]] virtual std::time_t now() const { return std::time(nullptr); }
    virtual std::int32_t new_seed() { return static_cast<std::int32_t>(std::random_device{}() >> 1U); }
};

}  // namespace whipcrack
