#include "storage/data_folder.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "base/bad_input.hpp"
#include "formats/text/text.hpp"
#include "platform/file.hpp"
#include "platform/system.hpp"
#include "storage/files.hpp"
#include "storage/warn.hpp"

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

std::filesystem::path write_dated_file(const std::filesystem::path& folder, std::time_t now, const std::string& ending,
                                       std::string_view bytes) {
    const std::tm local = platform::local_time(now);
    std::array<char, 32> letters{};
    const std::string date(letters.data(), std::strftime(letters.data(), letters.size(), "%Y-%m-%d-%H%M%S", &local));
    std::filesystem::path file = made_folder(folder) / (date + ending);
    for (int number = 2; !write_new_file(file, bytes); ++number)
        file.replace_filename(fmt::format("{}-{}{}", date, number, ending));
    return file;
}

std::filesystem::path write_aside(const std::filesystem::path& file, std::string_view bytes) {
    for (int number = 1;; ++number) {
        std::filesystem::path aside = file;
        aside.replace_filename(fmt::format("{}.earlier-{}{}", file.stem().string(), number, file.extension().string()));
        if (write_new_file(aside, bytes)) return aside;
    }
}

void move_aside(const std::filesystem::path& file) {
    std::error_code error;
    if (!std::filesystem::exists(file, error) || std::filesystem::is_empty(file, error)) return;
    const std::filesystem::path target = platform::real_path(file);
    const std::filesystem::path aside = write_aside(target, "");
    try {
        platform::rename(target, aside);
    } catch (const std::system_error& failure) {
        std::filesystem::remove(aside, error);
        throw BadInput(file.string(), "cannot keep the earlier file aside: " + failure.code().message());
    }
    inform(fmt::format("the run that was in {} is now {}", file.string(), aside.filename().string()));
}

std::vector<std::filesystem::path> newest_files(const std::filesystem::path& folder, const std::string& ending) {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> dated;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored))
        if (lower_case(entry.path().extension().string()) == ending && entry.is_regular_file(ignored))
            dated.emplace_back(entry.last_write_time(ignored), entry.path());
    // MinGW's times are whole seconds. Among files of one second, the one with the highest number is the newest.
    std::ranges::sort(dated, std::greater{}, [](const auto& each) {
        const std::filesystem::path stem = each.second.stem();
        return std::tuple(each.first, stem.native().size(), stem);
    });
    std::vector<std::filesystem::path> files(dated.size());
    std::ranges::transform(dated, files.begin(), [](const auto& each) { return each.second; });
    return files;
}

}  // namespace whipcrack
