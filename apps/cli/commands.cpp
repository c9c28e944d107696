#include "cli/commands.hpp"

#include <cerrno>
#include <cstdio>
#include <system_error>

#include "content/bad_input.hpp"
#include "formats/level.hpp"
#include "formats/text.hpp"
#include "shell/warn.hpp"

namespace whipcrack {
namespace {

[[noreturn]] void cannot_print() {
    throw BadInput("cannot write to standard output: " + std::generic_category().message(errno));
}

}  // namespace

ExitStatus run_level(const std::string& file) {
    const auto [level, warnings] = read_level(file);
    for (const std::string& warning : warnings) warn(warning);
    print(format_level(level));
    return ExitStatus::Done;
}

int whole_number(const std::string& text, std::string_view what, int least, int most) {
    const auto number = parse_number<int>(text);
    if (!number || *number < least || *number > most)
        throw BadInput(fmt::format("{} must be a whole number from {} to {}, not {}", what, least, most,
                                   quoted_for_message(text)));
    return *number;
}

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) cannot_print();
}

void finish_printing() {
    if (std::fflush(stdout) != 0) cannot_print();
}

}  // namespace whipcrack
