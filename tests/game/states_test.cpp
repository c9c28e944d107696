// What the casts between states rest on, and what the tables of kinds must agree on.
#include <gtest/gtest.h>

#include <set>

#include "catalog/ids.hpp"
#include "game/core/dispatch.hpp"
#include "game/levels/custom.hpp"
#include "game/monsters/monster.hpp"

namespace whipcrack {
namespace {

std::vector<Kind> all_kinds() {
    std::vector<Kind> kinds;
    kinds.reserve(kind_count);
    for (std::size_t index = 0; index < kind_count; ++index) kinds.push_back(static_cast<Kind>(index));
    return kinds;
}

static_assert(!std::is_convertible_v<Rules<Monster>, BehaviourUnder<Kind::Monster>>, "a monster needs its Species");
static_assert(std::is_convertible_v<Rules<Portable>, BehaviourUnder<Kind::Item>>);

TEST(States, AKindHasAStateThatNamesIt) {
    for (const Kind kind : all_kinds()) {
        const std::span<const Kind> families = dispatch().of[index_of(kind)].state.families;
        EXPECT_TRUE(families.empty() || members_of(families).has(kind)) << info(kind).name;
    }
}

TEST(States, EveryKindThatAStateNamesHasThatStateOrANarrowerOne) {
    for (const Kind holder : all_kinds()) {
        const KindSet named = members_of(own_behaviour(holder).state.families);
        named.each([&](Kind kind) {
            const std::span<const Kind> families = dispatch().of[index_of(kind)].state.families;
            EXPECT_TRUE(!families.empty() && named.holds(members_of(families)))
                << info(kind).name << " is taken to have the state of " << info(holder).name;
        });
    }
}

TEST(States, TerrainsRulesAskForNoMoreThanABody) {
    for (const Kind kind : all_kinds()) {
        if (!has_flag(kind, kind_flag::terrain)) continue;
        for (Kind family = kind; family != Kind::None; family = info(family).parent)
            EXPECT_TRUE(own_behaviour(family).suits_terrain) << info(kind).name << " by " << info(family).name;
    }
}

TEST(States, NoTwoMonstersAskForOneTile) {
    std::set<char> taken;
    for (const Kind kind : all_kinds()) {
        const Species* const species = find_species(kind);
        if (species == nullptr || species->tile == '\0') continue;
        EXPECT_TRUE(taken.insert(species->tile).second) << info(kind).name;
        EXPECT_EQ(kind_of_tile(species->tile), kind) << info(kind).name;
    }
    EXPECT_TRUE(taken.contains('n'));
}

TEST(States, AKindAnswersToTheOriginalsNameAndToOurs) {
    for (const Kind kind : all_kinds()) EXPECT_EQ(from_id<Kind>(id_of(kind)), kind) << id_of(kind);
    EXPECT_EQ(id_of(Kind::Megamouth), "Jaws");
    EXPECT_EQ(from_id<Kind>("Megamouth"), Kind::Megamouth);
    EXPECT_EQ(from_id<Kind>("player1"), Kind::Hero);
}

}  // namespace
}  // namespace whipcrack
