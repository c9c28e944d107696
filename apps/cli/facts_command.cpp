#include "cli/subcommand.hpp"
#include "lab/facts/facts.hpp"

namespace whipcrack {
namespace {

constexpr const char* facts_footer =
    R"(Prints one JSON object: kinds, sprites, tables, and what each attack does to each monster. See docs/commands.md.

Examples:
  whipcrack facts | jq .kinds.Yeti           a Yeti's hit points, stomp reach and what hurts it
  whipcrack facts | jq .attacks.rows.Yeti    what each attack does to it)";

}  // namespace

void add_facts_command(Commands& commands) {
    commands.add("facts", "Print the game's numbers, and what each attack does to each monster", facts_footer)
        .runs([](const PackChoice& choice) {
            print(facts_as_json(choice.open(Parts::RulesOnly)));
            return ExitStatus::Done;
        });
}

}  // namespace whipcrack
