whipcrack_library(formats whipcrack_game fmt::fmt)
