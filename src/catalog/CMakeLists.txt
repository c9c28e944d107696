whipcrack_library(catalog whipcrack_engine lib::magic_enum)
