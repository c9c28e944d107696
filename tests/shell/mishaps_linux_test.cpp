// A kill or a full disk in the middle of saving. Each try is made in a child process.
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "shell/desk.hpp"
#include "shell/editor/document.hpp"
#include "shell/run/slots.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"
#include "storage/folder_writer.hpp"

namespace whipcrack {
namespace {

using Saving = std::function<void()>;

enum ChildStatus : std::uint8_t { Saved, Refused, Untraceable };

pid_t start_saving(const Saving& prepare, const Saving& save) {
    const pid_t child = fork();
    if (child < 0) throw std::runtime_error("cannot fork");
    if (child > 0) return child;
    prepare();
    try {
        save();
    } catch (const BadInput&) {
        _exit(Refused);
    }
    _exit(Saved);
}

int next_status(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

/// Kills it on its way into or out of a system call, which is the only way that a file can change.
int save_until_stop(int stops, const Saving& save, int signal = SIGKILL) {
    const pid_t child = start_saving(
        [] {
            if (ptrace(PTRACE_TRACEME, 0, nullptr, nullptr) != 0) _exit(Untraceable);
            raise(SIGSTOP);
        },
        save);
    int status = next_status(child);
    for (; WIFSTOPPED(status); status = next_status(child)) {
        if (stops-- > 0) {
            ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
        } else {
            kill(child, signal);
            ptrace(PTRACE_DETACH, child, nullptr, nullptr);
        }
    }
    return status;
}

/// At the limit a write fails, or if `fatal` the child dies with it half done.
int save_with_room(rlim_t bytes, bool fatal, const Saving& save) {
    return next_status(start_saving(
        [=] {
            const rlimit limit{bytes, bytes};
            setrlimit(RLIMIT_FSIZE, &limit);
            std::signal(SIGXFSZ, fatal ? +[](int) { raise(SIGKILL); } : SIG_IGN);
        },
        save));
}

class Mishaps : public Desk {
protected:
    /// `save` must replace the file with something else.
    void check_whole(const std::filesystem::path& file, const Saving& save) {
        const std::string old = contents_of(file);
        ASSERT_EQ(next_status(start_saving([] {}, save)), 0);
        const std::string fresh = contents_of(file);
        ASSERT_FALSE(old.empty() || fresh.empty() || old == fresh);
        write_file(file, old);

        for (const bool fatal : {false, true}) {
            for (const std::size_t room : {std::size_t{0}, fresh.size() / 2, fresh.size() - 1}) {
                const int status = save_with_room(room, fatal, save);
                EXPECT_TRUE(fatal ? WIFSIGNALED(status) : WIFEXITED(status) && WEXITSTATUS(status) == Refused);
                EXPECT_EQ(contents_of(file), old) << "with room for " << room;
            }
        }

        int kills_after_the_change = 0;
        for (int stops = 0;; ++stops) {
            const int status = save_until_stop(stops, save);
            if (WIFEXITED(status) && WEXITSTATUS(status) == Untraceable) GTEST_SKIP() << "ptrace is not allowed here";
            if (WIFEXITED(status)) break;
            if (contents_of(file) == old) continue;
            ASSERT_EQ(contents_of(file), fresh) << "killed at stop " << stops;
            ++kills_after_the_change;
            write_file(file, old);
        }
        EXPECT_GT(kills_after_the_change, 0);
        EXPECT_EQ(contents_of(file), fresh) << "what the kills left behind must not hinder the next save";
    }
};

TEST_F(Mishaps, LeaveTheSaveWhole) {
    Profile profile(scratch.folder());
    profile.change_options([](Save& save) { save.settings.scale = 2; });
    check_whole(save_file_in(scratch.folder()),
                [&] { profile.change_options([](Save& save) { save.settings.scale = 4; }); });
}

TEST_F(Mishaps, LeaveThePreferencesWhole) {
    Profile profile(scratch.folder());
    profile.set_preferences({});
    check_whole(preferences_file_in(scratch.folder()), [&] { profile.set_preferences({.timer = true}); });
}

TEST_F(Mishaps, LeaveASlotWhole) {
    play();
    save_slot(*shell);
    key('Z', 5);
    check_whole(slot_file(*shell), [&] { save_slot(*shell); });
}

TEST_F(Mishaps, LeaveALevelWhole) {
    const std::string file = scratch.write("cave.lvl", "an older level");
    editor::Document document(*shell, {});
    check_whole(file, [&] { document.save_to(file); });
}

TEST_F(Mishaps, LeaveAPackOldOrNewAndAnInterruptionLeavesNoDraft) {
    const std::filesystem::path packs = scratch.path("packs");
    const std::vector<PackFile> old{{"pack.json", "old"}, {"sounds/mine.wav", "mine"}};
    const std::vector<PackFile> fresh{{"pack.json", "new"}, {"rooms/a.json", "room"}};
    const auto replace = [&] { write_folder(packs / "original", fresh, OldFiles::Keep); };
    write_folder(packs / "original", old, OldFiles::Replace);
    const auto before = files_under(packs / "original");
    replace();
    const auto after = files_under(packs / "original");

    for (const int signal : {SIGKILL, SIGTERM}) {
        for (int stops = 0, status = SIGKILL; !WIFEXITED(status); ++stops) {
            write_folder(packs / "original", old, OldFiles::Replace);
            ASSERT_EQ(files_under(packs).size(), old.size()) << "the next writer clears away what a kill left";
            status = save_until_stop(stops, replace, signal);
            if (WIFEXITED(status) && WEXITSTATUS(status) == Untraceable) GTEST_SKIP() << "ptrace is not allowed here";
            if (signal == SIGKILL) finish_replacing(packs);
            else ASSERT_EQ(std::distance(std::filesystem::directory_iterator(packs), {}), 1) << "at stop " << stops;
            const auto found = files_under(packs / "original");
            ASSERT_TRUE(found == before || found == after) << "signal " << signal << " at stop " << stops;
        }
    }
}

}  // namespace
}  // namespace whipcrack
