find_package(Threads REQUIRED)

whipcrack_library(agent whipcrack_session whipcrack_media lib::fmt Threads::Threads)
