// ./run, in a copy of the checkout where stand-ins for the system's tools and the program report how they are called.
#include <gtest/gtest.h>

#include "support/process.hpp"
#include "support/texts.hpp"

namespace whipcrack {
namespace {

class RunScript : public testing::Test {
protected:
    RunScript() {
        add_script("clone/run", contents_of(WHIPCRACK_SOURCE_DIR "/run"));
        for (const std::string script : {"/CMakePresets.json", "/scripts/setup.sh", "/scripts/web.sh"})
            scratch.write("clone" + script, contents_of(WHIPCRACK_SOURCE_DIR + script));
        add_script("clone/build/release/whipcrack",
                   "#!/bin/sh\nprintf '[%s]' \"${PWD##*/}\" \"$@\"; exit ${STATUS:-0}");
        for (const std::string tool : {"cmake", "apt-get", "sudo"}) add_tool(tool, "echo " + tool + " \"$@\"");
        for (const std::string tool : {"clang++-19", "g++", "ninja", "pkg-config"}) add_tool(tool, "");
        add_tool("dpkg-query", R"(case "$*" in *"${MISSING:-nothing}") exit 1;; esac; printf installed)");
        add_tool("id", "echo ${USER_ID:-0}");
    }

    void add_script(const std::string& name, const std::string& text) const {
        std::filesystem::permissions(scratch.write(name, text), std::filesystem::perms::owner_all);
    }
    void add_tool(const std::string& name, const std::string& body) const {
        add_script("bin/" + name, "#!/bin/sh\n" + body);
    }

    Outcome run(const std::vector<std::string>& variables, const std::vector<std::string>& arguments = {}) const {
        std::vector<std::string> command{"env", "-i", "-C", scratch.path("bin"),
                                         "PATH=" + scratch.path("bin") + ":/usr/bin:/bin"};
        command.insert(command.end(), variables.begin(), variables.end());
        command.emplace_back("../clone/run");
        command.insert(command.end(), arguments.begin(), arguments.end());
        return run_command(command);
    }

    Scratch scratch;
};

TEST_F(RunScript, PassesOnArgumentsFolderAndStatus) {
    const Outcome outcome = run({"STATUS=2"}, {"replay", "my run.txt", "$(*)"});
    EXPECT_EQ(outcome.out, "[bin][replay][my run.txt][$(*)]");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_TRUE(has_text(outcome.err, "cmake --build --preset release --target whipcrack"));
    EXPECT_FALSE(has_text(outcome.err, "apt-get"));
}

TEST_F(RunScript, PlaysOrElseShowsTheDemo) {
    EXPECT_EQ(run({"DISPLAY=any"}).out, "[bin][play]");
    const Outcome outcome = run({});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_TRUE(has_text(outcome.err, "there is no display"));
    EXPECT_TRUE(has_text(outcome.out, "[--picture][last][" + scratch.path("clone/build/demo.png") + "]"));
}

TEST_F(RunScript, SaysWhatItInstallsAndUsesSudoOnlyIfItMust) {
    const Outcome as_root = run({"MISSING=libx11-dev"}, {"--version"});
    EXPECT_TRUE(as_root.err.starts_with("whipcrack: installing with apt-get: libx11-dev\napt-get update"))
        << as_root.err;
    EXPECT_TRUE(has_text(as_root.err, "--no-install-recommends libx11-dev\n"));
    EXPECT_EQ(as_root.out, "[bin][--version]");
    const Outcome as_user = run({"MISSING=libx11-dev", "USER_ID=1000"}, {"--version"});
    EXPECT_TRUE(has_text(as_user.err, "installing with sudo apt-get: libx11-dev\nsudo apt-get update"));
}

TEST_F(RunScript, StopsIfTheBuildFails) {
    add_tool("cmake", "exit 1");
    const Outcome outcome = run({}, {"--version"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "");
    EXPECT_TRUE(has_text(outcome.err, "libx11-dev"));
}

}  // namespace
}  // namespace whipcrack
