find_package(CLI11 REQUIRED)

add_executable(art_sheet main.cpp)
target_link_libraries(art_sheet PRIVATE whipcrack_content CLI11::CLI11)
