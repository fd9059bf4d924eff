#include <fmt/format.h>

#include "cli/commands.hpp"
#include "core/json.hpp"
#include "playback/experiments.hpp"
#include "report/table.hpp"

namespace orbitlab::app::cli {
namespace {

Json parameter_json(const Parameter& parameter) {
  Json json{{"key", parameter.key}};
  const double value = parameter.default_value;
  switch (parameter.kind) {
    case ParameterKind::toggle: json.update({{"kind", "toggle"}, {"default", value != 0}}); break;
    case ParameterKind::choice:
      json.update({{"kind", "choice"},
                   {"default", parameter.text_of(value)},
                   {"choices", parameter.choices}});
      break;
    case ParameterKind::number:
    case ParameterKind::integer:
      json.update({{"kind", parameter.kind == ParameterKind::number ? "number" : "integer"},
                   {"default", value},
                   {"min", parameter.min},
                   {"max", parameter.max}});
      break;
  }
  json.update({{"unit", parameter.unit}, {"label", parameter.label}, {"help", parameter.help}});
  return json;
}

Json listed_json(const Spec& defaults, const std::string& summary) {
  Json parameters = Json::array();
  for (const Parameter& parameter : defaults.parameters())
    parameters.push_back(parameter_json(parameter));
  return {{"name", defaults.name()}, {"summary", summary}, {"parameters", std::move(parameters)}};
}

std::string list_json(const Registry& registry) {
  Json json;
  for (const RegistryEntry& entry : registry.entries()) {
    Json listed = listed_json(entry.defaults, entry.summary);
    if (entry.is_preset()) listed["stands_for"] = registry.spelled_out(entry.defaults).text();
    json[entry.is_preset() ? "presets" : "cameras"].push_back(std::move(listed));
  }
  for (const GestureEntry& entry : gestures()) {
    json["gestures"].push_back(listed_json(entry.defaults, entry.summary));
  }
  for (const Experiment& experiment : experiments()) {
    json["experiments"].push_back({{"name", experiment.name}, {"summary", experiment.title}});
  }
  return json_text(json);
}

std::string short_range_text(const Parameter& parameter) {
  const std::vector<std::string>& choices = parameter.choices;
  if (choices.size() > 6) {
    return fmt::format("{}, {}, {} ... {}", choices[0], choices[1], choices[2], choices.back());
  }
  const bool is_number =
      parameter.kind == ParameterKind::number || parameter.kind == ParameterKind::integer;
  if (!is_number) return parameter.range_text();
  return fmt::format("{:g} to {:g} {}", parameter.min, parameter.max, parameter.unit);
}

void print_listed(const Spec& defaults, const std::string& summary) {
  TableRows rows;
  for (const Parameter& parameter : defaults.parameters()) {
    rows.push_back({parameter.key + "=" + parameter.text_of(parameter.default_value),
                    short_range_text(parameter), parameter.help});
  }
  fmt::print("\n  {}: {}\n{}", defaults.name(), summary, table_text(rows, 4));
}

}  // namespace

int run_list(const CommonOptions& common) {
  const CameraCatalog catalog(common.plugins);
  const Registry& registry = catalog.registry();
  if (common.json) {
    fmt::print("{}", list_json(registry));
    return 0;
  }
  fmt::print("Cameras, with each key at its default\n");
  TableRows presets;
  for (const RegistryEntry& entry : registry.entries()) {
    if (entry.is_preset()) {
      presets.push_back({entry.name(), entry.summary});
      presets.push_back({"", "= " + registry.spelled_out(entry.defaults).text()});
    } else {
      print_listed(entry.defaults, entry.summary);
    }
  }
  fmt::print("\nPresets, which take the keys of their strategy\n\n{}", table_text(presets, 2));
  fmt::print("\nGestures\n");
  for (const GestureEntry& entry : gestures()) print_listed(entry.defaults, entry.summary);
  TableRows titles;
  for (const Experiment& each : experiments()) titles.push_back({each.name, each.title});
  fmt::print("\nExperiments, for --experiment\n\n{}", table_text(titles, 2));
  return 0;
}

}  // namespace orbitlab::app::cli
