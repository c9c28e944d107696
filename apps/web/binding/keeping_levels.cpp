// Puts levels from elsewhere among the player's own. Doors name their levels, so a chain that meets a name which is
// taken gets a number as a whole, in its files' names and in its labels.
#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/level/level_names.hpp"
#include "formats/text/text.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"
#include "storage/level_files.hpp"
#include "web/binding/browser.hpp"
#include "web/binding/exports.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

struct Newcomer {
    fs::path name;
    std::string bytes;
    std::optional<CustomLevel> level;  ///< A broken one is kept too, and leads nowhere.
};
using Chain = std::vector<Newcomer>;

std::optional<CustomLevel> level_in(std::string_view bytes) {
    try {
        return parse_level(bytes, "").level;
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

bool names(const std::string& label, const Newcomer& level) {
    return lower_case(name_in_game(label)) == name_of_level_file(level.name);
}

bool leads_to(const Newcomer& from, const Newcomer& to) {
    const auto is_its = [&](const std::string& label) { return names(label, to); };
    return from.level && (is_its(from.level->next_level) || std::ranges::any_of(from.level->door_labels, is_its));
}

/// The folder's levels, in groups that no door joins.
std::vector<Chain> chains_in(const fs::path& folder) {
    std::vector<Chain> chains;
    std::error_code ignored;
    for (const fs::path& file : level_files_in(folder, ignored)) {
        const std::string bytes = read_file(file, level_size_limit);
        const Newcomer next{file.filename(), bytes, level_in(bytes)};
        const auto is_joined = [&](const Newcomer& other) { return leads_to(next, other) || leads_to(other, next); };
        Chain joined{next};
        std::erase_if(chains, [&](const Chain& chain) {
            if (std::ranges::none_of(chain, is_joined)) return false;
            joined.insert(joined.end(), chain.begin(), chain.end());
            return true;
        });
        chains.push_back(std::move(joined));
    }
    return chains;
}

Chain numbered(const Chain& chain, int number) {
    const std::string ending = fmt::format("-{}", number);
    Chain result = chain;
    for (Newcomer& each : result) {
        each.name = each.name.stem().string() + ending + each.name.extension().string();
        if (!each.level) continue;
        const CustomLevel before = *each.level;
        for (std::string* const label : labels_in(*each.level))
            if (std::ranges::any_of(chain, [&](const Newcomer& other) { return names(*label, other); }))
                *label += ending;
        if (*each.level != before) each.bytes = format_level(*each.level);
    }
    return result;
}

/// Whether its name is free there, or is that of the same level. One from a link has lost its notes.
bool fits(const Newcomer& newcomer, const fs::path& folder) {
    const fs::path file = namesake_of(folder / newcomer.name);
    if (!fs::exists(file)) return true;
    if (!fs::is_regular_file(file) || fs::file_size(file) > level_size_limit.bytes()) return false;
    const std::string bytes = read_file(file, level_size_limit);
    std::optional<CustomLevel> level = level_in(bytes);
    if (!level || !newcomer.level) return bytes == newcomer.bytes;
    if (newcomer.level->notes.empty()) level->notes.clear();
    return level == newcomer.level;
}

}  // namespace

WEB_EXPORT const char* web_check_level(const char* file) {
    return outcome([&] { read_level(file); });
}

/// Copies the levels of one folder to another. Answers with JSON that gives each one's name there, by its old one.
WEB_EXPORT const char* web_keep_levels(const char* from, const char* to) {
    return answer([&] {
        const fs::path folder = made_folder(to);
        const auto all_fit = [&](const Chain& chain) {
            return std::ranges::all_of(chain, [&](const Newcomer& each) { return fits(each, folder); });
        };
        std::vector<Chain> chains = chains_in(from);
        // Those that can keep their names go first, so that no number takes one.
        std::ranges::stable_partition(chains, all_fit);
        nlohmann::json kept = nlohmann::json::object();
        for (const Chain& chain : chains) {
            Chain placed = chain;
            for (int number = 2; !all_fit(placed); ++number) placed = numbered(chain, number);
            for (std::size_t i = 0; i < chain.size(); ++i) {
                const fs::path file = fits(placed[i], folder) ? namesake_of(folder / placed[i].name)
                                                              : folder / placed[i].name;  // Two differ only in case.
                if (!fs::exists(file)) write_file(file, placed[i].bytes);
                kept[chain[i].name.string()] = file.filename().string();
            }
        }
        web_shell().sitting().levels_changed = true;
        return kept.dump();
    });
}

}  // namespace whipcrack
