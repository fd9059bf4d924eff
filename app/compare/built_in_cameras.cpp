// A file of its own, because the strategies are slow to compile.
#include "compare/camera_catalog.hpp"
#include "orbitlab/catalog.hpp"

namespace orbitlab::app {

const Registry& built_in_cameras() {
  static const Registry registry = catalog();
  return registry;
}

}  // namespace orbitlab::app
