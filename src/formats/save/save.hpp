// A player's saved progress. See docs/formats.md.
#pragma once

#include <string>
#include <string_view>

#include "base/bad_input.hpp"
#include "base/size_limit.hpp"
#include "formats/replay/number_list.hpp"
#include "formats/save/records.hpp"
#include "formats/save/totals.hpp"
#include "game/world/setup.hpp"

namespace whipcrack {

inline constexpr int save_version = 1;
inline constexpr SizeLimit save_size_limit{"a save", 1};

struct Save {
    Records records;
    Totals totals{};
    Settings settings;
    KeyBindings keys = default_keys;
    decltype(Setup::gamepad) gamepad = Setup{}.gamepad;

    bool operator==(const Save&) const = default;
};

/// A save that is not damaged, but is not for this release to read or change.
class NewerSave : public BadInput {
public:
    using BadInput::BadInput;
};

/// Throws NewerSave, or else BadInput with `name`, the line and the cause.
Save parse_save(std::string_view bytes, std::string_view name);
std::string format_save(const Save& save);

/// Gives a run the player's records, settings and bindings.
void apply_save(const Save& save, Setup& setup);

}  // namespace whipcrack
