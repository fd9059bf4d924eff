// Each *_fuzz.cpp defines `check`. Any input may be refused with an Error; whatever is accepted
// must keep the promises that `check` then tests.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "orbitlab/error.hpp"

namespace orbitlab::fuzz {

void check(std::string_view bytes);

inline void require(bool holds, const char* promise) {
  if (holds) return;
  std::fprintf(stderr, "broken promise: %s\n", promise);
  std::abort();
}

/// What we print must be read, so there an Error is a finding too.
template <class Read>
auto read_back(const Read& read) {
  try {
    return read();
  } catch (const Error& error) {
    std::fprintf(stderr, "our own text was refused: %s\n", error.what());
    std::abort();
  }
}

}  // namespace orbitlab::fuzz

// NOLINTNEXTLINE(misc-definitions-in-headers): each program includes this once.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    orbitlab::fuzz::check({reinterpret_cast<const char*>(data), size});
  } catch (const orbitlab::Error& error) {
    orbitlab::fuzz::require(*error.what() != '\0', "a refusal names its cause");
  }
  return 0;
}
