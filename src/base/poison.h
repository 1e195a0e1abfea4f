#pragma once

#include <cstddef>

#ifdef VUELOCE_ADDRESS_SANITIZER
#include <sanitizer/asan_interface.h>
#endif

// To AddressSanitizer a block of an arena is one valid allocation. These tell it which bytes are in use.
namespace vueloce {

#ifdef VUELOCE_ADDRESS_SANITIZER
constexpr size_t kRedZone = 8;  // Stays poisoned after each allocation.
inline void poison(const void* memory, size_t size) { ASAN_POISON_MEMORY_REGION(memory, size); }
inline void unpoison(const void* memory, size_t size) { ASAN_UNPOISON_MEMORY_REGION(memory, size); }
#else
constexpr size_t kRedZone = 0;
inline void poison(const void* /*memory*/, size_t /*size*/) {}
inline void unpoison(const void* /*memory*/, size_t /*size*/) {}
#endif

}  // namespace vueloce
