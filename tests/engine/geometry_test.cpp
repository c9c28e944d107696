// The quick ways of geometry against the plain ones.
#include <gtest/gtest.h>

#include <memory>
#include <set>

#include "engine/collision/coverage.hpp"
#include "engine/math/random.hpp"
#include "engine/plain_room.hpp"
#include "engine/store/packed_box.hpp"

namespace whipcrack {
namespace {

/// In quarters of a pixel, so that halves come up.
Real any_coordinate(Random& dice) { return Real(dice.roll(-200, 200)) / 4; }

Box any_box(Random& dice) {
    Box box;
    for (int* edge : {&box.left, &box.top, &box.right, &box.bottom}) *edge = dice.roll(-4, 4);
    return box;
}

TEST(Geometry, FourAtATimeRoundsAsOneAtATime) {
    Random dice(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const Real x = any_coordinate(dice);
        const Real y = any_coordinate(dice);
        const FineArea area = fine_area_between(x + 7, y, x, y + 3);
        EXPECT_EQ(area.boxes, (Box{floored(x), floored(y), floored(x + 7), floored(y + 3)}));
        EXPECT_EQ(area.pixels, (Box{rounded(x), rounded(y), rounded(x + 7), rounded(y + 3)}));
    }
}

TEST(Geometry, AProbeMeetsWhatOverlaps) {
    Random dice(2);
    for (int trial = 0; trial < 5000; ++trial) {
        const Box one = any_box(dice);
        const Box other = any_box(dice);
        EXPECT_EQ(Probe(one).meets(corners_of(other)), overlap(one, other));
    }
}

TEST(Geometry, PackedBoxesMeetWhatOverlapsAndMissNothingFarAway) {
    Random dice(4);
    for (int trial = 0; trial < 2000; ++trial) {
        const int shift = trial % 4 == 0 ? dice.roll(-1, 1) * 65536 : 0;
        std::array<PackedBox, 8> packed{};
        const FourInts one = corners_of(any_box(dice)) + shift;
        unsigned expected = 0;
        for (unsigned lane = 0; lane < 8; ++lane) {
            const FourInts box = corners_of(any_box(dice)) + shift;
            packed[lane] = PackedBox(box);
            if (shift != 0 || overlap(box_with(box), box_with(one))) expected |= 1U << lane;
        }
        EXPECT_EQ(PackedProbe(one).meeting(packed.data()), expected);
    }
}

TEST(Geometry, ASearchOfPackedBoxesVisitsEachHitOnceFromTheLast) {
    Random dice(5);
    std::array<PackedBox, 208> boxes{};
    for (std::size_t count = 0; count <= 200; ++count) {
        const Box area = any_box(dice);
        std::vector<std::size_t> expected;
        for (std::size_t index = boxes.size(); index-- > 0;) {
            const Box box = any_box(dice);
            boxes[index] = PackedBox(corners_of(box));
            if (index < count && overlap(box, area)) expected.push_back(index);
        }
        std::vector<std::size_t> visited;
        each_meeting(std::span(boxes).first(count), PackedProbe(area),
                     [&](std::size_t index) { visited.push_back(index); });
        EXPECT_EQ(visited, expected);
    }
}

TEST(Geometry, WhatFillsItsBoxCoversAllOfItAndNoMore) {
    const auto no_silhouettes = std::make_unique<Silhouettes>();
    int filling = 0;
    for (std::size_t sprite = 0; sprite < sprite_count; ++sprite) {
        Entity entity;
        entity.sprite = static_cast<Sprite>(sprite);
        entity.move_to(33, 50);
        if (!fills_its_box(entity)) continue;
        ++filling;
        const Coverage coverage(entity, 0, *no_silhouettes);
        const Box box = box_of(entity);
        for (const int x : {box.left - 1, box.left, box.right, box.right + 1})
            for (const int y : {box.top - 1, box.top, box.bottom, box.bottom + 1})
                EXPECT_EQ(coverage.crosses({x, y, x, y}), overlap(box, {x, y, x, y})) << info(entity.sprite).name;
        entity.x += 0.5_r;
        EXPECT_FALSE(fills_its_box(entity));
    }
    EXPECT_GT(filling, 100);
}

TEST(WakingSet, FindsWhatOverlapsAtEverySizeAndNoticesAMove) {
    Random dice(3);
    const auto room = std::make_unique<Entities>();
    for (int count = 0; count < 60; ++count) {
        Entity model;
        model.kind = dice.one_in(3) ? Kind::Snake : Kind::Rock;
        model.sprite = info(model.kind).sprite;
        model.x = any_coordinate(dice) / 2;
        model.y = any_coordinate(dice) / 2;
        Entity& newest = *add_copy(*room, model);

        std::multiset<Slot> found;
        std::multiset<Slot> expected;
        room->each_overlapping(PackedProbe(room->noted_box_of(newest)),
                               [&](const Entity& it) { found.insert(it.slot); });
        for (const Slot slot : room->awake())
            if (overlap(box_of((*room)[slot]), box_of(newest))) expected.insert(slot);
        EXPECT_EQ(found, expected);

        newest.y += 2;
        room->update_boxes([](FourInts, PackedBox) {});
        EXPECT_EQ(room->noted_box_of(newest), PackedBox(corners_of(newest)));
    }
}

}  // namespace
}  // namespace whipcrack
