# The built-in pack's text. The list is a file of its own, so that removing a source also embeds afresh.
file(GLOB_RECURSE texts CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
    "${PROJECT_SOURCE_DIR}/content/*.art"
    "${PROJECT_SOURCE_DIR}/content/*.chunks"
    "${PROJECT_SOURCE_DIR}/content/*.frozen"
    "${PROJECT_SOURCE_DIR}/content/*.music"
    "${PROJECT_SOURCE_DIR}/content/*.room"
    "${PROJECT_SOURCE_DIR}/content/*.sounds")
list(APPEND texts content/art/palette.txt content/music/instruments.txt)
list(SORT texts)
list(JOIN texts "\n" text_lines)
set(text_list "${CMAKE_CURRENT_BINARY_DIR}/builtin_files.txt")
set(embedded "${CMAKE_CURRENT_BINARY_DIR}/builtin_files.cpp")
file(CONFIGURE OUTPUT "${text_list}" CONTENT "${text_lines}\n" @ONLY)
list(TRANSFORM texts PREPEND "${PROJECT_SOURCE_DIR}/")
add_custom_command(
    OUTPUT "${embedded}"
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DLIST=${text_list}" "-DOUT=${embedded}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/builtin/embed.cmake"
    DEPENDS ${texts} "${text_list}" builtin/embed.cmake
    COMMENT "Embedding the built-in pack"
    VERBATIM)

add_library(whipcrack_builtin_files STATIC "${embedded}")
target_include_directories(whipcrack_builtin_files PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(whipcrack_builtin_files PRIVATE lib::fmt lib::magic_enum)
target_compile_options(whipcrack_builtin_files PRIVATE -w)
whipcrack_share_headers(whipcrack_builtin_files)

whipcrack_library(content whipcrack_catalog lib::fmt PRIVATE whipcrack_builtin_files lib::json lib::miniaudio lib::stb)
whipcrack_optimise_less(whipcrack_content)
