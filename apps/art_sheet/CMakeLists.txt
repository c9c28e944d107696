add_executable(art_sheet main.cpp)
target_link_libraries(art_sheet PRIVATE whipcrack_formats lib::cli11)
whipcrack_compile_quickly(art_sheet)
