// What only one kind of actor, or a few, has to remember.
#pragma once

#include <cstdint>
#include <variant>

#include "engine/entity.hpp"

namespace whipcrack {

enum class Shop : std::uint8_t { General, Bomb, Weapon, Rare, Clothing, Dice, Kissing, Ankh };

/// A stretch of the custom level's file.
struct LevelText {
    std::uint32_t start = 0;
    std::uint32_t length = 0;
};

namespace own {

struct ArrowTrap {
    bool fired = false;
};
struct TrapSensor {
    Ref trap;
};
struct Altar {
    bool holy = true;
};
struct Blade {
    int reach = 0;  ///< Pixels to the right of the player.
};
struct Bomb {
    Ref host;  ///< What paste has stuck it to.
    Point offset;
};
struct Cape {
    bool open = false;
};
struct ChainLink {
    int quarters = 0;  ///< Of the way from the ball to the ankle.
};
struct Damsel {
    bool rescued = false;
    bool startled = false;
    bool kissed = false;
};
struct Debris {
    int life = 60;
    bool bounces = true;
    bool collectible = false;
};
struct Die {
    int face = 1;
    bool rolling = false;
    bool rolled = false;
};
struct Fish {
    Real direction;
    int frames_to_bubble = 0;
    bool can_bite = true;
};

struct Flare {
    Real distance_to_player;
};
struct GiantSpider {
    int frames_to_squirt = 0;
};
struct Label {
    LevelText text;
    bool secret = false;  ///< An exit that no Shopkeeper guards.
};
struct Lava {
    int frames_between_spurts = 0;
    bool spurts = false;
};

struct Mantrap {
    bool ate_shopkeeper = false;
};

struct Monkey {
    Point grip;  ///< From the player, while it rides him.
    std::int16_t frames_to_grab = 0;
    std::int16_t frames_to_climb = 0;
    std::int16_t frames_to_throw = 60;
    bool climbs_up = true;
};

struct Olmec {
    Real gravity = 0.2_r;
    bool carries_player = false;
    bool speeding_up = false;
    bool slammed = false;
};

struct Missile {
    Real direction;
};
struct Rope {
    bool unrolling = false;
    int pieces = 0;
    Real thrown_from_x;
};
struct Shopkeeper {
    Shop shop = Shop::General;
    bool has_gun = true;
    bool welcomed = false;
    bool angered = false;
    int frames_to_turn = 0;
    int frames_to_fire = 0;
    int frames_to_vanish = 200;  ///< Once dead, in the Stars room.
};
struct SmashTrap {
    Real speed;
    int direction = 0;  ///< Clockwise, from right.
    bool hit = false;
};

struct Target {
    Real column;
    Real sway;
};

struct Titan {
    int frames_to_attack = 0;
};

struct Ufo {
    int heading = 1;
    int drift = 0;
    bool alerted = false;
};

struct XocBlock {
    Kind gem = Kind::None;
};

/// A trace that has come out of the pile.
struct Trace {
    std::uint32_t head_count = 1;
};
struct Treasure {
    bool collectible = false;
};
struct Watcher {
    int frames_to_look = 0;
};
struct Web {
    Real strength = 12;
    Real opacity = 1;
    bool fading = false;
};

}  // namespace own

using OwnState = std::variant<std::monostate, own::ArrowTrap, own::TrapSensor, own::Altar, own::Blade, own::Bomb,
                              own::Cape, own::ChainLink, own::Damsel, own::Debris, own::Die, own::Flare,
                              own::GiantSpider, own::Label, own::Missile, own::Rope, own::Shopkeeper, own::Treasure,
                              own::Watcher, own::Web, own::Fish, own::Lava, own::Mantrap, own::Monkey, own::Olmec,
                              own::SmashTrap, own::Target, own::Titan, own::Trace, own::Ufo, own::XocBlock>;

}  // namespace whipcrack
