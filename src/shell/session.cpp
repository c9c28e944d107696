#include "shell/session.hpp"

#include "game/world.hpp"

namespace whipcrack {

Session::Session(const Pack& pack, const Replay& opening)
    : content_(std::make_shared<Content>(Content{&pack, opening.files})),
      world_(std::make_unique_for_overwrite<World>()) {
    start(*world_, *content_, opening.setup, &file_use_);
    throw_if_stopped(*world_);
}

Session::Session(const Session& other) { *this = other; }

Session& Session::operator=(const Session& other) {
    if (this == &other) return *this;
    content_ = other.content_;
    if (!world_) packed_ = other.world_ ? std::make_shared<const PackedWorld>(*other.world_) : other.packed_;
    else if (other.world_) *world_ = *other.world_;
    else other.packed_->unpack_into(*world_);
    frame_ = other.frame_;
    file_use_ = other.file_use_;
    return *this;
}

Session::~Session() = default;

World& Session::unpacked() const {
    if (!world_) {
        world_ = std::make_unique_for_overwrite<World>();
        std::exchange(packed_, nullptr)->unpack_into(*world_);
    }
    return *world_;
}

void Session::advance(Input input) {
    step(unpacked(), *content_, input, &file_use_);
    throw_if_stopped(*world_);
    ++frame_;
}

bool Session::has_quit() const { return world().quit; }

}  // namespace whipcrack
