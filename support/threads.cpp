#include "threads.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

#ifdef _WIN32
#include <windows.h>
#else
#include <pthread.h>
#endif

namespace vueloce {
namespace {

// The compiler recurses on nesting. std::thread cannot be given a stack size, and gets 512 kB on macOS and 128 kB with
// musl, which the deepest source that we accept would overflow.
constexpr size_t kStackBytes = size_t{8} << 20;

// Neighbouring jobs work in one folder, where threads would wait for each other. Enough runs are left to even out.
constexpr size_t kRunsPerThread = 32;

struct Queue {
  size_t count;
  size_t run;  // How many neighbouring jobs a thread takes at once.
  const std::function<void(size_t)>& job;
  std::atomic<size_t> next = 0;
};

template <class Status>
Status drain(void* shared) {
  Queue& queue = *static_cast<Queue*>(shared);
  for (size_t first = 0; (first = queue.next.fetch_add(queue.run)) < queue.count;) {
    for (size_t index = first; index < std::min(first + queue.run, queue.count); ++index) queue.job(index);
  }
  return {};
}

#ifdef _WIN32
using Thread = HANDLE;

bool start(Thread& thread, Queue& queue) {
  thread = CreateThread(nullptr, kStackBytes, drain<DWORD>, &queue, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
  return thread != nullptr;
}

void join(Thread thread) {
  WaitForSingleObject(thread, INFINITE);
  CloseHandle(thread);
}
#else
using Thread = pthread_t;

bool start(Thread& thread, Queue& queue) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, kStackBytes);
  const bool started = pthread_create(&thread, &attributes, drain<void*>, &queue) == 0;
  pthread_attr_destroy(&attributes);
  return started;
}

void join(Thread thread) { pthread_join(thread, nullptr); }
#endif

}  // namespace

void run_in_parallel(size_t count, const std::function<void(size_t)>& job, unsigned threads) {
  const size_t wanted = std::min<size_t>(count, threads ? threads : std::thread::hardware_concurrency());
  Queue queue{count, 1 + count / (kRunsPerThread * wanted + 1), job};
  std::vector<Thread> helpers;
  // If the system refuses a thread, those that did start share the work.
  for (Thread thread{}; helpers.size() + 1 < wanted && start(thread, queue);) helpers.push_back(thread);
  drain<void*>(&queue);
  for (const Thread& thread : helpers) join(thread);
}

}  // namespace vueloce
