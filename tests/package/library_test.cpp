#include <gmock/gmock.h>

#include <cstdlib>

#include "outside.hpp"

namespace orbitlab::testing {
namespace {

namespace fs = std::filesystem;

class OutsideProject : public ::testing::Test {
 protected:
  void expect_it_runs(const Words& definitions) const {
    const std::string build = scratch.path("consumer");
    ASSERT_TRUE(configures(ORBITLAB_SOURCE_DIR "/tests/package/consumer", build, definitions));
    ASSERT_TRUE(succeeds({ORBITLAB_CMAKE, "--build", build}));
    EXPECT_EQ(run({build + "/consumer"}).out, "-1.613304 -0.829481 4.659314\n");
  }

  const std::string own_glm = "-DGLM_INCLUDE=" ORBITLAB_GLM_INCLUDE;
  const std::string no_glm_package = "-DCMAKE_DISABLE_FIND_PACKAGE_glm=ON";
  Scratch scratch;
};

TEST_F(OutsideProject, FindsTheInstalledPackage) {
  expect_it_runs({"-DWAY=package", "-DCMAKE_PREFIX_PATH=" + installed_prefix()});
}

TEST_F(OutsideProject, FindsTheLibraryInstalledAloneAndBringsItsOwnGlm) {
  const std::string build = scratch.path("library");
  const std::string prefix = scratch.path("prefix");
  ASSERT_TRUE(configures(ORBITLAB_SOURCE_DIR, build, {"-DORBITLAB_SANDBOX=OFF"}));
  ASSERT_TRUE(succeeds({ORBITLAB_CMAKE, "--install", build, "--prefix", prefix}));
  fs::remove_all(build);
  EXPECT_FALSE(fs::exists(prefix + "/bin"));
  expect_it_runs({"-DWAY=package", "-DCMAKE_PREFIX_PATH=" + prefix, own_glm, no_glm_package});
}

TEST_F(OutsideProject, LinksTheCompiledCamerasAndDoesNotCompileThemAgain) {
  expect_it_runs({"-DWAY=package", "-DCMAKE_PREFIX_PATH=" + installed_prefix(), "-DCOMPILED=ON"});
  // A camera's table of options comes with its code, so its text shows where that was compiled.
  const std::string help = "How far a drag turns.";
  using ::testing::HasSubstr;
  EXPECT_THAT(read_file(scratch.path("consumer/consumer")), HasSubstr(help));
  EXPECT_THAT(read_file(scratch.path("consumer/CMakeFiles/consumer.dir/main.cpp.o")),
              ::testing::AllOf(HasSubstr("%.6f"), ::testing::Not(HasSubstr(help))));
}

TEST_F(OutsideProject, AddsItAsASubdirectoryAndInstallsNoneOfIt) {
  expect_it_runs({"-DWAY=subdirectory", "-DORBITLAB=" ORBITLAB_SOURCE_DIR});
  ASSERT_TRUE(succeeds(
      {ORBITLAB_CMAKE, "--install", scratch.path("consumer"), "--prefix", scratch.path("prefix")}));
  EXPECT_FALSE(fs::exists(scratch.path("prefix")));
}

TEST_F(OutsideProject, MayDeclineTheFlagAgainstFusedMultiplyAdds) {
  int builds = 0;
  const auto gets_flag = [&](const Words& definitions) {
    const std::string build = scratch.path(std::to_string(++builds));
    Words all{"-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", "-DORBITLAB=" ORBITLAB_SOURCE_DIR,
              "-DCMAKE_PREFIX_PATH=" + installed_prefix()};
    all.insert(all.end(), definitions.begin(), definitions.end());
    EXPECT_TRUE(configures(ORBITLAB_SOURCE_DIR "/tests/package/consumer", build, all));
    return read_file(build + "/compile_commands.json").find("-ffp-contract=off") !=
           std::string::npos;
  };
  for (const char* way : {"-DWAY=package", "-DWAY=subdirectory"}) {
    EXPECT_TRUE(gets_flag({way})) << way;
    EXPECT_FALSE(gets_flag({way, "-DORBITLAB_STRICT_FP=OFF"})) << way;
  }
}

TEST(OlderLanguage, TheFirstErrorOfEachHeaderAsksForCpp20) {
  const fs::path include = ORBITLAB_SOURCE_DIR "/cameras/include";
  for (const auto& file : fs::recursive_directory_iterator(include)) {
    const fs::path folder = file.path().parent_path().filename();
    if (file.path().extension() != ".hpp" || folder == "detail" || folder == "maths") continue;
    const Outcome outcome = run({ORBITLAB_CXX, "-std=c++17", "-fsyntax-only", "-Wfatal-errors",
                                 "-I", include, "-I", ORBITLAB_GLM_INCLUDE, file.path()});
    EXPECT_THAT(outcome.err, ::testing::ContainsRegex("error.* needs C\\+\\+20.*orbitlab/maths/"))
        << file.path();
  }
}

TEST_F(OutsideProject, FetchesItFromAGitUrlAndBringsItsOwnGlm) {
  // A repository of the files as they are now, committed or not.
  const fs::path repository = scratch.folder() / "repository";
  fs::create_directories(repository / "cameras");
  // Not the bridges, whose installed packages are thousands of files.
  for (const char* name : {"CMakeLists.txt", "LICENSE", "cameras/CMakeLists.txt", "cameras/cmake",
                           "cameras/examples", "cameras/include", "cameras/src"}) {
    fs::copy(fs::path(ORBITLAB_SOURCE_DIR) / name, repository / name, fs::copy_options::recursive);
  }
  const char* const tools = std::getenv("ORBITLAB_TOOLS");
  const std::string git = tools != nullptr ? std::string(tools) + "/bin/git" : "git";
  ASSERT_TRUE(succeeds({git, "-C", repository, "init", "--initial-branch=main"}));
  ASSERT_TRUE(succeeds({git, "-C", repository, "add", "."}));
  ASSERT_TRUE(succeeds({git, "-C", repository, "-c", "user.name=test", "-c", "user.email=", "-c",
                        "commit.gpgsign=false", "commit", "--message=The library"}));
  expect_it_runs({"-DWAY=git", "-DORBITLAB=file://" + repository.string(),
                  "-DGIT_EXECUTABLE=" + git, "-DORBITLAB_INSTALL=ON", own_glm, no_glm_package});
}

}  // namespace
}  // namespace orbitlab::testing
