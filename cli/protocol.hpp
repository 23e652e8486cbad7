// The conventions by which judges call validators and checkers.
#pragma once

#include "crosscheck/cli/command.hpp"

namespace crosscheck::cli {

enum class Protocol { own, testlib, kattis };

inline Option protocol_option() {
  return {.name = "--protocol",
          .value = "NAME",
          .help = "Use the arguments and exit codes of testlib or kattis",
          .choices = {"testlib", "kattis"}};
}

inline Protocol chosen_protocol(const Arguments& arguments) {
  const auto name = arguments.choice(protocol_option());
  if (!name) return Protocol::own;
  return name == "testlib" ? Protocol::testlib : Protocol::kattis;
}

// For a fault that is not the contestant's.
inline Exit fault_exit(Protocol protocol) {
  return protocol == Protocol::testlib ? Exit::testlib_fail : Exit::error;
}

}  // namespace crosscheck::cli
