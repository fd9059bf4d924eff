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
    Row& row = rows_.at(index_of(key));
    row.needed_key = add_word(needed_key);
    row.needed_values = add_words(values);
  }

  [[nodiscard]] std::vector<Parameter> make_parameters() const {
    std::vector<Parameter> parameters(count_);
    for (std::size_t i = 0; i < count_; ++i) {
      describe(rows_[i], parameters[i]);
      parameters[i].default_value = value_in(defaults_, rows_[i]);
    }
    return parameters;
  }

 protected:
  constexpr explicit OptionRows(const void* defaults) : defaults_(defaults) {}

  constexpr void add_row(const void* default_member, ParameterKind kind, const OptionText& text) {
    rows_.at(count_++) = {.key = text.key,
                          .label = text.label,
                          .help = text.help,
                          .default_member = default_member,
                          .min = text.min,
                          .max = text.max,
                          .slider_min = text.slider_min,
                          .slider_max = text.slider_max,
                          .kind = kind,
                          .logarithmic = text.logarithmic,
                          .group = add_word(group_),
                          .unit = add_word(text.unit),
                          .enum_name = add_word(text.enum_name),
                          .upper_limit_key = add_word(text.upper_limit_key),
                          .choices = add_words(text.choices)};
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
      if (row.upper_limit_key == no_word) continue;
      const char* const upper_key = words_[row.upper_limit_key];
      require_in_order(row.key, value_in(options, row), upper_key, *get_value(options, upper_key));
    }
    // This one is not in the table, since a spec sets it through `precision`.
    require_in_range({.key = "stored_bits",
                      .min = fewest_stored_bits,
                      .max = float_bits,
                      .kind = ParameterKind::integer},
                     stored_bits);
  }

 private:
  static constexpr std::size_t most_options = 42;
  static constexpr std::size_t most_words = 72;

  /// Text that is rare or shared is kept in `words_`, and a row has its index. That keeps small the
  /// table that every program carries.
  using Word = std::uint8_t;
  static constexpr Word no_word = 0;

  struct Words {
    Word first = 0;
    std::uint8_t count = 0;
  };

  struct Row {
    const char* key = "";
    const char* label = "";
    const char* help = "";
    const void* default_member = nullptr;  ///< This option within `defaults_`.
    double min = 0;
    double max = 0;
    double slider_min = 0;
    double slider_max = 0;
    ParameterKind kind = ParameterKind::number;
    bool logarithmic = false;
    Word group = no_word;
    Word unit = no_word;
    Word enum_name = no_word;
    Word upper_limit_key = no_word;
    Words choices{};
    Word needed_key = no_word;
    Words needed_values{};

    [[nodiscard]] bool allows(double value) const {
      return is_allowed(value, kind, min, max, choices.count);
    }
  };

  constexpr Word add_word(const char* word) {
    Word index = 0;
    while (index < word_count_ && std::string_view(words_[index]) != word) ++index;
    if (index == word_count_) words_.at(word_count_++) = word;
    return index;
  }

  constexpr Words add_words(const ValueNames& names) {
    Words added{.first = word_count_};
    for (; added.count < names.size() && names[added.count] != nullptr; ++added.count) {
      words_.at(word_count_++) = names[added.count];
    }
    return added;
  }

  /// `most_options` for an unknown key.
  [[nodiscard]] constexpr std::size_t index_of(std::string_view key) const {
    for (std::size_t i = 0; i < count_; ++i) {
      if (rows_[i].key == key) return i;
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

  void copy_words(Words words, std::vector<std::string>& strings) const {
    std::vector<std::string>(words.count).swap(strings);
    for (std::size_t i = 0; i < strings.size(); ++i) strings[i] = words_[words.first + i];
  }

  void require_in_range(const Row& row, double value) const {
    if (row.allows(value)) return;
    Parameter parameter;
    describe(row, parameter);
    throw_out_of_range(parameter, value);
  }

  void describe(const Row& row, Parameter& parameter) const {
    parameter.key = row.key;
    parameter.label = row.label;
    parameter.help = row.help;
    parameter.unit = words_[row.unit];
    parameter.kind = row.kind;
    parameter.min = row.min;
    parameter.max = row.max;
    parameter.slider_min = row.slider_min;
    parameter.slider_max = row.slider_max;
    parameter.logarithmic = row.logarithmic;
    copy_words(row.choices, parameter.choices);
    parameter.enum_name = words_[row.enum_name];
    parameter.upper_limit_key = words_[row.upper_limit_key];
    parameter.group = words_[row.group];
    parameter.needed_key = words_[row.needed_key];
    copy_words(row.needed_values, parameter.needed_values);
  }

  const void* defaults_;
  const char* group_ = "";
  std::size_t count_ = 0;
  std::array<Row, most_options> rows_{};
  Word word_count_ = 1;
  std::array<const char*, most_words> words_{""};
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
