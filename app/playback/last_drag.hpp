#pragma once

#include "compare/line_up.hpp"
#include "playback/script.hpp"

namespace orbitlab::app {

/// The user's latest drag, kept so that it can be played again.
class LastDrag {
 public:
  /// A longer drag is cut off here.
  static constexpr std::size_t most_events = 20'000;

  [[nodiscard]] bool exists() const { return !finished_.events.empty(); }
  /// The drag, and then a pause in which cameras can coast. Every camera starts from the view that
  /// the one at `index` had at the press.
  [[nodiscard]] Script script(std::size_t index) const;

  /// Call with each of the user's events and frames, which must have a time, before it is applied.
  void follow(const Event& event, const LineUp& line_up);

 private:
  struct Drag {
    std::vector<Setup> starts{};
    std::vector<Event> events{};  ///< Their times count from the press.
    bool has_moved = false;
  };

  Drag finished_;
  std::optional<Drag> under_way_;
  double press_s_ = 0;
};

}  // namespace orbitlab::app
