// Short ways for a strategy to write down its steps.
#pragma once

#include <array>
#include <initializer_list>

#include "orbitlab/detail/math.hpp"
#include "orbitlab/explanation.hpp"

namespace orbitlab::detail {
ORBITLAB_DETAIL_BEGIN_COLD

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

inline void add_step(Explanation& explanation, const char* label, const char* formula,
                     std::initializer_list<NamedNumbers> values) {
  ExplainedStep& step = explanation.steps.emplace_back();
  step.label = label;
  step.formula = formula;
  std::vector<ExplainedValue>(values.size()).swap(step.values);
  ExplainedValue* added = step.values.data();
  for (const NamedNumbers& value : values) {
    added->name = value.name;
    added->numbers.assign(value.numbers.data(), value.numbers.data() + value.count);
    for (double& number : added++->numbers) number += 0.0;  // Makes -0 into 0.
  }
}

inline void add_turn(Explanation& explanation, const char* name, const glm::dvec3& axis,
                     double angle_deg) {
  ExplainedTurn& turn = explanation.turns.emplace_back();
  turn.name = name;
  turn.unit_axis = unit(axis) + 0.0;
  turn.angle_deg = angle_deg + 0.0;
}

/// Every chain begins with the pixels.
inline Explanation explanation_of_move(const glm::dvec2& from_px, const glm::dvec2& to_px) {
  Explanation explanation{.from_px = from_px, .to_px = to_px};
  add_step(explanation, "Pixels", "(dx, dy) = to − from, with y down",
           {{"from_px", from_px}, {"to_px", to_px}, {"moved_px", to_px - from_px}});
  return explanation;
}

ORBITLAB_DETAIL_END_COLD
}  // namespace orbitlab::detail
