add_executable(whipcrack_console main.c)
target_link_options(whipcrack_console PRIVATE -mconsole)
set_target_properties(whipcrack_console PROPERTIES
    OUTPUT_NAME whipcrack SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
