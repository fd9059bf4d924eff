// The library as an engine takes it: without exceptions or RTTI, with GLM's explicit constructors,
// and after the macros of Windows and Unreal. After a drag, it prints each eye's x and the
// target's depth. Given `bad`, it makes a camera with an option that is out of range. Any other
// argument is read as a saved view.
#define GLM_FORCE_EXPLICIT_CTOR
#include <cstdio>
#include <glm/common.hpp>

// NOLINTBEGIN(readability-identifier-naming)
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) < (b) ? (b) : (a))
#define near
#define far
#define check(condition) static_assert(condition)
// NOLINTEND(readability-identifier-naming)

#include <orbitlab/navigation/input_mapper.hpp>
#include <orbitlab/strategies/cartesian.hpp>
#include <orbitlab/strategies/orbit.hpp>
#include <orbitlab/strategies/three_trackball.hpp>
#include <orbitlab/strategies/trackball.hpp>

check(near min(1, 2) + far max(3, 4) == 5);  // The engine has its macros still.

namespace {

void drive(orbitlab::Camera&& camera) {
  orbitlab::InputMapper input(camera);
  input.button_down(orbitlab::Button::left, {}, {400, 300}, 0);
  input.pointer_moved({500, 300}, 0);
  input.frame(0);
  const glm::mat4 to_clip =
      orbitlab::projection_matrix(camera.view(), camera.viewport(), {}) * camera.view_matrix();
  std::printf("%.4f %.4f\n", camera.view().pose.eye.x, static_cast<double>(to_clip[3].w));
}

void restore(const char* text) {
  orbitlab::OrbitCamera<float> camera;
  std::string cause;
  if (const auto saved = orbitlab::try_parse_saved_view(text, &cause)) camera.restore(*saved);
  std::printf("%.4f [%s]\n", camera.view().pose.eye.z, cause.c_str());
}

}  // namespace

int main(int argc, char** argv) {
  if (argc > 1 && argv[1] != std::string_view("bad")) {
    restore(argv[1]);
    return 0;
  }
  orbitlab::OrbitOptions options;
  if (argc > 1) options.rotate_speed = -1;
  drive(orbitlab::OrbitCamera<float>(options));
  drive(orbitlab::CartesianCamera<float>());
  drive(orbitlab::TrackballCamera<double>());
  drive(orbitlab::ThreeTrackballCamera<float>());
}
