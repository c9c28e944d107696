whipcrack_library(lab whipcrack_shell lib::json)
target_link_libraries(whipcrack_lab PRIVATE lib::toml)
whipcrack_compile_quickly(whipcrack_lab)
