find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

# All that it wants of the shell is to find the packs that `whipcrack import` has installed.
set(pack_library ${PROJECT_SOURCE_DIR}/src/shell/pack_library.cpp ${PROJECT_SOURCE_DIR}/src/shell/data_folder.cpp)
file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(_native NB_SUPPRESS_WARNINGS ${sources} ${pack_library})
target_link_libraries(_native PRIVATE whipcrack_agent)
whipcrack_unite(_native)
whipcrack_optimise_link(_native)
install(TARGETS _native LIBRARY DESTINATION whipcrack)
