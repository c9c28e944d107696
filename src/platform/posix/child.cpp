#include "platform/child.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <utility>

#include "platform/interruption.hpp"
#include "platform/posix/errors.hpp"

#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#endif

namespace whipcrack::platform {

static_assert(kill_signal == SIGKILL);

Child::Child(const std::vector<std::string>& command, const ChildOutput& output) {
    std::vector<std::string> words = command;
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });

    // Whoever started this program may have had it ignored, and then the child's status would be lost.
    std::signal(SIGCHLD, SIG_DFL);
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail();
    // If this program has no standard input, the pipe has taken its number and must stay open.
    for (const int end : ends)
        if (end != STDIN_FILENO) fcntl(end, F_SETFD, FD_CLOEXEC);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    constexpr int flags = O_WRONLY | O_CREAT | O_TRUNC;
    if (output.out) posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.out->c_str(), flags, 0666);
    if (output.errors) posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, output.errors->c_str(), flags, 0666);
    pid_t process = 0;
    const int error = posix_spawnp(&process, pointers.front(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    input_ = ends[1];
    process_ = process;
    if (error == 0) return;
    end_input();
    fail(error);
}

Child::~Child() {
    signal(SIGKILL);
    end_input();
    while (!status_ && waitpid(static_cast<pid_t>(process_), nullptr, 0) < 0 && errno == EINTR) continue;
}

bool Child::feed(std::string_view bytes) const {
    struct sigaction ignore{};
    struct sigaction usual{};
    ignore.sa_handler = SIG_IGN;
    sigaction(SIGPIPE, &ignore, &usual);
    while (!bytes.empty() && !is_interrupted()) {
        const ssize_t count = write(static_cast<int>(input_), bytes.data(), bytes.size());
        if (count >= 0) bytes.remove_prefix(static_cast<std::size_t>(count));
        else if (errno != EINTR) break;
    }
    sigaction(SIGPIPE, &usual, nullptr);
    return bytes.empty();
}

void Child::end_input() {
    if (input_ != closed) close(static_cast<int>(std::exchange(input_, closed)));
}

std::optional<int> Child::status() {
    if (int raw = 0; !status_ && waitpid(static_cast<pid_t>(process_), &raw, WNOHANG) > 0)
        status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
    return status_;
}

void Child::signal(int number) {
    if (!status()) kill(static_cast<pid_t>(process_), number);
}

}  // namespace whipcrack::platform
