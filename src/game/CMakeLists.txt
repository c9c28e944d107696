whipcrack_library(game whipcrack_content lib::fast_float lib::fmt)

# Every rule includes the tables of kinds and sprites, which take most of its time to compile.
if(NOT WHIPCRACK_UNITY)
    target_precompile_headers(whipcrack_game PRIVATE core/behaviour.hpp)
endif()

# A twentieth faster, for a quarter more time to compile, which only a first `./run` minds.
if(NOT pooling AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    target_compile_options(whipcrack_game PRIVATE "$<$<CONFIG:Release>:SHELL:-mllvm -inline-threshold=600>")
endif()
