whipcrack_library(agent whipcrack_session whipcrack_media whipcrack_platform lib::fmt)
