#include "agent/game.hpp"

#include "content/bad_input.hpp"
#include "game/player/costume.hpp"
#include "game/world.hpp"

namespace whipcrack::agent {

std::shared_ptr<const Stage> make_stage(std::shared_ptr<const Pack> pack, GameFiles files) {
    Content content{pack.get(), std::move(files)};
    return std::make_shared<const Stage>(Stage{std::move(pack), std::move(content)});
}

Setup Opening::setup(std::int32_t seed, int level) const {
    Setup setup = custom_level.empty()
                      ? setup_for_level(seed, level)
                      : Setup{.seed = seed, .start = Setup::Start::Custom, .custom_level = custom_level};
    for (const Override& line : overrides) {
        if (const auto problem = override_problem(line)) throw BadInput("start_with", *problem);
        std::erase_if(setup.overrides, [&](const Override& rolled) { return rolled.name == line.name; });
        setup.overrides.push_back(line);
    }
    if (const auto problem = start_problem(setup)) throw BadInput(*problem);
    return setup;
}

Game::Game(std::shared_ptr<const Stage> stage, Setup setup) : world_(std::make_unique_for_overwrite<World>()) {
    restart(std::move(stage), std::move(setup));
}

Game::Game(const Game& other) : world_(std::make_unique_for_overwrite<World>()) { *this = other; }

Game& Game::operator=(const Game& other) {
    if (this == &other) return *this;
    log_ = other.log_;
    stage_ = other.stage_;
    setup_ = other.setup_;
    *world_ = *other.world_;
    stop_ = other.stop_;
    frames_played_ = other.frames_played_;
    return *this;
}

Game::~Game() = default;

void Game::restart(std::shared_ptr<const Stage> stage, Setup setup) {
    setup_ = std::make_shared<const Setup>(std::move(setup));
    stage_ = std::move(stage);
    log_.clear();
    stop_.reset();
    frames_played_ = 0;
    start(*world_, stage_->content, *setup_);
    throw_if_stopped(*world_);
}

void Game::play(Input input) {
    if (world_->quit) return;
    if (stop_) throw RunStopped(*stop_);
    step(*world_, stage_->content, input);
    if (world_->stopped()) take_back_and_throw();
    log_.append(frames_played_++, input);
}

void Game::take_back_and_throw() {
    stop_ = std::make_shared<const RunStopped>(frames_played_, *stop_reason(*world_));
    const Timeline input = log_.timeline();
    start(*world_, stage_->content, *setup_);
    for (int frame = 0; frame < frames_played_; ++frame) step(*world_, stage_->content, input.at(frame));
    throw RunStopped(*stop_);
}

void Game::hold(Held buttons) {
    const auto key_of = [&](std::size_t bit) { return world_->keys[static_cast<std::size_t>(held_actions[bit])]; };
    // By key, as a replay may have bound two actions to one.
    std::bitset<256> changing = world_->buttons.down;
    std::bitset<256> wanted;
    for (unsigned rest = buttons % (1U << held_actions.size()); rest != 0; rest &= rest - 1)
        wanted[key_of(static_cast<std::size_t>(std::countr_zero(rest)))] = true;
    changing ^= wanted;
    FixedVector<InputEvent, held_actions.size()> events;
    for (std::size_t bit = 0; bit < held_actions.size(); ++bit) {
        const Button key = key_of(bit);
        if (!changing[key]) continue;
        changing[key] = false;
        events.push_back({wanted[key] ? InputEvent::Type::Press : InputEvent::Type::Release, key});
    }
    play({events.begin(), events.size()});
}

void Game::follow(const Timeline& input, int frames) {
    while (frames_played_ < frames && !world_->quit) play(input.at(frames_played_));
}

Replay Game::replay() const {
    if (frames_played_ > max_replay_frames) throw BadInput("the run", frame_limit_complaint);
    return {.setup = *setup_,
            .files = stage_->content.files,
            .pack = PackStamp{pack()->name, pack()->hash},
            .input = log_.timeline(),
            .frames = frames_played_};
}

bool is_leaving_level(const World& world) { return world.in_level() && world.player.present && is_exiting(world); }

}  // namespace whipcrack::agent
