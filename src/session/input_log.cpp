#include "session/input_log.hpp"

#include <utility>

namespace whipcrack {

InputLog::Page::Page(std::shared_ptr<Page> before, std::vector<TimedEvent> full)
    : previous(std::move(before)), events(std::move(full)) {}

/// One page at a time, as a long run would overflow the stack.
InputLog::Page::~Page() {
    while (previous.use_count() == 1) previous = std::shared_ptr(previous->previous);
}

void InputLog::append(int frame, Input input) {
    constexpr std::size_t page_size = 256;
    for (const InputEvent& event : input) latest_.push_back({frame, event});
    if (latest_.size() < page_size) return;
    last_full_ = std::make_shared<Page>(last_full_, latest_);
    latest_.clear();
}

void InputLog::clear() {
    last_full_.reset();
    latest_.clear();
}

Timeline InputLog::timeline() const {
    std::vector<const std::vector<TimedEvent>*> pages{&latest_};
    for (const Page* page = last_full_.get(); page != nullptr; page = page->previous.get())
        pages.push_back(&page->events);
    Timeline timeline;
    for (; !pages.empty(); pages.pop_back())
        for (const auto& [frame, event] : *pages.back()) timeline.append(frame, {&event, 1});
    return timeline;
}

}  // namespace whipcrack
