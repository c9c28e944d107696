#include "formats/replay/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cassert>

#include "formats/text/text.hpp"

namespace whipcrack {
namespace {

bool changes(const InputEvent& event, Button button) {
    return event.button == button && (event.type == InputEvent::Type::Press || event.type == InputEvent::Type::Release);
}

}  // namespace

Timeline::Timeline(std::vector<TimedEvent> events) {
    std::ranges::stable_sort(events, {}, &TimedEvent::frame);
    frames_.reserve(events.size());
    events_.reserve(events.size());
    for (const auto& [frame, event] : events) append(frame, {&event, 1});
}

void Timeline::append(int frame, Input input) {
    assert(frame + 1 >= end_frame());
    frames_.insert(frames_.end(), input.size(), frame);
    events_.insert(events_.end(), input.begin(), input.end());
}

Input Timeline::at(int frame) const {
    const auto first = std::ranges::lower_bound(frames_, frame);
    const auto end = std::find_if(first, frames_.end(), [=](int later) { return later != frame; });
    return Input(events_).subspan(static_cast<std::size_t>(first - frames_.begin()),
                                  static_cast<std::size_t>(end - first));
}

std::optional<int> Timeline::next_frame(int frame) const {
    const auto found = std::ranges::lower_bound(frames_, frame);
    return found == frames_.end() ? std::nullopt : std::optional(*found);
}

bool Timeline::rerolls() const { return std::ranges::count(events_, InputEvent::Type::Reroll, &InputEvent::type) > 0; }

void Timeline::cut(int frame) {
    frames_.erase(std::ranges::lower_bound(frames_, frame), frames_.end());
    events_.resize(frames_.size());
}

bool Timeline::is_held(int frame, Button button) const {
    auto at = static_cast<std::size_t>(std::ranges::upper_bound(frames_, frame) - frames_.begin());
    while (at-- > 0)
        if (changes(events_[at], button)) return events_[at].type == InputEvent::Type::Press;
    return false;
}

void Timeline::set_held(int frame, Button button, bool held) {
    std::vector<TimedEvent> kept;
    for (std::size_t at = 0; at < events_.size(); ++at)
        if (!changes(events_[at], button) || (frames_[at] != frame && frames_[at] != frame + 1))
            kept.push_back({frames_[at], events_[at]});
    const auto change = [&](int when, bool from, bool to) {
        if (from != to) kept.push_back({when, {to ? InputEvent::Type::Press : InputEvent::Type::Release, button}});
    };
    change(frame, is_held(frame - 1, button), held);
    change(frame + 1, held, is_held(frame + 1, button));
    *this = Timeline(std::move(kept));
}

void Timeline::stay_open_through(int frame) {
    std::vector<TimedEvent> kept;
    for (std::size_t at = 0; at < events_.size(); ++at)
        if (events_[at].type != InputEvent::Type::Close || frames_[at] > frame)
            kept.push_back({frames_[at], events_[at]});
    *this = Timeline(std::move(kept));
}

void Timeline::shift(int frame, int by) {
    for (int& when : frames_)
        if (when >= frame) when = std::max(when + by, frame);
}

std::vector<std::string_view> Tools::names() const {
    std::vector<std::string_view> names;
    for (std::size_t tool = 0; tool < tool_names.size(); ++tool)
        if (((used_ >> tool) & 1U) != 0) names.push_back(tool_names[tool]);
    return names;
}

std::optional<std::string> pack_warning(const Replay& replay, const Pack& pack) {
    if (!replay.pack)
        return fmt::format("the replay names no pack, so it plays with {}", quoted_for_message(pack.name));
    if (replay.pack->hash == pack.hash) return std::nullopt;
    return fmt::format("recorded with the pack {} ({:016x}) but played with {} ({:016x}), so the run may differ",
                       quoted_for_message(replay.pack->name), replay.pack->hash, quoted_for_message(pack.name),
                       pack.hash);
}

}  // namespace whipcrack
