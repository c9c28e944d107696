# Zig's Clang, which brings each system's C library along. ZIG_TARGET is such as x86_64-linux-gnu.2.28, and the
# environment variable WHIPCRACK_ZIG names the program.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG_TARGET zig_tools)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${ZIG_TARGET})

# Zig turns on debugging information and UBSan unless told not to.
set(zig_options "-target ${ZIG_TARGET} -g0 -fno-sanitize=undefined")
if(ZIG_TARGET MATCHES macos)
    set(CMAKE_SYSTEM_NAME Darwin)
    set(CMAKE_INSTALL_NAME_TOOL true)
else()
    set(CMAKE_SYSTEM_NAME Linux)
    # SDL opens X11 and the like as it runs. To be built, it needs only their headers and names, so the host's will do.
    set(CMAKE_C_FLAGS_INIT "-idirafter /usr/include")
    file(GLOB CMAKE_LIBRARY_PATH /usr/lib/${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu)
endif()

# CMake wants each tool to be one word.
function(zig_tool variable name options)
    if(NOT EXISTS ${zig_tools}/${name})
        file(WRITE ${zig_tools}/${name} "#!/bin/sh\nexec '$ENV{WHIPCRACK_ZIG}' ${name} ${options} \"$@\"\n")
        file(CHMOD ${zig_tools}/${name} PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
    endif()
    set(${variable} ${zig_tools}/${name} CACHE FILEPATH "")
endfunction()

if(NOT zig_tools)
    set(zig_tools ${CMAKE_BINARY_DIR}/zig)
endif()
zig_tool(CMAKE_C_COMPILER cc "${zig_options}")
zig_tool(CMAKE_CXX_COMPILER c++ "${zig_options}")
zig_tool(CMAKE_AR ar "")
zig_tool(CMAKE_RANLIB ranlib "")
