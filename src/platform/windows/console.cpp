#include "platform/console.hpp"

#include <fcntl.h>
#include <io.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "platform/windows/api.hpp"

// How the C library reads a command line for wmain(). No public header declares it.
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** variables, int expands_wildcards, int* new_mode);

namespace whipcrack::platform {
namespace {

bool has_nowhere_for_errors = false;  // NOLINT(*-avoid-non-const-global-variables): it is set once, at the start

bool is_console(HANDLE handle) {
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

HANDLE handle_of(std::FILE* stream) {
    return _fileno(stream) < 0 ? INVALID_HANDLE_VALUE : as_handle(_get_osfhandle(_fileno(stream)));
}

/// A program with no console of its own starts with only the streams that were redirected for it.
void connect_stream(std::FILE* stream, DWORD role, bool has_console) {
    const HANDLE given = handle_of(stream);
    const bool is_given = reinterpret_cast<std::intptr_t>(given) > 0 && GetFileType(given) != FILE_TYPE_UNKNOWN;
    if (!is_given) {
        if (stream == stderr) has_nowhere_for_errors = !has_console;
        const char* const console = stream == stdin ? "CONIN$" : "CONOUT$";
        // A console tells its mode only to a handle that may read.
        if (std::freopen(has_console ? console : "NUL", stream == stdin ? "rb" : "w+b", stream) == nullptr) return;
    }
    _setmode(_fileno(stream), _O_BINARY);
    SetStdHandle(role, handle_of(stream));
    if (stream == stderr || (stream == stdout && is_console(handle_of(stream))))
        std::setvbuf(stream, nullptr, _IONBF, 0);
}

/// The code page belongs to the console, which outlives this program.
void show_utf8() {
    static const UINT usual = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(usual); });
}

/// With their wildcards expanded, which Windows' shells leave to the program.
std::vector<std::string> utf8_arguments() {
    int count = 0;
    wchar_t** words = nullptr;
    wchar_t** variables = nullptr;
    int new_mode = 0;
    __wgetmainargs(&count, &words, &variables, 1, &new_mode);
    std::vector<std::string> arguments;
    for (int index = 0; index < count; ++index) arguments.push_back(to_utf8(words[index]));
    // In "my mod\", as a shell completes a folder's name, the C library takes the last two for a quote.
    if (count > 1 && arguments.back().ends_with('"') && std::ranges::count(arguments.back(), '"') == 1)
        arguments.back().back() = '\\';
    return arguments;
}

}  // namespace

void start_program(int& count, char**& words) {
    const bool has_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0 || GetLastError() == ERROR_ACCESS_DENIED;
    if (has_console) show_utf8();
    connect_stream(stdin, STD_INPUT_HANDLE, has_console);
    connect_stream(stdout, STD_OUTPUT_HANDLE, has_console);
    connect_stream(stderr, STD_ERROR_HANDLE, has_console);

    static std::vector<std::string> arguments = utf8_arguments();
    static std::vector<char*> pointers(arguments.size() + 1);
    for (std::size_t index = 0; index < arguments.size(); ++index) pointers[index] = arguments[index].data();
    count = static_cast<int>(arguments.size());
    words = pointers.data();
}

bool errors_go_to_terminal() { return is_console(handle_of(stderr)); }

bool errors_are_lost() { return has_nowhere_for_errors; }

}  // namespace whipcrack::platform
