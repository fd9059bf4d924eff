// What the commands' outputs may replace.
#include <gmock/gmock.h>

#include "support/process.hpp"

namespace orbitlab::testing {
namespace {

using ::testing::HasSubstr;

TEST(Outputs, NoFileOfAnotherKindAndNoRecordingIsReplaced) {
  const Scratch folder;
  const std::vector<std::array<std::string, 3>> cases{
      {"part.obj", "v 0 0 0\n", "another kind"},
      {"NOTES.DOCX", "words", "another kind"},
      {"drags.csv", read_file(ORBITLAB_SOURCE_DIR "/tests/release/1.0/recording.csv"),
       "a recording"}};
  for (const auto& [name, text, cause] : cases) {
    const std::string path = folder.write(name, text);
    for (const Words& command : {Words{"replay", "circle", "--camera", "orbit", "--csv", path},
                                 Words{"score", "--require", "loop", "--save-failure", path}}) {
      const Outcome outcome = orbitlab(command);
      EXPECT_EQ(outcome.code, 2);
      EXPECT_THAT(outcome.err, HasSubstr(cause));
      EXPECT_EQ(read_file(path), text);
    }
  }
}

TEST(Outputs, ACommandMayBeRunAgainOverItsOwnOutput) {
  const Scratch folder;
  for (const std::string& path :
       {folder.path("a.csv"), folder.path("a.dat"), folder.write("tmp.X1y", "")}) {
    for (int run = 0; run < 2; ++run) {
      EXPECT_EQ(
          orbitlab({"replay", "circle", "--camera", "orbit", "--world-up", "0,0,1", "--csv", path})
              .code,
          0);
    }
  }
  for (int run = 0; run < 2; ++run) {
    EXPECT_EQ(orbitlab({"score", "--camera", "trackball", "--world-up", "0,0,1", "--require",
                        "loop", "--save-failure", folder.path("failure.csv")})
                  .code,
              1);
  }
}

TEST(FarScene, AFailureThatComesOfTheDistanceSaysSoAndNoOtherDoes) {
  const Outcome outcome = orbitlab({"score", "--camera", "trackball", "--eye", "400000,4000000,5",
                                    "--target", "400000,4000000,0"});
  EXPECT_THAT(outcome.out,
              HasSubstr("pan (trackball): this comes of the distance from the origin"));
  EXPECT_THAT(outcome.out, ::testing::Not(HasSubstr("loop (trackball): this comes")));
}

}  // namespace
}  // namespace orbitlab::testing
