# Makes the library whipcrack_NAME from all sources under the current folder. Further arguments are what it links to:
# first what its headers need, and after PRIVATE the rest.
function(whipcrack_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    if(name IN_LIST pooled_layers)
        whipcrack_pool(whipcrack_${name} "${sources}" ${ARGN})
        return()
    endif()
    add_library(whipcrack_${name} STATIC ${sources})
    target_include_directories(whipcrack_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(whipcrack_${name} PUBLIC ${ARGN})
    whipcrack_unite(whipcrack_${name})
    whipcrack_share_headers(whipcrack_${name})
endfunction()

# Optimising is most of a build's time, and only the rules and the drawing need all of it. This gives a target a little.
# With WHIPCRACK_QUICK_BUILD, one that ONLY_WAITS for the user gets none, and QuickBuild.cmake sees to the pooled layers.
function(whipcrack_optimise_less target)
    get_target_property(type ${target} TYPE)
    if(pooling AND "ONLY_WAITS" IN_LIST ARGN)
        target_compile_options(${target} PRIVATE -O0)
    elseif(NOT type STREQUAL "INTERFACE_LIBRARY")
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
endfunction()
