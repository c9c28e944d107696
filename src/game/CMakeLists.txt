whipcrack_library(game whipcrack_engine whipcrack_content fmt::fmt)
