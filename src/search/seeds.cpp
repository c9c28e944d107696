#include "search/seeds.hpp"

#include <memory>

#include "game/game.hpp"
#include "game/world/world.hpp"
#include "platform/workers.hpp"

namespace whipcrack::search {

std::vector<std::int32_t> find_seeds(const Pack& pack, const Wish& wish, std::int64_t first, int count,
                                     std::size_t threads) {
    const Content content{&pack, {}};
    const auto seed_at = [&](std::size_t index) {
        return static_cast<std::int32_t>(first + static_cast<std::int64_t>(index));
    };
    std::vector<std::unique_ptr<World>> worlds(threads);
    std::vector<std::uint8_t> fulfils(static_cast<std::size_t>(count));
    platform::Workers(threads).run(fulfils.size(), [&](std::size_t thread, std::size_t index) {
        if (!worlds[thread]) worlds[thread] = std::make_unique_for_overwrite<World>();
        Setup setup = setup_for_level(seed_at(index), wish.level);
        setup.settings = wish.settings;
        start(*worlds[thread], content, setup);
        fulfils[index] = !worlds[thread]->stopped() && wish.holds(*worlds[thread]) ? 1 : 0;
    });
    std::vector<std::int32_t> seeds;
    for (std::size_t index = 0; index < fulfils.size(); ++index)
        if (fulfils[index] != 0) seeds.push_back(seed_at(index));
    return seeds;
}

}  // namespace whipcrack::search
