// Line-up files in the commands, and the review page that is made of one.
#include "app/plugin/samples/plugins.hpp"
#include "support/graphics.hpp"
#include "support/report.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class LineUpFlag : public ::testing::Test {
 protected:
  Scratch folder;
  std::string file = folder.write("a.orbitlab", R"({
    "version": 1, "world_up": [0, 0, 1], "model": "parts/a.obj", "bindings": "maya",
    "cameras": [{"name": "Slow | <b>ball", "spec": "trackball:rotate_speed=0.5", "view":
      "orbitlab-view 1 eye=9,9,9 target=1,1,1 up=0,0,1 fov_deg=20 projection=orthographic world_up=0,0,1 scene_radius=1"},
      {"spec": "orbit"}]})");
  std::string drag = folder.write(
      "drag.csv", "event,x,y,amount,spec\ncamera,,,1,bell\nrotate,400,300\nmove,550,300\n");
  std::string page = folder.path("page.html");
};

TEST_F(LineUpFlag, ReplayTakesItsCamerasNamesAndWorldButNotItsViews) {
  const Report report = replayed({drag, "--line-up", file});
  EXPECT_THAT(specs_in(report), ElementsAre("trackball:rotate_speed=0.5", "orbit"));
  EXPECT_EQ(report["cameras"][0].at("name"), "Slow | <b>ball");
  EXPECT_TRUE(report["cameras"][1].at("name").is_null());
  // With z up the front view is from -y, and half a ball's radius at half speed is 15°.
  const double turn_rad = std::asin(0.5) / 2;
  EXPECT_LT(glm::distance(vector_in(report["cameras"][0], "eye"),
                          {-5 * std::sin(turn_rad), -5 * std::cos(turn_rad), 0}),
            1e-5);
  EXPECT_THAT(orbitlab({"replay", drag, "--line-up", file}).out,
              AllOf(HasSubstr("Slow | <b>ball is level"),
                    ContainsRegex("Spec +trackball:rotate_speed=0.5")));
}

TEST_F(LineUpFlag, OtherFlagsWinOverIt) {
  EXPECT_EQ(replayed({drag, "--line-up", file, "--camera", "maya", "--world-up", "0,1,0"}),
            replayed({drag, "--camera", "maya"}));
}

TEST_F(LineUpFlag, ScoreAndExplainHaveItsNames) {
  const Report moves = Report::parse(
      orbitlab({"explain", "--json", "--from", "400,300", "--to", "550,300", "--line-up", file})
          .out);
  EXPECT_EQ(moves["cameras"][0].at("name"), "Slow | <b>ball");
  EXPECT_NEAR(vector_in(moves["cameras"][1], "axis").z, -1, 1e-6);
  const Report scores = Report::parse(orbitlab({"score", "--json", "--line-up", file}).out);
  EXPECT_EQ(scores["cameras"][0].at("name"), "Slow | <b>ball");
  EXPECT_THAT(orbitlab({"score", "--markdown", "--line-up", file}).out,
              AllOf(::testing::StartsWith(R"(| Probe | Slow \| \<b\>ball | `orbit` | Holds |)"),
                    HasSubstr(" is `trackball:rotate_speed=0.5`."), Not(HasSubstr("<b>"))));
}

TEST_F(LineUpFlag, AnUnknownCameraIsRefusedUntilItsPlugInIsGiven) {
  folder.write("a.orbitlab", R"({"cameras": [{"spec": "my-camera"}]})");
  const Outcome outcome = orbitlab({"replay", drag, "--line-up", file});
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.err, AllOf(HasSubstr(file), HasSubstr("my-camera"), HasSubstr("--plugin")));
  EXPECT_THAT(specs_in(replayed({drag, "--line-up", file, "--plugin", plugin_path("my_camera")})),
              ElementsAre("my-camera"));
}

