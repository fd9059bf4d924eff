// One description of a parameter serves its slider, its spec key, its help and its checks.
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <cstdint>
#include <string>
#include <vector>

#include "orbitlab/detail/text.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab {

enum class ParameterKind : std::uint8_t { number, integer, toggle, choice };

/// Every value is a double: a toggle is 0 or 1, and a choice is an index into `choices`.
struct Parameter {
  std::string key{};    ///< In specs; also the member's name in the options struct.
  std::string label{};  ///< Beside the control.
  std::string help{};   ///< One line, in plain words.
  std::string unit{};
  ParameterKind kind = ParameterKind::number;
  double default_value = 0;
  double min = 0;
  double max = 1;
  /// The part of the range that a slider spans. If the two are equal, it spans all of it.
  double slider_min = 0;
  double slider_max = 0;
  bool logarithmic = false;
  std::vector<std::string> choices{};
  std::string enum_name{};        ///< For a choice: the C++ enum whose enumerators are `choices`.
  std::string upper_limit_key{};  ///< Another parameter that this one may not exceed.
  std::string group{};            ///< A heading for a list of controls, such as "Limits".
  /// If this names another parameter, this one has an effect only while that one has one of the
  /// `needed_values`, as a spec spells them. See Spec::has_effect.
  std::string needed_key{};
  std::vector<std::string> needed_values{};

  [[nodiscard]] ORBITLAB_DETAIL_COLD bool allows(double value) const {
    const bool whole = value == std::trunc(value);
    switch (kind) {
      case ParameterKind::number: return value >= min && value <= max;
      case ParameterKind::integer: return whole && value >= min && value <= max;
      case ParameterKind::toggle: return value == 0 || value == 1;
      case ParameterKind::choice:
        return whole && value >= 0 && value < static_cast<double>(choices.size());
    }
    return false;
  }

  /// As a spec spells it.
  [[nodiscard]] ORBITLAB_DETAIL_COLD std::string text_of(double value) const {
    if (allows(value) && kind == ParameterKind::toggle) return value == 0 ? "false" : "true";
    if (allows(value) && kind == ParameterKind::choice) {
      return choices[static_cast<std::size_t>(value)];
    }
    return detail::number_text(value);
  }

  /// What is allowed, in words.
  [[nodiscard]] ORBITLAB_DETAIL_COLD std::string range_text() const {
    if (kind == ParameterKind::toggle) return "false, true";
    if (kind == ParameterKind::choice) return detail::joined(choices, ", ");
    return detail::concatenated({detail::number_text(min), " to ", detail::number_text(max)});
  }
};

namespace detail {

ORBITLAB_DETAIL_COLD inline void require_allowed(const Parameter& parameter, double value) {
  if (parameter.allows(value)) return;
  const double nearest =
      std::clamp(parameter.kind == ParameterKind::number ? value : std::round(value), parameter.min,
                 parameter.max);
  std::string message =
      concatenated({parameter.key, "=", number_text(value), " is out of range. Allowed: ",
                    parameter.kind == ParameterKind::integer ? "whole numbers from " : "",
                    parameter.range_text()});
  if (parameter.allows(nearest)) (message += "; the nearest is ") += parameter.text_of(nearest);
  throw_error(message);
}

/// For a parameter and the one that its `upper_limit_key` names.
ORBITLAB_DETAIL_COLD inline void require_in_order(const Parameter& lower, double lower_value,
                                                  const Parameter& upper, double upper_value) {
  if (!(lower_value > upper_value)) return;
  throw_error(concatenated({lower.key, "=", lower.text_of(lower_value), " is above ", upper.key,
                            "=", upper.text_of(upper_value)}));
}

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
}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
