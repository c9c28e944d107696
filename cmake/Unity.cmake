# Most of a source's compile time goes on headers, so with WHIPCRACK_UNITY a target's sources compile as one batch. That
# also lets the compiler inline one rule into another. So no two sources of a target may have a private name in common,
# and none may have `using enum` or `using namespace` outside a scope of its own.
function(whipcrack_unite target)
    if(WHIPCRACK_UNITY)
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
        get_target_property(sources ${target} SOURCES)
        set_source_files_properties(${sources} PROPERTIES UNITY_GROUP all)
    endif()
endfunction()

# Moves some of a united target's sources to a batch of their own, which gets another compiler option.
function(whipcrack_batch_apart target sources option)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP apart)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_apart_cxx.cxx
                                PROPERTIES COMPILE_OPTIONS ${option})
endfunction()
