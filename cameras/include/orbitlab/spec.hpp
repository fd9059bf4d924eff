// One syntax names a camera or a gesture: `name` or `name:key=value,key=value`.
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <memory>
#include <span>
#include <utility>

#include "orbitlab/parameter.hpp"

namespace orbitlab {
namespace detail {

inline double parse_value(const Parameter& parameter, std::string_view text) {
  const std::string word = lowercase(text);
  if (parameter.kind == ParameterKind::toggle) {
    if (word == "true" || word == "1") return 1;
    if (word == "false" || word == "0") return 0;
    throw_error(unknown_word_message(parameter.key, text, {"false", "true"}));
  }
  if (parameter.kind == ParameterKind::choice) {
    const auto found = std::ranges::find(parameter.choices, word, lowercase);
    if (found != parameter.choices.end()) {
      return static_cast<double>(found - parameter.choices.begin());
    }
    throw_error(unknown_word_message(parameter.key, text, parameter.choices));
  }
  const std::optional<double> value = parse_number(word);
  if (!value || std::isnan(*value)) {
    throw_error(parameter.key + " needs a number from " + parameter.range_text() + ", not " +
                in_quotes(text));
  }
  require_allowed(parameter, *value);
  return *value;
}

}  // namespace detail

/// A name, and a value for each of its parameters. Cheap to copy.
class Spec {
 public:
  /// With every parameter at its default.
  Spec(std::string name, std::vector<Parameter> parameters)
      : name_(std::move(name)),
        parameters_(std::make_shared<const std::vector<Parameter>>(std::move(parameters))) {
    for (const Parameter& parameter : *parameters_) values_.push_back(parameter.default_value);
  }

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] const std::vector<Parameter>& parameters() const { return *parameters_; }

  /// Null if there is no such key. The functions below throw Error instead.
  [[nodiscard]] const Parameter* find(std::string_view key) const {
    const auto found = std::ranges::find(*parameters_, key, &Parameter::key);
    return found == parameters_->end() ? nullptr : &*found;
  }

  [[nodiscard]] double get(std::string_view key) const { return values_[index_of(key)]; }

  [[nodiscard]] std::string get_text(std::string_view key) const {
    const std::size_t index = index_of(key);
    return parameters()[index].text_of(values_[index]);
  }

  /// False if the other values leave this key nothing to do, as a plain sphere leaves `border`.
  [[nodiscard]] bool has_effect(std::string_view key) const {
    const Parameter& parameter = parameters()[index_of(key)];
    if (parameter.needed_key.empty()) return true;
    const std::vector<std::string>& values = parameter.needed_values;
    return std::ranges::find(values, get_text(parameter.needed_key)) != values.end();
  }

  Spec& set(std::string_view key, double value) {
    const std::size_t index = index_of(key);
    detail::require_allowed(parameters()[index], value);
    values_[index] = value;
    return *this;
  }

  Spec& set_text(std::string_view key, std::string_view text) {
    const std::size_t index = index_of(key);
    values_[index] = detail::parse_value(parameters()[index], text);
    return *this;
  }

  /// Throws Error if a lower limit is above its upper one.
  void check_limits() const {
    for (const Parameter& parameter : parameters()) {
      const std::string& upper = parameter.upper_limit_key;
      if (upper.empty()) continue;
      detail::require_in_order(parameter.key, get(parameter.key), upper, get(upper));
    }
  }

  /// Names only what differs from the defaults, and reads back as an equal spec.
  [[nodiscard]] std::string text() const {
    std::vector<std::string> changed;
    for (std::size_t i = 0; i < values_.size(); ++i) {
      const Parameter& parameter = parameters()[i];
      if (values_[i] == parameter.default_value) continue;
      changed.push_back(parameter.key + "=" + parameter.text_of(values_[i]));
    }
    return changed.empty() ? name_ : name_ + ":" + detail::joined(changed, ",");
  }

  bool operator==(const Spec& other) const {
    return name_ == other.name_ && values_ == other.values_;
  }

 private:
  [[nodiscard]] std::size_t index_of(std::string_view key) const {
    if (const Parameter* found = find(key)) {
      return static_cast<std::size_t>(found - parameters_->data());
    }
    std::vector<std::string> keys;
    for (const Parameter& parameter : parameters()) keys.push_back(parameter.key);
    detail::throw_error(detail::unknown_word_message(name_ + " key", key, keys));
  }

  std::string name_;
  std::shared_ptr<const std::vector<Parameter>> parameters_;
  std::vector<double> values_;
};

namespace detail {

inline constexpr std::size_t longest_spec_bytes = 4096;

inline void apply_keys(Spec& spec, std::string_view keys) {
  std::vector<std::string> seen;
  for (const std::string_view item : split(keys, ',')) {
    const auto equals = item.find('=');
    if (equals == std::string_view::npos) {
      throw_error("expected key=value after '" + spec.name() + ":', not " +
                  in_quotes(trimmed(item)));
    }
    const std::string key = lowercase(trimmed(item.substr(0, equals)));
    spec.set_text(key, trimmed(item.substr(equals + 1)));
    if (std::ranges::find(seen, key) != seen.end()) throw_error(key + " is given twice");
    seen.push_back(key);
  }
}

/// `known` holds a spec at its defaults for each name; `what` is "camera" or "gesture".
inline Spec parse_spec(std::string_view text, std::span<const Spec> known, std::string_view what) {
  if (text.size() > longest_spec_bytes) {
    throw_error("a spec may be " + std::to_string(longest_spec_bytes) + " bytes long at most");
  }
  const auto colon = text.find(':');
  const std::string_view name = trimmed(text.substr(0, colon));
  const auto found = std::ranges::find(known, lowercase(name),
                                       [](const Spec& spec) { return lowercase(spec.name()); });
  if (found == known.end()) {
    std::vector<std::string> names;
    for (const Spec& spec : known) names.push_back(spec.name());
    throw_error(unknown_word_message(what, name, names));
  }
  Spec spec = *found;
  if (colon != std::string_view::npos) apply_keys(spec, text.substr(colon + 1));
  spec.check_limits();
  return spec;
}

}  // namespace detail
}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
