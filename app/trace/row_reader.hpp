// Turns rows of cells into the rows of a Trace.
#pragma once

#include "core/lenient_numbers.hpp"
#include "trace/forms/pose_maker.hpp"
#include "trace/trace_format.hpp"
#include "trace/trace_header.hpp"

namespace orbitlab::app {

/// The trace must outlive it.
class RowReader {
 public:
  RowReader(Trace& trace, const TraceHeader& header, const LogConventions& conventions);

  /// For the rows from here on: each line of JSON has its own. Throws Error with the cause.
  void use(Columns columns);
  /// The row must not be blank. Throws Error with the cause.
  void read(CsvCells cells, std::size_t line);
  /// The last row came after a repeated header. If the program had started again, this puts the
  /// cameras at its new start.
  void allow_for_restart();
  /// Call after the last row.
  void finish();

  [[nodiscard]] const LenientNumbers& numbers() const { return numbers_; }
  /// Whether any press was a browser's or a button's, and so did not say what its drag does.
  [[nodiscard]] bool has_raw_presses() const { return has_raw_presses_; }

  /// Where the first delta was added to, if there was one.
  [[nodiscard]] const std::optional<glm::dvec2>& delta_origin_px() const {
    return delta_origin_px_;
  }

 private:
  double number(const Field& field);
  [[noreturn]] void refuse_number(const Field& field) const;
  /// Null if the row has none.
  const Pose* read_pose();
  void read_event(EventKind kind, DragKind drag);
  glm::dvec2 position_or_delta(EventKind kind);
  void read_move();
  /// `drag` is what its button stands for.
  void read_raw_press(DragKind drag);
  void read_browser_press();
  void read_unnamed_row();
  void read_unusual_row();
  std::size_t camera_index();
  void add_with_details(Action action);

  Trace& trace_;
  Columns columns_;
  LenientNumbers numbers_;
  PoseMaker poses_;
  bool has_events_;
  bool is_json_;  ///< Then a press may have x and y, or nothing, and the moves dx and dy.
  bool is_left_handed_;
  bool has_raw_presses_ = false;
  bool has_press_rows_ = false;
  std::optional<DragKind> held_drag_;  ///< By the `buttons` of the last move.
  /// The presses of other buttons than the left, by row. They count if no poses say more.
  std::vector<std::pair<std::size_t, DragKind>> button_drags_;
  glm::dvec2 middle_px_;
  glm::dvec2 pointer_px_;
  std::optional<glm::dvec2> delta_origin_px_;
  std::size_t first_pose_place_ = Field::absent;
  CsvCells cells_;
  std::size_t line_ = 0;
  Event event_;  ///< Reused, since to clear a new one for each row takes a tenth of the time.
  PoseNumbers pose_numbers_{};
  Pose pose_;
};

}  // namespace orbitlab::app
