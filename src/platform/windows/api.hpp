// What every use of the Windows API needs: its text, its errors and its handles.
#pragma once

#include <windows.h>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace whipcrack::platform {

std::wstring to_wide(std::string_view utf8);
std::string to_utf8(std::wstring_view wide);

/// Throws a std::system_error. Where POSIX has the same error, it compares equal to that and has its message.
[[noreturn]] void fail(DWORD error = GetLastError());

/// For the calls that fill a buffer or else say how large it must be. Empty if the call fails.
template <class Call>
std::wstring text_from(Call call) {
    std::wstring text(MAX_PATH, L'\0');
    for (;;) {
        const DWORD size = call(text.data(), static_cast<DWORD>(text.size()));
        const bool fits = size < text.size();
        text.resize(fits ? size : 2 * std::size_t{size});
        if (fits) return text;
    }
}

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Empty if the call that gave the handle failed.
inline Handle owned(HANDLE handle) { return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle); }

inline HANDLE as_handle(std::intptr_t number) { return reinterpret_cast<HANDLE>(number); }
inline std::intptr_t as_number(Handle handle) { return reinterpret_cast<std::intptr_t>(handle.release()); }

inline constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

}  // namespace whipcrack::platform
