find_package(SDL2 REQUIRED)

whipcrack_library(desktop whipcrack_shell)
target_include_directories(whipcrack_desktop PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(whipcrack_desktop PUBLIC SDL2::SDL2)
