whipcrack_library(formats whipcrack_game whipcrack_platform lib::fmt)
target_link_libraries(whipcrack_formats PRIVATE lib::fast_float lib::json lib::simdutf)
whipcrack_optimise_less(whipcrack_formats NOT_AT_ALL
    "/(folder_writer|key_places|level_.*|number_list|original_files|outputs|preferences|records|save|state|totals)\\.cpp$")
