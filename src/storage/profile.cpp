#include "storage/profile.hpp"

#include "storage/data_folder.hpp"
#include "storage/files.hpp"
#include "storage/folder_lock.hpp"
#include "storage/warn.hpp"

namespace whipcrack {

namespace {

std::optional<Preferences> read_preferences(const std::filesystem::path& file) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) return {};
    return parse_preferences(read_file(file, {"the preferences", 1}), file.string());
}

}  // namespace

Profile::Profile(std::optional<std::filesystem::path> data) : data_(std::move(data)) {
    if (!data_) {
        warn(fmt::format("{}; this game will not be saved", no_data_folder));
        return;
    }
    try {
        unsaved_ = SaveStore(*data_).peek().value_or(Save{});
    } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): the keeper tells of it
    }
    try {
        preferences_ = read_preferences(preferences_file_in(*data_)).value_or(Preferences{});
    } catch (const BadInput& error) {
        warn(fmt::format("{}; using the usual preferences", error.what()));
    }
}

ProgressKeeper* Profile::keeper() {
    if (data_ && !keeper_) keeper_.emplace(*data_);
    return keeper_ ? &*keeper_ : nullptr;
}

void Profile::flush() {
    if (keeper_) keeper_->flush();
}

void Profile::change_options(const std::function<void(Save&)>& change) {
    if (keeper() != nullptr) keeper_->change_options(change);
    else change(unsaved_);
}

void Profile::set_preferences(const Preferences& preferences) {
    change_preferences([&](Preferences& next) { next = preferences; });
}

void Profile::change_preferences(const std::function<void(Preferences&)>& change) {
    Preferences saved = preferences_;
    change(preferences_);
    if (!data_) return;
    const FolderLock lock(*data_);
    const std::filesystem::path file = preferences_file_in(*data_);
    try {
        // Another window may have changed them since this one read them.
        saved = read_preferences(file).value_or(saved);
    } catch (const NewerSave&) {
        throw;
    } catch (const BadInput&) {
        write_file(*data_ / "preferences.damaged.txt", read_file(file, {"the preferences", 1}));
    }
    change(saved);
    write_file(file, format_preferences(saved));
}

}  // namespace whipcrack
