// The Spider drops from the ceiling as he passes, and then hops after him.
#include "game/monsters/spider.hpp"

#include "game/effects/effects.hpp"

namespace whipcrack {
namespace {

constexpr Timer drowned{1};

void step_hanging(Play& play, Actor& spider) {
    if (!in_view(play, spider)) return;
    if (play.solid_at(spider.x + 8, spider.y + 4)) spider.hit_points = 0;
    if (spider.hit_points < 1) die(play, spider);
    else if (lets_go(play, spider, 8)) drop_as(play, spider, Kind::Spider);
}

void start_hopping(Play& play, Actor& spider) {
    spider.status = Status::Hopping;
    if (on_floor(play, spider)) hop_at_player(play, spider, 0, 2);
}

void hunt(Play& play, Actor& spider) {
    if (spider.status == Status::Idle) {
        spider.start_timer(next_hop, play.random.roll(5, 20));
        spider.status = Status::Recovering;
    } else if (spider.status == Status::Recovering) {
        if (on_floor(play, spider)) spider.vx = 0;
    } else if (spider.status == Status::Hopping && play.distance(spider, Kind::Character) < 90) {
        if (!on_floor(play, spider)) return;
        hop_at_player(play, spider, 8, 2);
        maybe_tire(play, spider);
    } else if (spider.status != Status::Drowned) {
        spider.status = Status::Idle;
    }
}

void drown(Play& play, Actor& spider) {
    spider.status = Status::Drowned;
    spider.show(Sprite::SpiderDrowning);
    spider.start_timer(drowned, 30);
    spider.set_velocity(0, 0.2_r);
    splash(play, spider.x + 8, spider.y);
}

void step_spider(Play& play, Actor& spider) {
    if (endure_world(play, spider)) {
        fall(play, spider);
        if (crushed(play, spider)) spider.hit_points = 0;
        if (spider.hit_points < 1) die(play, spider);
        cling_to_walls(play, spider);
        hunt(play, spider);
        if (under_ceiling(play, spider)) spider.vy = 1;
    }
    if (spider.status != Status::Drowned && play.liquid_at(spider.x + 8, spider.y + 8)) drown(play, spider);
}

void finish_flipping(Play& /*play*/, Actor& spider) {
    if (spider.sprite == Sprite::SpiderFlip) spider.show(Sprite::Spider);
}

}  // namespace

const Behaviour behaviour::hanging_spider{.step = step_hanging};

const Behaviour behaviour::spider{
    .timers = {{{next_hop, start_hopping}, {drowned, vanish}}},
    .step = step_spider,
    .animation_end = finish_flipping,
};

}  // namespace whipcrack
