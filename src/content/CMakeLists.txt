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

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(whipcrack_content STATIC ${sources} "${embedded}")
target_link_libraries(whipcrack_content PUBLIC whipcrack_catalog lib::fmt PRIVATE lib::json lib::miniaudio lib::stb)
set_source_files_properties("${embedded}" PROPERTIES COMPILE_OPTIONS -w SKIP_UNITY_BUILD_INCLUSION ON)
whipcrack_unite(whipcrack_content)
whipcrack_share_headers(whipcrack_content)
whipcrack_optimise_less(whipcrack_content NOT_AT_ALL "/(export|inspection|sheet)\\.cpp$")
