whipcrack_library(agent whipcrack_search whipcrack_media lib::fmt)
