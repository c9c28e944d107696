#include "session/tape.hpp"

#include <algorithm>
#include <cassert>

#include "game/world/world.hpp"
#include "session/levels_in_reach.hpp"

namespace whipcrack {

namespace {

/// The more things a world has room for, the fewer are kept: some 200 MiB at most, and 12 in a generated level.
std::size_t most_copies_of(const World& world) {
    return std::max<std::size_t>(2, 96 * least_room / world.entities.room());
}

constexpr int nearby_spacing = 50;

}  // namespace

Tape::Tape(const Pack& pack, Replay replay) : pack_(&pack), replay_(std::move(replay)), now_{Session(pack, replay_)} {
    replay_.pack = PackStamp{pack.name, pack.hash};
    replay_.input.cut(replay_.frames);
    take_note();
}

Replay Tape::up_to(const Session& end) const {
    Replay part{.setup = replay_.setup,
                .files = end.files_needed(),
                .pack = replay_.pack,
                .input = replay_.input,
                .frames = end.frame() + 1,
                .tools = replay_.tools};
    part.input.cut(part.frames);
    return part;
}

void Tape::advance() {
    try {
        now_.session.advance(replay_.input.at(frame() + 1));
    } catch (const RunStopped& stop) {
        now_ = std::prev(copies_.lower_bound(stop.frame))->second;
        seek(stop.frame - 1);
        throw;
    }
    take_note();
}

void Tape::take_note() {
    now_.splits.note(world(), frame());
    now_.tune.note(sounds(world()));
    now_.has_shown_list |= world().screens.menu.open;
    if ((frame() + 1) % spacing_ != 0) return;
    copies_.try_emplace(frame(), now_);
    while (copies_.size() > most_copies_of(world())) {
        spacing_ *= 2;
        std::erase_if(copies_, [&](const auto& copy) { return (copy.first + 1) % spacing_ != 0; });
    }
}

Session Tape::session_at(int frame) const {
    if (frame == this->frame()) return session();
    Session session = std::prev(copies_.upper_bound(std::max(frame, -1)))->second.session;
    while (session.frame() < frame) session.advance(replay_.input.at(session.frame() + 1));
    return session;
}

void Tape::seek(int frame) {
    const int goal = std::clamp(frame, -1, last_frame());
    const State* from = &std::prev(copies_.upper_bound(goal))->second;
    for (const State* other : {nearby_ ? &*nearby_ : from, static_cast<const State*>(&now_)})
        if (other->session.frame() <= goal && other->session.frame() >= from->session.frame()) from = other;
    if (from != &now_) now_ = *from;
    while (this->frame() < goal) {
        if (this->frame() == goal - nearby_spacing) nearby_ = now_;
        advance();
    }
}

void Tape::forget_from(int frame) {
    copies_.erase(copies_.lower_bound(frame), copies_.end());
    if (nearby_ && nearby_->session.frame() >= frame) nearby_.reset();
}

void Tape::cut() {
    replay_.frames = frame() + 1;
    replay_.input.cut(replay_.frames);
    forget_from(replay_.frames);
}

void Tape::record(Input input) {
    assert(at_end());
    if (replay_.frames == max_replay_frames) throw RunStopped(replay_.frames, std::string(frame_limit_complaint));
    replay_.input.append(replay_.frames++, input);
    try {
        advance();
    } catch (const RunStopped&) {
        cut();
        throw;
    }
}

void Tape::set_input(int from_frame, Timeline input, int frames) {
    seek(std::min(frame(), from_frame - 1));
    replay_.frames = frames;
    replay_.input = std::move(input);
    replay_.input.cut(replay_.frames);
    forget_from(from_frame);
}

void Tape::change(int from_frame, Timeline input, int frames) {
    assert(from_frame >= 0 && from_frame <= frames);
    if (frames > max_replay_frames) throw RunStopped(max_replay_frames, std::string(frame_limit_complaint));
    const int stood = frame();
    const Replay before = replay_;
    set_input(from_frame, std::move(input), frames);
    try {
        seek(last_frame());
    } catch (const RunStopped&) {
        set_input(from_frame, before.input, before.frames);
        seek(stood);
        throw;
    }
    seek(stood);
}

bool Tape::reach_for(const GameFiles& levels) {
    assert(at_end());
    GameFiles files = with_other_levels(replay_.files, session().file_use(), now_.has_shown_list, levels);
    if (files == replay_.files) return false;
    Replay wider = replay_;
    wider.files = std::move(files);
    *this = Tape(*pack_, std::move(wider));
    seek(last_frame());
    return true;
}

}  // namespace whipcrack
