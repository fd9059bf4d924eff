#include "playback/session.hpp"

#include "compare/tuning.hpp"

namespace orbitlab::app {

Session::Session(CameraCatalog& catalog, const std::vector<NamedSpec>& cameras, const Setup& home)
    : catalog_(&catalog),
      home_(home),
      window_viewport_(home.viewport),
      course_(Course::of_model({home.view.pose.target, home.world.scene_radius}, home.world)),
      line_up_(
          catalog, cameras, home, [this](const Action& action) { note_action(action); },
          PluginCameras::in_background) {
  line_up_.keep_explanations();
}

void Session::note_action(const Action& action) {
  if (const auto* event = std::get_if<Event>(&action); event != nullptr && !is_degenerate(*event)) {
    trail_.follow(*event);
    if (event->kind == EventKind::travel) is_travelling_ = event->vector != glm::dvec3(0);
    if (event->kind == EventKind::translate) {
      followed_ =
          event->point ? std::optional(Followed{*event->point, event->vector}) : std::nullopt;
    }
  }
  if (std::holds_alternative<WorldChange>(action)) followed_.reset();
  if (std::holds_alternative<PoseChange>(action) && !trail_.is_dragging()) trail_.clear();
  recorder_.record(action);
}

std::vector<CameraStatus> Session::statuses() const {
  return fast_forward() != nullptr ? fast_forward()->statuses() : line_up_.statuses();
}

std::uint64_t Session::event_count() const {
  if (fast_forward() != nullptr) return fast_forward()->done_events();
  return recorder_.is_recording() ? recorder_.event_count() : line_up_.event_count();
}

Setup Session::home() const {
  Setup home = home_;
  const Camera& first = line_up_.camera(0).measured().camera();
  home.view.lens.projection = first.goal_view().lens.projection;
  return home;
}

void Session::start_scene() {
  following_s_.reset();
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
  if (fast_forward() != nullptr) {
    if (fast_forward()->is_done()) stop_fast_forward();
  } else if (const auto* user = std::get_if<UserDrives>(&driver_)) {
    if (following_s_ && passed_s > 0) {
      const double from_s = std::exchange(*following_s_, *following_s_ + passed_s);
      send_now(course_.leg(from_s, *following_s_));
    }
    if (user->owes_frame || line_up_.is_moving()) send_now(Event::frame());
  } else if (player_) {
    player_->advance(passed_s);
  }
  // A plug-in that answers at once is drawn in step with the others, and no other is waited for.
  line_up_.wait_for_cameras(std::chrono::milliseconds(4));
}

bool Session::is_busy() const {
  if (fast_forward() != nullptr || line_up_.waiting_events() > 0 || is_following()) return true;
  const auto* user = std::get_if<UserDrives>(&driver_);
  return user != nullptr ? user->owes_frame || line_up_.is_moving() : player_ && player_->is_busy();
}

void Session::hold_still() {
  if (std::holds_alternative<UserDrives>(driver_)) leave_live();
}

void Session::wait_for_cameras() {
  while (line_up_.waiting_events() > 0) line_up_.wait_for_cameras(std::chrono::seconds(1));
}

void Session::send_now(const Event& event) {
  UserDrives& user = go_live();
  const Event timed = event.at(wall_s_ + user.clock_offset_s);
  user.owes_frame = event.kind != EventKind::frame;
  last_drag_.follow(timed, line_up_);
  line_up_.apply(timed);
}

Session::UserDrives& Session::go_live() {
  if (!std::holds_alternative<UserDrives>(driver_)) {
    stop_fast_forward();
    if (player_) player_->detach();
    if (!has_borrowed_cameras()) own_.reset();
    restart_clock();
    line_up_.apply(Event::cancel().at(line_up_.now_s()));
    if (is_travelling_) line_up_.apply(Event::travel({0, 0, 0}));
    if (followed_) line_up_.apply(course_.way_back(followed_->point));
    if (line_up_.viewport() != window_viewport_) line_up_.apply(Event::resize(window_viewport_));
  }
  return std::get<UserDrives>(driver_);
}

void Session::input(const Event& event) {
  const bool is_live = std::holds_alternative<UserDrives>(driver_);
  if (event.kind == EventKind::resize) {
    window_viewport_ = {.width_px = event.position_px.x, .height_px = event.position_px.y};
    if (is_live && line_up_.viewport() != window_viewport_) line_up_.apply(event);
    return;
  }
  // The rest of a drag that a script has cut short must not stop that script.
  const bool continues_drag = event.kind == EventKind::move || event.kind == EventKind::release ||
                              event.kind == EventKind::cancel ||
                              (event.kind == EventKind::travel && event.vector == glm::dvec3(0));
  if (continues_drag && !is_live) return;
  wall_s_ = std::max(wall_s_, event.time_s.value_or(wall_s_));
  send_now(event);
}

bool Session::change(const Action& action) {
  // A transition is counted from the last event, which may be long ago.
  send_now(Event::frame());
  return line_up_.apply(action);
}

void Session::begin_tuning() {
  stop_fast_forward();
  has_tuned_borrowed_ = has_borrowed_cameras();
  if (!has_tuned_borrowed_) own_.reset();
  // The user's choice now stands for the script's own cameras.
  if (player_) player_->options().follows_camera_rows = false;
}

void Session::change_camera(const Action& action) {
  begin_tuning();
  const auto* camera = std::get_if<CameraChange>(&action);
  const bool script_is_running =
      std::holds_alternative<ScriptDrives>(driver_) && player_ && player_->is_busy();
  if (camera != nullptr && camera->transition_s > 0 && !script_is_running) {
    change(action);
  } else {
    line_up_.apply(action);
  }
}

void Session::set_parameter(const ParameterChange& change) {
  begin_tuning();
  line_up_.set_parameter(change);
}

void Session::renew_cameras() {
  stop_fast_forward();
  const auto renewed = [this](const NamedSpec& old) {
    if (old.log) return old;
    return NamedSpec{with_values_of(catalog_->parse(old.spec.name()), old.spec), old.name};
  };
  if (own_) {
    for (PlacedCamera& camera : *own_) camera.choice = renewed(camera.choice);
  }
  for (std::size_t i = 0; i < line_up_.size(); ++i) {
    const ComparedCamera& camera = line_up_.camera(i);
    if (camera.identity().revision == catalog_->revision_of(camera.choice().spec)) continue;
    line_up_.apply(change_to(i, renewed(camera.choice())));
  }
}

void Session::place(const std::vector<PlacedCamera>& cameras) {
  go_live();
  following_s_.reset();
  player_.reset();
  line_up_.place(window_viewport_, cameras.front().state.world, cameras);
  own_.reset();
  restart_clock();
}

void Session::set_course(const Course& course) {
  if (!is_following() && !followed_) course_ = course;
}

void Session::start_following() {
  stop_following();
  go_live();
  const View view = course_.opening_view(home().view, window_viewport_);
  change(PoseChange{.pose = view.pose, .lens = view.lens, .transition_s = 2 * transition_s});
  following_s_ = 0;
}

void Session::stop_following() {
  if (!std::exchange(following_s_, std::nullopt) || !followed_) return;
  send_now(course_.way_back(followed_->point));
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
  leave_live();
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
  leave_live();
  const Setup& setup = script.setup();
  line_up_.place(setup.viewport, setup.world, placed_at(setup, line_up_.choices()));
  // A recording's own world and start pose are in the rows before its first input.
  Script start = script;
  while (const Action* action = start.next()) {
    const auto* event = std::get_if<Event>(action);
    if (event != nullptr && event->kind != EventKind::resize) break;
    if (!changes_line_up(*action)) line_up_.apply(*action);
  }
  driver_ = FastForwardDrives{std::make_unique<FastForward>(line_up_.copies(), script, events)};
}

const FastForward* Session::fast_forward() const {
  const auto* driver = std::get_if<FastForwardDrives>(&driver_);
  return driver != nullptr ? driver->run.get() : nullptr;
}

void Session::stop_fast_forward() {
  const auto* driver = std::get_if<FastForwardDrives>(&driver_);
  if (driver == nullptr) return;
  ComparedCameras cameras = driver->run->stop();
  line_up_.catch_up_with(std::move(cameras), driver->run->done_events());
  leave_live();
}

void Session::borrow(const std::vector<NamedSpec>& cameras, const Setup& setup) {
  stop_fast_forward();
  player_.reset();
  own_ = own_cameras();
  has_tuned_borrowed_ = false;
  leave_live();
  // A strategy keeps the colour that the user knows it by.
  std::vector<PlacedCamera> placed = placed_at(setup, cameras);
  for (PlacedCamera& camera : placed) {
    const auto name_of = [](const PlacedCamera& each) { return each.choice.spec.name(); };
    const auto own = std::ranges::find(*own_, name_of(camera), name_of);
    if (own != own_->end()) camera.color_index = own->color_index;
  }
  line_up_.place(setup.viewport, setup.world, placed);
}

bool Session::has_borrowed_cameras() const {
  return own_ && choices_of(*own_) != line_up_.choices();
}

std::vector<PlacedCamera> Session::own_cameras() const {
  if (own_) return *own_;
  std::vector<PlacedCamera> cameras = line_up_.placed_cameras();
  if (!followed_) return cameras;
  const glm::dvec3 back = course_.way_back(followed_->point).vector;
  for (auto& [choice, state, color_index] : cameras) {
    state.view.pose = translated(state.view.pose, back);
    if (state.pivot) *state.pivot += back;
    if (state.pan_center) *state.pan_center += back;
  }
  return cameras;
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
