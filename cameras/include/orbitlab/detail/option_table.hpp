// Describes each member of an options struct once: its key, its range and the text of its control.
//
// The table is constant data. Checking options, and reading or setting one by its key, use it in
// place and allocate nothing. The list of Parameters is built only when somebody asks for it.
#pragma once

#include <array>
#include <cstring>
#include <span>
#include <type_traits>

#include "orbitlab/detail/rounding.hpp"
#include "orbitlab/parameter.hpp"

namespace orbitlab::detail {
ORBITLAB_DETAIL_BEGIN_COLD

/// Names of an option's values. The places after the last name are null.
using ValueNames = std::array<const char*, 6>;

constexpr std::size_t count_of(const ValueNames& names) {
  std::size_t count = 0;
  while (count < names.size() && names[count] != nullptr) ++count;
  return count;
}

/// What a strategy writes about one option. The fields mean what they do in Parameter.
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
  ValueNames choices{};
  const char* enum_name = "";
  const char* upper_limit_key = "";
};

/// The part of an OptionTable that does not depend on the struct's type, and so is compiled once.
/// Each `options` below points to a struct of the table's own type.
class OptionRows {
 public:
  /// Sets the heading of the options that are added from now on.
  constexpr void begin_group(const char* group) { group_ = group; }

  /// The option `key` has an effect only while `needed_key` has one of these values.
  constexpr void only_with(const char* key, const char* needed_key, const ValueNames& values) {
    conditions_.at(condition_count_++) = {
        .row = index_of(key), .needed_key = needed_key, .needed_values = values};
  }

  [[nodiscard]] std::vector<Parameter> make_parameters() const {
    std::vector<Parameter> parameters(count_);
    for (std::size_t i = 0; i < count_; ++i) {
      describe(rows_[i], parameters[i]);
      parameters[i].default_value = value_in(defaults_, rows_[i]);
    }
    for (const Condition& condition : std::span(conditions_.data(), condition_count_)) {
      Parameter& parameter = parameters.at(condition.row);
      parameter.needed_key = condition.needed_key;
      copy_names(condition.needed_values, parameter.needed_values);
    }
    return parameters;
  }

 protected:
  constexpr explicit OptionRows(const void* defaults) : defaults_(defaults) {}

  constexpr void add_row(const void* default_member, ParameterKind kind, const OptionText& text) {
    rows_.at(count_++) = {
        .text = text, .kind = kind, .default_member = default_member, .group = group_};
  }

  [[nodiscard]] std::optional<double> get_value(const void* options, std::string_view key) const {
    const std::size_t index = index_of(key);
    return index < count_ ? std::optional(value_in(options, rows_[index])) : std::nullopt;
  }

  bool set_value(void* options, std::string_view key, double value) const {
    const std::size_t index = index_of(key);
    if (index >= count_ || !rows_[index].allows(value)) return false;
    unsigned char* const member = static_cast<unsigned char*>(options) + offset_of(rows_[index]);
    if (rows_[index].kind == ParameterKind::number) {
      std::memcpy(member, &value, sizeof value);
    } else {
      *member = static_cast<unsigned char>(value);
    }
    return true;
  }

  void require_valid_values(const void* options, int stored_bits) const {
    const std::span<const Row> rows(rows_.data(), count_);
    for (const Row& row : rows) {
      require_in_range(row, value_in(options, row));
    }
    for (const Row& row : rows) {
      if (*row.text.upper_limit_key == '\0') continue;
      require_in_order(row.text.key, value_in(options, row), row.text.upper_limit_key,
                       *get_value(options, row.text.upper_limit_key));
    }
    // This one is not in the table, since a spec sets it through `precision`.
    require_in_range({.text = {.key = "stored_bits", .min = fewest_stored_bits, .max = float_bits},
                      .kind = ParameterKind::integer},
                     stored_bits);
  }

 private:
  static constexpr std::size_t most_options = 36;
  static constexpr std::size_t most_conditions = 10;

