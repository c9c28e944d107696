whipcrack_library(media whipcrack_game lib::fmt)
target_link_libraries(whipcrack_media PRIVATE lib::cgif lib::simdutf)
