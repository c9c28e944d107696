// The page of quirks and their marks in the source.
#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <regex>
#include <set>
#include <sstream>

namespace whipcrack {
namespace {

void collect_tags(const std::filesystem::path& file, const std::regex& pattern, std::set<std::string>& tags) {
    std::ifstream in(file);
    std::smatch found;
    for (std::string line; std::getline(in, line);)
        if (line.find_first_of("`(") != std::string::npos && std::regex_search(line, found, pattern))
            tags.insert(found[1]);
}

TEST(Quirks, ThePageListsExactlyThoseMarkedInTheSource) {
    const std::filesystem::path root = WHIPCRACK_SOURCE_DIR;
    const std::regex mark(R"(quirk\(([a-z-]+)\))");
    std::set<std::string> marked;
    std::set<std::string> listed;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root / "src"))
        if (entry.is_regular_file()) collect_tags(entry.path(), mark, marked);
    collect_tags(root / "docs/quirks.md", std::regex(R"(^\| `([a-z-]+)` \|)"), listed);
    EXPECT_GE(marked.size(), 40U);
    EXPECT_EQ(marked, listed);
}

}  // namespace

}  // namespace whipcrack
