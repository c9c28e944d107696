#include "shell/session.hpp"

#include "game/world.hpp"
#include "shell/warn.hpp"

namespace whipcrack {

Session::Session(const Pack& pack, const Replay& opening)
    : content_(std::make_shared<Content>(Content{&pack, opening.files})),
      world_(std::make_unique_for_overwrite<World>()) {
    start(*world_, *content_, opening.setup);
    take_stock();
}

Session::Session(const Session& other) : world_(std::make_unique_for_overwrite<World>()) { *this = other; }

Session& Session::operator=(const Session& other) {
    if (this == &other) return *this;
    content_ = other.content_;
    *world_ = *other.world_;
    frame_ = other.frame_;
    quit_ = other.quit_;
    overflowed_ = overflowed_ || other.overflowed_;
    return *this;
}

Session::~Session() = default;

void Session::advance(Input input) {
    step(*world_, *content_, input);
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
