#include "lab/stage.hpp"

namespace orbitlab::lab {

std::vector<PlacedCamera> Stage::placed_cameras() const {
  std::vector<PlacedCamera> cameras;
  for (const Entrant& entrant : line_up_.entrants()) {
    SavedView state = entrant.measured().camera().save();
    if (!is_valid(state.view))
      state = {.view = entrant.measured().start_view(), .world = state.world};
    cameras.push_back({.spec = entrant.spec(), .state = std::move(state)});
  }
  return cameras;
}

template <class Write>
void Stage::record(const Write& write) {
  if (!recorder_) return;
  try {
    write(*recorder_);
  } catch (...) {
    recorder_.reset();
    recording_failure_ = std::current_exception();
    throw;
  }
}

bool Stage::apply(const files::Action& action) {
  const bool accepted = line_up_.apply(action);
  if (const auto* event = std::get_if<Event>(&action)) trail_.follow(*event);
  if (std::holds_alternative<files::PoseChange>(action) && !trail_.is_dragging()) trail_.clear();
  record([&](files::TraceWriter& writer) { writer.write(action); });
  return accepted;
}

void Stage::set_scene(const Viewport& viewport, const World& world,
                      const std::vector<PlacedCamera>& cameras) {
  apply(Event::resize(viewport));
  apply(files::WorldChange{world});
  // Other cameras that play this, and pass over the camera rows, start from the first one's view.
  const View& view = cameras.front().state.view;
  apply(files::PoseChange{.pose = view.pose, .lens = view.lens});
  while (line_up_.entrants().size() > cameras.size()) {
    apply(files::CameraRemoval{line_up_.entrants().size() - 1});
  }
  for (std::size_t i = 0; i < cameras.size(); ++i) {
    apply(
        files::CameraChange{.index = i, .spec = cameras[i].spec.text(), .state = cameras[i].state});
  }
  apply(Event::cancel().at(0));
  if (!recorder_) line_up_.restart_count();
}

void Stage::rewind(const Setup& setup, const std::vector<Spec>& specs) {
  std::vector<PlacedCamera> cameras;
  cameras.reserve(specs.size());
  for (const Spec& spec : specs) {
    cameras.push_back({.spec = spec, .state = {.view = setup.view, .world = setup.world}});
  }
  set_scene(setup.viewport, setup.world, cameras);
}

void Stage::start_recording(const std::filesystem::path& path) {
  stop_recording();
  recorder_ = std::make_unique<files::TraceWriter>(path, files::TraceColumns::actions);
  recording_path_ = path;
  recording_failure_ = nullptr;
  line_up_.restart_count();
  set_scene(Viewport(line_up_.viewport()), World(line_up_.world()), placed_cameras());
  // Without a frame row, a replay would add frames of its own.
  apply(Event::frame().at(0));
  record([](files::TraceWriter& writer) { writer.commit(); });
}

void Stage::flush_recording() {
  record([](files::TraceWriter& writer) { writer.flush(); });
}

void Stage::stop_recording() {
  flush_recording();
  recorder_.reset();
}

void Stage::finish_recording() {
  stop_recording();
  if (recording_failure_) std::rethrow_exception(recording_failure_);
}

}  // namespace orbitlab::lab
