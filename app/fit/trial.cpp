#include "fit/trial.hpp"

#include <numeric>
#include <ranges>

#include "core/helpers.hpp"
#include "log/horizon.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// Somebody else's camera may give any pose at all.
Pose shown_pose(const Camera& camera) {
  const Pose pose = camera.view().pose;
  return is_valid(pose) ? pose : Pose{.eye = {0, 0, -1}, .up = {0, -1, 0}};
}

void put_at(Camera& camera, const Pose& pose) {
  camera.set_view({.pose = pose, .lens = camera.view().lens});
}

void drag_back(Camera& camera, std::span<const Event> events) {
  PointerTrack pointer;
  std::vector<std::pair<glm::dvec2, glm::dvec2>> moves_px;
  for (const Event& event : events) {
    const glm::dvec2 moved_px = pointer.follow(event);
    if (moved_px == glm::dvec2(0) || pointer.kind() != DragKind::rotate) continue;
    moves_px.emplace_back(event.position_px - moved_px, event.position_px);
  }
  for (const auto& [from_px, to_px] : std::views::reverse(moves_px)) {
    camera.handle(Event::press(DragKind::rotate, to_px));
    camera.handle(Event::move(from_px));
    camera.handle(Event::frame());
  }
}

/// Hands events to a camera, at their own times or at those of `Candidate::move_time_s`.
class EventFeed {
 public:
  EventFeed(Camera& camera, std::optional<double> move_time_s)
      : camera_(camera), move_time_s_(move_time_s) {}

  void give(const Event& event) {
    if (!move_time_s_) return camera_.handle(event);
    if (is_degenerate(event)) return;
    owed_s_ += clock_.advance(event);
    if (event.kind == EventKind::frame) now_s_ += std::exchange(owed_s_, 0);
    camera_.handle(event.at(now_s_));
    if (pointer_.follow(event) == glm::dvec2(0) || *move_time_s_ == 0) return;
    now_s_ += *move_time_s_;
    camera_.handle(Event::frame().at(now_s_));
  }

 private:
  Camera& camera_;
  std::optional<double> move_time_s_;
  PointerTrack pointer_;
  Clock clock_;
  double owed_s_ = 0;
  double now_s_ = 0;
};

/// A reset would stop what damping still has to do. A damped turntable's yaw and pitch are carried
/// over and judged apart instead, since the yaw stays right whatever it does at a pole.
bool goes_by_angles(const Candidate& candidate) {
  return candidate.carry == Carry::by_reset &&
         (candidate.turns("smoothing") || candidate.turns("inertia"));
}

/// The turn about `unit_up` that takes the right axis of `from` to that of `to`.
glm::dquat yaw_between(const glm::dquat& from, const glm::dquat& to, const glm::dvec3& unit_up) {
  const glm::dvec3 a = from * glm::dvec3(1, 0, 0);
  const glm::dvec3 b = to * glm::dvec3(1, 0, 0);
  const double cosine = glm::dot(a, b) - glm::dot(a, unit_up) * glm::dot(b, unit_up);
  return glm::angleAxis(std::atan2(glm::dot(glm::cross(a, b), unit_up), cosine), unit_up);
}

void append_vector(Residuals& residuals, const glm::dvec3& v) {
  residuals.insert(residuals.end(), {v.x, v.y, v.z});
}

/// Leaves errors below `usual` alone, and makes the square of a larger one grow only linearly.
glm::dvec3 played_down(const glm::dvec3& error, double usual) {
  return error / std::sqrt(std::sqrt(1 + glm::dot(error, error) / (usual * usual)));
}

/// Leaves errors well below `most` alone, and lets none be larger than it.
glm::dvec3 capped(const glm::dvec3& error, double most) {
  return error / std::sqrt(1 + glm::dot(error, error) / (most * most));
}

}  // namespace

double rms_of(const Residuals& residuals) {
  const double squares =
      std::inner_product(residuals.begin(), residuals.end(), residuals.begin(), 0.0);
  if (!std::isfinite(squares)) return HUGE_VAL;
  return residuals.empty() ? 0 : std::sqrt(squares / static_cast<double>(residuals.size()));
}

