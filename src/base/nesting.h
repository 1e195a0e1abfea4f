#pragma once

#include <cstddef>
#include <cstdint>

namespace vueloce {

/// Far enough below 4 GB that offsets into the output, which is longer than the source, fit in 32 bits too.
constexpr size_t kMaxSourceBytes = size_t{256} << 20;

/// How deep elements, expressions, types and CSS rules may nest. Stages recurse on nesting, and a stack overflow would
/// take the user's dev server down with us.
constexpr uint32_t kMaxNesting = 512;

/// Counts one level of recursion for as long as it lives.
class NestingLevel {
 public:
  explicit NestingLevel(uint32_t& depth) : depth_(depth) { ++depth_; }
  ~NestingLevel() { --depth_; }
  NestingLevel(const NestingLevel&) = delete;
  NestingLevel& operator=(const NestingLevel&) = delete;

  bool too_deep() const { return depth_ > kMaxNesting; }

 private:
  uint32_t& depth_;
};

}  // namespace vueloce
