whipcrack_library(base)
