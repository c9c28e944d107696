whipcrack_library(game whipcrack_engine whipcrack_content lib::fast_float lib::fmt)
target_compile_options(whipcrack_engine PRIVATE ${rules_lto_options})
target_compile_options(whipcrack_game PRIVATE ${rules_lto_options})

# Every rule includes the tables of kinds and sprites, which take most of its time to compile.
if(NOT WHIPCRACK_UNITY)
    target_precompile_headers(whipcrack_game PRIVATE behaviour.hpp)
endif()
