#include <gmock/gmock.h>

#include "core/json.hpp"
#include "support/process.hpp"

namespace orbitlab::testing {
namespace {

constexpr std::string_view quad_and_point =
    "v -1 0 0.5\nv 3 0 0.5\nv 3 2 0.5\nv -1 2 0.5\nv 0 0 4.5\nf 1 2 3 4\np 5\n";

TEST(Inspect, PrintsCountsAndBoundsAsJson) {
  const Scratch scratch;
  const Outcome outcome = orbitlab({"inspect", scratch.write("a.obj", quad_and_point), "--json"});
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_EQ(app::Json::parse(outcome.out), app::Json::parse(R"(
      {"triangles": 2, "points": 1, "bounds": {"min": [-1, 0, 0.5], "max": [3, 2, 4.5]}})"));
}

TEST(Inspect, PrintsATable) {
  const Scratch scratch;
  const Outcome outcome = orbitlab({"inspect", scratch.write("a.obj", quad_and_point)});
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  for (const char* row : {"triangles +2\n", "points +1\n", "radius +3\n", "size +4 +2 +4\n"}) {
    EXPECT_THAT(outcome.out, ::testing::ContainsRegex(row));
  }
}

TEST(Inspect, ShowsASurveysCentimetresAndWarnsOnStderr) {
  const Scratch scratch;
  const Outcome outcome = orbitlab(
      {"inspect",
       scratch.write("a.obj", "mtllib gone.mtl\nv 408201.01 4080928.02 0\nv 408301 4081028 0")});
  ASSERT_EQ(outcome.code, 0) << outcome.err;
  EXPECT_THAT(outcome.out, ::testing::ContainsRegex("min +408201.01 +4080928.02 +0\n"));
  EXPECT_EQ(outcome.err, "orbitlab: a.obj: its material file 'gone.mtl' is missing\n");
}

TEST(Inspect, ABadFileIsNamedWithItsCause) {
  const Scratch scratch;
  const Outcome outcome = orbitlab({"inspect", scratch.write("a.ply", "ply\nformat ascii 1.0\n")});
  EXPECT_EQ(outcome.code, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, ::testing::HasSubstr("a.ply: it is cut short"));
}

}  // namespace
}  // namespace orbitlab::testing
