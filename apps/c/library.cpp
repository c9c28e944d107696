// The C interface. No exception may leave it.
#include <fmt/format.h>

#include "agent/playing.hpp"
#include "agent/rgb_renderer.hpp"
#include "agent/symbols.hpp"
#include "agent/things.hpp"
#include "catalog/ids.hpp"
#include "formats/digest/digest.hpp"
#include "game/world/world.hpp"
#include "storage/data_folder.hpp"
#include "storage/level_chain.hpp"
#include "storage/pack_library.hpp"
#include "storage/replay_file.hpp"
#include "whipcrack.h"

// NOLINTBEGIN(readability-identifier-naming): the header names these
struct whipcrack_pack {
    std::shared_ptr<const whipcrack::Pack> pack;
    whipcrack::PackPlace place;
};

struct whipcrack_game {
    whipcrack::Session session;
    std::string digest;
    /// The renderer is for this pack, width and height.
    std::tuple<std::shared_ptr<const whipcrack::Pack>, int, int> drawn_as;
    std::optional<whipcrack::RgbRenderer> renderer;
    whipcrack::RgbRenderer::Memory last_picture;
};
// NOLINTEND(readability-identifier-naming)

namespace whipcrack {
namespace {

static_assert(sizeof(whipcrack_observation::tiles) == std::size_t{agent::tile_rows} * agent::tile_columns);
static_assert(sizeof(whipcrack_observation::entities) == sizeof(float) * agent::most_entities * agent::entity_fields);
static_assert(sizeof(whipcrack_observation::player) == sizeof(float) * agent::player_fields);
static_assert(2 * WHIPCRACK_PAY == 1U << agent::held_actions.size());

thread_local std::string last_error;  // NOLINT(*-avoid-non-const-global-variables)

/// Gives what `work` does, or 0 if that is nothing. If it throws, null or -1.
template <class Work>
auto guarded(Work work) noexcept {
    using Given = decltype(work());
    using Result = std::conditional_t<std::is_void_v<Given>, int, Given>;
    try {
        if constexpr (std::is_void_v<Given>) return work(), Result{};
        else return work();
    } catch (const std::exception& error) {
        last_error = error.what();
        if constexpr (std::is_pointer_v<Result>) return Result{};
        else return -1;
    }
}

template <class Value>
Value* given(Value* pointer, std::string_view name) {
    if (pointer == nullptr) throw BadInput(fmt::format("{} is NULL", name));
    return pointer;
}

int within(std::int64_t value, std::string_view name, int least, int most) {
    if (value < least || value > most)
        throw BadInput(fmt::format("{} must be from {} to {}, not {}", name, least, most, value));
    return static_cast<int>(value);
}

agent::Held held_of(unsigned buttons) {
    return static_cast<agent::Held>(within(buttons, "buttons", 0, (2 * WHIPCRACK_PAY) - 1));
}

whipcrack_game* game_from(const agent::Opening& opening, std::int32_t seed, int level) {
    return new whipcrack_game{Session(opening.content, opening.setup(seed, level))};
}

/// It may be from an earlier release of the built-in pack.
std::shared_ptr<const Pack> pack_for(const whipcrack_pack& opened, const Replay& replay, const char* path) {
    if (!replay.pack || replay.pack->hash == opened.pack->hash) return opened.pack;
    auto found = first_with_hash({opened.place}, replay.pack->hash, Parts::Silent);
    if (!found)
        throw BadInput(path, fmt::format("this replay needs the pack '{}' ({:016x}), not '{}'", replay.pack->name,
                                         replay.pack->hash, opened.pack->name));
    return std::make_shared<const Pack>(std::move(*found));
}

whipcrack_status status_of(const Session& game) {
    const World& world = game.world();
    const Summary now = summary(world);
    const auto flag = [](bool holds) { return static_cast<std::uint8_t>(holds); };
    return {.x = world.player.present ? world.hero().x.raw() : 0,
            .y = world.player.present ? world.hero().y.raw() : 0,
            .money = std::int64_t{now.money} + world.run.uncounted_money,
            .view_x = world.view.x,
            .view_y = world.view.y,
            .frames = game.frames_played(),
            .milliseconds = now.milliseconds,
            .level = now.level,
            .life = std::max(now.life, 0),
            .bombs = now.bombs,
            .ropes = now.ropes,
            .kills = now.kills,
            .damsels = now.damsels_saved,
            .in_level = flag(world.in_level()),
            .dark = flag(world.in_level() && world.level.dark),
            .dead = flag(now.dead),
            .exiting = flag(agent::is_leaving_level(world)),
            .won = flag(now.win.has_value()),
            .quit = flag(now.quit)};
}

}  // namespace
}  // namespace whipcrack

using namespace whipcrack;  // NOLINT(google-build-using-namespace)

int whipcrack_interface() { return WHIPCRACK_INTERFACE; }

const char* whipcrack_error() { return last_error.c_str(); }

