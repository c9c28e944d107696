// Where the file chooser can start from.
#include "platform/places.hpp"

#include "desktop/desktop.hpp"
#include "platform/system.hpp"

namespace whipcrack {

std::optional<std::filesystem::path> Desktop::program_folder() const { return platform::program_folder(); }

std::vector<Place> Desktop::places() const {
    using platform::UserFolder;
    std::vector<Place> all;
    const auto add = [&](const char* name, const std::optional<std::filesystem::path>& folder) {
        std::error_code ignored;
        if (folder && std::filesystem::is_directory(*folder, ignored)) all.push_back({name, *folder});
    };
    add("DOWNLOADS", platform::user_folder(UserFolder::Downloads));
    add("HOME", platform::user_folder(UserFolder::Home));
    add("DESKTOP", platform::user_folder(UserFolder::Desktop));
    add("DOCUMENTS", platform::user_folder(UserFolder::Documents));
    add("WHIPCRACK'S FOLDER", program_folder());
    for (const std::filesystem::path& drive : platform::drives()) all.push_back({drive.string(), drive});
    return all;
}

}  // namespace whipcrack
