#include "game/levels/generator.hpp"

#include "game/player/steps.hpp"

namespace whipcrack {
namespace {

constexpr int level_floor = 528;
constexpr int right_wall = 656;

void build_border(Play& play) {
    // It runs one column past the right wall, at the top and the bottom.
    for (int x = 0; x <= right_wall + cell_size; x += cell_size) {
        for (int y = 0; y <= level_floor; y += cell_size) {
            if (x != 0 && x != right_wall && y != 0 && y != level_floor) continue;
            Body& block = play.place(Kind::Brick, x, y);
            block.sprite = Sprite::Brick;
            block.invincible = true;
        }
    }
}

/// At most one level of an area is dark, and never after one that he finished within 20 seconds.
void roll_darkness(Play& play) {
    const Run& run = play.run;
    Level& level = play.level;
    const bool unlucky = play.random.one_in(12);
    level.dark = unlucky && !level.had_dark_level && !run.spared_darkness && run.level > 1;
    level.had_dark_level = level.had_dark_level || level.dark;
}

/// For what comes once in three levels: one time in three on the first, in two on the second, else on the third.
bool comes_due(Play& play, int first_level) {
    if (play.random.one_in(3) && play.run.level == first_level) return true;
    if (play.random.one_in(2) && play.run.level == first_level + 1) return true;
    return play.run.level == first_level + 2;
}

void paint_back_wall(Play& play) {
    for (int count = 0; count < 20; ++count) {
        // Each later area's own paintings get a roll, whatever the area.
        for (int area = 0; area < 3; ++area) play.random.roll(1, 3);
        const int left = 32 * play.random.roll(0, 1);
        const int x = 16 * play.random.roll(1, 42);
        const int y = 16 * play.random.roll(1, 33);
        play.add_decal(Background::Extras, {left, 0, 32, 32}, x, y, 10002);
    }
}

void post_guards(Play& play) {
    for (const Actor& exit : play.each(Kind::Exit))
        play.spawn(Kind::Shopkeeper, exit.x, exit.y).status = Status::Patrolling;
}

void remove_unreachable_treasure(Play& play) {
    for (Actor& treasure : play.each(Kind::Treasure)) {
        const Body* block =
            play.solid_at(treasure.x, treasure.y) ? play.solid_met_at(treasure, treasure.x, treasure.y) : nullptr;
        if (block != nullptr && block->invincible) play.destroy(treasure);
    }
}

}  // namespace

void generate_level(Play& play) {
    Level& level = play.level;
    const bool generated = play.world.in_generated_level();
    if (play.run.level <= 1) level.had_dark_level = false;
    build_border(play);
    plan_level(play);
    level.cemetery = play.random.one_in(10) && play.run.area == Area::Jungle;
    for (const Actor& corner : play.each(Kind::Room))
        build_chunk(play, choose_chunk(play, section_at(corner.x, corner.y)), corner);
    roll_darkness(play);
    const bool hide_udjat_eye = !play.run.made_udjat_eye && comes_due(play, 2);
    if (!play.run.made_market_entrance) comes_due(play, 5);

    if (generated) {
        populate(play, hide_udjat_eye);
        if (const Actor* entrance = play.first(Kind::Entrance)) play.hero().move_to(entrance->x + 8, entrance->y + 8);
        if (level.dark || level.snake_pit) play.hero().start_timer(player_timer::first_remark, 10);
    }
    dress_terrain(play, level_floor);
    if (play.world.settings.high_detail) paint_back_wall(play);
    if (play.run.wanted()) post_guards(play);
    remove_unreachable_treasure(play);
}

}  // namespace whipcrack
