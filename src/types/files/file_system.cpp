#include "vueloce/file_system.h"

#include <atomic>

namespace vueloce {
namespace {

std::atomic<uint64_t> last_id;

}  // namespace

FileSystem::FileSystem() : id_(++last_id) {}

}  // namespace vueloce
