#include "playback/probe_trace.hpp"

#include "orbitlab/measure/probes.hpp"
#include "trace/trace_writer.hpp"

namespace orbitlab::app {
namespace {

/// Nothing for a pose that is not valid: every camera here refuses it, and so does a trace.
std::optional<Action> action_of_step(const ProbeStep& step) {
  if (const View* view = std::get_if<View>(&step)) {
    if (!is_valid(*view)) return std::nullopt;
    return PoseChange{.pose = view->pose, .lens = view->lens};
  }
  return std::get<Event>(step);
}

Observation observe_step(MeasuredCamera& measured, const ProbeStep& step) {
  if (const View* view = std::get_if<View>(&step)) {
    measured.set_view(*view);
  } else {
    measured.handle(std::get<Event>(step));
  }
  return {.pose = measured.camera().goal_view().pose, .metrics = measured.metrics()};
}

}  // namespace

std::vector<Action> probe_actions(std::string_view probe, const CameraFactory& factory,
                                  const Setup& setup, std::size_t most_actions) {
  std::vector<Action> actions;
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

void write_failure_trace(const std::filesystem::path& path, const ProbeResult& failure,
                         const CameraFactory& factory, const Setup& setup,
                         const std::optional<std::string>& camera_row) {
  constexpr std::uint64_t most_logged_steps = 100'000;  // About 30 MB.
  std::optional<MeasuredCamera> logged;
  if (!camera_row && failure.steps_to_failure <= most_logged_steps) {
    // The probe may have begun elsewhere, with a camera that refuses the setup's view.
    Setup start = setup;
    for (const Action& action : probe_actions(failure.name, factory, setup, 2)) {
      if (const auto* change = std::get_if<PoseChange>(&action)) {
        start.view.pose = change->pose;
      }
    }
    logged.emplace(factory, start);
  }
  TraceWriter writer(path, logged ? TraceColumns::with_observations : TraceColumns::actions);
  if (camera_row) writer.write(CameraChange{.spec = *camera_row});
  if (setup.world != World{}) writer.write(WorldChange{setup.world});
  std::uint64_t steps = 0;
  const auto write = [&](const ProbeStep& step) {
    const std::optional<Action> action = action_of_step(step);
    if (++steps > failure.steps_to_failure || !action) return;
    if (logged) {
      writer.write(*action, observe_step(*logged, step));
    } else {
      writer.write(*action);
    }
  };
  run_probe(failure.name, factory,
            {.setup = setup,
             .progress = [&](double) { return steps < failure.steps_to_failure; },
             .on_step = write});
  writer.commit();
}

std::string probe_value_text(const ProbeResult& result) {
  if (!result.holds) return "not measured";
  if (!result.value) return "broke down";
  // The noise of a double says nothing, and would only widen the column.
  const bool is_noise = result.unit != "units" && *result.value < 1e-9;
  return detail::quantity_text(is_noise ? 0 : *result.value, result.unit);
}

}  // namespace orbitlab::app
