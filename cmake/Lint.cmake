# The bindings for Python and the browser, as this machine's compiler would see them. They are read and never built.
# WHIPCRACK_NANOBIND is the folder of that Python package.
find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)

file(GLOB sources CONFIGURE_DEPENDS apps/python/native/*.cpp)
add_library(lint_python OBJECT EXCLUDE_FROM_ALL ${sources})
target_include_directories(lint_python SYSTEM PRIVATE ${Python_INCLUDE_DIRS} ${WHIPCRACK_NANOBIND}/include)
target_link_libraries(lint_python PRIVATE whipcrack_agent whipcrack_storage)
whipcrack_unite(lint_python)

file(GLOB sources CONFIGURE_DEPENDS apps/web/binding/*.cpp)
add_library(lint_web OBJECT EXCLUDE_FROM_ALL ${sources})
target_include_directories(lint_web PRIVATE apps)
target_link_libraries(lint_web PRIVATE whipcrack_import whipcrack_shell lib::json)
whipcrack_unite(lint_web)
