#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "base/bad_input.hpp"
#include "cli/subcommand.hpp"
#include "formats/text/text.hpp"
#include "lab/scene/fields.hpp"
#include "lab/scene/takes.hpp"
#include "lab/scene/verdict.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

constexpr const char* scene_footer =
    R"(A scene is a short TOML file: a map or a generated level, input, and expectations. See docs/scenes.md.

Examples:
  whipcrack scene stomp.toml                       show expected against actual
  whipcrack scene --quiet scenes/*.toml            show only what fails
  whipcrack scene stomp.toml --watch player.y      print each frame on which that changes
  whipcrack scene stomp.toml --replay stomp.txt    write it as a plain replay)";

struct SceneArguments {
    std::vector<std::string> files;
    std::vector<std::string> watched;
    Argument replay;
    bool quiet = false;
    bool json = false;
    bool fields = false;
};

void print_json(const nlohmann::ordered_json& json) {
    print(json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

/// A number is rounded as in the plain report, and a whole one has no decimal point.
nlohmann::ordered_json json_of(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) return *text;
    if (const auto whole = parse_number<std::int64_t>(text_of(value))) return *whole;
    if (const auto number = parse_number<double>(text_of(value))) return *number;
    return nullptr;
}

void report_as_json(const Scene& scene, const SceneResult& result) {
    auto expectations = nlohmann::ordered_json::array();
    for (std::size_t index = 0; index < result.verdicts.size(); ++index) {
        const Verdict& verdict = result.verdicts[index];
        expectations.push_back({{"name", scene.expectations[index].name},
                                {"text", scene.expectations[index].text},
                                {"passed", verdict.passed},
                                {"value", json_of(verdict.value)},
                                {"actual", verdict.actual}});
    }
    print_json({{"file", scene.file},
                {"title", scene.title},
                {"caption", scene.caption},
                {"passed", result.passed()},
                {"seed", result.replay.setup.seed},
                {"frames", result.replay.frames},
                {"expectations", expectations}});
}

void report(const Scene& scene, const SceneResult& result, bool quiet) {
    if (quiet && result.passed()) return;
    print(fmt::format("{} {}: {} (seed {})\n", result.passed() ? "pass" : "FAIL", scene.file, scene.title,
                      result.replay.setup.seed));
    for (std::size_t index = 0; index < result.verdicts.size(); ++index) {
        const Verdict& verdict = result.verdicts[index];
        if (quiet && verdict.passed) continue;
        print(fmt::format("  {} {}: expected {}\n       actual: {}\n", verdict.passed ? "ok  " : "FAIL",
                          scene.expectations[index].name, scene.expectations[index].text, verdict.actual));
    }
}

void watch(const Scene& scene, const std::vector<std::string>& texts, const Pack& pack) {
    Memories memories;
    std::vector<Expression> watched;
    for (const std::string& text : texts) {
        try {
            watched.push_back(parse_expression(text, memories));
        } catch (const BadExpression& error) {
            throw BadInput("--watch " + text, error.what());
        }
    }
    Takes takes(scene, pack);
    print(fmt::format("{} (seed {})\nframe\t{}\n", scene.file, takes.next().setup.seed, fmt::join(texts, "\t")));
    std::string before;
    takes.play(scene.replay.frames - 1, memories, [&](int frame, const Sight& sight) {
        std::string values;
        for (const Expression& it : watched) values += '\t' + text_of(it.whole(sight));
        if (values != std::exchange(before, values)) print(fmt::format("{}{}\n", frame, values));
    });
}

/// Each scene's own name. Scenes that share one have their folder's in front, and then a number if need be.
std::vector<std::string> replay_names(const std::vector<std::string>& scenes) {
    const auto stem_of = [](const std::string& scene) { return fs::path(scene).stem().string(); };
    std::map<std::string, int> uses;
    for (const std::string& scene : scenes) ++uses[lower_case(stem_of(scene))];
    std::set<std::string> taken;
    std::vector<std::string> names;
    for (const std::string& scene : scenes) {
        std::string name = stem_of(scene);
        if (uses[lower_case(name)] > 1) {
            const fs::path folder = fs::absolute(scene).lexically_normal().parent_path().filename();
            const std::string longer = name = fmt::format("{}-{}", folder.string(), name);
            for (int number = 2; uses.contains(lower_case(name)) || !taken.insert(lower_case(name)).second; ++number)
                name = fmt::format("{}-{}", longer, number);
        }
        names.push_back(name + ".txt");
    }
    return names;
}

/// Where each scene's replay goes, once all of them have proved safe to write.
std::vector<fs::path> replay_files(const SceneArguments& arguments, const PackChoice& choice) {
    if (!arguments.replay) return {};
    const fs::path out = *arguments.replay;
    std::vector<fs::path> files;
    if (out.empty() || (arguments.files.size() == 1 && out.has_filename() && !fs::is_directory(out))) {
        files.push_back(out);
    } else {
        if (fs::exists(out) && !fs::is_directory(out))
            throw BadInput(out.string(), "this is a file, and the replays of several scenes need a folder");
        made_folder(out);
        for (const std::string& name : replay_names(arguments.files)) files.push_back(out / name);
    }
    const std::vector<fs::path> scenes(arguments.files.begin(), arguments.files.end());
    for (const fs::path& file : files) choice.check_output(file, FileKind::Replay, scenes);
    return files;
}

void report_skip(const Scene& scene, const std::string& cause, bool json) {
    if (!json) return print(fmt::format("skip {}: {}\n", scene.file, cause));
    print_json({{"file", scene.file},
                {"title", scene.title},
                {"caption", scene.caption},
                {"passed", false},
                {"skipped", cause}});
}

/// `replay_file` is null if none is wanted.
bool check(const SceneArguments& arguments, const Scene& scene, const Pack& pack, const fs::path* replay_file) {
    const SceneResult result = check_scene(scene, pack);
    if (replay_file != nullptr && scene.chunks.empty()) write_file(*replay_file, format_replay(result.replay));
    else if (replay_file != nullptr)
        fmt::print(stderr, "whipcrack: {}: it has no replay, as a replay cannot hold chunks\n", scene.file);
    if (arguments.json) report_as_json(scene, result);
    else report(scene, result, arguments.quiet);
    return result.passed();
}

ExitStatus run_scene(const SceneArguments& arguments, const PackChoice& choice) {
    if (arguments.fields) {
        if (!arguments.files.empty()) throw BadInput("--fields checks no scene: give either that or the scenes");
        print(list_fields());
        return ExitStatus::Done;
    }
    if (arguments.files.empty()) throw BadInput("name at least one scene\nRun 'whipcrack scene --help' for examples.");
    if (!arguments.watched.empty() && (arguments.replay || arguments.json))
        throw BadInput("--watch checks nothing, so it excludes --replay and --json");
    const Pack pack = choice.open(Parts::RulesOnly);
    if (!arguments.watched.empty()) {
        for (const std::string& file : arguments.files) watch(read_scene(file, Draft::Yes), arguments.watched, pack);
        return ExitStatus::Done;
    }
    const std::vector<fs::path> replays = replay_files(arguments, choice);
    std::size_t passed = 0;
    std::size_t skipped = 0;
    bool any_bad = false;
    for (std::size_t index = 0; index < arguments.files.size(); ++index) {
        const std::string& file = arguments.files[index];
        try {
            const Scene scene = read_scene(file);
            if (const auto need = unmet_need(scene, pack)) {
                report_skip(scene, *need, arguments.json);
                ++skipped;
            } else if (check(arguments, scene, pack, replays.empty() ? nullptr : &replays[index])) {
                ++passed;
            }
        } catch (const BadInput& error) {
            any_bad = true;
            if (arguments.json) print_json({{"file", file}, {"passed", false}, {"error", error.what()}});
            else fmt::print(stderr, "whipcrack: {}\n", error.what());
        }
    }
    const std::size_t failed = arguments.files.size() - passed - skipped;
    if (!arguments.json)
        print(fmt::format("{} passed, {} failed{}\n", passed, failed,
                          skipped > 0 ? fmt::format(", {} skipped", skipped) : ""));
    if (any_bad) return ExitStatus::BadUsageOrInput;
    return failed == 0 ? ExitStatus::Done : ExitStatus::CheckFailed;
}

}  // namespace

void add_scene_command(Commands& commands) {
    const auto arguments = std::make_shared<SceneArguments>();
    commands.add("scene", "Play staged scenes, and check what they expect", scene_footer)
        .many("FILE", arguments->files, "", "The scenes")
        .option("--replay", arguments->replay, "OUT", "Write the scene as a replay; for several, into this folder")
        .many("--watch", arguments->watched, "TERM", "Check nothing, but print this as it changes")
        .flag("--quiet", arguments->quiet, "Show only what fails")
        .flag("--json", arguments->json, "Print a JSON object for each scene instead")
        .flag("--fields", arguments->fields, "List the fields that a scene can read")
        .runs([arguments](const PackChoice& choice) { return run_scene(*arguments, choice); });
}

}  // namespace whipcrack
