#include "report/step_text.hpp"

#include <fmt/format.h>

#include "core/helpers.hpp"

namespace orbitlab::app {

std::string brief_numbers_text(const std::vector<double>& numbers) {
  double largest = 0;
  for (const double number : numbers) largest = std::max(largest, std::abs(number));
  std::vector<std::string> parts;
  parts.reserve(numbers.size());
  for (const double number : numbers) {
    // Beside the vector's other parts, this is a float's rounding.
    parts.push_back(fmt::format("{:.4g}", std::abs(number) <= 1e-6 * largest ? 0 : number));
  }
  return parts.size() == 1 ? parts.front() : "(" + joined(parts, ", ") + ")";
}

std::vector<std::string> value_texts(const ExplainedStep& step) {
  std::vector<std::string> texts;
  texts.reserve(step.values.size());
  for (const auto& [name, numbers] : step.values)
    texts.push_back(name + " = " + brief_numbers_text(numbers));
  return texts;
}

}  // namespace orbitlab::app