TEST_F(LineUpFlag, NoInputIsEverTakenAsTheOutput) {
  const std::string model = folder.write("parts/a.obj", "v 0 0 0\nv 2 0 0\nv 0 4 4\nf 1 2 3\n");
  for (const Words& command :
       std::vector<Words>{{"replay", drag, "--camera", "orbit", "--csv", file},
                          {"score", "--require", "loop", "--save-failure", file},
                          {"review", "--out", file},
                          {"review", "--out", model},
                          {"review", drag, "--out", drag}}) {
    Words arguments = command;
    arguments.insert(arguments.end(), {"--line-up", file});
    EXPECT_THAT(orbitlab(arguments).err, HasSubstr("is the same file")) << command.front();
  }
}

TEST_F(LineUpFlag, ItIsRefusedWhereItWouldBeIgnored) {
  EXPECT_THAT(orbitlab({"--line-up", file, "list"}).err, HasSubstr("--line-up is not for list"));
  EXPECT_THAT(orbitlab({file, "--line-up", file}).err, HasSubstr("two line-up files"));
}

#if ORBITLAB_DRAWS_IN_TESTS
TEST_F(LineUpFlag, TheSandboxOpensItByNameAlone) {
  folder.write("parts/a.obj", "v 0 0 0\nv 2 0 0\nv 0 4 4\nf 1 2 3\n");
  const Outcome outcome = orbitlab({file, "--fresh", "--size", "1024x640", "--screenshot",
                                    folder.path("a.png"), "--report", folder.path("a.json")},
                                   software_gl());
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_EQ(Report::parse(read_file(folder.path("a.json")))["cameras"][0].at("name"),
            "Slow | <b>ball");
}

TEST_F(LineUpFlag, AReviewIsOnePageThatNeedsNothingElse) {
  folder.write("parts/a.obj", "v 0 0 0\nv 2 0 0\nv 0 4 4\nf 1 2 3\n");
  const Outcome outcome = orbitlab({"review", "--line-up", file, "--out", page}, software_gl());
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  const std::string html = read_file(page);
  const auto count = [&](std::string_view part) {
    int found = 0;
    for (auto at = html.find(part); at != std::string::npos; at = html.find(part, at + 1)) ++found;
    return found;
  };
  EXPECT_EQ(count(R"( src="data:image/png;base64,)"), 2);
  EXPECT_EQ(count(" src="), 2);
  EXPECT_EQ(count("<svg"), 3);
  for (const std::string& absent : Words{"<script", "<link", "href=", "://", "url(",
                                         "#include &quot;", "<b>ball", folder.folder()}) {
    EXPECT_EQ(count(absent), 0) << absent;
  }
  // The model's box is 2 x 4 x 4.
  for (const char* present :
       {"Slow | &lt;b&gt;ball", "a.obj, of radius 3<", "circle:laps=2",
        "Does the horizon stay level", "options.rotate_speed = 0.5;",
        "setup.view.pose.target = {1.0, 2.0, 2.0};", "Projection::orthographic", "maya_bindings()",
        R"(<td class="no">no, )"}) {
    EXPECT_GT(count(present), 0) << present;
  }
  EXPECT_EQ(count(R"(<td class="fails">)"), 0) << "rolling is a trait, and these have no fault";
}

TEST_F(LineUpFlag, AReviewThatFailsLeavesTheOldPage) {
  folder.write("page.html", "old");
  const Outcome no_model = orbitlab({"review", "--line-up", file, "--out", page}, software_gl());
  EXPECT_EQ(no_model.code, 2);
  EXPECT_THAT(no_model.err, HasSubstr("a.obj"));
  Environment too_old = software_gl();
  too_old["MESA_GL_VERSION_OVERRIDE"] = "2.1";
  const Outcome no_gl = orbitlab({"review", "--out", page}, too_old);
  EXPECT_EQ(no_gl.code, 3);
  EXPECT_THAT(no_gl.err, HasSubstr("OpenGL 3.3"));
  EXPECT_EQ(read_file(page), "old");
}
#endif

}  // namespace
}  // namespace orbitlab::testing
