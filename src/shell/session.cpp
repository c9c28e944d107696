#include "shell/session.hpp"

#include <fmt/format.h>

#include "game/world.hpp"

namespace whipcrack {

RunStopped::RunStopped(int at, const std::string& reason)
    : BadInput(at < 0 ? "at the start" : fmt::format("frame {}", at), reason), frame(at) {}

Session::Session(const Pack& pack, const Replay& opening)
    : content_(std::make_shared<Content>(Content{&pack, opening.files})),
      world_(std::make_unique_for_overwrite<World>()) {
    start(*world_, *content_, opening.setup, &file_use_);
    throw_if_stopped(frame_);
}

Session::Session(const Session& other) : world_(std::make_unique_for_overwrite<World>()) { *this = other; }

Session& Session::operator=(const Session& other) {
    if (this == &other) return *this;
    content_ = other.content_;
    *world_ = *other.world_;
    frame_ = other.frame_;
    file_use_ = other.file_use_;
    return *this;
}

Session::~Session() = default;

void Session::advance(Input input) {
    step(*world_, *content_, input, &file_use_);
    throw_if_stopped(frame_ + 1);
    ++frame_;
}

bool Session::has_quit() const { return world_->quit; }

void Session::throw_if_stopped(int frame) const {
    if (world_->stopped()) throw RunStopped(frame, *stop_reason(*world_));
}

}  // namespace whipcrack
