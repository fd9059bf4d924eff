// A strategy's State lists its numbers once, in `each(visit)`, calling `visit(name, number…)`.
// Rounding, display, saving and restoring all follow from that list.
#pragma once

#include <span>

#include "orbitlab/camera_info.hpp"
#include "orbitlab/detail/rounding.hpp"
#include "orbitlab/maths/eye_and_up.hpp"
#include "orbitlab/pose.hpp"

namespace orbitlab::detail {

template <class State>
void round_state(State& state, int stored_bits) {
  if (stored_bits >= float_bits) return;
  state.each([=](const char*, auto&... numbers) { (round_in_place(numbers, stored_bits), ...); });
}

ORBITLAB_DETAIL_BEGIN_COLD

template <class State>
std::vector<StoredNumbers> named_numbers(State state) {
  std::size_t count = 0;
  state.each([&](const char*, auto&...) { ++count; });
  std::vector<StoredNumbers> groups(count);
  StoredNumbers* group = groups.data();
  state.each([&](const char* name, auto&... numbers) {
    group->name = name;
    group++->values = {static_cast<double>(numbers)...};
  });
  return groups;
}

template <class State>
std::size_t count_numbers(State state) {
  std::size_t count = 0;
  state.each([&](const char*, auto&... numbers) { count += sizeof...(numbers); });
  return count;
}

template <class State>
std::vector<double> flat_numbers(State state) {
  std::vector<double> flat(count_numbers(state));
  std::size_t next = 0;
  state.each(
      [&](const char*, auto&... numbers) { ((flat[next++] = static_cast<double>(numbers)), ...); });
  return flat;
}

/// False, with nothing changed, unless `flat` holds as many numbers as the state.
template <class State>
bool load_numbers(State& state, std::span<const double> flat) {
  if (flat.size() != count_numbers(state)) return false;
  std::size_t next = 0;
  state.each([&](const char*, auto&... numbers) {
    ((numbers = static_cast<std::remove_reference_t<decltype(numbers)>>(flat[next++])), ...);
  });
  return true;
}

/// Valid, with enough bits between the eye and the target to tell a direction in double, and near
/// enough to the origin for a matrix of floats.
inline bool is_usable(const Pose& pose) {
  const double distance = distance_of(pose);
  const double reach = largest_component(pose.target);
  return is_valid(pose) && distance > reach * 0x1p-46 && distance + reach < 1e36;
}

/// Whether `a` is usable, and differs from `b` by no more than the rounding of a float.
inline bool is_nearly_same(const Pose& a, const Pose& b) {
  const double tolerance = 1e-6 * distance_of(b);
  return is_usable(a) && glm::length(a.eye - b.eye) <= tolerance &&
         glm::length(a.target - b.target) <= tolerance &&
         angle_between_deg(basis_of(a), basis_of(b)) < 1e-4;
}

ORBITLAB_DETAIL_END_COLD

/// The state of a strategy that stores vectors: an eye, a target and an up.
template <class T>
struct VectorState {
  Vec3<T> eye{0, 0, 5};
  Vec3<T> target{0};
  Vec3<T> up{0, 1, 0};

  template <class Visit>
  void each(const Visit& visit) {
    visit("eye", eye.x, eye.y, eye.z);
    visit("target", target.x, target.y, target.z);
    visit("up", up.x, up.y, up.z);
  }

  [[nodiscard]] maths::EyeAndUp<T> vectors() const { return {.e = eye - target, .up = up}; }

  [[nodiscard]] Pose pose() const {
    return {.eye = glm::dvec3(eye), .target = glm::dvec3(target), .up = glm::dvec3(up)};
  }

  /// Whether up × e can be normalised: that rules out NaN, overflow, e = 0, and up along e.
  [[nodiscard]] bool is_sound() const {
    const Vec3<T> across = glm::cross(up, eye - target);
    return std::isnormal(glm::dot(across, across));
  }

  /// BᵀB - I for B = [unit(e), up].
  [[nodiscard]] double basis_error() const {
    const Vec3<Wide<T>> wide_up(up);
    const Vec3<Wide<T>> back = glm::normalize(Vec3<Wide<T>>(eye) - Vec3<Wide<T>>(target));
    return static_cast<double>(
        std::max(std::abs(glm::dot(wide_up, wide_up) - 1), std::abs(glm::dot(wide_up, back))));
  }
};

}  // namespace orbitlab::detail
