// All that surrounds play on any platform. A front end feeds it events and time, and shows its picture.
#pragma once

#include "shell/editor/editor.hpp"
#include "shell/menus/menus.hpp"
#include "shell/run/shell.hpp"

namespace whipcrack {

/// Give it a first page with `play` or `open`.
class App final : public Shell {
public:
    using Shell::Shell;

    void open_menu() override { open_main_menu(*this); }
    void open_new_level() override { open_editor(*this); }
};

}  // namespace whipcrack
