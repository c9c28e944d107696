# Writes the file that NOTICES names: the licence of each library that a download may hold.
get_filename_component(libraries ${CMAKE_CURRENT_LIST_DIR}/../third_party ABSOLUTE)
file(GLOB licences RELATIVE ${libraries} ${libraries}/*/LICENSE*)
list(FILTER licences EXCLUDE REGEX "^googletest/")

file(WRITE ${NOTICES} "Whipcrack is built with the libraries below. Not every download holds all of them.\n")
foreach(licence IN LISTS licences)
    string(REGEX REPLACE "/LICENSE$|^.*/LICENSE-" "" name ${licence})
    file(READ ${libraries}/${licence} text)
    file(APPEND ${NOTICES} "\n\n======== ${name} ========\n\n${text}")
endforeach()
