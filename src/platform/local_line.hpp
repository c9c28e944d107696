// A connection to a server on this computer, for sending only. It never reaches another.
#pragma once

#include <cstdint>
#include <string_view>

namespace whipcrack::platform {

class LocalLine {
public:
    explicit LocalLine(std::uint16_t port) : port_(port) {}
    LocalLine(const LocalLine&) = delete;
    LocalLine& operator=(const LocalLine&) = delete;
    ~LocalLine() { hang_up(); }

    /// Connects if need be, waiting less than a frame. Says whether the bytes went.
    bool send(std::string_view bytes) {
        for (int tries = 0; tries < 2; ++tries, hang_up())
            if ((socket_ != no_socket || connect()) && !has_ended() && write(bytes)) return true;
        return false;
    }

private:
    static constexpr std::intptr_t no_socket = -1;
    static constexpr int patience_ms = 10;

    bool connect();
    /// Whether the server has gone, or was never there. It drops whatever the server has said.
    [[nodiscard]] bool has_ended() const;
    [[nodiscard]] bool write(std::string_view bytes) const;
    void hang_up();

    std::uint16_t port_;
    std::intptr_t socket_ = no_socket;
};

}  // namespace whipcrack::platform
