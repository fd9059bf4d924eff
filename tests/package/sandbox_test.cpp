#include <gmock/gmock.h>

#include "outside.hpp"
#include "support/graphics.hpp"

namespace orbitlab::testing {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::Not;

std::string installed_program() { return installed_prefix() + "/bin/orbitlab"; }

TEST(Presets, ConfigureAfterCondasVisualStudioScript) {
  const Scratch scratch;
  const Outcome outcome = run({ORBITLAB_CMAKE, "-S", ORBITLAB_SOURCE_DIR, "--preset", "release",
                               "-B", scratch.folder(), "-DORBITLAB_SANDBOX=OFF"},
                              {{"CMAKE_GENERATOR", "Visual Studio 17 2022"},
                               {"CMAKE_GENERATOR_PLATFORM", "x64"},
                               {"CMAKE_GENERATOR_TOOLSET", "v143"}});
  EXPECT_EQ(outcome.code, 0) << outcome.err;
}

TEST(InstalledSandbox, LooksForNoLibraryInTheCheckout) {
  // The loader lists every folder that it tries, and not only those in which it finds something.
  const Outcome outcome =
      run({installed_program(), "--version"}, {{"LD_DEBUG", "libs"}, {"LD_LIBRARY_PATH", ""}});
  EXPECT_EQ(outcome.code, 0);
  EXPECT_THAT(outcome.err, HasSubstr("libimgui"));
  const fs::path checkout = ORBITLAB_SOURCE_DIR;
  for (const fs::path& folder : {checkout, fs::weakly_canonical(checkout / ".deps")}) {
    EXPECT_THAT(outcome.err, Not(HasSubstr(folder.string() + "/")));
  }
  EXPECT_EQ(read_file(installed_program()).find(ORBITLAB_BINARY_DIR), std::string::npos);
}

TEST(InstalledSandbox, DrawsItsWindowFromAnotherFolder) {
  const Scratch scratch;
  Environment environment = software_gl();
  environment.insert({{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}});
  const Outcome outcome =
      run({"env", "-C", scratch.folder(), installed_program(), "--fresh", "--size", "1024x640",
           "--play", "circle:steps=12", "--screenshot", "window.png"},
          environment);
  EXPECT_EQ(outcome.code, 0) << outcome.err;
  const std::string picture = read_file(scratch.path("window.png"));
  EXPECT_TRUE(picture.starts_with("\x89PNG"));
  EXPECT_GT(picture.size(), 20'000U) << "a blank picture would be far smaller";
}

TEST(InstalledSandbox, BringsNoGraphicsDriver) {
  for (const auto& file : fs::recursive_directory_iterator(installed_prefix())) {
    EXPECT_THAT(file.path().filename().string(),
                Not(::testing::ContainsRegex("mesa|gallium|_dri|nvidia|LLVM")));
  }
}

}  // namespace
}  // namespace orbitlab::testing
