#include "platform/system.hpp"

#include <cstdlib>

#include "platform/windows/api.hpp"

namespace whipcrack::platform {

std::optional<std::string> environment(const std::string& name) {
    const std::wstring value = text_from(
        [&](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(to_wide(name).c_str(), text, size); });
    if (value.empty()) return std::nullopt;
    return to_utf8(value);
}

void set_environment(const std::string& name, const std::optional<std::string>& value) {
    _wputenv(to_wide(name + '=' + value.value_or("")).c_str());
}

std::optional<std::filesystem::path> user_data_folder() {
    const auto folder = environment("APPDATA");
    if (!folder) return std::nullopt;
    return to_wide(*folder);
}

std::optional<std::filesystem::path> program_folder() {
    const std::filesystem::path program =
        text_from([](wchar_t* text, DWORD size) { return GetModuleFileNameW(nullptr, text, size); });
    if (program.empty()) return std::nullopt;
    return program.parent_path();
}

std::tm local_time(std::time_t time) {
    std::tm parts{};
    localtime_s(&parts, &time);
    return parts;
}

std::tm utc_time(std::time_t time) {
    std::tm parts{};
    gmtime_s(&parts, &time);
    return parts;
}

std::int64_t process_id() { return GetCurrentProcessId(); }

}  // namespace whipcrack::platform
