whipcrack_library(import whipcrack_shell lib::json)
target_link_libraries(whipcrack_import PRIVATE lib::zlib)
whipcrack_optimise_less(whipcrack_import NOT_AT_ALL "/(custom_levels|earlier_import|importer|source|zip_file)\\.cpp$")
