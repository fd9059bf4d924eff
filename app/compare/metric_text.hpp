// Measurements in plain words.
#pragma once

#include <string>

#include "compare/compared_camera.hpp"
#include "core/helpers.hpp"

namespace orbitlab::app {

/// With as few digits as tell its size: 19.5°, 0.047°, 0.00003°, 6e-07°. Less than double
/// arithmetic can tell from zero is 0°.
std::string angle_text(double angle_deg);
/// A dash if it is undefined. A roll or a tilt that is only a float's noise is 0°.
std::string metric_text(const Metrics& metrics, const MetricField& field);
/// With thousands separators.
std::string count_text(std::uint64_t count);
/// For an axis: 500, 20k, 1M.
std::string short_count_text(double count);

/// "roll 19.5°", "level", "level, upside down", …
std::string attitude_text(const Metrics& metrics);

/// How much of the roll is geometry and how much is rounding.
std::string roll_sentence(const std::string& name, const Metrics& metrics);

/// Below about 11 bits, a small step is rounded away whole.
bool swallows_slow_drags(const Spec& spec);
inline constexpr std::string_view swallowed_drags_text =
    "Below 11 bits, a slow drag may not move the camera at all.";

/// "random walk", "bias", …
std::string growth_text(const Growth& growth);

}  // namespace orbitlab::app
