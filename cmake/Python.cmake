# All that `pip install` builds: the module and the layers under it, with the libraries in third_party.
set(fmt_DIR ${PROJECT_SOURCE_DIR}/third_party/cmake)
set(nlohmann_json_DIR ${PROJECT_SOURCE_DIR}/third_party/cmake)
set(STB_INCLUDE_DIR ${PROJECT_SOURCE_DIR}/third_party/include)
find_package(fmt REQUIRED)

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

foreach(layer engine content game formats media agent)
    add_subdirectory(src/${layer})
endforeach()
add_subdirectory(apps/python)
