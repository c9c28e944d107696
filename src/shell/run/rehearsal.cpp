#include "shell/run/rehearsal.hpp"

#include <algorithm>

#include "session/session.hpp"
#include "shell/input/event.hpp"

namespace whipcrack {

void rehearse(const Pack& pack, const Replay& replay, const std::string& file, int last) {
    try {
        Session session(pack, replay);
        session.follow(replay.input, std::min(last, replay.frames - 1) + 1);
    } catch (const RunStopped& stop) {
        throw RunStopped(file, stop);
    }
}

void refuse_missing_screens(const Pack& pack, const Replay& replay, const std::string& file) {
    const InputEvent editor_key{InputEvent::Type::Press, key::function(2)};
    std::optional<int> last;
    for (auto frame = replay.input.next_frame(0); frame; frame = replay.input.next_frame(*frame + 1))
        if (std::ranges::count(replay.input.at(*frame), editor_key) > 0) last = frame;
    if (last) rehearse(pack, replay, file, *last);
}

}  // namespace whipcrack
