// Entities and Queries against PlainRoom, under the same random operations.
#include <gtest/gtest.h>

#include <map>
#include <memory>

#include "engine/collision/queries.hpp"
#include "engine/math/random.hpp"
#include "engine/plain_room.hpp"

namespace whipcrack {
namespace {

using Numbers = PlainRoom::Numbers;
using Thing = PlainRoom::Thing;

constexpr std::array kinds{Kind::Brick,         Kind::Brick, Kind::Block, Kind::HardBlock, Kind::PushBlock,
                           Kind::ArrowTrapLeft, Kind::Snake, Kind::Bat,   Kind::Rock,      Kind::Jar};
constexpr std::array families{Kind::Monster, Kind::Item, Kind::Snake, Kind::Rock, Kind::LooseBlock};
constexpr std::array depths{0, 1, 60, 100, 101, 110, 999};
constexpr int cells_across = 6;  // Few, so that blocks share cells.

PlainRoom::Test in(Kind family) {
    return [=](const Thing& it) { return is_a(it.kind, family); };
}

/// Does everything to both rooms.
class Twins {
public:
    explicit Twins(int seed) : dice_(seed) {}

    /// So many that sleepers share boxes, and that lists are threaded afresh.
    void crowd() {
        for (int count = 0; count < 900; ++count) add();
    }

    void change() {
        switch (dice_.roll(0, 16)) {
            case 0: return destroy();
            case 1: return change_depth();
            case 2:
            case 3: return sort();
            case 4: return remove();
            case 5: return sleep();
            case 6:
            case 7: return wake();
            case 8:
            case 9:
            case 10: return wake_only();
            case 12: return let_rest();
            case 13: return move();
            case 11: return dice_.one_in(4) ? add_marker() : add();
            default: return add();
        }
    }

    void compare_order() {
        std::vector<const Entity*> awake;
        for (const Slot slot : room_->awake()) awake.push_back(&(*room_)[slot]);
        std::ranges::sort(awake, [&](const Body* one, const Body* other) { return room_->is_before(*one, *other); });
        Numbers numbers;
        for (const Entity* entity : awake) numbers.push_back(number_of(*entity));
        const auto only_entities = [&](Numbers numbers) {
            std::erase_if(numbers, [&](int number) { return !is_entity_.at(number); });
            return numbers;
        };
        EXPECT_EQ(numbers, only_entities(plain_.awake));
        for (const Kind family : families) {
            numbers.clear();
            for (const Entity& entity : room_->peek_at(family)) numbers.push_back(number_of(entity));
            EXPECT_EQ(numbers,
                      plain_.among(plain_.listed, [&](const Thing& it) { return it.active() && in(family)(it); }));
        }
        const Numbers asleep = plain_.among(plain_.asleep, std::not_fn(in(Kind::Room)));
        EXPECT_TRUE(std::ranges::all_of(asleep, [&](int number) { return bodies_.at(number)->asleep; }));
        EXPECT_TRUE(std::ranges::is_sorted(asleep, {}, [&](int number) { return bodies_.at(number)->rank; }));
    }

    void compare_queries() {
        const Box area = any_area(24);
        const auto first = [&](Kind family, const Box& within) {
            for (const int number : plain_.among(plain_.listed, in(family)))
                if (plain_[number].active() && overlap(plain_[number].box, within)) return number;
            return -1;
        };
        const auto found = [&](const Body* body) { return body == nullptr ? -1 : number_of(*body); };
        const Kind family = any_of(families);
        EXPECT_EQ(found(static_cast<const Entity*>(queries_.within(family, area))), first(family, area));
        EXPECT_EQ(queries_.solid_within(area), first(Kind::Solid, area) >= 0);
        const Box point{area.left, area.top, area.left, area.top};
        EXPECT_EQ(queries_.solid_at(area.left, area.top), first(Kind::Solid, point) >= 0);
        EXPECT_EQ(queries_.block_at(Kind::Block, area.left, area.top), first(Kind::Block, point) >= 0);
        const Box line{area.left, area.top, area.right, area.top};
        EXPECT_EQ(found(queries_.first_solid_crossing(line, outsider_)), first(Kind::Solid, line));
    }

    /// Walks both rooms in turn, with the same things happening on the way.
    void compare_walk() {
        const Kind family = any_of(families);
        auto walk = room_->each(family);
        plain_.walk(in(family), [&](int number) {
            ++walk;
            ASSERT_TRUE(walk != std::default_sentinel);
            EXPECT_EQ(number_of(*walk), number);
            if (dice_.one_in(4)) disturb_walk();
        });
        EXPECT_TRUE(++walk == std::default_sentinel);
    }

