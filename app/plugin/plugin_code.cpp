#include "plugin/plugin_code.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <cstdio>
#include <cstring>
#include <set>

#include "core/helpers.hpp"
#include "orbitlab/registry.hpp"

namespace orbitlab::app {
namespace {

constexpr std::size_t most_plugin_parameters = 64;
constexpr std::size_t most_plugin_choices = 256;
constexpr std::size_t longest_plugin_word = 40;

/// One line of bounded length, with nothing in it that a terminal would obey.
std::string plugin_text(const char* given) {
  constexpr std::size_t longest = 400;
  if (given == nullptr) return {};
  std::string text(given, strnlen(given, longest));
  std::ranges::replace_if(
      text, [](char c) { return static_cast<unsigned char>(c) < ' ' || c == '\x7f'; }, ' ');
  return text;
}

/// Something that a spec can spell. Specs are read in lower case.
std::string plugin_word(const char* given, std::string_view what, std::string_view marks) {
  std::string word = plugin_text(given);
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

OrbitlabPlugin plugin_functions(const platform::SharedLibrary& library) {
  void* const symbol = library.symbol("orbitlab_plugin");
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
  if (known.error != nullptr) throw Error("it cannot start: " + plugin_text(known.error));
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

std::vector<std::string> plugin_choices(const OrbitlabParameter& given) {
  if (given.choices == nullptr || given.choice_count == 0 ||
      given.choice_count > most_plugin_choices) {
    throw Error(fmt::format("a choice needs from 1 to {} choices", most_plugin_choices));
  }
  std::vector<std::string> choices;
  for (const char* text : std::span(given.choices, given.choice_count)) {
    std::string choice = plugin_word(text, "choice", "-_.");
    if (std::ranges::count(choices, choice) > 0) throw Error("'" + choice + "' is offered twice");
    choices.push_back(std::move(choice));
  }
  return choices;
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

Parameter plugin_parameter(const OrbitlabParameter* given) {
  constexpr std::size_t first_size = offsetof(OrbitlabParameter, slider_max) + sizeof(double);
  if (given == nullptr || given->size < first_size) {
    throw Error("a parameter is null, or its size is not sizeof(OrbitlabParameter)");
  }
  Parameter parameter{.key = plugin_word(given->key, "parameter key", "_"),
                      .label = plugin_text(given->label),
                      .help = plugin_text(given->help),
                      .unit = plugin_text(given->unit),
                      .default_value = given->default_value,
                      .logarithmic = given->logarithmic != 0};
  if (parameter.label.empty()) parameter.label = parameter.key;
  try {
    if (parameter.key == precision_key) throw Error("that key is reserved");
    if (given->kind < ORBITLAB_PARAMETER_NUMBER || given->kind > ORBITLAB_PARAMETER_CHOICE) {
      throw Error(fmt::format("there is no kind {}", given->kind));
    }
    parameter.kind = static_cast<ParameterKind>(given->kind);
    if (parameter.kind == ParameterKind::choice) {
      parameter.choices = plugin_choices(*given);
      parameter.max = static_cast<double>(parameter.choices.size() - 1);
    } else if (parameter.kind != ParameterKind::toggle) {
      parameter.min = given->min;
      parameter.max = given->max;
      parameter.slider_min = given->slider_min;
      parameter.slider_max = given->slider_max;
    }
    check_plugin_range(parameter);
  } catch (const Error& error) {
    throw Error(fmt::format("parameter '{}': {}", parameter.key, error.what()));
  }
  return parameter;
}

Spec plugin_defaults(const OrbitlabPlugin& plugin) {
  std::string name = plugin_word(plugin.name, "camera name", "-_");
  if (plugin.parameter_count > most_plugin_parameters) {
    throw Error(fmt::format("it has {} parameters, and may have {} at most", plugin.parameter_count,
                            most_plugin_parameters));
  }
  if (plugin.parameter_count > 0 && plugin.parameters == nullptr) {
    throw Error("its list of parameters is null");
  }
  std::vector<Parameter> parameters;
  std::set<std::string> keys;
  for (const OrbitlabParameter* given : std::span(plugin.parameters, plugin.parameter_count)) {
    const std::string& key = parameters.emplace_back(plugin_parameter(given)).key;
    if (!keys.insert(key).second) throw Error("two parameters have the key '" + key + "'");
  }
  return {std::move(name), std::move(parameters)};
}

}  // namespace

PluginCode::PluginCode(const std::filesystem::path& path, std::string bytes)
    : library_(path, std::move(bytes)),
      functions_(plugin_functions(library_)),
      defaults_(plugin_defaults(functions_)) {}

std::string PluginCode::summary() const {
  const std::string given = plugin_text(functions_.summary);
  return given.empty() ? "A plug-in." : given;
}

void PluginCode::report_error(void* camera) const {
  if (has_reported_.exchange(true)) return;
  const bool can_say = functions_.last_error != nullptr;
  const std::string cause = plugin_text(can_say ? functions_.last_error(camera) : nullptr);
  std::fprintf(stderr, "orbitlab: %s failed: %s\n", defaults_.name().c_str(),
               cause.empty() ? "it gave no reason" : cause.c_str());
}

}  // namespace orbitlab::app
