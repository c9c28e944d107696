#include "shell/run/transcript.hpp"

#include "content/bad_input.hpp"
#include "formats/digest.hpp"
#include "shell/warn.hpp"

namespace whipcrack {

Transcript::Transcript(const Pack& pack, TranscriptFiles files) : pack_(&pack), files_(std::move(files)) {
    for (const auto& file : {files_.record_to, files_.digest_to})
        if (file) GrowingFile::check(*file);
}

/// A full disk is no reason to end somebody's run.
void Transcript::write_or_give_up(std::optional<std::filesystem::path>& file, const std::function<void()>& write) {
    try {
        if (file) write();
    } catch (const BadInput& error) {
        warn(fmt::format("{}; the file ends here, and the game goes on", error.what()));
        file.reset();
        lost_output_ = true;
    }
}

std::string Transcript::digest() const { return digest_line(follower_->world(), follower_->frame()) + '\n'; }

void Transcript::restart(const Replay& run, int frames) {
    frames_ = frames;
    write_or_give_up(files_.digest_to, [&] {
        follower_.emplace(*pack_, run);
        std::string lines = digest();
        for (int frame = 0; frame < frames && !follower_->has_quit(); ++frame) {
            follower_->advance(run.input.at(frame));
            lines += digest();
        }
        digest_file_.emplace(*files_.digest_to, lines);
    });
    write_or_give_up(files_.record_to, [&] { recorder_.emplace(*files_.record_to, run, frames); });
}

void Transcript::add_frame(Input input) {
    ++frames_;
    write_or_give_up(files_.record_to, [&] { recorder_->add_frame(input); });
    write_or_give_up(files_.digest_to, [&] {
        if (follower_->has_quit()) return;
        follower_->advance(input);
        digest_file_->append(digest());
    });
}

}  // namespace whipcrack
