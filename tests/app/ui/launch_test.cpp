#include "support/graphics.hpp"
#include "support/report.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class Screenshot : public ::testing::Test {
 protected:
  Outcome take(Words arguments) const {
    arguments.insert(arguments.end(), {"--size", "1024x640", "--screenshot", folder.path("out.png"),
                                       "--report", folder.path("report.json")});
    Environment environment = software_gl();
    environment["XDG_CONFIG_HOME"] = folder.folder();
    const Outcome outcome = orbitlab(arguments, environment);
    EXPECT_THAT(outcome.out + outcome.err, ::testing::Not(HasSubstr("-error]")));
    return outcome;
  }

  [[nodiscard]] Report report() const {
    return Report::parse(read_file(folder.path("report.json")));
  }

  Scratch folder;
  std::string settings = folder.path("orbitlab/settings.json");
};

TEST_F(Screenshot, PlaysToTheEndWithNoDisplay) {
  ASSERT_EQ(take({"--fresh", "--play", "circle:laps=2"}).code, 0);
  EXPECT_EQ(report(), replayed({"circle:laps=2"}));
  // The header's width and height, big-endian.
  EXPECT_EQ(read_file(folder.path("out.png")).substr(16, 8),
            std::string("\0\0\x04\0\0\0\x02\x80", 8));
  EXPECT_FALSE(std::filesystem::exists(settings));
}

TEST_F(Screenshot, ReadsTheSettingsAndNeverWritesThem) {
  const std::string saved = R"({"version": 1, "cameras": [{"spec": "mine"}, {"spec": "maya"}]})";
  folder.write("orbitlab/settings.json", saved);
  EXPECT_THAT(take({}).err, HasSubstr("--plugin"));
  EXPECT_THAT(specs_in(report()), ElementsAre("maya"));
  ASSERT_EQ(take({"--camera", "bell"}).code, 0);
  EXPECT_EQ(read_file(settings), saved);

  folder.write("orbitlab/settings.json", R"({"version": 99})");
  EXPECT_THAT(take({}).err, HasSubstr("version 99"));
  EXPECT_EQ(read_file(settings), R"({"version": 99})");
}

TEST_F(Screenshot, DoesNotWaitForACameraThatTurnsByItself) {
  ASSERT_EQ(take({"--fresh", "--camera", "orbit:auto_rotate=30"}).code, 0);
  EXPECT_EQ(number_in(report()["cameras"][0], "net_rotation_deg"), 0);
}

TEST_F(Screenshot, FlagsWinOverALineUpFileAndThatOverARecording) {
  folder.write("part.obj", "v 0 0 0\nv 60 0 0\nv 0 80 0\nf 1 2 3\n");
  const std::string file = folder.write(
      "a.orbitlab", R"({"model": "part.obj", "cameras": [{"spec": "bell", "name": "Mine"}]})");
  ASSERT_EQ(take({file}).code, 0);
  EXPECT_EQ(report()["cameras"][0]["name"], "Mine");
  EXPECT_EQ(vector_in(report()["cameras"][0], "target"), glm::dvec3(30, 40, 0));
  ASSERT_EQ(take({"--line-up", file, "--camera", "maya"}).code, 0);
  EXPECT_THAT(specs_in(report()), ElementsAre("maya"));
  const std::string recording = folder.write("a.csv", "event,amount,spec\ncamera,1,tumbler\n");
  ASSERT_EQ(take({file, "--play", recording}).code, 0);
  EXPECT_THAT(specs_in(report()), ElementsAre("bell"));
}

TEST_F(Screenshot, AnOldRecordingIsMovedAside) {
  folder.write("old-1.csv", "older");
  const Outcome outcome = take({"--fresh", "--record", folder.write("old.csv", "old")});
  EXPECT_THAT(outcome.err, HasSubstr("old-2.csv"));
  EXPECT_EQ(read_file(folder.path("old-1.csv")), "older");
  EXPECT_EQ(read_file(folder.path("old-2.csv")), "old");
  EXPECT_TRUE(read_file(folder.path("old.csv")).starts_with("# orbitlab trace 1"));
}

