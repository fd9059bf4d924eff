// Cameras by name. `catalog()` in catalog.hpp gives a Registry of the built-in ones; this header
// knows no strategy, and is much cheaper to compile.
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include "orbitlab/camera.hpp"
#include "orbitlab/detail/rounding.hpp"
#include "orbitlab/spec.hpp"

namespace orbitlab {

struct RegistryEntry {
  Spec defaults;          ///< Its name and parameters.
  std::string summary{};  ///< One line.
  /// The entry that a preset is based on; for any other entry, its own name.
  std::string strategy{};
  /// The class template without its "Camera", such as "Orbit". Empty if it is not in this library.
  std::string cpp_name{};
  std::function<CameraFactory(const Spec&)> factory{};

  [[nodiscard]] const std::string& name() const { return defaults.name(); }
  [[nodiscard]] bool is_preset() const { return strategy != name(); }
};

class Registry {
 public:
  [[nodiscard]] const std::vector<RegistryEntry>& entries() const { return entries_; }

  /// Null if there is no such name.
  [[nodiscard]] const RegistryEntry* find(std::string_view name) const {
    const auto found = std::ranges::find(entries_, name, &RegistryEntry::name);
    return found == entries_.end() ? nullptr : &*found;
  }

  /// An entry of the same name is replaced, in its place.
  void add(RegistryEntry entry) {
    if (entry.strategy.empty()) entry.strategy = entry.name();
    const auto found = std::ranges::find(entries_, entry.name(), &RegistryEntry::name);
    if (found == entries_.end()) {
      entries_.push_back(std::move(entry));
    } else {
      *found = std::move(entry);
    }
  }

  /// Gives `spec_text` a name, with its values as the defaults. Throws Error for a bad spec.
  void add_preset(std::string name, std::string_view spec_text, std::string summary) {
    const Spec spec = parse(spec_text);
    std::vector<Parameter> parameters = spec.parameters();
    for (Parameter& parameter : parameters) parameter.default_value = spec.get(parameter.key);
    RegistryEntry entry = entry_of(spec);
    entry.defaults = Spec(std::move(name), std::move(parameters));
    entry.summary = std::move(summary);
    add(std::move(entry));
  }

  /// Throws Error, with what is allowed and the nearest match.
  [[nodiscard]] Spec parse(std::string_view spec_text) const {
    std::vector<Spec> known;
    known.reserve(entries_.size());
    for (const RegistryEntry& entry : entries_) known.push_back(entry.defaults);
    return detail::parse_spec(spec_text, known, "camera");
  }

  /// Throws Error for a spec from another registry.
  [[nodiscard]] const RegistryEntry& entry_of(const Spec& spec) const {
    if (const RegistryEntry* entry = find(spec.name())) return *entry;
    detail::throw_error("unknown camera " + detail::in_quotes(spec.name()));
  }

  /// The same camera under its strategy's name, with a preset's keys spelled out.
  [[nodiscard]] Spec spelled_out(const Spec& spec) const {
    Spec plain = parse(entry_of(spec).strategy);
    for (const Parameter& parameter : spec.parameters()) {
      plain.set(parameter.key, spec.get(parameter.key));
    }
    return plain;
  }

  [[nodiscard]] CameraFactory factory(const Spec& spec) const {
    return entry_of(spec).factory(spec);
  }
  [[nodiscard]] CameraFactory factory(std::string_view spec_text) const {
    return factory(parse(spec_text));
  }

 private:
  std::vector<RegistryEntry> entries_;
};

namespace detail {

/// Precision picks the scalar type, so it is a key of specs and not a parameter of a live camera.
inline constexpr std::string_view precision_key = "precision";

inline Parameter precision_parameter() {
  Parameter parameter{
      .key = std::string(precision_key),
      .label = "Precision",
      .help = "f32: float. f64: double. bN: float, with the stored pose cut to N significant bits.",
      .kind = ParameterKind::choice,
      .choices = {"f32", "f64"},
      .group = "Numbers"};
  for (int bits = float_bits - 1; bits >= fewest_stored_bits; --bits) {
    parameter.choices.push_back("b" + std::to_string(bits));
  }
  return parameter;
}

struct Precision {
  bool is_double = false;
  int stored_bits = float_bits;
};

/// Float for a spec without the key.
inline Precision precision_of(const Spec& spec) {
  if (spec.find(precision_key) == nullptr) return {};
  const std::string text = spec.get_text(precision_key);
  if (text.starts_with('b')) return {.stored_bits = std::stoi(text.substr(1))};
  return {.is_double = text == "f64"};
}

inline constexpr bool long_double_is_wider =
    std::numeric_limits<long double>::digits > std::numeric_limits<double>::digits;

}  // namespace detail
}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
