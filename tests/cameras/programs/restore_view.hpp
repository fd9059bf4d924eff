#pragma once

#include "orbitlab/camera.hpp"

namespace orbitlab::testing {

/// Every digit of the view and projection matrices.
inline std::string matrices_after_a_drag(Camera& camera) {
  camera.handle(Event::press(DragKind::rotate, {300, 200}));
  camera.handle(Event::move({470, 260}));
  camera.handle(Event::frame());
  std::vector<double> numbers;
  for (const glm::mat4& matrix :
       {camera.view_matrix(), projection_matrix(camera.view(), camera.viewport(), {})}) {
    for (int i = 0; i < 16; ++i) numbers.push_back(matrix[i / 4][i % 4]);
  }
  return detail::numbers_text(numbers);
}

}  // namespace orbitlab::testing
