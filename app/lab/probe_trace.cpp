#include "lab/probe_trace.hpp"

#include "orbitlab/measure/probes.hpp"

namespace orbitlab::lab {
namespace {

/// Nothing for a pose that is not valid, or an event with a number that is not finite.
std::optional<files::Action> action_of_step(const ProbeStep& step) {
  if (const View* view = std::get_if<View>(&step)) {
    if (!is_valid(*view)) return std::nullopt;
    return files::PoseChange{.pose = view->pose, .lens = view->lens};
  }
  const auto& event = std::get<Event>(step);
  if (detail::is_degenerate(event)) return std::nullopt;
  return event;
}

}  // namespace

std::vector<files::Action> probe_actions(std::string_view probe, const CameraFactory& factory,
                                         const Setup& setup, std::size_t most_actions) {
  std::vector<files::Action> actions;
  const auto keep = [&](const ProbeStep& step) {
    if (actions.size() == most_actions) return;
    if (auto action = action_of_step(step)) actions.push_back(std::move(*action));
  };
  // A camera without a twin can still be shown the gesture of `rounding`.
  const CameraFactory twinned{.make = factory.make,
                              .make_twin = factory.make_twin ? factory.make_twin : factory.make};
  run_probe(probe, twinned,
            {.setup = setup,
             .progress = [&](double) { return actions.size() < most_actions; },
             .on_step = keep});
  return actions;
}

std::string probe_value_text(const ProbeResult& result) {
  if (!result.holds) return "not measured";
  if (!result.value) return "broke down";
  // The noise of a double says nothing, and would only widen the column.
  const bool is_noise = result.unit != "units" && *result.value < 1e-9;
  return detail::quantity_text(is_noise ? 0 : *result.value, result.unit);
}

}  // namespace orbitlab::lab
