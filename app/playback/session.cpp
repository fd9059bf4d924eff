#include "playback/session.hpp"

#include "compare/tuning.hpp"

namespace orbitlab::app {

Session::Session(CameraCatalog& catalog, const std::vector<NamedSpec>& cameras, const Setup& home)
    : catalog_(&catalog),
      home_(home),
      window_viewport_(home.viewport),
      line_up_(
          catalog, cameras, home, [this](const Action& action) { hear(action); },
          PluginCameras::in_background) {
  line_up_.keep_explanations();
}

void Session::hear(const Action& action) {
  if (const auto* event = std::get_if<Event>(&action)) trail_.follow(*event);
  if (std::holds_alternative<PoseChange>(action) && !trail_.is_dragging()) trail_.clear();
  recorder_.hear(action);
}

std::vector<CameraStatus> Session::statuses() const {
  return forward_ ? forward_->statuses() : line_up_.statuses();
}

std::uint64_t Session::event_count() const {
  if (forward_) return forward_->done_events();
  return recorder_.is_recording() ? recorder_.event_count() : line_up_.event_count();
}

Setup Session::home() const {
  Setup home = home_;
  const Camera& first = line_up_.cameras().front().measured().camera();
  home.view.lens.projection = first.goal_view().lens.projection;
  return home;
}

void Session::start_scene() {
  const auto [view, viewport, world] = home();
  change(WorldChange{world});
  change(PoseChange{.pose = view.pose, .lens = view.lens});
  player_.reset();
  last_drag_ = {};
  if (own_) own_ = placed_at(home(), choices_of(*own_));
}

void Session::tick(double wall_s) {
  // A slow picture, or a pause with none, must not make a script leap.
  constexpr double longest_tick_s = 0.1;
  const double passed_s = std::clamp(wall_s - wall_s_, 0.0, longest_tick_s);
  wall_s_ = wall_s;
  if (forward_) {
    if (forward_->is_done()) stop_fast_forward();
  } else if (is_live_) {
    if (owes_frame_ || line_up_.is_moving()) send_frame();
  } else if (player_) {
    player_->advance(passed_s);
  }
  // A plug-in that answers at once is drawn in step with the others, and no other is waited for.
  line_up_.wait_for_cameras(std::chrono::milliseconds(4));
}

bool Session::is_busy() const {
  if (forward_ || line_up_.waiting_events() > 0) return true;
  return is_live_ ? owes_frame_ || line_up_.is_moving() : player_ && player_->is_busy();
}

void Session::wait_for_cameras() {
  while (line_up_.waiting_events() > 0) line_up_.wait_for_cameras(std::chrono::seconds(1));
}

void Session::send_now(const Event& event) {
  const Event timed = event.at(wall_s_ + clock_offset_s_);
  last_drag_.follow(timed, line_up_);
  line_up_.apply(timed);
}

void Session::send_frame() {
  owes_frame_ = false;
  send_now(Event::frame());
}

void Session::go_live() {
  if (is_live_) return;
  stop_fast_forward();
  if (player_) player_->detach();
  if (!has_borrowed_cameras()) own_.reset();
  is_live_ = true;
  restart_clock();
  line_up_.apply(Event::cancel().at(line_up_.now_s()));
  if (line_up_.viewport() != window_viewport_) line_up_.apply(Event::resize(window_viewport_));
}

void Session::input(const Event& event) {
  if (event.kind == EventKind::resize) {
    window_viewport_ = {.width_px = event.position_px.x, .height_px = event.position_px.y};
    if (is_live_ && line_up_.viewport() != window_viewport_) line_up_.apply(event);
    return;
  }
  // The rest of a drag that a script has cut short must not stop that script.
  const bool continues_drag = event.kind == EventKind::move || event.kind == EventKind::release ||
                              event.kind == EventKind::cancel;
  if (continues_drag && !is_live_) return;
  wall_s_ = std::max(wall_s_, event.time_s.value_or(wall_s_));
  go_live();
  send_now(event);
  owes_frame_ = true;
}

bool Session::change(const Action& action) {
  go_live();
  // A transition is counted from the last event, which may be long ago.
  send_frame();
  return line_up_.apply(action);
}

void Session::change_camera(const Action& action) {
  stop_fast_forward();
  has_tuned_borrowed_ = has_borrowed_cameras();
  if (!has_tuned_borrowed_) own_.reset();
  const auto* camera = std::get_if<CameraChange>(&action);
  const bool script_is_running = !is_live_ && player_ && player_->is_busy();
  if (camera != nullptr && camera->transition_s > 0 && !script_is_running) {
    change(action);
  } else {
    line_up_.apply(action);
  }
  // The user's choice now stands for the script's own cameras.
  if (player_) player_->options().follows_camera_rows = false;
}

void Session::renew_cameras() {
  stop_fast_forward();
  const auto renewed = [this](const NamedSpec& old) {
    return NamedSpec{with_values_of(catalog_->parse(old.spec.name()), old.spec), old.name};
  };
  if (own_) {
    for (PlacedCamera& camera : *own_) camera.choice = renewed(camera.choice);
  }
  for (std::size_t i = 0; i < line_up_.cameras().size(); ++i) {
    const ComparedCamera& camera = line_up_.cameras()[i];
    if (camera.revision() == catalog_->revision_of(camera.choice().spec)) continue;
    line_up_.apply(change_to(i, renewed(camera.choice())));
  }
}

void Session::place(const std::vector<PlacedCamera>& cameras) {
  go_live();
  player_.reset();
  line_up_.place(window_viewport_, cameras.front().state.world, cameras);
  own_.reset();
  restart_clock();
}

void Session::play(Script script, PlayOptions options) {
  cue(std::move(script), std::move(options));
  command_player()->play();
}

void Session::cue(Script script, PlayOptions options) {
  player_.emplace(line_up_, std::move(script), std::move(options));
}

Player* Session::command_player() {
  if (!player_) return nullptr;
  stop_fast_forward();
  // The script's camera rows must not change the user's own cameras.
  if (player_->options().follows_camera_rows) {
    own_ = own_cameras();
    has_tuned_borrowed_ = false;
  }
  is_live_ = false;
  return &*player_;
}

PlayOptions& Session::play_options() {
  if (!player_) throw Error("nothing is being played");
  return player_->options();
}

void Session::fast_forward(const Script& script, std::uint64_t events) {
  if (recorder_.is_recording()) {
    throw Error("stop the recording first: a fast-forward cannot be recorded");
  }
  stop_fast_forward();
  if (player_) player_->detach();
  is_live_ = false;
  const Setup& setup = script.setup();
  line_up_.place(setup.viewport, setup.world, placed_at(setup, line_up_.choices()));
  // A recording's own world and start pose are in the rows before its first input.
  Script start = script;
  while (const Action* action = start.next()) {
    const auto* event = std::get_if<Event>(action);
    if (event != nullptr && event->kind != EventKind::resize) break;
    if (!changes_line_up(*action)) line_up_.apply(*action);
  }
  forward_.emplace(line_up_.copies(), script, events);
}

void Session::stop_fast_forward() {
  if (!forward_) return;
  std::vector<ComparedCamera> cameras = forward_->stop();
  line_up_.catch_up_with(std::move(cameras), forward_->done_events());
  forward_.reset();
}

void Session::borrow(const std::vector<NamedSpec>& cameras, const Setup& setup) {
  stop_fast_forward();
  player_.reset();
  own_ = own_cameras();
  has_tuned_borrowed_ = false;
  is_live_ = false;
  line_up_.place(setup.viewport, setup.world, placed_at(setup, cameras));
}

bool Session::has_borrowed_cameras() const {
  return own_ && choices_of(*own_) != line_up_.choices();
}

std::vector<PlacedCamera> Session::own_cameras() const {
  return own_ ? *own_ : line_up_.placed_cameras();
}

std::optional<std::filesystem::path> Session::start_recording(const std::filesystem::path& path) {
  go_live();
  std::optional<std::filesystem::path> old_file = recorder_.start(path, [this] {
    line_up_.place(line_up_.viewport(), line_up_.world(), line_up_.placed_cameras());
    // Without a frame row, a replay would add frames of its own.
    line_up_.apply(Event::frame().at(0));
  });
  restart_clock();
  return old_file;
}

}  // namespace orbitlab::app
