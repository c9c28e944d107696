#include "platform/child.hpp"

#include <utility>

#include "platform/interruption.hpp"
#include "platform/system.hpp"
#include "platform/windows/api.hpp"

namespace whipcrack::platform {
namespace {

/// So that the child's C library reads back just this word.
std::string quoted_word(const std::string& word) {
    if (!word.empty() && word.find_first_of(" \t\n\"") == std::string::npos) return word;
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"') text.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, '\\') + '"';
}

/// Beside this program or on the PATH. Left to itself, Windows would also run one from the current folder.
std::wstring find_program(const std::string& name) {
    const std::wstring folders =
        program_folder().value_or("").native() + L';' + to_wide(environment("PATH").value_or(""));
    std::wstring program = text_from([&](wchar_t* text, DWORD size) {
        return SearchPathW(folders.c_str(), to_wide(name).c_str(), L".exe", size, text, nullptr);
    });
    if (program.empty()) fail(ERROR_FILE_NOT_FOUND);
    return program;
}

Handle inheritable(HANDLE handle) {
    HANDLE copy = nullptr;
    DuplicateHandle(GetCurrentProcess(), handle, GetCurrentProcess(), &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
    return Handle(copy);
}

Handle output_for_child(const std::optional<std::filesystem::path>& path, DWORD role) {
    if (!path) return inheritable(GetStdHandle(role));
    const Handle file = owned(CreateFileW(path->c_str(), GENERIC_WRITE, share_all, nullptr, CREATE_ALWAYS, 0, nullptr));
    if (!file) fail();
    return inheritable(file.get());
}

}  // namespace

Child::Child(const std::vector<std::string>& command, const ChildOutput& output) {
    const std::wstring program = find_program(command.front());
    std::wstring line;
    for (const std::string& word : command) line += (line.empty() ? L"" : L" ") + to_wide(quoted_word(word));

    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    if (CreatePipe(&reading, &writing, nullptr, 1U << 16U) == 0) fail();
    Handle input(writing);
    const Handle in = inheritable(Handle(reading).get());
    const Handle out = output_for_child(output.out, STD_OUTPUT_HANDLE);
    const Handle errors = output_for_child(output.errors, STD_ERROR_HANDLE);

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = in.get(),
                       .hStdOutput = out.get(),
                       .hStdError = errors.get()};
    PROCESS_INFORMATION made{};
    const DWORD flags = GetConsoleCP() == 0 ? CREATE_NO_WINDOW : 0;
    if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr, &start, &made) ==
        0)
        fail();
    CloseHandle(made.hThread);
    process_ = as_number(Handle(made.hProcess));
    input_ = as_number(std::move(input));
}

Child::~Child() {
    signal(kill_signal);
    end_input();
    WaitForSingleObject(as_handle(process_), INFINITE);
    CloseHandle(as_handle(process_));
}

bool Child::feed(std::string_view bytes) const {
    for (DWORD count = 0; !bytes.empty() && !is_interrupted(); bytes.remove_prefix(count))
        if (WriteFile(as_handle(input_), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) == 0) break;
    return bytes.empty();
}

void Child::end_input() {
    if (input_ != closed) CloseHandle(as_handle(std::exchange(input_, closed)));
}

std::optional<int> Child::status() {
    if (DWORD code = 0; !status_ && WaitForSingleObject(as_handle(process_), 0) == WAIT_OBJECT_0) {
        GetExitCodeProcess(as_handle(process_), &code);
        status_ = static_cast<int>(code);
    }
    return status_;
}

void Child::signal(int number) {
    if (!status()) TerminateProcess(as_handle(process_), static_cast<UINT>(128 + number));
}

}  // namespace whipcrack::platform
