#pragma once

#include <mutex>

namespace vueloce {

#if defined(__wasi__) && !defined(_REENTRANT)
struct Mutex {  // There are no threads, and no `std::mutex`.
  void lock() {}
  void unlock() {}
};
#else
using Mutex = std::mutex;
#endif

using Lock = std::lock_guard<Mutex>;

}  // namespace vueloce
