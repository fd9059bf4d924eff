#pragma once

#include <chrono>

#include "compare/line_up.hpp"
#include "playback/script.hpp"

namespace orbitlab::app {

struct PlayOptions {
  double speed = 1;  ///< Seconds of the script to a second.
  bool loops = false;
  /// Whether the script's camera rows count.
  bool follows_camera_rows = false;
  /// If they do, and it names the cameras that it starts with: those.
  std::vector<NamedSpec> recorded_cameras{};
  /// Gets a log's poses as they come.
  std::function<void(const Pose&)> observe{};
};

/// Plays a script on a line-up: in time, by steps, or straight to a place.
class Player {
 public:
  /// Leaves the cameras alone until it is told to play, step or seek.
  Player(LineUp& line_up, Script script, PlayOptions options);

  /// At its start.
  [[nodiscard]] const Script& script() const { return start_; }
  [[nodiscard]] PlayOptions& options() { return options_; }
  [[nodiscard]] const PlayOptions& options() const { return options_; }
  [[nodiscard]] std::uint64_t position() const { return goal_.value_or(script_.position()); }
  [[nodiscard]] bool is_playing() const { return is_playing_; }
  [[nodiscard]] bool is_busy() const { return is_playing_ || goal_.has_value(); }
  [[nodiscard]] bool is_at_end() const { return is_attached_ && script_.is_at_end(); }
  /// Whether the cameras are where the script has put them.
  [[nodiscard]] bool is_attached() const { return is_attached_; }

  /// From the start, if it is at the end or the cameras have been moved since.
  void play();
  void pause() { is_playing_ = false; }
  /// Up to and with the next frame.
  void step();
  /// Going back means playing from the start, since no camera can be run backward. `advance`
  /// does the work.
  void seek(std::uint64_t position);
  /// The user has taken the cameras over.
  void detach();

  /// Works for a few milliseconds at most, so that the window stays responsive.
  void advance(double passed_s);

 private:
  void rewind();
  /// Says whether it was a frame.
  bool play_one();

  LineUp* line_up_;
  Script start_;
  Script script_;
  PlayOptions options_;
  bool is_playing_ = false;
  bool is_attached_ = false;
  std::optional<std::uint64_t> goal_;
  double owed_s_ = 0;
};

}  // namespace orbitlab::app
