#include "shell/input/keyboard.hpp"

#include <algorithm>
#include <bitset>

namespace whipcrack {

bool Keyboard::is_down(Button button) const {
    return std::ranges::any_of(held_, [&](const auto& key) { return key.second == button; });
}

void Keyboard::press(int key, Button button) {
    const bool was_down = is_down(button);
    if (!held_.emplace(key, button).second || was_down) return;

    // Taps that pile up during a stall must not play on for long after it: this one joins the one before.
    constexpr int longest_backlog = 4;
    if (std::ranges::count(waiting_, button, &InputEvent::button) >= longest_backlog) {
        const auto last_release = std::ranges::find(waiting_.rbegin(), waiting_.rend(), button, &InputEvent::button);
        waiting_.erase(std::prev(last_release.base()));
    } else {
        waiting_.push_back({InputEvent::Type::Press, button});
    }
}

void Keyboard::release(int key) {
    const auto gone = held_.extract(key);
    if (gone && !is_down(gone.mapped())) waiting_.push_back({InputEvent::Type::Release, gone.mapped()});
}

void Keyboard::release_all() {
    while (!held_.empty()) release(held_.begin()->first);
}

void Keyboard::catch_up(const std::bitset<256>& down) {
    waiting_.clear();
    for (std::size_t code = 0; code < down.size(); ++code)
        if (const auto button = static_cast<Button>(code); is_down(button) != down[code])
            waiting_.push_back({down[code] ? InputEvent::Type::Release : InputEvent::Type::Press, button});
}

std::vector<InputEvent> Keyboard::take_frame() {
    std::vector<InputEvent> now;
    std::vector<InputEvent> later;
    std::bitset<256> changed;
    for (const InputEvent& event : waiting_) {
        (changed[event.button] ? later : now).push_back(event);
        changed[event.button] = true;
    }
    waiting_ = std::move(later);
    return now;
}

}  // namespace whipcrack
