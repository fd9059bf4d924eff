#include "lab/playing.hpp"

#include "lab/paced_camera.hpp"

namespace orbitlab::lab {

std::vector<Spec> cameras_of(const Script& script, CameraShelf& shelf) {
  std::vector<Spec> specs;
  for (const std::string& text : script.cameras()) {
    try {
      specs.push_back(parse_camera(shelf, text));
    } catch (const Error& error) {
      throw Error(script.where_camera(specs.size()) + ": " + error.what());
    }
  }
  return specs;
}

}  // namespace orbitlab::lab
