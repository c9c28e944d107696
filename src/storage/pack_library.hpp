// The packs that the user has imported or chosen, and which of them a command should use.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "content/load.hpp"
#include "formats/replay/replay.hpp"

namespace whipcrack {

/// A pack's folder, or nothing for the built-in pack.
using PackPlace = std::optional<std::filesystem::path>;

Pack load_from(const PackPlace& place, Parts parts, Release release = std::nullopt);

/// It tries each over every release of the built-in pack.
std::optional<Pack> first_with_hash(const std::vector<PackPlace>& places, std::uint64_t hash, Parts parts);

/// Says how to get the pack that a replay needs, in words that are as true in a browser as on the desktop.
class MissingPack : public BadInput {
public:
    MissingPack(std::string_view file, const PackStamp& wanted);
};

class PackLibrary {
public:
    /// With no data folder, there is only the built-in pack.
    explicit PackLibrary(std::optional<std::filesystem::path> data_folder) : data_(std::move(data_folder)) {}

    bool has_folder() const { return data_.has_value(); }
    const std::optional<std::filesystem::path>& data_folder() const { return data_; }
    /// Where the library keeps a pack of its own. There must be a data folder.
    std::filesystem::path folder_for(const std::string& name) const { return *data_ / "packs" / name; }
    /// Where it lists the packs. There must be a data folder.
    std::filesystem::path list_file() const { return *data_ / "packs.txt"; }

    /// The default first, even if it has gone. The built-in pack is always among them.
    std::vector<PackPlace> installed() const;

    /// Makes it the default, and keeps the earlier ones installed. Throws BadInput.
    void choose(const PackPlace& place) const;

    /// `builtin`, a folder, or else the name of an installed pack: of several, the one chosen last.
    PackPlace find(const std::string& name) const;

    /// The pack that `name` finds, or else the default. A default that cannot be loaded gives way, with a warning, to
    /// the built-in pack.
    Pack open(const std::optional<std::string>& name, Parts parts) const;

    /// The same, for a result that would be wrong with another pack: it throws BadInput instead of giving way.
    Pack open_exactly(const std::optional<std::string>& name, Parts parts) const;

    /// The pack that the replay needs, or else throws MissingPack. A `name` overrules the replay, with a warning if the
    /// run may differ. For a replay that names no pack, it says which it takes.
    Pack open_for(const Replay& replay, const std::string& file, const std::optional<std::string>& name,
                  Parts parts) const;

private:
    std::vector<PackPlace> chosen() const;

    std::optional<std::filesystem::path> data_;
};

}  // namespace whipcrack
