whipcrack_library(media whipcrack_game lib::fmt)
