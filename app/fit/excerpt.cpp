#include "fit/excerpt.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// Turning, zooming and panning, in one number: radians, and shares of the distance.
double motion_between(const Sighting& a, const Sighting& b) {
  const double distance = distance_of(a.pose);
  return glm::length(b.gap_rad(a.orientation)) + std::abs(distance_of(b.pose) / distance - 1) +
         glm::length(b.pose.target - a.pose.target) / distance;
}

class ExcerptMaker {
 public:
  ExcerptMaker(const Log& log, const Survey& survey, std::size_t moves)
      : wanted_moves_(moves), wanted_travel_px_(glm::min(survey.travel_px / 2.0, 150.0)) {
    constexpr double fewest_marks = 40;
    constexpr double most_marks = 500;
    excerpt_.setup = log.setup();
    excerpt_.noise_rad = survey.usual_noise_rad + 0x1p-21;
    const double stored_rad = std::ldexp(1.0, -log.digits().stored_bits.value_or(24));
    const double turned_rad =
        survey.turned_rad *
        std::min(1.0, static_cast<double>(moves) / static_cast<double>(survey.moves + 1));
    const double clear_rad = std::clamp(100 * (survey.usual_noise_rad + stored_rad), 0.04, 0.15);
    spacing_ = std::clamp(clear_rad, turned_rad / most_marks, turned_rad / fewest_marks);
    spacing_ = std::min(spacing_, 0.3);
  }

  void take(const Event& event) {
    constexpr std::size_t most_idle_events = 60;
    const glm::dvec2 moved_px = pointer_.follow(event);
    const bool is_input = moved_px != glm::dvec2(0) || !is_move_or_frame(event);
    has_input_ = has_input_ || is_input;
    // An idle program logs frames for as long as it stands open.
    if (!has_input_ && idle_sightings_ > most_idle_events) return;
    excerpt_.events.push_back(event);
    if (moved_px != glm::dvec2(0) && pointer_.kind() == DragKind::rotate) {
      ++excerpt_.moves;
      travel_px_ += glm::abs(moved_px);
    }
  }

  void take(const Sighting& now) {
    const Mark mark{.event_count = excerpt_.events.size(), .sighting = now};
    const bool is_seen = now.kind == Sighting::Kind::seen;
    const bool is_still = is_seen && now.pose == last_.sighting.pose;
    idle_sightings_ = is_still && !has_input_ ? idle_sightings_ + 1 : 0;
    has_input_ = false;
    if (!is_seen) keep_last();
    if (is_seen && !is_still) motion_ += motion_between(last_.sighting, now);
    last_ = mark;
    is_last_kept_ = false;
    if (!is_seen || (motion_ > spacing_ && now.is_clear())) keep_last();
  }

  [[nodiscard]] bool has_enough() const {
    const bool has_both_ways = glm::all(glm::greaterThanEqual(travel_px_, wanted_travel_px_));
    return excerpt_.marks.size() > 10 && ((excerpt_.moves >= wanted_moves_ && has_both_ways) ||
                                          excerpt_.events.size() > 20 * wanted_moves_);
  }

  [[nodiscard]] bool is_full() const { return excerpt_.events.size() > 50 * wanted_moves_; }

  Excerpt finish() {
    keep_last();
    const std::vector<Mark>& marks = excerpt_.marks;
    excerpt_.events.resize(marks.empty() ? 0 : marks.back().event_count);
    double squares = 0;
    for (std::size_t i = 1; i < marks.size(); ++i) {
      if (marks[i].sighting.kind != Sighting::Kind::seen) continue;
      const glm::dvec3 turn_rad = marks[i].sighting.gap_rad(marks[i - 1].sighting.orientation);
      squares += glm::dot(turn_rad, turn_rad);
    }
    if (squares > 0)
      excerpt_.usual_turn_rad = std::sqrt(squares / static_cast<double>(marks.size()));
    return std::move(excerpt_);
  }

 private:
  void keep_last() {
    if (!is_last_kept_) excerpt_.marks.push_back(last_);
    is_last_kept_ = true;
    motion_ = 0;
  }

  Excerpt excerpt_;
  std::size_t wanted_moves_;
  glm::dvec2 wanted_travel_px_;
  double spacing_ = 0;
  PointerTrack pointer_;
  glm::dvec2 travel_px_{0};
  Mark last_;
  bool is_last_kept_ = true;
  double motion_ = 0;
  bool has_input_ = false;
  std::size_t idle_sightings_ = 0;
};

}  // namespace

Excerpt excerpt_of(const Log& log, const Survey& survey, std::size_t moves) {
  ExcerptMaker maker(log, survey, moves);
  const auto take = [&](const auto& each) { maker.take(each); };
  log.walk({.on_event = take, .on_sighting = take, .has_enough = [&] {
              return maker.has_enough() || maker.is_full();
            }});
  return maker.finish();
}

}  // namespace orbitlab::app::diagnosis
