#include "core/output_file.hpp"

#include <gmock/gmock.h>

#include "core/errors.hpp"
#include "support/scratch.hpp"

namespace orbitlab::app {
namespace {

using ::testing::HasSubstr;
using testing::read_file;
using testing::Scratch;
using ::testing::ThrowsMessage;

TEST(OutputFile, TheOldFileStaysUntilTheCommit) {
  const Scratch scratch;
  const std::string path = scratch.write("a", "old");
  OutputFile file(path, OutputKind::table);
  file.write("new");
  file.flush();
  EXPECT_EQ(read_file(path), "old");
  file.commit();
  EXPECT_EQ(read_file(path), "new");
  file.write(" and more");
  file.flush();
  EXPECT_EQ(read_file(path), "new and more");
  EXPECT_EQ(scratch.entry_count(), 1);
}

TEST(OutputFile, WithoutACommitNothingIsLeft) {
  const Scratch scratch;
  OutputFile(scratch.path("a"), OutputKind::table).write(std::string(200000, 'x'));
  EXPECT_EQ(scratch.entry_count(), 0);
}

TEST(OutputFile, AFolderOrAMissingOneIsRefusedBeforeAnyWork) {
  const Scratch scratch;
  EXPECT_THAT([&] { const OutputFile file(scratch.folder(), OutputKind::table); },
              ThrowsMessage<MachineError>(HasSubstr("Is a directory")));
  EXPECT_THAT([&] { const OutputFile file(scratch.path("no/a"), OutputKind::table); },
              ThrowsMessage<MachineError>(HasSubstr("No such")));
}

TEST(OutputFile, TheInputIsRefusedAsOutputUnderAnotherSpelling) {
  const Scratch scratch;
  const std::string input = scratch.write("in.csv", "x");
  EXPECT_THROW(refuse_same_file(scratch.path("./in.csv"), input), Error);
  EXPECT_THROW(refuse_same_file(scratch.path("./new"), scratch.path("new")), Error);
  EXPECT_NO_THROW(refuse_same_file(scratch.write("other", "x"), input));
}

}  // namespace
}  // namespace orbitlab::app
