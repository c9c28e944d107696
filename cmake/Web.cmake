# What the layers need in order to compile with Emscripten. apps/web links them.

add_compile_options(-fwasm-exceptions -msimd128)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-include${PROJECT_SOURCE_DIR}/apps/web/support/standard_library.hpp>)

# Emscripten's own ports are downloads, so these libraries come from the machine's headers. Each gets a link in a
# folder of their own, because the C library's headers beside them must stay out of sight.
set(borrowed ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${borrowed})
foreach(header fmt/core.h nlohmann/json.hpp stb/stb_image.h)
    get_filename_component(library ${header} DIRECTORY)
    find_path(HOST_${library}_DIR ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
              NO_CMAKE_FIND_ROOT_PATH REQUIRED)
    file(CREATE_LINK ${HOST_${library}_DIR}/${library} ${borrowed}/${library} SYMBOLIC)
endforeach()
set(STB_INCLUDE_DIR ${borrowed} CACHE PATH "Where stb/stb_image.h is")

add_library(fmt STATIC ${PROJECT_SOURCE_DIR}/apps/web/support/fmt.cpp)
add_library(fmt::fmt ALIAS fmt)
target_include_directories(fmt SYSTEM PUBLIC ${borrowed})
# Clang 20 and later reject the way that fmt 9 checks formats at compile time. The native build checks them.
target_compile_definitions(fmt PUBLIC FMT_CONSTEVAL=)

add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
target_include_directories(nlohmann_json::nlohmann_json INTERFACE ${borrowed})

# With the targets made, the layers' find_package calls have nothing left to do.
foreach(package fmt nlohmann_json)
    set(${package}_DIR ${PROJECT_BINARY_DIR}/found)
    file(CONFIGURE OUTPUT ${${package}_DIR}/${package}Config.cmake CONTENT "")
endforeach()
