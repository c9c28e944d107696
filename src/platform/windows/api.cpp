#include "platform/windows/api.hpp"

#include <array>
#include <system_error>

namespace whipcrack::platform {
namespace {

/// The standard library's own gives its messages in a code page that is not UTF-8.
class WindowsErrors : public std::error_category {
public:
    const char* name() const noexcept override { return "windows"; }

    std::error_condition default_error_condition(int error) const noexcept override {
        return std::system_category().default_error_condition(error);
    }

    std::string message(int error) const override {
        if (error == ERROR_SHARING_VIOLATION) return "another program is using it";
        if (error == ERROR_INVALID_NAME) return "Windows does not allow that name";
        if (error == ERROR_INVALID_DRIVE) return "there is no such drive or share";
        if (const auto same = default_error_condition(error); same.category() == std::generic_category())
            return same.message();
        std::array<wchar_t, 512> text{};
        FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
                       nullptr, static_cast<DWORD>(error), 0, text.data(), text.size(), nullptr);
        return to_utf8(text.data()) + "(error " + std::to_string(error) + ")";
    }
};

}  // namespace

std::wstring to_wide(std::string_view utf8) {
    std::wstring wide(utf8.size(), L'\0');
    const int size = static_cast<int>(utf8.size());
    wide.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size)));
    return wide;
}

std::string to_utf8(std::wstring_view wide) {
    std::string utf8(3 * wide.size(), '\0');
    const int size = static_cast<int>(wide.size());
    utf8.resize(static_cast<std::size_t>(
        WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, utf8.data(), 3 * size, nullptr, nullptr)));
    return utf8;
}

void fail(DWORD error) {
    static const WindowsErrors category;
    throw std::system_error(static_cast<int>(error), category);
}

}  // namespace whipcrack::platform
