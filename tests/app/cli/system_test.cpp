// What each operating system has its own way to get wrong.
#include "app/plugin/samples/plugins.hpp"
#include "support/report.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::HasSubstr;

TEST(AnySystem, PathsAndArgumentsNeedNotBeAscii) {
  const Lifter lifter;
  const Scratch scratch;
  const std::string trace =
      scratch.write("Übung 模型/拖动.csv", "event,x,y\nrotate,400,300\nmove,700,300\n");
  const std::string written = scratch.path("Übung 模型/résultat.csv");
  const Outcome outcome = orbitlab(
      {"replay", trace, "--csv", written, "--camera", "orbit", "--plugin",
       scratch.write("Übung 模型/カメラ" ORBITLAB_PLUGIN_SUFFIX, read_file(plugin_path("by_hand"))),
       "--plugin", scratch.write("Übung 模型/камера.py", lifter.source)});
  EXPECT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_THAT(outcome.out,
              ::testing::AllOf(HasSubstr("拖动.csv: 2 events"), HasSubstr("57.2958°")));
  EXPECT_EQ((outcome.out + read_file(written)).find('\r'), std::string::npos);
  EXPECT_NEAR(number_in(replayed({written})["cameras"][0], "net_rotation_deg"), 57.2958, 1e-3);
  EXPECT_THAT(orbitlab({"replay", "circle", "--camera", "órbita"}).err, HasSubstr("'órbita'"));
}

TEST(AnySystem, NoCopyOfAPlugInIsLeftInTheTemporaryFolder) {
  const Scratch temporary;
  const Outcome outcome =
      orbitlab({"replay", "circle", "--plugin", plugin_path("my_camera"), "--camera", "my-camera"},
               {{"TMPDIR", temporary.folder().string()}, {"TMP", temporary.folder().string()}});
  EXPECT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_EQ(temporary.entry_count(), 0);
}

TEST(WithoutTheWindow, TheCommandsAgreeAndThoseThatDrawSayWhyNot) {
  const std::string program = built_program("orbitlab_without_window");
  EXPECT_EQ(Report::parse(run({program, "replay", "circle", "--json"}).out), replayed({"circle"}));
  for (const Words& command : {Words{program}, Words{program, "review", "--out", "a.html"}}) {
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.code, 3);
    EXPECT_THAT(outcome.err, HasSubstr("ORBITLAB_WINDOW=OFF"));
  }
}

}  // namespace
}  // namespace orbitlab::testing
