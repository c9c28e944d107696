#include "shell/data_folder.hpp"

#include <algorithm>
#include <array>

#include "content/bad_input.hpp"
#include "formats/text.hpp"
#include "platform/system.hpp"

namespace whipcrack {

std::optional<std::filesystem::path> find_data_folder(const std::optional<std::string>& chosen) {
    if (chosen && chosen->empty()) throw BadInput("--data needs the name of a folder");
    if (chosen) return *chosen;
    if (const auto own = platform::environment("WHIPCRACK_DATA_DIR")) return *own;
    if (const auto shared = platform::user_data_folder()) return *shared / "whipcrack";
    return std::nullopt;
}

std::filesystem::path made_folder(const std::filesystem::path& folder) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) throw BadInput(folder.string(), "cannot make this folder: " + error.message());
    return folder;
}

std::filesystem::path dated_file(const std::filesystem::path& folder, std::time_t now, const std::string& ending) {
    const std::tm local = platform::local_time(now);
    std::array<char, 32> letters{};
    const std::string date(letters.data(), std::strftime(letters.data(), letters.size(), "%Y-%m-%d-%H%M%S", &local));
    std::filesystem::path file = made_folder(folder) / (date + ending);
    std::error_code ignored;
    for (int number = 2; std::filesystem::exists(file, ignored); ++number)
        file.replace_filename(date + "-").concat(std::to_string(number) + ending);
    return file;
}

std::vector<std::filesystem::path> newest_files(const std::filesystem::path& folder, const std::string& ending) {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> dated;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored))
        if (lower_case(entry.path().extension().string()) == ending && entry.is_regular_file(ignored))
            dated.emplace_back(entry.last_write_time(ignored), entry.path());
    std::ranges::sort(dated, std::greater{});
    std::vector<std::filesystem::path> files(dated.size());
    std::ranges::transform(dated, files.begin(), [](const auto& each) { return each.second; });
    return files;
}

void keep_newest(const std::filesystem::path& folder, const std::string& ending, std::size_t most) {
    std::size_t seen = 0;
    std::error_code ignored;
    for (const std::filesystem::path& file : newest_files(folder, ending)) {
        const std::string name = file.stem().string();
        const bool is_dated = name.size() >= 17 && name.find_first_not_of("0123456789-") == std::string::npos;
        if (is_dated && ++seen > most) std::filesystem::remove(file, ignored);
    }
}

}  // namespace whipcrack
