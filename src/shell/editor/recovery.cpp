#include "shell/editor/recovery.hpp"

#include <fmt/format.h>

#include <iomanip>
#include <sstream>
#include <utility>

#include "base/bad_input.hpp"
#include "shell/run/shell.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"

namespace whipcrack::editor {

namespace {

constexpr std::string_view recovery_word = "whipcrack-recovery";
constexpr int recovery_version = 1;
constexpr int ticks_between_looks = 15;

std::filesystem::path recovery_folder(const Shell& shell) { return shell.data_folder() / "recovery"; }
std::filesystem::path whole_data_path(const Shell& shell) { return platform::whole_path(shell.data_folder()); }

void remove_copy(std::filesystem::path& copy) {
    std::error_code ignored;
    if (!copy.empty()) std::filesystem::remove(std::exchange(copy, {}), ignored);
}

}  // namespace

std::string format_recovery(const Shell& shell, const Home& home, const CustomLevel& level) {
    // A level in the data folder is named from there, as the folder may move.
    std::filesystem::path file = home.file.value_or("");
    if (const auto inner = file.lexically_relative(whole_data_path(shell)); !inner.empty() && *inner.begin() != "..")
        file = inner;
    std::ostringstream text;
    text << recovery_word << ' ' << recovery_version << "\nfile " << std::quoted(file.string()) << "\nhash " << std::hex
         << home.hash << '\n'
         << format_level(level);
    return text.str();
}

Leftover read_recovery(const Shell& shell, const std::filesystem::path& copy) {
    const std::string bytes = read_file(copy, {"a recovery file", 2 * level_size_limit.mebibytes});
    std::istringstream text(bytes);
    const auto has_word = [&](std::string_view wanted) {
        std::string word;
        return text >> word && word == wanted;
    };
    int version = 0;
    if (!has_word(recovery_word) || !(text >> version) || version < 1)
        throw BadInput(copy.string(), 1,
                       fmt::format("it does not start with '{} {}'", recovery_word, recovery_version));
    if (version > recovery_version)
        throw BadInput(copy.string(), fmt::format("version {} needs a newer Whipcrack", version));
    Leftover found{copy};
    std::string file;
    if (!has_word("file") || !(text >> std::quoted(file)) || !has_word("hash") ||
        !(text >> std::hex >> found.home.hash) || text.eof())
        throw BadInput(copy.string(), "its 'file' and 'hash' lines are damaged");
    if (!file.empty()) found.home.file = platform::seen_from(whole_data_path(shell), file);
    // Two line ends stand for the heading, so that a message counts lines as the file does.
    found.level = parse_level("\n\n" + bytes.substr(static_cast<std::size_t>(text.tellg())), copy.string()).level;
    return found;
}

struct Recovery::State {
    std::filesystem::path copy;
    std::filesystem::path taken_over;
    Host::Claim claim;
    std::string work;  ///< What the copy should hold. Empty if nothing is unsaved.
    bool is_written = false;
    bool has_job = false;
    bool has_complained = false;

    /// Writes the copy if it is out of date, or something has removed it.
    void refresh(Shell& shell) {
        std::error_code ignored;
        if (work.empty() || (is_written && std::filesystem::exists(copy, ignored))) return;
        try {
            const std::filesystem::path folder = made_folder(recovery_folder(shell));
            if (copy.empty())
                copy = write_dated_file(folder, shell.host().now(), shell.host().own_suffix() + ".txt", work);
            else write_file(copy, work);
            claim.reset();  // On Windows it would shut out the new one.
            claim = shell.host().claim(copy);
            is_written = true;
            has_complained = false;
            remove_copy(taken_over);
        } catch (const BadInput& error) {
            if (!std::exchange(has_complained, true))
                throw BadInput(fmt::format("a crash would lose your changes: {}", error.what()));
        }
    }
};

Recovery::Recovery(Shell& shell) : shell_(&shell), state_(std::make_shared<State>()) {}

void Recovery::keep(const Home& home, const CustomLevel& level) {
    if (!shell_->has_data_folder()) {
        if (!std::exchange(state_->has_complained, true))
            shell_->say("WITH NO DATA FOLDER, A CRASH WOULD LOSE YOUR CHANGES");
        return;
    }
    state_->work = format_recovery(*shell_, home, level);
    state_->is_written = false;
    if (std::exchange(state_->has_job, true)) return;
    shell_->work_on([shell = shell_, state = state_, ticks = 0]() mutable {
        if (++ticks < ticks_between_looks) return false;
        ticks = 0;
        shell->attempt([&] { state->refresh(*shell); });
        state->has_job = !state->work.empty() && !shell->is_over();
        return !state->has_job;
    });
}

void Recovery::take_over(const std::filesystem::path& copy) { state_->taken_over = copy; }

void Recovery::drop() {
    state_->work.clear();
    remove_copy(state_->copy);
    state_->claim.reset();
    remove_copy(state_->taken_over);
}

std::vector<Leftover> Recovery::leftovers() const {
    std::vector<Leftover> found;
    if (!shell_->has_data_folder()) return found;
    for (const std::filesystem::path& copy : newest_files(recovery_folder(*shell_), ".txt")) {
        if (copy == state_->copy || copy == state_->taken_over || shell_->host().is_claimed(copy)) continue;
        try {
            found.push_back(read_recovery(*shell_, copy));
        } catch (const BadInput& error) {
            found.push_back({.copy = copy, .problem = error.what()});
        }
    }
    return found;
}

}  // namespace whipcrack::editor
