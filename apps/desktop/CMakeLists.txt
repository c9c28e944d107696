include(${PROJECT_SOURCE_DIR}/cmake/Sdl.cmake)

whipcrack_library(desktop whipcrack_shell)
target_include_directories(whipcrack_desktop PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(whipcrack_desktop PUBLIC lib::sdl)
whipcrack_optimise_less(whipcrack_desktop ONLY_WAITS)

set(icon_file ${PROJECT_SOURCE_DIR}/packaging/icon.png)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${icon_file})
file(READ ${icon_file} icon_digits HEX)
string(REGEX REPLACE "(..)" "\\\\x\\1" icon_bytes ${icon_digits})
file(CONFIGURE OUTPUT icon.inc CONTENT "\"@icon_bytes@\"sv\n" @ONLY)
