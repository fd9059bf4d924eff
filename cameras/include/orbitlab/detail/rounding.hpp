// Emulated low precision, and how close to its target a camera can get at a given precision.
#pragma once

#include <bit>
#include <cstdint>
#include <limits>

#include "orbitlab/detail/math.hpp"

namespace orbitlab::detail {

inline constexpr int float_bits = std::numeric_limits<float>::digits;
inline constexpr int fewest_stored_bits = 8;

/// Rounds to nearest-even at `bits` significant bits. Only floats are ever cut down.
template <class T>
T rounded(T value, int bits) {
  if constexpr (std::is_same_v<T, float>) {
    if (bits >= float_bits || !std::isfinite(value)) return value;
    const auto dropped = static_cast<std::uint32_t>(float_bits - bits);
    const auto raw = std::bit_cast<std::uint32_t>(value);
    const std::uint32_t below_half = (1U << (dropped - 1U)) - 1U;
    const std::uint32_t odd = (raw >> dropped) & 1U;
    return std::bit_cast<float>(((raw + below_half + odd) >> dropped) << dropped);
  } else {
    return value;
  }
}

template <class T>
ORBITLAB_DETAIL_NOINLINE void round_in_place(T& value, int bits) {
  value = rounded(value, bits);
}

template <class T>
constexpr int significant_bits(int stored_bits) {
  return std::is_same_v<T, float> ? stored_bits : std::numeric_limits<T>::digits;
}

enum class Toward : std::uint8_t { down, up };

/// The nearest storable number on one side of `value`, so that rounding cannot cross a limit.
template <class T>
T rounded_toward(Toward side, double value, int stored_bits) {
  int exponent = 0;
  std::frexp(value, &exponent);
  const int shift = significant_bits<T>(stored_bits) - exponent;
  const double scaled = std::ldexp(value, shift);
  return static_cast<T>(
      std::ldexp(side == Toward::up ? std::ceil(scaled) : std::floor(scaled), -shift));
}

/// No less than a unit in the last place of any of the target's coordinates.
template <class T>
double last_place_of(const glm::dvec3& target, int stored_bits) {
  // Poses are handed out in double, and need some bits left over to tell a direction.
  constexpr int most_useful_bits = 40;
  const int bits = std::min(significant_bits<T>(stored_bits), most_useful_bits);
  return largest_component(target) / static_cast<double>(std::uint64_t{1} << (bits - 1));
}

/// The least distance at which a zoom out by the share `growth` still moves the eye by two units
/// in the last place of the target's coordinates.
template <class T>
double least_distance(const glm::dvec3& target, int stored_bits, double growth) {
  // Keeps squared lengths well inside the range of a float.
  constexpr double absolute_floor = 1e-12;
  return std::max(absolute_floor,
                  2 * last_place_of<T>(target, stored_bits) / std::max(growth, 1e-4));
}

}  // namespace orbitlab::detail
