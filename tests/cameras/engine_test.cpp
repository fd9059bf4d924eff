#include <gmock/gmock.h>

#include "support/process.hpp"
#include "support/text.hpp"

namespace orbitlab::testing {
namespace {

TEST(InAnEngine, EachCameraTurnsAsItsLawSays) {
  // 100 px to the right, 5 from the target: -5 sin(1/3) twice, then -5/3 and -5 sin(1/4).
  EXPECT_EQ(with_plain_line_ends(run({built_program("engine")}).out),
            "-1.6360 5.0000\n-1.6360 5.0000\n-1.6667 5.0000\n-1.2370 5.0000\n");
}

TEST(InAnEngine, WithoutExceptionsABadOptionIsNamedAndEndsTheProgram) {
  const Outcome outcome = run({built_program("engine"), "bad"});
  EXPECT_NE(outcome.code, 0);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, ::testing::HasSubstr("orbitlab: rotate_speed=-1 is out of range"));
}

TEST(InAnEngine, WithoutExceptionsADamagedSavedViewIsNamedAndTheProgramGoesOn) {
  const auto restored = [](const std::string& text) {
    return with_plain_line_ends(run({built_program("engine"), text}).out);
  };
  const std::string text =
      "orbitlab-view 1 eye=0,0,7 target=0,0,0 up=0,1,0 fov_deg=45 projection=perspective "
      "world_up=0,1,0 scene_radius=1";
  EXPECT_EQ(restored(text), "7.0000 []\n");
  EXPECT_EQ(restored(text.substr(0, text.find(" up="))), "5.0000 [the saved view has no up]\n");
}

}  // namespace
}  // namespace orbitlab::testing
