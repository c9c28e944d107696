file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
add_executable(whipcrack_web ${sources})
target_include_directories(whipcrack_web PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(whipcrack_web PRIVATE whipcrack_import whipcrack_shell lib::json)
set_target_properties(whipcrack_web PROPERTIES
    OUTPUT_NAME whipcrack SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set_target_properties(whipcrack_web PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# As cmake/QuickBuild.cmake does for most of the layers.
foreach(target lib_cgif lib_miniaudio lib_simdutf lib_stb lib_zlib whipcrack_platform whipcrack_web)
    target_compile_options(${target} PRIVATE -Oz)
endforeach()

# Emscripten compiles each system library when a link first needs it, and that is most of a first link's time. Its C
# library is a thousand files, so this takes the one with assertions, which comes built. -flto would have them all built
# again.
target_link_libraries(whipcrack_web PRIVATE -lstubs -lnoexit -lc-debug -lmalloc)
target_link_options(whipcrack_web PRIVATE
    -O2 -fwasm-exceptions -Wno-version-check --no-entry -nolibc
    -sSTRICT -sALLOW_UNIMPLEMENTED_SYSCALLS -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sFORCE_FILESYSTEM
    -sINCOMING_MODULE_JS_API=instantiateWasm,printErr
    -sEXPORTED_FUNCTIONS=_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,UTF8ToString,stringToNewUTF8)
# Runs of zeros cost less under gzip than the thousands of segments that would leave them out.
target_link_options(whipcrack_web PRIVATE -sBINARYEN_EXTRA_PASSES=--skip-pass=memory-packing)
