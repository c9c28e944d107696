#include "shell/session.hpp"

#include "game/world.hpp"
#include "shell/warn.hpp"

namespace whipcrack {

Session::Session(const Pack& pack, const Replay& opening)
    : content_{&pack, opening.files}, world_(std::make_unique<World>()) {
    start(*world_, content_, opening.setup);
    take_stock();
}

Session::~Session() = default;

void Session::advance(Input input) {
    step(*world_, content_, input);
    ++frame_;
    take_stock();
}

void Session::take_stock() {
    const Summary now = summary(*world_);
    quit_ = now.quit;
    if (now.overflowed && !overflowed_) {
        overflowed_ = true;
        warn(
            fmt::format("on frame {} the world ran out of room and left some things uncreated, so from there on the "
                        "run may differ from the original's",
                        frame_));
    }
}

}  // namespace whipcrack
