#include "report/step_text.hpp"

#include <fmt/format.h>

#include "core/helpers.hpp"

namespace orbitlab::app {

std::vector<std::string> value_texts(const ExplainedStep& step) {
  std::vector<std::string> texts;
  for (const auto& [name, numbers] : step.values) {
    double largest = 0;
    for (const double number : numbers) largest = std::max(largest, std::abs(number));
    std::vector<std::string> parts;
    for (const double number : numbers) {
      // Beside the vector's other parts, this is a float's rounding.
      parts.push_back(fmt::format("{:.4g}", std::abs(number) <= 1e-6 * largest ? 0 : number));
    }
    const std::string list = joined(parts, ", ");
    texts.push_back(name + " = " + (parts.size() == 1 ? list : "(" + list + ")"));
  }
  return texts;
}

}  // namespace orbitlab::app
