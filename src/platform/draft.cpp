#include "platform/draft.hpp"

#include <random>
#include <string>

#include "platform/file.hpp"

namespace whipcrack::platform {
namespace {

constexpr const char* draft_prefix = ".whipcrack-";
constexpr const char* draft_suffix = ".tmp";

}  // namespace

Draft::Draft(const std::filesystem::path& target)
    : target_(real_path(target)),
      path_(target_.parent_path() / (draft_prefix + std::to_string(std::random_device{}()) + draft_suffix)) {}

Draft::~Draft() { remove_tree(path_); }

bool Draft::is_draft(const std::filesystem::path& path) {
    const std::string name = path.filename().string();
    return name.starts_with(draft_prefix) && name.ends_with(draft_suffix);
}

void Draft::commit() const {
    std::error_code error;
    if (const auto old = std::filesystem::status(target_, error); !error)
        std::filesystem::permissions(path_, old.permissions(), error);
    platform::rename(path_, target_);
}

}  // namespace whipcrack::platform
