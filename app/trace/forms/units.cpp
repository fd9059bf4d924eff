#include "trace/forms/units.hpp"

#include <fmt/format.h>

#include "core/helpers.hpp"
#include "trace/trace_format.hpp"

namespace orbitlab::app {
namespace {

constexpr std::size_t fewest_samples = 8;
constexpr std::size_t enough_samples = 200;

/// The steps of time between neighbouring events of one kind, the least first.
std::vector<double> time_steps(const Trace& trace, EventKind kind) {
  constexpr std::size_t enough_rows = 5000;
  std::vector<double> steps;
  std::optional<double> before;
  for (std::size_t row = 0; row < std::min(trace.size(), enough_rows); ++row) {
    const std::optional<Event> event = trace.event(row);
    if (!event || event->kind != kind || !event->time_s || is_degenerate(*event)) continue;
    if (before && event->time_s > before) steps.push_back(*event->time_s - *before);
    before = event->time_s;
  }
  std::ranges::sort(steps);
  return steps;
}

/// Calls `visit` with each pointer event and the viewport at the time, until it returns false.
template <class Visit>
void visit_pointer(const Trace& trace, std::optional<Viewport> viewport, const Visit& visit) {
  for (std::size_t row = 0; row < trace.size(); ++row) {
    std::optional<Event> event = trace.event(row);
    if (!event || !has_position(event->kind) || is_degenerate(*event)) continue;
    if (event->kind == EventKind::resize) {
      const Viewport size{.width_px = event->position_px.x, .height_px = event->position_px.y};
      if (!size.is_empty()) viewport = size;
    } else if (!visit(row, *event, viewport)) {
      return;
    }
  }
}

bool is_whole_px(const glm::dvec2& at_px) { return glm::length(at_px - glm::round(at_px)) < 0.02; }

glm::dvec2 centred_to_px(const glm::dvec2& at, const Viewport& viewport) {
  return glm::dvec2(1 + at.x, 1 - at.y) * viewport.center_px();
}

/// What the positions of a pointer that stays near the origin say of their unit.
struct PointerSample {
  bool is_small = true;
  bool has_fractions = false;
  bool lacks_viewport = false;
  std::size_t count = 0;
  std::size_t negatives = 0;
  bool presses_below_zero = false;
  bool is_on_centred_pixels = true;
  bool is_on_corner_pixels = true;
};

PointerSample sample_pointer(const Trace& trace, const LogConventions& conventions) {
  constexpr double furthest = 1.9;  // A drag may leave the window.
  PointerSample sample;
  visit_pointer(
      trace, conventions.viewport, [&](std::size_t, const Event& event, const auto& size) {
        const glm::dvec2& at = event.position_px;
        sample.is_small = std::max(std::abs(at.x), std::abs(at.y)) <= furthest;
        sample.has_fractions = sample.has_fractions || !is_whole_px(at);
        sample.lacks_viewport = sample.lacks_viewport || !size;
        ++sample.count;
        if (std::min(at.x, at.y) < 0) {
          ++sample.negatives;
          sample.presses_below_zero = sample.presses_below_zero || event.kind == EventKind::press;
        }
        if (size && sample.count <= enough_samples) {
          sample.is_on_centred_pixels =
              sample.is_on_centred_pixels && is_whole_px(centred_to_px(at, *size));
          sample.is_on_corner_pixels =
              sample.is_on_corner_pixels && is_whole_px(at * size->size_px());
        }
        return sample.is_small;
      });
  return sample;
}

}  // namespace

void convert_milliseconds(Trace& trace) {
  for (std::size_t row = 0; row < trace.size(); ++row) {
    const std::optional<Event> event = trace.event(row);
    if (event && event->time_s) trace.set_event(row, event->at(*event->time_s / 1000));
  }
}

void settle_time_unit(Trace& trace) {
  std::vector<double> steps = time_steps(trace, EventKind::frame);
  const bool has_frames = steps.size() >= fewest_samples;
  if (!has_frames) steps = time_steps(trace, EventKind::move);
  if (steps.size() < fewest_samples) return;
  const double usual = steps[steps.size() / 2];
  if (usual < 0.9) return;
  // Steps of exactly 1 may as well count frames, and 250 ms is too slow to drag by.
  const bool is_ms = usual <= 250 && (steps.front() != 1 || steps.back() != 1);
  if (is_ms) convert_milliseconds(trace);
  trace.form().notes.push_back(fmt::format(
      "Time rises by about {:.3g} from {} to the next, {}", usual,
      has_frames ? "one frame" : "one move",
      is_ms ? "so it was read as milliseconds."
            : "which is too much for seconds, and does not show its unit. Give it in seconds, or "
              "leave it out: damping cannot be fitted like this."));
}

bool settle_pointer_unit(Trace& trace, const LogConventions& conventions) {
  const PointerSample sample = sample_pointer(trace, conventions);
  if (!sample.is_small || !sample.has_fractions || sample.count < fewest_samples) return false;
  // A press lies in the window, and a pointer lies on whole pixels more often than not.
  const bool is_centred = sample.presses_below_zero || 4 * sample.negatives > sample.count ||
                          sample.is_on_centred_pixels;
  const bool is_from_corner = !is_centred && sample.is_on_corner_pixels && sample.negatives == 0;
  TraceForm& form = trace.form();
  if (sample.lacks_viewport || (!is_centred && !is_from_corner)) {
    form.has_doubtful_pointer = true;
    form.notes.push_back(fmt::format(
        "The pointer is normalised, and could not be converted, since {}. Log x and y in pixels "
        "from the top left{}.",
        sample.lacks_viewport ? "the viewport's size is not known"
                              : "it could run from 0 to 1 or from -1 to 1",
        sample.lacks_viewport ? ", or add a resize row, or give --viewport" : ""));
    return false;
  }
  visit_pointer(trace, conventions.viewport, [&](std::size_t row, Event& event, const auto& size) {
    glm::dvec2& at = event.position_px;
    at = is_centred ? centred_to_px(at, *size) : at * size->size_px();
    // Printing has moved it off its pixel.
    if (sample.is_on_centred_pixels || is_from_corner) at = is_whole_px(at) ? glm::round(at) : at;
    trace.set_event(row, event);
    return true;
  });
  form.notes.push_back(
      fmt::format("The pointer is normalised. It was converted to pixels, as running {} across "
                  "each side of the "
                  "viewport.",
                  is_centred ? "from -1 to 1, with y up," : "from 0 to 1"));
  return is_centred;
}

void flip_pointer_y(Trace& trace, const LogConventions& conventions) {
  trace.form().has_flipped_y = true;
  visit_pointer(trace, conventions.viewport, [&](std::size_t row, Event& event, const auto& size) {
    event.position_px.y = size.value_or(Viewport{}).height_px - event.position_px.y;
    trace.set_event(row, event);
    return true;
  });
}

}  // namespace orbitlab::app
