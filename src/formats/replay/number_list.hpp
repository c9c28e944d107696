// The numbers of the original's settings.cfg, keys.cfg and gamepad.cfg, which a replay holds a file to a line.
#pragma once

#include <string_view>
#include <vector>

#include "formats/replay/replay_line.hpp"
#include "game/world/setup.hpp"

namespace whipcrack {

inline constexpr int loudest_volume = 17;
inline constexpr int largest_scale = 100;

/// Reads as the original does: a number that is missing is 0, a switch is on unless it is 0, a fraction is rounded, and
/// whatever follows the last number is not looked at. Anything else throws BadInput with the file and the line.
class NumberList {
public:
    /// The rest of a replay's line.
    static NumberList of_line(ReplayLine& line, std::string_view name);
    /// A decoded file with a number to a line. The text and the name must outlive the list.
    static NumberList of_file(std::string_view text, std::string_view name);

    bool is_empty() const { return numbers_.empty(); }

    Settings settings() const;
    KeyBindings keys() const;
    decltype(Setup::gamepad) gamepad() const;

private:
    explicit NumberList(std::string_view name) : name_(name) {}

    std::vector<ReplayLine> first(std::size_t count) const;

    std::string_view name_;
    std::vector<SourceLine> numbers_;
};

}  // namespace whipcrack
