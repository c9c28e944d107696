#include "platform/local_line.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

namespace whipcrack::platform {

bool LocalLine::connect() {
    const int handle = ::socket(AF_INET, SOCK_STREAM, 0);
    socket_ = handle;
    if (socket_ == no_socket) return false;
    fcntl(handle, F_SETFL, O_NONBLOCK);
    fcntl(handle, F_SETFD, FD_CLOEXEC);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port_);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (::connect(handle, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) return true;
    pollfd waiting{handle, POLLOUT, 0};
    return errno == EINPROGRESS && poll(&waiting, 1, patience_ms) == 1 && waiting.revents == POLLOUT;
}

bool LocalLine::has_ended() const {
    std::array<char, 4096> ignored{};
    const ssize_t count = recv(static_cast<int>(socket_), ignored.data(), ignored.size(), 0);
    return count == 0 || (count < 0 && errno != EAGAIN);
}

bool LocalLine::write(std::string_view bytes) const {
    return ::send(static_cast<int>(socket_), bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

void LocalLine::hang_up() {
    if (socket_ != no_socket) close(static_cast<int>(std::exchange(socket_, no_socket)));
}

}  // namespace whipcrack::platform
