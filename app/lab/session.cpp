#include "lab/session.hpp"

namespace orbitlab::lab {

Session::Session(CameraShelf& shelf, const std::vector<Spec>& specs, const Setup& home)
    : shelf_(&shelf), home_(home), window_viewport_(home.viewport), stage_(shelf, specs, home) {}

std::vector<CameraStatus> Session::statuses() const {
  return forward_ ? forward_->statuses() : stage_.line_up().statuses();
}

std::uint64_t Session::event_count() const {
  return stage_.line_up().event_count() + (forward_ ? forward_->done_events() : 0);
}

void Session::start_scene() {
  const View& view = home_.view;
  const World& world = home_.world;
  change(files::WorldChange{world});
  change(files::PoseChange{.pose = view.pose, .lens = view.lens});
  player_.reset();
  if (!own_) return;
  for (PlacedCamera& camera : *own_) camera.state = {.view = view, .world = world};
}

void Session::tick(double wall_s) {
  // A slow picture, or a pause with none, must not make a script leap.
  constexpr double longest_tick_s = 0.1;
  const double passed_s = std::clamp(wall_s - wall_s_, 0.0, longest_tick_s);
  wall_s_ = wall_s;
  if (forward_) {
    if (forward_->is_done()) stop_fast_forward();
  } else if (is_live_) {
    if (owes_frame_ || stage_.line_up().is_moving()) send_frame();
  } else if (player_) {
    player_->advance(passed_s);
  }
}

bool Session::is_busy() const {
  if (forward_) return true;
  return is_live_ ? owes_frame_ || stage_.line_up().is_moving() : player_ && player_->is_busy();
}

void Session::send_frame() {
  owes_frame_ = false;
  stage_.apply(Event::frame().at(wall_s_ + clock_offset_s_));
}

void Session::go_live() {
  if (is_live_) return;
  stop_fast_forward();
  if (player_) player_->detach();
  is_live_ = true;
  restart_clock();
  stage_.apply(Event::cancel().at(stage_.line_up().now_s()));
  if (viewport() != window_viewport_) stage_.apply(Event::resize(window_viewport_));
}

void Session::input(const Event& event) {
  if (event.kind == EventKind::resize) {
    window_viewport_ = {.width_px = event.position_px.x, .height_px = event.position_px.y};
    if (is_live_ && viewport() != window_viewport_) stage_.apply(event);
    return;
  }
  // The rest of a drag that a script has cut short must not stop that script.
  const bool continues_drag = event.kind == EventKind::move || event.kind == EventKind::release ||
                              event.kind == EventKind::cancel;
  if (continues_drag && !is_live_) return;
  wall_s_ = std::max(wall_s_, event.time_s.value_or(wall_s_));
  go_live();
  stage_.apply(event.at(wall_s_ + clock_offset_s_));
  owes_frame_ = true;
}

bool Session::change(const files::Action& action) {
  go_live();
  // A transition is counted from the last event, which may be long ago.
  send_frame();
  return stage_.apply(action);
}

void Session::change_camera(const files::Action& action) {
  stop_fast_forward();
  const auto* camera = std::get_if<files::CameraChange>(&action);
  const bool script_is_running = !is_live_ && player_ && player_->is_busy();
  if (camera != nullptr && camera->transition_s > 0 && !script_is_running) {
    change(action);
  } else {
    stage_.apply(action);
  }
  // The user's choice now stands for the script's own cameras.
  if (player_) player_->options().follows_camera_rows = false;
}

void Session::remake_cameras(const std::string& name) {
  stop_fast_forward();
  stage_.unrecorded_line_up().remake(name);
  if (!own_) return;
  for (PlacedCamera& camera : *own_) {
    if (camera.spec.name() != name) continue;
    camera.spec = with_values_of(shelf_->registry().parse(name), camera.spec);
  }
}

void Session::play(Script script, PlayOptions options) {
  stop_fast_forward();
  player_.reset();
  const bool replaces_cameras = options.follows_camera_rows && !options.recorded_cameras.empty() &&
                                options.recorded_cameras != stage_.line_up().specs();
  if (replaces_cameras && !own_) own_ = stage_.placed_cameras();
  is_live_ = false;
  player_.emplace(stage_, std::move(script), std::move(options));
}

Player* Session::command_player() {
  if (!player_) return nullptr;
  stop_fast_forward();
  is_live_ = false;
  return &*player_;
}

PlayOptions& Session::play_options() {
  if (!player_) throw Error("nothing is being played");
  return player_->options();
}

void Session::fast_forward(const Script& script, std::uint64_t events) {
  if (is_recording()) throw Error("stop the recording first: a fast-forward cannot be recorded");
  stop_fast_forward();
  if (player_) player_->detach();
  is_live_ = false;
  stage_.rewind(script.setup(), stage_.line_up().specs());
  // A recording's own world and start pose are in the rows before its first input.
  Script start = script;
  while (const files::Action* action = start.next()) {
    const auto* event = std::get_if<Event>(action);
    if (event != nullptr && event->kind != EventKind::resize) break;
    if (!changes_line_up(*action)) stage_.apply(*action);
  }
  stage_.unrecorded_line_up().restart_count();
  forward_.emplace(stage_.unrecorded_line_up().lend(), script, events);
}

void Session::stop_fast_forward() {
  if (!forward_) return;
  forward_->cancel();
  forward_->wait();
  stage_.unrecorded_line_up().take_back(forward_->done_events());
  forward_.reset();
}

void Session::borrow(const std::vector<Spec>& specs, const Setup& setup) {
  stop_fast_forward();
  player_.reset();
  if (!own_) own_ = stage_.placed_cameras();
  is_live_ = false;
  stage_.rewind(setup, specs);
}

void Session::restore_own_cameras() {
  if (!own_) return;
  player_.reset();
  place(*std::exchange(own_, std::nullopt));
}

std::vector<PlacedCamera> Session::own_cameras() {
  stop_fast_forward();
  return own_ ? *own_ : stage_.placed_cameras();
}

void Session::place(const std::vector<PlacedCamera>& cameras) {
  go_live();
  stage_.set_scene(window_viewport_, cameras.front().state.world, cameras);
  restart_clock();
}

void Session::start_recording(const std::filesystem::path& path) {
  go_live();
  stage_.start_recording(path);
  restart_clock();
}

}  // namespace orbitlab::lab
