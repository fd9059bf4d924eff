// restore_view SPEC SAVED_VIEW: restores the view, drags, and prints the matrices.
#include "cameras/programs/restore_view.hpp"

#include <iostream>

#include "compare/camera_catalog.hpp"

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  if (argc != 3) return 2;
  const auto camera = orbitlab::app::built_in_cameras().factory(argv[1]).make();
  if (!camera->restore(orbitlab::parse_saved_view(argv[2]))) return 1;
  std::cout << orbitlab::testing::matrices_after_a_drag(*camera);
}
