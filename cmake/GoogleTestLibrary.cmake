# GoogleTest, as the targets lib::gtest and lib::gtest_main.
whipcrack_unpack(googletest googletest-1.16.0 googletest/include googletest/src)
set(gtest ${PROJECT_BINARY_DIR}/googletest-1.16.0/googletest)

find_package(Threads REQUIRED)
add_library(lib_gtest STATIC ${gtest}/src/gtest-all.cc)
target_include_directories(lib_gtest SYSTEM PUBLIC ${gtest}/include PRIVATE ${gtest})
target_link_libraries(lib_gtest PUBLIC Threads::Threads)
target_compile_options(lib_gtest PRIVATE -w -O0)
add_library(lib::gtest ALIAS lib_gtest)

add_library(lib_gtest_main STATIC ${gtest}/src/gtest_main.cc)
target_link_libraries(lib_gtest_main PUBLIC lib_gtest)
add_library(lib::gtest_main ALIAS lib_gtest_main)
