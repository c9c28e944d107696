#include "lab/scene/takes.hpp"

#include "base/bad_input.hpp"
#include "content/hash.hpp"
#include "content/load.hpp"
#include "game/world/world.hpp"

namespace whipcrack {
namespace {

std::unique_ptr<const Pack> with_own_chunks(const Scene& scene, const Pack& pack) {
    if (scene.chunks.empty()) return nullptr;
    auto own = std::make_unique<Pack>(pack);
    for (const auto& [pool, tiles] : scene.chunks) {
        const auto index = static_cast<std::size_t>(pool);
        own->chunks[index].assign(static_cast<std::size_t>(pool_table[index].count), tiles);
    }
    own->hash = hash_rules(*own);
    return own;
}

}  // namespace

std::optional<std::string> unmet_need(const Scene& scene, const Pack& pack) {
    if (!scene.needs_original || pack.hash == original_pack_hash) return {};
    return "it needs the original's pack";
}

Takes::Takes(const Scene& scene, const Pack& pack)
    : scene_(&scene),
      own_pack_(with_own_chunks(scene, pack)),
      content_(std::make_shared<Content>(Content{own_pack_ ? own_pack_.get() : &pack, scene.replay.files})),
      take_(scene.replay),
      next_seed_(scene.replay.setup.seed) {
    if (const auto need = unmet_need(scene, pack)) throw BadInput(scene.file, *need + ": give --pack");
    take_.pack = PackStamp{pack.name, content_->pack->hash};
}

void Takes::start_take() {
    if (session_) session_->restart(content_, take_.setup);
    else session_.emplace(content_, take_.setup);
}

const Replay& Takes::next() try {
    constexpr int most_tries = 20'000;
    for (int tries = 0; tries < most_tries; ++tries) {
        take_.setup = scene_->replay.setup;
        take_.setup.seed = static_cast<std::int32_t>(next_seed_++);
        started_ = false;
        if (!scene_->search || accepts(*scene_->search)) return take_;
    }
    throw BadInput(scene_->file, "none of 20,000 seeds has a level like the one under [find]");
} catch (const RunStopped& stop) {
    throw RunStopped(scene_->file, stop);
}

bool Takes::accepts(const Search& search) {
    start_take();
    const Sight sight{&session_->world()};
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

void Takes::play(int last, const Memories& memories, const std::function<void(int, const Sight&)>& look) try {
    if (!std::exchange(started_, false)) start_take();
    Sight sight{&session_->world(), scene_->origin()};
    for (int frame = -1; frame <= last; ++frame) {
        if (frame >= 0) session_->advance(take_.input.at(frame));
        remember(memories, frame, sight);
        look(frame, sight);
    }
} catch (const RunStopped& stop) {
    throw RunStopped(scene_->file, stop);
}

}  // namespace whipcrack
