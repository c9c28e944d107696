#include <fmt/format.h>

#include "cli/commands.hpp"
#include "storage/data_folder.hpp"
#include "storage/original_files.hpp"
#include "storage/save_store.hpp"

namespace whipcrack {
namespace {

void show(const SaveStore& store) {
    const std::optional<Save> save = store.peek();
    if (save) fmt::print(stderr, "whipcrack: this is {}\n", store.file().string());
    else fmt::print(stderr, "whipcrack: there is no {} yet, so this is a new player's\n", store.file().string());
    print(format_save(save.value_or(Save{})));
}

void import_into(SaveStore& store, const std::string& source) {
    if (source.empty()) throw BadInput("--import needs the original's folder, or one of its files");
    const OriginalFiles files = read_original_files(source);
    const auto [changed, old_save] = store.update_with_backup([&](Save& save) { files.put_into(save); });
    for (const auto& file : files.sources)
        print(fmt::format("{}: {}\n", changed ? "imported" : "already in the save", file.string()));
    if (old_save) print(fmt::format("the save as it was: {}\n", old_save->string()));
}

}  // namespace

ExitStatus run_progress(const Argument& import_from, const Argument& data) {
    const auto folder = find_data_folder(data);
    if (!folder) throw BadInput(no_data_folder);
    SaveStore store(*folder);
    if (import_from) import_into(store, *import_from);
    else show(store);
    return ExitStatus::Done;
}

}  // namespace whipcrack
