find_package(Threads REQUIRED)

whipcrack_library(agent whipcrack_formats whipcrack_media fmt::fmt Threads::Threads)
