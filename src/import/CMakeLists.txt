whipcrack_library(import whipcrack_storage lib::json PRIVATE lib::zlib)
whipcrack_optimise_less(whipcrack_import)
