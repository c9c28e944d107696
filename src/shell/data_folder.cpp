#include "shell/data_folder.hpp"

#include <cstdlib>

#include "content/bad_input.hpp"

namespace whipcrack {
namespace {

std::filesystem::path path_in(const char* variable) {
    const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing sets variables
    return value == nullptr ? "" : value;
}

}  // namespace

std::optional<std::filesystem::path> find_data_folder(const std::optional<std::string>& chosen) {
    if (chosen && chosen->empty()) throw BadInput("--data needs the name of a folder");
    if (chosen) return *chosen;
    if (auto own = path_in("WHIPCRACK_DATA_DIR"); !own.empty()) return own;
    // The XDG specification has a relative path ignored.
    if (const auto shared = path_in("XDG_DATA_HOME"); shared.is_absolute()) return shared / "whipcrack";
    if (const auto home = path_in("HOME"); !home.empty()) return home / ".local/share/whipcrack";
    return std::nullopt;
}

}  // namespace whipcrack
