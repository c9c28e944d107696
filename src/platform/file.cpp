#include "platform/file.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace whipcrack::platform {

bool is_reserved_name(std::string_view name) {
    std::string stem(name.substr(0, name.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    for (char& letter : stem)
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    if (stem.size() == 4 && stem[3] >= '1' && stem[3] <= '9') stem[3] = '1';
    constexpr std::array<std::string_view, 8> devices{"CON", "PRN", "AUX", "NUL", "COM1", "LPT1", "CONIN$", "CONOUT$"};
    return std::ranges::count(devices, stem) > 0;
}

}  // namespace whipcrack::platform
