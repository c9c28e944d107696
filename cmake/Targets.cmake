# Makes the library whipcrack_NAME from all sources under the current folder. Further arguments are what it links to.
function(whipcrack_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    if(sources)
        add_library(whipcrack_${name} STATIC ${sources})
        whipcrack_unite(whipcrack_${name})
        whipcrack_share_headers(whipcrack_${name})
        set(scope PUBLIC)
    else()
        add_library(whipcrack_${name} INTERFACE)
        set(scope INTERFACE)
    endif()
    target_include_directories(whipcrack_${name} ${scope} ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(whipcrack_${name} ${scope} ${ARGN})
endfunction()

# Optimising is most of a build's time, and only the rules and the drawing need all of it. This gives a target a little.
# With WHIPCRACK_QUICK_BUILD, the sources that match NOT_AT_ALL get none: they only wait for the user.
# The linker may take their copy of a template for all callers, so leave out any that shares a slow one, such as a parser.
function(whipcrack_optimise_less target)
    cmake_parse_arguments(PARSE_ARGV 1 optimise "" "NOT_AT_ALL" "")
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    if(WHIPCRACK_QUICK_BUILD AND WHIPCRACK_UNITY AND optimise_NOT_AT_ALL)
        get_target_property(sources ${target} SOURCES)
        list(FILTER sources INCLUDE REGEX "${optimise_NOT_AT_ALL}")
        whipcrack_batch_apart(${target} "${sources}" -O0)
    endif()
endfunction()

# Of an inline function's copies the linker keeps the first, which must not be an unoptimised one.
function(whipcrack_link_fast_code_first target)
    if(WHIPCRACK_QUICK_BUILD AND WHIPCRACK_UNITY)
        foreach(layer game media search)
            target_link_options(${target} PRIVATE $<TARGET_OBJECTS:whipcrack_${layer}>)
        endforeach()
    endif()
endfunction()
