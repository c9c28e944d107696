add_executable(workout main.cpp)
target_link_libraries(workout PRIVATE whipcrack_agent whipcrack_storage)
set_target_properties(workout PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
