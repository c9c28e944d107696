whipcrack_library(media whipcrack_game fmt::fmt)
