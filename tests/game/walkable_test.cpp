// How many generated levels can be finished without bombs or ropes. docs/chunks.md has the method and the figures.
#include <fmt/format.h>

#include <memory>
#include <random>

#include "game/game.hpp"
#include "game/stage.hpp"
#include "game/world/world.hpp"
#include "support/explorer.hpp"

namespace whipcrack {
namespace {

constexpr int levels_per_area = 1000;

/// A level as it starts, in the Explorer's tiles.
class Survey {
public:
    explicit Survey(World& world)
        : columns_(world.room_width / cell_size), tiles_(columns_ * (world.room_height / cell_size), '0') {
        for (const Body& block : world.entities.terrain().all())
            if (!block.destroyed) mark(cell_at(block.x, block.y), block.is(Kind::Water) ? 'w' : '1');
        world.entities.each_anywhere([&](const Entity& entity) { note(entity); });
        entrance_ = cell_at(world.hero().x, world.hero().y);
    }

    [[nodiscard]] bool has_a_way_out(Nerve nerve) const {
        Explorer explorer(tiles_, columns_, nerve);
        explorer.start_at(entrance_);
        return std::ranges::any_of(exits_, [&](Cell exit) { return explorer.reached(exit); });
    }

private:
    static Cell cell_at(Real x, Real y) { return {floored(x / cell_size), floored(y / cell_size)}; }

    void mark(Cell cell, char tile) {
        constexpr std::string_view least_telling_first = "0=7wLP~[1";
        const std::size_t index = (cell.y * columns_) + cell.x;
        if (cell.x < 0 || cell.x >= columns_ || cell.y < 0 || index >= tiles_.size()) return;
        if (least_telling_first.find(tile) > least_telling_first.find(tiles_[index])) tiles_[index] = tile;
    }

    void note(const Entity& thing) {
        constexpr auto legend = std::to_array<std::pair<Kind, char>>({
            {Kind::LooseBlock, '['},
            {Kind::Solid, '1'},
            {Kind::Lava, '~'},
            {Kind::Water, 'w'},
            {Kind::LadderTop, 'P'},
            {Kind::Ladder, 'L'},
            {Kind::Platform, '='},
            {Kind::Spikes, '7'},
        });
        if (thing.kind == Kind::Exit) exits_.push_back(cell_at(thing.x, thing.y));
        const auto entry = std::ranges::find_if(legend, [&](const auto& it) { return thing.is(it.first); });
        // A smash trap is no wall: it can be lured away.
        if (entry == legend.end() || thing.is(Kind::SmashTrap) || thing.is(Kind::SmashTrapLit)) return;
        const Box box = box_of(thing);
        for (int y = box.top / cell_size; y <= box.bottom / cell_size; ++y)
            for (int x = box.left / cell_size; x <= box.right / cell_size; ++x) mark({x, y}, entry->second);
    }

    int columns_;
    std::string tiles_;
    Cell entrance_;
    std::vector<Cell> exits_;
};

struct Stretch {
    const char* area;
    int first_level;
    int levels;
    int least_finished;  ///< Boldly, with the built-in pack.
};

void PrintTo(const Stretch& stretch, std::ostream* out) { *out << stretch.area; }

struct Finished {
    int carefully = 0;
    int boldly = 0;
};

Finished measure(const Pack& pack, const Stretch& stretch) {
    const Content content{&pack, {}};
    const auto world = std::make_unique<World>();
    std::mt19937 seeds(1);
    Finished count;
    for (int index = 0; index < levels_per_area; ++index) {
        start(*world, content,
              setup_for_level(static_cast<std::int32_t>(seeds()), stretch.first_level + (index % stretch.levels)));
        const Survey survey(*world);
        count.carefully += survey.has_a_way_out(Nerve::Careful) ? 1 : 0;
        count.boldly += survey.has_a_way_out(Nerve::Bold) ? 1 : 0;
    }
    fmt::print("{}, {}: {} carefully and {} boldly, of {}\n", stretch.area, pack.name, count.carefully, count.boldly,
               levels_per_area);
    return count;
}

class Walkable : public testing::TestWithParam<Stretch> {};

INSTANTIATE_TEST_SUITE_P(Areas, Walkable,
                         testing::Values(Stretch{"Mines", 1, 4, 1000}, Stretch{"Jungle", 5, 4, 850},
                                         Stretch{"Ice", 9, 4, 1000}, Stretch{"Temple", 13, 3, 930}),
                         testing::PrintToStringParamName());

TEST_P(Walkable, TheBuiltinPackDoesAsWellAsTheOriginal) {
    const Finished ours = measure(builtin_rules(), GetParam());
    EXPECT_GE(ours.boldly, GetParam().least_finished);
    if (original_rules() == nullptr) GTEST_SKIP() << "there is no ../shared to compare with";
    const Finished original = measure(*original_rules(), GetParam());
    EXPECT_GE(ours.carefully, original.carefully);
    EXPECT_GE(ours.boldly, original.boldly);
}

}  // namespace
}  // namespace whipcrack
