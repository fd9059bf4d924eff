#include "report/explanation_text.hpp"

#include <fmt/format.h>

#include "core/helpers.hpp"
#include "log/orientation.hpp"
#include "report/camera_json.hpp"
#include "report/step_text.hpp"
#include "report/table.hpp"

namespace orbitlab::app {
namespace {

std::string whole_turn_text(const ExplainedMove& move) {
  if (!move.angle_deg) return "The camera gave a pose that is not valid.";
  if (!move.unit_axis) return "The camera does not turn.";
  const glm::dvec3& axis = *move.unit_axis;
  return fmt::format("The camera turns {:.4g}° about {} in world space.", *move.angle_deg,
                     brief_numbers_text({axis.x, axis.y, axis.z}));
}

}  // namespace

ExplainedMove explain_move(NamedSpec choice, Camera& camera, const glm::dvec2& from_px,
                           const glm::dvec2& to_px) {
  camera.set_explaining(true);
  // The goal view is free of smoothing, and nothing coasts before a release.
  const View before = camera.goal_view();
  camera.handle(Event::press(DragKind::rotate, from_px));
  camera.handle(Event::move(to_px));
  camera.handle(Event::frame());
  const View after = camera.goal_view();
  ExplainedMove move{.choice = std::move(choice),
                     .steps = camera.explanation().value_or(Explanation{}).steps};
  if (!is_valid(before) || !is_valid(after)) return move;
  const glm::dquat start = diagnosis::orientation_of(before.pose);
  const glm::dvec3 turn_rad =
      start * diagnosis::turn_between_rad(start, diagnosis::orientation_of(after.pose));
  // A float camera that only renormalises what it stores can seem to turn by this much.
  constexpr double noise_deg = 1e-5;
  const double angle_deg = to_deg(glm::length(turn_rad));
  move.angle_deg = angle_deg < noise_deg ? 0 : angle_deg;
  if (angle_deg >= noise_deg) move.unit_axis = unit(turn_rad);
  return move;
}

std::string explanations_text(std::span<const ExplainedMove> moves) {
  std::vector<std::string> paragraphs;
  for (const ExplainedMove& move : moves) {
    TableRows rows;
    int number = 0;
    for (const ExplainedStep& step : move.steps) {
      rows.push_back({fmt::format("{}. {}", ++number, step.label), step.formula});
      if (!step.values.empty()) rows.push_back({"", joined(value_texts(step), ",  ")});
    }
    if (rows.empty() && move.unit_axis) rows.push_back({"It does not describe its steps."});
    const Spec& spec = move.choice.spec;
    const std::string& name = move.choice.name;
    paragraphs.push_back(fmt::format("{}\n{}  {}\n",
                                     name.empty() ? spec.text() : name + " (" + spec.text() + ")",
                                     table_text(rows, 2), whole_turn_text(move)));
  }
  return joined(paragraphs, "\n");
}

std::string explanations_json(std::span<const ExplainedMove> moves) {
  Json cameras = Json::array();
  for (const ExplainedMove& move : moves) {
    Json steps = Json::array();
    for (const ExplainedStep& step : move.steps) {
      Json values = Json::object();
      for (auto [name, numbers] : step.values) {
        for (double& number : numbers) number += 0.0;  // Never -0.
        values[name] = numbers.size() == 1 ? Json(numbers.front()) : Json(numbers);
      }
      steps.push_back({{"label", step.label}, {"formula", step.formula}, {"values", values}});
    }
    Json camera = camera_json(move.choice);
    camera["steps"] = std::move(steps);
    camera["axis"] = move.unit_axis ? json_of(*move.unit_axis) : Json(nullptr);
    camera["angle_deg"] = json_of(move.angle_deg);
    cameras.push_back(std::move(camera));
  }
  return json_text({{"cameras", std::move(cameras)}});
}

}  // namespace orbitlab::app
