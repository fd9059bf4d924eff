// Tests draw with the software Mesa in $ORBITLAB_TOOLS, whatever driver the machine has or lacks.
#pragma once

#include "support/process.hpp"

namespace orbitlab::testing {

/// For a child process, through EGL or GLX. Mesa leaks, so this turns leak detection off.
Environment software_gl();

/// For this process, through EGL: call it before making a Context with Display::none.
/// It turns leak detection off, for this process alone.
void use_software_gl();

}  // namespace orbitlab::testing
