whipcrack_library(formats whipcrack_game lib::fmt PRIVATE lib::fast_float lib::json lib::simdutf)
whipcrack_optimise_less(whipcrack_formats)
