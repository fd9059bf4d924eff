// Turns the members of a class of yours into parameters: sliders, and keys of its spec.
//
//   list.add(camera.speed, {.key = "speed", .help = "Radians per pixel.", .min = 0, .max = 0.1});
#pragma once

#include "orbitlab/detail/prologue.hpp"

#include <functional>
#include <span>
#include <type_traits>

#include "orbitlab/parameter.hpp"

namespace orbitlab {

class ParameterList {
 public:
  /// The kind and the default come from the member, which must outlive the list. An enum needs
  /// `choices`: the names of its values from 0.
  template <class Value>
    requires std::is_arithmetic_v<Value> || std::is_enum_v<Value>
  void add(Value& member, Parameter parameter) {
    if (!std::is_floating_point_v<Value>) parameter.kind = detail::parameter_kind_of<Value>();
    parameter.default_value = as_written(member);
    add_setter(
        [&member](double value) {
          if constexpr (std::is_floating_point_v<Value>) {
            member = static_cast<Value>(value);
          } else {
            member = static_cast<Value>(static_cast<std::int64_t>(value));
          }
        },
        std::move(parameter));
  }

  /// For a class with setters. Give the `kind` and the `default_value` that it starts with.
  void add_setter(std::function<void(double)> set, Parameter parameter) {
    values_.push_back(parameter.default_value);
    setters_.push_back(std::move(set));
    parameters_.push_back(std::move(parameter));
  }

  [[nodiscard]] std::span<const Parameter> parameters() const { return parameters_; }

  /// Nothing for an unknown key.
  [[nodiscard]] std::optional<double> get(std::string_view key) const {
    const std::size_t index = index_of(key);
    return index < values_.size() ? std::optional(values_[index]) : std::nullopt;
  }

  /// False for an unknown key or a value out of range.
  bool set(std::string_view key, double value) {
    const std::size_t index = index_of(key);
    if (index == values_.size() || !parameters_[index].allows(value)) return false;
    setters_[index](value);
    values_[index] = value;
    return true;
  }

 private:
  /// 0.1f is 0.1, and not 0.10000000149, which would be above a `max` of 0.1.
  template <class Value>
  static double as_written(Value value) {
    if constexpr (std::is_same_v<Value, float>) {
      std::array<char, 32> text{};
      char* const end = std::to_chars(text.data(), text.data() + text.size(), value).ptr;
      return detail::parse_number({text.data(), end}).value_or(value);
    } else {
      return static_cast<double>(value);
    }
  }

  [[nodiscard]] std::size_t index_of(std::string_view key) const {
    return static_cast<std::size_t>(std::ranges::find(parameters_, key, &Parameter::key) -
                                    parameters_.begin());
  }

  std::vector<Parameter> parameters_;
  std::vector<double> values_;
  std::vector<std::function<void(double)>> setters_;
};

}  // namespace orbitlab

#include "orbitlab/detail/epilogue.hpp"
