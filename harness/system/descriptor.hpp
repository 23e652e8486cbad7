#pragma once

#include <utility>

#include <unistd.h>

#include "crosscheck/harness/support/error.hpp"

namespace crosscheck {

// Owns an open file descriptor.
class Descriptor {
 public:
  // Takes the result of a system call, and throws if that call failed.
  Descriptor(int number, const char* action) : number_(number) {
    if (number < 0) throw_system_error(action);
  }
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&&) = delete;
  ~Descriptor() {
    if (number_ >= 0) close(number_);
  }

  [[nodiscard]] int get() const { return number_; }

 private:
  int number_;
};

}  // namespace crosscheck
