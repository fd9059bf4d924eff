#include "ui/state/camera_editor.hpp"

#include <fmt/format.h>

#include "compare/far_scene.hpp"

namespace orbitlab::app::ui {
namespace {

bool was_levelled(const Pose& before, const CameraStatus& after, const World& world) {
  if (after.capabilities.holds_roll || !is_valid(before) || !is_valid(after.goal_view))
    return false;
  const Basis basis = basis_of(before);
  return std::abs(tilt_deg(basis, unit(world.up))) > 0.01 ||
         is_upside_down(basis, unit(world.up)) != after.metrics.upside_down;
}

Job job_of(const RegistryEntry& entry) {
  if (!entry.is_preset()) return Job::none;
  const Capabilities can = entry.factory(entry.defaults).make()->capabilities();
  if (can.first_person) return Job::first_person;
  return can.roll ? Job::free : Job::level;
}

}  // namespace

std::vector<NamedSpec> ShownCameras::scored() const {
  std::vector<NamedSpec> cameras;
  for (const CameraStatus& camera : all) {
    if (!camera.is_log) cameras.push_back({camera.spec, camera.name});
  }
  return cameras;
}

CameraEditor::CameraEditor(Session& session, Preferences& preferences, Notices& notices)
    : session_(&session),
      preferences_(&preferences),
      notices_(&notices),
      gauge_(session.catalog()),
      was_single_view_(preferences.single_view) {
  refresh();
}

void CameraEditor::refresh() {
  gauge_.poll();
  shown_.all = session_->statuses();
  shown_.labels = labels_of(shown_.all);
  shown_.selected_index =
      std::min(static_cast<std::size_t>(preferences_->selected_camera), shown_.all.size() - 1);
}

void CameraEditor::select(std::size_t index) {
  preferences_->selected_camera = static_cast<int>(index);
  refresh();
}

std::vector<StrategyChoice> CameraEditor::strategies() const {
  std::vector<StrategyChoice> choices;
  for (const RegistryEntry& each : session_->catalog().registry().entries()) {
    const bool is_paced = each.name().find('@') != std::string::npos;
    if (!is_paced) choices.push_back({&each, job_of(each)});
  }
  std::ranges::stable_sort(choices, {}, &StrategyChoice::job);
  return choices;
}

std::string CameraEditor::summary() const {
  if (shown_.selected().is_log) return "The poses in the log, as they were written.";
  return session_->catalog().registry().entry_of(shown_.selected().spec).summary;
}

Setup CameraEditor::window_setup() const {
  Setup setup = session_->home();
  if (!session_->window_viewport().is_empty()) setup.viewport = session_->window_viewport();
  return setup;
}

View CameraEditor::selected_view() const {
  const View& view = shown_.selected().goal_view;
  return is_valid(view) ? view : session_->home().view;
}

std::optional<Sensitivity> CameraEditor::sensitivity() {
  if (shown_.selected().is_log) return std::nullopt;
  return gauge_.of(shown_.selected().spec, window_setup());
}

void CameraEditor::set_parameter(const Parameter& parameter, double value) {
  if (!parameter.allows(value)) {
    throw Error(parameter.label + " was not changed: it takes a number from " +
                parameter.range_text());
  }
  const std::size_t index = shown_.selected_index;
  for (const ParameterChange& change : parameter_changes(
           session_->line_up().choices(), index, parameter.key, value, preferences_->link_speeds)) {
    session_->set_parameter(change);
  }
  if (turn_rate_leader_ && parameter.key == rotate_speed_key) turn_rate_leader_ = index;
  refresh();
  const Spec& spec = shown_.selected().spec;
  const double eye_height =
      glm::dot(selected_view().pose.eye, unit(session_->line_up().world().up));
  if (parameter.key == "floor" && eye_height < value) {
    notices_->say(
        "The eye is below that floor, so it can go up but no further down. R resets the view.");
  }
  if (spec.get(parameter.key) == value) return;
  notices_->say(parameter.label + " stops at " + spec.get_text(parameter.key) +
                ", where the opposite limit is.");
}

void CameraEditor::switch_strategy(const std::string& name) {
  const Spec before = shown_.selected().spec;
  if (before.name() == name) return;
  const auto tuned = tuned_specs_.find(name);
  Spec spec = session_->catalog().parse(tuned == tuned_specs_.end() ? name : tuned->second);
  // Another precision would round the pose, and the eye would jump.
  if (spec.find(precision_key) != nullptr && before.find(precision_key) != nullptr) {
    spec.set(precision_key, before.get(precision_key));
  }
  switch_to(spec.text());
  tuned_specs_[before.name()] = before.text();
}

void CameraEditor::switch_to(std::string_view spec_text) {
  const Pose before = shown_.selected().goal_view.pose;
  CameraChange change = change_to(shown_.selected_index,
                                  {session_->catalog().parse(spec_text), shown_.selected().name});
  change.transition_s = Session::transition_s;
  session_->change_camera(change);
  refresh();
  if (was_levelled(before, shown_.selected(), session_->line_up().world())) {
    notices_->say(shown_.selected().spec.name() + " cannot roll, so the horizon was levelled.");
  }
}

void CameraEditor::rename(std::string_view name) {
  NamedSpec choice = session_->line_up().camera(shown_.selected_index).choice();
  choice.name = tidy_name(name);
  session_->change_camera(change_to(shown_.selected_index, choice));
}

void CameraEditor::insert(std::size_t index, const NamedSpec& camera) {
  if (shown_.all.size() >= Session::most_shown_cameras) {
    throw Error("the window holds six cameras at most; remove one first");
  }
  CameraChange change = change_to(index, camera);
  change.state = {.view = selected_view(), .world = session_->line_up().world()};
  change.inserts = index < shown_.all.size();
  session_->change_camera(change);
  if (turn_rate_leader_ >= index) ++*turn_rate_leader_;
  select(index);
}

void CameraEditor::add(const std::string& strategy) {
  insert(shown_.all.size(), {session_->catalog().parse(strategy)});
}

void CameraEditor::duplicate() {
  const CameraStatus& original = shown_.selected();
  if (original.is_log) throw Error("a log cannot be duplicated");
  insert(shown_.selected_index + 1,
         {original.spec, original.name.empty() ? "" : original.name + " copy"});
}

void CameraEditor::remove() {
  const std::size_t index = shown_.selected_index;
  session_->change_camera(CameraRemoval{index});

  if (turn_rate_leader_ >= index && turn_rate_leader_ != 0U) --*turn_rate_leader_;
}

std::vector<std::size_t> CameraEditor::switch_to_double() {
  const bool are_put_aside = session_->has_borrowed_cameras();
  std::vector<PlacedCamera> own = session_->own_cameras();
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < own.size(); ++place) {
    const std::optional<NamedSpec> wide = in_double(own[place].choice);
    if (!wide) continue;
    places.push_back(place);
    own[place].choice = *wide;
    if (!are_put_aside) session_->change_camera(change_to(place, *wide));
  }
  if (are_put_aside) session_->put_aside(own);
  return places;
}

