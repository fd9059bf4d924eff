// Which other files a model may read.
#include "model_samples.hpp"

namespace orbitlab::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class ModelReach : public ::testing::Test {
 protected:
  /// A red triangle, if it gets its material from `name`.
  [[nodiscard]] app::Model obj_naming(const std::string& name,
                                      const std::vector<fs::path>& asset_folders = {}) const {
    const std::string obj = "mtllib " + name + "\nusemtl m\n" + std::string(sample_obj);
    return app::load_model(scratch.write("got/a.obj", obj), {}, asset_folders);
  }

  void expect_withheld(const std::string& name) const {
    const app::Model model = obj_naming(name);
    EXPECT_EQ(color_of(model), clay) << name;
    EXPECT_THAT(model.warnings, ElementsAre(HasSubstr("--assets")));
    EXPECT_THAT(model.withheld_folders, ElementsAre(fs::canonical(scratch.path("private"))));
    EXPECT_EQ(color_of(obj_naming(name, {scratch.path("private/")})), red) << name;
  }

  static constexpr glm::ivec4 red{255, 0, 0, 255};
  static constexpr std::string_view red_material = "newmtl m\nKd 1 0 0\n";
  Scratch scratch;
  std::string secret = scratch.write("private/secret.mtl", red_material);
};

TEST_F(ModelReach, ItsFolderAndTexturesBesideItNeedNoQuestion) {
  for (const std::string name : {"b.mtl", "deep/er/c.mtl", "../textures/d.mtl", "../got/e.mtl"}) {
    const std::string path = scratch.write("got/" + name, red_material);
    const app::Model model = obj_naming(name);
    EXPECT_EQ(color_of(model), red) << name;
    EXPECT_THAT(model.warnings, IsEmpty());
    EXPECT_THAT(model.named_files, ElementsAre(fs::canonical(path)));
  }
}

TEST_F(ModelReach, AnyOtherFileIsNamedAndReadOnlyWhenItsFolderIsAllowed) {
  scratch.write("textures/here", "");
  for (const std::string& name : std::vector<std::string>{
           "../private/secret.mtl", "..\\private\\secret.mtl", "%2e%2e/private/secret.mtl",
           "../textures/../private/secret.mtl", secret}) {
    expect_withheld(name);
  }
  scratch.write("got-too/b.mtl", red_material);
  EXPECT_EQ(color_of(obj_naming("../got-too/b.mtl")), clay);
}

TEST_F(ModelReach, TheSameHoldsForTexturesAndBuffers) {
  scratch.write("private/scan.png", "not even opened");
  scratch.write("got/b.mtl", "newmtl m\nmap_Kd ../private/scan.png\n");
  const std::string obj = "mtllib b.mtl\nusemtl m\nvt 0 0\n" + std::string(sample_obj);
  EXPECT_THAT(app::load_model(scratch.write("got/a.obj", obj)).warnings,
              ElementsAre(AllOf(HasSubstr("'../private/scan.png'"), HasSubstr("--assets"))));
  scratch.write("notes.txt", GltfSample{}.buffer());
  const std::string gltf =
      scratch.write("got/a.gltf", GltfSample{.buffer_uri = "../notes.txt"}.json());
  EXPECT_THAT([&] { app::load_model(gltf); },
              ::testing::ThrowsMessage<app::FilesWithheld>(
                  AllOf(HasSubstr("'../notes.txt'"), HasSubstr("--assets"))));
  expect_sample_triangle(app::load_model(gltf, {}, {scratch.folder()}));
}

TEST_F(ModelReach, ANameInLatin1FindsItsFile) {
  scratch.write("got/größe.mtl", red_material);
  EXPECT_EQ(color_of(obj_naming("gr\xf6\xdf"
                                "e.mtl")),
            red);
  EXPECT_THAT(obj_naming("m\xfcll.mtl").warnings, ElementsAre(HasSubstr("is missing")));
}

#ifndef _WIN32
TEST_F(ModelReach, ALinkLeadsNoFurtherThanAName) {
  fs::create_directory(scratch.path("got"));
  fs::create_symlink(secret, scratch.path("got/link.mtl"));
  fs::create_directory_symlink(scratch.path("private"), scratch.path("got/maps"));
  fs::create_directory_symlink(scratch.path("private"), scratch.path("textures"));
  for (const char* name : {"link.mtl", "maps/secret.mtl", "../textures/secret.mtl"})
    expect_withheld(name);
}
#endif

}  // namespace
}  // namespace orbitlab::testing
