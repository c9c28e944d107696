#include "shell/run/splicer.hpp"

#include "platform/workers.hpp"
#include "search/search.hpp"

namespace whipcrack {
namespace {

constexpr std::size_t most_undone = 200;

int first_difference(const Timeline& one, const Timeline& other, int frames) {
    for (int frame = 0; frame < frames; ++frame) {
        frame = std::min(one.next_frame(frame).value_or(frames), other.next_frame(frame).value_or(frames));
        if (frame < frames && !std::ranges::equal(one.at(frame), other.at(frame))) return frame;
    }
    return frames;
}

}  // namespace

Splicer::Version Splicer::current() const { return {game_->tape().replay().input, game_->tape().replay().frames}; }

void Splicer::put_in_place(Version next, Author author) {
    const Replay& now = game_->tape().replay();
    const int from = first_difference(now.input, next.input, std::min(now.frames, next.frames));
    game_->change(from, std::move(next.input), next.frames, author);
}

void Splicer::apply(Version next, bool goes_on, Author author) {
    Version before = current();
    put_in_place(std::move(next), author);
    if (!goes_on) earlier_.push_back(std::move(before));
    if (earlier_.size() > most_undone) earlier_.pop_front();
}

void Splicer::paint(int first, int last, Button button, bool held, bool goes_on) {
    Version next = current();
    for (int frame = first; frame <= last; ++frame) next.input.set_held(frame, button, held);
    next.input.stay_open_through(last);
    next.frames = std::max(next.frames, last + 1);
    apply(std::move(next), goes_on);
}

void Splicer::insert_frame() {
    Version next = current();
    next.input.shift(game_->tape().frame() + 1, 1);
    ++next.frames;
    apply(std::move(next));
}

void Splicer::delete_frame() {
    const int frame = game_->tape().frame();
    if (frame < 0) return;
    Version next = current();
    // What changed on it and changes back on the next must leave no press behind.
    for (const Button button : game_->setup().keys)
        next.input.set_held(frame, button, next.input.is_held(frame + 1, button));
    next.input.shift(frame, -1);
    --next.frames;
    apply(std::move(next));
}

void Splicer::replace(const Replay& other) { apply({other.input, other.frames}, false, Author::File); }

int Splicer::improve_stretch(int frames) {
    constexpr std::int64_t frames_for_each_thread = 300'000;
    const Tape& tape = game_->tape();
    const int end = tape.frame() + 1;
    Replay so_far = tape.replay();
    so_far.input.cut(so_far.frames = end);
    const std::size_t threads = platform::core_count();
    const auto found =
        search::find_fastest(search::quest_for_haste(*pack_, std::move(so_far), std::max(end - frames, 0)),
                             {[&](const search::Progress& now) {
                                 return now.frames_played < frames_for_each_thread * static_cast<int>(threads);
                             }},
                             threads);
    if (!found) return 0;

    const int saved = end - found->replay.frames;
    Version next{found->replay.input, tape.replay().frames - saved};
    const Timeline& old = tape.replay().input;
    for (const Button key : game_->setup().keys)
        if (const bool was_held = old.is_held(end - 1, key); next.input.is_held(end - saved, key) != was_held)
            next.input.append(end - saved, std::array{InputEvent{
                                               was_held ? InputEvent::Type::Press : InputEvent::Type::Release, key}});
    for (auto frame = old.next_frame(end); frame; frame = old.next_frame(*frame + 1))
        next.input.append(*frame - saved, old.at(*frame));
    game_->mark(Tool::Search);
    apply(std::move(next));
    game_->seek(end - saved - 1);
    return saved;
}

bool Splicer::undo() {
    if (earlier_.empty()) return false;
    put_in_place(earlier_.back());
    earlier_.pop_back();
    return true;
}

}  // namespace whipcrack
