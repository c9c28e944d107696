whipcrack_library(lab whipcrack_media whipcrack_search whipcrack_storage lib::json PRIVATE lib::toml)
whipcrack_optimise_less(whipcrack_lab)
