#include "compare/saved_cameras.hpp"

namespace orbitlab::app {

PlacedCamera restored_camera(CameraCatalog& catalog, const SavedCamera& saved, const Setup& home) {
  const Spec spec = catalog.parse(saved.spec);
  const bool takes_view =
      saved.view && catalog.registry().factory(spec).make()->restore(*saved.view);
  return {.choice = {spec, saved.name},
          .state = takes_view ? *saved.view : SavedView{.view = home.view, .world = home.world}};
}

std::vector<SavedCamera> saved_cameras(const std::vector<PlacedCamera>& cameras) {
  std::vector<SavedCamera> saved;
  for (const auto& [choice, state] : cameras) {
    if (choice.spec.name() == log_camera_name) continue;
    saved.push_back({.spec = choice.spec.text(), .view = state, .name = choice.name});
  }
  return saved;
}

}  // namespace orbitlab::app
