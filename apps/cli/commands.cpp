#include "cli/commands.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

#include "base/bad_input.hpp"
#include "formats/level/level.hpp"
#include "formats/text/text.hpp"
#include "shell/run/rehearsal.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"
#include "storage/level_files.hpp"
#include "storage/warn.hpp"

namespace whipcrack {
namespace {

[[noreturn]] void cannot_print() {
    throw BadInput("cannot write to standard output: " + std::generic_category().message(errno));
}

}  // namespace

Pack PackChoice::open_for(const Replay& replay, const std::string& file, Parts parts) const {
    try {
        Pack pack = library.open_for(replay, file, name, parts);
        refuse_missing_screens(pack, replay, file);
        return pack;
    } catch (const MissingPack& error) {
        const bool is_original = replay.pack->hash == original_pack_hash;
        throw BadInput(
            fmt::format("{}\n'whipcrack {}' installs it. --pack plays the replay with a pack of your choice.",
                        error.what(), is_original ? "import spelunky_1_1.zip" : "pack use DIR"));
    }
}

void PackChoice::check_output(const std::filesystem::path& output, FileKind kind,
                              const std::vector<std::filesystem::path>& inputs) const {
    const auto keep_clear_of = [&](const std::filesystem::path& own, std::string_view what) {
        if (may_be_same_file(own, output))
            throw BadInput(output.string(), fmt::format("this is {}: write elsewhere", what));
    };
    if (data) {
        keep_clear_of(save_file_in(*data), "your saved progress");
        keep_clear_of(preferences_file_in(*data), "where your preferences are kept");
        keep_clear_of(library.list_file(), "the list of your packs");
    }
    whipcrack::check_output(output, kind, inputs);
}

ExitStatus run_level(const std::string& file, const Argument& to) {
    auto [level, warnings] = read_level(file);
    for (const std::string& warning : warnings) warn(warning);
    // The original's editor saves no title or notes.
    for (const std::string& note : std::exchange(level.notes, {}))
        if (!note.empty())
            warn(fmt::format("{}: a note, which is no part of the level: {}", file, quoted_for_message(note)));
    if (!to) print(format_level(level));
    else if (!write_new_file(*to, format_level(level))) throw BadInput(*to, "there is a file of that name already");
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
