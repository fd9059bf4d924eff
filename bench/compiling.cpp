// What one camera costs the program that takes it: the time to compile it, and its code.
#include <benchmark/benchmark.h>

#include <sstream>

#include "figures.hpp"
#include "support/process.hpp"

namespace orbitlab::bench {
namespace {

constexpr const char* plain_glm_source = R"(
#include <glm/glm.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
glm::mat4 view_after_drag(float dx, float dy) {
  const glm::quat turn(glm::vec3(dy, dx, 0) / -300.0F);
  return glm::lookAt(turn * glm::vec3(0, 0, 5), glm::vec3(0), turn * glm::vec3(0, 1, 0));
})";

constexpr const char* making_source = R"(
#include <orbitlab/strategies/orbit.hpp>
glm::mat4 view_after_drag(float dx, float dy) {
  orbitlab::OrbitCamera<float> camera;
  camera.handle(orbitlab::Event::press(orbitlab::DragKind::rotate, {0, 0}));
  camera.handle(orbitlab::Event::move({dx, dy}));
  return camera.view_matrix();
})";

constexpr const char* using_source = R"(
#include <orbitlab/camera.hpp>
glm::mat4 view_after_drag(orbitlab::Camera& camera, float dx, float dy) {
  camera.handle(orbitlab::Event::press(orbitlab::DragKind::rotate, {0, 0}));
  camera.handle(orbitlab::Event::move({dx, dy}));
  return camera.view_matrix();
})";

/// Code, constants and unwinding tables: the first two columns that `size` prints.
double object_kb(const std::string& object) {
  const std::filesystem::path tool = std::filesystem::path(ORBITLAB_NM).replace_filename("size");
  const std::string table = testing::run({tool.string(), object}).out;
  double text_bytes = 0;
  double data_bytes = 0;
  std::istringstream(table.substr(table.find('\n'))) >> text_bytes >> data_bytes;
  return (text_bytes + data_bytes) / 1000;
}

void compile(benchmark::State& state, const char* source, const char* size_label) {
  const testing::Scratch folder;
  const std::string library = ORBITLAB_SOURCE_DIR "/cameras/include";
  const std::string object = folder.path("camera.o");
  for ([[maybe_unused]] auto iteration : state) {
    const testing::Outcome outcome =
        testing::run({ORBITLAB_CXX, "-std=c++20", "-O2", "-I", library, "-I", ORBITLAB_GLM_INCLUDE,
                      "-c", folder.write("camera.cpp", source), "-o", object});
    if (outcome.code != 0) return state.SkipWithError(outcome.err);
  }
  state.counters[size_label] = object_kb(object);
}

void compile_plain_glm(benchmark::State& state) { compile(state, plain_glm_source, "kB of code"); }
void compile_orbit_camera(benchmark::State& state) {
  compile(state, making_source, "kB of code (target 60)");
}
void compile_camera_user(benchmark::State& state) { compile(state, using_source, "kB of code"); }

BENCHMARK(compile_plain_glm)->Iterations(1);
BENCHMARK(compile_orbit_camera)->Iterations(1);
BENCHMARK(compile_camera_user)->Iterations(1);

const Figure making_figure("compiling: a file that makes an OrbitCamera", "compile_orbit_camera",
                           "compile_plain_glm", 5);
const Figure using_figure("compiling: a file that drives a Camera&", "compile_camera_user",
                          "compile_plain_glm", 5);

}  // namespace
}  // namespace orbitlab::bench
