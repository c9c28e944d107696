// All the input of a run so far. However long it is, a copy is cheap: copies share what they have in common.
#pragma once

#include <memory>
#include <vector>

#include "formats/replay/replay.hpp"

namespace whipcrack {

class InputLog {
public:
    /// Frames must come in order.
    void append(int frame, Input input);
    void clear();
    [[nodiscard]] Timeline timeline() const;

private:
    struct Page {
        Page(std::shared_ptr<Page> before, std::vector<TimedEvent> full);
        Page(const Page&) = delete;
        Page& operator=(const Page&) = delete;
        ~Page();

        std::shared_ptr<Page> previous;
        std::vector<TimedEvent> events;
    };

    std::shared_ptr<Page> last_full_;
    std::vector<TimedEvent> latest_;
};

}  // namespace whipcrack
