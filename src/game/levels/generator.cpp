#include "game/levels/generator.hpp"

#include "game/levels/signs.hpp"
#include "game/player/steps.hpp"
#include "game/shops/shopkeeper.hpp"
#include "game/terrain/liquids.hpp"

namespace whipcrack {
namespace {

constexpr int right_wall = 656;

/// The row of the floor. The Ice Caves and Olmec's hall have none in their border.
int floor_of(const Play& play) { return play.run.area == Area::Olmec ? 864 : play.level.lake ? 656 : 528; }

void build_border(Play& play) {
    const Area area = play.run.area;
    const bool bottomless = area == Area::Ice || area == Area::Olmec;
    const Kind kind = play.level.lake && !bottomless ? Kind::Lush : ground_of(area);
    const int bottom = area == Area::Ice ? 608 : floor_of(play);
    // It runs one column past the right wall, at the top and the bottom.
    for (int x = 0; x <= right_wall + cell_size; x += cell_size) {
        const bool is_wall = x == 0 || x == right_wall;
        for (int y = 0; y <= (is_wall || !bottomless ? bottom : 0); y += is_wall ? cell_size : bottom) {
            Body& block = play.place(kind, x, y);
            if (block.sprite != Sprite::GTemple) block.sprite = info(kind).sprite;
            block.invincible = true;
        }
    }
    // Out of sight, for what falls into the abyss to land on.
    for (int x = 0; area == Area::Ice && x <= right_wall + cell_size; x += cell_size) play.place(Kind::Dark, x, 640);
}

Style style_of(const Play& play) {
    switch (play.run.area) {
        case Area::Mines: return Style::Mines;
        case Area::Jungle: return play.level.black_market ? Style::Market : Style::Jungle;
        case Area::Ice: return play.level.yeti_lair ? Style::YetiLair : Style::Ice;
        case Area::Temple: return Style::Temple;
        default: return Style::Olmec;
    }
}

/// At most one level of an area is dark, and never after one that he finished within 20 seconds.
void roll_darkness(Play& play) {
    const Run& run = play.run;
    Level& level = play.level;
    const bool unlucky = play.random.one_in(12);
    const bool may_be_dark = run.level > 1 && run.area != Area::Ice && run.area != Area::Olmec;
    level.dark = unlucky && may_be_dark && !level.had_dark_level && !run.spared_darkness;
    level.had_dark_level = level.had_dark_level || level.dark;
    if (level.black_market) level.dark = false;
}

bool is_remarkable(const Play& play) {
    const Level& level = play.level;
    return level.dark || level.black_market || level.snake_pit || level.cemetery || level.lake || level.yeti_lair ||
           level.alien_ship || level.sacrificial_pit || play.run.city_of_gold;
}

/// Each later area's own paintings get a roll until one is chosen, whatever the area.
Background roll_painting(Play& play) {
    for (const auto& [area, sheet] : {std::pair{Area::Jungle, Background::ExtrasLush},
                                      {Area::Ice, Background::ExtrasIce},
                                      {Area::Temple, Background::ExtrasTemple}})
        if (play.random.roll(1, 3) < 3 && play.run.area == area) return sheet;
    return Background::Extras;
}

void paint_back_wall(Play& play) {
    for (int count = 0; count < 20; ++count) {
        const Background sheet = roll_painting(play);
        const int left = 32 * play.random.roll(0, 1);
        const int x = 16 * play.random.roll(1, 42);
        const int y = 16 * play.random.roll(1, 33);
        play.add_decal(sheet, {left, 0, 32, 32}, x, y, depth::painting);
    }
}

void post_guards(Play& play) {
    for (const Labelled& exit : play.each<Labelled>(Kind::Exit))
        if (!exit.secret) play.spawn<Shopkeeper>(Kind::Shopkeeper, exit.x, exit.y).doing = Shopkeeper::Patrolling;
}

void remove_unreachable_treasure(Play& play) {
    for (Entity& treasure : play.each(Kind::Treasure)) {
        const Body* block =
            play.solid_at(treasure.x, treasure.y) ? play.solid_met_at(treasure, treasure.x, treasure.y) : nullptr;
        if (block != nullptr && block->invincible) play.destroy(treasure);
    }
}

/// A surface runs on sideways, under overhangs too.
void spread_surface(Play& play, Body& liquid) {
    for (const int side : {-16, 16}) {
        Body* const next = play.body_met_at(Kind::Water, liquid, liquid.x + side, liquid.y);
        if (next == nullptr || is_surface(*next)) continue;
        make_surface(*next);
        spread_surface(play, *next);
    }
}

}  // namespace

bool comes_due(Play& play, int first_level, int span) {
    for (int passed = 0; passed < span - 1; ++passed)
        if (play.random.one_in(span - passed) && play.run.level == first_level + passed) return true;
    return play.run.level == first_level + span - 1;
}

void generate_level(Play& play) {
    Level& level = play.level;
    Run& run = play.run;
    run.area = area_of(run.level);
    if (run.level <= 1 || area_of(run.level - 1) != run.area)
        level.had_dark_level = level.had_dark_level && run.area == Area::Olmec;
    build_border(play);
    plan_level(play);
    // quirk(market-cemetery): the Black Market is not left out.
    level.cemetery = play.random.one_in(10) && run.area == Area::Jungle;
    const Style style = style_of(play);
    for (const Placement& corner : play.content.pack->rooms[static_cast<std::size_t>(play.world.room)].things)
        if (corner.kind == Kind::Room)
            build_chunk(play, style, choose_chunk(play, style, section_at(corner.x, corner.y)), {corner.x, corner.y});
    roll_darkness(play);
    Secrets secrets;
    secrets.udjat_eye = !run.made_udjat_eye && comes_due(play, 2, 3);
    secrets.market_entrance = !run.made_market_entrance && comes_due(play, 5, 3);
    if (play.world.in_generated_level()) {
        populate(play, secrets);
        if (const Entity* entrance = play.first(Kind::Entrance)) play.hero().move_to(entrance->x + 8, entrance->y + 8);
        if (is_remarkable(play)) play.hero().start_timer(player_timer::first_remark, 10);
    }
    dress_terrain(play, floor_of(play));
    if (play.world.settings.high_detail) paint_back_wall(play);
    if (run.wanted()) post_guards(play);
    remove_unreachable_treasure(play);
    play.each_body(Kind::Water, [&](Body& liquid) {
        if (is_surface(liquid)) spread_surface(play, liquid);
    });
}

}  // namespace whipcrack
