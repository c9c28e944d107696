whipcrack_library(lab whipcrack_media whipcrack_search whipcrack_storage lib::json)
target_link_libraries(whipcrack_lab PRIVATE lib::toml)
whipcrack_optimise_less(whipcrack_lab NOT_AT_ALL "/(diff|facts/.*|film|scene_reader|verdict)\\.cpp$")