  struct Row {
    OptionText text{};
    ParameterKind kind = ParameterKind::number;
    const void* default_member = nullptr;  ///< This option within `defaults_`.
    const char* group = "";

    [[nodiscard]] bool allows(double value) const {
      return is_allowed(value, kind, text.min, text.max, count_of(text.choices));
    }
  };

  /// What `only_with` says.
  struct Condition {
    std::size_t row = 0;
    const char* needed_key = "";
    ValueNames needed_values{};
  };

  /// `most_options` for an unknown key.
  [[nodiscard]] constexpr std::size_t index_of(std::string_view key) const {
    for (std::size_t i = 0; i < count_; ++i) {
      if (rows_[i].text.key == key) return i;
    }
    return most_options;
  }

  [[nodiscard]] std::ptrdiff_t offset_of(const Row& row) const {
    return static_cast<const char*>(row.default_member) - static_cast<const char*>(defaults_);
  }

  [[nodiscard]] double value_in(const void* options, const Row& row) const {
    const unsigned char* const member = static_cast<const unsigned char*>(options) + offset_of(row);
    double value = *member;
    if (row.kind == ParameterKind::number) std::memcpy(&value, member, sizeof value);
    return value;
  }

  static void copy_names(const ValueNames& names, std::vector<std::string>& strings) {
    std::vector<std::string>(count_of(names)).swap(strings);
    for (std::size_t i = 0; i < strings.size(); ++i) strings[i] = names[i];
  }

  static void require_in_range(const Row& row, double value) {
    if (row.allows(value)) return;
    Parameter parameter;
    describe(row, parameter);
    throw_out_of_range(parameter, value);
  }

  static void describe(const Row& row, Parameter& parameter) {
    parameter.key = row.text.key;
    parameter.label = row.text.label;
    parameter.help = row.text.help;
    parameter.unit = row.text.unit;
    parameter.kind = row.kind;
    parameter.min = row.text.min;
    parameter.max = row.text.max;
    parameter.slider_min = row.text.slider_min;
    parameter.slider_max = row.text.slider_max;
    parameter.logarithmic = row.text.logarithmic;
    copy_names(row.text.choices, parameter.choices);
    parameter.enum_name = row.text.enum_name;
    parameter.upper_limit_key = row.text.upper_limit_key;
    parameter.group = row.group;
  }

  const void* defaults_;
  const char* group_ = "";
  std::size_t count_ = 0;
  std::array<Row, most_options> rows_{};
  std::size_t condition_count_ = 0;
  std::array<Condition, most_conditions> conditions_{};
};

/// Filled by `describe_options(OptionTable<Options>&)`, which a strategy writes beside its struct.
template <class Options>
class OptionTable : public OptionRows {
 public:
  static_assert(std::is_trivially_copyable_v<Options>);

  constexpr OptionTable() : OptionRows(&defaults) { describe_options(*this); }

  /// The kind and the default come from the member: a double, a bool, or an enum of one byte.
  template <class Value, class Owner>
  constexpr void add(Value Owner::* member, const OptionText& text) {
    static_assert(std::is_same_v<Value, double> || std::is_same_v<Value, bool> ||
                  (std::is_enum_v<Value> && sizeof(Value) == 1));
    add_row(&(defaults.*member), parameter_kind_of<Value>(), text);
  }

  /// Nothing for an unknown key.
  [[nodiscard]] std::optional<double> get(const Options& options, std::string_view key) const {
    return get_value(&options, key);
  }

  /// False, with nothing changed, for an unknown key or a value out of range.
  bool set(Options& options, std::string_view key, double value) const {
    return set_value(&options, key, value);
  }

  /// Throws Error for the first option that is out of range.
  void require_valid(const Options& options) const {
    require_valid_values(&options, options.stored_bits);
  }

 private:
  static constexpr Options defaults{};
};

/// The compiler can fill the table if `describe_options` is constexpr. If not, the first call does.
template <class Options>
const OptionTable<Options>& option_table() {
  static const OptionTable<Options> table;
  return table;
}

ORBITLAB_DETAIL_END_COLD
}  // namespace orbitlab::detail
