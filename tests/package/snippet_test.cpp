#include "report/snippet.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "compare/camera_catalog.hpp"
#include "controls/bindings_json.hpp"
#include "outside.hpp"
#include "snippet_drive.hpp"

namespace orbitlab::testing {
namespace {

constexpr const char* snippet_trace = R"(time,event,x,y,amount
0,rotate,400,300,
0.01,move,431,288,
0.02,move,520.5,240,
0.02,frame,,,
0.03,move,600,330,
0.04,release,,,
0.05,frame,,,
0.1,wheel,600,200,2.5
0.2,frame,,,
0.3,pan,100,100,
0.32,move,140,70,
0.33,frame,,,
0.34,release,,,
0.5,frame,,,
)";

constexpr const char* snippet_main = R"(
#include <cstdio>
#include "snippet_drive.hpp"
int main(int, char** argv) {
  auto camera = make_tuned_camera();
  std::fputs(orbitlab::testing::drive(camera, argv[1]).c_str(), stdout);
}
)";

const Setup tuned_setup{
    .view = {.pose = {{3.1, -20, 4}, {1, 0.5, 1e-7}, {0.1, 0, 1}}, .lens = {.fov_deg = 61.5}},
    .viewport = {1000, 700},
    .world = {.up = {0, 0, 1}, .scene_radius = 2.5}};

/// What the snippet prints when it is pasted into a program, with the installed headers alone.
std::string pasted_and_run(const std::string& snippet,
                           const std::string& main_code = snippet_main) {
  const Scratch scratch;
  EXPECT_TRUE(
      succeeds({ORBITLAB_CXX, "-std=c++20", "-ffp-contract=off", "-Wall", "-Wextra", "-Wconversion",
                "-Werror", "-I", installed_prefix() + "/include", "-isystem", ORBITLAB_GLM_INCLUDE,
                "-I", std::string(ORBITLAB_SOURCE_DIR) + "/tests/package",
                scratch.write("main.cpp", snippet + main_code), "-o", scratch.path("main")}))
      << snippet;
  return run({scratch.path("main"), snippet_trace}).out;
}

std::string replayed_pose_line(const std::string& spec) {
  const Scratch scratch;
  const Outcome outcome =
      orbitlab({"replay", scratch.write("trace.csv", snippet_trace), "--json", "--camera", spec,
                "--eye=3.1,-20,4", "--target=1,0.5,1e-7", "--up=0.1,0,1", "--fov=61.5",
                "--viewport=1000x700", "--world-up=0,0,1", "--scene-radius=2.5"});
  EXPECT_EQ(outcome.code, 0) << outcome.err;
  const nlohmann::json camera = nlohmann::json::parse(outcome.out).at("cameras").at(0);
  const auto text = [&](const char* key) {
    return detail::numbers_text(camera.at(key).get<std::vector<double>>());
  };
  return text("eye") + " " + text("target") + " " + text("up") + "\n";
}

class Snippet : public ::testing::TestWithParam<const char*> {};

TEST_P(Snippet, GivesThePosesOfTheSandboxAndOfReplay) {
  const Registry& registry = app::built_in_cameras();
  const Spec spec = registry.parse(GetParam());
  const std::string printed = pasted_and_run(app::cpp_snippet(registry, spec, tuned_setup));
  const auto camera = registry.factory(spec).make();
  ASSERT_TRUE(camera->set_up(tuned_setup));
  EXPECT_EQ(printed, drive(*camera, snippet_trace));
  EXPECT_THAT(printed, ::testing::EndsWith(replayed_pose_line(GetParam())));
}

// Between them these have every enum, both scalar types, emulated bits and an infinite limit.
INSTANTIATE_TEST_SUITE_P(
    Tuned, Snippet,
    ::testing::Values(
        "maya:rotate_unit=height,inertia=0.2,smoothing=0.1,"
        "smoothing_mode=spring,invert_y=true,fly_mode=walk,rotate_about=eye,max_distance=inf",
        "three-arcball:center_x=0.4,ball_fov_deg=60,shape="
        "ellipse,repair=none,axis_space=world,zoom_to_cursor="
        "true,precision=f64",
        "vtk:single_turn=true,pitch_ratio=2,rotate_speed=1."
        "2345678901234567,zoom_mode=fov,precision=b11",
        "three-trackball:damping=0.05,min_distance=1e-05"));

