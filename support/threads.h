#pragma once

#include <cstddef>
#include <functional>

namespace vueloce {

/// Runs `job(0)` to `job(count - 1)` on `threads` threads, or if that is zero on all cores, and returns when all have
/// run. The calling thread takes part. `job` must not throw.
void run_in_parallel(size_t count, const std::function<void(size_t)>& job, unsigned threads = 0);

}  // namespace vueloce
