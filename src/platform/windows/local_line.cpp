#include "platform/local_line.hpp"

#include <winsock2.h>

#include <array>
#include <utility>

namespace whipcrack::platform {

bool LocalLine::connect() {
    static const bool has_started = [] {
        WSADATA ignored{};
        return WSAStartup(MAKEWORD(2, 2), &ignored) == 0;
    }();
    const SOCKET handle = has_started ? ::socket(AF_INET, SOCK_STREAM, 0) : INVALID_SOCKET;
    if (handle == INVALID_SOCKET) return false;
    socket_ = static_cast<std::intptr_t>(handle);
    u_long never_waits = 1;
    ioctlsocket(handle, FIONBIO, &never_waits);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port_);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (::connect(handle, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) return true;
    fd_set ready{1, {handle}};
    timeval wait{0, 1000 * patience_ms};
    return WSAGetLastError() == WSAEWOULDBLOCK && select(0, nullptr, &ready, nullptr, &wait) == 1;
}

bool LocalLine::has_ended() const {
    std::array<char, 4096> ignored{};
    const int count = recv(static_cast<SOCKET>(socket_), ignored.data(), static_cast<int>(ignored.size()), 0);
    return count == 0 || (count < 0 && WSAGetLastError() != WSAEWOULDBLOCK);
}

bool LocalLine::write(std::string_view bytes) const {
    return ::send(static_cast<SOCKET>(socket_), bytes.data(), static_cast<int>(bytes.size()), 0) == std::ssize(bytes);
}

void LocalLine::hang_up() {
    if (socket_ != no_socket) closesocket(static_cast<SOCKET>(std::exchange(socket_, no_socket)));
}

}  // namespace whipcrack::platform
