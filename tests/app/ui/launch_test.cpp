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
