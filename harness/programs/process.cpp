#include "crosscheck/harness/programs/process.hpp"

#include <array>

#include <fcntl.h>

#include "crosscheck/harness/programs/spawn.hpp"

namespace crosscheck {

Capture::Capture() { fcntl(reader(), F_SETFL, O_NONBLOCK); }

bool Capture::read_some() {
  std::array<char, std::size_t{1} << 16> buffer;
  const ssize_t size = read(reader(), buffer.data(), buffer.size());
  if (size > 0) text_.append(buffer.data(), size);
  return size > 0;
}

Process::Process(const RunRequest& request, const fs::path& folder, std::vector<int> more)
    : input(open((folder / request.file_name).c_str(), O_RDONLY | O_CLOEXEC), "open the input") {
  more.insert(more.begin(), {input.get(), out.writer(), err.writer()});
  id = spawn(request, folder, more);
}

}  // namespace crosscheck
