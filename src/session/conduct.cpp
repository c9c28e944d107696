#include "session/conduct.hpp"

#include "game/items/weapons.hpp"
#include "game/world/world.hpp"

namespace whipcrack {
namespace {

bool has_extras(const World& world) {
    const Run& run = world.run;
    const Run usual;
    return run.life > usual.life || run.bombs > usual.bombs || run.ropes > usual.ropes ||
           std::ranges::any_of(run.gear.values, std::identity{}) || is_weapon(world.player.favourite) ||
           world.character == Character::TunnelMan;
}

}  // namespace

void Conduct::note(const World& world) {
    const Run& run = world.run;
    took_shortcut_ |= world.career.used_shortcut || (!has_begun_ && run.level > 1);
    has_begun_ = true;
    had_extras_ |= has_extras(world);
    had_gold_ |= run.money + run.uncounted_money > 0;
    // No run is won while Olmec lives, so his death is allowed.
    has_killed_ |= run.kills > (run.area == Area::Olmec ? 1 : 0);
    saw_city_ |= run.city_of_gold && world.in_generated_level();
}

bool Conduct::meets(Category category) const {
    switch (category) {
        case Category::Any: return true;
        case Category::NoShortcuts: return !took_shortcut_;
        case Category::Low: return !took_shortcut_ && !had_extras_;
        case Category::NoGold: return !took_shortcut_ && !had_gold_;
        case Category::Pacifist: return !took_shortcut_ && !has_killed_;
        case Category::CityOfGold: return saw_city_;
    }
    return false;
}

}  // namespace whipcrack
