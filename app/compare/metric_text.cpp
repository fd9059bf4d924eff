#include "compare/metric_text.hpp"

#include <fmt/format.h>

#include "core/helpers.hpp"
#include "orbitlab/registry.hpp"

namespace orbitlab::app {
namespace {

constexpr double nothing_deg = 1e-9;
/// Storing a level pose in floats can tilt it by this much.
constexpr double float_noise_deg = 1e-5;
constexpr double unseen_deg = 0.01;

bool is_level(const Metrics& metrics) { return std::abs(*metrics.tilt_deg) < float_noise_deg; }

std::string roll_text(double roll_deg) {
  return angle_text(std::abs(roll_deg) < float_noise_deg ? 0 : roll_deg);
}

/// A roll of 0° or 180° is a level horizon.
bool is_level_roll(double roll_deg) {
  return std::abs(std::remainder(roll_deg, 180)) < float_noise_deg;
}

std::string causes_text(const Metrics& metrics, double start_deg) {
  if (!metrics.drift_deg) return ". It has no twin, so the roll cannot be split into its causes.";
  if (!metrics.rounding_roll_deg) {
    return fmt::format(". Rounding has carried it {} from its twin, too far to split the roll.",
                       angle_text(*metrics.drift_deg));
  }
  const double twin_deg = *metrics.geometric_roll_deg;
  // A turntable that has gone over the top has not rolled.
  const double geometry_deg = is_level_roll(twin_deg) && is_level_roll(start_deg)
                                  ? 0
                                  : std::remainder(twin_deg - start_deg, 360);
  const double rounding_deg = *metrics.rounding_roll_deg;
  const std::string start = is_level_roll(start_deg)
                                ? ""
                                : fmt::format("{} was there at the start, ", angle_text(start_deg));
  const char* advice = "";
  if (std::abs(geometry_deg) > std::max(unseen_deg, 10 * std::abs(rounding_deg))) {
    advice = " That is its way of turning, and no fault unless it should stay level.";
  } else if (std::abs(rounding_deg) > std::max(unseen_deg, 10 * std::abs(geometry_deg))) {
    advice = " More precision would cure it.";
  } else if (std::abs(*metrics.tilt_deg) < unseen_deg) {
    advice = " That is far too little to see.";
  }
  return fmt::format(": {}geometry {}, rounding {}.{}", start, roll_text(geometry_deg),
                     roll_text(rounding_deg), advice);
}

}  // namespace

std::string angle_text(double angle_deg) {
  const double size = std::abs(angle_deg);
  if (size < nothing_deg) return "0°";
  if (size < 1e-5) return fmt::format("{:.0e}°", angle_deg);
  const int first_digit = -static_cast<int>(std::floor(std::log10(size)));
  const int decimals = size >= 1 ? 1 : first_digit + (size >= 1e-3 ? 1 : 0);
  return fmt::format("{:.{}f}°", angle_deg, decimals);
}

std::string metric_text(const Metrics& metrics, const MetricField& field) {
  const std::optional<double>& value = metrics.*field.member;
  if (!value) return "–";
  const char* unit = field.is_angle() ? "°" : "";
  // The others are there to measure rounding, so they hide only that of their own arithmetic.
  const bool is_attitude =
      field.member == &Metrics::roll_deg || field.member == &Metrics::tilt_deg ||
      field.member == &Metrics::start_roll_deg || field.member == &Metrics::geometric_roll_deg;
  const double noise = is_attitude ? float_noise_deg : field.is_angle() ? 1e-14 : 1e-15;
  if (std::abs(*value) < noise) return fmt::format("0{}", unit);
  if (std::abs(*value) < 1e-3) return fmt::format("{:.1e}{}", *value, unit);
  return fmt::format("{:.4f}{}", *value, unit);
}

std::string count_text(std::uint64_t count) {
  std::string text = std::to_string(count);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

std::string short_count_text(double count) {
  if (count >= 1e6) return fmt::format("{:g}M", count / 1e6);
  return count >= 1e3 ? fmt::format("{:g}k", count / 1e3) : fmt::format("{:g}", count);
}

std::string attitude_text(const Metrics& metrics) {
  if (!metrics.tilt_deg) return "no valid pose";
  if (!metrics.roll_deg) return "at a pole";
  if (metrics.upside_down && std::abs(*metrics.tilt_deg) < unseen_deg) return "level, upside down";
  return is_level(metrics) ? "level" : "roll " + angle_text(*metrics.roll_deg);
}

std::string roll_sentence(const std::string& name, const Metrics& metrics) {
  if (!metrics.tilt_deg) {
    return name +
           " has given a pose that is not finite or has no direction, or a field of view "
           "that is not between 0° and 180°. Reset to go on.";
  }
  if (!metrics.roll_deg)
    return name + " is within 1° of a pole, where there is no horizon to roll.";
  if (is_level(metrics)) {
    return fmt::format("{} is level{}{}.", name, metrics.upside_down ? ", upside down" : "",
                       metrics.drift_deg ? ": no roll from geometry, and none from rounding" : "");
  }
  const bool is_over_the_top = metrics.upside_down && std::abs(*metrics.tilt_deg) < unseen_deg;
  const std::string state =
      is_over_the_top ? "is level, upside down" : "has rolled " + angle_text(*metrics.roll_deg);
  if (!metrics.start_roll_deg && metrics.rounding_roll_deg) {
    return fmt::format("{} {} since it started at a pole; rounding added {}.", name, state,
                       roll_text(*metrics.rounding_roll_deg));
  }
  return fmt::format("{} {}{}", name, state,
                     causes_text(metrics, metrics.start_roll_deg.value_or(0)));
}

bool swallows_slow_drags(const Spec& spec) { return precision_of(spec).stored_bits < 11; }

std::string growth_text(const Growth& growth) {
  if (growth.exponent < 0.25) return "bounded";
  if (growth.exponent < 0.7) return "random walk";
  if (growth.exponent < 0.85) return "walk and bias";
  return growth.exponent < 1.3 ? "bias" : "runaway";
}

}  // namespace orbitlab::app
