// What needs no shell: the wiki's maps, and the digests and the benchmark under Node.
#include "formats/digest/digest.hpp"
#include "game/world/world.hpp"
#include "media/draw/level_map.hpp"
#include "session/session.hpp"
#include "storage/pack_library.hpp"
#include "storage/replay_file.hpp"
#include "web/binding/exports.hpp"

namespace whipcrack {
namespace {

struct Headless {
    Pack pack;
    Replay replay;
    Content content;
    World world;
};
std::unique_ptr<Headless> headless;  // NOLINT(*-avoid-non-const-global-variables): it lasts between the page's calls

}  // namespace

/// The others here need this first. An empty name is the built-in pack.
WEB_EXPORT const char* web_load_pack(const char* folder) {
    return outcome([&] {
        headless = std::make_unique<Headless>();
        headless->pack = load_from(*folder == '\0' ? PackPlace() : folder, Parts::Silent);
    });
}

WEB_EXPORT const Picture* web_map(std::int32_t seed, int level) {
    static Picture map;
    start(headless->world, {&headless->pack, {}}, setup_for_level(seed, level));
    map = draw_level_map(headless->world, headless->pack);
    return &map;
}

WEB_EXPORT const char* web_digest(const char* file) {
    return answer([&] {
        const Replay replay = read_replay(file);
        Session session(headless->pack, replay);
        std::string lines = digest_line(session.world(), session.frame()) + '\n';
        while (session.frame() + 1 < replay.frames && !session.has_quit()) {
            session.advance(replay.input.at(session.frame() + 1));
            lines += digest_line(session.world(), session.frame()) + '\n';
        }
        return lines;
    });
}

WEB_EXPORT const char* web_bench_start(const char* file) {
    return outcome([&] {
        headless->replay = read_replay(file);
        headless->content = {&headless->pack, headless->replay.files};
        start(headless->world, headless->content, headless->replay.setup);
    });
}

/// Only steps, so that the caller can time it. Says how many frames it played.
WEB_EXPORT int web_bench_play() {
    auto& [pack, replay, content, world] = *headless;
    int frame = 0;
    for (; frame < replay.frames && !world.quit; ++frame) step(world, content, replay.input.at(frame));
    return frame;
}

}  // namespace whipcrack
