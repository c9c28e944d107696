#include "lab/facts/arena.hpp"

#include "formats/level/level.hpp"
#include "game/core/species.hpp"
#include "game/game.hpp"
#include "game/items/bomb.hpp"
#include "game/items/handling.hpp"
#include "game/monsters/creatures.hpp"
#include "game/monsters/monkey.hpp"
#include "game/shops/shopkeeper.hpp"

namespace whipcrack {
namespace {

constexpr std::size_t floor_row = 20;
constexpr int floor_y = (floor_row + 1) * cell_size;
constexpr int frames_to_settle = 30;
constexpr int frames_to_connect = 90;
constexpr int for_good = 1000;

std::string arena_level() {
    CustomLevel level;
    level.rows.fill(std::string(CustomLevel::width, '0'));
    level.rows[floor_row - 1][15] = '@';
    level.door_labels = {""};
    return format_level(level);
}

std::string_view status_of(const Entity& entity) {
    const Fields fields = fields_of(entity);
    const Fields::Value* status = fields.find("status");
    return status != nullptr ? std::get<std::string_view>(*status) : "Idle";
}

/// Frames are counted from the start of the attack.
struct Timing {
    int touch = 0;
    int release = 0;
};

class Bout {
public:
    Bout(const Play& play, const Attack& attack, Kind kind, const Spot& spot)
        : play_(play), attack_(attack), target_(enter(kind, spot)), serial_(target_.serial), pose_(target_) {
        for (int frame = 0; frame < frames_to_settle; ++frame) {
            hold_still();
            play_frame();
        }
        hold_still();
        // Its sprite, and so its box, may have changed by now.
        move_into_place(target_, spot);
        pose_ = Berth(target_);
    }

    /// Launches the attack, and gives its timing if it touches the target.
    std::optional<Timing> attack(std::vector<Sample>& samples) {
        launch();
        std::optional<int> touch;
        for (int frame = 0; frame < frames_to_connect; ++frame) {
            keep_in_line(frame);
            play_frame(frame);
            if (!touch && is_reached()) touch = frame;
            if (!touch) continue;
            samples.push_back(sample());
            if (play_.exists(Kind::WebBall)) continue;  // It has yet to spread.
            watch(samples);
            return Timing{*touch, frame};
        }
        return std::nullopt;
    }

    void stand_by(const Timing& timing, std::vector<Sample>& samples) {
        for (int frame = 0; frame <= timing.release; ++frame) {
            keep_in_line(frame);
            play_frame();
            if (frame >= timing.touch) samples.push_back(sample());
        }
        watch(samples);
    }

private:
    Entity& enter(Kind kind, const Spot& spot) {
        Entity& hero = play_.hero();
        if (spot.from_ledge) {
            play_.place(Kind::Brick, hero.x - 8, hero.y - 8);
            hero.y -= cell_size;
        }
        if (attack_.delivery == Delivery::WindUp) play_.player.facing = Facing::Left;
        play_.run.gear[Gear::SpikeShoes] = attack_.spike_shoes;
        play_.run.arrows = 1;
        if (attack_.holding != Kind::None) take_out(play_, attack_.holding);

        Entity& target = play_.spawn(kind, hero.x, hero.y);
        if (Item* const item = if_a<Item>(target)) item->cost = 0;
        if (Flesh* const flesh = flesh_of(target)) {
            flesh->frames_to_go = for_good;
            flesh->frames_immune = 0;
        }
        if (auto* const monkey = if_a<Monkey>(target)) monkey->doing = Monkey::Idle;  // Off its vine.
        if (auto* const keeper = if_a<Shopkeeper>(target)) {
            keeper->has_gun = false;
            if (spot.angry) keeper->doing = Shopkeeper::Patrolling;
        }
        target.set_velocity(0, 0);

        move_into_place(target, spot);
        if (kind == Kind::Piranha || kind == Kind::DeadFish || kind == Kind::Megamouth) {
            Box pool = box_of(target);
            pool.right += 4 * cell_size;
            pool.bottom = floor_y - 1;
            fill(pool, Kind::WaterSwim);
        }
        return target;
    }

    void move_into_place(Entity& target, const Spot& spot) const {
        const Box box = box_of(target);
        const bool lands_on_it = attack_.delivery == Delivery::Drop || attack_.delivery == Delivery::Warp;
        target.x += play_.hero().x + spot.gap - (lands_on_it ? (box.left + box.right) / 2 : box.left);
        target.y = floor_y - spot.lift - (target.kind == Kind::Ghost ? target.height() : target.bounds.bottom);
    }

    void fill(const Box& area, Kind kind) {
        for (int row = area.top / cell_size; row <= area.bottom / cell_size; ++row)
            for (int column = area.left / cell_size; column <= area.right / cell_size; ++column)
                play_.place(kind, column * cell_size, row * cell_size);
    }

