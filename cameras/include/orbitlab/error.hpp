#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>

namespace orbitlab {

/// Thrown for a bad spec, option or saved view. `what()` names the cause, in words fit to show.
/// Events and poses never throw: a camera ignores or refuses those that it cannot use.
/// In a program without exceptions, the cause is printed on stderr and the program aborts.
class Error : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

namespace detail {

[[noreturn]] inline void throw_error(const std::string& cause) {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  throw Error(cause);
#else
  std::fprintf(stderr, "orbitlab: %s\n", cause.c_str());
  std::abort();
#endif
}

}  // namespace detail
}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
