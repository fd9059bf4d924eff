#include "host/library.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstring>
#include <nlohmann/json.hpp>
#include <span>

#include "host/wire.hpp"
#include "orbitlab/error.hpp"
#include "platform/shared_library.hpp"

namespace orbitlab::app::host {
namespace {

using nlohmann::json;

std::string line_of(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace) + '\n';
}

/// JSON has no infinity, so that goes as text.
json number_of(double value) {
  return std::isfinite(value) ? json(value) : json(fmt::format("{}", value));
}

json description_of(const OrbitlabParameter* given) {
  constexpr std::size_t first_size = offsetof(OrbitlabParameter, slider_max) + sizeof(double);
  constexpr std::array kinds{"number", "integer", "toggle", "choice"};
  if (given == nullptr || given->size < first_size) {
    throw Error("a parameter is null, or its size is not sizeof(OrbitlabParameter)");
  }
  const auto kind = static_cast<std::size_t>(given->kind);
  json choices = json::array();
  if (given->kind == ORBITLAB_PARAMETER_CHOICE && given->choices != nullptr &&
      given->choice_count <= most_plugin_choices) {
    for (const char* choice : std::span(given->choices, given->choice_count)) {
      choices.push_back(text_of(choice));
    }
  }
  return {{"key", text_of(given->key)},
          {"label", text_of(given->label)},
          {"help", text_of(given->help)},
          {"unit", text_of(given->unit)},
          {"kind", kind < kinds.size() ? kinds[kind] : std::to_string(given->kind)},
          {"choices", choices},
          {"logarithmic", given->logarithmic != 0},
          {"default", number_of(given->default_value)},
          {"min", number_of(given->min)},
          {"max", number_of(given->max)},
          {"slider_min", number_of(given->slider_min)},
          {"slider_max", number_of(given->slider_max)}};
}

}  // namespace

std::string text_of(const char* given) {
  return given == nullptr ? "" : std::string(given, strnlen(given, longest_plugin_text));
}

OrbitlabPlugin load_library(const std::filesystem::path& path) {
  void* const symbol = platform::symbol_in_library(path, "orbitlab_plugin");
  if (symbol == nullptr) {
    throw Error("it exports no orbitlab_plugin function; add ORBITLAB_PLUGIN(Class, \"name\")");
  }
  const OrbitlabPlugin* given = reinterpret_cast<decltype(&orbitlab_plugin)>(symbol)();
  if (given == nullptr) throw Error("its orbitlab_plugin function returned null");
  if (given->version != ORBITLAB_PLUGIN_VERSION) {
    throw Error(fmt::format(
        "it is built for version {} of the plug-in interface, and this program has version {}",
        given->version, ORBITLAB_PLUGIN_VERSION));
  }
  if (given->size < offsetof(OrbitlabPlugin, set_parameter) || given->size % sizeof(void*) != 0) {
    throw Error(fmt::format("its size is {}, and not sizeof(OrbitlabPlugin)", given->size));
  }
  OrbitlabPlugin known{};
  std::memcpy(&known, given, std::min<std::size_t>(given->size, sizeof(known)));
  if (known.error != nullptr) throw Error("it cannot start: " + text_of(known.error));
  const auto require = [](bool is_there, const char* name) {
    if (!is_there) throw Error(fmt::format("its {} function is null", name));
  };
  require(known.create != nullptr, "create");
  require(known.destroy != nullptr, "destroy");
  require(known.handle != nullptr, "handle");
  require(known.get_view != nullptr, "get_view");
  require(known.set_view != nullptr, "set_view");
  require(known.set_parameter != nullptr || known.parameter_count == 0, "set_parameter");
  return known;
}

std::string first_line_of(const OrbitlabPlugin& plugin) {
  if (plugin.parameter_count > most_plugin_parameters) {
    throw Error(fmt::format("it has {} parameters, and may have {} at most", plugin.parameter_count,
                            most_plugin_parameters));
  }
  if (plugin.parameter_count > 0 && plugin.parameters == nullptr) {
    throw Error("its list of parameters is null");
  }
  json parameters = json::array();
  for (const OrbitlabParameter* given : std::span(plugin.parameters, plugin.parameter_count)) {
    parameters.push_back(description_of(given));
  }
  return line_of({{"orbitlab", 1},
                  {"name", text_of(plugin.name)},
                  {"summary", text_of(plugin.summary)},
                  {"has_twin", plugin.has_twin != 0},
                  {"parameters", parameters}});
}

std::string first_line_of_error(const std::string& cause) { return line_of({{"error", cause}}); }

}  // namespace orbitlab::app::host