    void launch() {
        const Box box = box_of(target_);
        const Point middle{(box.left + box.right) / 2, (box.top + box.bottom) / 2};
        play_.random = Random(1);  // The Teleporter then goes equally far for every spot.
        if (attack_.delivery == Delivery::Blast) shorten_fuse(play_.spawn<Bomb>(Kind::Bomb, middle), 1);
        if (attack_.delivery == Delivery::Hazard)
            fill({box.left - 4, floor_y - cell_size, box.right + 4, floor_y - 1}, attack_.striker);
        if (attack_.delivery != Delivery::Drop) return;
        play_.hero().move_to(
            target_.kind == Kind::Megamouth ? target_.x + species_of(target_.kind).stomp.middle : middle.x,
            box.top - 12);
        play_.player.stance = Stance::Falling;
        exposed_ = true;
    }

    /// Onto a hazard it is dropped, fast enough to be impaled.
    void keep_in_line(int frame) {
        if (is_gone()) return;
        const bool drops = attack_.delivery == Delivery::Hazard;
        if (!drops || frame == 0) hold_still();
        if (drops && frame == 0) target_.vy = 4;
    }

    void hold_still() {
        play_.world.entities.stir(target_);
        pose_.lend_own_state_to(target_);
        target_.move_to(pose_.entity().x, pose_.entity().y);
        target_.set_velocity(0, 0);
        target_.timers = {};
    }

    /// `frame` counts from the start of the attack, if there is one.
    void play_frame(int frame = -1) {
        if (!exposed_) play_.player.frames_invincible = for_good;
        else if (frame == 0) play_.player.frames_invincible = 0;
        const bool by_key = attack_.delivery != Delivery::Drop && attack_.delivery != Delivery::Blast &&
                            attack_.delivery != Delivery::Hazard;
        const InputEvent key{frame == 0 ? InputEvent::Type::Press : InputEvent::Type::Release,
                             play_.key_for(Action::Attack)};
        step(play_.world, play_.content, {&key, by_key && (frame == 0 || frame == attack_.frames_pressed) ? 1U : 0U});
    }

    [[nodiscard]] bool is_gone() const { return target_.serial != serial_ || target_.destroyed; }

    /// What is used up by a hit is no longer there to be seen touching, but then the target shows it.
    [[nodiscard]] bool is_reached() const {
        const int own_wear = target_.kind == Kind::MagmaMan ? 1 : 0;
        if (is_gone() || hit_points_of(target_) + own_wear < hit_points_of(pose_.entity())) return true;
        bool touched = false;
        for (const Entity& striker : play_.each(attack_.striker))
            touched |= (!has_state<Portable>(striker) || !as<Portable>(striker).held) && play_.touch(striker, target_);
        return touched;
    }

    [[nodiscard]] Sample sample() const {
        return {.at = {target_.x, target_.y},
                .vy = target_.vy,
                .hit_points = hit_points_of(target_),
                .status = status_of(target_),
                .gone = is_gone(),
                .melted = is_gone() && play_.exists(Kind::Magma),
                .he_is_paid = play_.run.uncounted_money + play_.run.money > 0,
                .he_is_hurt = exposed_ && play_.run.life < CustomLevel().hearts,
                .he_is_dead = exposed_ && (play_.player.dead || play_.run.life <= 0)};
    }

    void watch(std::vector<Sample>& samples) {
        // A web shows only on what moves. A Magma Man would melt off the ground.
        if (attack_.striker == Kind::WebBall && !is_gone() && target_.kind != Kind::MagmaMan) target_.vy = -4;
        for (int frame = 0; frame < attack_.frames_watched && !is_gone(); ++frame) {
            play_frame();
            samples.push_back(sample());
        }
    }

    Play play_;
    Attack attack_;

    bool exposed_ = false;  ///< Only in a stomp can he be hurt.
    Entity& target_;
    std::uint32_t serial_;
    Berth pose_;
};

}  // namespace

Arena::Arena(const Pack& pack)
    : content_{&pack, {{level_path("arena"), arena_level()}}},
      empty_(std::make_unique_for_overwrite<World>()),
      world_(std::make_unique_for_overwrite<World>()) {
    Setup setup;
    setup.start = Setup::Start::Custom;
    setup.custom_level = "arena";
    start(*empty_, content_, setup);
    // A hole in the floor would do harm that is not the attack's own.
    Play play(*empty_, content_);
    for (int x = cell_size; x < empty_->room_width - cell_size; x += cell_size)
        play.place(Kind::Brick, x, floor_y).invincible = true;
    for (int frame = 0; frame < frames_to_settle; ++frame) step(*empty_, content_, {});
}

Play Arena::fresh() {
    *world_ = *empty_;
    return {*world_, content_};
}

std::optional<AttackTrial> Arena::run(const Attack& attack, Kind target, const Spot& spot) {
    AttackTrial trial;
    const auto timing = Bout(fresh(), attack, target, spot).attack(trial.attacked);
    if (!timing) return std::nullopt;
    Bout(fresh(), attack, target, spot).stand_by(*timing, trial.left_alone);
    return trial;
}

}  // namespace whipcrack
