// Built-in rotate drags about the viewport's centre: a press, moves with a frame after each, and a
// release. They are generated as they play, so memory does not grow with their length.
//
//   orbitlab::Gesture("circle:laps=3").play([&](const orbitlab::Event& e) { camera.handle(e); });
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <array>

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
      detail::throw_error(spec.text() + " has " + std::to_string(path_.moves) +
                          " moves, and a gesture may have " + std::to_string(most_moves) +
                          " at most");
    }
  }

  /// The press, the moves and the release. Frames are not counted.
  [[nodiscard]] std::uint64_t event_count() const { return path_.moves + 2; }

  /// The next event, valid until the next call; null after the release.
  const Event* next() {
    if (frame_is_due_) {
      frame_is_due_ = false;
      return &frame_;
    }
    if (next_point_ == point_count_) [[unlikely]]
      return refill();
    return next_move();
  }

  /// Gives `sink` all the events that are left.
  template <class Sink>
  void play(const Sink& sink) {
    while (const Event* event = next()) sink(*event);
  }

 private:
  const Event* next_move() {
    event_.position_px = points_px_[next_point_++];
    frame_is_due_ = true;
    return &event_;
  }

  /// The event that comes when the points at hand are used up.
  ORBITLAB_DETAIL_NOINLINE const Event* refill() {
    if (event_.kind == EventKind::release) return nullptr;
    if (event_.kind == EventKind::frame) {
      event_.kind = EventKind::press;
      path_.fill_px({&event_.position_px, 1});
      return &event_;
    }
    if (moves_made_ == path_.moves) return &(event_ = Event::release());
    point_count_ = std::min<std::uint64_t>(points_px_.size(), path_.moves - moves_made_);
    moves_made_ += point_count_;
    next_point_ = 0;
    path_.fill_px({points_px_.data(), point_count_});
    event_.kind = EventKind::move;
    return next_move();
  }

  detail::Path path_;
  std::uint64_t moves_made_ = 0;
  std::array<glm::dvec2, 64> points_px_{};  ///< Made in batches, to keep `next` short.
  std::size_t point_count_ = 0;
  std::size_t next_point_ = 0;
  bool frame_is_due_ = false;
  Event event_ = Event::frame();  ///< The last one other than a frame; a frame before the press.
  Event frame_ = Event::frame();
};

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
