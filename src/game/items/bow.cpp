#include "game/items/bow.hpp"

#include "game/core/behaviour.hpp"
#include "game/core/costume.hpp"
#include "game/core/grip.hpp"
#include "game/effects/effects.hpp"
#include "game/items/bomb.hpp"
#include "game/shops/trade.hpp"

namespace whipcrack {
namespace {

constexpr int full_strength = 12;

void relax_bow(Play& play) {
    play.player.bow_drawn = false;
    play.player.bow_strength = 0;
}

void create_bow(Play& play, Bow& bow) {
    create_item(play, bow);
    bow.image_speed = 0;
}

void step_bow(Play& play, Bow& bow) {
    step_item(play, bow);
    const Real strength = bow.held ? play.player.bow_strength : 0;
    if (bow.held) bow.show(by_side(play.player.facing, Sprite::BowLeft, Sprite::BowRight));
    bow.image = strength >= 10 ? 3 : strength > 6 ? 2 : strength > 2 ? 1 : 0;
}

void create_arrow(Play& play, Arrow& arrow) {
    create_item(play, arrow);
    arrow.gravity = 0.2_r;
}

Real direction_of_flight(const Arrow& arrow) {
    if (arrow.vx == 0 || arrow.vy == 0) return arrow.vx < 0 ? 180 : arrow.stuck ? arrow.direction : 0;
    const Real slope = to_degrees(arc_tangent((abs(arrow.vy) / abs(arrow.vx)).raw(), 1));
    // quirk(proud-arrow): flying to the right, it points up even as it falls.
    if (arrow.vx > 0) return slope;
    return arrow.vy < 0 ? 180 - slope : 180 + slope;
}

void step_arrow(Play& play, Arrow& arrow) {
    step_item(play, arrow);
    arrow.turn_to(direction_of_flight(arrow));
    arrow.direction = arrow.angle;
}

}  // namespace

void draw_bow(Play& play) {
    Player& player = play.player;
    if (play.run.arrows <= 0) {
        play.say(80, "THE QUIVER IS EMPTY.");
    } else if (!is_crouched(play.world) && player.frames_to_fire == 0 && !player.bow_drawn) {
        player.bow_drawn = true;
        play.sound(Sound::BowPull);
    }
}

void work_bow(Play& play) {
    Player& player = play.player;
    if (player.intent.attack && player.bow_drawn && player.bow_strength < full_strength) {
        player.bow_strength += 0.2_r;
        if (!player.grip) {
            relax_bow(play);
            play.sound(Sound::BowPull, SoundAction::Stop);
        }
        // quirk(snuffed-bomb-arrow): until the bow is fully drawn, this puts out a bomb arrow.
        player.nocked = Nocked::Arrow;
    }
    if (player.intent.attack_released && player.bow_drawn) fire_bow(play);
}

void fire_bow(Play& play) {
    if (!holds(play, Kind::Bow)) return;
    Player& player = play.player;
    const Entity& hero = play.hero();
    const int ahead = sign(player.facing);
    const Real tip = hero.x + (14 * ahead);
    auto& arrow = play.spawn<Arrow>(Kind::Arrow, play.solid_at(tip, hero.y) ? hero.x : tip, hero.y);
    arrow.vx = at_least((hero.vx * ahead) + 1 + player.bow_strength, 1) * ahead;
    arrow.direction = by_side(player.facing, 180, 0);
    arrow.is_players = true;
    make_briefly_safe(arrow);
    if (hero.sprite == Sprite::DuckLeft || hero.sprite == Sprite::DamselDuckL) arrow.y += 4;
    if (player.nocked == Nocked::BombArrow) {
        arrow.show(Sprite::BombArrowRight);
        arrow.start_timer(detonation, player.bomb_arrow_fuse);
        player.bomb_arrow_fuse = Player::bomb_arrow_frames;
    }
    player.nocked = Nocked::Nothing;
    player.frames_to_fire = 10;
    --play.run.arrows;
    relax_bow(play);
    play.sound(Sound::ArrowTrap);
    play.sound(Sound::BowPull, SoundAction::Stop);
}

void burn_bomb_arrow(Play& play, const Entity& hero) {
    Player& player = play.player;
    if (player.nocked != Nocked::BombArrow) return;
    if (player.bomb_arrow_fuse > 0) {
        --player.bomb_arrow_fuse;
    } else {
        explode(play, hero.x, hero.y, true);
        player.bomb_arrow_fuse = Player::bomb_arrow_frames;
        player.nocked = Nocked::Nothing;
    }
    if (player_in_shop(play)) anger_shopkeeper(play, hero, Offence::Bombing);
}

const Behaviour behaviour::bow = Rules<Bow>{.create = rule<create_bow>, .step = rule<step_bow>};
const Behaviour behaviour::arrow =
    Rules<Arrow>{.create = rule<create_arrow>, .timers = {{{detonation, rule<detonate>}}}, .step = rule<step_arrow>};

}  // namespace whipcrack
