// Finds the definitions in the files and keeps track of which are compiled.
#include "content/art/art.hpp"

#include <fmt/format.h>

#include "base/bad_input.hpp"
#include "content/names.hpp"

namespace whipcrack {
namespace {

bool is_header(const TextLine& line) {
    return line.text.starts_with("picture ") || line.text.starts_with("derive ") || line.text.starts_with("compose ");
}

bool is_part_name(std::string_view name) {
    if (sprite_named(name) != Sprite::None) return false;  // A few, such as sprite624, are spelt like parts.
    return name != "empty" && name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string_view::npos;
}

bool starts_with_digit(std::string_view word) { return word.front() >= '0' && word.front() <= '9'; }

}  // namespace

Art::Art(const TextFile& palette, std::span<const TextFile> files) : palette_(palette) {
    for (const TextFile& file : files) index(file);
}

void Art::index(const TextFile& file) {
    const std::size_t before = definitions_.size();
    bool in_body = false;
    bool in_stray_lines = false;
    for (const TextLine& line : text_lines(file)) {
        if (line.text.empty()) {
            in_body = in_stray_lines = false;
        } else if (is_header(line)) {
            define(line);
            in_body = !line.text.starts_with("derive");
        } else if (in_body || (line.text == "more" && definitions_.size() > before)) {
            definitions_.back().body.push_back(line);
            in_body = true;
        } else if (!in_stray_lines) {
            errors_.emplace_back(BadInput(line.file, line.number, "expected picture, derive or compose").what());
            in_stray_lines = true;
        }
    }
}

void Art::define(const TextLine& header) {
    Definition& definition = definitions_.emplace_back();
    definition.header = header;
    try {
        Words words(header);
        words.word("a keyword");
        do {
            const std::string_view name = words.word("a name");
            const auto [entry, added] = by_name_.emplace(name, definitions_.size() - 1);
            if (!added) {
                const TextLine& first = definitions_[entry->second].header;
                header.fail(fmt::format("{} is defined already, at {}:{}", name, first.file, first.number));
            }
            definition.names.push_back(name);
            names_.push_back(name);
        } while (!words.done() && words.peek() != "=" && !starts_with_digit(words.peek()));
    } catch (const BadInput& error) {
        errors_.emplace_back(error.what());
        definition.state = State::Broken;
    }
}

const Frames* Art::find(std::string_view name) {
    const auto entry = by_name_.find(name);
    if (entry == by_name_.end()) return nullptr;
    Definition& definition = definitions_[entry->second];
    if (definition.state == State::Waiting) {
        definition.state = State::Compiling;
        try {
            definition.frames = compile(definition);
            check_shape(definition, definition.frames);
            definition.state = State::Done;
        } catch (const BadInput& error) {
            errors_.emplace_back(error.what());
            definition.state = State::Broken;
        }
    }
    return definition.state == State::Done ? &definition.frames : nullptr;
}

/// Reads `NAME` or `NAME:FRAME`.
std::span<const Picture> Art::source(Words& words) {
    const TextLine& line = words.line();
    const std::string_view reference = words.word("a picture's name");
    const std::string_view name = reference.substr(0, reference.find(':'));
    const auto entry = by_name_.find(name);
    if (entry == by_name_.end()) line.fail(fmt::format("there is no picture called {}", name));
    if (definitions_[entry->second].state == State::Compiling) line.fail(fmt::format("{} is made from itself", name));
    const Frames* frames = find(name);
    if (frames == nullptr) line.fail(fmt::format("{} is broken", name));
    if (name == reference) return *frames;
    const int frame = parse_integer(line, reference.substr(name.size() + 1), fmt::format("a frame of {}", name), 0,
                                    static_cast<int>(frames->size()) - 1);
    return std::span(*frames).subspan(static_cast<std::size_t>(frame), 1);
}

std::optional<Art::Shape> Art::required_shape(std::string_view name) {
    if (is_part_name(name)) return std::nullopt;
    if (const Sprite sprite = sprite_named(name); sprite != Sprite::None) {
        return Shape{info(sprite).width, info(sprite).height, info(sprite).frames};
    }
    if (const Background background = background_named(name); background != Background::None) {
        const BackgroundInfo& size = background_table[static_cast<std::size_t>(background)];
        return Shape{size.width, size.height, 1};
    }
    return std::nullopt;
}

void Art::check_shape(const Definition& definition, const Frames& frames) {
    const Picture& first = frames.front();
    for (const std::string_view name : definition.names) {
        if (is_part_name(name)) continue;
        const std::optional<Shape> shape = required_shape(name);
        if (!shape) {
            definition.header.fail(
                fmt::format("{} is no sprite or background, and a part's name is in lower-case-with-dashes", name));
        }
        if (first.width != shape->width || first.height != shape->height || std::ssize(frames) != shape->frames) {
            definition.header.fail(fmt::format("{} must be {} frame(s) of {}x{}, but is {} of {}x{}", name,
                                               shape->frames, shape->width, shape->height, frames.size(), first.width,
                                               first.height));
        }
    }
}

}  // namespace whipcrack
