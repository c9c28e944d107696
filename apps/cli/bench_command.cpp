#include <algorithm>
#include <chrono>
#include <cmath>
#include <map>
#include <memory>
#include <nlohmann/json.hpp>
#include <thread>

#include "base/bad_input.hpp"
#include "cli/allocations.hpp"
#include "cli/bench_growth.hpp"
#include "cli/commands.hpp"
#include "cli/stopwatch.hpp"
#include "game/game.hpp"
#include "game/world/world.hpp"
#include "media/draw/render.hpp"
#include "session/session.hpp"
#include "shell/demo.hpp"
#include "shell/run/rehearsal.hpp"
#include "storage/replay_file.hpp"

namespace whipcrack {
namespace {

/// To the nearest tenth, if `parts` is 10.
double to_nearest(int parts, double value) { return std::round(value * parts) / parts; }

std::size_t bytes_spanned(World& world) {
    std::size_t bytes = sizeof world;
    world.entities.each_roomy_list(
        [&](const auto& list) { bytes += std::span(list).size_bytes() + list.unused().size(); });
    return bytes;
}

class Bench {
public:
    /// Plays the replay once to learn where the game quits, and times drawing and copying at points along the way.
    /// The pack must outlive the bench.
    void add(Replay replay, const Pack& pack) {
        constexpr int samples = 20;
        const int interval = std::max(1, replay.frames / samples);
        Session session(pack, replay);
        while (session.frame() + 1 < replay.frames && !session.has_quit()) {
            session.advance(replay.input.at(session.frame() + 1));
            if (session.frame() % interval == 0) sample(session.world(), pack);
            if (session.frame() % (4 * interval) == 0) weigh(session.world());
        }
        weigh(session.world());
        replay.frames = session.frame() + 1;
        frames_ += replay.frames;
        runs_.push_back({Content{&pack, std::move(replay.files)}, std::move(replay)});
    }

    std::string report() {
        if (frames_ == 0) throw BadInput("nothing to time: the replays have no frames");
        constexpr double least_seconds = 1;
        while (stepping_.seconds() + starting_.seconds() < least_seconds)
            for (const Run& run : runs_) play(run);
        const Growth growth = measure_growth(*runs_.front().content.pack);
        const Seeking seeking = measure_seeking(*runs_.front().content.pack);
        const nlohmann::ordered_json figures{
            {"frames_per_second", std::llround(1 / stepping_.seconds_each())},
            {"clone_ns", std::llround(1e9 * cloning_.seconds_each())},
            {"new_level_us", to_nearest(10, 1e6 * starting_.seconds_each())},
            {"world_bytes", bytes_spanned(*world_)},
            {"render_us", to_nearest(10, 1e6 * drawing_.seconds_each())},
            {"files", runs_.size()},
            {"frames", frames_},
            {"cloned_bytes", most_cloned_},
            {"copy_ns", std::llround(1e9 * copying_.seconds_each())},
            {"copied_bytes", most_copied_},
            {"two_threads_speedup", to_nearest(100, two_threads_speedup())},
            {"step_allocations", step_allocations_},
            {"tenfold_monsters_cost", to_nearest(10, growth.with_monsters)},
            {"tenfold_length_cost", to_nearest(10, growth.with_length)},
            {"tenfold_length_bytes", growth.bytes_with_length},
            {"slowest_seek_ms", to_nearest(10, 1e3 * seeking.slowest_seconds)},
            {"resident_bytes", seeking.resident_bytes},
        };
        return figures.dump() + '\n';
    }

private:
    struct Run {
        Content content;
        Replay replay;
    };

    void sample(const World& world, const Pack& pack) {
        constexpr int copies = 10;
        drawing_.time(1, [&] { render(world, pack, screen_); });
        cloning_.time(copies, [&] {
            for (int i = 0; i < copies; ++i) {
                *world_ = world;
                asm volatile("" : : "r"(world_.get()) : "memory");  // or the compiler would keep one copy of the ten
            }
        });
    }

    void weigh(const World& world) {
        most_cloned_ = std::max(most_cloned_, PackedWorld(world, WorldPacking::Quick).size());
        copying_.time(1, [&] {
            const PackedWorld copy(world);
            copy.unpack_into(*world_);
            most_copied_ = std::max(most_copied_, copy.size());
        });
    }

    void play(const Run& run) {
        const Replay& replay = run.replay;
        starting_.time(1, [&] { start(*world_, run.content, replay.setup); });
        const std::size_t before = allocations().count;
        stepping_.time(replay.frames, [&] {
            for (int frame = 0; frame < replay.frames; ++frame) step(*world_, run.content, replay.input.at(frame));
        });
        step_allocations_ += allocations().count - before;
    }

    /// The wall clock also counts whatever else the machine did, so this takes the least of three tries at each.
    double two_threads_speedup() const {
        const auto least = [&](int threads) {
            return std::min({wall_seconds(threads), wall_seconds(threads), wall_seconds(threads)});
        };
        return 2 * least(1) / least(2);
    }

    /// For each of some threads to play every replay in a world of its own, about 50,000 frames at the least.
    double wall_seconds(int thread_count) const {
        const long long rounds = std::min(1 + (50'000 / frames_), 100LL);
        const auto play_all = [&] {
            const auto world = std::make_unique<World>();
            for (long long round = 0; round < rounds; ++round)
                for (const auto& [content, replay] : runs_) {
                    start(*world, content, replay.setup);
                    for (int frame = 0; frame < replay.frames; ++frame) step(*world, content, replay.input.at(frame));
                }
        };
        const auto began = std::chrono::steady_clock::now();
        std::vector<std::thread> threads(static_cast<std::size_t>(thread_count));
        for (std::thread& thread : threads) thread = std::thread(play_all);
        for (std::thread& thread : threads) thread.join();
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    }

    std::vector<Run> runs_;
    std::size_t most_cloned_ = 0;
    std::size_t most_copied_ = 0;
    std::size_t step_allocations_ = 0;
    long long frames_ = 0;
    std::unique_ptr<World> world_ = std::make_unique<World>();
    Picture screen_;
    Stopwatch stepping_;
    Stopwatch starting_;
    Stopwatch cloning_;
    Stopwatch copying_;
    Stopwatch drawing_;
};

}  // namespace

ExitStatus run_bench(const std::vector<std::string>& files, const PackChoice& choice) {
    // By all that decides a replay's pack, so that a long list of files loads each pack once.
    std::map<std::pair<std::optional<std::uint64_t>, Setup::Start>, Pack> packs;
    Bench bench;
    const auto add = [&](const Replay& replay, const std::string& file) {
        const std::pair key(replay.pack ? std::optional(replay.pack->hash) : std::nullopt, replay.setup.start);
        if (!packs.contains(key)) packs.emplace(key, choice.open_for(replay, file, Parts::Silent));
        else refuse_missing_screens(packs.at(key), replay, file);
        try {
            bench.add(replay, packs.at(key));
        } catch (const RunStopped& stop) {
            throw RunStopped(file, stop);
        }
    };
    if (files.empty()) add(demo_replay(), "the demo");
    for (const std::string& file : files) add(read_replay(file), file);
    print(bench.report());
    return ExitStatus::Done;
}

}  // namespace whipcrack
