# What the layers need in order to compile with Emscripten. apps/web links them.
add_compile_options(-fwasm-exceptions -msimd128)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-include${PROJECT_SOURCE_DIR}/apps/web/support/standard_library.hpp>)
