add_executable(art_sheet main.cpp)
target_link_libraries(art_sheet PRIVATE whipcrack_storage lib::cli11)
whipcrack_optimise_less(art_sheet)