TEST(SnippetText, EverySchemeOfBindingsCompilesAndComesBack) {
  // Included first, so that the snippets' own includes do nothing inside their namespaces.
  std::string code = "#include <cstdio>\n#include <orbitlab/navigation/input_mapper.hpp>\n";
  std::string calls;
  std::string names;
  for (const Bindings& scheme : binding_schemes()) {
    const std::string space = "scheme_" + std::to_string(names.size());
    code += "namespace " + space + " {\n" + app::cpp_input_snippet({.bindings = scheme}) + "}\n";
    calls += "std::puts(" + space + "::make_tuned_input_options().bindings.name.c_str());\n";
    names += scheme.name + "\n";
  }
  EXPECT_EQ(pasted_and_run(code, "int main() {\n" + calls + "}\n"), names);
}

TEST(SnippetText, EditedBindingsCompileAndDoWhatWasSet) {
  const Bindings edited = app::parse_bindings(app::Json::parse(R"({"scheme": "maya",
      "reverse_wheel": true, "look": ["alt+right"], "pan": ["ctrl+shift+wheel"], "forward": "arrow_up",
      "fit": ["shift+numpad_5", "-"]})"));
  const std::string main = R"(
    #include <cstdio>
    int main() {
      using namespace orbitlab;
      InputMapper input([](const Event& event) {
        if (event.kind == EventKind::wheel) std::printf("wheel %g, ", event.notches);
        if (event.kind == EventKind::fit) std::printf("fit, ");
        if (event.kind == EventKind::travel) std::printf("travel %g", event.vector.z);
        if (event.kind != EventKind::press) return;
        std::printf(event.drag == DragKind::look ? "look, " : event.drag == DragKind::pan ? "pan, " : "?");
      }, make_tuned_input_options());
      input.scrolled({0, 1}, {}, {}, 0);
      input.scrolled({0, 1}, {.shift = true, .ctrl = true}, {}, 0);
      input.key_down(Key{'F'}, {}, 0);
      input.key_down(Key{'-'}, {}, 0);
      input.button_down(Button::middle, {.alt = true}, {}, 0);
      input.button_down(Button::right, {.alt = true}, {}, 0);
      input.key_down(Key::up, {}, 0);
    })";
  EXPECT_EQ(pasted_and_run(app::cpp_input_snippet({.bindings = edited}), main),
            "wheel -1, pan, fit, look, travel 1");
}

TEST(SnippetText, KeepsTheProjection) {
  const Registry& registry = app::built_in_cameras();
  EXPECT_THAT(
      app::cpp_snippet(registry, registry.parse("orbit"),
                       {.view = {.lens = {.projection = Projection::orthographic}}}),
      ::testing::HasSubstr("setup.view.lens.projection = orbitlab::Projection::orthographic;"));
}

TEST(SnippetText, AnotherProgramsCameraIsOnlyACommentWhateverItsNames) {
  const std::string hostile = "a\n#error b\r*/ \"\\";
  Registry registry;
  registry.add(
      {.defaults =
           Spec(hostile, {{.key = "speed", .default_value = 0.25},
                          {.key = hostile, .kind = ParameterKind::choice, .choices = {hostile}}})});
  const std::string snippet = app::cpp_snippet(registry, registry.entries()[0].defaults, {});
  EXPECT_THAT(snippet, ::testing::HasSubstr("\"speed\" = 0.25\n"));
  const auto lines = detail::split(detail::trimmed(snippet), '\n');
  EXPECT_EQ(lines.size(), 3U);
  for (const std::string_view line : lines) {
    EXPECT_TRUE(line.starts_with("//") && !line.ends_with('\\') && line.find('\r') == line.npos)
        << line;
  }
}

}  // namespace
}  // namespace orbitlab::testing
