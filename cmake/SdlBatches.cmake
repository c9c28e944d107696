# Starting the compiler is most of what one of SDL's files costs, so on Linux a folder is a batch, and small folders share.
set_target_properties(SDL2-static PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
get_target_property(sdl_sources SDL2-static SOURCES)
# The C library has all of these.
list(FILTER sdl_sources EXCLUDE REGEX "/src/libm/")
set_target_properties(SDL2-static PROPERTIES SOURCES "${sdl_sources}")

# Their private names would clash, or they have options of their own.
set(loners ${pixel_loops} gamecontroller "hidapi_(ps3|ps4|switch|wii|xbox360w)" keysym_to_scancode "render_gl[a-z0-9]*"
    "shaders_gl[a-z0-9]*" steam_virtual_gamepad sysmutex udev x11modes x11opengl x11window)
list(JOIN loners "|" loners)
foreach(source IN LISTS sdl_sources)
    if(source MATCHES "/SDL_(${loners})\\.c$")
        continue()
    elseif(source MATCHES "-protocol\\.c$")
        set(batch protocols)
    elseif(source MATCHES "/${sdl}/src/video/(dummy|offscreen|yuv2rgb)/")
        set(batch video)
    elseif(source MATCHES "/${sdl}/src/(core/unix|haptic|joystick/steam|thread)/[^/]*$")
        set(batch small_folders)
    elseif(source MATCHES "/${sdl}/src/((audio|core|haptic|joystick|thread|video)(/[a-z0-9]+)?|dynapi|events|hidapi|render)/[^.]*\\.c$")
        string(MAKE_C_IDENTIFIER ${CMAKE_MATCH_1} batch)
    else()
        set(batch small_folders)
    endif()
    set_property(SOURCE ${source} TARGET_DIRECTORY SDL2-static PROPERTY UNITY_GROUP ${batch})
endforeach()
