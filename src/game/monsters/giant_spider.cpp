// The Giant Spider hops like a small one, crawls through low gaps, spits webs, and leaves gems and paste.
#include "game/effects/effects.hpp"
#include "game/items/item.hpp"
#include "game/items/treasure.hpp"
#include "game/monsters/spider.hpp"
#include "game/monsters/touch.hpp"

namespace whipcrack {
namespace {

bool giant_in_view(const Play& play, const Actor& spider) { return play.view.sees(spider, 32, 0); }

void burst(Play& play, Actor& spider) {
    const Point belly{spider.x + 16, spider.y + 24};
    for (int gems = play.random.roll(1, 3); gems > 0; --gems) pop_out_gem(play, big_gems, belly.x, belly.y);
    spawn_free(play, Kind::Paste, belly.x, belly.y);
    spill_blood(play, belly.x, belly.y, 4);
    count_kill(play, spider);
    play.destroy(spider);
}

void create_hanging(Play& play, Actor& spider) {
    create_monster(play, spider);
    play.spawn(Kind::Web, spider.x, spider.y + 16);
    play.spawn(Kind::Web, spider.x + 16, spider.y + 16);
}

void step_hanging_giant(Play& play, Actor& spider) {
    if (!giant_in_view(play, spider)) return;
    if (play.solid_at(spider.x + 16, spider.y + 8)) spider.hit_points = 0;
    if (spider.hit_points < 1) burst(play, spider);
    else if (spider.hit_points < species_of(spider).hit_points || lets_go(play, spider, 16))
        drop_as(play, spider, Kind::GiantSpider);
}

void reload(Play& play, Actor& spider) { spider.own = own::GiantSpider{play.random.roll(100, 1000)}; }

void create_giant(Play& play, Actor& spider) {
    create_monster(play, spider);
    spider.frames_immune = 10;
    reload(play, spider);
    play.sound(Sound::GiantSpider);
}

/// Says whether it had a floor to hop from.
bool hop_as_giant(Play& play, Actor& spider, int least_speed) {
    spider.show(Sprite::GiantSpiderJump);
    if (!on_floor(play, spider)) return false;
    spider.show(Sprite::GiantSpider);
    hop_at_player(play, spider, 16, least_speed);
    return true;
}

void start_giant_hopping(Play& play, Actor& spider) {
    if (spider.sprite == Sprite::GiantSpiderSquirt) return;
    spider.status = Status::Hopping;
    hop_as_giant(play, spider, 2);
}

bool is_wedged(Play& play, const Actor& spider) { return under_ceiling(play, spider) && on_floor(play, spider); }

void crawl_as_giant(Play& play, Actor& spider) {
    spider.show(Sprite::GiantSpiderCrawl);
    if (!is_wedged(play, spider)) spider.status = Status::Idle;
    else if (wall_at(play, spider, Facing::Right)) spider.vx = -1;
    else if (wall_at(play, spider, Facing::Left)) spider.vx = 1;
}

void hunt_as_giant(Play& play, Actor& spider) {
    int& frames_to_squirt = spider.as<own::GiantSpider>().frames_to_squirt;
    if (frames_to_squirt > 0) --frames_to_squirt;
    switch (spider.status) {
        case Status::Idle:
            if (spider.sprite != Sprite::GiantSpiderFlip) spider.show(Sprite::GiantSpider);
            spider.start_timer(next_hop, play.random.roll(5, 20));
            spider.status = frames_to_squirt == 0 ? Status::Squirting : Status::Recovering;
            break;
        case Status::Crawling: crawl_as_giant(play, spider); break;
        case Status::Squirting:
            spider.show(Sprite::GiantSpiderSquirt);
            if (spider.image < 5 || frames_to_squirt != 0) break;
            play.spawn(Kind::WebBall, spider.x + 16, spider.y + 16);
            reload(play, spider);
            break;
        case Status::Recovering:
            if (on_floor(play, spider)) spider.vx = 0;
            break;
        default:
            if (spider.status != Status::Hopping || play.distance(spider, Kind::Character) >= 120) {
                spider.status = Status::Idle;
            } else if (hop_as_giant(play, spider, 3)) {
                play.sound(Sound::SpiderJump);
                maybe_tire(play, spider);
            }
    }
}

void step_giant(Play& play, Actor& spider) {
    if (!giant_in_view(play, spider)) return;
    fall(play, spider);
    if (spider.frames_immune > 0) --spider.frames_immune;
    if (play.solid_at(spider.x + 16, spider.y + 24)) spider.hit_points = 0;
    if (spider.hit_points < 1) burst(play, spider);
    cling_to_walls(play, spider);
    if (spider.status != Status::Crawling && is_wedged(play, spider)) {
        spider.status = Status::Crawling;
        spider.vx = sign(facing_towards(play.hero().x, spider.x + 16));
    }
    hunt_as_giant(play, spider);
    if (under_ceiling(play, spider)) spider.vy = 1;
}

void touch_as_giant(Play& play, Actor& spider, Actor& /*hero*/) {
    const Touch touch = touch_between(play, spider);
    if (touch == Touch::Bite) buffet(play, spider, Cause::GiantSpider);
    if (touch != Touch::Stomp) return;
    take_stomp(play, spider);
    bleed_on_spikes(play, spider);
    play.spawn(Kind::Blood, spider.x + 16, spider.y + 24);
}

void end_giant_animation(Play& /*play*/, Actor& spider) {
    if (spider.sprite == Sprite::GiantSpiderFlip) spider.show(Sprite::GiantSpider);
    else if (spider.sprite == Sprite::GiantSpiderSquirt) spider.status = Status::Idle;
    else return;
    spider.image_speed = 0.4_r;
}

}  // namespace

const Behaviour behaviour::hanging_giant_spider{.create = create_hanging, .step = step_hanging_giant};

const Behaviour behaviour::giant_spider{
    .create = create_giant,
    .timers = {{{next_hop, start_giant_hopping}}},
    .step = step_giant,
    .meetings = {{{Kind::Character, touch_as_giant}}},
    .animation_end = end_giant_animation,
};

}  // namespace whipcrack
