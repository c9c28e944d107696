#include "platform/system.hpp"

#include <unistd.h>

#include <array>
#include <cstdlib>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace whipcrack::platform {

std::optional<std::string> environment(const std::string& name) {
    const char* const value = std::getenv(name.c_str());
    if (value == nullptr || *value == '\0') return std::nullopt;
    return value;
}

void set_environment(const std::string& name, const std::optional<std::string>& value) {
    if (value) setenv(name.c_str(), value->c_str(), 1);
    else unsetenv(name.c_str());
}

std::optional<std::filesystem::path> user_data_folder() {
    // The XDG specification has a relative path ignored.
    if (const auto chosen = environment("XDG_DATA_HOME"); !is_macos && chosen && chosen->starts_with('/'))
        return *chosen;
    const auto home = environment("HOME");
    if (!home) return std::nullopt;
    return std::filesystem::path(*home) / (is_macos ? "Library/Application Support" : ".local/share");
}

std::optional<std::filesystem::path> program_folder() {
#ifdef __APPLE__
    std::array<char, 4096> name{};
    auto size = static_cast<std::uint32_t>(name.size());
    if (_NSGetExecutablePath(name.data(), &size) != 0) return std::nullopt;
    const char* const link = name.data();
#else
    const char* const link = "/proc/self/exe";
#endif
    std::error_code error;
    const std::filesystem::path program = std::filesystem::canonical(link, error);
    if (error) return std::nullopt;
    return program.parent_path();
}

std::tm local_time(std::time_t time) {
    std::tm parts{};
    localtime_r(&time, &parts);
    return parts;
}

std::tm utc_time(std::time_t time) {
    std::tm parts{};
    gmtime_r(&time, &parts);
    return parts;
}

std::int64_t process_id() { return getpid(); }

}  // namespace whipcrack::platform
