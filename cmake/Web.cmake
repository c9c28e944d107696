# What the layers need in order to compile with Emscripten. apps/web links them.
add_compile_options(-fwasm-exceptions -msimd128)
