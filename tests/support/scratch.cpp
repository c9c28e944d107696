#include "support/scratch.hpp"

#include <fstream>
#include <random>
#include <sstream>

#include "platform/file.hpp"

namespace whipcrack {

Scratch::Scratch() {
    const std::filesystem::path temporary = platform::real_path(std::filesystem::temp_directory_path());
    do folder_ = temporary / ("whipcrack test " + std::to_string(std::random_device{}()));
    while (!std::filesystem::create_directory(folder_));
}

Scratch::~Scratch() { platform::remove_tree(folder_); }

std::string Scratch::write(std::string_view name, std::string_view bytes) const {
    std::filesystem::create_directories((folder_ / name).parent_path());
    std::ofstream(folder_ / name, std::ios::binary) << bytes;
    return path(name);
}

std::string Scratch::read(std::string_view name) const { return contents_of(folder_ / name); }

std::string contents_of(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

std::map<std::string, std::string> files_under(const std::filesystem::path& folder) {
    std::map<std::string, std::string> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder))
        if (entry.is_regular_file())
            files.emplace(entry.path().lexically_relative(folder).generic_string(), contents_of(entry.path()));
    return files;
}

}  // namespace whipcrack
