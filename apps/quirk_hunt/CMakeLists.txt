add_executable(quirk_hunt main.cpp exits.cpp frames.cpp)
target_link_libraries(quirk_hunt PRIVATE whipcrack_lab lib::cli11)
whipcrack_optimise_less(quirk_hunt)
