#include "support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <stdexcept>
#include <thread>

namespace whipcrack {

Process::Process(std::vector<std::string> command) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, files_.path("out").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, files_.path("err").c_str(), O_WRONLY | O_CREAT, 0600);
    const int error = posix_spawnp(&id_, words.front(), &files, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) throw std::runtime_error("cannot run " + command.front());
}

Process::~Process() {
    signal(SIGTERM);
    if (!eventually([&] { return has_ended(); })) signal(SIGKILL);
}

bool Process::has_ended() {
    if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_)
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return status_.has_value();
}

void Process::signal(int number) {
    if (!has_ended()) kill(id_, number);
}

Outcome Process::wait() {
    while (!eventually([&] { return has_ended(); })) signal(SIGKILL);
    return {*status_, out(), err()};
}

Outcome run_command(std::vector<std::string> command) { return Process(std::move(command)).wait(); }

Outcome run_whipcrack(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), program_path);
    return run_command(std::move(arguments));
}

bool eventually(const std::function<bool()>& condition) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 60s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(3ms);
    }
    return true;
}

}  // namespace whipcrack
