// The Piranha swims to and fro, and goes for anyone in its water. The Dead Fish wants only the player.
#include "game/effects/effects.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

constexpr Timer bite_again{0};
constexpr int smelling_distance = 90;

constexpr Species piranha_species{.hit_points = 1,
                                  .bounds = {0, 0, 8, 8},
                                  .image_speed = 0.5_r,
                                  .cause = Cause::Piranha,
                                  .tallied = Tallied::Piranha,
                                  .tile = 'p'};
constexpr Species dead_fish_species{.hit_points = 1,
                                    .bounds = {0, 0, 8, 8},
                                    .image_speed = 0.5_r,
                                    .cause = Cause::Piranha,
                                    .tallied = Tallied::DeadFish,
                                    .bloodless = true,
                                    .nameless = true};

/// It attacks the player, and follows anyone else.
struct Fish : Monster {
    enum class Doing : std::uint8_t { Idle, Attacking, Following, Recovering };
    using enum Doing;

    Doing doing = Idle;
    bool can_bite = true;
    int frames_to_bubble = 0;
    Real direction;
};

void create_fish(Play& play, Fish& fish) {
    create_monster(play, fish);
    fish.direction = fish.kind == Kind::Piranha && play.random.one_in(2) ? 180 : 0;
}

void cruise(Play& play, Fish& fish) {
    const bool right = fish.direction == 0;
    const Real nose = right ? fish.x + 10 : fish.x - 2;
    if (play.liquid_at(nose, fish.y) && !play.solid_at(nose, fish.y)) move_by(play, fish, right ? 1 : -1, 0);
    else fish.direction = right ? 180 : 0;
}

void lose_interest(Play& play, Fish& fish) {
    switch_to(fish, Fish::Recovering);
    fish.frames_to_go = play.random.roll(20, 40);
}

void idle_away(Play& play, Fish& fish) {
    fish.can_bite = true;
    if (fish.frames_to_go > 0) {
        --fish.frames_to_go;
        return;
    }
    switch_to(fish, Fish::Idle);
    fish.direction = play.random.roll(0, 1) * 180;
}

/// Says whether there was water that way.
bool dart(Play& play, Fish& fish, Point offset) {
    fish.direction = direction_of(offset.x, offset.y) + play.random.roll(0, 1);
    fish.direction -= play.random.roll(0, 1);
    const Point stride = heading(fish.direction, 1);
    if (!play.liquid_at(fish.x + stride.x, fish.y + stride.y)) return false;
    move_by(play, fish, stride.x, stride.y);
    return true;
}

bool smells_player(const Play& play, Point offset) {
    return play.player.swimming && length(offset.x, offset.y) < smelling_distance;
}

void chase_player(Play& play, Fish& fish, Point offset) {
    if (smells_player(play, offset) && !play.player.dead) dart(play, fish, offset);
    else lose_interest(play, fish);
}

/// It considers only the nearest of the first kind whose nearest is alive. Null unless that one swims.
/// quirk(fussy-piranha): so a Caveman on dry land hides a Yeti in the water.
Monster* swimmer_near(Play& play, const Fish& fish) {
    for (const Kind kind : {Kind::Caveman, Kind::Shopkeeper, Kind::Hawkman, Kind::Yeti})
        if (auto* const found = as<Monster>(play.nearest(kind, fish.x, fish.y));
            found != nullptr && found->hit_points > 0)
            return found->swimming ? found : nullptr;
    return nullptr;
}

void chase_swimmer(Play& play, Fish& piranha) {
    Monster* const victim = swimmer_near(play, piranha);
    if (victim == nullptr) return lose_interest(play, piranha);
    const auto offset = [&] { return Point{victim->x + 8 - (piranha.x + 4), victim->y + 8 - (piranha.y + 4)}; };
    if (!dart(play, piranha, offset())) lose_interest(play, piranha);
    if (length(offset().x, offset().y) >= 4) return;
    enrage(*victim);
    if (!std::exchange(piranha.can_bite, false)) return;
    --victim->hit_points;
    piranha.start_timer(bite_again, 10);
    spill_blood(play, piranha.x + 4, piranha.y + 4, 1);
}

/// Out of water it is only bones.
void finish_swimming(Play& play, Fish& fish, Sprite left, Sprite right) {
    fish.show(fish.direction > 90 && fish.direction < 270 ? left : right);
    if (play.liquid_at(fish.x + 4, fish.y + 4)) return;
    play.spawn(Kind::FishBone, fish.x, fish.y);
    play.destroy(fish);
}

void swim_about(Play& play, Fish& piranha) {
    const Point offset{play.hero().x - (piranha.x + 4), play.hero().y - (piranha.y + 4)};
    switch (piranha.doing) {
        case Fish::Idle:
            cruise(play, piranha);
            if (smells_player(play, offset) && !play.player.dead) switch_to(piranha, Fish::Attacking);
            if (swimmer_near(play, piranha) != nullptr) switch_to(piranha, Fish::Following);
            break;
        case Fish::Recovering: idle_away(play, piranha); break;
        case Fish::Attacking: chase_player(play, piranha, offset); break;
        case Fish::Following: chase_swimmer(play, piranha); break;
    }
}

void step_piranha(Play& play, Fish& piranha) {
    if (piranha.hit_points < 1) {
        spill_blood(play, piranha.x + 4, piranha.y + 4, 3);
        count_kill(play, piranha);
        play.destroy(piranha);
    }
    if (!piranha.is_down()) swim_about(play, piranha);
    if (piranha.frames_to_bubble-- <= 0) {
        play.spawn(Kind::Bubble, piranha.x, piranha.y);
        piranha.frames_to_bubble = play.random.roll(30, 50);
    }
    finish_swimming(play, piranha, Sprite::PiranhaLeft, Sprite::PiranhaRight);
}

void step_dead_fish(Play& play, Fish& fish) {
    if (!play.view.sees(fish, 16, 0)) return;
    if (fish.hit_points < 1) {
        for (int bone = 0; bone < 3; ++bone) play.spawn(Kind::Bone, fish.x + 4, fish.y + 4);
        die(play, fish);
    }
    const Point offset{play.hero().x - fish.x, play.hero().y - fish.y};
    if (is_doing(fish, Fish::Idle)) {
        cruise(play, fish);
        if (smells_player(play, offset)) switch_to(fish, Fish::Attacking);
    } else if (is_doing(fish, Fish::Recovering)) {
        idle_away(play, fish);
    } else {
        chase_player(play, fish, offset);
    }
    finish_swimming(play, fish, Sprite::DeadFishLeft, Sprite::DeadFishRight);
}

}  // namespace

const MonsterBehaviour behaviour::piranha{
    piranha_species, Rules<Fish>{
                         .create = rule<create_fish>,
                         .timers = {{{bite_again, [](Play&, Fish& fish) { fish.can_bite = true; }}}},
                         .step = rule<step_piranha>,
                     }};
const MonsterBehaviour behaviour::dead_fish{
    dead_fish_species,
    Rules<Fish>{.create = rule<create_fish>, .step = rule<step_dead_fish>, .rest = rule<rest_unseen>}};

}  // namespace whipcrack
