include(${PROJECT_SOURCE_DIR}/cmake/GoogleTestLibrary.cmake)
include(GoogleTest)

file(GLOB_RECURSE support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(whipcrack_test_support STATIC ${support_sources})
target_include_directories(whipcrack_test_support PUBLIC .)
target_link_libraries(whipcrack_test_support PUBLIC whipcrack_import whipcrack_lab whipcrack_shell lib::gtest lib::deflate)
get_filename_component(shared_dir ${PROJECT_SOURCE_DIR}/../shared ABSOLUTE)
target_compile_definitions(whipcrack_test_support PUBLIC
    WHIPCRACK_SHARED_DIR="${shared_dir}"
    WHIPCRACK_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
    WHIPCRACK_BINARY_DIR="${PROJECT_BINARY_DIR}")

# Tests take far longer to optimise, and their headers to read, than to run.
target_compile_options(whipcrack_test_support PUBLIC -O0)
whipcrack_unite(whipcrack_test_support)
if(NOT WHIPCRACK_UNITY)
    target_precompile_headers(whipcrack_test_support PRIVATE <gtest/gtest.h> <filesystem> <regex> <game/core/play.hpp>)
endif()

# Each folder that holds a *_test.cpp becomes the program AREA_tests.
file(GLOB_RECURSE areas RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *_test.cpp)
list(TRANSFORM areas REPLACE "/.*" "")
list(REMOVE_DUPLICATES areas)
# The window's tests need an X server.
if(NOT WHIPCRACK_DESKTOP OR WIN32)
    list(REMOVE_ITEM areas desktop)
endif()

# Windows would look for the library beside each program.
if(WIN32)
    set_target_properties(whipcrack_c bot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()

foreach(area IN LISTS areas)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${area}/*.cpp)
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX "_(posix|linux)_test\\.cpp$")
    elseif(APPLE)
        list(FILTER sources EXCLUDE REGEX "_linux_test\\.cpp$")
    endif()
    add_executable(${area}_tests ${sources})
    target_link_libraries(${area}_tests PRIVATE whipcrack_test_support lib::gtest_main)
    whipcrack_unite(${area}_tests)
    whipcrack_share_headers(${area}_tests)
    if(NOT WHIPCRACK_UNITY AND area MATCHES "^(content|formats|game|shell)$")
        target_precompile_headers(${area}_tests REUSE_FROM whipcrack_test_support)
    endif()
    if(area MATCHES "^(cli|desktop|import|lab)$")
        add_dependencies(${area}_tests whipcrack)
    endif()
    gtest_discover_tests(${area}_tests TEST_PREFIX ${area}/ DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endforeach()

target_sources(heap_tests PRIVATE ${PROJECT_SOURCE_DIR}/apps/cli/allocations.cpp)
target_include_directories(heap_tests PRIVATE ${PROJECT_SOURCE_DIR}/apps)

target_link_libraries(agent_tests PRIVATE whipcrack_agent)
target_link_libraries(c_tests PRIVATE whipcrack_c)
target_compile_definitions(c_tests PRIVATE WHIPCRACK_BOT="$<TARGET_FILE:bot>")
add_dependencies(c_tests bot whipcrack)
target_link_libraries(cli_tests PRIVATE lib::json)
target_link_libraries(lab_tests PRIVATE whipcrack_oddities)
if(TARGET desktop_tests)
    target_link_libraries(desktop_tests PRIVATE whipcrack_desktop lib::sdl)
endif()
