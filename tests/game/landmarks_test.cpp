// Shops, the idol and the altar, played in generated levels. They are found by seed, so a pack's chunks may change.
#include <fmt/format.h>

#include <algorithm>

#include "game/shops/dice.hpp"
#include "game/shops/shopkeeper.hpp"
#include "game/stage.hpp"

namespace whipcrack {
namespace {

constexpr int level_number = 2;
constexpr std::size_t sites_to_try = 6;

/// A landmark in one level.
struct Site {
    const Pack* pack;
    int seed;
    Moment opening;
    Entity mark;

    [[nodiscard]] Trial play(Real x, Real y, const std::string& script, const Stagehand& stagehand = {}) const {
        return {*pack,
                scripted(
                    fmt::format("seed {}; start level {}; at {} {}; {}", seed, level_number, x.raw(), y.raw(), script)),
                stagehand};
    }
};

/// The first few that have no monster or arrow trap near enough to interfere.
std::vector<Site> sites(const Pack& pack, const std::function<bool(const Moment&, const Entity&)>& is_mark) {
    std::vector<Site> found;
    for (int seed = 0; seed < 5000 && found.size() < sites_to_try; ++seed) {
        const Moment opening = Trial(pack, scripted(fmt::format("seed {}; start level {}", seed, level_number))).last();
        const Entity* const mark = opening.find_if([&](const Entity& it) { return is_mark(opening, it); });
        if (mark == nullptr) continue;
        const auto interferes = [&](const Entity& it) {
            const bool hostile = (it.is(Kind::Monster) && it.kind != Kind::Shopkeeper) || it.is(Kind::ArrowTrapLeft) ||
                                 it.is(Kind::ArrowTrapRight);
            return hostile && abs(it.x - mark->x) < 112 && abs(it.y - mark->y) < 96;
        };
        if (opening.find_if(interferes) == nullptr) found.push_back({&pack, seed, opening, *mark});
    }
    EXPECT_EQ(found.size(), sites_to_try);
    return found;
}

std::vector<Site> sites(const Pack& pack, Kind kind) {
    return sites(pack, [=](const Moment&, const Entity& it) { return it.kind == kind; });
}

std::vector<Site> shops(const Pack& pack, Shop shop, Kind mark) {
    return sites(pack, [=](const Moment& level, const Entity& it) {
        const Entity* keeper = level.find(Kind::Shopkeeper);
        return keeper != nullptr && as<Shopkeeper>(*keeper).shop == shop && it.is(mark) &&
               (mark == Kind::Dice || as<Item>(it).for_sale);
    });
}

/// Where his middle is when he stands on the same floor as something.
Real standing_height(const Entity& thing) { return (floored(thing.y / 16) * 16) + 8; }

std::string pick_up_at(int frame) { return fmt::format("{} hold down 6; {} hold X 1", frame, frame + 3); }

TEST_P(Mechanics, AShopLeftAloneStaysCalm) {
    for (const Site& shop : sites(pack(), Kind::Shopkeeper)) {
        const Trial scene = shop.play(shop.mark.x + 8, shop.mark.y + 8, "frames 120");
        EXPECT_EQ(scene.history(mood(Kind::Shopkeeper)), "calm") << "seed " << shop.seed;
        EXPECT_TRUE(as<Shopkeeper>(scene.last()[Kind::Shopkeeper]).welcomed) << "seed " << shop.seed;
    }
}

TEST_P(Mechanics, AShopSellsToWhoeverCanPay) {
    for (const Site& shop : shops(pack(), Shop::General, Kind::Item)) {
        SCOPED_TRACE(shop.seed);
        const int price =
            as<Item>(*shop.opening.find_if([&](const Entity& it) { return it.ref() == shop.mark.ref(); })).cost;
        const auto offer = [&](int money) {
            return shop.play(shop.mark.x, standing_height(shop.mark),
                             fmt::format("set money {}; {}; 20 hold P 1; frames 40", money, pick_up_at(5)));
        };
        const Trial sale = offer(price + 1);
        EXPECT_EQ(sale[19].run.money, price + 1);
        EXPECT_EQ(sale[20].run.money, 1);
        EXPECT_EQ(sale.history(mood(Kind::Shopkeeper)), "calm");
        const Trial refusal = offer(price - 1);
        EXPECT_EQ(refusal.last().run.money, price - 1);
        EXPECT_FALSE(refusal.last().player.grip);
    }
}

TEST_P(Mechanics, WalkingOutWithGoodsIsTheft) {
    for (const Site& shop : shops(pack(), Shop::General, Kind::Item)) {
        const char* out = shop.mark.x < shop.opening[Kind::Shopkeeper].x ? "left" : "right";
        const Trial scene = shop.play(shop.mark.x, standing_height(shop.mark),
                                      fmt::format("{}; 15 hold {} 60; 55 hold Z 9; frames 75", pick_up_at(5), out));
        EXPECT_FALSE(scene[15].run.wanted()) << "seed " << shop.seed;
        EXPECT_TRUE(scene.last().run.wanted()) << "seed " << shop.seed;
    }
}

TEST_P(Mechanics, AKissBuysAHeart) {
    for (const Site& shop : shops(pack(), Shop::Kissing, Kind::Damsel)) {
        const Trial scene = shop.play(shop.mark.x, shop.mark.y, "set money 10000; 10 hold P 1; frames 40");
        EXPECT_EQ(scene.history(hearts()), "4, 5 at 10") << "seed " << shop.seed;
        EXPECT_EQ(scene.last().run.money, 0) << "seed " << shop.seed;
    }
}

TEST_P(Mechanics, TheDiceHouseSettlesABet) {
    for (const Site& house : shops(pack(), Shop::Dice, Kind::Dice)) {
        SCOPED_TRACE(house.seed);
        // He tosses the dice in turn towards the back wall, each time walking to the one not yet rolled.
        const bool door_is_left = house.mark.x < house.opening[Kind::Shopkeeper].x;
        std::string script = "set money 2000; 5 hold P 1";
        int frame = 10;
        const auto so_far = [&] {
            return house.play(house.mark.x, house.mark.y, fmt::format("{}; frames {}", script, frame)).last();
        };
        EXPECT_EQ(so_far().player.bet, 2000);
        for (int throws = 0; throws < 2; ++throws) {
            for (int strides = 0; strides < 30; ++strides, frame += 8) {
                const Moment now = so_far();
                const Entity* const die =
                    now.find_if([](const Entity& it) { return it.kind == Kind::Dice && !as<Die>(it).rolled; });
                ASSERT_NE(die, nullptr);
                if (abs(die->x - now.hero.x) <= 3) break;
                script += fmt::format("; {} hold {} 3", frame, die->x < now.hero.x ? "left" : "right");
            }
            script += fmt::format("; {}; {} hold {} 1; {} hold X 1", pick_up_at(frame), frame + 10,
                                  door_is_left ? "right" : "left", frame + 15);
            frame += 90;
        }
        const Moment end = so_far();
        int total = 0;
        for (const Berth& it : end.entities)
            if (const Die* die = if_a<Die>(it.entity())) total += die->face;
        EXPECT_EQ(end.player.bet, 0);
        EXPECT_EQ(end.run.money + end.run.uncounted_money, total > 7 ? 4000 : 0) << total;
        EXPECT_FALSE(end.run.wanted());
    }
}

TEST_P(Mechanics, W12_AWhippedShopkeeperIsKnockedBackUnhurtAndAttacks) {
    for (const Site& shop : sites(pack(), [](const Moment& level, const Entity& it) {
             return it.kind == Kind::Shopkeeper && as<Shopkeeper>(it).shop != Shop::Dice && level[Kind::Sign].x < it.x;
         })) {
        SCOPED_TRACE(shop.seed);
        const Trial scene = shop.play(shop.mark.x - 12, shop.mark.y + 8, "5 hold X 1; frames 12");
        EXPECT_EQ(scene.history(mood(Kind::Shopkeeper)), "calm, attacking at 10");
        EXPECT_EQ(scene.history(hit_points(Kind::Shopkeeper)), "20");
        EXPECT_EQ(scene[10][Kind::Shopkeeper].vy.raw(), -2);
        EXPECT_EQ(scene[10][Kind::Shopkeeper].vx.raw(), -1);
    }
}

TEST_P(Mechanics, W14_WhippingADamselForSaleAngersTheShopkeeper) {
    for (const Site& shop : shops(pack(), Shop::Kissing, Kind::Damsel)) {
        SCOPED_TRACE(shop.seed);
        const Trial scene = shop.play(shop.mark.x - 10, shop.mark.y, "5 hold X 1; frames 11");
        EXPECT_EQ(scene.history(mood(Kind::Shopkeeper)), "calm, attacking at 10");
        EXPECT_TRUE(scene.last().run.wanted());
    }
}

TEST_P(Mechanics, TakingTheIdolLetsLooseABoulderThatRolls) {
    for (const Site& idol : sites(pack(), Kind::GoldIdol)) {
        SCOPED_TRACE(idol.seed);
        const Trial scene = idol.play(idol.mark.x, standing_height(idol.mark), pick_up_at(5) + "; frames 170");
        EXPECT_TRUE(as<Portable>(scene[8][Kind::GoldIdol]).held);
        EXPECT_EQ(scene.history(number_of(Kind::Boulder)), "0, 1 at 108");
        EXPECT_GT(abs(scene.last()[Kind::Boulder].x - scene[108][Kind::Boulder].x).raw(), 32);
        EXPECT_FALSE(scene[108].player.dead);
        EXPECT_TRUE(scene.last().player.dead);
    }
}

TEST_P(Mechanics, TheAltarTakesADamselAndGivesAGift) {
    for (const Site& altar : sites(pack(), Kind::KaliAltar)) {
        SCOPED_TRACE(altar.seed);
        const Point on_it{altar.mark.x + 4, altar.mark.y - 8};
        const Trial scene = altar.play(on_it.x, on_it.y, pick_up_at(2) + "; 12 hold down 8; 16 hold X 1; frames 90",
                                       adding(Kind::Damsel, on_it));
        EXPECT_EQ(scene.last().count(Kind::Damsel), scene[0].count(Kind::Damsel) - 1);
        EXPECT_EQ(scene.last().run.favour.raw(), 8);
        EXPECT_EQ(scene.last().run.gifts_from_kali, 1);
    }
}

TEST_P(Mechanics, BombingTheAltarBringsSpiders) {
    for (const Site& altar : sites(pack(), Kind::KaliAltar)) {
        SCOPED_TRACE(altar.seed);
        const Trial scene =
            altar.play(altar.mark.x + 12, altar.mark.y - 8, "set life 99; 2 hold down 8; 6 hold A 1; frames 135");
        EXPECT_EQ(scene.last().count(Kind::KaliAltar), 0);
        EXPECT_EQ(scene.last().run.favour.raw(), -16);
        EXPECT_GT(scene.last().count(Kind::Spider), 0);
    }
}

}  // namespace
}  // namespace whipcrack
