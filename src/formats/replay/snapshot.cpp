#include "formats/replay/snapshot.hpp"

#include <fmt/format.h>

#include "base/bad_input.hpp"
#include "base/fnv.hpp"
#include "formats/text/text.hpp"

namespace whipcrack {

namespace {

constexpr std::string_view first_word = "whipcrack-snapshot";

/// Of its lines, so that other line ends are no damage.
std::string checksum_of(LineReader lines) {
    std::uint64_t hash = fnv_hash("");
    while (const auto line = lines.next())
        if (!line->text.empty()) hash = fnv_hash("\n", fnv_hash(line->text, hash));
    return fmt::format("{:016x}", hash);
}

}  // namespace

std::string format_snapshot(const Replay& run) {
    const std::string body = format_replay(run);
    return fmt::format("# {} {} {}\n{}", first_word, snapshot_version, checksum_of(LineReader(body)), body);
}

Replay parse_snapshot(std::string_view bytes, std::string_view name) {
    const std::string text = decode_text(bytes);
    LineReader lines(text);
    std::string_view head = lines.next().value_or(SourceLine{}).text;
    if (take_word(head) != "#" || take_word(head) != first_word)
        throw BadInput(name, fmt::format("not a snapshot, or damaged: it must start with '# {}'", first_word));
    if (const std::string_view version = take_word(head); parse_number<int>(version) != snapshot_version)
        throw BadInput(name, fmt::format("the snapshot's format is version {}, and this Whipcrack reads version {}",
                                         quoted_for_message(version), snapshot_version));
    if (trimmed(head) != checksum_of(lines))
        throw BadInput(name, "the snapshot is damaged: its checksum does not match what it holds");
    Replay run = parse_replay(bytes, name);
    if (!run.pack) throw BadInput(name, "the snapshot is damaged: it names no pack");
    return run;
}

}  // namespace whipcrack
