#pragma once

#include <list>

#include "compare/camera_catalog.hpp"
#include "core/task.hpp"

namespace orbitlab::app {

/// What the three speeds come to, measured on a fresh camera at the centre of the viewport.
struct Sensitivity {
  double turn_deg_per_px = 0;
  double pan_px_per_px = 0;   ///< How far the target's plane moves on screen, once at rest.
  double zoom_per_notch = 0;  ///< The share by which the visible height shrinks, once at rest.
};

Spec without_auto_rotation(Spec spec);

/// Measures sensitivities, and never waits for a plug-in.
class SensitivityGauge {
 public:
  explicit SensitivityGauge(const CameraCatalog& catalog) : catalog_(&catalog) {}

  /// A plug-in is measured in the background, so ask again later. Nothing until then, or if its
  /// camera breaks down.
  std::optional<Sensitivity> of(const Spec& spec, const Setup& setup);
  /// Takes in what has been measured.
  void poll();
  [[nodiscard]] bool is_busy() const { return task_.has_value(); }

 private:
  struct Reading {
    Spec spec;
    unsigned revision;
    Setup setup;
    std::optional<Sensitivity> sensitivity{};
  };

  const CameraCatalog* catalog_;
  std::list<Reading> readings_;  ///< The newest is first, and the task is for that one.
  std::optional<Task<std::optional<Sensitivity>>> task_;
};

}  // namespace orbitlab::app
