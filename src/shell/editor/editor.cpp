#include "shell/editor/editor.hpp"

#include "content/bad_input.hpp"

namespace whipcrack {

void open_editor(Shell& /*shell*/, const std::optional<std::filesystem::path>& /*file*/) {
    throw BadInput("the editor is not written yet");
}

}  // namespace whipcrack
