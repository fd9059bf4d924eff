#include "playback/experiments.hpp"

#include <fmt/format.h>

#include "compare/camera_catalog.hpp"
#include "compare/metric_text.hpp"
#include "core/helpers.hpp"

namespace orbitlab::app {
namespace {

std::string result_text(std::string_view key, const CameraStatus& camera, const Session& session) {
  if (key == "attitude") return attitude_text(camera.metrics);
  if (key == "enclosed_deg" && camera.ball) {
    return angle_text(session.trail().enclosed_deg(*camera.ball));
  }
  if (key == "elevation_deg" && is_valid(camera.goal_view)) {
    const glm::dvec3 back =
        basis_of(session.line_up().world()).to_local(basis_of(camera.goal_view.pose).back);
    return angle_text(to_deg(std::atan2(back.y, std::hypot(back.x, back.z))));
  }
  if ((key == "flown" || key == "climbed") && session.followed() && is_valid(camera.goal_view)) {
    const World& world = session.line_up().world();
    const glm::dvec3 way =
        (camera.goal_view.pose.target - session.followed()->point) / world.scene_radius;
    return fmt::format("{:.2f}",
                       key == "flown" ? glm::length(way) : std::abs(glm::dot(way, unit(world.up))));
  }
  for (const MetricField& field : metric_fields) {
    const std::optional<double>& value = camera.metrics.*field.member;
    if (field.key == key && value) return angle_text(*value);
  }
  return "(undefined)";
}

}  // namespace

const Experiment& find_experiment(std::string_view name) {
  std::vector<std::string> names;
  for (const Experiment& experiment : experiments()) {
    if (experiment.name == name) return experiment;
    names.push_back(experiment.name);
  }
  throw Error(unknown_word_message("experiment", name, names));
}

void start_experiment(Session& session, const Experiment& experiment) {
  Setup setup = session.home();
  // The explanations speak of a level start in the usual viewport.
  setup.viewport = {};
  setup.view = seen_from(setup.view, setup.world, experiment.start.value_or(Direction{}));
  const Script script =
      experiment.script != nullptr
          ? experiment.script(session.course(), setup)
          : Script::of_gesture(parse_gesture(experiment.gesture), setup, experiment.wait_s);
  session.borrow(session.catalog().line_up(experiment.cameras), script.setup());
  session.play(script, {.speed = experiment.speed});
}

std::string explain(const Experiment& experiment, const Session& session) {
  const std::vector<CameraStatus> cameras = session.statuses();
  std::string text = experiment.explanation;
  for (auto open = text.find('{'); open != std::string::npos; open = text.find('{', open)) {
    const std::size_t close = text.find('}', open);
    const CameraStatus& camera = cameras.at(static_cast<std::size_t>(text[open + 1] - '0'));
    const std::string key = text.substr(open + 3, close - open - 3);
    text.replace(open, close - open + 1, result_text(key, camera, session));
  }
  return text;
}

}  // namespace orbitlab::app
