#include "lab/saved_cameras.hpp"

#include "lab/log_view.hpp"
#include "lab/paced_camera.hpp"

namespace orbitlab::lab {

RestoredCameras restore_cameras(CameraShelf& shelf, const std::vector<files::SavedCamera>& saved,
                                const Setup& home) {
  RestoredCameras restored;
  for (const files::SavedCamera& camera : saved) {
    try {
      if (restored.placed.size() == Session::most_cameras) throw Error("the window is full");
      const Spec spec = parse_camera(shelf, camera.spec);
      const bool takes_view =
          camera.view && shelf.registry().factory(spec).make()->restore(*camera.view);
      restored.placed.push_back(
          {.spec = spec,
           .state = takes_view ? *camera.view : SavedView{.view = home.view, .world = home.world}});
    } catch (const Error& error) {
      const std::string_view cause = error.what();
      restored.unavailable.push_back(camera);
      restored.messages.push_back(
          "The saved camera " + detail::in_quotes(camera.spec) + " is kept, but not shown: " +
          std::string(cause.substr(0, cause.find(';'))) + ". A plug-in's camera needs --plugin.");
    }
  }
  return restored;
}

std::vector<files::SavedCamera> saved_cameras(const std::vector<PlacedCamera>& cameras) {
  std::vector<files::SavedCamera> saved;
  for (const PlacedCamera& camera : cameras) {
    if (camera.spec.name() == log_camera_name) continue;
    saved.push_back({.spec = camera.spec.text(), .view = camera.state});
  }
  return saved;
}

}  // namespace orbitlab::lab
