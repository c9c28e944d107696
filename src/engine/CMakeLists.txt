whipcrack_library(engine)
