// One description of a parameter serves its slider, its spec key, its help and its checks.
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

#include "orbitlab/detail/text.hpp"
#include "orbitlab/error.hpp"

namespace orbitlab {

enum class ParameterKind : std::uint8_t { number, integer, toggle, choice };

namespace detail {

template <class Value>
constexpr ParameterKind parameter_kind_of() {
  if (std::is_same_v<Value, bool>) return ParameterKind::toggle;
  if (std::is_enum_v<Value>) return ParameterKind::choice;
  return std::is_integral_v<Value> ? ParameterKind::integer : ParameterKind::number;
}

inline bool is_allowed(double value, ParameterKind kind, double min, double max,
                       std::size_t choice_count) {
  const bool is_whole = value == std::trunc(value);
  switch (kind) {
    case ParameterKind::number: return value >= min && value <= max;
    case ParameterKind::integer: return is_whole && value >= min && value <= max;
    case ParameterKind::toggle: return value == 0 || value == 1;
    case ParameterKind::choice:
      return is_whole && value >= 0 && value < static_cast<double>(choice_count);
  }
  return false;
}

}  // namespace detail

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

  [[nodiscard]] bool allows(double value) const {
    return detail::is_allowed(value, kind, min, max, choices.size());
  }

  /// As a spec spells it.
  [[nodiscard]] std::string text_of(double value) const {
    const bool is_word = kind == ParameterKind::toggle || kind == ParameterKind::choice;
    if (!is_word || !allows(value)) return detail::number_text(value);
    std::string_view word = value == 0 ? "false" : "true";
    if (kind == ParameterKind::choice) word = choices[static_cast<std::size_t>(value)];
    return std::string(word);
  }

  /// What is allowed, in words.
  [[nodiscard]] std::string range_text() const {
    if (kind == ParameterKind::toggle) return "false, true";
    if (kind == ParameterKind::choice) return detail::joined(choices, ", ");
    return detail::concatenated({detail::number_text(min), " to ", detail::number_text(max)});
  }
};

namespace detail {
ORBITLAB_DETAIL_BEGIN_COLD

[[noreturn]] inline void throw_out_of_range(const Parameter& parameter, double value) {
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

inline void require_allowed(const Parameter& parameter, double value) {
  if (!parameter.allows(value)) throw_out_of_range(parameter, value);
}

/// For a number and the one that its `upper_limit_key` names.
inline void require_in_order(std::string_view lower_key, double lower, std::string_view upper_key,
                             double upper) {
  if (!(lower > upper)) return;
  throw_error(concatenated(
      {lower_key, "=", number_text(lower), " is above ", upper_key, "=", number_text(upper)}));
}

ORBITLAB_DETAIL_END_COLD
}  // namespace detail
}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
