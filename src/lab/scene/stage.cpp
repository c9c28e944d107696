#include "lab/scene/stage.hpp"

#include "content/bad_input.hpp"
#include "game/game.hpp"
#include "game/run_stopped.hpp"
#include "game/world.hpp"

namespace whipcrack {

Stage::Stage(const Scene& scene, const Pack& pack)
    : scene_(&scene),
      content_{&pack, scene.replay.files},
      take_(scene.replay),
      next_seed_(scene.replay.setup.seed),
      world_(std::make_unique_for_overwrite<World>()) {
    take_.pack = PackStamp{pack.name, pack.hash};
}

Stage::~Stage() = default;

const Replay& Stage::next_take() {
    constexpr int most_tries = 20'000;
    for (int tries = 0; tries < most_tries; ++tries) {
        take_.setup = scene_->replay.setup;
        take_.setup.seed = static_cast<std::int32_t>(next_seed_++);
        started_ = false;
        if (!scene_->search || accepts(*scene_->search)) return take_;
    }
    throw BadInput(scene_->file, "none of 20,000 seeds has a level like the one under [find]");
}

bool Stage::accepts(const Search& search) {
    start(*world_, content_, take_.setup);
    const Sight sight{world_.get()};
    if (!std::ranges::all_of(search.where, [&](const Expression& it) { return is_true(it.whole(sight)); }))
        return false;
    started_ = search.at.empty();
    if (started_) return true;
    const Value x = search.at[0].whole(sight);
    const Value y = search.at[1].whole(sight);
    if (!std::holds_alternative<double>(x) || !std::holds_alternative<double>(y)) return false;
    take_.setup.player_at = {std::get<double>(x), std::get<double>(y)};
    if (const auto problem = start_problem(take_.setup)) throw BadInput(scene_->file, *problem);
    return true;
}

void Stage::play(int last, const Memories& memories, const std::function<void(int, const Sight&)>& look) {
    if (!std::exchange(started_, false)) start(*world_, content_, take_.setup);
    Sight sight{world_.get(), scene_->origin()};
    for (int frame = -1; frame <= last; ++frame) {
        if (frame >= 0) step(*world_, content_, take_.input.at(frame));
        throw_if_stopped(*world_, scene_->file);
        remember(memories, frame, sight);
        look(frame, sight);
    }
}

}  // namespace whipcrack
