// Guided experiments. Each is data: cameras, a gesture, and a text to put the results in.
#pragma once

#include <span>

#include "playback/session.hpp"

namespace orbitlab::app {

struct Experiment {
  std::string name{};  ///< For --experiment.
  std::string title{};
  std::string what_to_watch{};
  std::vector<std::string> cameras{};
  std::size_t featured_index = 0;  ///< The camera to select.
  std::string gesture{};
  /// If set, this makes the input in place of a gesture.
  Script (*script)(const Course& course, Setup setup) = nullptr;
  double speed = 1;
  double wait_s = 0;  ///< After the release.
  std::optional<Direction> start{};
  bool shows_enclosed_area = false;
  std::string tab{};      ///< The window's tab to show, if it matters.
  bool is_listed = true;  ///< False for one that has a button of its own.
  /// `{2.roll_deg}` is a metric of the third camera. Besides the metrics there are `attitude`,
  /// `elevation_deg`, `enclosed_deg`: the area that the pointer's loop encloses on its ball, and
  /// `flown` and `climbed`: how far the target is from what is followed, and how far above it.
  std::string explanation{};
};

std::span<const Experiment> experiments();
/// Throws Error, with the nearest match.
const Experiment& find_experiment(std::string_view name);

/// Puts the user's cameras aside, and plays on its own.
void start_experiment(Session& session, const Experiment& experiment);

/// The explanation with the numbers that the cameras have now.
std::string explain(const Experiment& experiment, const Session& session);

}  // namespace orbitlab::app
