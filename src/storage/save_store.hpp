// The save on disk, which several programs may use at once. Every failure is a BadInput, and changes nothing.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "formats/save/save.hpp"

namespace whipcrack {

class SaveStore {
public:
    explicit SaveStore(std::filesystem::path folder);

    const std::filesystem::path& file() const { return file_; }

    /// Only reads, so a damaged save is a failure. Nothing if there is no save.
    std::optional<Save> peek() const;

    /// A damaged save is moved aside, with a warning, and a new player's takes its place.
    Save load();

    /// Changes what is on disk now, with all other programs shut out. If that has been lost or damaged since, it
    /// changes the last good save that this has seen.
    void update(const std::function<void(Save&)>& change);

    struct Replaced {
        bool changed = false;
        std::optional<std::filesystem::path> old_save;
    };
    /// As `update`, but keeps a copy of the save that it replaces, and does nothing if `change` changes nothing.
    Replaced update_with_backup(const std::function<void(Save&)>& change);

private:
    /// These need the lock.
    std::optional<std::string> refresh();
    std::filesystem::path unused_name(std::string_view reason) const;
    void write(const Save& save);

    std::optional<std::string> bytes() const;

    std::filesystem::path folder_;
    std::filesystem::path file_;
    Save last_good_;
};

}  // namespace whipcrack
