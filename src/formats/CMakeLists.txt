whipcrack_library(formats whipcrack_game lib::fmt)
whipcrack_compile_quickly(whipcrack_formats)
