// Bad input is an orbitlab::Error, and exit code 2. This is the other kind of failure.
#pragma once

#include <stdexcept>

#include "orbitlab/error.hpp"

namespace orbitlab::app {

/// The machine cannot do it: no display, no OpenGL 3.3, a write that failed. Exit code 3.
class MachineError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace orbitlab::app
