// The Spider drops from the ceiling as he passes, and then hops after him.
#include "game/monsters/spider.hpp"

#include "game/effects/effects.hpp"

namespace whipcrack {
namespace {

constexpr Timer drowned{1};

constexpr Species hanging_spider_species{.hit_points = 1,
                                         .bounds = {4, 0, 12, 12},
                                         .image_speed = 0.4_r,
                                         .cause = Cause::Spider,
                                         .tallied = Tallied::Spider,
                                         .nameless = true,
                                         .tile = 's'};
constexpr Species spider_species{.hit_points = 1,
                                 .bounds = {1, 5, 15, 16},
                                 .image_speed = 0.4_r,
                                 .cause = Cause::Spider,
                                 .tallied = Tallied::Spider,
                                 .gravity = 0.2_r};

struct Spider : Monster {
    enum class Doing : std::uint8_t { Idle, Recovering, Hopping, Drowned };
    using enum Doing;

    Doing doing = Idle;
};

void step_hanging(Play& play, Monster& spider) {
    if (!in_view(play, spider)) return;
    if (play.solid_at(spider.x + 8, spider.y + 4)) spider.hit_points = 0;
    if (spider.hit_points < 1) die(play, spider);
    else if (lets_go(play, spider, 8)) drop_as(play, spider, Kind::Spider);
}

void start_hopping(Play& play, Spider& spider) {
    switch_to(spider, Spider::Hopping);
    if (on_floor(play, spider)) hop_at_player(play, spider, 0, 2);
}

void hunt(Play& play, Spider& spider) {
    if (is_doing(spider, Spider::Idle)) {
        spider.start_timer(next_hop, play.random.roll(5, 20));
        switch_to(spider, Spider::Recovering);
    } else if (is_doing(spider, Spider::Recovering)) {
        if (on_floor(play, spider)) spider.vx = 0;
    } else if (is_doing(spider, Spider::Hopping) && play.distance(spider, Kind::Character) < 90) {
        if (!on_floor(play, spider)) return;
        hop_at_player(play, spider, 8, 2);
        maybe_tire(play, spider);
    } else if (!is_doing(spider, Spider::Drowned)) {
        switch_to(spider, Spider::Idle);
    }
}

void drown(Play& play, Spider& spider) {
    switch_to(spider, Spider::Drowned);
    spider.show(Sprite::SpiderDrowning);
    spider.start_timer(drowned, 30);
    spider.set_velocity(0, 0.2_r);
    splash(play, spider.x + 8, spider.y);
}

void step_spider(Play& play, Spider& spider) {
    if (endure_world(play, spider)) {
        fall(play, spider);
        if (crushed(play, spider)) spider.hit_points = 0;
        if (spider.hit_points < 1) die(play, spider);
        cling_to_walls(play, spider);
        hunt(play, spider);
        if (under_ceiling(play, spider)) spider.vy = 1;
    }
    if (!is_doing(spider, Spider::Drowned) && play.liquid_at(spider.x + 8, spider.y + 8)) drown(play, spider);
}

void finish_flipping(Play& /*play*/, Spider& spider) {
    if (spider.sprite == Sprite::SpiderFlip) spider.show(Sprite::Spider);
}

}  // namespace

const MonsterBehaviour behaviour::hanging_spider{hanging_spider_species,
                                                 Rules<Monster>{.step = rule<step_hanging>, .rest = rule<rest_unseen>}};

const MonsterBehaviour behaviour::spider{spider_species,
                                         Rules<Spider>{
                                             .timers = {{{next_hop, rule<start_hopping>}, {drowned, rule<vanish>}}},
                                             .step = rule<step_spider>,
                                             .animation_end = rule<finish_flipping>,
                                         }};

}  // namespace whipcrack
