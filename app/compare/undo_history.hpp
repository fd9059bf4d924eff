#pragma once

#include <deque>
#include <filesystem>

#include "compare/compared_camera.hpp"
#include "orbitlab/navigation/bindings.hpp"
#include "trace/action.hpp"

namespace orbitlab::app {

/// All that an undo brings back.
struct LineUpState {
  std::vector<PlacedCamera> cameras{};
  std::optional<std::vector<PlacedCamera>> put_aside{};  ///< The user's, while others are on show.
  std::filesystem::path model{};
  glm::dvec3 world_up{0, 1, 0};
  Bindings bindings{};
  bool orbit_about_pick = false;
  /// Changes when another line-up is opened, and so tells which file Save is to write.
  unsigned line_up_number = 0;
  /// The camera whose turn per pixel the others are kept at.
  std::optional<std::size_t> turn_rate_leader{};

  /// Views are no part of it: looking around is not a change to undo.
  [[nodiscard]] bool has_set_up_of(const LineUpState& other) const;
};

/// Keeps whole states and not single edits, so no kind of change can be left out of it.
class UndoHistory {
 public:
  static constexpr std::size_t most_steps = 500;

  explicit UndoHistory(LineUpState start) : present_(std::move(start)) {}

  [[nodiscard]] const LineUpState& present() const { return present_; }
  [[nodiscard]] bool can_undo() const { return !past_.empty(); }
  [[nodiscard]] bool can_redo() const { return !future_.empty(); }

  /// A step that can be undone has led here.
  void step_to(LineUpState state);
  /// The present has changed by no step of the user's.
  void amend(LineUpState state) { present_ = std::move(state); }
  /// These change `present`, if there is a step to take.
  void undo() { move(past_, future_); }
  void redo() { move(future_, past_); }

 private:
  void move(std::deque<LineUpState>& from, std::deque<LineUpState>& to);

  std::deque<LineUpState> past_;
  LineUpState present_;
  std::deque<LineUpState> future_;
};

/// What differs, in a few words: "Rotate of trackball, from 1 to 2".
std::string change_text(const LineUpState& before, const LineUpState& after);

/// The actions that turn one list of cameras into another. A camera that is in both is left alone
/// or retuned, so it keeps its view and its measurement.
std::vector<Action> changes_between(std::span<const NamedSpec> now,
                                    std::span<const PlacedCamera> wanted);

}  // namespace orbitlab::app
