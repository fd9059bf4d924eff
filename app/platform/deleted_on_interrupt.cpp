#include <array>
#include <atomic>

#include "platform/interrupts.hpp"

namespace orbitlab::app::platform {
namespace {

/// A signal handler may read these at any moment, so they are never freed.
struct TemporaryFileSlot {
  std::atomic<bool> is_taken = false;
  std::atomic<bool> has_path = false;
  std::array<std::filesystem::path::value_type, 4096> path{};
};

std::array<TemporaryFileSlot, 32> temporary_files;

}  // namespace

DeletedOnInterrupt::DeletedOnInterrupt(const std::filesystem::path& path) {
  while (slot_ < temporary_files.size() && temporary_files[slot_].is_taken.exchange(true)) ++slot_;
  if (slot_ == temporary_files.size()) return;
  TemporaryFileSlot& slot = temporary_files[slot_];
  if (path.native().size() >= slot.path.size()) return;
  slot.path[path.native().copy(slot.path.data(), slot.path.size())] = 0;
  slot.has_path = true;
}

DeletedOnInterrupt::~DeletedOnInterrupt() {
  if (slot_ == temporary_files.size()) return;
  temporary_files[slot_].has_path = false;
  temporary_files[slot_].is_taken = false;
}

void DeletedOnInterrupt::delete_all(void (*delete_file)(const std::filesystem::path::value_type*)) {
  for (const TemporaryFileSlot& slot : temporary_files) {
    if (slot.has_path) delete_file(slot.path.data());
  }
}

}  // namespace orbitlab::app::platform
