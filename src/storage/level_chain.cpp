#include "storage/level_chain.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "formats/level/level_names.hpp"
#include "formats/text/text.hpp"
#include "game/levels/level_name.hpp"
#include "storage/files.hpp"
#include "storage/level_files.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

class ChainReader {
public:
    LevelChain read(const fs::path& first, ParsedLevel level) {
        std::error_code ignored;
        for (const fs::path& file : level_files_in(first.parent_path(), ignored))
            files_by_name_[name_of_level_file(file)] = file;

        // The original's menu starts a level by its name in capitals, which entrances compare with their labels.
        chain_.first = upper_case(name_of_level_file(first));
        queue(first);
        add(first, std::move(level));
        std::size_t done = 1;
        while (done < chain_.sources.size()) {
            const fs::path file = chain_.sources[done++];
            add(file, read_level(file));  // which may queue more
        }
        return std::move(chain_);
    }

private:
    std::string& bytes_of(const fs::path& file) { return chain_.files[level_path(name_of_level_file(file))]; }

    void queue(const fs::path& file) {
        bytes_of(file).clear();
        chain_.sources.push_back(file);
    }

    void add(const fs::path& file, ParsedLevel parsed) {
        chain_.warnings.insert(chain_.warnings.end(), parsed.warnings.begin(), parsed.warnings.end());
        for (const std::string* const label : labels_in(parsed.level)) follow(*label, file);
        bytes_of(file) = bytes_for_game(std::move(parsed.level));
    }

    void follow(const std::string& label, const fs::path& from) {
        const std::string name = lower_case(name_in_game(label));
        if (chain_.files.contains(level_path(name))) return;
        if (const auto file = files_by_name_.find(name); file != files_by_name_.end()) queue(file->second);
        else if (!name.empty() && name != "none")
            chain_.warnings.push_back(fmt::format("{}: it leads to the level {}, which is not in its folder",
                                                  from.string(), quoted_for_message(label)));
    }

    LevelChain chain_;
    std::map<std::string, fs::path> files_by_name_;
};

/// A replay made by hand may have a slash in a name, which must not reach a file's.
std::string own_name(std::string_view name_in_files) {
    return std::string(plain_name(name_in_game(plain_name(name_in_files).view())).view());
}

}  // namespace

LevelChain read_level_chain(const fs::path& path) {
    const fs::path file = find_in_any_case(path).value_or(path);
    return ChainReader().read(file, read_level(file));
}

LevelChain read_level_chain(const fs::path& path, const CustomLevel& level) {
    return ChainReader().read(path, {level});
}

std::vector<NamedLevel> named_levels(const GameFiles& files, std::string_view first) {
    std::vector<NamedLevel> levels;
    std::vector<std::string> names{std::string(first)};
    std::set<std::string> seen;
    for (std::size_t done = 0; done < names.size(); ++done) {
        const auto file = files.find(level_path(names[done]));
        if (file == files.end() || !seen.insert(file->first).second) continue;
        const std::string file_name = lower_case(own_name(names[done])) + ".lvl";
        CustomLevel level = parse_level(file->second, file_name).level;
        for (std::string* const label : labels_in(level)) {
            names.push_back(*label);
            *label = own_name(*label);
        }
        levels.push_back({file_name, format_level(level)});
    }
    return levels;
}

}  // namespace whipcrack
