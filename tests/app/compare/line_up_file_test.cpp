#include "compare/line_up_file.hpp"

#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace orbitlab::app {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class LineUpFiles : public ::testing::Test {
 protected:
  LineUpFile read(const std::string& text) {
    return read_line_up_file(folder.write("team/a.orbitlab", text), catalog);
  }

  testing::Scratch folder;
  CameraCatalog catalog;
};

TEST_F(LineUpFiles, OnlyTheSpecsAreNeeded) {
  EXPECT_EQ(read(R"({"cameras": [{"spec": "orbit@30hz"}]})"),
            LineUpFile{.cameras = {{.spec = "orbit@30hz"}}});
}

TEST_F(LineUpFiles, TheModelIsFoundFromTheFile) {
  for (const std::string path : {"../parts/a.stl", R"(..\\parts\\a.stl)"}) {
    EXPECT_EQ(read(R"({"cameras": [{"spec": "orbit"}], "model": ")" + path + R"("})").model,
              folder.path("parts/a.stl"));
  }
  const LineUpFile written{.cameras = {{.spec = "bell", .view = SavedView{}, .name = "模型 \"A\""}},
                           .model = folder.path("parts/a.stl"),
                           .bindings = "maya"};
  write_line_up_file(folder.path("team/a.orbitlab"), written);
  EXPECT_THAT(testing::read_file(folder.path("team/a.orbitlab")), HasSubstr(R"("../parts/a.stl")"));
  EXPECT_EQ(read_line_up_file(folder.path("team/a.orbitlab"), catalog), written);
}

TEST_F(LineUpFiles, ASettingsFileOpensAsOne) {
  const Settings settings{.cameras = {{.spec = "bell"}},
                          .model = std::filesystem::absolute("/a.stl").string(),
                          .world_up = {0, 0, 1}};
  EXPECT_EQ(read(settings_text(settings)), line_up_of(settings));
}

TEST_F(LineUpFiles, AWorldUpThatWasEditedWinsOverTheViews) {
  const std::string cameras =
      R"({"cameras": [{"spec": "orbit", "view": ")" + to_text(SavedView{}) + R"("}])";
  EXPECT_TRUE(read(cameras + "}").cameras[0].view);
  EXPECT_FALSE(read(cameras + R"(, "world_up": [0, 0, 1]})").cameras[0].view);
}

TEST(Labels, TellEveryCameraApart) {
  const auto named = [](const char* spec, const char* name = "") {
    return NamedSpec{built_in_cameras().parse(spec), name};
  };
  EXPECT_THAT(labels_of(std::vector{named("trackball:rotate_speed=2,radius=3"),
                                    named("trackball:rotate_speed=2"), named("orbit:inertia=1"),
                                    named("trackball", "A"), named("bell", "A")}),
              ElementsAre("trackball:radius=3", "trackball:radius=1", "orbit", "A", "A (2)"));
}

}  // namespace
}  // namespace orbitlab::app
