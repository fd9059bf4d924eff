// Built-in rotate drags about the viewport's centre: a press, moves with a frame after each, and a
// release. They are generated as they play, so memory does not grow with their length.
//
//   orbitlab::Gesture("circle:laps=3").play([&](const orbitlab::Event& e) { camera.handle(e); });
#pragma once

#include <functional>

#include "orbitlab/event.hpp"
#include "orbitlab/measure/detail/paths.hpp"

namespace orbitlab {

struct GestureEntry {
  Spec defaults;
  std::string summary{};
};

inline std::vector<GestureEntry> gestures() {
  std::vector<GestureEntry> entries;
  for (const detail::PathKind& kind : detail::path_kinds()) {
    entries.push_back({.defaults = kind.defaults, .summary = kind.summary});
  }
  return entries;
}

/// Throws Error, with what is allowed and the nearest match.
inline Spec parse_gesture(std::string_view spec_text) {
  std::vector<Spec> known;
  for (const GestureEntry& entry : gestures()) known.push_back(entry.defaults);
  return detail::parse_spec(spec_text, known, "gesture");
}

/// A copy carries on from the same place, by itself.
class Gesture {
 public:
  static constexpr std::uint64_t most_moves = 10'000'000'000;

  /// Throws Error for a bad spec, or one of more than `most_moves`.
  explicit Gesture(std::string_view spec_text, const Viewport& viewport = {})
      : Gesture(parse_gesture(spec_text), viewport) {}

  explicit Gesture(const Spec& spec, const Viewport& viewport = {})
      : path_(detail::make_path(spec, viewport)) {
    if (path_.moves > most_moves) {
      throw Error(spec.text() + " has " + std::to_string(path_.moves) +
                  " moves, and a gesture may have " + std::to_string(most_moves) + " at most");
    }
  }

  /// The press, the moves and the release. Frames are not counted.
  [[nodiscard]] std::uint64_t event_count() const { return path_.moves + 2; }

  /// The next event, valid until the next call; null after the release.
  const Event* next() {
    const std::uint64_t index = index_++;
    const std::uint64_t release_index = 2 * path_.moves + 1;
    if (index > release_index) return nullptr;
    if (index == release_index) {
      event_ = Event::release();
    } else if (index % 2 == 0 && index > 0) {
      return &frame_;
    } else {
      event_.kind = index == 0 ? EventKind::press : EventKind::move;
      event_.position_px = path_.next_point_px();
    }
    return &event_;
  }

  /// Gives `sink` all the events that are left.
  template <class Sink>
  void play(const Sink& sink) {
    while (const Event* event = next()) sink(*event);
  }

 private:
  detail::Path path_;
  std::uint64_t index_ = 0;
  Event event_;
  Event frame_ = Event::frame();
};

}  // namespace orbitlab
