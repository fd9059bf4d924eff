#include "plugin/description.hpp"

#include <fmt/format.h>

#include <limits>
#include <set>

#include "core/helpers.hpp"
#include "core/json.hpp"
#include "host/wire.hpp"
#include "plugin/breakdown.hpp"

namespace orbitlab::app {
namespace {

constexpr std::size_t longest_plugin_word = 40;

/// Null if it is left out.
const Json& field_of(const Json& object, const char* key) {
  static const Json missing;
  const auto found = object.find(key);
  return found == object.end() ? missing : *found;
}

[[noreturn]] void refuse_field(std::string_view key, std::string_view wanted, const Json& given) {
  throw Error(fmt::format("its {} must be {}, not {}", key, wanted, in_quotes(given.dump())));
}

std::string plugin_text(const Json& given, std::string_view key) {
  if (given.is_null()) return {};
  if (!given.is_string()) refuse_field(key, "text", given);
  return harmless_line(given.get_ref<const std::string&>(), longest_plugin_text);
}

std::string text_field(const Json& object, const char* key) {
  return plugin_text(field_of(object, key), key);
}

bool flag_field(const Json& object, const char* key) {
  const Json& given = field_of(object, key);
  if (!given.is_null() && !given.is_boolean()) refuse_field(key, "true or false", given);
  return given == true;
}

/// Text is read too, since JSON has no other way to say "inf".
std::optional<double> number_field(const Json& object, const char* key) {
  const Json& given = field_of(object, key);
  if (given.is_null()) return std::nullopt;
  if (given.is_number()) return given.get<double>();
  const auto number = given.is_string() ? parse_number(given.get<std::string>()) : std::nullopt;
  if (!number) refuse_field(key, "a number", given);
  return number;
}

/// Something that a spec can spell. Specs are read in lower case.
std::string plugin_word(const Json& given, std::string_view what, std::string_view marks) {
  std::string word = plugin_text(given, what);
  const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
  const auto fits = [&](char c) {
    return is_letter(c) || (c >= '0' && c <= '9') || marks.find(c) != std::string_view::npos;
  };
  if (word.empty() || word.size() > longest_plugin_word || !is_letter(word.front()) ||
      !std::ranges::all_of(word, fits)) {
    throw Error(fmt::format(
        "the {} {} must be a lower-case letter, and then up to {} of those, digits or '{}'", what,
        in_quotes(word), longest_plugin_word - 1, marks));
  }
  return word;
}

std::vector<std::string> plugin_choices(const Json& given) {
  if (!given.is_array() || given.empty() || given.size() > most_plugin_choices) {
    throw Error(fmt::format("a choice needs from 1 to {} choices", most_plugin_choices));
  }
  std::vector<std::string> choices;
  for (const Json& text : given) {
    std::string choice = plugin_word(text, "choice", "-_.");
    if (std::ranges::count(choices, choice) > 0) throw Error("'" + choice + "' is offered twice");
    choices.push_back(std::move(choice));
  }
  return choices;
}

ParameterKind plugin_kind(const Json& given) {
  const std::string kind = text_field(given, "kind");
  if (kind == "choice" || (kind.empty() && given.contains("choices"))) return ParameterKind::choice;
  if (kind == "toggle" || (kind.empty() && field_of(given, "default").is_boolean())) {
    return ParameterKind::toggle;
  }
  if (kind == "integer") return ParameterKind::integer;
  if (kind == "number" || kind.empty()) return ParameterKind::number;
  throw Error("there is no kind " + kind + "; there are number, integer, toggle and choice");
}

double plugin_default(const Json& given, const Parameter& parameter) {
  const Json& value = field_of(given, "default");
  if (value.is_null()) throw Error("it has no default");
  if (value.is_boolean()) return value == true ? 1 : 0;
  if (parameter.kind != ParameterKind::choice || !value.is_string()) {
    return *number_field(given, "default");
  }
  const auto found = std::ranges::find(parameter.choices, value.get<std::string>());
  if (found == parameter.choices.end()) refuse_field("default", "one of its choices", value);
  return static_cast<double>(found - parameter.choices.begin());
}

/// An end that is left out is open, and the slider then reaches twice the default.
void read_plugin_range(const Json& given, Parameter& parameter) {
  constexpr double open_end = std::numeric_limits<double>::max();
  const std::optional<double> min = number_field(given, "min");
  const std::optional<double> max = number_field(given, "max");
  parameter.min = min.value_or(-open_end);
  parameter.max = max.value_or(open_end);
  parameter.slider_min = number_field(given, "slider_min")
                             .value_or(min.value_or(std::min(2 * parameter.default_value, 0.0)));
  parameter.slider_max = number_field(given, "slider_max")
                             .value_or(max.value_or(std::max(2 * parameter.default_value, 1.0)));
}

void check_plugin_range(const Parameter& parameter) {
  if (!(parameter.min <= parameter.max)) throw Error("its min is not at or below its max");
  if (!parameter.allows(parameter.default_value)) {
    throw Error(fmt::format("its default, {}, is not among what it allows: {}",
                            parameter.default_value, parameter.range_text()));
  }
  const bool spans_all = parameter.slider_min == parameter.slider_max;
  const double low = spans_all ? parameter.min : parameter.slider_min;
  const double high = spans_all ? parameter.max : parameter.slider_max;
  if (!(low >= parameter.min && low <= high && high <= parameter.max && high - low < 1e30)) {
    throw Error("slider_min and slider_max must span a finite part of its range");
  }
}

Parameter plugin_parameter(const Json& given) {
  if (!given.is_object()) refuse_field("parameters", "objects", given);
  Parameter parameter{.key = plugin_word(field_of(given, "key"), "parameter key", "_")};
  try {
    if (parameter.key == precision_key) throw Error("that key is reserved");
    parameter.label = text_field(given, "label");
    if (parameter.label.empty()) parameter.label = parameter.key;
    parameter.help = text_field(given, "help");
    parameter.unit = text_field(given, "unit");
    parameter.logarithmic = flag_field(given, "logarithmic");
    parameter.kind = plugin_kind(given);
    if (parameter.kind == ParameterKind::choice) {
      parameter.choices = plugin_choices(field_of(given, "choices"));
      parameter.max = static_cast<double>(parameter.choices.size() - 1);
    }
    parameter.default_value = plugin_default(given, parameter);
    if (parameter.kind == ParameterKind::number || parameter.kind == ParameterKind::integer) {
      read_plugin_range(given, parameter);
    }
    check_plugin_range(parameter);
  } catch (const Error& error) {
    throw Error(fmt::format("parameter '{}': {}", parameter.key, error.what()));
  }
  return parameter;
}

std::vector<Parameter> plugin_parameters(const Json& given) {
  if (!given.is_null() && !given.is_array()) refuse_field("parameters", "a list", given);
  if (given.size() > most_plugin_parameters) {
    throw Error(fmt::format("it has {} parameters, and may have {} at most", given.size(),
                            most_plugin_parameters));
  }
  std::vector<Parameter> parameters;
  std::set<std::string> keys;
  for (const Json& each : given) {
    const std::string& key = parameters.emplace_back(plugin_parameter(each)).key;
    if (!keys.insert(key).second) throw Error("two parameters have the key '" + key + "'");
  }
  return parameters;
}

Capabilities plugin_capabilities(const Json& given) {
  const Json& takes = field_of(given, "takes");
  if (!takes.is_null() && !takes.is_array()) refuse_field("takes", "a list", takes);
  const std::vector<std::string> events{"look", "roll", "travel", "translate"};
  std::set<std::string> taken;
  for (const Json& each : takes) {
    const std::string event = plugin_text(each, "takes");
    if (std::ranges::count(events, event) == 0) {
      throw Error("its takes has an " + unknown_word_message("event", event, events));
    }
    taken.insert(event);
  }
  return {.look = taken.contains("look"),
          .roll = taken.contains("roll"),
          .travel = taken.contains("travel"),
          .translate = taken.contains("translate"),
          .first_person = flag_field(given, "first_person")};
}

}  // namespace

PluginDescription PluginDescription::parse(const std::string& first_line) {
  // Nothing that is read lies deeper, and the JSON library recurses when it prints a value.
  const auto is_shallow = [](int depth, Json::parse_event_t, Json&) { return depth < 8; };
  const Json given = Json::parse(first_line, is_shallow, /*allow_exceptions=*/false);
  if (given.contains("error")) throw Error(text_field(given, "error"));
  if (!given.contains("orbitlab")) {
    throw Error(
        R"(its first line must be JSON such as {"orbitlab": 1, "name": "my-camera"}, not )" +
        in_quotes(trimmed(first_line)));
  }
  if (given["orbitlab"] != 1) {
    throw Error(fmt::format("it speaks version {} of the protocol, and this program has version 1",
                            in_quotes(given["orbitlab"].dump())));
  }
  std::string name = plugin_word(field_of(given, "name"), "camera name", "-_");
  const std::string summary = text_field(given, "summary");
  return {.defaults = {std::move(name), plugin_parameters(field_of(given, "parameters"))},
          .summary = summary.empty() ? "A plug-in." : summary,
          .has_twin = flag_field(given, "has_twin"),
          .is_left_handed = flag_field(given, "left_handed"),
          .capabilities = plugin_capabilities(given)};
}

}  // namespace orbitlab::app
