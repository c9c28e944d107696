# Makes the library whipcrack_NAME from all sources under the current folder. Further arguments are what it links to.
function(whipcrack_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    if(sources)
        add_library(whipcrack_${name} STATIC ${sources})
        whipcrack_unite(whipcrack_${name})
        set(scope PUBLIC)
    else()
        add_library(whipcrack_${name} INTERFACE)
        set(scope INTERFACE)
    endif()
    target_include_directories(whipcrack_${name} ${scope} ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(whipcrack_${name} ${scope} ${ARGN})
endfunction()

# Links a program with link-time optimisation, where WHIPCRACK_LTO is on.
function(whipcrack_optimise_link target)
    set_target_properties(${target} PROPERTIES WHIPCRACK_OPTIMISE_LINK ON)
endfunction()

# For code that a player never waits for. Optimising it would be most of a first build.
function(whipcrack_compile_quickly)
    foreach(target IN LISTS ARGN)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:${WHIPCRACK_QUICK_OPTIMISATION}>)
    endforeach()
endfunction()
