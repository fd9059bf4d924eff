// Cameras as people write them by hand, with and without the common bugs. None uses the library's
// laws.
#pragma once

#include <glm/gtc/quaternion.hpp>
#include <numbers>

#include "log_maker.hpp"

namespace orbitlab::app::log_maker {

/// What a hand-written camera has to go by when the pointer moves. Its target is the origin.
struct Hand {
  glm::dvec3 eye{0};
  glm::dvec3 up{0};
  glm::dvec3 world_up{0};
  glm::dvec3 first_right{0};
  glm::dvec2 from{0};  ///< In ball radii from the centre, with y up.
  glm::dvec2 to{0};
  double yaw_rad = 0;
  double pitch_rad = 0;
  double speed = 1;

  [[nodiscard]] glm::dvec3 right() const { return glm::normalize(glm::cross(up, eye)); }
  [[nodiscard]] glm::dvec3 in_world(const glm::dvec3& in_view) const {
    const glm::dvec3 back = glm::normalize(eye);
    return glm::dmat3(right(), glm::cross(back, right()), back) * in_view;
  }
  /// Rodrigues' formula, which takes the axis to be of unit length.
  void turn(glm::dvec3 axis, double rad) {
    for (glm::dvec3* v : {&eye, &up}) {
      *v = *v * std::cos(rad) + glm::cross(axis, *v) * std::sin(rad) +
           axis * glm::dot(axis, *v) * (1 - std::cos(rad));
    }
  }
  /// By a quaternion that is normalised, although its axis may not have been.
  void turn_by_quaternion(const glm::dvec3& axis, double rad) {
    const glm::dquat q = glm::normalize(glm::angleAxis(rad, axis));
    eye = q * eye;
    up = q * up;
  }
  void yaw() { turn(world_up, yaw_rad); }
  /// The cross product of the two points on Bell's ball, and the angle between them.
  [[nodiscard]] std::pair<glm::dvec3, double> ball_turn() const {
    const auto lift = [](const glm::dvec2& p) {
      const double r = glm::length(p);
      return glm::normalize(glm::dvec3(p, r * r < 0.5 ? std::sqrt(1 - r * r) : 0.5 / r));
    };
    const glm::dvec3 axis = glm::cross(lift(to), lift(from));
    return {axis, speed * std::atan2(glm::length(axis), glm::dot(lift(to), lift(from)))};
  }
};

using HandLaw = void (*)(Hand&);

namespace laws {

inline void turntable(Hand& h) {
  h.yaw();
  h.turn(h.right(), h.pitch_rad);
}
inline void tumbler(Hand& h) {
  h.turn(h.in_world({0, 1, 0}), h.yaw_rad);
  h.turn(h.right(), h.pitch_rad);
}
inline void ball(Hand& h) {
  const auto [axis, rad] = h.ball_turn();
  h.turn(h.in_world(glm::normalize(axis)), rad);
}
inline void slide_and_renormalize(Hand& h) {
  const double distance = glm::length(h.eye);
  h.eye = distance * glm::normalize(h.eye + distance * h.in_world({h.yaw_rad, -h.pitch_rad, 0}));
}
inline void accelerated(Hand& h) {
  const double gain = 0.5 + 10 * std::hypot(h.yaw_rad, h.pitch_rad);
  h.yaw_rad *= gain;
  h.pitch_rad *= gain;
  turntable(h);
}
inline void accelerated_ball(Hand& h) {
  h.speed *= 0.5 + 10 * std::hypot(h.yaw_rad, h.pitch_rad);
  ball(h);
}
inline void stale(Hand& h) {
  const glm::dvec3 right = h.right();
  h.yaw();
  h.turn(right, h.pitch_rad);
}
inline void stale_level(Hand& h) {
  const glm::dvec3 right = glm::normalize(glm::cross(h.world_up, h.eye));
  h.yaw();
  h.turn(right, h.pitch_rad);
}
inline void fixed(Hand& h) {
  h.yaw();
  h.turn(h.first_right, h.pitch_rad);
}
inline void euler_in_wrong_order(Hand& h) {
  h.turn(h.in_world({0, 1, 0}), h.yaw_rad);
  h.turn(h.first_right, h.pitch_rad);
}
inline void world_ball(Hand& h) {
  const auto [axis, rad] = h.ball_turn();
  h.turn(glm::normalize(axis), rad);
}
inline void short_axis(Hand& h) {
  h.yaw();
  h.turn(glm::cross(h.world_up, glm::normalize(h.eye)), h.pitch_rad);
}
inline void long_axis(Hand& h) {
  h.yaw();
  h.turn_by_quaternion(glm::cross(h.world_up, h.eye), h.pitch_rad / 5);
}
inline void ball_with_raw_axis(Hand& h) {
  const auto [axis, rad] = h.ball_turn();
  h.turn_by_quaternion(h.in_world(axis), 10 * rad);
}

}  // namespace laws

struct HandDesign {
  const char* name = "";
  HandLaw law = laws::turntable;
  std::vector<Cause> causes{};
  bool keeps_world_up = false;    ///< It turns only its eye, and looks at the target with that up.
  bool reports_world_up = false;  ///< It turns its own up, but does not say so.
  bool resets_pointer = true;
  bool (*drops)(const glm::dvec2& moved_px) = nullptr;
};

class HandCamera final : public Camera {
 public:
  HandCamera(HandDesign design, const glm::dvec3& world_up, double speed)
      : design_(std::move(design)), speed_(speed), hand_{.world_up = world_up} {}

