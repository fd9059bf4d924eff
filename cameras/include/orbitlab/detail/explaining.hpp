// Short ways for a strategy to write down its steps.
#pragma once

#include <array>
#include <initializer_list>

#include "orbitlab/detail/math.hpp"
#include "orbitlab/explanation.hpp"

namespace orbitlab::detail {

/// A number or a GLM vector of any precision, with its name.
struct NamedNumbers {
  NamedNumbers(const char* its_name, double number) : name(its_name), numbers{number} {}

  template <glm::length_t Length, class T>
  NamedNumbers(const char* its_name, const glm::vec<Length, T>& v) : name(its_name), count(Length) {
    for (glm::length_t i = 0; i < Length; ++i) {
      numbers[static_cast<std::size_t>(i)] = static_cast<double>(v[i]);
    }
  }

  const char* name;
  std::array<double, 4> numbers{};
  std::size_t count = 1;
};

template <class T>
double in_deg(T angle_rad) {
  return to_deg(static_cast<double>(angle_rad));
}

ORBITLAB_DETAIL_COLD inline void add_step(Explanation& explanation, const char* label,
                                          const char* formula,
                                          std::initializer_list<NamedNumbers> values) {
  ExplainedStep& step = explanation.steps.emplace_back();
  step.label = label;
  step.formula = formula;
  for (const NamedNumbers& value : values) {
    ExplainedValue& added = step.values.emplace_back();
    added.name = value.name;
    // Adding 0 makes -0 into 0.
    for (std::size_t i = 0; i < value.count; ++i) added.numbers.push_back(value.numbers[i] + 0.0);
  }
}

ORBITLAB_DETAIL_COLD inline void add_turn(Explanation& explanation, const char* name,
                                          const glm::dvec3& axis, double angle_deg) {
  ExplainedTurn& turn = explanation.turns.emplace_back();
  turn.name = name;
  turn.unit_axis = unit(axis) + 0.0;
  turn.angle_deg = angle_deg + 0.0;
}

/// Every chain begins with the pixels.
ORBITLAB_DETAIL_COLD inline Explanation explanation_of_move(const glm::dvec2& from_px,
                                                            const glm::dvec2& to_px) {
  Explanation explanation{.from_px = from_px, .to_px = to_px};
  add_step(explanation, "Pixels", "(dx, dy) = to − from, with y down",
           {{"from_px", from_px}, {"to_px", to_px}, {"moved_px", to_px - from_px}});
  return explanation;
}

}  // namespace orbitlab::detail
