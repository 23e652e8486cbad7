// Messages between two copies of this program, in cereal's binary form. A struct joins in with
//
//   void serialize(auto& archive) { archive(first_field, second_field); }
#pragma once

#include <sstream>
#include <string>

#include <cereal/archives/binary.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>

namespace crosscheck {

std::string pack(const auto& message) {
  std::ostringstream bytes;
  cereal::BinaryOutputArchive{bytes}(message);
  return std::move(bytes).str();
}

template <class Message>
Message unpack(std::string packed) {
  std::istringstream bytes(std::move(packed));
  Message message;
  cereal::BinaryInputArchive{bytes}(message);
  return message;
}

// One whole message over a stream socket. These return false once the other side has gone.
bool send_message(int socket, const std::string& message);
bool receive_message(int socket, std::string& message);

}  // namespace crosscheck
