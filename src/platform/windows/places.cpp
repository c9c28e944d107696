#include "platform/places.hpp"

#include <array>

#include "platform/windows/api.hpp"

// After windows.h.
#include <shlobj.h>

namespace whipcrack::platform {

std::optional<std::filesystem::path> user_folder(UserFolder folder) {
    const std::array ids{&FOLDERID_Profile, &FOLDERID_Downloads, &FOLDERID_Desktop, &FOLDERID_Documents};
    wchar_t* name = nullptr;
    const HRESULT result = SHGetKnownFolderPath(*ids[static_cast<std::size_t>(folder)], 0, nullptr, &name);
    const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner(name, CoTaskMemFree);
    if (FAILED(result)) return std::nullopt;
    return name;
}

std::vector<std::filesystem::path> drives() {
    std::vector<std::filesystem::path> roots;
    const DWORD present = GetLogicalDrives();
    for (char letter = 'A'; letter <= 'Z'; ++letter)
        if (((present >> (letter - 'A')) & 1U) != 0) roots.emplace_back(std::string{letter, ':', '\\'});
    return roots;
}

}  // namespace whipcrack::platform
