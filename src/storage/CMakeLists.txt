whipcrack_library(storage whipcrack_formats whipcrack_platform)
whipcrack_optimise_less(whipcrack_storage NOT_AT_ALL ".")
