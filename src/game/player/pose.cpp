// From his stance to his sprite, its pace, and his width.
#include "game/core/costume.hpp"
#include "game/player/steps.hpp"

namespace whipcrack {
namespace {

void show_stance(Play& play, Entity& hero) {
    const Player& player = play.player;
    const Costume& sprites = costume(play.world);
    switch (player.stance) {
        case Stance::Standing:
            if (play.solid_at(hero.x - 2, hero.y + 9)) return hero.show(sprites.stand);
            // quirk(one-sided-teeter): he feels for the floor two pixels to his left, whichever way he faces.
            hero.image_speed = 0.6_r;
            return hero.show(sprites.teeter);
        case Stance::Running: return hero.show(player.intent.up ? sprites.run_looking_up : sprites.run);
        case Stance::Ducking:
            return hero.show(hero.vx == 0 ? sprites.duck : abs(hero.vx) < 3 ? sprites.crawl : sprites.run);
        case Stance::LookingUp: return hero.show(hero.vx == 0 ? sprites.look_up : sprites.shuffle_looking_up);
        case Stance::Jumping: return hero.show(sprites.jump);
        case Stance::Hanging: return hero.show(sprites.hang);
        case Stance::Falling:
            if (player.last_stance == Stance::Falling && player.stance_before_last == Stance::Falling)
                hero.show(sprites.fall);
            return;
        default: return;
    }
}

void choose_sprite(Play& play, Entity& hero) {
    const Player& player = play.player;
    const Costume& sprites = costume(play.world);
    // Each sprite on the way may restart the animation, so these do not exclude each other.
    show_stance(play, hero);
    if (player.frames_pushing > 20) hero.show(sprites.push);
    if (player.stance == Stance::Flipping) hero.show(sprites.flip);
    if (player.stance != Stance::Climbing) return;
    if (play.at(Kind::Rope, hero.x, hero.y) == nullptr) hero.show(sprites.climb_ladder);
    else hero.show(player.intent.down ? sprites.descend_rope : sprites.climb_rope);
}

}  // namespace

void strike_pose(Play& play, Entity& hero) {
    Player& player = play.player;
    if (!player.swinging) choose_sprite(play, hero);
    player.stance_before_last = player.last_stance;
    player.last_stance = player.stance;

    const bool fast = abs(hero.vx) >= 4;
    hero.bounds = fast && player.on_ground() ? Bounds{-8, -8, 8, 8} : Bounds{-5, -8, 5, 8};
    if (player.stance == Stance::Running || player.stance == Stance::LookingUp)
        hero.image_speed = (abs(hero.vx) * 0.1_r) + 0.1_r;
    if (player.stance == Stance::Climbing) hero.image_speed = length(hero.vx, hero.vy) * 0.4_r;
    if (fast || player.swinging) hero.image_speed = 1;
    if (player.stance == Stance::Flipping) {
        hero.image = 0;
        hero.image_speed = 0.8_r;
    }
    hero.image_speed = at_most(hero.image_speed, 1);
}

}  // namespace whipcrack
