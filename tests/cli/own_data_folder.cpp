// Every program that these tests start gets a data folder of the tests' own, so that none touches a real save.
#include <gtest/gtest.h>

#include <cstdlib>
#include <optional>

#include "platform/system.hpp"
#include "support/scratch.hpp"

namespace whipcrack {
namespace {

class OwnDataFolder : public testing::Environment {
    void SetUp() override { platform::set_environment("WHIPCRACK_DATA_DIR", scratch_.emplace().path("data")); }
    void TearDown() override { scratch_.reset(); }

    std::optional<Scratch> scratch_;
};

[[maybe_unused]] const testing::Environment* const registered = testing::AddGlobalTestEnvironment(new OwnDataFolder);

}  // namespace
}  // namespace whipcrack
