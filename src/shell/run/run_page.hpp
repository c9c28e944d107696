// A run on the screen, played or watched.
#pragma once

#include "media/draw/smoother.hpp"
#include "shell/desk/page.hpp"
#include "shell/run/live_game.hpp"
#include "shell/run/plan.hpp"
#include "shell/run/racing.hpp"
#include "shell/run/showpiece.hpp"
#include "shell/run/splicer.hpp"
#include "shell/run/timeline_bar.hpp"
#include "shell/run/transport.hpp"

namespace whipcrack {

class Shell;

class RunPage : public Page {
public:
    /// The plan must have a pack.
    RunPage(Shell& shell, const RunPlan& plan);

    void handle(const Event& event) override;
    void tick() override;
    void draw(Picture& picture, double between) override;
    void finish() override;

    /// The game and the overlays alone.
    void draw_game(Picture& picture, double between = 1);

    /// Stops time until the player is back, which costs him no record. A replay that nobody has touched plays on.
    void hold();
    /// Pauses, so many frames on or back.
    void step(int frames);
    /// Goes back five seconds, and waits there.
    void go_back();
    void change_speed(int step);
    /// Shows the run on its timeline, paused.
    void open_timeline();
    /// Gives the player the controls where the run stands.
    void take_over();
    /// Goes back to what was there before the timeline.
    void leave_timeline();

    [[nodiscard]] RunPlan::Purpose purpose() const { return purpose_; }
    /// Whether it counts, and is under way or showing its ending.
    [[nodiscard]] bool is_at_stake() const;
    /// The one that it began with, or a later reading of that which plays the same.
    [[nodiscard]] const std::shared_ptr<const Pack>& shared_pack() const { return looks_; }
    [[nodiscard]] const Tape& tape() const { return game_.tape(); }
    [[nodiscard]] const LiveGame& game() const { return game_; }
    LiveGame& game() { return game_; }
    [[nodiscard]] const Racing& racing() const { return racing_; }
    /// Of this attempt. Never null.
    [[nodiscard]] const std::shared_ptr<OwnSlots>& own_slots() const { return own_slots_; }
    Splicer& splicer() { return splicer_; }
    Transport& transport() { return transport_; }

private:
    void press(const Event& event);
    void keep_pace_of(const RunPage& other);
    void play_frame();
    void note_attempt();
    void show_stop(const RunStopped& stop);
    void stop_counting();
    void take_up_changes();
    void follow_source();
    void sound(std::span<const SoundEvent> events);
    /// Says whether the game's own switch must turn too.
    bool switch_music();
    [[nodiscard]] bool is_at_title() const;
    [[nodiscard]] bool is_done_practising() const;

    Shell* shell_;
    std::shared_ptr<const Pack> pack_;
    std::shared_ptr<const Pack> looks_ = pack_;
    RunPlan::Purpose purpose_;
    LiveGame game_;
    Racing racing_;
    Splicer splicer_{game_, *pack_};
    Showpiece showpiece_{*pack_};
    Transport transport_;
    TimelineBar timeline_;
    Smoother smoother_;
    std::optional<std::filesystem::path> source_;
    std::filesystem::file_time_type source_time_;
    Replay as_read_;  ///< From `source_`. A change may bring the tape more levels.
    std::shared_ptr<OwnSlots> own_slots_;
    std::optional<int> attempt_start_;
    bool can_blend_ = false;  ///< The smoother has the frame before this one.
    bool ends_with_replay_;   ///< Nobody has touched the replay that the program was started to show.
    bool taken_over_ = false;
    bool was_frozen_ = false;  ///< When the timeline opened.
};

}  // namespace whipcrack
