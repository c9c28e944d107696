# Most of a source's compile time goes on headers, so with WHIPCRACK_UNITY a target's sources compile as one batch. That
# also lets the compiler inline one rule into another. So no two sources of a batch may have a private name in common,
# and none may have `using enum` or `using namespace` outside a scope of its own.
function(whipcrack_unite target)
    if(WHIPCRACK_UNITY)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
        get_target_property(sources ${target} SOURCES)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP all)
    endif()
endfunction()
