#include "session/session.hpp"

#include "game/world/world.hpp"

namespace whipcrack {

std::shared_ptr<const Content> shared_content(std::shared_ptr<const Pack> pack, GameFiles files) {
    struct Owner {
        std::shared_ptr<const Pack> pack;
        Content content;
    };
    const auto owner = std::make_shared<Owner>(Owner{std::move(pack), {nullptr, std::move(files)}});
    owner->content.pack = owner->pack.get();
    return {owner, &owner->content};
}

Session::Session(std::shared_ptr<const Content> content, Setup setup) { restart(std::move(content), std::move(setup)); }

Session::Session(const Pack& pack, const Replay& opening)
    : Session(std::make_shared<Content>(Content{&pack, opening.files}), opening.setup) {}

Session::Session(const Session& other, WorldPacking packing) { become(other, packing); }

Session& Session::operator=(const Session& other) {
    if (this != &other) become(other, WorldPacking::Small);
    return *this;
}

void Session::become(const Session& other, WorldPacking packing) {
    content_ = other.content_;
    if (!world_) packed_ = other.world_ ? std::make_shared<const PackedWorld>(*other.world_, packing) : other.packed_;
    else if (other.world_) *world_ = *other.world_;
    else other.packed_->unpack_into(*world_);
    setup_ = other.setup_;
    log_ = other.log_;
    stop_ = other.stop_;
    frame_ = other.frame_;
    file_use_ = other.file_use_;
}

Session::~Session() = default;

World& Session::unpacked() const {
    if (!world_) {
        world_ = std::make_unique_for_overwrite<World>();
        std::exchange(packed_, nullptr)->unpack_into(*world_);
    }
    return *world_;
}

void Session::restart(std::shared_ptr<const Content> content, Setup setup) {
    content_ = std::move(content);
    setup_ = std::make_shared<const Setup>(std::move(setup));
    if (!world_) world_ = std::make_unique_for_overwrite<World>();
    packed_.reset();
    log_.clear();
    stop_.reset();
    file_use_ = {};
    frame_ = -1;
    start(*world_, *content_, *setup_, &file_use_);
    throw_if_stopped(*world_);
}

void Session::advance(Input input) {
    if (stop_) throw RunStopped(*stop_);
    step(unpacked(), *content_, input, &file_use_);
    if (world_->stopped()) {
        stop_ = std::make_shared<const RunStopped>(frames_played(), *stop_reason(*world_));
        throw RunStopped(*stop_);
    }
    log_.append(++frame_, input);
}

void Session::follow(const Timeline& input, int frames) {
    while (frames_played() < frames && !has_quit()) advance(input.at(frames_played()));
}

void Session::take_back_stop() {
    if (!unpacked().stopped()) return;
    const Timeline input = log_.timeline();
    start(*world_, *content_, *setup_);
    for (int frame = 0; frame <= frame_; ++frame) step(*world_, *content_, input.at(frame));
}

Replay Session::replay() const {
    if (frames_played() > max_replay_frames) throw BadInput("the run", frame_limit_complaint);
    return {.setup = *setup_,
            .files = content_->files,
            .pack = PackStamp{content_->pack->name, content_->pack->hash},
            .input = log_.timeline(),
            .frames = frames_played()};
}

bool Session::has_quit() const { return world().quit; }

}  // namespace whipcrack
