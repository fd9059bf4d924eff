// The pointer paths of the gestures.
#pragma once

#include <functional>
#include <glm/common.hpp>

#include "orbitlab/spec.hpp"
#include "orbitlab/view.hpp"

namespace orbitlab::detail {

struct Path {
  std::uint64_t moves = 0;
  /// Gives the pressed point first, and then one point for each move.
  std::function<glm::dvec2()> next_point_px{};
};

/// `laps` times round a closed path of `steps` points, given as offsets from the centre.
/// One lap is tabulated, so that a long run pays for no trigonometry.
template <class Offset>
Path closed_path(const Spec& spec, const Viewport& viewport, double steps,
                 const Offset& offset_px) {
  const auto count = static_cast<std::size_t>(steps);
  auto lap = std::make_shared<std::vector<glm::dvec2>>(count);
  for (std::size_t k = 0; k < count; ++k) {
    (*lap)[k] = viewport.center_px() + offset_px(static_cast<double>(k));
  }
  return {.moves = count * static_cast<std::uint64_t>(spec.get("laps")),
          .next_point_px = [lap, k = std::size_t{0}]() mutable {
            const glm::dvec2 point_px = (*lap)[k];
            if (++k == lap->size()) k = 0;
            return point_px;
          }};
}

inline Path circle_path(const Spec& spec, const Viewport& viewport) {
  const double steps = spec.get("steps");
  const double radius_px = spec.get("radius");
  const double sense = spec.get("reverse") == 0 ? 1 : -1;
  return closed_path(spec, viewport, steps, [=](double k) {
    const double angle_rad = 2 * pi * k / steps;
    return radius_px * glm::dvec2(std::cos(angle_rad), sense * std::sin(angle_rad));
  });
}

inline Path square_path(const Spec& spec, const Viewport& viewport) {
  const double steps = spec.get("steps");
  const double side_px = spec.get("side");
  return closed_path(spec, viewport, 4 * steps, [=](double k) {
    const auto done_px = [&](double side) {
      return side_px * std::clamp(k - side * steps, 0.0, steps) / steps;
    };
    return glm::dvec2(done_px(0) - done_px(2), done_px(3) - done_px(1));
  });
}

/// Gerono's lemniscate: its two lobes are gone round in opposite senses.
inline Path eight_path(const Spec& spec, const Viewport& viewport) {
  const double steps = spec.get("steps");
  const double radius_px = spec.get("radius");
  return closed_path(spec, viewport, steps, [=](double k) {
    const double angle_rad = 2 * pi * k / steps;
    return radius_px * glm::dvec2(std::sin(angle_rad), std::sin(2 * angle_rad) / 2);
  });
}

inline Path retrace_path(const Spec& spec, const Viewport& viewport) {
  const double steps = spec.get("steps");
  const double reach_px = spec.get("reach");
  return closed_path(spec, viewport, 2 * steps, [=](double k) {
    return glm::dvec2(1, -1) * (reach_px * std::min(k, 2 * steps - k) / steps);
  });
}

/// Downward, which carries the eye upward. It passes the centre half way.
inline Path pole_path(const Spec& spec, const Viewport& viewport) {
  const double steps = spec.get("steps");
  const double length_px = spec.get("length");
  return {.moves = static_cast<std::uint64_t>(steps),
          .next_point_px = [=, center_px = viewport.center_px(), k = 0.0]() mutable {
            const double down_px = length_px * k / steps - length_px / 2;
            k += 1;
            return center_px + glm::dvec2(0, down_px);
          }};
}

/// A damped spring that chases random waypoints, as a hand does. It uses integers alone, so it is
/// the same on every platform.
class Wander {
 public:
  Wander(std::uint64_t seed, const Viewport& viewport)
      : random_(seed), x_(viewport.width_px), y_(viewport.height_px) {}

  glm::dvec2 operator()() {
    const glm::dvec2 point_px(x_.pixel(), y_.pixel());
    if (moves_to_waypoint_-- == 0) {
      x_.aim(next_random());
      y_.aim(next_random());
      moves_to_waypoint_ = 12 + next_random() % 36;
    }
    x_.step();
    y_.step();
    return point_px;
  }

 private:
  /// In 1/1024 px, inside the middle 80%.
  class Axis {
   public:
    explicit Axis(double size_px)
        : low_(fixed(std::ceil(size_px / 10))),
          high_(std::max(low_, fixed(std::floor(size_px * 9 / 10)))),
          position_(std::clamp(fixed(std::floor(size_px / 2)), low_, high_)) {}

