// The compiler of text pixel art. The format is in docs/packs.md.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "content/art/palette.hpp"
#include "content/pack.hpp"
#include "content/text.hpp"

namespace whipcrack {

/// At least one, and all of one size.
using Frames = std::vector<Picture>;

/// Compiles each picture when it is first asked for. The files' text must outlive it.
class Art {
public:
    /// Only a broken palette throws: one broken picture never hides the others.
    Art(const TextFile& palette, std::span<const TextFile> files);

    /// Null if there is no such picture, or if it is broken, which errors() then explains.
    const Frames* find(std::string_view name);

    /// In the order of the files.
    [[nodiscard]] const std::vector<std::string_view>& names() const { return names_; }

    /// Each as `FILE:LINE: CAUSE`, for what has been compiled so far.
    [[nodiscard]] const std::vector<std::string>& errors() const { return errors_; }

private:
    enum class State : std::uint8_t { Waiting, Compiling, Done, Broken };

    struct Shape {
        int width = 0;
        int height = 0;
        int frames = 0;
    };

    struct Definition {
        TextLine header;
        std::vector<std::string_view> names;
        std::vector<TextLine> body;
        State state = State::Waiting;
        Frames frames;
    };

    static std::optional<Shape> required_shape(std::string_view name);
    static void check_shape(const Definition& definition, const Frames& frames);

    void index(const TextFile& file);
    void define(const TextLine& header);
    Frames compile(const Definition& definition);
    [[nodiscard]] Frames drawn(const Definition& definition) const;
    Frames derived(const Definition& definition);
    Frames composed(const Definition& definition);
    std::span<const Picture> source(Words& words);

    Palette palette_;
    std::vector<Definition> definitions_;
    std::unordered_map<std::string_view, std::size_t> by_name_;
    std::vector<std::string_view> names_;
    std::vector<std::string> errors_;
};

}  // namespace whipcrack