    void compare_solids() {
        Numbers ours;
        queries_.each_body(Kind::Solid, [&](const Body& solid) { ours.push_back(number_of(solid)); });
        EXPECT_EQ(ours, plain_.among(plain_.listed,
                                     [&](const Thing& it) { return it.active() && is_a(it.kind, Kind::Solid); }));
    }

private:
    template <class Choices>
    typename Choices::value_type any_of(const Choices& choices) {
        return choices[static_cast<std::size_t>(dice_.roll(0, static_cast<int>(choices.size()) - 1))];
    }

    Box any_area(int largest) {
        const int left = dice_.roll(-24, cells_across * cell_size);
        const int top = dice_.roll(-24, cells_across * cell_size);
        return {left, top, left + dice_.roll(0, largest), top + dice_.roll(0, largest)};
    }

    static Region region_of(const Box& box) { return {box.left, box.top, box.right - box.left, box.bottom - box.top}; }
    int number_of(const Body& body) const { return numbers_.at(&body); }

    /// Terrain that is off the grid is stored as an entity.
    void add() {
        Entity model;
        model.kind = any_of(kinds);
        model.sprite = Sprite::Brick;
        model.depth = model.sorted_depth = info(model.kind).depth;
        const int x = (dice_.roll(-1, cells_across - 1) * cell_size) + (dice_.one_in(8) ? 5 : 0);
        const int y = dice_.roll(0, cells_across - 1) * cell_size;
        model.move_to(x, y);
        const Body& block = model;
        Body* body = has_flag(model.kind, kind_flag::terrain) ? room_->add_terrain(block) : nullptr;
        if (body == nullptr) body = add_copy(*room_, model);
        numbers_[body] = plain_.add({model.kind, {x, y, x + 15, y + 15}, model.depth});
        bodies_.push_back(body);
        is_entity_.push_back(!body->is_terrain);
    }

    void add_marker() {
        const Box box = any_area(12);
        if (!room_->add_marker(box)) return;
        plain_.add({Kind::Room, box});
        bodies_.push_back(nullptr);
        is_entity_.push_back(false);
    }

    void destroy() {
        for (int count = dice_.roll(1, 6); count > 0 && !plain_.awake.empty(); --count) {
            const int number = any_of(plain_.awake);
            if (plain_[number].kind == Kind::Room) continue;
            plain_[number].destroyed = true;
            room_->mark_destroyed(*bodies_.at(number));
        }
    }

    void change_depth() {
        for (const int number : plain_.among(plain_.awake, std::not_fn(in(Kind::Solid))))
            if (is_entity_.at(number) && dice_.one_in(3)) stirred(number).depth = plain_[number].depth = any_of(depths);
    }

    void move() {
        for (const int number : plain_.among(plain_.awake, in(Kind::Monster))) {
            if (!dice_.one_in(3)) continue;
            const Box to = any_area(0);
            stirred(number).move_to(to.left, to.top);
            plain_[number].box = {to.left, to.top, to.left + 15, to.top + 15};
        }
    }

    Entity& stirred(int number) {
        auto& entity = static_cast<Entity&>(*bodies_.at(number));
        room_->stir(entity);
        return entity;
    }

    void let_rest() {
        std::array<bool, most_kinds> restful{};
        restful.fill(true);
        for (Entity& entity : room_->lively()) entity.strike_pose();
        room_->begin_frame(restful, [&](const Entity&) { return dice_.one_in(4) ? Rest::None : Rest::ForGood; });
    }

    void sort() {
        room_->draw([](Entity&) {});
        plain_.sort_by_depth();
    }

    void remove() {
        room_->remove_destroyed();
        plain_.remove_destroyed();
    }

    void sleep() {
        const Kind family = any_of(families);
        if (dice_.one_in(8)) {
            room_->sleep_all(outsider_);
            plain_.put_to_sleep([](const Thing&) { return true; });
        } else if (dice_.one_in(4)) {
            room_->sleep_family(family);
            plain_.put_to_sleep(in(family));
        } else {
            kept_ = grown(any_area(40), 30);
            wake_only();
        }
    }

    void wake() {
        const Box area = any_area(80);
        const Kind family = any_of(families);
        if (dice_.one_in(5)) {
            room_->wake_all();
            plain_.wake([](const Thing&) { return true; });
        } else if (dice_.one_in(3)) {
            room_->wake_family(family);
            plain_.wake(in(family));
        } else {
            room_->wake_inside(region_of(area));
            plain_.wake([&](const Thing& it) { return overlap(it.box, area); });
        }
    }