    [[nodiscard]] double pixel() const {
      const std::int64_t whole = position_ / one;
      return static_cast<double>(whole);
    }
    void aim(std::uint64_t random) {
      waypoint_ =
          low_ + static_cast<std::int64_t>(random % static_cast<std::uint64_t>(high_ - low_ + 1));
    }
    void step() {
      velocity_ += (waypoint_ - position_) / 128 - velocity_ / 8;
      position_ = std::clamp(position_ + velocity_, low_, high_);
    }

   private:
    static constexpr std::int64_t one = 1024;
    static std::int64_t fixed(double px) {
      return px > 0 ? static_cast<std::int64_t>(std::min(px, 1e9)) * one : 0;
    }

    std::int64_t low_;
    std::int64_t high_;
    std::int64_t position_;
    std::int64_t waypoint_ = 0;
    std::int64_t velocity_ = 0;
  };

  /// The upper bits of Knuth's 64-bit linear congruential generator.
  std::uint64_t next_random() {
    random_ = random_ * 6364136223846793005U + 1442695040888963407U;
    return random_ >> 24U;
  }

  std::uint64_t random_;
  std::uint64_t moves_to_waypoint_ = 0;
  Axis x_;
  Axis y_;
};

inline Path wander_path(const Spec& spec, const Viewport& viewport) {
  return {.moves = static_cast<std::uint64_t>(spec.get("events")),
          .next_point_px = Wander(static_cast<std::uint64_t>(spec.get("seed")), viewport)};
}

struct PathKind {
  Spec defaults;
  const char* summary;
  Path (*make)(const Spec&, const Viewport&);
};

inline std::vector<PathKind> path_kinds() {
  const auto length = [](const char* key, const char* label, const char* help, double default_px) {
    return Parameter{.key = key,
                     .label = label,
                     .help = help,
                     .unit = "px",
                     .default_value = default_px,
                     .max = 1e6,
                     .slider_min = 10,
                     .slider_max = 1200};
  };
  const auto count = [](const char* key, const char* label, const char* help, double usual,
                        double most) {
    return Parameter{.key = key,
                     .label = label,
                     .help = help,
                     .kind = ParameterKind::integer,
                     .default_value = usual,
                     .min = 1,
                     .max = most,
                     .slider_min = 1,
                     .slider_max = std::min(most, 100 * usual),
                     .logarithmic = true};
  };
  const auto steps = [&](const char* help, double usual) {
    return count("steps", "Steps", help, usual, 1e6);
  };
  const Parameter laps = count("laps", "Laps", "How many times round.", 1, 1e9);
  const Parameter reverse{.key = "reverse",
                          .label = "Reverse",
                          .help = "Go anticlockwise.",
                          .kind = ParameterKind::toggle};
  Parameter seed = count("seed", "Seed", "Each seed gives another path.", 1, 1e15);
  seed.min = 0;
  return {
      {Spec("circle", {length("radius", "Radius", "The circle's radius.", 100),
                       steps("Moves to a lap.", 360), laps, reverse}),
       "Circles about the centre, clockwise on screen.", circle_path},
      {Spec("square", {length("side", "Side", "The length of a side.", 200),
                       steps("Moves to a side.", 100), laps}),
       "From the centre: right, up, left, down.", square_path},
      {Spec("eight", {length("radius", "Radius", "From the centre to the end of a lobe.", 200),
                      steps("Moves to a lap.", 360), laps}),
       "A figure of eight, whose two loops turn opposite ways.", eight_path},
      {Spec("retrace", {length("reach", "Reach", "How far right, and how far up.", 100),
                        steps("Moves each way.", 10), laps}),
       "A diagonal out, and back the same way.", retrace_path},
      {Spec("pole", {length("length", "Length", "How far the pointer goes down.", 720),
                     steps("Moves in all.", 180)}),
       "A vertical drag that carries the eye over the top.", pole_path},
      {Spec("wander", {count("events", "Moves", "How many moves.", 10000, 1e10), seed}),
       "A hand-like curving path in whole pixels.", wander_path},
  };
}

inline Path make_path(const Spec& spec, const Viewport& viewport) {
  for (const PathKind& kind : path_kinds()) {
    if (kind.defaults.name() == spec.name()) return kind.make(spec, viewport);
  }
  throw Error("unknown gesture " + in_quotes(spec.name()));
}

}  // namespace orbitlab::detail
