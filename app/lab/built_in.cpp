#include "lab/built_in.hpp"

#include "orbitlab/catalog.hpp"

namespace orbitlab::lab {

const Registry& built_in_cameras() {
  static const Registry registry = catalog();
  return registry;
}

std::vector<Spec> default_line_up() {
  std::vector<Spec> specs;
  for (const char* name : {"orbit", "trackball", "cartesian", "three-trackball"}) {
    specs.push_back(built_in_cameras().parse(name));
  }
  return specs;
}

}  // namespace orbitlab::lab