class DrawingCommands : public ::testing::Test {
 protected:
  Outcome draw(const Words& arguments) const {
    Environment environment = software_gl();
    environment["XDG_CONFIG_HOME"] = folder.folder();
    return orbitlab(arguments, environment);
  }

  Scratch folder;
  std::string page = folder.path("page.html");
};

TEST_F(DrawingCommands, ReplaceNoFileThatTheyReadNorOneOfAnotherKind) {
  const std::string model = folder.write(
      "q.obj", "mtllib q.mtl\nusemtl m\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
  const std::string material = folder.write("q.mtl", "newmtl m\nmap_Kd q.png\n");
  const std::string texture = folder.write("q.png", "a texture");
  const std::string line_up =
      folder.write("l.orbitlab", R"({"model": "q.obj", "cameras": [{"spec": "bell"}]})");
  const std::vector<Words> commands{
      {line_up, "--record", model},
      {line_up, "--screenshot", texture},
      {"--screenshot", model},
      {"--report", line_up},
      {"review", "--model", model, "--out", material},
      {"review", "--out", folder.write("my-drags.csv", "x,y\n1,2\n")}};
  for (const Words& command : commands) {
    const std::string before = read_file(command.back());
    EXPECT_EQ(draw(command).code, 2) << command.back();
    EXPECT_EQ(read_file(command.back()), before);
  }
}

TEST_F(DrawingCommands, AReviewTakesAModelFromOutsideALineUpsFolderOnlyByName) {
  const std::string model = folder.write("private/x.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  const std::string line_up = folder.write(
      "got/a.orbitlab", R"({"model": "../private/x.obj", "cameras": [{"spec": "bell"}]})");
  const Outcome refused = draw({"review", "--line-up", line_up, "--out", page});
  EXPECT_EQ(refused.code, 2);
  EXPECT_THAT(refused.err, HasSubstr("--model " + model));
  EXPECT_FALSE(std::filesystem::exists(page));
  EXPECT_EQ(draw({"review", "--line-up", line_up, "--model", model, "--out", page}).code, 0);
  EXPECT_THAT(read_file(page), ::testing::Not(HasSubstr(folder.folder().string())));
  folder.write(".git/HEAD", "");
  EXPECT_EQ(draw({"review", "--line-up", line_up, "--out", page}).code, 0);
}

TEST_F(DrawingCommands, AReviewOfAFarModelSwitchesToDoubleOrGivesTheCause) {
  const std::string survey =
      folder.write("survey.obj", "v 4e5 4e6 0\nv 400002 4e6 0\nv 4e5 4000002 1\nf 1 2 3\n");
  const std::string line_up = folder.write("a.orbitlab", R"({"cameras": [{"spec": "orbit"}]})");
  EXPECT_THAT(draw({"review", "--line-up", line_up, "--model", survey, "--out", page}).err,
              HasSubstr("precision=f64"));
  EXPECT_THAT(read_file(page), ::testing::Not(HasSubstr(R"(class="fails")")));
  ASSERT_EQ(draw({"review", "--camera", "orbit", "--model", survey, "--out", page}).code, 0);
  EXPECT_THAT(read_file(page), HasSubstr("comes of the distance from the origin"));
}

TEST(SandboxStart, TwoOutputsOnOnePathAreRefused) {
  const Scratch folder;
  const Outcome outcome =
      orbitlab({"--fresh", "--record", folder.path("x"), "--report", folder.path("./x")});
  EXPECT_EQ(outcome.code, 2);
  EXPECT_THAT(outcome.err, HasSubstr("same file"));
}

TEST(SandboxStart, NoDisplayOrNoOpenGlGetsCode3) {
  const Outcome no_display = orbitlab({"--fresh"}, software_gl());
  EXPECT_EQ(no_display.code, 3);
  EXPECT_THAT(no_display.err, HasSubstr("display"));
  const Scratch folder;
  Environment too_old = software_gl();
  too_old["MESA_GL_VERSION_OVERRIDE"] = "2.1";
  const Outcome no_gl = orbitlab({"--fresh", "--screenshot", folder.path("out.png")}, too_old);
  EXPECT_EQ(no_gl.code, 3);
  EXPECT_THAT(no_gl.err, HasSubstr("OpenGL 3.3"));
}

}  // namespace
}  // namespace orbitlab::testing
