// The words of the trace format, for its reader and its writer.
#pragma once

#include <array>
#include <string_view>

#include "trace/action.hpp"

namespace orbitlab::app {

inline constexpr std::string_view trace_tag = "orbitlab trace";
inline constexpr std::string_view trace_version = "1";

enum class Column : std::uint8_t { time, event, x, y, amount, spec, details, first_of_pose };

inline constexpr std::size_t pose_column_count = 9;
/// In the order of Column.
inline constexpr std::array<std::string_view, 16> column_names{
    "time",  "event", "x",        "y",        "amount",   "spec", "details", "eye_x",
    "eye_y", "eye_z", "target_x", "target_y", "target_z", "up_x", "up_y",    "up_z"};

constexpr Column pose_column(std::size_t i) {
  return static_cast<Column>(static_cast<std::size_t>(Column::first_of_pose) + i);
}
constexpr std::string_view name_of(Column column) {
  return column_names[static_cast<std::size_t>(column)];
}

/// A word of the `event` column that stands for an Event.
struct EventWord {
  std::string_view word;
  EventKind kind;
  DragKind drag = DragKind::rotate;
};

/// The commonest come first.
inline constexpr std::array<EventWord, 14> event_words{{
    {"move", EventKind::move},
    {"frame", EventKind::frame},
    {"wheel", EventKind::wheel},
    {"rotate", EventKind::press, DragKind::rotate},
    {"pan", EventKind::press, DragKind::pan},
    {"zoom", EventKind::press, DragKind::zoom},
    {"release", EventKind::release},
    {"cancel", EventKind::cancel},
    {"resize", EventKind::resize},
    {"pivot", EventKind::pivot},
    {"focus", EventKind::focus},
    {"fit", EventKind::fit},
    {"axis_view", EventKind::axis_view},
    {"toggle_projection", EventKind::toggle_projection},
}};

inline constexpr std::string_view pose_word = "pose";
inline constexpr std::string_view camera_word = "camera";
inline constexpr std::string_view removal_word = "remove_camera";
inline constexpr std::string_view world_word = "world";

/// Whether the `x` and `y` columns mean something for it.
constexpr bool has_position(EventKind kind) {
  return kind == EventKind::move || kind == EventKind::press || kind == EventKind::wheel ||
         kind == EventKind::resize;
}

/// The `details` cell, for what has no column: key=value, with spaces between. Mostly empty.
std::string details_of(const Action& action);
/// Throws Error with the cause. Unknown keys are passed over.
void apply_details(Action& action, std::string_view details);

}  // namespace orbitlab::app
