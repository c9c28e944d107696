# All our text is UTF-8, and on Windows libstdc++ turns a path into UTF-8. But in some releases, such as Debian 12's, it
# reads a path from a string by the C locale, which garbles all but ASCII. For those, the build uses a mended copy of the
# header. tests/platform checks the result with any compiler.
find_file(WHIPCRACK_PATH_HEADER bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
          NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(WHIPCRACK_PATH_HEADER)
    file(READ ${WHIPCRACK_PATH_HEADER} header)
    string(REPLACE "struct _UCvt : std::codecvt<wchar_t, char, std::mbstate_t>"
                   "struct _Utf8Cvt : std::codecvt_utf8_utf16<wchar_t>" mended "${header}")
    if(NOT mended STREQUAL header)
        file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/mended/bits/fs_path.h CONTENT "@mended@" @ONLY)
        include_directories(SYSTEM ${PROJECT_BINARY_DIR}/mended)
    endif()
endif()
