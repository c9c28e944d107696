// The cape and the parachute, which are things of their own while he wears them.
#include "game/core/behaviour.hpp"
#include "game/core/costume.hpp"
#include "game/player/steps.hpp"

namespace whipcrack {
namespace {

struct Cape : Entity {
    bool open = false;

    void list(Fields& fields) const { fields.add("open", open); }
};

void drape_over_back(Entity& cape, const Entity& wearer) {
    cape.move_to(wearer.x, wearer.y + 4);
    cape.show(Sprite::CapeBack);
    cape.depth = depth::foremost;
}

void trail_behind(Entity& cape, const Entity& wearer, Facing facing, bool open, bool moving) {
    cape.move_to(wearer.x - (4 * sign(facing)), wearer.y - 2);
    if (open) cape.show(by_side(facing, Sprite::CapeUL, Sprite::CapeUR));
    else if (moving) cape.show(by_side(facing, Sprite::CapeLeft, Sprite::CapeRight));
    else cape.show(by_side(facing, Sprite::CapeDL, Sprite::CapeDR));
    cape.depth = depth::ground;
}

void step_cape(Play& play, Entity& cape) {
    const Costume& sprites = costume(play.world);
    if (const Entity* walker = play.first(Kind::Walker)) {
        if (walker->sprite == sprites.exit) drape_over_back(cape, *walker);
        else trail_behind(cape, *walker, Facing::Right, false, walker->sprite == sprites.run);
        return;
    }
    if (!play.exists(Kind::Hero)) return play.destroy(cape);
    const Entity& hero = play.hero();
    const Player& player = play.player;
    if ((player.stance == Stance::Climbing || is_exiting(play.world)) && !player.swinging) drape_over_back(cape, hero);
    else trail_behind(cape, hero, player.facing, cape_is_open(play), hero.vx != 0);
    if (!hero.visible) play.destroy(cape);
}

void tear_parachute(Play& play, Entity& parachute, Entity& item) {
    if (item.vx <= 0 && item.vy <= 0) return;
    play.spawn(Kind::SpentParachute, parachute.x, parachute.y);
    play.destroy(parachute);
}

}  // namespace

bool cape_is_open(Play& play) {
    const Entity* cape = play.first(Kind::Cape);
    return cape != nullptr && as<Cape>(*cape).open;
}

void wear_cape(Play& play, const Entity& hero) {
    if (play.run.has(Gear::Cape) && !play.exists(Kind::Cape)) play.spawn(Kind::Cape, hero.x, hero.y);
    if (cape_is_open(play)) play.player.frames_falling = 0;
}

void set_cape_open(Play& play, bool open) {
    for (Cape& cape : play.each<Cape>(Kind::Cape)) cape.open = open;
}

void cut_parachute(Play& play, const Entity& hero) {
    if (!play.exists(Kind::Parachute)) return;
    play.spawn(Kind::SpentParachute, hero.x - 8, hero.y - 16 - 8);
    play.destroy_all(Kind::Parachute);
}

const Behaviour behaviour::cape = Rules<Cape>{.step = rule<step_cape>};

const Behaviour behaviour::parachute = Rules<Entity>{
    .step = [](Play& play, Entity& canopy) { canopy.move_to(play.hero().x - 8, play.hero().y - 16); },
    .meetings = {{{Kind::Item, rule<tear_parachute>}}},
    .animation_end = [](Play&, Entity& canopy) { canopy.show(Sprite::Parachute); },
};

}  // namespace whipcrack
