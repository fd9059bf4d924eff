// The commands that draw. They are apart from the others, which can be built without OpenGL.
#pragma once

#include "cli/commands.hpp"

namespace orbitlab::app::cli {

int run_sandbox(const CommonOptions& common, const SandboxOptions& options);
int run_review(const CommonOptions& common, const ReviewOptions& options);

}  // namespace orbitlab::app::cli
