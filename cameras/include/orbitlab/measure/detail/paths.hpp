// The pointer paths of the gestures.
#pragma once

#include <functional>
#include <span>

#include "orbitlab/measure/detail/wander.hpp"
#include "orbitlab/spec.hpp"
#include "orbitlab/view.hpp"

namespace orbitlab::detail {

struct Path {
  std::uint64_t moves = 0;
  /// Writes the next points: the pressed one first, and then one for each move.
  std::function<void(std::span<glm::dvec2>)> fill_px{};
};

template <class NextPoint>
Path path_of(std::uint64_t moves, NextPoint next_point_px) {
  return {.moves = moves, .fill_px = [next_point_px](std::span<glm::dvec2> points_px) mutable {
            for (glm::dvec2& point_px : points_px) point_px = next_point_px();
          }};
}

/// `laps` times round a closed path of `steps` points, given as offsets from the centre.
/// A short lap is tabulated, so that a long run pays for no trigonometry.
template <class Offset>
Path closed_path(const Spec& spec, const Viewport& viewport, double steps,
                 const Offset& offset_px) {
  constexpr std::size_t longest_table = 4096;
  const auto count = static_cast<std::size_t>(steps);
  const auto point_px = [offset_px, center_px = viewport.center_px()](std::size_t k) {
    return center_px + offset_px(static_cast<double>(k));
  };
  std::vector<glm::dvec2> table(std::min(count, longest_table));
  for (std::size_t k = 0; k < table.size(); ++k) table[k] = point_px(k);
  return path_of(count * static_cast<std::uint64_t>(spec.get("laps")),
                 [table, point_px, count, next = std::size_t{0}]() mutable {
                   const std::size_t k = next;
                   next = k + 1 == count ? 0 : k + 1;
                   return k < longest_table ? table[k] : point_px(k);
                 });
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
  return path_of(static_cast<std::uint64_t>(steps),
                 [=, center_px = viewport.center_px(), k = 0.0]() mutable {
                   const double down_px = length_px * k / steps - length_px / 2;
                   k += 1;
                   return center_px + glm::dvec2(0, down_px);
                 });
}

inline Path wander_path(const Spec& spec, const Viewport& viewport) {
  return path_of(static_cast<std::uint64_t>(spec.get("events")),
                 Wander(static_cast<std::uint64_t>(spec.get("seed")), viewport));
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
  throw_error("unknown gesture " + in_quotes(spec.name()));
}

}  // namespace orbitlab::detail
