#include <gmock/gmock.h>

#include <csignal>

#include "support/process.hpp"

namespace orbitlab::testing {
namespace {

TEST(Interrupts, LeaveNoDraftBehindAndTheOldFileWhole) {
  // A shell has its background jobs ignore Ctrl+C, and a program inherits that.
  const auto before = std::signal(SIGINT, SIG_DFL);
  for (const int signal : {SIGINT, SIGTERM}) {
    const Scratch folder;
    const std::string path = folder.write("a.csv", "old");
    Process replay(
        {orbitlab_path(), "replay", "circle:laps=100000", "--camera", "orbit", "--csv", path});
    ASSERT_TRUE(eventually([&] { return folder.entry_count() == 2; })) << replay.err();
    EXPECT_EQ(replay.stop(signal).code, 128 + signal);
    EXPECT_EQ(folder.entry_count(), 1);
    EXPECT_EQ(read_file(path), "old");
  }
  std::signal(SIGINT, before);
}

}  // namespace
}  // namespace orbitlab::testing
