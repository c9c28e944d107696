// The player's save and preferences. With no data folder they last for the sitting.
#pragma once

#include "formats/save/preferences.hpp"
#include "storage/progress_keeper.hpp"

namespace whipcrack {

class Profile {
public:
    /// It only reads, until something is to be saved.
    explicit Profile(std::optional<std::filesystem::path> data);

    [[nodiscard]] const Save& save() const { return keeper_ ? keeper_->loaded() : unsaved_; }
    [[nodiscard]] const Preferences& preferences() const { return preferences_; }
    /// Takes charge of the save, if it has not yet. Null with no data folder.
    ProgressKeeper* keeper();
    void flush();
    /// Whether the last try at saving progress failed.
    [[nodiscard]] bool is_failing() const { return keeper_ && keeper_->is_failing(); }

    /// These take effect even if they throw BadInput. A `change` is made here, and again to what is on disk now.
    void change_options(const std::function<void(Save&)>& change);
    void set_preferences(const Preferences& preferences);
    void change_preferences(const std::function<void(Preferences&)>& change);

private:
    std::optional<std::filesystem::path> data_;
    std::optional<ProgressKeeper> keeper_;
    Save unsaved_;  ///< Until there is a keeper.
    Preferences preferences_;
};

}  // namespace whipcrack
