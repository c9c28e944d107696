#include "storage/original_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/replay/number_list.hpp"
#include "formats/replay/replay_line.hpp"
#include "formats/text/pasted.hpp"
#include "formats/text/text.hpp"
#include "storage/files.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

constexpr SizeLimit size_limit{"one of the original's files", 1};
constexpr std::string_view all_names = "stats.txt, settings.cfg, keys.cfg or gamepad.cfg";

Settings with_volumes_in_range(Settings settings) {
    for (int* volume : {&settings.music_volume, &settings.sound_volume})
        *volume = std::clamp(*volume, 0, loudest_volume);
    return settings;
}

/// Goes by the name, which may have been added to, as in `old stats (1).txt`.
void read_one(const fs::path& path, OriginalFiles& files) {
    const std::string name = path.string();
    const auto is = [&](std::string_view word) {
        return lower_case(path.filename().string()).find(word) != std::string::npos;
    };
    const auto matches = std::ranges::count_if(std::array{"stats", "settings", "keys", "gamepad"}, is);
    if (matches == 0)
        throw BadInput(name, fmt::format("cannot import this: give the original's folder, or its {}", all_names));
    if (matches > 1) throw BadInput(name, fmt::format("this name could be more than one of {}: rename it", all_names));
    const std::string text = decode_text(read_file(path, size_limit));
    // The original reads zeros from an empty file, which are no reason to lose the player's keys.
    if (NumberList::of_file(text, name).is_empty()) return;
    read_pasted(text, name, [&](std::string_view plain) {
        const NumberList numbers = NumberList::of_file(plain, name);
        if (is("stats")) files.totals = parse_original_stats(plain, name);
        else if (is("settings")) files.settings = with_volumes_in_range(numbers.settings());
        else if (is("keys")) files.keys = numbers.keys();
        else files.gamepad = numbers.gamepad();
    });
    files.sources.push_back(path);
}

/// Rows go by their place, as the original hides the names of those that are still 0.
class StatsReader {
public:
    explicit StatsReader(std::string_view name) : name_(name) {}

    void read(const SourceLine& source) {
        const std::string text = upper_case(source.text);
        if (text.empty()) return;
        last_line_ = source.number;
        if (std::string_view("+-|").find(text.front()) != std::string_view::npos || text.starts_with("TOTAL")) return;
        if (const std::size_t bar = text.find(group_ == 0 ? ':' : '|'); bar != std::string::npos)
            read_row(source.text.substr(bar + 1));
        else if (text.ends_with("DEATHS") || text.ends_with("KILLS")) end_group();
        else refuse(fmt::format("{} is not a line of the original's stats.txt", quoted_for_message(source.text)));
    }

    Totals finish() const {
        if (next_ < totals_.size()) refuse(fmt::format("cut short: {} is missing", total_name(next_)));
        return totals_;
    }

private:
    [[noreturn]] void refuse(std::string_view cause) const { throw BadInput(name_, last_line_, cause); }

    void read_row(std::string_view value) {
        if (++rows_ > total_groups[group_]) refuse(fmt::format("this part has more than its {} rows", rows_ - 1));
        ReplayLine line(name_, {trimmed(value), last_line_});
        const double total = line.at_end() ? 0 : line.real(total_name(next_));
        totals_[next_] = static_cast<int>(std::clamp<double>(total, 0, largest_total));
        line.expect_end();
        ++next_;
    }

    void end_group() {
        if (rows_ != total_groups[group_])
            refuse(fmt::format("the part above has {} rows, not {}", rows_, total_groups[group_]));
        if (++group_ == total_groups.size()) refuse("there is one table too many");
        rows_ = 0;
    }

    std::string_view name_;
    Totals totals_{};
    std::size_t next_ = 0;
    std::size_t group_ = 0;
    std::size_t rows_ = 0;
    int last_line_ = 1;
};

}  // namespace

void OriginalFiles::put_into(Save& save) const {
    save.totals = totals.value_or(save.totals);
    save.settings = settings.value_or(save.settings);
    save.keys = keys.value_or(save.keys);
    save.gamepad = gamepad.value_or(save.gamepad);
}

std::optional<fs::path> find_original_executable(const fs::path& folder) {
    std::error_code error;
    std::vector<fs::path> places{folder};
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) places.push_back(entry.path());
    if (error) throw BadInput(folder.string(), "cannot read: " + error.message());
    std::sort(places.begin() + 1, places.end());
    for (const fs::path& place : places)
        if (auto found = find_file_under(place, original_executable_name)) return found;
    return std::nullopt;
}

OriginalFiles read_original_files(const fs::path& path) {
    OriginalFiles files;
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) throw BadInput(path.string(), "cannot read: " + error.message());
    if (!fs::is_directory(status)) {
        if (lower_case(path.extension().string()) == ".exe")
            return read_original_files(fs::absolute(path).parent_path());
        read_one(path, files);
        if (files.sources.empty()) throw BadInput(path.string(), "it is empty");
        return files;
    }
    for (const char* name : {"stats.txt", "settings.cfg", "keys.cfg", "gamepad.cfg"})
        if (const auto file = find_in_any_case(path / name)) read_one(*file, files);
    if (const auto inner = files.sources.empty() ? find_original_executable(path) : std::nullopt)
        if (!same_file(inner->parent_path(), path)) return read_original_files(inner->parent_path());
    if (files.sources.empty()) throw BadInput(path.string(), fmt::format("this folder has no {}", all_names));
    return files;
}

Totals parse_original_stats(std::string_view bytes, std::string_view name) {
    const std::string text = decode_text(bytes);
    StatsReader reader(name);
    LineReader lines(text);
    while (const auto line = lines.next()) reader.read(*line);
    return reader.finish();
}

}  // namespace whipcrack
