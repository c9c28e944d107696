#include "game/items/item.hpp"

#include "game/core/behaviour.hpp"
#include "game/core/grip.hpp"
#include "game/core/physics.hpp"
#include "game/items/bomb.hpp"
#include "game/items/bow.hpp"
#include "game/items/catalogue.hpp"
#include "game/items/impact.hpp"
#include "game/shops/trade.hpp"

namespace whipcrack {
namespace {

constexpr Real item_gravity = 0.6_r;

/// The Spectacles bring items in front of the blocks that hide them.
int resting_depth(const Play& play) {
    return play.run.has(Gear::Spectacles) ? depth::behind_hero : depth::behind_ground;
}

void be_carried(Play& play, Item& item) {
    const bool hugged = item.is(Kind::GoldIdol) || item.kind == Kind::LampItem || item.kind == Kind::LampRedItem ||
                        item.kind == Kind::Damsel;
    const int standing = !item.heavy ? 2 : hugged ? 0 : -4;
    item.set_velocity(0, 0);
    follow_hands(play, item, standing, standing + 2);
    if (!play.player.grip) item.held = false;
}

bool is_glue_bomb(const Item& item) { return item.sprite == Sprite::BombArmed && as<Bomb>(item).sticky; }

bool is_stuck(const Item& item) { return item.kind == Kind::Arrow && as<Arrow>(item).stuck; }

void come_unstuck(Item& item) {
    if (item.kind == Kind::Arrow) as<Arrow>(item).stuck = false;
}

void meet_walls(Item& item) {
    const Contacts& touching = item.contacts;
    if (is_glue_bomb(item)) {
        if (touching.side() || touching.top || touching.bottom) item.set_velocity(0, 0);
        if (touching.bottom) item.y += 1;
    } else if (item.kind == Kind::Arrow && abs(item.vx) > 6) {
        if (touching.side()) {
            item.x += touching.left ? -2 : 2;
            item.set_velocity(0, 0);
        }
        as<Arrow>(item).stuck = true;
    } else if (!is_stuck(item)) {
        ease_off_wall(item, touching);
    }
}

void burn_up(Play& play, Item& item) {
    if (item.kind == Kind::Bomb) {
        set_off_blast(play, item.x, item.y, item.is_players);
        for (int flame = 0; flame < 3; ++flame) play.spawn(Kind::Flame, item.x, item.y);
        play.sound(Sound::Explosion);
    }
    play.destroy(item);
}

void fly(Play& play, Item& item) {
    move(play, item);
    const Contacts touching = item.contacts = play.contacts_of(item);
    if (!touching.side()) come_unstuck(item);
    if (!touching.bottom && !is_stuck(item)) item.vy += item.gravity;
    item.vy = at_most(item.vy, 8);
    if (touching.side()) bounce_off_wall(item);
    if (touching.bottom) land(play, item);
    meet_walls(item);
    if (!is_glue_bomb(item) && under_ceiling(play, item)) rebound_from_ceiling(item);
    // quirk(one-frame-gravity): this undoes an arrow's lightness, and the Mitt's, after a single frame.
    if (!sink_in_lava(play, item)) item.gravity = item_gravity;
    if (item.kind != Kind::Sceptre && under_lava(play, item)) burn_up(play, item);
}

/// All that `fly` would do to an item at rest on the floor.
void lie_still(Item& item) {
    item.contacts = {.bottom = true};
    come_unstuck(item);
    item.gravity = item_gravity;
}

/// Inside a block it works its way out, if just one side is caught. Otherwise it is buried.
void work_free(Play& play, Item& item) {
    const Contacts touching = item.contacts = play.contacts_of(item);
    if (touching.top && !touching.bottom) item.y += 1;
    else if (touching.left != touching.right) ease_off_wall(item, touching);
    else item.set_velocity(0, 0);
}

void move_loose(Play& play, Item& item) {
    if (play.solid_at(item.x, item.y)) work_free(play, item);
    else if (resting_bed(play, item) == Bed::Floor && !is_glue_bomb(item)) lie_still(item);
    else fly(play, item);
}

/// Whether its step has nothing left to do. A bomb and an arrow have more to them than an Item holds.
bool has_settled(Play& play, const Item& item) {
    if (item.depth != resting_depth(play) || item.sprite == Sprite::BombArmed) return false;
    if (item.kind != Kind::Arrow) return stays_put(play, item, move_loose);
    return !is_stuck(item) && stays_put(play, as<Arrow>(item), move_loose);
}

/// quirk(frozen-throw): an item waits out of view even in mid-air, and keeps its speed.
bool is_frozen(const Play& play, const Item& item) {
    return !play.view.sees(item, 16, 16) && item.kind != Kind::ThrownRope;
}

void wait_to_be_bought(Play& play, Item& item) {
    if (item.cost > 0 && !is_frozen(play, item)) check_ownership(play, item);
}

void step_jetpack(Play& play, Item& jetpack) {
    step_item(play, jetpack);
    // quirk(vanishing-jetpack): this was meant for the one that he wears.
    if (play.exists(Kind::Hero) && !play.hero().visible) play.destroy(jetpack);
}

}  // namespace

void create_item(Play& play, Item& item) {
    const ItemType& type = item_type(item.kind);
    item.bounds = type.bounds;
    item.heavy = type.weight == Weight::Heavy;
    item.cost = type.price;
    item.gravity = item_gravity;
    item.depth = resting_depth(play);
}

void destroy_item(Play& play, Item& item) {
    if (item.held) lose_grip(play);
}

void twinkle(Play& /*play*/, Item& item) {
    if (item.cost > 0) item.sparkle = static_cast<std::uint8_t>((item.sparkle % 10) + 1);
}

void follow_hands(Play& play, Item& item, int standing, int crouching) {
    const Entity& hero = play.hero();
    const bool low = play.player.stance == Stance::Ducking && abs(hero.vx) < 2;
    item.move_to(hero.x + (4 * sign(play.player.facing)), hero.y + (low ? crouching : standing));
    item.depth = depth::foreground;
}

void land(Play& play, Item& item) {
    bounce_off_floor(item);
    scrape_along_floor(item);
    if (abs(item.vy) >= 1) return;
    ease_out_of_floor(play, item);
    item.vy = 0;
}

void rebound_from_ceiling(Entity& item) {
    if (item.vy < 0) bounce_off_ceiling(item);
    else item.y += 1;
}

void step_item(Play& play, Item& item) {
    if (is_frozen(play, item)) return;
    item.depth = resting_depth(play);
    if (item.cost > 0) check_ownership(play, item);
    if (item.held) be_carried(play, item);
    else move_loose(play, item);

    if (!item.faster_than(2)) return;
    if (Bomb* const bomb = if_a<Bomb>(item); bomb != nullptr && bomb->sticky) stick_to_creature(play, *bomb);
    else strike_creatures(play, item);
}

Repose rest_of_item(Play& play, const Item& item) {
    const Rest rest = item.held ? Rest::None : rest_unseen_or_if(play, item, [&] { return has_settled(play, item); });
    return item.cost > 0 ? with_vigil(rest) : rest;
}

const Behaviour behaviour::item = Rules<Item>{
    .create = rule<create_item>,
    .destroy = rule<destroy_item>,
    .timers = {{{safety_over, [](Play&, Item& thrown) { thrown.safe = false; }}}},
    .step = rule<step_item>,
    .rest = rule<rest_of_item>,
    .vigil = rule<wait_to_be_bought>,
    .on_draw = rule<twinkle>,
};

const Behaviour behaviour::jetpack = Rules<Item>{.step = rule<step_jetpack>};

}  // namespace whipcrack
