# By pkg-config, because Debian's CMake file for libzip names programs that its package does not install.
find_package(PkgConfig REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)

whipcrack_library(import whipcrack_shell)
target_link_libraries(whipcrack_import PRIVATE lib::zlib PkgConfig::libzip)
whipcrack_compile_quickly(whipcrack_import)
