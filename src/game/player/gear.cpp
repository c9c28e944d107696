// The cape and the parachute, which are things of their own while he wears them.
#include "game/behaviour.hpp"
#include "game/player/costume.hpp"
#include "game/player/steps.hpp"

namespace whipcrack {
namespace {

void drape_over_back(Actor& cape, const Actor& wearer) {
    cape.move_to(wearer.x, wearer.y + 4);
    cape.show(Sprite::CapeBack);
    cape.depth = 0;
}

void trail_behind(Actor& cape, const Actor& wearer, Facing facing, bool open, bool moving) {
    cape.move_to(wearer.x - (4 * sign(facing)), wearer.y - 2);
    if (open) cape.show(by_side(facing, Sprite::CapeUL, Sprite::CapeUR));
    else if (moving) cape.show(by_side(facing, Sprite::CapeLeft, Sprite::CapeRight));
    else cape.show(by_side(facing, Sprite::CapeDL, Sprite::CapeDR));
    cape.depth = 100;
}

void step_cape(Play& play, Actor& cape) {
    const Costume& sprites = costume(play.world);
    if (const Actor* walker = play.first(Kind::PDummy)) {
        if (walker->sprite == sprites.exit) drape_over_back(cape, *walker);
        else trail_behind(cape, *walker, Facing::Right, false, walker->sprite == sprites.run);
        return;
    }
    if (!play.exists(Kind::Player1)) return play.destroy(cape);
    const Actor& hero = play.hero();
    const Player& player = play.player;
    if ((player.stance == Stance::Climbing || is_exiting(play.world)) && !player.swinging) drape_over_back(cape, hero);
    else trail_behind(cape, hero, player.facing, cape_is_open(play), hero.vx != 0);
    if (!hero.visible) play.destroy(cape);
}

void tear_parachute(Play& play, Actor& parachute, Actor& item) {
    if (item.vx <= 0 && item.vy <= 0) return;
    play.spawn(Kind::ParaUsed, parachute.x, parachute.y);
    play.destroy(parachute);
}

}  // namespace

bool cape_is_open(Play& play) {
    const Actor* cape = play.first(Kind::Cape);
    return cape != nullptr && cape->as<own::Cape>().open;
}

void set_cape_open(Play& play, bool open) {
    for (Actor& cape : play.each(Kind::Cape)) cape.as<own::Cape>().open = open;
}

void cut_parachute(Play& play, const Actor& hero) {
    if (!play.exists(Kind::Parachute)) return;
    play.spawn(Kind::ParaUsed, hero.x - 8, hero.y - 16 - 8);
    play.destroy_all(Kind::Parachute);
}

const Behaviour behaviour::cape{
    .create = [](Play&, Actor& worn) { worn.own = own::Cape{}; },
    .step = step_cape,
};

const Behaviour behaviour::parachute{
    .step = [](Play& play, Actor& canopy) { canopy.move_to(play.hero().x - 8, play.hero().y - 16); },
    .meetings = {{{Kind::Item, tear_parachute}}},
    .animation_end = [](Play&, Actor& canopy) { canopy.show(Sprite::Parachute); },
};

}  // namespace whipcrack
