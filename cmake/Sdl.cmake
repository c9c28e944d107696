# SDL, linked in, as the target lib::sdl. On Linux it looks for X11, Wayland, PulseAudio and ALSA as it runs.
set(sdl SDL2-2.32.10)
whipcrack_unpack(sdl ${sdl} CMakeLists.txt REVISION.txt SDL2.spec.in SDL2Config.cmake.in cmake include
                 sdl2-config.in sdl2.pc.in src wayland-protocols)

set(CMAKE_MESSAGE_LOG_LEVEL WARNING)
set(SDL_STATIC ON CACHE BOOL "" FORCE)
foreach(unused SHARED TEST ARTS ASSEMBLY DIRECTFB ESD FUSIONSOUND JACK KMSDRM LIBSAMPLERATE LOCALE MISC NAS OSS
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
    foreach(function _EXIT FSEEKO INOTIFY_INIT INOTIFY_INIT1 NANOSLEEP POLL POSIX_FALLOCATE PUTENV SETENV SETJMP SIGACTION
            SIGTIMEDWAIT STRCASECMP STRNCASECMP STRTOK_R SYSCONF UNSETENV WCSCASECMP WCSDUP WCSNCASECMP)
        set(HAVE_${function} 1)
    endforeach()
    foreach(function ITOA _I64TOA _LTOA _STRICMP _STRLWR _STRNICMP _STRREV _STRUPR _UI64TOA _UITOA _ULTOA _WCSDUP _WCSICMP
            _WCSNICMP)
        set(HAVE_${function} 0)
    endforeach()
endif()
add_subdirectory(${PROJECT_BINARY_DIR}/${sdl} ${PROJECT_BINARY_DIR}/sdl EXCLUDE_FROM_ALL)

# Only its loops over pixels need speed, for a screen with no graphics driver.
target_compile_options(SDL2-static PRIVATE -w $<$<CONFIG:Release>:$<IF:$<BOOL:${WHIPCRACK_QUICK_BUILD}>,-O0,-O1>>)
foreach(loops blit_auto blit_copy blit_N fillrect stretch)
    set_property(SOURCE ${PROJECT_BINARY_DIR}/${sdl}/src/video/SDL_${loops}.c TARGET_DIRECTORY SDL2-static
                 APPEND PROPERTY COMPILE_OPTIONS -O1)
endforeach()
# Starting the compiler is most of what a small file costs. In these folders no private names clash.
if(WHIPCRACK_QUICK_BUILD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    set_target_properties(SDL2-static PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sdl_sources SDL2-static SOURCES)
    foreach(source IN LISTS sdl_sources)
        if(source MATCHES "/${sdl}/src/((atomic|audio|stdlib|render[a-z0-9/]*|video/(dummy|offscreen|wayland|yuv2rgb))/)?[^/]*\\.c$")
            string(MAKE_C_IDENTIFIER "src/${CMAKE_MATCH_1}" batch)
            set_property(SOURCE ${source} TARGET_DIRECTORY SDL2-static PROPERTY UNITY_GROUP ${batch})
        endif()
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
