# The libraries in third_party, as the targets lib::NAME. Each is compiled only if something links to it.
set(third_party ${PROJECT_SOURCE_DIR}/third_party)

# Paths are from the library's folder.
function(whipcrack_third_party name)
    cmake_parse_arguments(PARSE_ARGV 1 library "" "" "INCLUDE;SOURCES;DEFINE")
    list(TRANSFORM library_INCLUDE PREPEND ${third_party}/${name}/)
    list(TRANSFORM library_SOURCES PREPEND ${third_party}/${name}/)
    if(library_SOURCES)
        add_library(lib_${name} STATIC EXCLUDE_FROM_ALL ${library_SOURCES})
        target_compile_options(lib_${name} PRIVATE -w $<$<CONFIG:Release>:-O1>)
        set(scope PUBLIC)
    else()
        add_library(lib_${name} INTERFACE)
        set(scope INTERFACE)
    endif()
    target_include_directories(lib_${name} SYSTEM ${scope} ${library_INCLUDE})
    target_compile_definitions(lib_${name} ${scope} ${library_DEFINE})
    add_library(lib::${name} ALIAS lib_${name})
endfunction()

# Unpacks third_party/NAME/STEM.tar.gz to STEM in the build folder, once. Further arguments are the parts to take.
function(whipcrack_unpack name stem)
    if(NOT EXISTS ${PROJECT_BINARY_DIR}/${stem}/unpacked)
        list(TRANSFORM ARGN PREPEND ${stem}/ OUTPUT_VARIABLE parts)
        file(ARCHIVE_EXTRACT INPUT ${third_party}/${name}/${stem}.tar.gz DESTINATION ${PROJECT_BINARY_DIR}
             PATTERNS ${parts})
        file(TOUCH ${PROJECT_BINARY_DIR}/${stem}/unpacked)
    endif()
endfunction()

whipcrack_third_party(cgif INCLUDE inc SOURCES src/cgif.c src/cgif_raw.c)
whipcrack_third_party(cli11 INCLUDE include)
whipcrack_third_party(fast_float INCLUDE include)
if(pooling)
    whipcrack_third_party(fmt INCLUDE include)
else()
    whipcrack_third_party(fmt INCLUDE include SOURCES src/format.cc)
endif()
whipcrack_third_party(json INCLUDE .)
# No enumeration whose names are shown has a value outside this range, and a narrow one compiles sooner.
whipcrack_third_party(magic_enum INCLUDE include DEFINE MAGIC_ENUM_RANGE_MIN=0 MAGIC_ENUM_RANGE_MAX=40)
whipcrack_third_party(toml INCLUDE include DEFINE TOML_ENABLE_FORMATTERS=0)
whipcrack_third_party(miniaudio INCLUDE . SOURCES miniaudio.c DEFINE
    MA_NO_DEVICE_IO MA_NO_ENCODING MA_NO_ENGINE MA_NO_FLAC MA_NO_GENERATION MA_NO_MP3 MA_NO_NODE_GRAPH
    MA_NO_RESOURCE_MANAGER MA_NO_RUNTIME_LINKING MA_NO_THREADING MA_NO_AVX2 MA_NO_NEON)
# Users' files are small, so its portable code is fast enough.
whipcrack_third_party(simdutf INCLUDE . SOURCES simdutf.cpp DEFINE
    SIMDUTF_IMPLEMENTATION_ARM64=0 SIMDUTF_IMPLEMENTATION_HASWELL=0 SIMDUTF_IMPLEMENTATION_ICELAKE=0
    SIMDUTF_IMPLEMENTATION_WESTMERE=0 SIMDUTF_IMPLEMENTATION_FALLBACK=1)
if(WHIPCRACK_QUICK_BUILD)
    foreach(library miniaudio simdutf)
        target_compile_options(lib_${library} PRIVATE -O0)
    endforeach()
endif()
whipcrack_third_party(stb INCLUDE . SOURCES ../../cmake/stb.c DEFINE
    STBI_ONLY_PNG STBI_NO_STDIO STBI_WRITE_NO_STDIO STB_VORBIS_NO_STDIO STB_VORBIS_NO_PUSHDATA_API)
whipcrack_third_party(utf8proc INCLUDE . SOURCES utf8proc.c DEFINE UTF8PROC_STATIC)
whipcrack_third_party(zlib INCLUDE . minizip DEFINE NOUNCRYPT ZLIB_CONST SOURCES
    adler32.c crc32.c inffast.c inflate.c inftrees.c uncompr.c zutil.c minizip/ioapi.c minizip/unzip.c)
# Only the tests compress.
add_library(lib_deflate STATIC EXCLUDE_FROM_ALL
    ${third_party}/zlib/compress.c ${third_party}/zlib/deflate.c ${third_party}/zlib/trees.c)
target_link_libraries(lib_deflate PUBLIC lib_zlib)
target_compile_options(lib_deflate PRIVATE -w $<$<CONFIG:Release>:-O1>)
add_library(lib::deflate ALIAS lib_deflate)
