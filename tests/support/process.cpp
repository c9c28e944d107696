#include "support/process.hpp"

#include <chrono>
#include <csignal>
#include <map>
#include <system_error>
#include <thread>

namespace whipcrack {
namespace {

/// Does what a command's leading `env` asks, to this process and while this lasts, and takes those words away.
class Surroundings {
public:
    explicit Surroundings(std::vector<std::string>& command) {
        if (!platform::is_windows || command.front() != "env") return;
        auto word = command.begin() + 1;
        for (;; ++word) {
            const std::size_t equals = word->find('=');
            if (*word == "-u") set(*++word, std::nullopt);
            else if (*word == "-C") std::filesystem::current_path(*++word);
            else if (equals != std::string::npos) set(word->substr(0, equals), word->substr(equals + 1));
            else break;
        }
        command.erase(command.begin(), word);
    }
    Surroundings(const Surroundings&) = delete;
    Surroundings& operator=(const Surroundings&) = delete;
    ~Surroundings() {
        for (const auto& [name, value] : variables_) platform::set_environment(name, value);
        std::error_code ignored;
        std::filesystem::current_path(folder_, ignored);
    }

private:
    void set(const std::string& name, const std::optional<std::string>& value) {
        variables_.try_emplace(name, platform::environment(name));
        platform::set_environment(name, value);
    }

    std::filesystem::path folder_ = std::filesystem::current_path();
    std::map<std::string, std::optional<std::string>> variables_;
};

}  // namespace

Process::Process(std::vector<std::string> command) {
    const Surroundings surroundings(command);
    child_.emplace(command, platform::ChildOutput{files_.path("out"), files_.path("err")}).end_input();
}

Process::~Process() {
    signal(SIGTERM);
    eventually([&] { return has_ended(); });
}

bool Process::has_ended() { return child_->status().has_value(); }

void Process::signal(int number) { child_->signal(number); }

Outcome Process::wait() {
    while (!eventually([&] { return has_ended(); })) signal(platform::kill_signal);
    return {*child_->status(), out(), err()};
}

bool is_installed(const std::string& program) try {
    Process({program, "-version"}).wait();
    return true;
} catch (const std::system_error&) {
    return false;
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
