#include "storage/folder_lock.hpp"

#include <chrono>

#include "base/bad_input.hpp"
#include "storage/data_folder.hpp"
#include "storage/files.hpp"

namespace whipcrack {

FolderLock::FolderLock(const std::filesystem::path& folder) try : lock_(made_folder(folder)) {
    // A program that is suspended while it saves must not hang this one.
    if (!lock_.try_lock_for(std::chrono::seconds(3)))
        throw BadInput(folder.string(), "another program has this folder locked");
} catch (const std::system_error& error) {
    throw BadInput(folder.string(), "cannot open: " + error.code().message());
}

}  // namespace whipcrack
