whipcrack_library(base PRIVATE lib::simdutf)
whipcrack_optimise_less(whipcrack_base)
