// A user's folder, with a data folder of its own, for commands that must leave it as it is.
#pragma once

#include <gtest/gtest.h>

#include <map>

#include "support/process.hpp"
#include "support/texts.hpp"

namespace whipcrack {

class DeskOfFiles : public testing::Test {
protected:
    using Words = std::vector<std::string>;

    Outcome run(Words arguments) const {
        arguments.insert(arguments.end(), {"--data", scratch.path("data")});
        return run_whipcrack(arguments);
    }

    /// With status 2, no result and no file changed.
    void expect_refusal(const Words& arguments, std::string_view cause) const {
        SCOPED_TRACE(testing::PrintToString(arguments));
        const auto before = files();
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_EQ(outcome.out, "");
        EXPECT_TRUE(has_text(outcome.err, cause));
        EXPECT_TRUE(files() == before);
    }

    Scratch scratch;

private:
    std::map<std::filesystem::path, std::string> files() const {
        std::map<std::filesystem::path, std::string> found;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(scratch.folder()))
            if (entry.is_regular_file()) found[entry.path()] = contents_of(entry.path());
        return found;
    }
};

}  // namespace whipcrack
