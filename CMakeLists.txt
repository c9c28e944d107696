cmake_minimum_required(VERSION 3.22)
project(whipcrack VERSION 0.1.0 DESCRIPTION "An unofficial, frame-exact remake of Spelunky Classic 1.1" LANGUAGES C CXX)

option(WHIPCRACK_DESKTOP "Build `whipcrack play`, which needs SDL2" ON)
option(WHIPCRACK_TESTS "Build the tests, if GoogleTest is installed" ON)
option(WHIPCRACK_LTO "Optimise the program at link time" OFF)
option(WHIPCRACK_UNITY "Compile in batches: quicker from nothing, slower after an edit" OFF)
option(WHIPCRACK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(WHIPCRACK_FUZZ "With Clang, build the readers' fuzzers and no other program" OFF)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Unity.cmake)
include(cmake/Targets.cmake)

if(SKBUILD)
    include(cmake/Python.cmake)
    return()
endif()

if(EMSCRIPTEN)
    include(cmake/Web.cmake)
endif()
find_package(fmt REQUIRED)

# Each layer links only to those before it.
foreach(layer engine content game formats media shell)
    add_subdirectory(src/${layer})
endforeach()
if(EMSCRIPTEN)
    add_subdirectory(apps/web)
    return()
endif()
add_subdirectory(src/lab)
if(WHIPCRACK_FUZZ)
    add_subdirectory(tests/fuzz)
    return()
endif()

# Only the Python package links it. It is here to be linted.
add_subdirectory(src/agent EXCLUDE_FROM_ALL)

if(WHIPCRACK_DESKTOP)
    add_subdirectory(apps/desktop)
endif()
# Only the command line needs the importer, and with it zlib and libzip.
add_subdirectory(src/import)
add_subdirectory(apps/cli)
add_subdirectory(apps/art_sheet)

if(WHIPCRACK_TESTS)
    find_package(GTest)
    if(GTest_FOUND)
        enable_testing()
        add_subdirectory(tests)
    endif()
endif()

include(cmake/Package.cmake)
