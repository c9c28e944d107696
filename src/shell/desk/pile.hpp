// The pages that are open, and what they all use: the host, the pack, the profile, the controls and the sounds.
#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "shell/desk/page.hpp"
#include "shell/desk/sounds.hpp"
#include "shell/input/controls.hpp"
#include "shell/input/host.hpp"
#include "storage/pack_library.hpp"
#include "storage/pack_watch.hpp"
#include "storage/profile.hpp"

namespace whipcrack {

class PagePile {
public:
    /// The host must outlive it.
    PagePile(Host& host, const std::optional<std::filesystem::path>& data, Pack pack);

    /// Call it thirty times a second.
    void tick();
    /// 320x240 or 640x480. With smooth motion, `between` is how much of a tick has passed since the last.
    const Picture& draw(double between = 1);
    /// Whether an editor anywhere in the pile has changes.
    [[nodiscard]] bool has_unsaved_work() const;
    /// A page may ask the user first.
    void quit();
    [[nodiscard]] bool is_over() const { return pages_.empty(); }
    [[nodiscard]] bool takes_text() const { return !is_over() && pages_.back()->takes_text(); }

    void open(std::unique_ptr<Page> page);
    void close_menus();
    [[nodiscard]] Page& top() const { return *pages_.back(); }
    /// The page on top, under any menus. Null if there is none.
    [[nodiscard]] Page* top_under_menus() const;
    [[nodiscard]] bool has_page_below(const Page& page) const { return pages_.front().get() != &page; }

    /// Shows a message for a while.
    void say(std::string text);
    [[nodiscard]] const std::string& message() const { return message_; }
    /// Shows the BadInput that `action` throws, if it does.
    bool attempt(const std::function<void()>& action);
    /// Calls it once a tick until it says that it is done, and before the end.
    void work_on(std::function<bool()> job) { jobs_.push_back(std::move(job)); }

    /// For the runs to come.
    void use_pack(Pack pack);
    [[nodiscard]] const Pack& pack() const { return *pack_; }
    [[nodiscard]] const std::shared_ptr<const Pack>& shared_pack() const { return pack_; }
    [[nodiscard]] PackLibrary library() const { return PackLibrary(data_); }
    [[nodiscard]] bool has_data_folder() const { return data_.has_value(); }
    /// Throws BadInput if there is none.
    [[nodiscard]] const std::filesystem::path& data_folder() const;

    /// Applies a change of settings or bindings, and saves it.
    void change_options(const std::function<void(Save&)>& change);
    void switch_full_screen();

    [[nodiscard]] Host& host() const { return *host_; }
    [[nodiscard]] const Controls& controls() const { return controls_; }
    Profile& profile() { return profile_; }
    Sounds& sounds() { return sounds_; }

protected:
    [[nodiscard]] const std::vector<std::unique_ptr<Page>>& pages() const { return pages_; }
    /// Names the event's control as the player knows it.
    Event take(const Event& given, bool is_typed) { return controls_.take(given, is_typed); }
    /// Drops the closed pages, unless one of them may still be running.
    void sweep();
    /// With no message over them.
    const Picture& draw_pages(double between);

private:
    void follow_pack();

    Host* host_;
    std::optional<std::filesystem::path> data_;
    std::shared_ptr<const Pack> pack_;
    std::optional<PackWatch> pack_watch_;
    Profile profile_;
    Controls controls_{*host_, profile_};
    Sounds sounds_;
    std::vector<std::unique_ptr<Page>> pages_;
    std::vector<std::function<bool()>> jobs_;
    Picture picture_;
    std::string message_;
    int message_ticks_ = 0;
    int depth_ = 0;  ///< Of calls into pages, which must outlive them.
};

}  // namespace whipcrack
