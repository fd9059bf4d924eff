// Follows the sample of a header in maths/. It drags through the points X Y X Y … of its arguments,
// and prints the camera's eye and up.
#pragma once

#include <cstdio>
#include <cstdlib>

#if __cplusplus > 201703L || defined(__cpp_exceptions)
#ifndef _MSC_VER
#error "The samples are to be compiled as C++17, with no exceptions."
#endif
#endif

int main(int count, char** words) {
  const auto point_px = [&](int i) {
    return glm::vec2(std::strtof(words[i], nullptr), std::strtof(words[i + 1], nullptr));
  };
  for (int i = 3; i + 1 < count; i += 2) drag(point_px(i - 2), point_px(i));
  const glm::dmat4 to_world = glm::inverse(glm::dmat4(view()));
  std::printf("%.9g,%.9g,%.9g,%.9g,%.9g,%.9g", to_world[3].x, to_world[3].y, to_world[3].z,
              to_world[1].x, to_world[1].y, to_world[1].z);
}