  [[nodiscard]] View view() const override {
    const bool is_fixed = design_.keeps_world_up || design_.reports_world_up;
    return {.pose = {.eye = hand_.eye, .up = is_fixed ? hand_.world_up : hand_.up}};
  }
  bool set_view(const View& view) override {
    hand_.eye = view.pose.eye;
    hand_.up = basis_of(view.pose).up;
    hand_.first_right = hand_.right();
    return true;
  }

 private:
  void on_event(const Event& event) override {
    if (event.kind == EventKind::press && (design_.resets_pointer || !last_px_)) {
      last_px_ = event.position_px;
    }
    if (event.kind != EventKind::move) return;
    const glm::dvec2 from_px = *std::exchange(last_px_, event.position_px);
    const glm::dvec2 moved_px = event.position_px - from_px;
    if (moved_px == glm::dvec2(0) || (design_.drops != nullptr && design_.drops(moved_px))) return;
    hand_.from = (from_px - glm::dvec2(400, 300)) / glm::dvec2(300, -300);
    hand_.to = (event.position_px - glm::dvec2(400, 300)) / glm::dvec2(300, -300);
    hand_.speed = speed_;
    hand_.yaw_rad = -moved_px.x * hand_.speed / 300;
    hand_.pitch_rad = -moved_px.y * hand_.speed / 300;
    if (design_.keeps_world_up) hand_.up = hand_.world_up;
    design_.law(hand_);
  }

