#include "storage/save_store.hpp"

#include <fmt/format.h>

#include "storage/data_folder.hpp"
#include "storage/files.hpp"
#include "storage/folder_lock.hpp"
#include "storage/warn.hpp"

namespace whipcrack {

namespace fs = std::filesystem;

SaveStore::SaveStore(fs::path folder) : folder_(std::move(folder)), file_(save_file_in(folder_)) {}

std::optional<Save> SaveStore::peek() const {
    const auto text = bytes();
    return text ? std::optional(parse_save(*text, file_.string())) : std::nullopt;
}

Save SaveStore::load() {
    if (!bytes()) return last_good_;
    const FolderLock lock(folder_);
    refresh();
    return last_good_;
}

void SaveStore::update(const std::function<void(Save&)>& change) {
    const FolderLock lock(folder_);
    refresh();
    Save save = last_good_;
    change(save);
    write(save);
}

SaveStore::Replaced SaveStore::update_with_backup(const std::function<void(Save&)>& change) {
    const FolderLock lock(folder_);
    const auto old = refresh();
    Save save = last_good_;
    change(save);
    if (old && save == last_good_) return {};
    Replaced result{.changed = true};
    if (old) {
        result.old_save = unused_name("replaced");
        write_file(*result.old_save, *old);
    }
    write(save);
    return result;
}

std::optional<std::string> SaveStore::bytes() const {
    std::error_code ignored;
    const fs::file_status status = fs::status(file_, ignored);
    if (status.type() == fs::file_type::not_found) return std::nullopt;
    if (fs::is_other(status)) throw BadInput(file_.string(), "cannot read: it must be an ordinary file");
    return read_file(file_, save_size_limit);
}

/// Returns the file's bytes, if it is there and sound.
std::optional<std::string> SaveStore::refresh() {
    auto text = bytes();
    try {
        if (text) last_good_ = parse_save(*text, file_.string());
        return text;
    } catch (const NewerSave&) {
        throw;
    } catch (const BadInput& damage) {
        const fs::path aside = unused_name("damaged");
        try {
            platform::rename(file_, aside);
        } catch (const std::system_error& error) {
            throw BadInput(fmt::format("{}; it cannot be moved aside: {}", damage.what(), error.code().message()));
        }
        warn(fmt::format("{}; the damaged save is kept as {}", damage.what(), aside.string()));
        return std::nullopt;
    }
}

fs::path SaveStore::unused_name(std::string_view reason) const {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        fs::path name = folder_ / fmt::format("save.{}-{}.txt", reason, number);
        if (!fs::exists(fs::symlink_status(name, ignored))) return name;
    }
}

void SaveStore::write(const Save& save) {
    write_file(file_, format_save(save));
    last_good_ = save;
}

}  // namespace whipcrack
