#include <gtest/gtest.h>

#include <memory>

#include "engine/math/random.hpp"
#include "engine/plain_room.hpp"

namespace whipcrack {
namespace {

TEST(Watch, StirsWhatRestsUnseenOnceItIsWithinTheMargins) {
    Random dice(1);
    const auto room = std::make_unique<Entities>();
    for (int count = 0; count < 300; ++count) {
        Entity model;
        model.become(dice.one_in(2) ? Kind::Snake : Kind::GoldBar);
        model.x = Real(dice.roll(0, 2600)) / 4;
        model.y = Real(dice.roll(0, 2200)) / 4;
        add_copy(*room, model)->strike_pose();
    }
    std::array<bool, most_kinds> restful{};
    restful.fill(true);
    View view{150, 150};
    int rests_near_the_view = 0;
    for (int frame = 0; frame < 600; ++frame) {
        const int reach = dice.one_in(20) ? 300 : 3;
        for (int* place : {&view.x, &view.y}) *place = std::clamp(*place + dice.roll(-reach, reach), 0, 320);
        room->watch(view, TwoDoubles{});
        for (const Slot slot : room->awake()) {
            const Entity& it = (*room)[slot];
            if (it.rest == Rest::None) continue;
            ASSERT_FALSE(view.sees(it, Watch::margin_before, Watch::margin_after)) << frame;
            rests_near_the_view += view.sees(it, Watch::margin_before + 2, Watch::margin_after + 2) ? 1 : 0;
        }
        room->begin_frame(restful, [&](const Entity& it) {
            return room->is_clear_for(Rest::WhileUnseen, it) ? Rest::WhileUnseen : Rest::None;
        });
    }
    EXPECT_GT(rests_near_the_view, 100);
}

}  // namespace
}  // namespace whipcrack
