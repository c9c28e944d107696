whipcrack_library(import whipcrack_storage lib::json)
target_link_libraries(whipcrack_import PRIVATE lib::zlib)
whipcrack_optimise_less(whipcrack_import NOT_AT_ALL ".")
