#include "outside.hpp"

namespace orbitlab::testing {

::testing::AssertionResult succeeds(const Words& command) {
  const Outcome outcome = run(command);
  if (outcome.code == 0) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure()
         << ::testing::PrintToString(command) << " exited with " << outcome.code << ":\n"
         << outcome.out << outcome.err;
}

::testing::AssertionResult configures(const std::string& source, const std::string& build,
                                      const Words& definitions) {
  Words command{ORBITLAB_CMAKE, "-S", source, "-B", build, "-G", ORBITLAB_GENERATOR};
  command.emplace_back("-DCMAKE_MAKE_PROGRAM=" ORBITLAB_MAKE);
  command.emplace_back("-DCMAKE_CXX_COMPILER=" ORBITLAB_CXX);
  command.emplace_back("-Dglm_DIR=" ORBITLAB_GLM_PACKAGE);
  for (const char* unwanted : {"glfw3", "imgui", "draco", "fmt", "GTest"}) {
    command.push_back(std::string("-DCMAKE_DISABLE_FIND_PACKAGE_") + unwanted + "=ON");
  }
  command.insert(command.end(), definitions.begin(), definitions.end());
  return succeeds(command);
}

const std::string& installed_prefix() {
  static const Scratch scratch;
  static const std::string prefix = [] {
    EXPECT_TRUE(succeeds(
        {ORBITLAB_CMAKE, "--install", ORBITLAB_BINARY_DIR, "--prefix", scratch.path("first")}));
    std::filesystem::rename(scratch.path("first"), scratch.path("moved here"));
    return scratch.path("moved here");
  }();
  return prefix;
}

}  // namespace orbitlab::testing
