// Which of several levels to start with.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/level/level_names.hpp"
#include "formats/text/text.hpp"
#include "shell/editor/grid.hpp"
#include "storage/level_files.hpp"
#include "web/binding/exports.hpp"

namespace whipcrack {
namespace {

/// For each level, those that its exits lead to. An entrance's label does not count, as it names the level before.
using ExitMap = std::vector<std::vector<std::size_t>>;

ExitMap exits_among(const std::vector<std::string>& files) {
    std::map<std::string, std::size_t> numbers;
    for (std::size_t number = 0; number < files.size(); ++number)
        numbers.emplace(name_of_level_file(files[number]), number);
    ExitMap exits;
    for (const std::string& file : files) {
        auto& targets = exits.emplace_back();
        for (const std::string& label : editor::exit_targets(read_level(file).level))
            if (const auto found = numbers.find(lower_case(name_in_game(label))); found != numbers.end())
                targets.push_back(found->second);
    }
    return exits;
}

std::size_t count_reached(const ExitMap& exits, std::size_t first) {
    std::vector<bool> is_reached(exits.size());
    std::vector<std::size_t> reached{first};
    is_reached[first] = true;
    for (std::size_t done = 0; done < reached.size(); ++done) {
        for (const std::size_t next : exits[reached[done]]) {
            if (!is_reached[next]) reached.push_back(next);
            is_reached[next] = true;
        }
    }
    return reached.size();
}

}  // namespace

/// Of a JSON list of levels' files, the first of those from which the most can be reached.
WEB_EXPORT const char* web_head_of_chain(const char* paths) {
    return answer([&] {
        const auto files = nlohmann::json::parse(paths).get<std::vector<std::string>>();
        const ExitMap exits = exits_among(files);
        std::vector<std::size_t> counts(files.size());
        for (std::size_t first = 0; first < files.size(); ++first) counts[first] = count_reached(exits, first);
        return files.at(static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin()));
    });
}

}  // namespace whipcrack
