// The words of the trace format, for its reader and its writer.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "trace/action.hpp"

namespace orbitlab::app {

inline constexpr std::string_view trace_tag = "orbitlab trace";
inline constexpr std::string_view trace_version = "1";

inline constexpr std::size_t pose_column_count = 9;
inline constexpr std::array<std::string_view, pose_column_count> pose_column_names{
    "eye_x", "eye_y", "eye_z", "target_x", "target_y", "target_z", "up_x", "up_y", "up_z"};

/// A word of the `event` column that stands for an Event.
struct EventWord {
  std::string_view word;
  EventKind kind;
  DragKind drag = DragKind::rotate;
};

/// The commonest come first.
inline constexpr std::array<EventWord, 18> event_words{{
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
    {"look", EventKind::press, DragKind::look},
    {"roll", EventKind::press, DragKind::roll},
    {"travel", EventKind::travel},
    {"translate", EventKind::translate},
}};

/// These are read, and never written.
inline constexpr std::array<EventWord, 7> browser_words{{
    {"pointermove", EventKind::move},
    {"mousemove", EventKind::move},
    {"pointerdown", EventKind::press},
    {"mousedown", EventKind::press},
    {"pointerup", EventKind::release},
    {"mouseup", EventKind::release},
    {"pointercancel", EventKind::cancel},
}};

/// Null if it is not among them.
inline const EventWord* find_word(std::span<const EventWord> words, std::string_view word) {
  const auto found = std::ranges::find(words, word, &EventWord::word);
  return found == words.end() ? nullptr : &*found;
}

/// Null if the word, in lower case, stands for no Event.
inline const EventWord* event_named(std::string_view word) {
  const EventWord* ours = find_word(event_words, word);
  return ours != nullptr ? ours : find_word(browser_words, word);
}

inline constexpr std::string_view pose_word = "pose";
inline constexpr std::string_view camera_word = "camera";
inline constexpr std::string_view removal_word = "remove_camera";
inline constexpr std::string_view world_word = "world";

/// All that the `event` column may hold.
std::vector<std::string> all_event_words();

/// Whether a row of that kind is not whole without its `details`.
constexpr bool needs_details(EventKind kind) {
  return kind == EventKind::focus || kind == EventKind::fit || kind == EventKind::axis_view ||
         kind == EventKind::travel || kind == EventKind::translate;
}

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
