// Ties each member of an options struct to its Parameter.
#pragma once

#include <functional>
#include <span>
#include <type_traits>

#include "orbitlab/detail/rounding.hpp"
#include "orbitlab/spec.hpp"

namespace orbitlab::detail {

template <class Options>
class OptionTable {
 public:
  /// The group of the parameters that are added from now on.
  void begin_group(const char* group) { group_ = group; }

  /// The kind and the default come from the member.
  template <class Value, class Owner>
  void add(Value Owner::* member, Parameter parameter) {
    if constexpr (std::is_same_v<Value, bool>) parameter.kind = ParameterKind::toggle;
    if constexpr (std::is_enum_v<Value>) parameter.kind = ParameterKind::choice;
    const Value Options::* own_member = member;
    getters_.emplace_back(
        [own_member](const Options& options) { return static_cast<double>(options.*own_member); });
    setters_.emplace_back([member](Options& options, double value) {
      if constexpr (std::is_same_v<Value, double>) {
        options.*member = value;
      } else {
        options.*member = static_cast<Value>(static_cast<int>(value));
      }
    });
    parameter.default_value = getters_.back()(Options{});
    parameter.group = group_;
    parameters_.push_back(std::move(parameter));
  }

  /// The parameter `key` has an effect only while `needed_key` has one of these values.
  void only_with(const char* key, const char* needed_key,
                 std::initializer_list<const char*> values) {
    Parameter& parameter = parameters_.at(index_of(key));
    parameter.needed_key = needed_key;
    for (const char* value : values) parameter.needed_values.emplace_back(value);
  }

  [[nodiscard]] const std::vector<Parameter>& parameters() const { return parameters_; }

  [[nodiscard]] std::optional<double> get(const Options& options, std::string_view key) const {
    const std::size_t index = index_of(key);
    if (index == parameters_.size()) return std::nullopt;
    return getters_[index](options);
  }

  bool set(Options& options, std::string_view key, double value) const {
    const std::size_t index = index_of(key);
    if (index == parameters_.size() || !parameters_[index].allows(value)) return false;
    setters_[index](options, value);
    return true;
  }

  /// Throws Error for the first option that is out of range.
  void check(const Options& options) const {
    Spec spec("options", parameters_);
    for (std::size_t i = 0; i < parameters_.size(); ++i) {
      spec.set(parameters_[i].key, getters_[i](options));
    }
    spec.check_limits();
    require_allowed({.key = "stored_bits",
                     .kind = ParameterKind::integer,
                     .min = fewest_stored_bits,
                     .max = float_bits},
                    options.stored_bits);
  }

 private:
  [[nodiscard]] std::size_t index_of(std::string_view key) const {
    return static_cast<std::size_t>(std::ranges::find(parameters_, key, &Parameter::key) -
                                    parameters_.begin());
  }

  const char* group_ = "";
  std::vector<Parameter> parameters_;
  std::vector<std::function<double(const Options&)>> getters_;
  std::vector<std::function<void(Options&, double)>> setters_;
};

/// The table that `describe_options(OptionTable<Options>&)`, beside the struct, fills.
template <class Options>
const OptionTable<Options>& option_table() {
  static const OptionTable<Options> table = [] {
    OptionTable<Options> filled;
    describe_options(filled);
    return filled;
  }();
  return table;
}

/// The three scale factors, which every strategy has. What is added next is under "Rotation".
template <class Options>
void describe_speeds(OptionTable<Options>& table) {
  const auto speed = [](const char* key, const char* label, const char* help) {
    return Parameter{.key = key,
                     .label = label,
                     .help = help,
                     .unit = "×",
                     .max = 100,
                     .slider_min = 0.1,
                     .slider_max = 10,
                     .logarithmic = true};
  };
  table.begin_group("Speeds");
  table.add(&Options::rotate_speed, speed("rotate_speed", "Rotate", "How far a drag turns."));
  table.add(&Options::pan_speed, speed("pan_speed", "Pan", "How far a drag slides the view."));
  table.add(&Options::zoom_speed,
            speed("zoom_speed", "Zoom", "How far a wheel notch or a drag zooms."));
  table.begin_group("Rotation");
}

template <class Options>
void describe_distance_limits(OptionTable<Options>& table) {
  constexpr double unlimited = std::numeric_limits<double>::infinity();
  table.begin_group("Limits");
  table.add(&Options::min_distance, {.key = "min_distance",
                                     .label = "Nearest",
                                     .help = "Zooming in stops at this distance from the target.",
                                     .unit = "radii",
                                     .max = 1e12,
                                     .slider_min = 0.001,
                                     .slider_max = 10,
                                     .logarithmic = true,
                                     .upper_limit_key = "max_distance"});
  table.add(&Options::max_distance, {.key = "max_distance",
                                     .label = "Farthest",
                                     .help = "Zooming out stops at this distance from the target.",
                                     .unit = "radii",
                                     .min = 1e-9,
                                     .max = unlimited,
                                     .slider_min = 1,
                                     .slider_max = 1e6,
                                     .logarithmic = true});
}

}  // namespace orbitlab::detail
