// Plays scenes with some numbers changed. Reads lines of `SECONDS COUNT (INDEX VALUE)... SCENE`, and answers each with
// an outcome and the processor time that it took. Its argument is the original's pack, if that is at hand.
//
// The rules' tables are filled before main. So this file is linked after the pack's code and before the rules, and
// serves from an initialiser: each child returns from it, fills the tables with its own numbers, and goes on to main.
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "content/load.hpp"
#include "lab/scene/verdict.hpp"
#include "switches.hpp"

constinit std::array<std::optional<double>, mutation::most_numbers> mutation::changes{};

namespace {

enum Exit : int { Passed, Failed, Stopped, Skipped };

struct Trial {
    double seconds = 0;
    std::array<char, 4096> scene{};
};

bool read_trial(Trial& trial) {
    int count = 0;
    if (std::scanf("%lf %d", &trial.seconds, &count) != 2) return false;
    mutation::changes.fill(std::nullopt);
    for (; count > 0; --count) {
        std::size_t index = 0;
        double value = 0;
        if (std::scanf("%zu %lf", &index, &value) != 2) return false;
        mutation::changes.at(index) = value;
    }
    return std::scanf(" %4095[^\n]", trial.scene.data()) == 1;
}

void limit_child(double seconds) {
    const auto whole = static_cast<time_t>(seconds);
    const itimerval timer{{}, {whole, static_cast<suseconds_t>((seconds - static_cast<double>(whole)) * 1e6)}};
    setitimer(ITIMER_PROF, &timer, nullptr);
    const rlimit no_core{};
    setrlimit(RLIMIT_CORE, &no_core);
}

const char* outcome_of(int status) {
    if (WIFSIGNALED(status)) return WTERMSIG(status) == SIGPROF ? "hung" : "crashed";
    if (WEXITSTATUS(status) == Passed) return "passed";
    if (WEXITSTATUS(status) == Skipped) return "skipped";
    return WEXITSTATUS(status) == Failed ? "failed" : "stopped";
}

double seconds_of(timeval time) { return static_cast<double>(time.tv_sec) + (static_cast<double>(time.tv_usec) / 1e6); }

/// Returns only in a child.
Trial serve() {
    for (Trial trial; read_trial(trial);) {
        const pid_t child = fork();
        if (child == 0) {
            limit_child(trial.seconds);
            return trial;
        }
        int status = 0;
        rusage usage{};
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) std::_Exit(EXIT_FAILURE);
        std::printf("%s %f\n", outcome_of(status), seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime));
        std::fflush(stdout);
    }
    std::_Exit(EXIT_SUCCESS);
}

const whipcrack::Pack pack = whipcrack::builtin_pack(whipcrack::Parts::RulesOnly);
const Trial trial = serve();

Exit play(const char* original) {
    using namespace whipcrack;
    const Scene scene = read_scene(trial.scene.data());
    if (!scene.needs_original) return check_scene(scene, pack).passed() ? Passed : Failed;
    if (original == nullptr) return Skipped;
    return check_scene(scene, load_pack(original, Parts::RulesOnly)).passed() ? Passed : Failed;
}

}  // namespace

int main(int /*count*/, char** arguments) {
    try {
        std::_Exit(play(arguments[1]));
    } catch (const std::exception&) {
        std::_Exit(Stopped);
    }
}
