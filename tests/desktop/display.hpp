// An X server of the test's own, with real key presses and screenshots.
#pragma once

#include <string>
#include <vector>

#include "content/pack.hpp"
#include "support/process.hpp"

namespace whipcrack {

class VirtualDisplay {
public:
    static constexpr int width = 1100;
    static constexpr int height = 800;

    static bool is_installed();

    VirtualDisplay();

    /// `command` so that it runs on this display, with the variables that it starts with, and no sound device.
    std::vector<std::string> wrap(const std::vector<std::string>& command) const;
    /// Returns what xdotool printed.
    std::string xdotool(std::vector<std::string> arguments) const;
    Picture screenshot() const;
    const std::string& name() const { return name_; }

private:
    Scratch frame_buffer_;
    Process server_;
    std::string name_;
};

}  // namespace whipcrack
