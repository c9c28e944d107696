include(${PROJECT_SOURCE_DIR}/cmake/Sdl.cmake)

whipcrack_library(desktop whipcrack_shell)
target_include_directories(whipcrack_desktop PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(whipcrack_desktop PUBLIC lib::sdl)
whipcrack_compile_quickly(whipcrack_desktop)
