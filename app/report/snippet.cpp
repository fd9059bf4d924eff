#include "report/snippet.hpp"

#include <fmt/format.h>

#include "controls/binding_table.hpp"
#include "core/helpers.hpp"

namespace orbitlab::app {
namespace {

/// In quotes and in printable ASCII, so that no name can end a comment or carry it on.
std::string comment_text(std::string_view text) {
  std::string shown = "\"";
  for (const char letter : text) {
    const bool plain = letter >= ' ' && letter <= '~' && letter != '\\' && letter != '"';
    shown += plain ? std::string(1, letter)
                   : fmt::format("\\x{:02x}", static_cast<unsigned char>(letter));
  }
  return shown + '"';
}

/// Reads back as the same double.
std::string double_literal(double value) {
  if (std::isinf(value)) {
    return std::string(value < 0 ? "-" : "") + "std::numeric_limits<double>::infinity()";
  }
  const std::string text = number_text(value);
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

/// Rounded to the fifth significant digit of `scale`, unless it has six digits or fewer.
double rounded_for(double value, double scale) {
  const auto with_digits = [&](double digits) {
    return parse_number(fmt::format("{:.{}g}", value, static_cast<int>(digits))).value_or(value) +
           0.0;
  };
  if (!(scale > 0) || with_digits(6) == value) return value + 0.0;
  const double digits = std::floor(std::log10(std::abs(value))) - std::floor(std::log10(scale)) + 5;
  return digits >= 1 ? with_digits(std::min(digits, 17.0)) : 0;
}

glm::dvec3 rounded_for(const glm::dvec3& v, double scale) {
  return {rounded_for(v.x, scale), rounded_for(v.y, scale), rounded_for(v.z, scale)};
}

std::string vector_literal(const glm::dvec3& v) {
  return fmt::format("{{{}, {}, {}}}", double_literal(v.x), double_literal(v.y),
                     double_literal(v.z));
}

std::string option_literal(const Parameter& parameter, double value) {
  if (parameter.kind == ParameterKind::number) return double_literal(value);
  if (parameter.kind != ParameterKind::choice) return parameter.text_of(value);
  return fmt::format("orbitlab::{}::{}", parameter.enum_name, parameter.text_of(value));
}

/// The options that differ from the strategy's own defaults.
std::string option_statements(const Spec& plain) {
  std::string code;
  for (const Parameter& parameter : plain.parameters()) {
    const double value = plain.get(parameter.key);
    if (value == parameter.default_value || parameter.key == precision_key) continue;
    code += fmt::format("  options.{} = {};\n", parameter.key, option_literal(parameter, value));
  }
  const int stored_bits = precision_of(plain).stored_bits;
  if (stored_bits != float_bits) {
    code += fmt::format("  options.stored_bits = {};\n", stored_bits);
  }
  return code;
}

std::string setup_statements(const Setup& setup) {
  const auto& [pose, lens] = setup.view;
  std::string code;
  const auto assign = [&](std::string_view member, const std::string& literal) {
    code += fmt::format("  setup.{} = {};\n", member, literal);
  };
  assign("view.pose.eye", vector_literal(pose.eye));
  assign("view.pose.target", vector_literal(pose.target));
  assign("view.pose.up", vector_literal(pose.up));
  assign("view.lens.fov_deg", double_literal(lens.fov_deg));
  assign("view.lens.projection", std::string("orbitlab::Projection::") + name_of(lens.projection));
  assign("viewport.width_px", double_literal(setup.viewport.width_px));
  assign("viewport.height_px", double_literal(setup.viewport.height_px));
  assign("world.up", vector_literal(setup.world.up));
  assign("world.scene_radius", double_literal(setup.world.scene_radius));
  return code;
}

std::string values_comment(const Spec& spec) {
  std::string comment = fmt::format(
      "// The camera {} is not part of the orbitlab library. {}\n", comment_text(spec.name()),
      spec.parameters().empty() ? "It has no parameters." : "Its tuned values are:");
  for (const Parameter& parameter : spec.parameters()) {
    comment += fmt::format("//   {} = {}\n", comment_text(parameter.key),
                           parameter.kind == ParameterKind::choice
                               ? comment_text(spec.get_text(parameter.key))
                               : spec.get_text(parameter.key));
  }
  return comment;
}

/// The name of the list that holds such a binding, and the binding.
std::pair<const char*, std::string> binding_literal(const BindingRow& row, const Chord& chord) {
  const auto& [trigger, word, label] = names_of(chord.trigger);
  std::vector<std::string> held;
  if (chord.modifiers.shift) held.emplace_back(".shift = true");
  if (chord.modifiers.ctrl) held.emplace_back(".ctrl = true");
  if (chord.modifiers.alt) held.emplace_back(".alt = true");
  const std::string modifiers = "{" + joined(held, ", ") + "}";
  if (trigger.device == Device::wheel) {
    return {"scrolls", fmt::format("ScrollBinding{{{}, DragKind::{}}}", modifiers, row.word)};
  }
  if (trigger.device == Device::button) {
    return {"drags",
            fmt::format("DragBinding{{Button::{}, {}, DragKind::{}}}", word, modifiers, row.word)};
  }
  const std::string key = word.size() == 1
                              ? fmt::format("Key{{'{}'}}", label)
                              : "Key::" + word.substr(word.starts_with("arrow_") ? 6 : 0);
  if (row.is_travel()) return {"travel_keys", key};
  return {"keys", fmt::format("KeyBinding{{{}, {}, KeyAction::{}}}", key, modifiers, row.word)};
}

/// What turns the scheme into these bindings.
std::string binding_statements(const Bindings& bindings) {
  if (!is_edited(bindings)) return "";
  const Bindings scheme = scheme_named(bindings.name);
  std::string code = "  using namespace orbitlab;\n";
  if (bindings.reverse_wheel) code += "  options.bindings.reverse_wheel = true;\n";
  if (bindings.twist_rolls) code += "  options.bindings.twist_rolls = true;\n";
  for (const BindingRow& row : binding_rows()) {
    const std::vector<Chord> before = chords_of(scheme, row);
    const std::vector<Chord> after = chords_of(bindings, row);
    for (const Chord& chord : before) {
      if (row.is_travel() || std::ranges::count(after, chord) > 0) continue;
      const auto [list, literal] = binding_literal(row, chord);
      code += fmt::format("  std::erase(options.bindings.{}, {});\n", list, literal);
    }
    for (const Chord& chord : after) {
      if (std::ranges::count(before, chord) > 0) continue;
      const auto [list, literal] = binding_literal(row, chord);
      code += row.is_travel()
                  ? fmt::format("  options.bindings.{}.{} = {};\n", list, row.word, literal)
                  : fmt::format("  options.bindings.{}.push_back({});\n", list, literal);
    }
  }
  return code;
}

}  // namespace

Setup with_few_digits(Setup setup) {
  auto& [pose, lens] = setup.view;
  const double distance = distance_of(pose);
  pose = {.eye = rounded_for(pose.eye, distance),
          .target = rounded_for(pose.target, distance),
          .up = rounded_for(pose.up, glm::length(pose.up))};
  lens.fov_deg = rounded_for(lens.fov_deg, lens.fov_deg);
  World& world = setup.world;
  world = {.up = rounded_for(world.up, glm::length(world.up)),
           .scene_radius = rounded_for(world.scene_radius, world.scene_radius)};
  return setup;
}

std::string cpp_snippet(const Registry& registry, const Spec& spec, const Setup& setup) {
  const RegistryEntry& entry = registry.entry_of(spec);
  if (entry.cpp_name.empty()) return values_comment(spec);
  std::string header = entry.strategy;
  std::ranges::replace(header, '-', '_');
  const std::string type = fmt::format("orbitlab::{}Camera<{}>", entry.cpp_name,
                                       precision_of(spec).is_double ? "double" : "float");
  return fmt::format(R"(#include <orbitlab/strategies/{header}.hpp>

// {spec}
inline {type} make_tuned_camera() {{
  orbitlab::{name}Options options;
{options}
  // The start view, axis and size of the scene that it was tuned on. Change them for your own.
  orbitlab::Setup setup;
{setup}
  {type} camera(options);
  camera.set_up(setup);
  return camera;
}}
)",
                     fmt::arg("header", header), fmt::arg("spec", comment_text(spec.text())),
                     fmt::arg("type", type), fmt::arg("name", entry.cpp_name),
                     fmt::arg("options", option_statements(registry.spelled_out(spec))),
                     fmt::arg("setup", setup_statements(with_few_digits(setup))));
}

std::string cpp_input_snippet(const InputOptions& options) {
  std::string scheme = options.bindings.name;
  std::ranges::replace(scheme, '.', '_');
  const auto& [center, radius] = options.scene;
  return fmt::format(R"(#include <orbitlab/navigation/input_mapper.hpp>

// The mouse and the keys: orbitlab::InputMapper input(camera, make_tuned_input_options());
inline orbitlab::InputOptions make_tuned_input_options() {{
  orbitlab::InputOptions options;
  options.bindings = orbitlab::{}_bindings();
{}  options.orbit_about_pick = {};  // This needs options.pick.
  options.scene = {{{}, {}}};  // What the fit key frames.
  return options;
}}
)",
                     scheme, binding_statements(options.bindings), options.orbit_about_pick,
                     vector_literal(rounded_for(center, radius)),
                     double_literal(rounded_for(radius, radius)));
}

}  // namespace orbitlab::app
