// Which columns a row has, from their names.
#pragma once

#include "trace/csv_reader.hpp"
#include "trace/trace_form.hpp"

namespace orbitlab::app {

/// A column, and its place in a row.
struct Field {
  static constexpr std::size_t absent = SIZE_MAX;

  std::string_view name{};
  std::size_t place = absent;

  [[nodiscard]] bool exists() const { return place != absent; }
  [[nodiscard]] std::string_view in(CsvCells cells) const {
    return place < cells.size() ? cells[place] : std::string_view();
  }
  bool operator==(const Field&) const = default;
};

/// The columns that are read. Any others are ignored.
struct Columns {
  Field time, event, x, y, dx, dy, amount, spec, details, button, buttons;
  bool names_milliseconds = false;
  PoseForm pose_form = PoseForm::none;
  std::vector<Field> pose{};
  std::string lacks{};    ///< What is missing, if there is a part of a look-at and no whole pose.
  std::size_t count = 0;  ///< With the ignored ones.

  [[nodiscard]] bool has_pointer() const {
    return (x.exists() && y.exists()) || (dx.exists() && dy.exists());
  }
  /// Those that exist, but for the buttons, which only a press is asked for.
  [[nodiscard]] std::vector<Field> fields() const;
  bool operator==(const Columns&) const = default;
};

/// "eye_x", "Eye X" and "eyeX" are one name, and so are "x" and "x (px)".
std::string squeezed_column_name(std::string_view cell);

std::size_t known_name_count(const std::vector<std::string>& names);

/// Where no column is named `event`, one such as `type` whose cell holds an event gets that name.
void name_event_column(std::vector<std::string>& names, const std::vector<std::string>& cells);

/// Nothing if the names are not those of a header. Throws Error if one comes twice.
std::optional<Columns> columns_named(const std::vector<std::string>& names);
/// Throws Error.
void require_whole_pose(const Columns& columns);

}  // namespace orbitlab::app