    /// As a level does on every frame, mostly with the same regions, so that the same cells come up time after time.
    void wake_only() {
        if (dice_.one_in(6)) regained_ = any_area(80);
        room_->wake_only(region_of(kept_), outsider_, {summoned_[0], summoned_[1]}, region_of(regained_));
        plain_.put_to_sleep([&](const Thing& it) { return !overlap(it.box, kept_); });
        plain_.wake([&](const Thing& it) { return overlap(it.box, kept_); });
        for (const Kind family : summoned_) plain_.wake(in(family));
        plain_.wake([&](const Thing& it) { return overlap(it.box, regained_); });
    }

    /// Sorting and removing come only between stages.
    void disturb_walk() {
        switch (dice_.roll(0, 4)) {
            case 0: return destroy();
            case 1: return sleep();
            case 2: return wake();
            default: return add();
        }
    }

    Random dice_;
    std::array<Kind, 2> summoned_{any_of(families), any_of(families)};
    PlainRoom plain_;
    std::unique_ptr<Entities> room_ = std::make_unique<Entities>();
    Silhouettes no_silhouettes_;
    Queries queries_{*room_, no_silhouettes_};
    Entity outsider_;
    Box kept_{0, 0, 30, 70};
    Box regained_{0, 0, 70, 70};
    std::vector<Body*> bodies_;
    std::vector<bool> is_entity_;
    std::map<const Body*, int> numbers_;
};

/// Reading a list brings it up to date, so some runs read seldom, to let changes pile up unseen.
void compare_under_random_changes(void (Twins::*compare)()) {
    for (int seed = 0; seed < 200; ++seed) {
        Twins twins(seed);
        for (int changes = 1; changes <= 400; ++changes) {
            twins.change();
            if (changes % (1 + (seed % 8)) == 0) (twins.*compare)();
            ASSERT_FALSE(testing::Test::HasFailure()) << "seed " << seed << ", after " << changes << " changes";
        }
    }
}

TEST(Entities, WakeAndSleepInThePlainOrder) { compare_under_random_changes(&Twins::compare_order); }
TEST(Entities, QueriesFindWhatAPlainScanFinds) { compare_under_random_changes(&Twins::compare_queries); }
TEST(Entities, AWalkFollowsAListThatChanges) { compare_under_random_changes(&Twins::compare_walk); }
TEST(Entities, TerrainTakesItsPlaceAmongSolids) { compare_under_random_changes(&Twins::compare_solids); }

TEST(Entities, ACrowdKeepsThePlainOrder) {
    for (int seed = 0; seed < 6; ++seed) {
        Twins twins(seed);
        twins.crowd();
        twins.crowd();
        for (int changes = 1; changes <= 120; ++changes) {
            twins.change();
            twins.compare_order();
            twins.compare_solids();
            ASSERT_FALSE(HasFailure()) << "seed " << seed << ", after " << changes << " changes";
        }
    }
}

TEST(Entities, AMarkerThatSleepsOnlyToWakeMakesTheListsTakeUpTheSortedOrder) {
    const auto room = std::make_unique<Entities>();
    Entity rock;
    rock.kind = Kind::Rock;
    const Entity* const front = add_copy(*room, rock);
    rock.depth = 5;
    const Entity* const back = add_copy(*room, rock);
    ASSERT_TRUE(room->add_marker({200, 0, 210, 10}));
    room->draw([](Entity&) {});
    const auto first_after_keeping = [&](int width) {
        room->wake_only({0, 0, width, 100}, rock, {}, {0, 0, 300, 100});
        return &*room->each(Kind::Rock).begin();
    };
    EXPECT_EQ(first_after_keeping(200), front);
    EXPECT_EQ(first_after_keeping(199), back);
}

TEST(Entities, AnimationsEndInOrderAndTheirRulesSeeLaterOnesAsTheyWereDrawn) {
    std::array<bool, most_kinds> kinds{};
    kinds[index_of(Kind::Explosion)] = true;
    const int frames = info(Sprite::Explosion).frames;
    for (int seed = 0; seed < 100; ++seed) {
        Random dice(seed);
        const auto room = std::make_unique<Entities>();
        std::vector<std::pair<const Entity*, int>> in_order;  // With each one's image before the frame.
        for (int count = 0; count < 12; ++count) {
            Entity model;
            model.kind = dice.one_in(3) ? Kind::Rock : Kind::Explosion;
            model.sprite = Sprite::Explosion;
            model.depth = dice.roll(0, 3);
            model.image = dice.roll(frames - 2, frames - 1);
            in_order.emplace_back(add_copy(*room, model), rounded(model.image));
        }
        std::ranges::stable_sort(in_order, {}, [](const auto& it) { return -it.first->depth; });
        std::vector<const Entity*> expected;
        for (const auto& [entity, image] : in_order)
            if (entity->kind == Kind::Explosion && image == frames - 1) expected.push_back(entity);

        std::vector<const Entity*> finished;
        room->draw_and_animate([](Entity&) {}, kinds,
                               [&](const Entity& ending) {
                                   finished.push_back(&ending);
                                   for (bool is_animated = true; const auto& [entity, image] : in_order) {
                                       EXPECT_EQ(room->image_of(*entity), is_animated ? (image + 1) % frames : image)
                                           << "seed " << seed;
                                       is_animated = is_animated && entity != &ending;
                                   }
                               });
        ASSERT_EQ(finished, expected) << "seed " << seed;
        for (const auto& [entity, image] : in_order) ASSERT_EQ(room->image_of(*entity), (image + 1) % frames);
    }
}

TEST(Entities, ABedIsAFloorOnlyIfNothingElseTouchesAndBuriedOnlyIfAllDoes) {
    Random dice(4);
    const auto room = std::make_unique<Entities>();
    const auto no_silhouettes = std::make_unique<Silhouettes>();
    const Queries queries(*room, *no_silhouettes);
    Entity block;
    block.sprite = Sprite::Brick;
    for (int cell = 0; cell < 144; ++cell) {
        block.kind = dice.one_in(25) ? Kind::PushBlock : Kind::Brick;
        block.move_to(cell % 12 * cell_size, cell / 12 * cell_size);
        if (block.kind == Kind::PushBlock) add_copy(*room, block);
        else if (dice.one_in(2)) room->add_terrain(static_cast<const Body&>(block));
    }
    std::map<Bed, int> counts;
    Entity item;
    for (int trial = 0; trial < 100'000; ++trial) {
        item.bounds = dice.one_in(2) ? Bounds{-2, -2, 2, 2} : Bounds{-7, -8, 7, 8};
        item.move_to(Real(dice.roll(0, 380)) / 2, dice.roll(0, 190));
        const Bed bed = queries.bed_of(item);
        ++counts[bed];
        if (bed == Bed::Other) continue;
        const bool buried = bed == Bed::Buried;
        ASSERT_EQ(queries.contacts_of(item), (Contacts{buried, buried, buried, true}));
        ASSERT_EQ(queries.solid_within(surround_of(item).inner), buried);
    }
    EXPECT_GT(counts[Bed::Floor], 100);
    EXPECT_GT(counts[Bed::Buried], 100);
}

TEST(Entities, AFullRoomRefusesMoreAndAFreedSlotForgetsItsLastUser) {
    const auto room = std::make_unique<Entities>();
    Entity rock;
    rock.kind = Kind::Rock;
    const Ref first = add_copy(*room, rock)->ref();
    for (std::size_t count = 1; count < least_room; ++count) ASSERT_NE(add_copy(*room, rock), nullptr);
    EXPECT_EQ(add_copy(*room, rock), nullptr);

    room->mark_destroyed(*room->find(first));
    EXPECT_EQ(add_copy(*room, rock), nullptr);
    room->remove_destroyed();
    const Entity* heir = add_copy(*room, rock);
    ASSERT_NE(heir, nullptr);
    EXPECT_EQ(heir->slot, first.slot);
    EXPECT_EQ(room->find(first), nullptr);
    EXPECT_EQ(room->find(heir->ref()), heir);
}

TEST(Entities, TheRoomDoublesUpToItsLimitAndACopyHasAsMuch) {
    const auto room = std::make_unique<Entities>();
    Entity rock;
    rock.kind = Kind::Rock;
    const Ref first = add_copy(*room, rock)->ref();
    for (std::size_t count = 1; count < most_room; ++count) {
        if (count % 1000 == 0) room->make_room();
        ASSERT_NE(add_copy(*room, rock), nullptr) << count;
        if (count != 20'000) continue;
        const auto copy = std::make_unique<Entities>(*room);
        EXPECT_EQ(copy->room(), 4 * least_room);
        EXPECT_EQ(copy->awake().size(), count + 1);
    }
    room->make_room();
    EXPECT_EQ(add_copy(*room, rock), nullptr);
    EXPECT_EQ(room->find(first)->kind, Kind::Rock);

    room->clear();
    EXPECT_EQ(room->find(first), nullptr);
    room->make_room();
    EXPECT_EQ(room->room(), least_room);
}

}  // namespace
}  // namespace whipcrack
