// The whip, and the Machete and Mattock that swing like it: a wind-up behind him, then a crack ahead.
#include "game/core/behaviour.hpp"
#include "game/core/blades.hpp"
#include "game/core/costume.hpp"
#include "game/items/handling.hpp"
#include "game/player/steps.hpp"
#include "game/terrain/blocks.hpp"

namespace whipcrack {
namespace {

constexpr int reach = 16;
constexpr Timer wind_up_over{0};

struct Blade : Entity {
    int reach = 0;  ///< Pixels to the right of the player.
};

struct Part {
    Kind kind;
    Sprite facing_left;
    Sprite facing_right;
};

struct Weapon {
    Part wind_up;
    Part crack;
    Kind one_at_a_time;  ///< No wind-up starts while one of this family is out.
};

constexpr Weapon whip{{Kind::WindUp, Sprite::WhipPreL, Sprite::WhipPreR},
                      {Kind::Whip, Sprite::WhipLeft, Sprite::WhipRight},
                      Kind::WindUp};
constexpr Weapon machete{{Kind::MacheteWindUp, Sprite::MachetePreL, Sprite::MachetePreR},
                         {Kind::Slash, Sprite::SlashLeft, Sprite::SlashRight},
                         Kind::MacheteWindUp};
constexpr Weapon own_mattock{{Kind::MattockWindUp, Sprite::MattockPreL, Sprite::MattockPreR},
                             {Kind::MattockBlow, Sprite::MattockHitL, Sprite::MattockHitR},
                             Kind::MattockWindUp};
// quirk(double-mattock): it looks out for the Machete's wind-up instead of its own, so its wind-ups pile up.
constexpr Weapon mattock{own_mattock.wind_up, own_mattock.crack, Kind::MacheteWindUp};

const Weapon* weapon_in_hand(Play& play) {
    if (holds(play, Kind::Machete)) return &machete;
    if (holds(play, Kind::Mattock)) return &mattock;
    if (play.player.grip) return nullptr;
    return play.world.character == Character::TunnelMan ? &own_mattock : &whip;
}

void put_out(Play& play, const Part& part, int ahead) {
    const Facing facing = play.player.facing;
    auto& blade = play.spawn<Blade>(part.kind, play.hero().x + (ahead * sign(facing)), play.hero().y);
    blade.show(by_side(facing, part.facing_left, part.facing_right));
    blade.reach = ahead * sign(facing);
}

void follow_player(Play& play, Blade& blade) {
    if (play.exists(Kind::Hero)) blade.move_to(play.hero().x + blade.reach, play.hero().y);
    else play.destroy(blade);
}

void break_mattock(Play& play, const Entity& blow) {
    empty_hands(play);
    play.run.carried = Kind::None;
    play.spawn(Kind::MattockHead, blow.x, blow.y).vy = -2;
    play.sound(Sound::MattockBreak);
    for (Entity& tool : play.each(Kind::Mattock))
        if (!tool.visible) play.destroy(tool);
}

void dig(Play& play, Entity& blow) {
    const Real y = play.solid_at(blow.x, blow.y) ? blow.y : blow.y + 9;
    Body* const block = play.solid_at(blow.x, y) ? play.solid_met_at(blow, blow.x, y) : nullptr;
    const bool in_lobby = play.world.room == Room::Title || play.world.room == Room::Highscores;
    if (block != nullptr && !block->invincible && !in_lobby) {
        play.remove_fringe(block->x, block->y - 16);
        play.remove_fringe(block->x, block->y + 16);
        play.destroy(*block);
        remove_unsupported_spikes(play);
        if (play.random.one_in(20) && play.world.character != Character::TunnelMan) break_mattock(play, blow);
        else play.sound(Sound::Crunch);
    }
    play.destroy(blow);
}

}  // namespace

void start_swing(Play& play, Entity& hero) {
    hero.show(costume(play.world).attack);
    hero.image = 0;
    play.player.swinging = true;
}

void swing_weapon(Play& play, Entity& hero) {
    const Weapon* weapon = hero.sprite == costume(play.world).attack ? weapon_in_hand(play) : nullptr;
    if (weapon != nullptr && hero.image > 4 && !play.exists(Kind::Whip)) {
        put_out(play, weapon->crack, reach);
        play.sound(Sound::Whip);
    }
    if (weapon != nullptr && hero.image < 2 && !play.exists(weapon->one_at_a_time))
        put_out(play, weapon->wind_up, -reach);
    if (play.player.swinging) return;
    play.destroy_all(Kind::Whip);
    play.destroy_all(Kind::WindUp);
}

const Behaviour behaviour::whip_crack = Rules<Blade>{.step = rule<follow_player>};

const Behaviour behaviour::wind_up = Rules<Blade>{
    .create = [](Play&, Entity& blade) { blade.start_timer(wind_up_over, wind_up_frames); },
    .timers = {{{wind_up_over, rule<vanish>}}},
    .step = rule<follow_player>,
};

const Behaviour behaviour::slash = Rules<Entity>{.animation_end = rule<vanish>};

const Behaviour behaviour::mattock_blow = Rules<Entity>{
    .create = [](Play&, Entity& blow) { blow.image_speed = 0.5_r; },
    .animation_end = rule<dig>,
};

}  // namespace whipcrack
