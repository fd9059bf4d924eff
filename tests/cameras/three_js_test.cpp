// Replays what three_js/record.js recorded of the real controls.
#include <fstream>

#include "cameras/driving.hpp"

namespace orbitlab::testing {
namespace {

template <class Vector>
Vector read_vector(std::istream& in) {
  Vector v(0);
  for (int i = 0; i < Vector::length(); ++i) in >> v[i];
  return v;
}

Pose read_pose(std::istream& in) {
  return {.eye = read_vector<glm::dvec3>(in),
          .target = read_vector<glm::dvec3>(in),
          .up = read_vector<glm::dvec3>(in)};
}

/// The number of poses that were compared.
int replay_recording(const std::string& name, bool up_is_the_worlds) {
  std::ifstream in(ORBITLAB_SOURCE_DIR "/tests/cameras/three_js/" + name);
  const std::map<std::string, DragKind> drags{
      {"rotate", DragKind::rotate}, {"pan", DragKind::pan}, {"zoom", DragKind::zoom}};
  std::string word;
  std::getline(in, word);
  EXPECT_EQ(word, "revision 187");
  std::string spec;
  std::unique_ptr<Camera> camera;
  int poses = 0;
  while (in >> word) {
    if (word == "case") {
      Setup setup;
      in >> spec >> setup.viewport.width_px >> setup.viewport.height_px >> setup.view.lens.fov_deg;
      setup.view.pose = read_pose(in);
      if (up_is_the_worlds) setup.world.up = setup.view.pose.up;
      camera = camera_of(spec, setup);
    } else if (word == "pose") {
      const Pose real = read_pose(in);
      EXPECT_TRUE(alike(shown(*camera), real, 1e-9)) << spec << ", pose " << poses;
      ++poses;
    } else if (word == "frames") {
      int count = 0;
      in >> count;
      frames(*camera, count);
    } else if (word == "wheel") {
      const auto values = read_vector<glm::dvec3>(in);
      camera->handle(Event::wheel(glm::dvec2(values), values.z));
    } else if (word == "move") {
      camera->handle(Event::move(read_vector<glm::dvec2>(in)));
    } else if (word == "release") {
      camera->handle(Event::release());
    } else {
      camera->handle(Event::press(drags.at(word), read_vector<glm::dvec2>(in)));
    }
  }
  return poses;
}

TEST(ThreeJs, ThePortFollowsTrackballControls) {
  EXPECT_GT(replay_recording("trackball.txt", false), 100);
}

TEST(ThreeJs, ThePresetFollowsOrbitControls) { EXPECT_GT(replay_recording("orbit.txt", true), 50); }

}  // namespace
}  // namespace orbitlab::testing
