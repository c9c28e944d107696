#include "platform/places.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <iomanip>
#include <sstream>

#include "platform/system.hpp"

namespace whipcrack::platform {
namespace {

/// Linux desktops list the folders in lines such as XDG_DOWNLOAD_DIR="$HOME/Downloads".
std::optional<std::filesystem::path> listed_folder(const std::filesystem::path& home, const std::string& variable) {
    const std::filesystem::path settings = environment("XDG_CONFIG_HOME").value_or((home / ".config").string());
    std::ifstream file(settings / "user-dirs.dirs");
    for (std::string line; std::getline(file, line);) {
        if (!line.starts_with(variable + '=')) continue;
        std::string folder;
        std::istringstream(line.substr(variable.size() + 1)) >> std::quoted(folder);
        constexpr std::string_view in_home = "$HOME/";
        if (folder.starts_with(in_home)) return home / folder.substr(in_home.size());
        if (folder.starts_with('/')) return folder;
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::filesystem::path> user_folder(UserFolder folder) {
    struct Names {
        const char* variable;
        const char* usual;
    };
    constexpr auto after_home = std::to_array<Names>(
        {{"XDG_DOWNLOAD_DIR", "Downloads"}, {"XDG_DESKTOP_DIR", "Desktop"}, {"XDG_DOCUMENTS_DIR", "Documents"}});
    const auto home = environment("HOME");
    if (!home) return std::nullopt;
    if (folder == UserFolder::Home) return *home;
    const auto& [variable, usual] = after_home[static_cast<std::size_t>(folder) - 1];
    return listed_folder(*home, variable).value_or(std::filesystem::path(*home) / usual);
}

std::vector<std::filesystem::path> drives() {
    namespace fs = std::filesystem;
    const std::string user = environment("USER").value_or("root");
    std::vector<fs::path> roots{"/"};
    for (const std::string& mounts : {"/media/" + user, "/run/media/" + user, std::string("/Volumes")}) {
        std::error_code error;
        for (fs::directory_iterator it(mounts, error); !error && it != fs::directory_iterator(); it.increment(error))
            roots.push_back(it->path());
    }
    std::ranges::sort(roots);
    return roots;
}

}  // namespace whipcrack::platform
