whipcrack_library(shell whipcrack_search whipcrack_storage whipcrack_media lib::fmt)

set(demo_file ${PROJECT_SOURCE_DIR}/content/demo.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${demo_file})
file(READ ${demo_file} demo_text)
file(CONFIGURE OUTPUT demo_text.inc CONTENT "R\"replay(@demo_text@)replay\"\n" @ONLY)
target_include_directories(whipcrack_shell PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
whipcrack_optimise_less(whipcrack_shell NOT_AT_ALL ".")
