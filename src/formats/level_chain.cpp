#include "formats/level_chain.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "formats/level.hpp"
#include "formats/text.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

std::string with_safe_characters(std::string name) {
    const auto is_unsafe = [](char c) {
        return c <= ' ' || c > '~' || std::string_view("#\"/\\:").find(c) != std::string_view::npos;
    };
    std::ranges::replace_if(name, is_unsafe, '_');
    return name;
}

/// What a door's label would have to say, in lower case, to lead to this file.
std::string label_of(const fs::path& file) { return lower_case(to_windows_1252(file.stem().string()).bytes); }

class ChainReader {
public:
    LevelChain read(const fs::path& first, ParsedLevel level) {
        std::error_code ignored;
        const fs::path folder = first.parent_path();
        std::set<fs::path> neighbours;
        for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, ignored))
            if (lower_case(entry.path().extension().string()) == ".lvl" && entry.is_regular_file(ignored))
                neighbours.insert(folder / entry.path().filename());
        for (const fs::path& file : neighbours) files_by_label_[label_of(file)] = file;

        // The original's menu starts a level by its name in capitals, which entrances compare with their labels.
        chain_.first = upper_case(admit(label_of(first), first));
        add(first, std::move(level));
        std::size_t done = 1;
        while (done < chain_.sources.size()) {
            const fs::path file = chain_.sources[done++];
            add(file, read_level(file));  // which may queue more
        }
        return std::move(chain_);
    }

private:
    /// Queues a file and gives it its name in the game.
    const std::string& admit(const std::string& label, const fs::path& file) {
        std::string name = with_safe_characters(label);
        while (name != label && (files_by_label_.contains(name) || chain_.files.contains(level_path(name))))
            name += '_';
        chain_.files[level_path(name)] = {};
        chain_.sources.push_back(file);
        return names_[label] = name;
    }

    void add(const fs::path& file, ParsedLevel parsed) {
        auto& [level, warnings] = parsed;
        chain_.warnings.insert(chain_.warnings.end(), warnings.begin(), warnings.end());
        follow(level.next_level, file);
        for (std::string& label : level.door_labels) follow(label, file);
        chain_.files[level_path(names_.at(label_of(file)))] = format_level(level);
    }

    void follow(std::string& text, const fs::path& from) {
        const std::string label = lower_case(text);
        if (const auto file = files_by_label_.find(label); file != files_by_label_.end() && !names_.contains(label))
            admit(label, file->second);
        if (const auto name = names_.find(label); name != names_.end()) {
            if (name->second != label) text = upper_case(name->second);
        } else if (!label.empty() && label != "none") {
            chain_.warnings.push_back(fmt::format("{}: it leads to the level {}, which is not in its folder",
                                                  from.string(), quoted_for_message(text)));
        }
    }

    LevelChain chain_;
    std::map<std::string, fs::path> files_by_label_;
    std::map<std::string, std::string> names_;  ///< In the game, by label.
};

}  // namespace

LevelChain read_level_chain(const fs::path& path) {
    const fs::path file = find_in_any_case(path).value_or(path);
    return ChainReader().read(file, read_level(file));
}

LevelChain read_level_chain(const fs::path& path, const CustomLevel& level) {
    return ChainReader().read(path, {level});
}

}  // namespace whipcrack
