find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(whipcrack ${sources})
target_include_directories(whipcrack PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(whipcrack PRIVATE lib::cli11 Threads::Threads)
target_compile_definitions(whipcrack PRIVATE
    WHIPCRACK_VERSION="${PROJECT_VERSION}"
    WHIPCRACK_DESKTOP=$<BOOL:${WHIPCRACK_DESKTOP}>)
if(pooling)
    if(WHIPCRACK_DESKTOP)
        whipcrack_absorb(whipcrack whipcrack_desktop)
    endif()
    whipcrack_absorb(whipcrack whipcrack_unoptimised)
else()
    target_link_libraries(whipcrack PRIVATE
        whipcrack_import whipcrack_lab whipcrack_shell $<TARGET_NAME_IF_EXISTS:whipcrack_desktop>)
endif()
set_target_properties(whipcrack PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(WIN32)
    # A double click opens no console. whipcrack.com is for shells.
    set_target_properties(whipcrack PROPERTIES WIN32_EXECUTABLE ON)
    add_dependencies(whipcrack whipcrack_console)
endif()
whipcrack_unite(whipcrack)
whipcrack_share_headers(whipcrack)
whipcrack_optimise_less(whipcrack ONLY_WAITS)