Setup Trial::setup_of(const Candidate& candidate) const {
  Setup setup = excerpt_->setup;
  setup.viewport = candidate.viewport;
  setup.world.up = candidate.world_up;
  if (candidate.stores_world_up) setup.view.pose.up = candidate.world_up;
  if (excerpt_->marks.empty()) return setup;
  const Mark& first = excerpt_->marks.front();
  if (first.event_count == 0 || first.sighting.kind == Sighting::Kind::placed) return setup;
  constexpr int most_rounds = 40;
  const Pose& wanted = first.sighting.pose;
  Pose& start = setup.view.pose;
  // Dragging the same way back undoes most cameras. The rounds then correct for the others.
  Camera& undoer = cameras_->lend(candidate, setup);
  drag_back(undoer, std::span(excerpt_->events).first(first.event_count));
  start = shown_pose(undoer);
  for (int round = 0; round < most_rounds; ++round) {
    Camera& camera = cameras_->lend(candidate, setup);
    const glm::dquat from = orientation_of(shown_pose(camera));
    for (std::size_t i = 0; i < first.event_count; ++i) camera.handle(excerpt_->events[i]);
    const glm::dquat to = orientation_of(shown_pose(camera));
    const glm::dquat& goal = first.sighting.orientation;
    const glm::dquat back =
        glm::normalize(candidate.carry == Carry::in_world
                           ? from * glm::conjugate(to)
                           : goal * glm::conjugate(to) * from * glm::conjugate(goal));
    const Pose next{.eye = wanted.target + back * (wanted.eye - wanted.target),
                    .target = wanted.target,
                    .up = back * wanted.up};
    const bool has_settled =
        !is_valid(next) || angle_between_deg(basis_of(next), basis_of(start)) < 1e-8;
    if (has_settled) break;
    start = next;
  }
  return setup;
}

std::vector<Trial::Leg> Trial::play(const Candidate& candidate, bool resets) const {
  Camera& camera = cameras_->lend(candidate, setup_of(candidate));
  EventFeed feed(camera, candidate.move_time_s);
  std::vector<Leg> legs;
  legs.reserve(excerpt_->marks.size());
  std::size_t next = 0;
  Pose from = shown_pose(camera);
  for (const auto& [event_count, sighting] : excerpt_->marks) {
    for (; next < event_count; ++next) feed.give(excerpt_->events[next]);
    if (sighting.kind == Sighting::Kind::placed) put_at(camera, sighting.pose);
    legs.push_back({.from = from, .to = shown_pose(camera)});
    from = legs.back().to;
    if (resets && sighting.is_clear()) {
      put_at(camera, sighting.pose);
      from = shown_pose(camera);
    }
  }
  return legs;
}

std::vector<glm::dquat> Trial::predict_steps(const Candidate& candidate) const {
  const bool by_angles = goes_by_angles(candidate);
  const bool resets = candidate.carry == Carry::by_reset && !by_angles;
  const std::vector<Leg> legs = play(candidate, resets);
  const std::vector<Mark>& marks = excerpt_->marks;
  std::vector<glm::dquat> predicted;
  predicted.reserve(legs.size());
  glm::dquat to(1, 0, 0, 0);
  for (std::size_t i = 0; i < legs.size(); ++i) {
    const glm::dquat from = resets ? orientation_of(legs[i].from) : to;
    to = orientation_of(legs[i].to);
    if (marks[i].sighting.kind != Sighting::Kind::seen || !marks[i - 1].sighting.is_clear()) {
      predicted.push_back(marks[i].sighting.orientation);
      continue;
    }
    const glm::dquat& before = marks[i - 1].sighting.orientation;
    if (by_angles) {
      const glm::dquat yaw = yaw_between(from, to, candidate.world_up);
      predicted.push_back(yaw * before * glm::conjugate(yaw * from) * to);
    } else if (candidate.carry == Carry::in_world) {
      predicted.push_back(to * glm::conjugate(from) * before);
    } else {
      predicted.push_back(before * glm::conjugate(from) * to);
    }
  }
  return predicted;
}

std::vector<glm::dvec3> Trial::step_gaps_rad(const Candidate& candidate) const {
  const std::vector<glm::dquat> predicted = predict_steps(candidate);
  const bool by_angles = goes_by_angles(candidate);
  std::vector<glm::dvec3> gaps_rad;
  for (std::size_t i = 0; i < predicted.size(); ++i) {
    glm::dvec3 gap_rad = excerpt_->marks[i].sighting.gap_rad(predicted[i]);
    if (by_angles) gaps_rad.emplace_back(std::exchange(gap_rad.x, 0), 0, 0);
    gaps_rad.push_back(gap_rad);
  }
  return gaps_rad;
}

Residuals Trial::step_errors(const Candidate& candidate) const {
  const double usual_rad = 0.2 * excerpt_->usual_turn_rad + excerpt_->noise_rad;
  const std::vector<glm::dvec3> gaps_rad = step_gaps_rad(candidate);
  const bool by_angles = goes_by_angles(candidate);
  Residuals errors;
  errors.reserve(3 * gaps_rad.size());
  for (std::size_t i = 0; i < gaps_rad.size(); ++i) {
    if (by_angles) {
      // Libraries stop the picture at a pole, and ours the goal, so the pitch can be far off for
      // long.
      const glm::dvec3 pitch_rad = capped(gaps_rad[i++], usual_rad);
      append_vector(errors, pitch_rad + played_down(gaps_rad[i], usual_rad));
    } else {
      append_vector(errors, played_down(gaps_rad[i], usual_rad));
    }
  }
  return errors;
}

Residuals Trial::capped_step_errors(const Candidate& candidate, double most_rad) const {
  Residuals errors;
  for (const glm::dvec3& gap_rad : step_gaps_rad(candidate)) {
    append_vector(errors, capped(gap_rad, most_rad));
  }
  return errors;
}

