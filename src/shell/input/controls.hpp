// What the player has in hand, and what each control is called there. Every hint takes its names from here.
#pragma once

#include "media/hud/control_names.hpp"
#include "shell/input/event.hpp"
#include "shell/input/host.hpp"
#include "storage/profile.hpp"

namespace whipcrack {

enum class Device : std::uint8_t { Keys, Pad, Touch };

class Controls {
public:
    /// Both must outlive it.
    Controls(const Host& host, const Profile& profile) : host_(&host), profile_(&profile) {}

    /// Notes the device, and returns the event with its `place`, `button` and `tool` filled in. While the player is
    /// `typing`, a key that types is no tool's.
    Event take(Event event, bool typing);
    /// What was last pressed. A mouse goes with the keys.
    [[nodiscard]] Device device() const;

    /// In capitals and UTF-8, on the device in hand. Empty if that has no such control.
    [[nodiscard]] std::string name_of(Action action) const { return name_of(action, device()); }
    [[nodiscard]] std::string name_of(ToolKey tool) const { return name_of(tool, device()); }
    [[nodiscard]] std::string name_of(Action action, Device on) const;
    [[nodiscard]] std::string name_of(ToolKey tool, Device on) const;
    [[nodiscard]] std::string name_of(Move move) const;
    [[nodiscard]] std::string name_of(PadButton button) const;
    [[nodiscard]] std::string name_of_pause(Device on) const;
    /// Such as "F2 GOES BACK", or `otherwise` if the device has no control for the tool.
    [[nodiscard]] std::string hint(ToolKey tool, std::string_view does, std::string_view otherwise = {}) const;
    /// For `render`.
    [[nodiscard]] ControlNames names() const;

    /// The action that has the tool's key, and so keeps the tool from working.
    [[nodiscard]] std::optional<Action> rival_of(ToolKey tool) const;
    /// The least width and height of a thing to point at, in pixels of the 320x240 screen. 0 but for a finger.
    [[nodiscard]] int finger_size() const;

private:
    [[nodiscard]] std::optional<ToolKey> tool_of(const Event& event, bool typing) const;
    [[nodiscard]] PadButton pad_button_of(ToolKey tool) const;

    const Host* host_;
    const Profile* profile_;
    std::optional<Device> device_;
    bool pad_is_unmapped_ = false;
};

/// What to tell the player of a PadFound or a PadLost. Empty for other events.
std::string_view news_of_pad(const Event& event);

}  // namespace whipcrack
