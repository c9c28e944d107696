// Finding caves that hold something, and playing them.
#include <fmt/format.h>

#include "game/items/item.hpp"
#include "game/world/census.hpp"
#include "search/seeds.hpp"
#include "shell/menus/menus.hpp"
#include "shell/run/shell.hpp"
#include "shell/run/starts.hpp"
#include "shell/ui/dialogs.hpp"

namespace whipcrack {
namespace {

template <Kind Wanted, bool ForSale = false>
bool has_a(const World& world) {
    bool found = false;
    each_entity(world, [&](const Entity& it, std::uint32_t /*count*/) {
        found = found || (it.kind == Wanted && (!ForSale || as<Item>(it).for_sale));
    });
    return found;
}

struct ReadyWish {
    const char* label;
    int level;
    bool (*holds)(const World&);
};

constexpr auto ready_wishes = std::to_array<ReadyWish>({
    {"A JETPACK IN A SHOP", 2, has_a<Kind::Jetpack, true>},
    {"A SHOTGUN IN A SHOP", 2, has_a<Kind::Shotgun, true>},
    {"A DICE HOUSE", 2, has_a<Kind::Dice>},
    {"AN ALTAR OF KALI", 2, has_a<Kind::KaliAltar>},
    {"A SNAKE PIT", 3, [](const World& world) { return world.level.snake_pit; }},
    {"DARKNESS", 3, [](const World& world) { return world.level.dark; }},
    {"A GRAVEYARD", 5, [](const World& world) { return world.level.cemetery; }},
    {"THE MEGAMOUTH'S LAKE", 6, has_a<Kind::Megamouth>},
    {"THE YETI KING", 12, has_a<Kind::YetiKing>},
    {"THE ALIEN SHIP", 12, [](const World& world) { return world.level.alien_ship; }},
    {"A PIT OF SACRIFICE", 14, [](const World& world) { return world.level.sacrificial_pit; }},
});

/// It searches a little on each tick, for as long as its notice stays open.
void seek(Shell& shell, const ReadyWish& ready) {
    constexpr int seeds_a_tick = 60;
    constexpr int most_seeds = 100'000;
    const auto notice = std::make_shared<Rows>();
    shell.open(std::make_unique<Menu>(shell, "SEARCHING", [notice] { return *notice; }, "STOP"));
    const search::Wish wish{ready.level, ready.holds, shell.profile().save().settings};
    shell.work_on(
        [&shell, wish, open = std::weak_ptr(notice), first = shell.host().new_seed(), tried = std::make_shared<int>()] {
            if (open.expired() || shell.is_over()) return true;
            const auto seeds = search::find_seeds(shell.pack(), wish, std::int64_t{first} + *tried, seeds_a_tick, 1);
            *tried += seeds_a_tick;
            if (seeds.empty() && *tried < most_seeds) return false;
            shell.top().close();
            if (seeds.empty()) throw BadInput("none of 100,000 seeds has that with this pack");
            RunPlan plan = plan_for(shell, setup_for_level(seeds.front(), wish.level), RunPlan::Purpose::Practice);
            plan.greeting = fmt::format("SEED {}, LEVEL {}", seeds.front(), wish.level);
            shell.play(std::move(plan));
            return true;
        });
}

}  // namespace

void open_seeds_menu(Shell& shell) {
    Rows rows;
    for (const ReadyWish& wish : ready_wishes)
        rows.push_back({wish.label, fmt::format("LEVEL {}", wish.level), [&shell, &wish] { seek(shell, wish); }});
    open_menu(shell, "FIND A SEED", [rows] { return rows; });
}

}  // namespace whipcrack
