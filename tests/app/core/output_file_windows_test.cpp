// Output files among the locks and devices of Windows.
#include <gmock/gmock.h>

#include "core/errors.hpp"
#include "core/output_file.hpp"
#include "platform/windows/handle.hpp"
#include "support/scratch.hpp"

namespace orbitlab::app {
namespace {

TEST(OutputFile, OneThatAnotherProgramHoldsIsRefusedBeforeAnyWork) {
  const testing::Scratch scratch;
  const std::string path = scratch.write("a.csv", "old");
  // As Excel does.
  const platform::Handle held = platform::owned(
      CreateFileA(path.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr));
  ASSERT_TRUE(held);
  EXPECT_THAT([&] { const OutputFile file(path, OutputKind::table); },
              ::testing::ThrowsMessage<MachineError>(::testing::HasSubstr(path)));
  EXPECT_EQ(testing::read_file(path), "old");
  EXPECT_EQ(scratch.entry_count(), 1);
}

TEST(OutputFile, ADeviceIsWrittenAndNotReplaced) {
  EXPECT_NO_THROW(write_file("NUL", OutputKind::table, "x"));
}

}  // namespace
}  // namespace orbitlab::app
