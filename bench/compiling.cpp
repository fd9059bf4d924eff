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

void compile(benchmark::State& state, const char* source, const testing::Words& flags = {}) {
  const testing::Scratch folder;
  const std::string library = ORBITLAB_SOURCE_DIR "/cameras/include";
  const std::string object = folder.path("camera.o");
  testing::Words command{ORBITLAB_CXX,
                         "-std=c++20",
                         "-O2",
                         "-I",
                         library,
                         "-I",
                         ORBITLAB_GLM_INCLUDE,
                         "-c",
                         folder.write("camera.cpp", source),
                         "-o",
                         object};
  command.insert(command.end(), flags.begin(), flags.end());
  for ([[maybe_unused]] auto iteration : state) {
    const testing::Outcome outcome = testing::run(command);
    if (outcome.code != 0) return state.SkipWithError(outcome.err);
  }
  state.counters[size_counter] = object_kb(object);
}

void compile_plain_glm(benchmark::State& state) { compile(state, plain_glm_source); }
void compile_header_only(benchmark::State& state) { compile(state, making_source); }
/// With the definition that orbitlab::cameras_compiled gives to the files that link it.
void compile_against_compiled(benchmark::State& state) {
  compile(state, making_source, {"-DORBITLAB_COMPILED"});
}
void compile_camera_user(benchmark::State& state) { compile(state, using_source); }

BENCHMARK(compile_plain_glm)->Iterations(1);
BENCHMARK(compile_header_only)->Iterations(1);
BENCHMARK(compile_against_compiled)->Iterations(1);
BENCHMARK(compile_camera_user)->Iterations(1);

const Figure compiled_figure("compiling: making an OrbitCamera, with cameras_compiled",
                             "compile_against_compiled", "compile_plain_glm", 3);
const Figure header_only_figure("compiling: making an OrbitCamera, header-only",
                                "compile_header_only", "compile_plain_glm", 7);
const Figure size_figure("compiling: the size of that object", "compile_header_only", 90);
const Figure using_figure("compiling: driving a Camera&", "compile_camera_user",
                          "compile_plain_glm", 3);

}  // namespace
}  // namespace orbitlab::bench
