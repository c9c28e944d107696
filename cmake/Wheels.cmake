# The Python module for another system's Python, which nanobind's own CMake code would have to run.
# packaging/wheels.sh sets WHIPCRACK_NANOBIND, and WHIPCRACK_PYTHON_<ABI> to where that Python is installed.
function(whipcrack_wheel_module abi python sources)
    # Zig cannot link a bundle, and Python on macOS loads a plain shared library just as well.
    if(APPLE)
        add_library(python_${abi} SHARED EXCLUDE_FROM_ALL ${sources})
    else()
        add_library(python_${abi} MODULE EXCLUDE_FROM_ALL ${sources})
    endif()
    whipcrack_unite(python_${abi})
    target_sources(python_${abi} PRIVATE ${WHIPCRACK_NANOBIND}/src/nb_combined.cpp)
    set_source_files_properties(${WHIPCRACK_NANOBIND}/src/nb_combined.cpp PROPERTIES COMPILE_OPTIONS -w)

    file(GLOB headers ${python}/include/python3*)
    target_include_directories(python_${abi} SYSTEM PRIVATE
        ${headers} ${python}/include ${WHIPCRACK_NANOBIND}/include ${WHIPCRACK_NANOBIND}/ext/robin_map/include)
    # nanobind counts on Python.h for stdio.h, which the stable ABI leaves out.
    target_compile_options(python_${abi} PRIVATE -fno-strict-aliasing -includestdio.h)
    target_compile_definitions(python_${abi} PRIVATE NB_COMPACT_ASSERTIONS)
    target_link_libraries(python_${abi} PRIVATE whipcrack_agent whipcrack_storage)

    set(ending .so)
    if(abi STREQUAL "abi3")
        target_compile_definitions(python_${abi} PRIVATE Py_LIMITED_API=0x030C0000)
        set(ending .abi3.so)
    endif()
    if(WIN32)
        target_compile_definitions(python_${abi} PRIVATE MS_WIN64)
        target_link_libraries(python_${abi} PRIVATE ${python}/libs/python3.lib)
        set(ending .pyd)
    elseif(APPLE)
        target_link_options(python_${abi} PRIVATE LINKER:-undefined,dynamic_lookup)
    endif()
    set_target_properties(python_${abi} PROPERTIES
        PREFIX "" OUTPUT_NAME _native SUFFIX ${ending} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/python_${abi})
endfunction()

foreach(abi abi3 cp310 cp311)
    if(WHIPCRACK_PYTHON_${abi})
        whipcrack_wheel_module(${abi} ${WHIPCRACK_PYTHON_${abi}} "${sources}")
    endif()
endforeach()
