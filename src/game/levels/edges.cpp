// Tops and undersides for the ground. A vein of gold on an edge is lost with its sprite.
#include "game/core/behaviour.hpp"
#include "game/levels/generator.hpp"
#include "game/terrain/liquids.hpp"

namespace whipcrack {
namespace {

struct Edges {
    Sprite top;
    Sprite bottom;
    Sprite both;
};

struct Exposure {
    bool top;
    bool bottom;
};

bool joins(Play& play, const Body& block, int down) {
    return play.block_at(block.kind, block.x, block.y + down) ||
           (block.kind == Kind::Brick && play.block_at(Kind::HardBlock, block.x, block.y + down));
}

Exposure trim(Play& play, Body& block, int floor, const Edges& edges) {
    const Exposure open{block.y != 0 && !joins(play, block, -16), block.y < floor && !joins(play, block, 16)};
    if (open.top || open.bottom) block.sprite = !open.bottom ? edges.top : open.top ? edges.both : edges.bottom;
    return open;
}

void add_fringe(Play& play, Background strip, int piece, const Body& block, int down) {
    play.add_decal(strip, {16 * piece, 0, 16, 16}, block.x, block.y + down, depth::fringe);
}

int roll_common_fringe(Play& play) { return play.random.roll(1, 3) < 3 ? 0 : 1; }

void dress_brick(Play& play, Body& block, int floor) {
    const Exposure open = trim(play, block, floor, {Sprite::CaveUp, Sprite::BrickDown, Sprite::CaveUp2});
    if (open.top && play.world.settings.high_detail)
        add_fringe(play, Background::CaveTop, roll_common_fringe(play), block, -16);
}

void dress_lush(Play& play, Body& block, int floor) {
    const Exposure open = trim(play, block, floor, {Sprite::LushUp, Sprite::LushDown, Sprite::LushUp2});
    if (!play.world.settings.high_detail) return;
    if (open.top)
        add_fringe(play, Background::CaveTop2, play.random.one_in(8) ? 2 : roll_common_fringe(play), block, -16);
    if (!open.bottom || play.solid_at(block.x, block.y + 16)) return;
    if (play.random.one_in(12)) add_fringe(play, Background::CaveTop2, 3, block, 16);
    else if (play.random.one_in(12)) add_fringe(play, Background::CaveTop2, 4, block, 16);
}

void dress_dark(Play& play, Body& block, int floor) {
    const Exposure open = trim(play, block, floor, {Sprite::DarkUp, Sprite::DarkDown, Sprite::DarkUp2});
    if (open.top && play.world.settings.high_detail)
        add_fringe(play, Background::CaveTop3, roll_common_fringe(play), block, -16);
}

void dress_ice(Play& play, Body& block) {
    using enum Sprite;
    // By open sides (neither, left, right, both), then by open ends (neither, top, bottom, both).
    constexpr std::array<std::array<Sprite, 4>, 4> looks{{
        {Ice, IceUp, IceDown, IceUp2},
        {IceLeft, IceUL, IceDL, IceUDL},
        {IceRight, IceUR, IceDR, IceUDR},
        {IceLR, IceULR, IceDLR, IceBlock},
    }};
    const auto open = [&](int across, int down) -> std::size_t {
        return play.block_at(Kind::Ice, block.x + across, block.y + down) ? 0 : 1;
    };
    block.sprite = looks[open(-16, 0) + (2 * open(16, 0))][open(0, -16) + (2 * open(0, 16))];
    if (open(0, 16) != 0 && play.random.one_in(20) && !play.solid_at(block.x, block.y + 16))
        play.spawn(Kind::Icicles, block.x, block.y + 16);
}

/// For true and false walls alike.
void dress_temple(Play& play, Body& block, int floor) {
    using enum Sprite;
    // With an open top: by open sides (neither, left, right, both), then the same with an open bottom. Last, only that.
    constexpr std::array plain{TempleUp,  TempleUp3, TempleUp4, TempleUp5, TempleUp2,
                               TempleUp7, TempleUp8, TempleUp6, TempleDown};
    constexpr std::array golden{GTempleUp,  GTempleUp3, GTempleUp4, GTempleUp5, GTempleUp2,
                                GTempleUp7, GTempleUp8, GTempleUp6, GTempleDown};
    const auto has = [&](Kind kind, int across, int down) {
        return play.block_at(kind, block.x + across, block.y + down);
    };
    const auto open = [&](int across, int down) {
        return !has(Kind::Temple, across, down) && !has(Kind::FalseWall, across, down);
    };
    const bool is_true = block.kind == Kind::Temple;
    // A true wall looks for the false one above it below.
    const bool top = block.y != 0 && !has(Kind::Temple, 0, -16) && !has(Kind::FalseWall, 0, is_true ? 16 : -16);
    const bool bottom = (block.y < floor || !is_true) && open(0, 16);
    if (!top && !bottom) return;
    const int look = !top ? 8 : (open(-16, 0) ? 1 : 0) + (open(16, 0) ? 2 : 0) + (bottom ? 4 : 0);
    block.sprite = (play.run.city_of_gold ? golden : plain)[static_cast<std::size_t>(look)];
    if (!top || !play.world.settings.high_detail || (!is_true && !play.run.city_of_gold)) return;
    if (play.random.one_in(4)) add_fringe(play, Background::CaveTop4, 0, block, -16);
    else if (play.random.one_in(4)) add_fringe(play, Background::CaveTop4, 1, block, -16);
}

void dress_water(Play& play, Body& water) {
    constexpr std::array beds{Sprite::WaterBottom, Sprite::WaterBottom2, Sprite::WaterBottom3, Sprite::WaterBottom4};
    const auto wet = [&](int down) { return play.liquid_at(water.x, water.y + down); };
    const bool submerged = wet(-16) || play.solid_at(water.x, water.y - 16);
    const bool on_bed = play.solid_at(water.x, water.y + 16) && !wet(16);
    if (!submerged) make_surface(water);
    if (play.random.one_in(4) && on_bed && wet(-16) && wet(-32)) {
        water.sprite = Sprite::WaterBottomTall2;
        if (Body* const above = play.body_met_at(Kind::Water, water, water.x, water.y - 16))
            above->sprite = Sprite::WaterBottomTall1;
    } else if (submerged && on_bed) {
        water.sprite = beds[static_cast<std::size_t>(play.random.roll(0, 3))];
    }
}

void dress_lava(Play& play, Lava& lava) {
    if (play.solid_at(lava.x, lava.y - 16) || play.liquid_at(lava.x, lava.y - 16)) return;
    make_surface(lava);
    lava.spurts = play.random.one_in(4);
}

void dress_vine(Play& play, Entity& vine) {
    if (play.at(Kind::Ladder, vine.x + 8, vine.y - 8) == nullptr) vine.show(Sprite::VineSource);
    else if (play.at(Kind::Ladder, vine.x + 8, vine.y + 16) == nullptr) vine.show(Sprite::VineBottom);
}

void dress_trees(Play& play) {
    const bool dead = play.level.cemetery;
    for (Entity& trunk : play.each(Kind::Tree)) {
        if (play.at(Kind::Tree, trunk.x, trunk.y - 16) != nullptr) continue;
        trunk.show(dead ? Sprite::TreeTopDead : Sprite::TreeTop);
        trunk.depth = depth::foreground;
    }
    for (Entity& branch : play.each(Kind::TreeBranch)) {
        if (play.at(Kind::Leaves, branch.x, branch.y - 16) != nullptr) play.destroy(branch);
        if (play.at(Kind::Tree, branch.x + 16, branch.y) != nullptr)
            branch.show(dead ? Sprite::TreeBranchDeadL : Sprite::TreeBranchLeft);
    }
}

void maybe_loosen(Play& play, Body& block) {
    const auto rests_on = [&](Kind kind) { return play.block_at(kind, block.x, block.y + 16); };
    const auto dams = [&](int side) { return play.at(Kind::Lava, block.x + side, block.y) != nullptr; };
    if (!play.random.one_in(4) ||
        !std::ranges::any_of(std::array{Kind::Brick, Kind::Temple, Kind::HardBlock}, rests_on) || dams(-16) || dams(16))
        return;
    play.spawn(Kind::PushBlock, block.x, block.y);
    play.destroy(block);
}

void dress_screen(Play& play, Entity& dresser) {
    dress_terrain(play, View::height - cell_size);
    play.destroy(dresser);
}

}  // namespace

void dress_terrain(Play& play, int floor) {
    play.each_body(Kind::Brick, [&](Body& block) { dress_brick(play, block, floor); });
    play.each_body(Kind::Lush, [&](Body& block) { dress_lush(play, block, floor); });
    play.each_body(Kind::Dark, [&](Body& block) { dress_dark(play, block, floor); });
    play.each_body(Kind::Ice, [&](Body& block) { dress_ice(play, block); });
    play.each_body(Kind::Temple, [&](Body& block) { dress_temple(play, block, floor); });
    for (Entity& wall : play.each(Kind::FalseWall)) dress_temple(play, wall, floor);
    play.each_body(Kind::WaterSwim, [&](Body& water) { dress_water(play, water); });
    for (Lava& lava : play.each<Lava>()) dress_lava(play, lava);
    for (Entity& vine : play.each(Kind::Vine)) dress_vine(play, vine);
    play.each_body(Kind::Block, [&](Body& block) { maybe_loosen(play, block); });
    dress_trees(play);
}

const Behaviour behaviour::screen_dresser = Rules<Entity>{.create = rule<dress_screen>};

}  // namespace whipcrack
