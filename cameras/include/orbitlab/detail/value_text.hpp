// Lists of numbers, vectors and projections, as saved views, traces and flags spell them.
#pragma once

#include <utility>

#include "orbitlab/detail/text.hpp"
#include "orbitlab/error.hpp"
#include "orbitlab/view.hpp"

namespace orbitlab::detail {

inline std::string numbers_text(const std::vector<double>& numbers) {
  std::vector<std::string> words;
  words.reserve(numbers.size());
  for (const double number : numbers) words.push_back(number_text(number));
  return joined(words, ",");
}

inline std::string vector_text(const glm::dvec3& v) { return numbers_text({v.x, v.y, v.z}); }

inline const char* name_of(Projection projection) {
  return projection == Projection::perspective ? "perspective" : "orthographic";
}

/// Never throws, so that it serves a program without exceptions too. For bad text it gives a value
/// of the right shape, and keeps the first cause.
class ValueReader {
 public:
  /// A `count` of 0 takes any number of them.
  std::vector<double> numbers(std::string_view text, std::size_t count) {
    std::vector<double> values;
    for (const std::string_view word : split(text, ',')) {
      const std::optional<double> value = parse_number(trimmed(word));
      if (!value || !std::isfinite(*value)) {
        fail(in_quotes(word) + " is not a finite number");
        return std::vector<double>(count);
      }
      values.push_back(*value);
    }
    if (count == 0 || values.size() == count) return values;
    fail("expected " + std::to_string(count) + " numbers, not " + in_quotes(text));
    return std::vector<double>(count);
  }

  glm::dvec3 vector(std::string_view text) {
    const std::vector<double> values = numbers(text, 3);
    return {values[0], values[1], values[2]};
  }

  Projection projection(std::string_view text) {
    for (const Projection known : {Projection::perspective, Projection::orthographic}) {
      if (lowercase(text) == name_of(known)) return known;
    }
    fail(unknown_word_message("projection", text, {"perspective", "orthographic"}));
    return Projection::perspective;
  }

  void fail(std::string cause) {
    if (!cause_) cause_ = std::move(cause);
  }
  [[nodiscard]] const std::optional<std::string>& cause() const { return cause_; }

  /// Gives `value` back, or throws Error if anything has failed.
  template <class Value>
  [[nodiscard]] Value checked(Value value) const {
    if (cause_) throw_error(*cause_);
    return value;
  }

 private:
  std::optional<std::string> cause_;
};

inline std::vector<double> parse_numbers(std::string_view text, std::size_t count) {
  ValueReader reader;
  return reader.checked(reader.numbers(text, count));
}

inline glm::dvec3 parse_vector(std::string_view text) {
  ValueReader reader;
  return reader.checked(reader.vector(text));
}

inline Projection parse_projection(std::string_view text) {
  ValueReader reader;
  return reader.checked(reader.projection(text));
}

}  // namespace orbitlab::detail
