#include <fmt/format.h>

#include <limits>

#include "base/bad_input.hpp"
#include "cli/level_choice.hpp"
#include "cli/searching.hpp"
#include "formats/text/text.hpp"
#include "lab/scene/expression.hpp"
#include "platform/workers.hpp"
#include "search/seeds.hpp"

namespace whipcrack {
namespace {

constexpr const char* seeds_footer =
    R"x(It prints a seed to a line, lowest first. Each gives those caves to `play`, `map` and `route` with the same level and pack.
Conditions are in the language of scenes, and `whipcrack scene --fields` lists what they can ask.
If time runs out before it has found them all, the exit status is 1.

Examples:
  whipcrack seeds --level 2 --where "count(Jetpack) >= 1" --count 5
  whipcrack seeds --level 5 --where "level.lake" --where "not level.dark")x";

struct SeedsArguments : DetailChoice {
    Argument level;
    Argument count;
    Argument first;
    Argument seconds;
    std::vector<std::string> where;
};

std::vector<Expression> conditions_of(const std::vector<std::string>& texts) {
    if (texts.empty()) throw BadInput("give a condition with --where\nRun 'whipcrack seeds --help' for examples.");
    std::vector<Expression> conditions;
    for (const std::string& text : texts) {
        try {
            Memories memories;
            conditions.push_back(parse_expression(text, memories));
            if (!memories.empty()) throw BadExpression("no frame has been played, so '@' has none to name");
        } catch (const BadExpression& error) {
            throw BadInput(fmt::format("--where {}", quoted_for_message(text)), error.what());
        }
    }
    return conditions;
}

ExitStatus run_seeds(const SeedsArguments& arguments, const PackChoice& choice) {
    using Limits = std::numeric_limits<std::int32_t>;
    const int level = whole_number(arguments.level.value_or("1"), "--level", 1, highest_start_level);
    const int wanted = whole_number(arguments.count.value_or("1"), "--count", 1, 1'000'000);
    const int first = whole_number(arguments.first.value_or("1"), "--first", Limits::min(), Limits::max());
    Budget budget(arguments.seconds, 60);
    const search::Wish wish{level,
                            [conditions = conditions_of(arguments.where)](const World& world) {
                                return std::ranges::all_of(
                                    conditions, [&](const Expression& it) { return is_true(it.whole(Sight{&world})); });
                            },
                            arguments.settings(choice)};
    const Pack pack = choice.open(Parts::RulesOnly);

    const std::size_t threads = platform::core_count();
    const int batch = 200 * static_cast<int>(threads);
    int found = 0;
    std::int64_t tried = 0;
    const auto news = [&] { return fmt::format("{} of {} found, in {} seeds", found, wanted, tried); };
    for (; found < wanted && budget.lasts(news); tried += batch) {
        for (const std::int32_t seed : search::find_seeds(pack, wish, first + tried, batch, threads)) {
            if (found == wanted) break;
            print(fmt::format("{}\n", seed));
            ++found;
        }
        finish_printing();
    }
    if (found == wanted) return ExitStatus::Done;
    fmt::print(stderr, "whipcrack: out of time with {}\n", news());
    return ExitStatus::CheckFailed;
}

}  // namespace

void add_seeds_command(Commands& commands) {
    const auto arguments = std::make_shared<SeedsArguments>();
    Subcommand command = commands.add("seeds", "Find seeds by what a level holds", seeds_footer);
    arguments->add_to(command)
        .option("--level", arguments->level, "N", "The level, 1 to 16 (default 1)")
        .many("--where", arguments->where, "CONDITION...", "What must be true as the level begins")
        .option("--count", arguments->count, "N", "How many to find (default 1)")
        .option("--first", arguments->first, "N", "The first seed to try (default 1)")
        .option("--seconds", arguments->seconds, "N", "Give up after this long (default 60)")
        .runs([arguments](const PackChoice& choice) { return run_seeds(*arguments, choice); });
}

}  // namespace whipcrack
