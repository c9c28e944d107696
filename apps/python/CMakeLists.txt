# All that it wants of the shell is to find the packs that `whipcrack import` has installed.
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
list(APPEND sources ${PROJECT_SOURCE_DIR}/src/shell/pack_library.cpp ${PROJECT_SOURCE_DIR}/src/shell/data_folder.cpp)
if(NOT SKBUILD)
    include(${PROJECT_SOURCE_DIR}/cmake/Wheels.cmake)
    return()
endif()

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
nanobind_add_module(_native NB_SUPPRESS_WARNINGS ${sources})
target_link_libraries(_native PRIVATE whipcrack_agent)
whipcrack_unite(_native)
install(TARGETS _native LIBRARY DESTINATION whipcrack)
