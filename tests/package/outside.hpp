// Builds and installs as somebody outside the project would.
#pragma once

#include <gtest/gtest.h>

#include "support/process.hpp"

namespace orbitlab::testing {

/// Runs the command, and on failure shows all that it printed.
::testing::AssertionResult succeeds(const Words& command);

/// With our compiler and our GLM, and nothing else that the sandbox needs.
::testing::AssertionResult configures(const std::string& source, const std::string& build,
                                      const Words& definitions);

/// The prefix in which this build was installed, and which was then moved. It is made once.
const std::string& installed_prefix();

}  // namespace orbitlab::testing
