#include "chunk_rooms.hpp"

#include <algorithm>
#include <array>

#include "content/load.hpp"
#include "support/packs.hpp"

namespace whipcrack {
namespace {

const PoolInfo& shape_of(Pool pool) { return pool_table[static_cast<std::size_t>(pool)]; }

struct Legend {
    std::string_view area;
    std::string_view tiles;
    std::string_view meanings;  ///< The Explorer's tile for each of `tiles`.
    std::string_view markers;
    std::array<Pool, 4> obstacles;  ///< The pool for each of `markers`.
};

// A falling platform counts as solid, since a route needs it only once. Thin ice is left to chance.
constexpr std::array legends{
    Legend{"mines/", ".b+kAxMs3", "111111120", "856", {Pool::MinesDoor, Pool::MinesGround, Pool::MinesAir}},
    Legend{"jungle/",
           ".b+kxtrvBTsdJ,P",
           "11111111117ww3L",
           "856V",
           {Pool::JungleDoor, Pool::JungleGround, Pool::JungleAir, Pool::JungleVines}},
    Legend{"market/",
           ".b+ktBTsdPGH",
           "11111117wLLP",
           "856V",
           {Pool::MarketDoor, Pool::MarketGround, Pool::MarketAir, Pool::MarketVines}},
    Legend{"ice/",
           ".:+kximfABbCDTMjcP",
           "11111111111111122L",
           "856F",
           {Pool::IceDoor, Pool::IceGround, Pool::IceAir, Pool::IcePlatforms}},
    Legend{
        "yeti-lair/", ".b+kAijts", "111111227", "856", {Pool::YetiLairDoor, Pool::YetiLairGround, Pool::YetiLairAir}},
    Legend{"temple/",
           ".b+kxRBCDdTew3",
           "111111111112~~",
           "856r",
           {Pool::TempleDoor, Pool::TempleGround, Pool::TempleAir, Pool::TempleBlock}},
    Legend{"olmec/", "TP", "2L", "856", {Pool::OlmecDoor, Pool::OlmecGround, Pool::OlmecAir}},
};

/// A tile that makes more solid ground than its own square.
struct Fixture {
    std::string_view area;
    char tile;
    std::size_t columns;
    std::size_t rows;
};

constexpr std::array fixtures{Fixture{"", 'x', 2, 1},     Fixture{"mines/", 'A', 2, 1},  Fixture{"ice/", 'M', 3, 4},
                              Fixture{"ice/", 'C', 1, 3}, Fixture{"temple/", 'D', 1, 2}, Fixture{"temple/", 'X', 5, 6}};

/// A trunk gains up to five tiles, and stops a tile short of any ceiling.
void grow_tree(std::string& tiles, std::size_t root) {
    for (std::size_t gain = 1; gain <= 5 && root >= (gain + 1) * chunk_width; ++gain) {
        const std::size_t top = root - gain * chunk_width;
        if (tiles.substr(top - chunk_width - 1, 3).find('1') != std::string::npos) return;
        tiles[top] = '2';
    }
}

std::string for_walker(const std::string& room, const Legend& legend) {
    std::string tiles = room;
    for (char& tile : tiles) {
        if (const auto found = legend.tiles.find(tile); found != std::string_view::npos)
            tile = legend.meanings.at(found);
    }
    const bool has_trees = legend.area == "jungle/" || legend.area == "market/" || legend.area == "temple/";
    for (std::size_t i = 0; i < room.size(); ++i) {
        if (room[i] == '9') tiles.at(i + chunk_width) = '1';
        if (room[i] == 'T' && has_trees) grow_tree(tiles, i);
        for (const Fixture& fixture : fixtures) {
            if (room[i] != fixture.tile || !legend.area.starts_with(fixture.area)) continue;
            for (std::size_t row = 0; row < fixture.rows; ++row) {
                tiles.replace(i + row * chunk_width, fixture.columns, fixture.columns, '1');
            }
        }
    }
    return tiles;
}

std::vector<std::string> with_obstacles(std::string room, const Legend& legend) {
    const std::size_t marker = room.find_first_of(legend.markers);
    if (marker == std::string::npos) return {for_walker(room, legend)};
    const Pool pool = legend.obstacles.at(legend.markers.find(room[marker]));
    const auto columns = static_cast<std::size_t>(shape_of(pool).width);
    std::vector<std::string> all;
    for (const std::string& obstacle : chunks_of(pool)) {
        for (std::size_t row = 0; row * columns < obstacle.size(); ++row) {
            room.replace(marker + row * chunk_width, columns, obstacle, row * columns, columns);
        }
        std::ranges::copy(with_obstacles(room, legend), std::back_inserter(all));
    }
    return all;
}

}  // namespace

const ChunkPool& chunks_of(Pool pool) { return builtin_rules().chunks[static_cast<std::size_t>(pool)]; }

std::string drawn(std::string tiles) {
    for (std::size_t end = tiles.size(); end > 0; end -= Explorer::width) tiles.insert(end, "\n");
    return "\n" + tiles;
}

Cell cell_of(std::string_view tiles, char tile) {
    const int index = static_cast<int>(tiles.find(tile));
    return {index % Explorer::width, index / Explorer::width};
}

void for_each_room(const std::vector<Positions>& chunks,
                   const std::function<void(const std::string&, const std::string&)>& check) {
    const testing::TestResult& result = *testing::UnitTest::GetInstance()->current_test_info()->result();
    for (const auto& [pool, first, last] : chunks) {
        const PoolInfo& shape = shape_of(pool);
        const Legend& legend =
            *std::ranges::find_if(legends, [&](const Legend& it) { return shape.name.starts_with(it.area); });
        ASSERT_EQ(std::ssize(chunks_of(pool)), shape.count) << shape.name;
        for (std::size_t position = first; position <= (last == 0 ? chunks_of(pool).size() : last); ++position) {
            SCOPED_TRACE(std::string(shape.name) + " " + std::to_string(position));
            const std::string& chunk = chunks_of(pool).at(position - 1);
            const int failures = result.total_part_count();
            for (const std::string& tiles : with_obstacles(chunk, legend)) {
                if (result.total_part_count() == failures) check(tiles, chunk);
            }
        }
    }
}

void for_each_room(const std::vector<Positions>& chunks, const std::function<void(const std::string&)>& check) {
    for_each_room(chunks, [&](const std::string& tiles, const std::string&) { check(tiles); });
}

/// Tosses a tile both ways only when the walk fails without knowing it, which covers all tosses in few walks.
testing::AssertionResult always(std::string tiles, const std::function<bool(Explorer&)>& walk) {
    Explorer explorer(tiles);
    if (walk(explorer)) return testing::AssertionSuccess();
    const std::optional<std::size_t> doubt = explorer.doubt();
    if (!doubt) return testing::AssertionFailure() << drawn(tiles);
    const char without_rock = tiles[*doubt] == '3' ? 'w' : '0';
    for (const char toss : {without_rock, '1'}) {
        tiles[*doubt] = toss;
        if (testing::AssertionResult result = always(tiles, walk); !result) return result;
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult leads(const std::string& tiles, Cell from, Cell to) {
    return always(tiles,
                  [&](Explorer& explorer) {
                      explorer.start_at(from);
                      return explorer.reached(to);
                  })
           << "from " << from.x << "," << from.y << " to " << to.x << "," << to.y;
}

testing::AssertionResult falls_lead_to(const std::string& tiles, Cell to) {
    for (int column = 1; column <= 8; ++column) {
        testing::AssertionResult result = always(tiles, [&](Explorer& explorer) {
            explorer.start_falling(column);
            return explorer.reached(to);
        });
        if (!result) return result << "falling down column " << column;
    }
    return testing::AssertionSuccess();
}

testing::AssertionResult has_a_way_down(const std::string& tiles, Cell from) {
    return always(tiles, [&](Explorer& explorer) {
        explorer.start_at(from);
        return explorer.can_drop_out();
    });
}

}  // namespace whipcrack
