// The selected camera, to and from the clipboard.
#pragma once

#include "ui/workbench.hpp"

namespace orbitlab::ui {

void copy_spec(Workbench& bench);
void copy_as_cpp(Workbench& bench);
/// Throws Error for a bad spec.
void paste_spec(Workbench& bench);

}  // namespace orbitlab::ui
