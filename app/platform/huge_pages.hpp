#pragma once

#include <sys/mman.h>

#include <memory>
#include <vector>

namespace orbitlab::app {

/// Touching new memory page by page can take as long as the work that fills it. This is only a
/// hint.
template <class Value>
void ask_for_huge_pages([[maybe_unused]] std::vector<Value>& reserved) {
#ifdef MADV_HUGEPAGE
  constexpr std::size_t huge_page_bytes = std::size_t{2} << 20U;
  void* start = reserved.data();
  std::size_t bytes = reserved.capacity() * sizeof(Value);
  if (std::align(huge_page_bytes, huge_page_bytes, start, bytes) != nullptr) {
    madvise(start, bytes - bytes % huge_page_bytes, MADV_HUGEPAGE);
  }
#endif
}

}  // namespace orbitlab::app
