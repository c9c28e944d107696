# Reading headers is a quarter of a build. With Clang, the layers can share one reading of them.
if(WHIPCRACK_UNITY AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND (WHIPCRACK_QUICK_BUILD OR WHIPCRACK_SANITIZE))
    file(CONFIGURE OUTPUT common_headers.cpp CONTENT "")
    add_library(common_headers OBJECT ${PROJECT_BINARY_DIR}/common_headers.cpp)
    target_include_directories(common_headers PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(common_headers PRIVATE lib::fmt lib::json lib::magic_enum)
    target_precompile_headers(common_headers PRIVATE
        <algorithm> <chrono> <filesystem> <fstream> <functional> <iostream> <map> <mutex> <random> <set> <thread>
        <fmt/format.h> <fmt/ranges.h> <nlohmann/json.hpp> <game/core/behaviour.hpp> <game/game.hpp>)
endif()

function(whipcrack_share_headers target)
    if(TARGET common_headers)
        target_precompile_headers(${target} REUSE_FROM common_headers)
        target_link_libraries(${target} PRIVATE lib::fmt lib::json lib::magic_enum)
        # Or Clang would refuse them wherever the level of optimisation differs.
        target_compile_options(${target} PRIVATE "SHELL:-Xclang -fno-validate-pch")
    endif()
endfunction()
