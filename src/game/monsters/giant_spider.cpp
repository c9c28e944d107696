// The Giant Spider hops like a small one, crawls through low gaps, spits webs, and leaves gems and paste.
#include "game/effects/effects.hpp"
#include "game/items/item.hpp"
#include "game/items/treasure.hpp"
#include "game/monsters/spider.hpp"
#include "game/monsters/touch.hpp"

namespace whipcrack {
namespace {

constexpr Species hanging_giant_spider_species{.hit_points = 10,
                                               .bounds = {0, 0, 32, 16},
                                               .image_speed = 0.4_r,
                                               .cause = Cause::GiantSpider,
                                               .tallied = Tallied::GiantSpider,
                                               .nameless = true,
                                               .tile = 'S'};
constexpr Species giant_spider_species{.hit_points = 10,
                                       .bounds = {2, 16, 30, 32},
                                       .image_speed = 0.8_r,
                                       .cause = Cause::GiantSpider,
                                       .tallied = Tallied::GiantSpider,
                                       .stomp = {16, 16, 16},
                                       .bite = 2,
                                       .build = Build::Giant,
                                       .crack = Lash::Chips,
                                       .gravity = 0.3_r};

struct GiantSpider : Monster {
    enum class Doing : std::uint8_t { Idle, Recovering, Hopping, Crawling, Squirting };
    using enum Doing;

    Doing doing = Idle;
    int frames_to_squirt = 0;
};

bool giant_in_view(const Play& play, const Monster& spider) { return play.view.sees(spider, 32, 0); }

void burst(Play& play, Monster& spider) {
    const Point belly{spider.x + 16, spider.y + 24};
    for (int gems = play.random.roll(1, 3); gems > 0; --gems) pop_out_gem(play, big_gems, belly.x, belly.y);
    spawn_free(play, Kind::Paste, belly.x, belly.y);
    spill_blood(play, belly.x, belly.y, 4);
    count_kill(play, spider);
    play.destroy(spider);
}

void create_hanging(Play& play, Monster& spider) {
    create_monster(play, spider);
    play.spawn(Kind::Web, spider.x, spider.y + 16);
    play.spawn(Kind::Web, spider.x + 16, spider.y + 16);
}

void step_hanging_giant(Play& play, Monster& spider) {
    if (!giant_in_view(play, spider)) return;
    if (play.solid_at(spider.x + 16, spider.y + 8)) spider.hit_points = 0;
    if (spider.hit_points < 1) burst(play, spider);
    else if (spider.hit_points < species_of(spider).hit_points || lets_go(play, spider, 16))
        drop_as(play, spider, Kind::GiantSpider);
}

void refill_glands(Play& play, GiantSpider& spider) { spider.frames_to_squirt = play.random.roll(100, 1000); }

void create_giant(Play& play, GiantSpider& spider) {
    create_monster(play, spider);
    spider.frames_immune = 10;
    refill_glands(play, spider);
    play.sound(Sound::GiantSpider);
}

/// Says whether it had a floor to hop from.
bool hop_as_giant(Play& play, GiantSpider& spider, int least_speed) {
    spider.show(Sprite::GiantSpiderJump);
    if (!on_floor(play, spider)) return false;
    spider.show(Sprite::GiantSpider);
    hop_at_player(play, spider, 16, least_speed);
    return true;
}

void start_giant_hopping(Play& play, GiantSpider& spider) {
    if (spider.sprite == Sprite::GiantSpiderSquirt) return;
    switch_to(spider, GiantSpider::Hopping);
    hop_as_giant(play, spider, 2);
}

bool is_wedged(Play& play, const GiantSpider& spider) { return under_ceiling(play, spider) && on_floor(play, spider); }

void crawl_as_giant(Play& play, GiantSpider& spider) {
    spider.show(Sprite::GiantSpiderCrawl);
    if (!is_wedged(play, spider)) switch_to(spider, GiantSpider::Idle);
    else if (wall_at(play, spider, Facing::Right)) spider.vx = -1;
    else if (wall_at(play, spider, Facing::Left)) spider.vx = 1;
}

void hunt_as_giant(Play& play, GiantSpider& spider) {
    if (spider.frames_to_squirt > 0) --spider.frames_to_squirt;
    if (spider.is_down()) return switch_to(spider, GiantSpider::Idle);
    switch (spider.doing) {
        case GiantSpider::Idle:
            if (spider.sprite != Sprite::GiantSpiderFlip) spider.show(Sprite::GiantSpider);
            spider.start_timer(next_hop, play.random.roll(5, 20));
            switch_to(spider, spider.frames_to_squirt == 0 ? GiantSpider::Squirting : GiantSpider::Recovering);
            break;
        case GiantSpider::Crawling: crawl_as_giant(play, spider); break;
        case GiantSpider::Squirting:
            spider.show(Sprite::GiantSpiderSquirt);
            if (spider.image < 5 || spider.frames_to_squirt != 0) break;
            play.spawn(Kind::WebBall, spider.x + 16, spider.y + 16);
            refill_glands(play, spider);
            break;
        case GiantSpider::Recovering:
            if (on_floor(play, spider)) spider.vx = 0;
            break;
        case GiantSpider::Hopping:
            if (play.distance(spider, Kind::Character) >= 120) {
                switch_to(spider, GiantSpider::Idle);
            } else if (hop_as_giant(play, spider, 3)) {
                play.sound(Sound::SpiderJump);
                maybe_tire(play, spider);
            }
    }
}

void step_giant(Play& play, GiantSpider& spider) {
    if (!giant_in_view(play, spider)) return;
    fall(play, spider);
    if (spider.frames_immune > 0) --spider.frames_immune;
    if (play.solid_at(spider.x + 16, spider.y + 24)) spider.hit_points = 0;
    if (spider.hit_points < 1) burst(play, spider);
    cling_to_walls(play, spider);
    if (!is_doing(spider, GiantSpider::Crawling) && is_wedged(play, spider)) {
        switch_to(spider, GiantSpider::Crawling);
        spider.vx = sign(facing_towards(play.hero().x, spider.x + 16));
    }
    hunt_as_giant(play, spider);
    if (under_ceiling(play, spider)) spider.vy = 1;
}

void touch_as_giant(Play& play, GiantSpider& spider, Entity& /*hero*/) {
    const Touch touch = touch_between(play, spider);
    if (touch == Touch::Bite) buffet(play, spider, Cause::GiantSpider);
    if (touch != Touch::Stomp) return;
    take_stomp(play, spider);
    bleed_on_spikes(play, spider);
    play.spawn(Kind::Blood, spider.x + 16, spider.y + 24);
}

void end_giant_animation(Play& /*play*/, GiantSpider& spider) {
    if (spider.sprite == Sprite::GiantSpiderFlip) spider.show(Sprite::GiantSpider);
    else if (spider.sprite == Sprite::GiantSpiderSquirt) switch_to(spider, GiantSpider::Idle);
    else return;
    spider.image_speed = 0.4_r;
}

}  // namespace

const MonsterBehaviour behaviour::hanging_giant_spider{
    hanging_giant_spider_species, Rules<Monster>{.create = rule<create_hanging>, .step = rule<step_hanging_giant>}};

const MonsterBehaviour behaviour::giant_spider{giant_spider_species,
                                               Rules<GiantSpider>{
                                                   .create = rule<create_giant>,
                                                   .timers = {{{next_hop, rule<start_giant_hopping>}}},
                                                   .step = rule<step_giant>,
                                                   .meetings = {{{Kind::Character, rule<touch_as_giant>}}},
                                                   .animation_end = rule<end_giant_animation>,
                                               }};

}  // namespace whipcrack
