#include "game/terrain/blocks.hpp"

#include "game/core/behaviour.hpp"
#include "game/shops/trade.hpp"
#include "game/terrain/moving_solids.hpp"

namespace whipcrack {
namespace {

void lay_stone(Play& play, Body& block) {
    if (play.run.city_of_gold) block.sprite = Sprite::GoldBlock;
}

/// quirk(quiet-stone): stone disturbs nothing, so breaking it angers no shopkeeper.
void crumble_stone(Play& play, Body& block) {
    if (block.kind == Kind::PushBlock ? !leaves_rubble(play, block) : block.leaves_no_rubble) return;
    if (play.run.city_of_gold) drop_gold(play, block, true);
    else drop_rubble(play, block, stone);
}

void crumble_xoc(Play& play, XocBlock& block) {
    crumble_stone(play, block);
    for (int count = 0; count < 2 && block.gem != Kind::None && play.run.city_of_gold; ++count)
        play.spawn(block.gem, block.x + 8, block.y + 8);
    play.remove_decal(block.x, block.y, depth::mural);
}

void crumble_shop_floor(Play& play, Body& block) {
    disturb_neighbours(play, block);
    crumble_sandstone(play, block);
}

void crumble_hull(Play& play, Body& block) {
    disturb_neighbours(play, block);
    drop_dark_rubble(play, block);
}

void create_loose_block(Play& play, LooseBlock& block) {
    lay_stone(play, block);
    block.gravity = 0.6_r;
}

void sink_with_load(Play& play, Entity& block) {
    if (Entity* const above = play.met_at(Kind::LooseBlock, block, block.x, block.y - 1);
        above != nullptr && above->y < block.y)
        sink_with_load(play, *above);
    block.y += 0.05_r;
}

bool sinks(Play& play, const LooseBlock& block) {
    return play.at(Kind::Lava, block.x + 8, block.y + (block.kind == Kind::IceBlock ? 16 : 14)) != nullptr &&
           !play.solid_at(block.x + 8, block.y + 17);
}

bool is_lost(const LooseBlock& block) { return block.kind == Kind::IceBlock && block.y > 576; }

void step_loose_block(Play& play, LooseBlock& block) {
    if (sinks(play, block)) {
        block.vy = block.gravity = 0;
        if (block.kind == Kind::IceBlock) block.y += 0.05_r;
        else sink_with_load(play, block);
    }
    if (is_lost(block)) play.destroy(block);
}

/// It speaks for `move_solids` too.
Rest rest_of_loose_block(Play& play, LooseBlock& block) {
    return rest_if(block.vy.raw() == 0 && !sinks(play, block) && !is_lost(block) &&
                   play.meets_solid_at(block, block.x, block.y + 1));
}

void melt_block(Play& play, Body& block) {
    if (leaves_rubble(play, block)) spill_drips(play, block, Kind::Drip);
}

void create_grave(Play& play, Entity& grave) {
    constexpr std::array stones{Sprite::Grave2, Sprite::Grave3, Sprite::Grave4, Sprite::Grave5, Sprite::Grave6};
    grave.show(stones[static_cast<std::size_t>(play.random.roll(0, 4))]);
}

}  // namespace

void drop_rubble(Play& play, const Body& block, const Rubble& rubble) {
    for (const Kind kind : {Kind::Rubble, Kind::RubbleSmall, Kind::RubbleSmall})
        play.spawn(kind, play.random.around(block.x + 8, block.y + 8, 8))
            .show(kind == Kind::Rubble ? rubble.large : rubble.small);
}

/// quirk(off-centre-rubble): both rolls push the same way, down and to the right.
void drop_dark_rubble(Play& play, const Body& block) {
    const auto scattered = [&](Real corner) {
        const int forward = play.random.roll(0, 8);
        return corner + 8 + forward - play.random.roll(-8, 0);
    };
    for (const Kind kind : {Kind::RubbleDark, Kind::RubbleDarkSmall, Kind::RubbleDarkSmall}) {
        const Real x = scattered(block.x);
        play.spawn(kind, x, scattered(block.y));
    }
}

void drop_gold(Play& play, const Body& block, bool with_nugget) {
    for (int piece = 0; piece < (with_nugget ? 4 : 3); ++piece) {
        Entity& gold =
            play.spawn(piece < 3 ? Kind::GoldChunk : Kind::GoldNugget, play.random.around(block.x + 8, block.y + 8, 4));
        gold.vx = play.random.difference(0, 3);
        gold.vy = play.random.roll(2, 4);
    }
}

void disturb_neighbours(Play& play, Body& block) {
    const Real middle = block.x + 8;
    if (block.shop_wall) anger_all_shopkeepers(play, Offence::Vandalism);
    for (const Kind kind : {Kind::Spikes, Kind::TikiTorch, Kind::Grave}) {
        if (play.at(kind, middle, block.y - 1) == nullptr) continue;
        if (Entity* const standing = play.met_at(kind, block, middle, block.y - 1)) play.destroy(*standing);
    }
    for (const auto& [hung, loose] : {std::pair{Kind::LampRed, Kind::LampRedItem}, {Kind::Lamp, Kind::LampItem}}) {
        Entity* const lamp =
            play.at(hung, middle, block.y + 18) != nullptr ? play.met_at(hung, block, middle, block.y + 16) : nullptr;
        if (lamp == nullptr) continue;
        play.spawn(loose, lamp->x + 8, lamp->y + 12);
        play.destroy(*lamp);
    }
    play.level.water_may_drain = true;
}

void crumble_sandstone(Play& play, Body& block) {
    if (leaves_rubble(play, block)) drop_rubble(play, block, sandstone);
}

void remove_unsupported_spikes(Play& play) {
    for (Entity& spikes : play.world.entities.peek_at(Kind::Spikes))
        if (!play.solid_at(spikes.x, spikes.y + 16)) play.destroy(spikes);
}

const Behaviour behaviour::solid = Rules<Body>{.destroy = rule<disturb_neighbours>};
const Behaviour behaviour::stone = Rules<Body>{.create = rule<lay_stone>, .destroy = rule<crumble_stone>};
const Behaviour behaviour::bedrock = Rules<Body>{.create = [](Play&, Body& block) { block.invincible = true; }};
const Behaviour behaviour::shop_floor = Rules<Body>{.destroy = rule<crumble_shop_floor>};
const Behaviour behaviour::carved_block = Rules<Body>{.destroy = rule<crumble_sandstone>};
const Behaviour behaviour::ship_hull = Rules<Body>{.destroy = rule<crumble_hull>};
const Behaviour behaviour::xoc_block = Rules<XocBlock>{.destroy = rule<crumble_xoc>};
const Behaviour behaviour::push_block = Rules<LooseBlock>{.create = rule<create_loose_block>,
                                                          .destroy = rule<crumble_stone>,
                                                          .step = rule<step_loose_block>,
                                                          .rest = rule<rest_of_loose_block>,
                                                          .outside_room = rule<vanish>};
const Behaviour behaviour::ice_block = Rules<LooseBlock>{.create = rule<create_loose_block>,
                                                         .destroy = rule<melt_block>,
                                                         .step = rule<step_loose_block>,
                                                         .rest = rule<rest_of_loose_block>};

const Behaviour behaviour::grave = Rules<Entity>{
    .create = rule<create_grave>,
    .destroy = [](Play& play, Body& headstone) { drop_rubble(play, headstone, sandstone); },
    .step = [](Play& play, Entity& headstone) { need_support(play, headstone, 20, 4); },
    .rest = rule<rest_on_support>,
};

}  // namespace whipcrack
