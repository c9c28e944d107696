whipcrack_library(media whipcrack_game lib::fmt PRIVATE lib::cgif lib::simdutf)
