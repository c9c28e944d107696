#include "agent/things.hpp"
#include "bindings.hpp"
#include "catalog/ids.hpp"
#include "formats/digest/digest.hpp"
#include "formats/replay/snapshot.hpp"
#include "game/world/world.hpp"
#include "media/draw/render.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack::python {
namespace {

constexpr int frames_in_a_burst = 4096;

void listen_for_interrupt() {
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
}

nb::tuple status_of(const Session& game) {
    const Opened opened(game);
    const World& world = opened->world();
    const Summary now = summary(world);
    const nb::object position =
        world.player.present ? nb::object(nb::make_tuple(world.hero().x.raw(), world.hero().y.raw())) : nb::none();
    return nb::make_tuple(now.room, now.level, position, nb::make_tuple(world.view.x, world.view.y),
                          std::max(now.life, 0), now.bombs, now.ropes,
                          std::int64_t{now.money} + world.run.uncounted_money, now.kills, now.damsels_saved,
                          world.in_level() && world.level.dark, now.dead, agent::is_leaving_level(world), now.quit,
                          game.stop() != nullptr);
}

nb::list entity_rows(const World& world, bool with_terrain) {
    nb::list rows;
    for (const auto& [body, id, vx, vy, hit_points] : agent::things_in(world, with_terrain))
        rows.append(nb::make_tuple(id_of(body.kind), id, body.x.raw(), body.y.raw(), vx.raw(), vy.raw(), hit_points,
                                   id_of(body.sprite), !body.asleep));
    return rows;
}

void make_opening(agent::Opening* opening, const PackHandle& pack, const std::string& custom_level,
                  const std::vector<std::pair<std::string, nb::bytes>>& files,
                  const std::vector<std::pair<std::string, std::string>>& overrides) {
    GameFiles visible;
    for (const auto& [path, bytes] : files) visible[path] = string_of(bytes);
    std::vector<Override> lines;
    lines.reserve(overrides.size());
    for (const auto& [name, value] : overrides) lines.push_back({name, value});
    new (opening) agent::Opening{shared_content(pack.pack, std::move(visible)), custom_level, std::move(lines)};
}

}  // namespace

agent::Symbols symbols_in(nb::handle arrays, std::size_t count) {
    using namespace agent;
    return {items_of<std::uint8_t>(arrays["tiles"], count * tile_rows * tile_columns),
            items_of<float>(arrays["entities"], count * most_entities * entity_fields),
            items_of<float>(arrays["player"], count * player_fields)};
}

void follow_replay(Session& game, const Replay& replay, int frames) {
    while (game.frames_played() < frames && !game.world().quit) {
        agent::follow(game, replay.input,
                      game.frames_played() + std::min(frames - game.frames_played(), frames_in_a_burst));
        listen_for_interrupt();
    }
}

void bind_game(nb::module_& module) {
    nb::list kinds;
    for (std::size_t index = 0; index < kind_count; ++index) kinds.append(id_of(static_cast<Kind>(index)));
    module.attr("KINDS") = nb::tuple(kinds);

    nb::class_<agent::Opening>(module, "Opening").def("__init__", make_opening);

    nb::class_<Session>(module, "Game")
        .def_static("start", [](const agent::Opening& opening, std::int32_t seed,
                                int level) { return new Session(opening.content, opening.setup(seed, level)); })
        .def_static("from_replay",
                    [](const PackHandle& pack, const Replay& replay, int frames) {
                        auto game = std::make_unique<Session>(shared_content(pack.pack, replay.files), replay.setup);
                        follow_replay(*game, replay, frames);
                        return game.release();
                    })
        .def("copy", [](const Session& game) { return new Session(game); })
        .def("restore", [](Session& game, const Session& other) { game = other; })
        .def(
            "hold",
            [](Session& game, agent::Held buttons, int frames, std::optional<std::int32_t> reroll) {
                for (int frame = 1; frame <= frames; ++frame) {
                    agent::hold(game, buttons, std::exchange(reroll, {}));
                    if (frame % frames_in_a_burst == 0) listen_for_interrupt();
                }
            },
            nb::arg(), nb::arg(), nb::arg().none())
        .def_prop_ro("frames_played", &Session::frames_played)
        .def_prop_ro("seed", [](const Session& game) { return game.setup().seed; })
        .def("status", status_of)
        .def("milliseconds", [](const Session& game) { return summary(Opened(game)->world()).milliseconds; })
        .def("entities",
             [](const Session& game, bool with_terrain) { return entity_rows(Opened(game)->world(), with_terrain); })
        .def("digest", [](const Session& game) { return digest_line(Opened(game)->world(), game.frames_played() - 1); })
        .def("observe", [](const Session& game,
                           nb::handle to) { agent::observe_symbols(Opened(game)->world(), symbols_in(to, 1)); })
        .def("snapshot",
             [](const Session& game) { return bytes_of(within_replay_limit(format_snapshot(game.replay()))); })
        .def("save_replay",
             [](const Session& game, const nb::bytes& path) { write_replay(string_of(path), game.replay()); });

    nb::class_<RendererHandle>(module, "Renderer")
        .def("__init__",
             [](RendererHandle* handle, const PackHandle& pack, int width, int height) {
                 new (handle) RendererHandle{pack.pack, RgbRenderer(*pack.pack, width, height)};
             })
        .def("draw", [](RendererHandle& it, const Session& game, nb::handle to) {
            it.renderer.draw(Opened(game)->world(), items_of<std::uint8_t>(to, it.renderer.byte_count()));
        });
}

}  // namespace whipcrack::python
