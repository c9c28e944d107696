// The player's save and preferences. With no data folder they last for the sitting.
#pragma once

#include "formats/preferences.hpp"
#include "shell/progress_keeper.hpp"

namespace whipcrack {

class Profile {
public:
    explicit Profile(std::optional<std::filesystem::path> data);

    [[nodiscard]] const Save& save() const { return keeper_ ? keeper_->loaded() : unsaved_; }
    [[nodiscard]] const Preferences& preferences() const { return preferences_; }
    /// Null with no data folder.
    ProgressKeeper* keeper() { return keeper_ ? &*keeper_ : nullptr; }

    /// These take effect even if they throw BadInput.
    void change_options(const std::function<void(Save&)>& change);
    void set_preferences(const Preferences& preferences);

private:
    std::optional<std::filesystem::path> data_;
    std::optional<ProgressKeeper> keeper_;
    Save unsaved_;
    Preferences preferences_;
};

}  // namespace whipcrack
