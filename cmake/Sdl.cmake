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
include(${CMAKE_CURRENT_LIST_DIR}/SdlAnswers.cmake)
add_subdirectory(${PROJECT_BINARY_DIR}/${sdl} ${PROJECT_BINARY_DIR}/sdl EXCLUDE_FROM_ALL)

# Only its loops over pixels need speed, for a screen with no graphics driver.
target_compile_options(SDL2-static PRIVATE -w $<IF:$<BOOL:${WHIPCRACK_QUICK_BUILD}>,-O0,$<$<CONFIG:Release>:-O1>>)
set(pixel_loops blit_auto blit_copy blit_N fillrect stretch)
foreach(loops IN LISTS pixel_loops)
    set_property(SOURCE ${PROJECT_BINARY_DIR}/${sdl}/src/video/SDL_${loops}.c TARGET_DIRECTORY SDL2-static
                 APPEND PROPERTY COMPILE_OPTIONS -O1)
endforeach()
if(WHIPCRACK_QUICK_BUILD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    include(${CMAKE_CURRENT_LIST_DIR}/SdlBatches.cmake)
endif()
# It is never handed video or pictures with a palette.
target_compile_definitions(SDL2-static PRIVATE SDL_HAVE_BLIT_0=0 SDL_HAVE_BLIT_1=0 SDL_HAVE_RLE=0 SDL_HAVE_YUV=0)

add_library(lib_sdl INTERFACE)
target_link_libraries(lib_sdl INTERFACE SDL2-static)
target_include_directories(lib_sdl SYSTEM INTERFACE $<TARGET_PROPERTY:SDL2-static,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_definitions(lib_sdl INTERFACE SDL_MAIN_HANDLED)
add_library(lib::sdl ALIAS lib_sdl)
