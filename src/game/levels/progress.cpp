#include "game/levels/progress.hpp"

#include "game/core/costume.hpp"
#include "game/core/depths.hpp"

namespace whipcrack {
namespace {

void go_to_scores(Play& play) {
    play.run.in_progress = false;
    play.world.screens.came_from = play.world.room;
    play.go_to(Room::Highscores);
}

void go_to_title(Play& play) {
    World& world = play.world;
    play.run.in_progress = false;
    if (world.room == Room::Tutorial) {
        clear_run(play);
        play.level.dark = play.level.snake_pit = false;
        world.screens.message.frames = 0;
        world.career.challenge_scores = {};
    }
    world.screens.came_from = world.room;
    play.go_to(Room::Title);
}

void start_tutorial(Play& play) {
    play.world.career.used_shortcut = false;
    play.run.in_progress = true;
    play.run.level = play.run.bombs = 0;
    play.run.ropes = 2;
    play.go_to(Room::Tutorial);
}

/// In a race, all who reach a level find the generator in one state.
void seed_for_race(Play& play, int level) {
    if (const auto seed = play.world.race_seed) {
        std::uint64_t hash = (std::uint64_t{static_cast<std::uint32_t>(*seed)} << 8U) + static_cast<unsigned>(level);
        for (int round = 0; round < 3; ++round) hash = (hash ^ (hash >> 31U)) * 0x9e3779b97f4a7c15;
        play.random = Random(static_cast<std::int32_t>(hash >> 32U));
    }
}

void start_run(Play& play, int level) {
    seed_for_race(play, level);
    play.world.career.used_shortcut = level > 1;
    prepare_level(play, level);
}

void give_supplies(Play& play) {
    const bool travels_light = play.world.character == Character::TunnelMan;
    play.run.life = travels_light ? 2 : 4;
    play.run.bombs = play.run.ropes = travels_light ? 0 : 4;
}

/// He comes straight out again: as somebody else, or as himself if he was that already.
void change_into(Play& play, Character who, Facing facing) {
    Entity& hero = play.hero();
    Player& player = play.player;
    play.world.character = play.world.character == who ? Character::Spelunker : who;
    give_supplies(play);
    hero.show(costume(play.world).stand);
    hero.depth = depth::hero;
    hero.vx = 0;
    player.in_control = true;
    player.frames_invincible = 0;
    player.stance = Stance::Standing;
    player.facing = facing;
}

}  // namespace

void prepare_level(Play& play, int level) {
    const Area area = area_of(level);
    play.run.level = level;
    play.run.in_progress = true;
    play.go_to(area == Area::Olmec ? Room::Olmec
               : area == Area::Ice ? Room::IceLevel
               : play.level.lake   ? Room::LakeLevel
                                   : Room::Level);
}

void go_to_tally(Play& play) {
    constexpr std::array within{Room::MinesTally, Room::JungleTally, Room::IceTally, Room::TempleTally,
                                Room::TempleTally};
    constexpr std::array between{Room::MinesToJungle, Room::JungleToIce, Room::IceToTemple};
    Run& run = play.run;
    run.in_progress = false;
    if (run.level == last_level) run.city_of_gold = false;
    const bool area_is_done = run.level == 5 || run.level == 9 || run.level == 13;
    play.go_to(area_is_done ? between[static_cast<std::size_t>(run.level / 4) - 1]
                            : within[static_cast<std::size_t>(run.area)]);
}

void go_on_from_tally(Play& play) {
    Run& run = play.run;
    run.in_progress = true;
    play.level.lake = false;
    seed_for_race(play, run.level);
    if (play.world.custom.playing) return play.go_to(Room::LoadLevel);
    // quirk(no-lake-after-market): finding the Black Market rules out lakes for the rest of the run.
    play.level.lake = area_of(run.level) == Area::Jungle && !run.bound_for_black_market && play.random.one_in(10);
    prepare_level(play, run.level);
}

void clear_run(Play& play) {
    Level& level = play.level;
    play.run = {};
    give_supplies(play);
    level.has_ghost = level.shakes_down_next = level.water_may_drain = false;
    level.frames_shaking = level.exit_x = level.exit_y = 0;
    play.world.screens.shows_hud = false;
}

void leave_game_over(Play& play) {
    CustomLevels& custom = play.world.custom;
    custom.previous = {};
    clear_run(play);
    if (std::exchange(custom.playing, false)) play.go_to(Room::LoadLevel);
    else go_to_scores(play);
}

void go_through(Play& play, Kind door) {
    switch (door) {
        case Kind::PlainDoor:
            return std::exchange(play.world.career.first_time, false) ? start_tutorial(play) : start_run(play, 1);
        case Kind::TutorialDoor: return start_tutorial(play);
        case Kind::JungleShortcut: return start_run(play, 5);
        case Kind::IceShortcut: return start_run(play, 9);
        case Kind::TempleShortcut: return start_run(play, 13);
        case Kind::ScoresDoor: return go_to_scores(play);
        case Kind::TitleDoor: return go_to_title(play);
        case Kind::DamselDoor: return change_into(play, Character::Damsel, Facing::Left);
        case Kind::TunnelManDoor: return change_into(play, Character::TunnelMan, Facing::Right);
        default:
            play.run.in_progress = false;
            play.go_to(door == Kind::SunDoor     ? Room::Sun
                       : door == Kind::MoonDoor  ? Room::Moon
                       : door == Kind::StarsDoor ? Room::Stars
                                                 : Room::Vault);
    }
}

}  // namespace whipcrack
