// Input that can be played: a gesture, a trace, or a list of actions.
#pragma once

#include <memory>

#include "compare/camera_catalog.hpp"
#include "compare/setup_flags.hpp"
#include "orbitlab/measure/gesture.hpp"
#include "playback/travel_frames.hpp"
#include "trace/trace.hpp"

namespace orbitlab::app {

/// Cheap to copy. A copy plays on from the same place, by itself.
class Script {
 public:
  /// `wait_s` of frames follow the release, for cameras to coast in. Throws Error if it is too
  /// long.
  static Script of_gesture(const Spec& gesture, const Setup& setup, double wait_s = 0);
  /// What the trace does not say comes from `base`. Flags win over both. Throws Error.
  static Script of_trace(std::shared_ptr<const Trace> trace, const Setup& base,
                         const SetupFlags& flags = {});
  static Script of_actions(std::string name, std::vector<Action> actions, const Setup& setup);
  /// A file if there is one of that name, and else a gesture. Throws Error.
  static Script open(const std::string& input, const Setup& base, const SetupFlags& flags);

  [[nodiscard]] const std::string& name() const { return name_; }
  /// Where the cameras start.
  [[nodiscard]] const Setup& setup() const { return setup_; }
  /// The same after the rows that come before its first input, where a recording has its own.
  [[nodiscard]] Setup opening() const;
  /// The cameras that it starts with; none if it names none. Throws Error with the line.
  [[nodiscard]] std::vector<NamedSpec> cameras(CameraCatalog& catalog) const;
  [[nodiscard]] const std::optional<Spec>& gesture() const { return gesture_spec_; }
  /// Null unless it is one.
  [[nodiscard]] const std::shared_ptr<const Trace>& trace() const { return trace_; }

  /// In steps. The frames that a trace implies are none.
  [[nodiscard]] std::uint64_t length() const { return length_; }
  [[nodiscard]] std::uint64_t position() const { return position_; }
  [[nodiscard]] bool is_at_end() const { return position_ == length_ && !owes_frame_; }

  /// Valid until the next call. Null at the end.
  const Action* next();
  /// A log's pose after the action that `next` gave.
  [[nodiscard]] std::optional<Pose> observed_pose() const;
  /// The file and line of that action, or the script's name: the start of a message.
  [[nodiscard]] std::string where() const;

 private:
  Script(std::string name, const Setup& setup) : name_(std::move(name)), setup_(setup) {}
  void read_start();
  void refuse_endless_travel() const;
  void next_row();
  [[nodiscard]] std::string where_row(std::size_t row) const;

  std::string name_;
  Setup setup_;
  SetupFlags flags_;
  std::vector<std::size_t> camera_rows_;
  std::optional<Spec> gesture_spec_;
  std::optional<Gesture> gesture_;
  std::shared_ptr<const Trace> trace_;
  std::shared_ptr<const std::vector<Action>> actions_;
  std::size_t start_rows_ = 0;  ///< Those before the first input.
  std::uint64_t length_ = 0;
  std::uint64_t position_ = 0;
  bool owes_frame_ = false;
  std::optional<TravelFrames> travel_frames_;  ///< For a trace that travels and has no frames.
  Action action_;
};

/// Calls `apply`, and puts the script's file and line before any Error from it.
template <class Apply>
auto at_line_of(const Script& script, const Apply& apply) {
  try {
    return apply();
  } catch (const Error& error) {
    throw Error(script.where() + ": " + error.what());
  }
}

}  // namespace orbitlab::app
