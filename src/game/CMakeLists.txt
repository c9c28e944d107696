whipcrack_library(game whipcrack_content lib::fast_float lib::fmt)

# Every rule includes the tables of kinds and sprites, which take most of its time to compile.
if(NOT WHIPCRACK_UNITY)
    target_precompile_headers(whipcrack_game PRIVATE core/behaviour.hpp)
endif()
