#include "crosscheck/harness/system/channel.hpp"

#include <cerrno>

#include <sys/socket.h>

namespace crosscheck {
namespace {

// Repeats `step(done)` until `size` bytes have been moved.
bool move_all(std::size_t size, auto step) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t moved = step(done);
    if (moved < 0 && errno == EINTR) continue;
    if (moved <= 0) return false;
    done += moved;
  }
  return true;
}

bool receive_bytes(int socket, void* bytes, std::size_t size) {
  return move_all(size, [&](std::size_t done) {
    return recv(socket, static_cast<char*>(bytes) + done, size - done, 0);
  });
}

}  // namespace

bool send_message(int socket, const std::string& message) {
  const std::size_t size = message.size();
  const std::string bytes =
      std::string(reinterpret_cast<const char*>(&size), sizeof size) + message;
  return move_all(bytes.size(), [&](std::size_t done) {
    return send(socket, bytes.data() + done, bytes.size() - done, MSG_NOSIGNAL);
  });
}

bool receive_message(int socket, std::string& message) {
  std::size_t size = 0;
  if (!receive_bytes(socket, &size, sizeof size)) return false;
  message.resize(size);
  return receive_bytes(socket, message.data(), size);
}

}  // namespace crosscheck