void CameraEditor::reset_views() {
  session_->stop_following();
  const auto [view, viewport, world] = session_->home();
  if (session_->line_up().world() != world) session_->change(WorldChange{world});
  session_->change(
      PoseChange{.pose = view.pose, .lens = view.lens, .transition_s = Session::transition_s});
}

void CameraEditor::align_views() {
  const View view = selected_view();
  session_->change(
      PoseChange{.pose = view.pose, .lens = view.lens, .transition_s = Session::transition_s});
}

void CameraEditor::set_view(const View& view) {
  if (session_->change(PoseChange{.pose = view.pose, .lens = view.lens})) return;
  throw Error(
      "that view was refused, and the old one stays: the eye must be off the target, up must not "
      "be zero, and the field of view must be between 0° and 180°");
}

void CameraEditor::toggle_same_turn_rate() {
  turn_rate_leader_ = turn_rate_leader_ ? std::nullopt : std::optional(shown_.selected_index);
  if (!turn_rate_leader_) return;
  const std::optional<Sensitivity> feel = sensitivity();
  notices_->say(fmt::format(
      "Every camera now turns as far as {}{}.", shown_.labels[shown_.selected_index],
      feel ? fmt::format(": {:.3g}° per pixel at the centre", feel->turn_deg_per_px) : ""));
}

void CameraEditor::explain_new_turn_rate() {
  const Setup now = window_setup();
  Setup before = now;
  before.viewport = std::exchange(last_viewport_, now.viewport);
  if (before.viewport == now.viewport) return;
  const bool has_switched =
      std::exchange(was_single_view_, preferences_->single_view) != preferences_->single_view;
  const CameraStatus& camera = shown_.selected();
  if (!has_switched || camera.is_log || session_->catalog().is_plugin(camera.spec)) return;
  const double before_deg = gauge_.of(camera.spec, before).value().turn_deg_per_px;
  const double now_deg = gauge_.of(camera.spec, now).value().turn_deg_per_px;
  if (!(std::abs(now_deg / before_deg - 1) > 0.1)) return;
  notices_->say(fmt::format("{} now turns {:.2g}° a pixel, and not {:.2g}°: {} with the viewport.",
                            shown_.labels[shown_.selected_index], now_deg, before_deg,
                            camera.ball ? "its ball changes size" : "its speed goes"));
}

void CameraEditor::keep_turn_rates() {
  // An experiment, a log or a recording has chosen its own speeds, and so has a long run.
  const Player* player = session_->player();
  const bool is_scripted =
      player != nullptr && player->is_attached() && player->options().follows_camera_rows;
  if (!turn_rate_leader_ || session_->has_borrowed_cameras() || is_scripted ||
      session_->fast_forward() != nullptr) {
    return;
  }
  const std::vector<NamedSpec> cameras = session_->line_up().choices();
  turn_rate_leader_ = std::min(*turn_rate_leader_, cameras.size() - 1);
  for (const ParameterChange& change :
       turn_rate_changes(gauge_, cameras, *turn_rate_leader_, window_setup())) {
    session_->set_parameter(change);
  }
}

}  // namespace orbitlab::app::ui
