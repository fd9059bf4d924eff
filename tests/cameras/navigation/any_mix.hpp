#pragma once

#include "cameras/generators.hpp"

namespace orbitlab::testing {

/// Half of the keys that shape navigation, at values that people use.
inline std::string any_mix(const std::string& strategy, const std::string& precision) {
  std::string spec = with(strategy, "precision=" + precision);
  const auto maybe = [&](const std::string& key, const std::string& value) {
    if (any_below(2) == 0) spec += "," + key + "=" + value;
  };
  const auto number = [](double low, double high) { return std::to_string(any_in(low, high)); };
  const auto word = [](std::initializer_list<const char*> words) {
    return words.begin()[any_below(static_cast<int>(words.size()))];
  };
  maybe("floor", number(-6, 3));
  maybe("pan_limit", any_below(8) == 0 ? "0" : number(0, 3));
  maybe("pan_mode", word({"ground", "ground", "fixed"}));
  maybe("zoom_mode", word({"linear", "linear", "fov"}));
  maybe("zoom_through", "true");
  maybe("zoom_to_cursor", "true");
  maybe("auto_rotate", number(-90, 90));
  maybe("smoothing", number(0.01, 0.3));
  maybe("smoothing_mode", "spring");
  maybe("inertia", number(0.01, 0.5));
  maybe("invert_y", "true");
  maybe("fly_mode", "walk");
  if (any_below(2) == 0) maybe("rotate_about", "eye");
  spec += ",min_distance=" + number(0.1, 2) + ",max_distance=" + number(5, 30);
  if (strategy == "trackball") maybe("anchor", "press");
  if (strategy != "orbit") return spec;
  maybe("poles", "over");
  maybe("min_elevation_deg", number(-60, 10));
  maybe("max_elevation_deg", number(10, 80));
  maybe("max_azimuth_deg", number(-90, 90));
  return spec;
}

}  // namespace orbitlab::testing
