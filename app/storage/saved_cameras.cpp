#include "storage/saved_cameras.hpp"

namespace orbitlab::app {

PlacedCamera restored_camera(CameraCatalog& catalog, const SavedCamera& saved, const Setup& home) {
  const Spec spec = catalog.parse(saved.spec);
  // Asking a plug-in could hold up the window. If it refuses the view, its viewport says so.
  const bool takes_view =
      saved.view &&
      (catalog.is_plugin(spec) ? is_valid(saved.view->view) && is_valid(saved.view->world)
                               : catalog.registry().factory(spec).make()->restore(*saved.view));
  return {.choice = {spec, saved.name},
          .state = takes_view ? *saved.view : SavedView{.view = home.view, .world = home.world}};
}

std::vector<SavedCamera> saved_cameras(const std::vector<PlacedCamera>& cameras) {
  std::vector<SavedCamera> saved;
  for (const auto& [choice, state, color_index] : cameras) {
    if (choice.log) continue;
    saved.push_back({.spec = choice.spec.text(), .view = state, .name = choice.name});
  }
  return saved;
}

void take_controls(const LineUpFile& line_up, Preferences& preferences) {
  preferences.bindings = line_up.bindings.value_or(preferences.bindings);
  preferences.orbit_about_pick = line_up.orbit_about_pick.value_or(preferences.orbit_about_pick);
}

}  // namespace orbitlab::app
