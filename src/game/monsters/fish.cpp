// The Piranha swims to and fro, and goes for anyone in its water. The Dead Fish wants only the player.
#include "game/effects/effects.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

constexpr Timer bite_again{0};
constexpr int smelling_distance = 90;

void create_fish(Play& play, Actor& fish) {
    create_monster(play, fish);
    fish.own = own::Fish{.direction = fish.kind == Kind::Piranha && play.random.one_in(2) ? 180 : 0};
}

void cruise(Play& play, Actor& fish) {
    Real& direction = fish.as<own::Fish>().direction;
    const bool right = direction == 0;
    const Real nose = right ? fish.x + 10 : fish.x - 2;
    if (play.liquid_at(nose, fish.y) && !play.solid_at(nose, fish.y)) move_by(play, fish, right ? 1 : -1, 0);
    else direction = right ? 180 : 0;
}

void lose_interest(Play& play, Actor& fish) {
    fish.status = Status::Recovering;
    fish.counter = play.random.roll(20, 40);
}

void idle_away(Play& play, Actor& fish) {
    fish.as<own::Fish>().can_bite = true;
    if (fish.counter > 0) {
        --fish.counter;
        return;
    }
    fish.status = Status::Idle;
    fish.as<own::Fish>().direction = play.random.roll(0, 1) * 180;
}

/// Says whether there was water that way.
bool dart(Play& play, Actor& fish, Point offset) {
    Real& direction = fish.as<own::Fish>().direction;
    direction = direction_of(offset.x, offset.y) + play.random.roll(0, 1);
    direction -= play.random.roll(0, 1);
    const Point stride = heading(direction, 1);
    if (!play.liquid_at(fish.x + stride.x, fish.y + stride.y)) return false;
    move_by(play, fish, stride.x, stride.y);
    return true;
}

bool smells_player(const Play& play, Point offset) {
    return play.player.swimming && length(offset.x, offset.y) < smelling_distance;
}

void chase_player(Play& play, Actor& fish, Point offset) {
    if (smells_player(play, offset) && !play.player.dead) dart(play, fish, offset);
    else lose_interest(play, fish);
}

/// It considers only the nearest of the first kind whose nearest is alive. Null unless that one swims.
Actor* swimmer_near(Play& play, const Actor& fish) {
    for (const Kind kind : {Kind::Caveman, Kind::Shopkeeper, Kind::Hawkman, Kind::Yeti})
        if (Actor* const found = play.nearest(kind, fish.x, fish.y); found != nullptr && found->hit_points > 0)
            return found->swimming ? found : nullptr;
    return nullptr;
}

void chase_swimmer(Play& play, Actor& piranha) {
    Actor* const victim = swimmer_near(play, piranha);
    if (victim == nullptr) return lose_interest(play, piranha);
    const auto offset = [&] { return Point{victim->x + 8 - (piranha.x + 4), victim->y + 8 - (piranha.y + 4)}; };
    if (!dart(play, piranha, offset())) lose_interest(play, piranha);
    if (length(offset().x, offset().y) >= 4) return;
    victim->status = Status::Attacking;
    if (!std::exchange(piranha.as<own::Fish>().can_bite, false)) return;
    --victim->hit_points;
    piranha.start_timer(bite_again, 10);
    spill_blood(play, piranha.x + 4, piranha.y + 4, 1);
}

/// Out of water it is only bones.
void finish_swimming(Play& play, Actor& fish, Sprite left, Sprite right) {
    const Real direction = fish.as<own::Fish>().direction;
    fish.show(direction > 90 && direction < 270 ? left : right);
    if (play.liquid_at(fish.x + 4, fish.y + 4)) return;
    play.spawn(Kind::FishBone, fish.x, fish.y);
    play.destroy(fish);
}

void step_piranha(Play& play, Actor& piranha) {
    if (piranha.hit_points < 1) {
        spill_blood(play, piranha.x + 4, piranha.y + 4, 3);
        count_kill(play, piranha);
        play.destroy(piranha);
    }
    const Point offset{play.hero().x - (piranha.x + 4), play.hero().y - (piranha.y + 4)};
    switch (piranha.status) {
        case Status::Idle:
            cruise(play, piranha);
            if (smells_player(play, offset) && !play.player.dead) piranha.status = Status::Attacking;
            if (swimmer_near(play, piranha) != nullptr) piranha.status = Status::Following;
            break;
        case Status::Recovering: idle_away(play, piranha); break;
        case Status::Attacking: chase_player(play, piranha, offset); break;
        case Status::Following: chase_swimmer(play, piranha); break;
        default: break;
    }
    if (int& frames = piranha.as<own::Fish>().frames_to_bubble; frames-- <= 0) {
        play.spawn(Kind::Bubble, piranha.x, piranha.y);
        frames = play.random.roll(30, 50);
    }
    finish_swimming(play, piranha, Sprite::PiranhaLeft, Sprite::PiranhaRight);
}

void step_dead_fish(Play& play, Actor& fish) {
    if (!play.view.sees(fish, 16, 0)) return;
    if (fish.hit_points < 1) {
        for (int bone = 0; bone < 3; ++bone) play.spawn(Kind::Bone, fish.x + 4, fish.y + 4);
        die(play, fish);
    }
    const Point offset{play.hero().x - fish.x, play.hero().y - fish.y};
    if (fish.status == Status::Idle) {
        cruise(play, fish);
        if (smells_player(play, offset)) fish.status = Status::Attacking;
    } else if (fish.status == Status::Recovering) {
        idle_away(play, fish);
    } else {
        chase_player(play, fish, offset);
    }
    finish_swimming(play, fish, Sprite::DeadFishLeft, Sprite::DeadFishRight);
}

}  // namespace

const Behaviour behaviour::piranha{
    .create = create_fish,
    .timers = {{{bite_again, [](Play&, Actor& fish) { fish.as<own::Fish>().can_bite = true; }}}},
    .step = step_piranha,
};
const Behaviour behaviour::dead_fish{.create = create_fish, .step = step_dead_fish};

}  // namespace whipcrack
