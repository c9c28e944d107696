find_package(Threads REQUIRED)

whipcrack_library(agent whipcrack_formats whipcrack_media lib::fmt Threads::Threads)
