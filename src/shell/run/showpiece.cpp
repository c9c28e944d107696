#include "shell/run/showpiece.hpp"

#include "game/world/world.hpp"
#include "media/draw/render.hpp"
#include "shell/desk/painter.hpp"

namespace whipcrack {

std::optional<Replay> machines_best_run(const Pack& pack) {
    constexpr std::array<std::string_view, 2> texts{
#include "builtin_replay.inc"
        ,
#include "original_replay.inc"
    };
    for (const std::string_view text : texts)
        if (Replay run = parse_replay(text, "content/runs"); run.pack->hash == pack.hash) return run;
    return {};
}

void Showpiece::tick(bool is_at_title) {
    if (!is_at_title || (session_ && session_->frames_played() >= replay_->frames)) return dismiss();
    if (++idle_ticks_ == idle_ticks_before) {
        replay_ = machines_best_run(*pack_);
        if (replay_) session_.emplace(*pack_, *replay_);
    }
    if (!session_) return;
    // The intro, the title and the tallies are left out.
    do session_->advance(replay_->input.at(session_->frames_played()));
    while (!session_->world().in_level() && session_->frames_played() < replay_->frames);
}

void Showpiece::dismiss() {
    idle_ticks_ = 0;
    session_.reset();
}

bool Showpiece::draw(Picture& picture) const {
    if (!session_) return false;
    render(session_->world(), *pack_, picture);
    Painter(*pack_, picture).tag(4, screen_height - 14, "THE MACHINE'S BEST RUN. PRESS ANY KEY", colour::gold);
    return true;
}

}  // namespace whipcrack
