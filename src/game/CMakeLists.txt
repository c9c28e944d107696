whipcrack_library(game whipcrack_engine whipcrack_content fmt::fmt)

# Every rule includes the tables of kinds and sprites, which take most of its time to compile.
if(NOT CMAKE_BUILD_TYPE STREQUAL Debug OR WHIPCRACK_SANITIZE)  # clang-tidy reads the debug build's commands
    target_precompile_headers(whipcrack_game PRIVATE behaviour.hpp)
endif()
