// The keys that are held down to fly, and the `travel` event that they add up to.
#pragma once

#include <array>

#include "orbitlab/navigation/bindings.hpp"

namespace orbitlab::detail {

class HeldKeys {
 public:
  /// False if it is not one of `keys`.
  bool press(Key key, const TravelKeys& keys) {
    const std::array<Key, 6> by_way{keys.right, keys.left,    keys.up,
                                    keys.down,  keys.forward, keys.back};
    const auto way = static_cast<std::size_t>(std::ranges::find(by_way, key) - by_way.begin());
    if (way < held_.size()) held_[way] = key;
    return way < held_.size();
  }

  /// False if it was not held. The bindings may have changed since it was pressed.
  bool release(Key key) {
    const auto found = std::ranges::find(held_, std::optional(key));
    if (found != held_.end()) found->reset();
    return found != held_.end();
  }

  void release_all() { held_ = {}; }
  void set_boosted(bool is_boosted) { is_boosted_ = is_boosted; }

  /// Each notch scales the speed by 1.1. The speed stays from one flight to the next.
  void change_speed(double notches) {
    if (std::isfinite(notches)) speed_ = std::clamp(speed_ * std::pow(1.1, notches), 0.01, 100.0);
  }
  [[nodiscard]] double speed() const { return speed_; }

  /// The event to send, if it differs from the last one.
  std::optional<Event> take_change(bool is_left_handed) {
    const auto along = [&](std::size_t way) {
      return (held_[way] ? 1.0 : 0.0) - (held_[way + 1] ? 1.0 : 0.0);
    };
    // `0 - x`, unlike `-x`, does not turn 0 into -0.
    const glm::dvec3 direction(is_left_handed ? 0 - along(0) : along(0), along(2), along(4));
    const double factor = direction == glm::dvec3(0) ? 1 : speed_ * (is_boosted_ ? boost : 1);
    const Event travel = Event::travel(direction, factor);
    if (travel == last_sent_) return std::nullopt;
    return last_sent_ = travel;
  }

 private:
  static constexpr double boost = 3;

  std::array<std::optional<Key>, 6> held_{};  ///< Right, left, up, down, forward and back.
  bool is_boosted_ = false;
  double speed_ = 1;
  Event last_sent_ = Event::travel({0, 0, 0});
};

}  // namespace orbitlab::detail