const char* whipcrack_kind_name(int kind) {
    return guarded([&] {
        static const auto names = [] {
            std::array<std::string, kind_count> all;
            for (std::size_t index = 0; index < kind_count; ++index) all[index] = id_of(static_cast<Kind>(index));
            return all;
        }();
        return names[static_cast<std::size_t>(within(kind, "kind", 0, kind_count - 1))].c_str();
    });
}

whipcrack_pack* whipcrack_open_pack(const char* name) {
    return guarded([&] {
        const PackPlace place = PackLibrary(find_data_folder(std::nullopt)).find(given(name, "name"));
        return new whipcrack_pack{std::make_shared<const Pack>(load_from(place, Parts::Silent)), place};
    });
}

void whipcrack_free_pack(whipcrack_pack* pack) { delete pack; }

whipcrack_game* whipcrack_start(const whipcrack_pack* pack, std::int32_t seed, int level) {
    return guarded([&] {
        return game_from({shared_content(given(pack, "pack")->pack)}, seed,
                         within(level, "level", 1, highest_start_level));
    });
}

whipcrack_game* whipcrack_start_level_file(const whipcrack_pack* pack, std::int32_t seed, const char* path) {
    return guarded([&] {
        const LevelChain chain = read_level_chain(given(path, "path"));
        return game_from({shared_content(given(pack, "pack")->pack, chain.files), chain.first}, seed, 1);
    });
}

whipcrack_game* whipcrack_play_replay(const whipcrack_pack* pack, const char* path, int frames) {
    return guarded([&] {
        const Replay replay = read_replay(given(path, "path"));
        Session session(shared_content(pack_for(*given(pack, "pack"), replay, path), replay.files), replay.setup);
        session.follow(replay.input, within(frames, "frames", -1, replay.frames) < 0 ? replay.frames : frames);
        return new whipcrack_game{session};
    });
}

whipcrack_game* whipcrack_copy(const whipcrack_game* game) {
    return guarded([&] { return new whipcrack_game{given(game, "game")->session}; });
}

int whipcrack_restore(whipcrack_game* game, const whipcrack_game* other) {
    return guarded([&] {
        given(game, "game")->session = given(other, "other")->session;
        game->last_picture.forget();
    });
}

void whipcrack_free(whipcrack_game* game) { delete game; }

int whipcrack_step(whipcrack_game* game, unsigned buttons, int frames) {
    return guarded([&] {
        for (int left = within(frames, "frames", 0, max_replay_frames); left > 0; --left)
            agent::hold(given(game, "game")->session, held_of(buttons));
    });
}

int whipcrack_step_rerolled(whipcrack_game* game, unsigned buttons, std::int32_t seed) {
    return guarded([&] { agent::hold(given(game, "game")->session, held_of(buttons), seed); });
}

int whipcrack_get_status(const whipcrack_game* game, whipcrack_status* status) {
    return guarded([&] { *given(status, "status") = status_of(given(game, "game")->session); });
}

int whipcrack_observe(const whipcrack_game* game, whipcrack_observation* observation) {
    return guarded([&] {
        auto& [tiles, entities, player] = *given(observation, "observation");
        agent::observe_symbols(given(game, "game")->session.world(), {&tiles[0][0], &entities[0][0], &player[0]});
    });
}

int whipcrack_list_things(const whipcrack_game* game, int with_terrain, whipcrack_thing* things, int room) {
    return guarded([&] {
        const std::vector<agent::Thing> all = agent::things_in(given(game, "game")->session.world(), with_terrain != 0);
        for (int index = 0; index < room && index < std::ssize(all); ++index) {
            const auto& [body, id, vx, vy, hit_points] = all[static_cast<std::size_t>(index)];
            given(things, "things")[index] = {body.x.raw(), body.y.raw(),
                                              vx.raw(),     vy.raw(),
                                              id,           static_cast<std::int32_t>(body.kind),
                                              hit_points,   static_cast<std::uint8_t>(!body.asleep)};
        }
        return static_cast<int>(all.size());
    });
}

int whipcrack_render(whipcrack_game* game, int width, int height, std::uint8_t* rgb) {
    return guarded([&] {
        auto& [session, digest, drawn_as, renderer, last_picture] = *given(game, "game");
        const std::tuple wanted(session.pack(), within(width, "width", 64, View::width),
                                within(height, "height", 64, View::height));
        if (std::exchange(drawn_as, wanted) != wanted || !renderer) renderer.emplace(*session.pack(), width, height);
        renderer->draw(session.world(), last_picture, given(rgb, "rgb"));
    });
}

const char* whipcrack_digest(whipcrack_game* game) {
    return guarded([&] {
        const Session& session = given(game, "game")->session;
        game->digest = digest_line(session.world(), session.frame());
        return game->digest.c_str();
    });
}

int whipcrack_save_replay(const whipcrack_game* game, const char* path) {
    return guarded([&] { write_replay(given(path, "path"), given(game, "game")->session.replay()); });
}
