whipcrack_library(base)
target_link_libraries(whipcrack_base PRIVATE lib::simdutf)
whipcrack_optimise_less(whipcrack_base)
