#include "cli/video.hpp"

#include <fmt/format.h>

#include <array>
#include <system_error>

#include "base/bad_input.hpp"
#include "formats/text/text.hpp"
#include "game/game.hpp"
#include "platform/child.hpp"
#include "platform/draft.hpp"
#include "storage/files.hpp"

namespace whipcrack {
namespace {

namespace fs = std::filesystem;

struct VideoFormat {
    std::string_view container;
    /// The best first. Builds of ffmpeg differ in which they have, and some list one that the machine cannot run.
    std::span<const std::string_view> encoders;
};

constexpr auto mp4_encoders = std::to_array<std::string_view>({
    "-c:v libx264 -crf 16 -preset fast",
    "-c:v libopenh264 -b:v 6M",
    "-c:v h264_videotoolbox -b:v 6M",
    "-c:v h264_mf -b:v 6M",
    "-c:v mpeg4 -q:v 2",
});
constexpr auto webm_encoders = std::to_array<std::string_view>({
    "-c:v libvpx-vp9 -crf 24 -b:v 0 -deadline realtime -cpu-used 6",
    "-c:v libvpx -crf 8 -b:v 6M -deadline realtime",
    "-c:v libsvtav1 -crf 24",
    "-c:v libaom-av1 -crf 24 -b:v 0 -cpu-used 8",
});
constexpr VideoFormat mp4{"-movflags +faststart -f mp4", mp4_encoders};
// With neither libopus nor libvorbis, ffmpeg has only encoders that it calls experimental for the sound.
constexpr VideoFormat webm{"-strict experimental -f webm", webm_encoders};

template <class Item>
std::string_view raw_bytes(std::span<const Item> items) {
    return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

void add_words(std::vector<std::string>& words, std::string_view text) {
    while (!text.empty()) words.emplace_back(take_word(text));
}

/// One film on its way to one file. Pictures go to ffmpeg through a pipe, and the sound through a file beside its own.
class Encoding {
public:
    Encoding(const Film& film, const fs::path& name, fs::path out)
        : film_(&film),
          name_(name.string()),
          format_(lower_case(name.extension().string()) == ".webm" ? webm : mp4),
          out_(std::move(out)) {}

    void run(const std::function<void(int)>& progress) const {
        const platform::Draft sound(out_);
        const platform::File sound_file(sound.path(), platform::File::Mode::Create);
        const std::string_view encoder = working_encoder();
        film_->each_sound([&](std::span<const std::int16_t> samples) {
            platform::stop_if_interrupted();
            sound_file.write(raw_bytes(samples));
        });

        platform::Child ffmpeg = start(encoder, sound.path(), {});
        film_->each_picture([&](int index, const Picture& picture) {
            for (int copy = 0; copy < film_->slow(); ++copy)
                if (!ffmpeg.feed(raw_bytes(std::span(picture.pixels)))) give_up(ffmpeg.wait());
            progress(index);
        });
        if (const int status = ffmpeg.wait(); status != 0) give_up(status);
        platform::File(out_, platform::File::Mode::Update).sync();
    }

private:
    [[noreturn]] void give_up(int status) const {
        throw BadInput(name_, fmt::format("ffmpeg stopped before the video was finished, with exit status {}", status));
    }

    /// The first that can make a video of one picture. If none can, ffmpeg chooses, and says what is wrong.
    std::string_view working_encoder() const {
        const platform::Draft complaints(out_);
        const std::vector<std::uint32_t> black(static_cast<std::size_t>(film_->width() * film_->height()));
        for (const std::string_view encoder : format_.encoders) {
            platform::Child trial = start(encoder, std::nullopt, {.errors = complaints.path()});
            if (trial.feed(raw_bytes(std::span(black))) && trial.wait() == 0) return encoder;
            platform::stop_if_interrupted();
        }
        return "";
    }

    platform::Child start(std::string_view encoder, const std::optional<fs::path>& sound,
                          const platform::ChildOutput& output) const {
        std::vector<std::string> words;
        add_words(words, fmt::format("ffmpeg -v error -y -f rawvideo -pix_fmt rgba -s {}x{} -framerate {} -i pipe:0",
                                     film_->width(), film_->height(), frames_per_second));
        if (sound) {
            add_words(words, fmt::format("-f s16le -ar {} -ac 2 -i", sample_rate));
            words.push_back("file:" + sound->string());
        }
        add_words(words,
                  fmt::format("-vf pad=ceil(iw/2)*2:ceil(ih/2)*2 -pix_fmt yuv420p {} {}", encoder, format_.container));
        words.push_back("file:" + out_.string());
        try {
            return platform::Child(words, output);
        } catch (const std::system_error& error) {
            if (error.code() != std::errc::no_such_file_or_directory)
                throw BadInput(name_, "cannot start ffmpeg: " + error.code().message());
            throw BadInput(name_, "MP4 and WebM need ffmpeg, which is not on the PATH. Install it, or write a .gif");
        }
    }

    const Film* film_;
    std::string name_;
    VideoFormat format_;
    fs::path out_;
};

}  // namespace

void write_video(const Film& film, const fs::path& path, const std::function<void(int)>& progress) {
    replace_file(path, [&](const fs::path& draft) { Encoding(film, path, draft).run(progress); });
}

}  // namespace whipcrack
