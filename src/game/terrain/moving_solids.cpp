#include "game/terrain/moving_solids.hpp"

#include "game/core/behaviour.hpp"
#include "game/core/physics.hpp"

namespace whipcrack {
namespace {

/// One solid's move beside the player. It goes through other solids, but stops where it would pin him.
class Shove {
public:
    Shove(Play& play, Entity& solid, bool& has_ridden)
        : play_(&play), solid_(&solid), hero_(&play.hero()), has_ridden_(&has_ridden) {}

    void go(Pixels by) {
        const Point goal{solid_->x + by.x, solid_->y + by.y};
        const bool may_ride = !*has_ridden_;
        while (by.x > 0 && solid_->x < goal.x && sideways(Facing::Right, may_ride)) solid_->x += 1;
        while (by.x < 0 && solid_->x > goal.x && sideways(Facing::Left, may_ride)) solid_->x -= 1;
        while (by.y > 0 && solid_->y < goal.y && down()) solid_->y += 1;
        while (by.y < 0 && solid_->y > goal.y && up()) solid_->y -= 1;
    }

private:
    [[nodiscard]] bool meets(const Box& line) const { return play_->crosses(*solid_, line); }

    // Each of these clears the way for one pixel, and says whether it could.

    bool sideways(Facing side, bool may_ride) {
        const bool rides = may_ride && meets(line_below(*hero_));
        if (!rides && !meets(line_beside(*hero_, opposite(side)))) return true;
        if (wall_at(*play_, *hero_, side)) return rides;
        hero_->x += sign(side);
        *has_ridden_ = *has_ridden_ || rides;
        return true;
    }

    bool down() {
        if (meets(line_below(*hero_, 2))) {
            solid_->y += 5;
            if (!on_floor(*play_, *hero_)) hero_->y += 1;
            solid_->y -= 5;
        } else if (meets(line_above(*hero_))) {
            if (on_floor(*play_, *hero_)) return false;
            hero_->y += 1;
        }
        return true;
    }

    bool up() {
        if (meets(line_below(*hero_))) {
            if (under_ceiling(*play_, *hero_)) return false;
            hero_->y -= 1;
        }
        if (play_->player.frames_jumping < Player::jump_frames && meets(line_above(*hero_))) {
            hero_->vy = -2;
            play_->player.frames_jumping = Player::jump_frames;
        }
        return true;
    }

    Play* play_;
    Entity* solid_;
    Entity* hero_;
    bool* has_ridden_;
};

bool may_reach_player(Play& play, const Entity& solid, Pixels by) {
    if (!play.exists(Kind::Character)) return false;
    const Entity& hero = play.hero();
    const Real left = solid.x - info(solid.sprite).origin_x;
    const Real top = solid.y - info(solid.sprite).origin_y;
    const int across = std::abs(by.x) + 2;
    const int down = std::abs(by.y) + 2;
    return hero.x + hero.bounds.right > left - across && hero.x + hero.bounds.left < left + solid.width() + across &&
           hero.y + hero.bounds.bottom > top - down && hero.y + hero.bounds.top < top + solid.height() + down;
}

void drop(Play& play, LooseBlock& block) {
    block.vy = at_most(block.vy + block.gravity, 8);
    for (const Real goal = block.y + block.vy; block.y < goal; block.y += 1) {
        if (!play.meets_solid_at(block, block.x, block.y + 1)) continue;
        if (block.vy > block.gravity) play.sound(Sound::Thud);
        block.vy = 0;
        return;
    }
}

}  // namespace

void move_solids(Play& play) {
    if (!play.world.entities.may_any_be_lively(Kind::Solid)) return;
    bool has_ridden = false;
    for (MovingSolid& solid : play.world.entities.peek_at<MovingSolid>(Kind::MovingSolid)) {
        if (solid.rest != Rest::None) continue;
        solid.vy += solid.gravity;
        if (negligible(solid.vx)) solid.vx = 0;
        if (negligible(solid.vy)) solid.vy = 0;
        const Pixels by{pixels_this_frame(play, solid.vx), pixels_this_frame(play, solid.vy)};
        if (may_reach_player(play, solid, by)) Shove(play, solid, has_ridden).go(by);
        else solid.move_to(solid.x + by.x, solid.y + by.y);
    }
    for (LooseBlock& block : play.world.entities.peek_at<LooseBlock>(Kind::LooseBlock))
        if (block.rest == Rest::None && play.view.sees(block, 16, 0)) drop(play, block);
}

const Behaviour behaviour::moving_solid = Rules<MovingSolid>{};
const Behaviour behaviour::loose_block = Rules<LooseBlock>{};

}  // namespace whipcrack
