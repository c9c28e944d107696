#include "cli/video.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <memory>
#include <system_error>

#include "content/bad_input.hpp"
#include "formats/text.hpp"
#include "game/game.hpp"

namespace whipcrack {
namespace {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

[[noreturn]] void fail(const std::filesystem::path& path, std::string_view doing, int error) {
    throw BadInput(path.string(), fmt::format("{}: {}", doing, std::generic_category().message(error)));
}

template <class Item>
bool put(std::FILE* file, std::span<const Item> items) {
    return std::fwrite(items.data(), sizeof(Item), items.size(), file) == items.size();
}

/// Beside the video, so that it can be renamed into place.
class PartFile {
public:
    explicit PartFile(const std::filesystem::path& path)
        : path_(std::filesystem::absolute(path).concat(fmt::format(".{}.part", getpid()))) {
        if (!File(std::fopen(path_.c_str(), "wb"), std::fclose)) fail(path, "cannot write it", errno);
    }
    PartFile(const PartFile&) = delete;
    PartFile& operator=(const PartFile&) = delete;
    ~PartFile() {
        std::error_code ignored;
        std::filesystem::remove(path_, ignored);
    }
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

/// Pictures come on standard input, and sound on descriptor 3.
std::vector<std::string> command_for(const Film& film, bool webm, const std::filesystem::path& out) {
    const std::string options = fmt::format(
        "ffmpeg -v error -y -f rawvideo -pix_fmt rgba -s {}x{} -framerate {} -i pipe:0 "
        "-f s16le -ar {} -ac 2 -i pipe:3 -vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p {}",
        film.width(), film.height(), frames_per_second, sample_rate,
        webm ? "-c:v libvpx-vp9 -crf 24 -b:v 0 -deadline realtime -cpu-used 6 -c:a libopus -f webm"
             : "-c:v libx264 -crf 16 -preset fast -c:a aac -movflags +faststart -f mp4");
    std::vector<std::string> words;
    for (std::string_view rest = options; !rest.empty();) words.emplace_back(take_word(rest));
    words.push_back("file:" + out.string());
    return words;
}

/// Gives an error number, or 0.
int spawn(std::vector<std::string> words, int pictures, int sound, pid_t& child) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, pictures, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, sound, 3);
    const int error = posix_spawnp(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

}  // namespace

void write_video(const Film& film, const std::filesystem::path& path, const std::function<void(int)>& progress) {
    const PartFile part(path);
    const File sound(std::tmpfile(), std::fclose);
    if (!sound) fail(path, "cannot keep its sound", errno);
    film.each_sound([&](auto samples) {
        if (!put(sound.get(), samples)) fail(path, "cannot keep its sound", errno);
    });
    if (std::fflush(sound.get()) != 0 || std::fseek(sound.get(), 0, SEEK_SET) != 0)
        fail(path, "cannot keep its sound", errno);

    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) fail(path, "cannot start ffmpeg", errno);
    File pictures(fdopen(ends[1], "wb"), std::fclose);
    pid_t child = 0;
    const int error = spawn(command_for(film, lower_case(path.extension().string()) == ".webm", part.path()), ends[0],
                            fileno(sound.get()), child);
    close(ends[0]);
    if (error == ENOENT)
        throw BadInput(path.string(),
                       "MP4 and WebM need ffmpeg, which is not on the PATH. Install it, or write a .gif");
    if (error != 0) fail(path, "cannot start ffmpeg", error);

    static_cast<void>(std::signal(SIGPIPE, SIG_IGN));  // If ffmpeg stops, its exit status tells.
    bool taken = true;
    film.each_picture([&](int index, const Picture& picture) {
        for (int copy = 0; copy < film.slow(); ++copy) taken = taken && put(pictures.get(), std::span(picture.pixels));
        progress(index);
    });
    pictures.reset();
    int status = 0;
    if (waitpid(child, &status, 0) != child || status != 0 || !taken)
        throw BadInput(path.string(), "ffmpeg failed, as it says above");
    std::filesystem::rename(part.path(), path);
}

}  // namespace whipcrack