double Trial::median_step_error_rad(const Candidate& candidate) const {
  std::vector<double> sizes_rad;
  for (const glm::dvec3& gap_rad : step_gaps_rad(candidate))
    sizes_rad.push_back(glm::length(gap_rad));
  if (sizes_rad.empty()) return 0;
  const auto middle = sizes_rad.begin() + std::ssize(sizes_rad) / 2;
  std::ranges::nth_element(sizes_rad, middle);
  return *middle;
}

Residuals Trial::replay_errors(const Candidate& candidate) const {
  const std::vector<Leg> legs = play(candidate, false);
  Residuals errors;
  errors.reserve(3 * legs.size());
  for (std::size_t i = 0; i < legs.size(); ++i) {
    const Sighting& now = excerpt_->marks[i].sighting;
    if (now.kind == Sighting::Kind::seen)
      append_vector(errors, now.gap_rad(orientation_of(legs[i].to)));
  }
  return errors;
}

Residuals Trial::travel_errors(const Candidate& candidate, TravelMeasure measure) const {
  const std::vector<Leg> legs = play(candidate, false);
  const std::vector<Mark>& marks = excerpt_->marks;
  Residuals errors;
  for (std::size_t i = 1; i < legs.size(); ++i) {
    if (marks[i].sighting.kind != Sighting::Kind::seen) continue;
    append_vector(errors, measure(legs[i].from, legs[i].to) -
                              measure(marks[i - 1].sighting.pose, marks[i].sighting.pose));
  }
  return errors;
}

Agreement Trial::agreement(const Candidate& candidate) const {
  const std::vector<glm::dquat> predicted = predict_steps(candidate);
  const std::vector<Mark>& marks = excerpt_->marks;
  Residuals turns;
  Residuals turn_errors;
  Residuals tilts;
  Residuals tilt_errors;
  double logged_rad = 0;
  double predicted_rad = 0;
  for (std::size_t i = 1; i < marks.size(); ++i) {
    const Sighting& before = marks[i - 1].sighting;
    const Sighting& now = marks[i].sighting;
    if (now.kind != Sighting::Kind::seen || !before.is_clear() || !now.is_clear()) continue;
    turns.push_back(glm::length(now.gap_rad(before.orientation)));
    turn_errors.push_back(glm::length(now.gap_rad(predicted[i])));
    logged_rad += turns.back();
    predicted_rad += glm::length(before.gap_rad(predicted[i]));
    const double tilt_rad = tilt_rad_of(now.orientation, candidate.world_up);
    tilts.push_back(tilt_rad - tilt_rad_of(before.orientation, candidate.world_up));
    tilt_errors.push_back(tilt_rad - tilt_rad_of(predicted[i], candidate.world_up));
  }
  const auto share = [](const Residuals& part, const Residuals& whole) {
    return rms_of(whole) > 0 ? rms_of(part) / rms_of(whole) : 1;
  };
  return {.turn_ratio = predicted_rad > 0 ? logged_rad / predicted_rad : 1,
          .missed_turn = share(turn_errors, turns),
          .missed_tilt = share(tilt_errors, tilts)};
}

bool Trial::rolls(const Candidate& candidate) const {
  const auto changes_tilt = [&](const Leg& leg) {
    const double from_rad = tilt_rad_of(orientation_of(leg.from), candidate.world_up);
    const double to_rad = tilt_rad_of(orientation_of(leg.to), candidate.world_up);
    return to_deg(std::abs(to_rad - from_rad)) > level_deg / 10;
  };
  const std::vector<Leg> legs = play(candidate, false);
  for (std::size_t i = 0; i < legs.size(); ++i) {
    if (excerpt_->marks[i].sighting.kind == Sighting::Kind::seen && changes_tilt(legs[i]))
      return true;
  }
  return false;
}

std::vector<double> Trial::largest_gaps_deg(std::span<const Candidate> candidates,
                                            const Log& log) const {
  std::vector<std::unique_ptr<Camera>> cameras;
  for (const Candidate& candidate : candidates)
    cameras.push_back(cameras_->make(candidate, setup_of(candidate)));
  std::vector<double> gaps_deg(candidates.size());
  log.walk({.on_event =
                [&](const Event& event) {
                  for (const auto& camera : cameras) camera->handle(event);
                },
            .on_sighting =
                [&](const Sighting& now) {
                  for (std::size_t i = 0; i < cameras.size(); ++i) {
                    if (now.kind == Sighting::Kind::placed) put_at(*cameras[i], now.pose);
                    // A camera that cannot roll has levelled a tilted start before any input.
                    if (now.kind != Sighting::Kind::seen) continue;
                    const glm::dvec3 gap = now.gap_rad(orientation_of(shown_pose(*cameras[i])));
                    gaps_deg[i] = std::max(gaps_deg[i], to_deg(glm::length(gap)));
                  }
                }});
  return gaps_deg;
}

}  // namespace orbitlab::app::diagnosis
