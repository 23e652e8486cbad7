// Threads. The first exception on any of them is thrown again once all have stopped.
#pragma once

#include <cstdint>
#include <functional>

namespace crosscheck {

// Calls work(0) to work(jobs - 1) side by side; the first runs on the calling thread.
void on_threads(int jobs, const std::function<void(int worker)>& work);

// Calls work(i) for each i below `count`, handing the numbers out in order.
void parallel_for(int jobs, std::uint64_t count, const std::function<void(std::uint64_t)>& work);

}  // namespace crosscheck
