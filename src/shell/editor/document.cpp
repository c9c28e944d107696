#include "shell/editor/document.hpp"

#include <utility>

#include "base/bad_input.hpp"
#include "base/fnv.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"

namespace whipcrack::editor {

namespace {

constexpr std::size_t most_undo_steps = 1000;

// Not `real_path`: a link's own name is the level's, and its own folder has the levels that it leads to.
using platform::whole_path;

}  // namespace

LevelFile read_level_file(const std::filesystem::path& file) {
    const bool is_level = has_level_ending(file);
    const auto found = find_in_any_case(file);
    if (!found && is_level) return {{whole_path(file)}};
    if (!found) throw BadInput(file.string(), "there is no such file, and a new level's name must end in .lvl");
    const std::string bytes = read_file(*found, level_size_limit);
    auto [level, warnings] = parse_level(bytes, found->string());
    return {is_level ? Home{whole_path(*found), fnv_hash(bytes)} : Home{}, std::move(level), std::move(warnings)};
}

Document::Document(Shell& shell, LevelFile start) : recovery_(shell) { replace(std::move(start)); }

void Document::change(const std::function<void(CustomLevel&)>& apply, int stroke) {
    CustomLevel next = level_;
    apply(next);
    if (next == level_) return;
    if (stroke == 0 || stroke != last_stroke_) past_.push_back(std::move(level_));
    if (past_.size() > most_undo_steps) past_.pop_front();
    last_stroke_ = stroke;
    future_.clear();
    level_ = std::move(next);
    update_recovery();
}

void Document::travel(std::deque<CustomLevel>& from, std::deque<CustomLevel>& to) {
    if (from.empty()) return;
    to.push_back(std::exchange(level_, std::move(from.back())));
    from.pop_back();
    last_stroke_ = 0;
    update_recovery();
}

void Document::update_recovery() {
    if (is_changed()) recovery_.keep(home_, level_);
    else recovery_.drop();
}

void Document::replace(LevelFile next) {
    home_ = std::move(next.home);
    saved_ = level_ = std::move(next.level);
    past_.clear();
    future_.clear();
    last_stroke_ = 0;
    recovery_.drop();
}

void Document::recover(const Leftover& leftover) {
    LevelFile base;
    try {
        if (leftover.home.file) base = read_level_file(*leftover.home.file);
    } catch (const BadInput&) {
        base = {};  // The work is worth all the more if its file is broken.
    }
    base.home = leftover.home;
    replace(std::move(base));
    recovery_.take_over(leftover.copy);
    change([&](CustomLevel& level) { level = leftover.level; });
    update_recovery();
}

bool Document::would_overwrite(const std::filesystem::path& file) const {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(file, ignored)) return false;
    if (!home_.file || !same_file(*home_.file, file)) return true;
    return std::filesystem::file_size(file, ignored) > level_size_limit.bytes() ||
           fnv_hash(read_file(file, level_size_limit)) != home_.hash;
}

void Document::save_to(const std::filesystem::path& file) {
    const std::string bytes = format_level(level_);
    if (bytes.size() > level_size_limit.bytes()) throw BadInput(file.string(), level_size_limit.complaint());
    const std::filesystem::path whole = whole_path(file);
    made_folder(whole.parent_path());
    write_file(file, bytes);
    home_ = {whole, fnv_hash(bytes)};
    saved_ = level_;
    last_stroke_ = 0;
    recovery_.drop();
}

}  // namespace whipcrack::editor
