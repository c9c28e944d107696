// whipcrack.com, for Windows. A shell does not wait for a program that has no console, such as whipcrack.exe. But it
// prefers a .com of the same name, and this one runs the .exe, waits for it and passes on its exit status.
#include <stdio.h>
#include <wchar.h>
#include <windows.h>

enum { longest_path = 32768, cannot_start = 2 };

// The game hears Ctrl+C too, and this must outlast its cleaning up.
static BOOL WINAPI keep_waiting(DWORD event) {
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) Sleep(INFINITE);
    return TRUE;
}

// If this program is killed, the game must end too.
static void share_fate(HANDLE game) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {0};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    const HANDLE job = CreateJobObjectW(NULL, NULL);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, game);
}

int main(void) {
    static wchar_t program[longest_path];
    const DWORD length = GetModuleFileNameW(NULL, program, longest_path);
    if (length < 4 || _wcsicmp(program + length - 4, L".com") != 0) {
        fputs("whipcrack: this program's name must end in .com\n", stderr);
        return cannot_start;
    }
    wcscpy(program + length - 4, L".exe");

    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION game;
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleCtrlHandler(keep_waiting, TRUE);
    if (!CreateProcessW(program, GetCommandLineW(), NULL, NULL, TRUE, 0, NULL, NULL, &start, &game)) {
        fprintf(stderr, "whipcrack: cannot start whipcrack.exe, which must be beside whipcrack.com (error %lu)\n",
                GetLastError());
        return cannot_start;
    }
    share_fate(game.hProcess);

    DWORD status = cannot_start;
    WaitForSingleObject(game.hProcess, INFINITE);
    GetExitCodeProcess(game.hProcess, &status);
    SetConsoleOutputCP(code_page);  // The game cannot put it back if it is killed.
    return (int)status;
}
