#include <cstdio>
#include <orbitlab/strategies/orbit.hpp>

int main() {  // NOLINT(bugprone-exception-escape)
  orbitlab::OrbitCamera<double> camera;
  camera.handle(orbitlab::Event::press(orbitlab::DragKind::rotate, {400, 300}));
  camera.handle(orbitlab::Event::move({500, 250}));
  const glm::dvec3 eye = camera.view().pose.eye;
  std::printf("%.6f %.6f %.6f\n", eye.x, eye.y, eye.z);
}
