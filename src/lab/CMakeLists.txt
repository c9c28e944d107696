find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)

whipcrack_library(lab whipcrack_shell nlohmann_json::nlohmann_json)
target_link_libraries(whipcrack_lab PRIVATE tomlplusplus::tomlplusplus)