  HandDesign design_;
  double speed_;
  Hand hand_;
  std::optional<glm::dvec2> last_px_;
};

inline std::vector<HandDesign> hand_designs() {
  using enum Cause;
  const auto straight = [](const glm::dvec2& d) { return d.x == 0 || d.y == 0; };
  const auto small = [](const glm::dvec2& d) { return glm::length(d) < 2; };
  return {{"turntable", laws::turntable},
          {"look-at turntable", laws::turntable, {}, /*keeps_world_up=*/true},
          {"sliding look-at", laws::slide_and_renormalize, {}, true},
          {"accelerated", laws::accelerated},
          {"accelerated look-at", laws::accelerated, {}, true},
          {"tumbler", laws::tumbler},
          {"ball", laws::ball},
          {"accelerated ball", laws::accelerated_ball},
          {"look-at ball", laws::ball, {}, true},
          {"stale", laws::stale, {stale_axis}},
          {"stale level", laws::stale_level, {stale_axis}},
          {"stale look-at", laws::stale, {stale_axis}, true},
          {"fixed", laws::fixed, {fixed_pitch_axis}},
          {"fixed look-at", laws::fixed, {fixed_pitch_axis}, true},
          {"euler", laws::euler_in_wrong_order, {fixed_pitch_axis}},
          {"world ball", laws::world_ball, {view_axis_in_world}},
          {"short axis", laws::short_axis, {axis_not_unit}},
          {"short axis look-at", laws::short_axis, {axis_not_unit}, true},
          {"long axis", laws::long_axis, {axis_not_unit}},
          {"raw ball axis", laws::ball_with_raw_axis, {axis_not_unit}},
          {.name = "jumping turntable", .causes = {pointer_not_reset}, .resets_pointer = false},
          {.name = "jumping ball",
           .law = laws::ball,
           .causes = {pointer_not_reset},
           .resets_pointer = false},
          {.name = "stale and jumping",
           .law = laws::stale,
           .causes = {stale_axis, pointer_not_reset},
           .resets_pointer = false},
          {.name = "turntable, no small moves", .causes = {ignored_moves}, .drops = small},
          {.name = "ball, no small moves",
           .law = laws::ball,
           .causes = {ignored_moves},
           .drops = small},
          {.name = "tumbler, no straight moves",
           .law = laws::tumbler,
           .causes = {ignored_moves},
           .drops = straight},
          {.name = "hidden tumbler",
           .law = laws::tumbler,
           .causes = {up_not_logged},
           .reports_world_up = true},
          {.name = "hidden ball",
           .law = laws::ball,
           .causes = {up_not_logged},
           .reports_world_up = true}};
}

/// Three drags along ellipses, in whole pixels, that speed up and slow down as a hand does.
inline Events hand_strokes(std::uint64_t seed, int moves_per_drag) {
  std::mt19937_64 random(seed);
  const auto between = [&](double low, double high) {
    return std::lerp(low, high, static_cast<double>(random() >> 11U) * 0x1p-53);
  };
  Events events;
  for (int drag = 0; drag < 3; ++drag) {
    const glm::dvec2 center_px{between(340, 460), between(260, 340)};
    const glm::dvec2 radius_px{between(60, 130), between(40, 70)};
    const double start_rad = between(0, 6.28);
    const double sweep_rad = between(4.5, 7) * (drag == 1 ? -1 : 1);
    for (int i = 0; i <= moves_per_drag; ++i) {
      const double eased = (1 - std::cos(std::numbers::pi * i / moves_per_drag)) / 2;
      const double rad = start_rad + sweep_rad * eased;
      const glm::dvec2 at_px =
          glm::round(center_px + radius_px * glm::dvec2(std::cos(rad), std::sin(rad)));
      events.push_back(i == 0 ? Event::press(DragKind::rotate, at_px) : Event::move(at_px));
    }
    events.push_back(Event::release());
  }
  return events;
}

/// A log to six decimals. The seed picks the strokes, the world's up, the start and the speed.
inline std::string hand_log(const HandDesign& design, std::uint64_t seed, int moves_per_drag) {
  const std::array<glm::dvec3, 4> ups{{{0, 1, 0}, {0, 0, 1}, {0, -1, 0}, {0.6, 0, 0.8}}};
  const World world{.up = ups.at(seed % 4)};
  const double speed = std::array{1.0, 0.4, 1.8}.at(seed % 3);
  const View view =
      seen_from({}, world, {static_cast<double>(seed * 37 % 90), seed % 2 == 0 ? 0.0 : 20.0});
  HandCamera camera(design, world.up, speed);
  return log_of(camera, hand_strokes(seed, moves_per_drag),
                {.setup = {.view = view, .world = world}, .has_frames = false});
}

}  // namespace orbitlab::app::log_maker
