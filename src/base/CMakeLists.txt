whipcrack_library(base PRIVATE lib::simdutf $<$<NOT:$<PLATFORM_ID:Emscripten>>:lib::utf8proc>)
whipcrack_optimise_less(whipcrack_base)
