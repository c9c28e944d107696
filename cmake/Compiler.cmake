set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()

if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # A compiler runs a tenth faster if glibc gives it huge pages, and keeps more of its freed blocks at hand.
    if(CMAKE_HOST_SYSTEM_NAME STREQUAL "Linux")
        set(launcher env GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=67108864:glibc.malloc.tcache_count=65535)
    endif()
    find_program(CCACHE_PROGRAM ccache)
    if(CCACHE_PROGRAM)
        list(APPEND launcher env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE_PROGRAM})
    endif()
    set(CMAKE_C_COMPILER_LAUNCHER ${launcher})
    set(CMAKE_CXX_COMPILER_LAUNCHER ${launcher})
endif()

# The layers also go into the C library and the Python module.
if(NOT EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    set(CMAKE_C_VISIBILITY_PRESET hidden)
    set(CMAKE_CXX_VISIBILITY_PRESET hidden)
    set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
endif()

# No DLL has to travel with the program, and it has the stack that it would have elsewhere.
if(MINGW)
    add_link_options(-static -Wl,--stack,8388608)
    add_compile_options(-Wa,-mbig-obj)
    # Entities are packed as on other systems. No structure that we share with Windows has a bit-field.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-mno-ms-bitfields>)
    include(${CMAKE_CURRENT_LIST_DIR}/Utf8Paths.cmake)
endif()

# A fused multiply-add rounds once where the original rounds twice, which changes play.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
# Clang 19 warns of a call that libstdc++ 12 makes inside its own stable_sort.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,Clang>:-Wno-deprecated-declarations>)

if(WHIPCRACK_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
    add_compile_definitions(_GLIBCXX_ASSERTIONS WHIPCRACK_PORTABLE_LANES)
endif()

if(WHIPCRACK_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
