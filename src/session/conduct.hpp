// What a run must keep to for each category.
#pragma once

#include "formats/save/category.hpp"

namespace whipcrack {

struct World;

class Conduct {
public:
    /// Call it after each frame of a run, up to its win.
    void note(const World& world);

    /// Whether the run is in that category, if it is won.
    [[nodiscard]] bool meets(Category category) const;

private:
    bool has_begun_ = false;
    bool took_shortcut_ = false;
    bool had_extras_ = false;
    bool had_gold_ = false;
    bool has_killed_ = false;
    bool saw_city_ = false;
};

}  // namespace whipcrack
