# SDL, linked in, as the target lib::sdl. On Linux it looks for X11, Wayland, PulseAudio and ALSA as it runs.
set(sdl SDL2-2.32.10)
whipcrack_unpack(sdl ${sdl} CMakeLists.txt REVISION.txt SDL2.spec.in SDL2Config.cmake.in cmake include
                 sdl2-config.in sdl2.pc.in src wayland-protocols)

set(CMAKE_MESSAGE_LOG_LEVEL WARNING)
set(SDL_STATIC ON CACHE BOOL "" FORCE)
foreach(unused SHARED TEST ARTS ASSEMBLY CCACHE DIRECTFB ESD FUSIONSOUND JACK KMSDRM LIBSAMPLERATE LOCALE MISC NAS OSS
        PIPEWIRE POWER RPATH RPI SNDIO VIVANTE VULKAN WAYLAND_QT_TOUCH)
    set(SDL_${unused} OFF CACHE BOOL "" FORCE)
endforeach()
set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "" FORCE)
set(SDL2_DISABLE_UNINSTALL ON CACHE BOOL "" FORCE)
# SDL would try each of these with a compiler run of its own, but every C library has them.
foreach(function abs acos acosf asin asinf atan atan2 atan2f atanf atof atoi bsearch calloc ceil ceilf copysign copysignf
        cos cosf exp expf fabs fabsf floor floorf fmod fmodf free getenv log log10 log10f logf lround lroundf malloc memcmp
        memcpy memmove memset pow powf qsort realloc round roundf scalbn scalbnf sin sinf sqrt sqrtf sscanf strchr strcmp
        strlen strncmp strrchr strstr strtod strtol strtoll strtoul strtoull tan tanf trunc truncf vsnprintf vsscanf wcscmp
        wcslen wcsncmp wcsstr)
    string(TOUPPER ${function} name)
    set(HAVE_${name} 1)
endforeach()
# SDL would link to X11 to find these, which a build for another processor cannot. Every X11 since 2012 has them.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    foreach(feature HAVE_XGENERICEVENT HAVE_XINPUT2_MULTITOUCH HAVE_XFIXES_H SDL_VIDEO_DRIVER_X11_HAS_XKBKEYCODETOKEYSYM)
        set(${feature} 1)
    endforeach()
    # Nor need it look for what every Linux has, or for what only Windows has.
    foreach(header ALLOCA CTYPE FLOAT ICONV INTTYPES LIMITS MALLOC MATH MEMORY PTHREAD SIGNAL STDARG STDDEF STDINT STDIO
            STDLIB STRING STRINGS SYS_INOTIFY SYS_TYPES WCHAR)
        set(HAVE_${header}_H 1)
    endforeach()
    foreach(feature _EXIT ALLOCA1 ALLOCA2 BCOPY FOPEN64 FSEEKO FSEEKO64 GCC_ATOMICS GCC_FVISIBILITY GCC_NO_STRICT_ALIASING
            GETAUXVAL INDEX INOTIFY_INIT INOTIFY_INIT1 INPUT_KD LIBM LINUX_INPUT_H LINUX_VERSION_H MEMFD_CREATE MPROTECT M_PI
            NANOSLEEP NO_UNDEFINED O_CLOEXEC POLL POSIX_FALLOCATE PTHREAD_SETNAME_NP PUTENV RECURSIVE_MUTEXES RINDEX
            SA_SIGACTION SEM_TIMEDWAIT SETENV SETJMP SHMAT_IN_LIBC SIGACTION SIGTIMEDWAIT STRCASECMP STRCASESTR STRNCASECMP
            STRTOK_R SYSCONF UNSETENV WCSCASECMP WCSDUP WCSNCASECMP)
        set(HAVE_${feature} 1)
    endforeach()
    # SDL has its own of these, or does without.
    foreach(feature ALLOCA3 ELF_AUX_INFO ITOA PTHREAD_NP_H STRLCAT STRLCPY SYSCTLBYNAME WCSLCAT WCSLCPY _I64TOA _LTOA _STRICMP
            _STRLWR _STRNICMP _STRREV _STRUPR _UI64TOA _UITOA _ULTOA _WCSDUP _WCSICMP _WCSNICMP)
        set(HAVE_${feature} 0)
    endforeach()
endif()
# Its warnings are not shown, so it need not find out which the compiler has.
foreach(warning CLANG_COMMENT_BLOCK_COMMANDS GCC_COMMENT_BLOCK_COMMANDS GCC_WALL GCC_WDECLARATION_AFTER_STATEMENT
        GCC_WDOCUMENTATION GCC_WDOCUMENTATION_UNKNOWN_COMMAND GCC_WSHADOW GCC_WUNDEF GCC_WUNUSED_LOCAL_TYPEDEFS)
    set(HAVE_${warning} 0)
endforeach()
add_subdirectory(${PROJECT_BINARY_DIR}/${sdl} ${PROJECT_BINARY_DIR}/sdl EXCLUDE_FROM_ALL)

# Only its loops over pixels need speed, for a screen with no graphics driver.
target_compile_options(SDL2-static PRIVATE -w $<$<CONFIG:Release>:$<IF:$<BOOL:${WHIPCRACK_QUICK_BUILD}>,-O0,-O1>>)
set(pixel_loops blit_auto blit_copy blit_N fillrect stretch)
foreach(loops IN LISTS pixel_loops)
    set_property(SOURCE ${PROJECT_BINARY_DIR}/${sdl}/src/video/SDL_${loops}.c TARGET_DIRECTORY SDL2-static
                 APPEND PROPERTY COMPILE_OPTIONS -O1)
endforeach()
# Starting the compiler is most of what a small file costs, so a folder is a batch. The loners' private names would clash.
if(WHIPCRACK_QUICK_BUILD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set_target_properties(SDL2-static PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    set(loners ${pixel_loops} gamecontroller "hidapi_[a-z0-9]*" keysym_to_scancode "render_gl[a-z0-9]*" "shaders_gl[a-z0-9]*"
        steam_virtual_gamepad sysmutex udev x11modes x11opengl x11window)
    list(JOIN loners "|" loners)
    get_target_property(sdl_sources SDL2-static SOURCES)
    foreach(source IN LISTS sdl_sources)
        if(source MATCHES "(/SDL_(${loners})|-protocol)\\.c$")
            continue()
        elseif(source MATCHES "/${sdl}/src/((audio|core|haptic|joystick|thread|video)(/[a-z0-9]+)?|dynapi|events|hidapi|render)/[^.]*\\.c$")
            string(MAKE_C_IDENTIFIER ${CMAKE_MATCH_1} batch)
        else()
            set(batch small_folders)
        endif()
        set_property(SOURCE ${source} TARGET_DIRECTORY SDL2-static PROPERTY UNITY_GROUP ${batch})
    endforeach()
    # The C library has all of these.
    list(FILTER sdl_sources EXCLUDE REGEX "/src/libm/")
    set_target_properties(SDL2-static PROPERTIES SOURCES "${sdl_sources}")
endif()
# It is never handed video or pictures with a palette.
target_compile_definitions(SDL2-static PRIVATE SDL_HAVE_BLIT_0=0 SDL_HAVE_BLIT_1=0 SDL_HAVE_RLE=0 SDL_HAVE_YUV=0)

add_library(lib_sdl INTERFACE)
target_link_libraries(lib_sdl INTERFACE SDL2-static)
target_include_directories(lib_sdl SYSTEM INTERFACE $<TARGET_PROPERTY:SDL2-static,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(lib_sdl INTERFACE SDL_MAIN_HANDLED)
add_library(lib::sdl ALIAS lib_sdl)
