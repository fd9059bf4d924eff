// Ties each member of an options struct to its Parameter.
#pragma once

#include <cstring>
#include <span>
#include <type_traits>

#include "orbitlab/detail/rounding.hpp"
#include "orbitlab/spec.hpp"

namespace orbitlab::detail {

/// The fields of a Parameter that a strategy writes down. Every program that makes a camera
/// compiles its table, and plain pointers take far less code than strings.
struct OptionText {
  const char* key = "";
  const char* label = "";
  const char* help = "";
  const char* unit = "";
  double min = 0;
  double max = 1;
  double slider_min = 0;
  double slider_max = 0;
  bool logarithmic = false;
  std::initializer_list<const char*> choices{};
  const char* enum_name = "";
  const char* upper_limit_key = "";
};

/// The part of an OptionTable that is the same for every struct. It knows a member by its offset.
class OptionFields {
 public:
  /// The group of the parameters that are added from now on.
  void begin_group(const char* group) { group_ = group; }

  /// The parameter `key` has an effect only while `needed_key` has one of these values.
  ORBITLAB_DETAIL_COLD void only_with(const char* key, const char* needed_key,
                                      std::initializer_list<const char*> values) {
    Parameter& parameter = parameters_.at(index_of(key));
    parameter.needed_key = needed_key;
    set_words(parameter.needed_values, values);
  }

  [[nodiscard]] std::span<const Parameter> parameters() const {
    return {parameters_.data(), count_};
  }

 protected:
  ORBITLAB_DETAIL_COLD void add_field(const void* defaults, const void* member, ParameterKind kind,
                                      const OptionText& text) {
    Parameter& parameter = parameters_.at(count_);
    offsets_[count_] = static_cast<const char*>(member) - static_cast<const char*>(defaults);
    parameter.key = text.key;
    parameter.label = text.label;
    parameter.help = text.help;
    parameter.unit = text.unit;
    parameter.kind = kind;
    parameter.default_value = value_at(defaults, count_++);
    parameter.min = text.min;
    parameter.max = text.max;
    parameter.slider_min = text.slider_min;
    parameter.slider_max = text.slider_max;
    parameter.logarithmic = text.logarithmic;
    set_words(parameter.choices, text.choices);
    parameter.enum_name = text.enum_name;
    parameter.upper_limit_key = text.upper_limit_key;
    parameter.group = group_;
  }

  [[nodiscard]] std::optional<double> get_field(const void* options, std::string_view key) const {
    const std::size_t index = index_of(key);
    return index < count_ ? std::optional(value_at(options, index)) : std::nullopt;
  }

  bool set_field(void* options, std::string_view key, double value) const {
    const std::size_t index = index_of(key);
    if (index >= count_ || !parameters_[index].allows(value)) return false;
    unsigned char* const member = static_cast<unsigned char*>(options) + offsets_[index];
    if (parameters_[index].kind == ParameterKind::number) {
      std::memcpy(member, &value, sizeof value);
    } else {
      *member = static_cast<unsigned char>(value);
    }
    return true;
  }

  ORBITLAB_DETAIL_COLD void check_fields(const void* options, int stored_bits) const {
    for (std::size_t i = 0; i < count_; ++i) require_allowed(parameters_[i], value_at(options, i));
    for (std::size_t i = 0; i < count_; ++i) {
      const std::size_t upper = index_of(parameters_[i].upper_limit_key);
      if (upper >= count_) continue;
      require_in_order(parameters_[i], value_at(options, i), parameters_[upper],
                       value_at(options, upper));
    }
    Parameter bits;
    bits.key = "stored_bits";
    bits.kind = ParameterKind::integer;
    bits.min = fewest_stored_bits;
    bits.max = float_bits;
    require_allowed(bits, stored_bits);
  }

 private:
  /// A vector that grows would need the code to move a Parameter, which is 5 kB.
  static constexpr std::size_t most_options = 48;

  ORBITLAB_DETAIL_COLD static void set_words(std::vector<std::string>& words,
                                             std::initializer_list<const char*> texts) {
    std::vector<std::string>(texts.begin(), texts.end()).swap(words);
  }

  /// `most_options` for an unknown key.
  [[nodiscard]] ORBITLAB_DETAIL_NOINLINE std::size_t index_of(std::string_view key) const {
    for (std::size_t i = 0; i < count_; ++i) {
      if (parameters_[i].key == key) return i;
    }
    return most_options;
  }

  [[nodiscard]] double value_at(const void* options, std::size_t index) const {
    const unsigned char* const member =
        static_cast<const unsigned char*>(options) + offsets_[index];
    double value = *member;
    if (parameters_[index].kind == ParameterKind::number) std::memcpy(&value, member, sizeof value);
    return value;
  }

  const char* group_ = "";
  std::size_t count_ = 0;
  std::vector<Parameter> parameters_ = std::vector<Parameter>(most_options);
  std::array<std::ptrdiff_t, most_options> offsets_{};
};

/// `describe_options(OptionTable<Options>&)`, beside the struct, fills it.
template <class Options>
class OptionTable : public OptionFields {
 public:
  static_assert(std::is_trivially_copyable_v<Options>);

  ORBITLAB_DETAIL_COLD OptionTable() { describe_options(*this); }

  /// The kind and the default come from the member: a double, a bool, or an enum of one byte.
  template <class Value, class Owner>
  void add(Value Owner::* member, const OptionText& text) {
    constexpr bool is_number = std::is_same_v<Value, double>;
    constexpr bool is_toggle = std::is_same_v<Value, bool>;
    static_assert(is_number || ((is_toggle || std::is_enum_v<Value>) && sizeof(Value) == 1));
    using enum ParameterKind;
    add_field(&defaults, &(defaults.*member),
              is_number   ? number
              : is_toggle ? toggle
                          : choice,
              text);
  }

  [[nodiscard]] std::optional<double> get(const Options& options, std::string_view key) const {
    return get_field(&options, key);
  }

  bool set(Options& options, std::string_view key, double value) const {
    return set_field(&options, key, value);
  }

  /// Throws Error for the first option that is out of range.
  void require_valid(const Options& options) const { check_fields(&options, options.stored_bits); }

 private:
  static constexpr Options defaults{};
};

template <class Options>
ORBITLAB_DETAIL_NOINLINE const OptionTable<Options>& option_table() {
  static const OptionTable<Options> table;
  return table;
}

/// The three scale factors, which every strategy has. What is added next is under "Rotation".
template <class Options>
ORBITLAB_DETAIL_COLD void describe_speeds(OptionTable<Options>& table) {
  const auto speed = [](const char* key, const char* label, const char* help) {
    return OptionText{.key = key,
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
ORBITLAB_DETAIL_COLD void describe_distance_limits(OptionTable<Options>& table) {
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
