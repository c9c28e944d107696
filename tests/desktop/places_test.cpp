#include <gtest/gtest.h>

#include "desktop/desktop.hpp"
#include "platform/system.hpp"
#include "support/scratch.hpp"

namespace whipcrack {
namespace {

TEST(Places, HaveADrive) {
    const std::vector<Place> places = Desktop().places();
    EXPECT_TRUE(std::ranges::any_of(places, [](const Place& it) { return it.folder == it.folder.root_path(); }));
}

TEST(Places, BeginWithDownloadsInTheUsersLanguage) {
    if (platform::is_windows) GTEST_SKIP() << "Windows keeps these in the registry";
    const Scratch home;
    const auto old_home = platform::environment("HOME");
    const auto old_settings = platform::environment("XDG_CONFIG_HOME");
    platform::set_environment("HOME", home.folder().string());
    platform::set_environment("XDG_CONFIG_HOME", std::nullopt);
    EXPECT_EQ(Desktop().places().at(0).folder, home.folder());
    home.write("Downloads/a", "");
    EXPECT_EQ(Desktop().places().at(0).folder, home.folder() / "Downloads");
    home.write("Мои загрузки/a", "");
    home.write(".config/user-dirs.dirs", "# A comment\nXDG_DOWNLOAD_DIR=\"$HOME/Мои загрузки\"\n");
    EXPECT_EQ(Desktop().places().at(0).folder, home.folder() / "Мои загрузки");
    platform::set_environment("HOME", old_home);
    platform::set_environment("XDG_CONFIG_HOME", old_settings);
}

}  // namespace
}  // namespace whipcrack
