#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <sys/socket.h>
#include <unistd.h>

#include <string>

#include "platform/local_line.hpp"

namespace whipcrack {
namespace {

/// It stands in for LiveSplit, on a port of its own.
class MockServer {
public:
    MockServer() {
        sockaddr_in place{};
        place.sin_family = AF_INET;
        place.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        socklen_t size = sizeof place;
        EXPECT_EQ(bind(socket_, reinterpret_cast<sockaddr*>(&place), size), 0);
        EXPECT_EQ(getsockname(socket_, reinterpret_cast<sockaddr*>(&place), &size), 0);
        port = ntohs(place.sin_port);
    }
    MockServer(const MockServer&) = delete;
    MockServer& operator=(const MockServer&) = delete;
    ~MockServer() { close(socket_); }

    void start() const { listen(socket_, 1); }
    /// Takes the next caller, hears so many bytes, and hangs up.
    std::string hear(std::size_t size) const {
        const int caller = accept(socket_, nullptr, nullptr);
        std::string heard(size, ' ');
        recv(caller, heard.data(), size, MSG_WAITALL);
        close(caller);
        return heard;
    }

    std::uint16_t port = 0;

private:
    int socket_ = socket(AF_INET, SOCK_STREAM, 0);
};

TEST(LocalLine, SaysWhenNobodyListensAndCallsAgainAfterAHangUp) {
    const MockServer server;
    platform::LocalLine line(server.port);
    EXPECT_FALSE(line.send("lost\r\n"));
    server.start();
    ASSERT_TRUE(line.send("reset\r\n"));
    ASSERT_TRUE(line.send("split\r\n"));
    EXPECT_EQ(server.hear(14), "reset\r\nsplit\r\n");
    ASSERT_TRUE(line.send("again\r\n"));
    EXPECT_EQ(server.hear(7), "again\r\n");
}

}  // namespace
}  // namespace whipcrack
