whipcrack_library(formats whipcrack_game lib::fmt)
target_link_libraries(whipcrack_formats PRIVATE lib::fast_float lib::json lib::simdutf)
whipcrack_optimise_less(whipcrack_formats NOT_AT_ALL
    "/(key_places|level_.*|number_list|preferences|records|save|state|totals)\\.cpp$")
