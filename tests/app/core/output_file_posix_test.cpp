// Output files among permissions, links, pipes and limits.
#include <fcntl.h>
#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "core/errors.hpp"
#include "core/output_file.hpp"
#include "support/scratch.hpp"

namespace orbitlab::app {
namespace {

namespace fs = std::filesystem;
using ::testing::AllOf;
using ::testing::HasSubstr;
using testing::read_file;
using testing::Scratch;
using ::testing::ThrowsMessage;

/// While it lives, a write past `bytes` fails as on a full disk.
class SizeLimit {
 public:
  explicit SizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    ::getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{.rlim_cur = bytes, .rlim_max = before_.rlim_max};
    ::setrlimit(RLIMIT_FSIZE, &limit);
  }
  SizeLimit(const SizeLimit&) = delete;
  SizeLimit& operator=(const SizeLimit&) = delete;
  ~SizeLimit() {
    ::setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit before_{};
};

TEST(OutputFile, AReplacedFileKeepsItsPermissions) {
  const Scratch scratch;
  const std::string path = scratch.write("a", "old");
  fs::permissions(path, fs::perms(0640));
  write_file(path, OutputKind::table, "new");
  EXPECT_EQ(fs::status(path).permissions(), fs::perms(0640));
}

TEST(OutputFile, AFailedWriteLeavesTheOldFileWhole) {
  const Scratch scratch;
  const std::string path = scratch.write("a", "old");
  {
    OutputFile file(path, OutputKind::table);
    file.write(std::string(9000, 'x'));
    EXPECT_THAT(
        [&] {
          const SizeLimit limit(4096);
          file.flush();
        },
        ThrowsMessage<MachineError>(AllOf(HasSubstr(path), HasSubstr("too large"))));
    EXPECT_THROW(file.commit(), MachineError) << "room has come back, but bytes were lost";
  }
  EXPECT_EQ(read_file(path), "old");
  EXPECT_EQ(scratch.entry_count(), 1);
}

TEST(OutputFile, ARecordingThatFillsTheDiskEndsWithAWholeWrite) {
  const Scratch scratch;
  OutputFile file(scratch.path("a"), OutputKind::table);
  file.write("whole\n");
  file.commit();
  file.write(std::string(9000, 'x'));
  const auto flush_with_no_room = [&] {
    const SizeLimit limit(4096);
    file.flush();
  };
  EXPECT_THROW(flush_with_no_room(), MachineError);
  EXPECT_EQ(read_file(scratch.path("a")), "whole\n");
}

TEST(OutputFile, WhatIsReadOnlyIsRefused) {
  const Scratch scratch;
  const std::string locked = scratch.write("locked", "old");
  const std::string inside = scratch.write("folder/a", "old");
  fs::permissions(locked, fs::perms(0444));
  fs::permissions(scratch.path("folder"), fs::perms(0555));
  fs::permissions(scratch.folder(), fs::perms::all);
  // Root may write anywhere, so it steps down for this.
  const uid_t user = ::geteuid();
  constexpr uid_t nobody = 65534;
  if (user == 0 && ::seteuid(nobody) != 0) GTEST_SKIP() << "there is no user but root";
  for (const std::string& path : {locked, inside}) {
    EXPECT_THAT([&] { write_file(path, OutputKind::table, "new"); },
                ThrowsMessage<MachineError>(HasSubstr("denied")));
    EXPECT_EQ(read_file(path), "old");
  }
  ASSERT_EQ(::seteuid(user), 0);
  fs::permissions(scratch.path("folder"), fs::perms(0755));
}

TEST(OutputFile, WritesThroughLinksEvenToWhatIsNotThereYet) {
  const Scratch scratch;
  fs::create_symlink("real", scratch.path("link"));
  for (const char* text : {"first", "second"}) {
    write_file(scratch.path("link"), OutputKind::table, text);
    EXPECT_EQ(read_file(scratch.path("real")), text);
    EXPECT_TRUE(fs::is_symlink(scratch.path("link")));
  }
  fs::create_symlink("loop", scratch.path("loop"));
  EXPECT_THROW(write_file(scratch.path("loop"), OutputKind::table, "x"), MachineError);
}

TEST(OutputFile, PipesAndOpenDescriptorsAreWrittenAndNotReplaced) {
  const Scratch scratch;
  ASSERT_EQ(::mkfifo(scratch.path("pipe").c_str(), 0600), 0);
  const int reader = ::open(scratch.path("pipe").c_str(), O_RDONLY | O_NONBLOCK);
  write_file(scratch.path("pipe"), OutputKind::table, "abc");
  std::string heard(8, '.');
  EXPECT_EQ(::read(reader, heard.data(), heard.size()), 3);
  ::close(reader);
  EXPECT_EQ(heard, "abc.....");
  ASSERT_TRUE(fs::is_fifo(scratch.path("pipe")));

  // This is how /dev/stdout looks after a shell's >>.
  const int appended = ::open(scratch.write("out", "before ").c_str(), O_WRONLY | O_APPEND);
  write_file("/dev/fd/" + std::to_string(appended), OutputKind::table, "after");
  ::close(appended);
  EXPECT_EQ(read_file(scratch.path("out")), "before after");

  // Only now that a pipe was seen to be left in place is it safe to try devices.
  EXPECT_NO_THROW(write_file("/dev/null", OutputKind::table, "x"));
  EXPECT_THAT([] { write_file("/dev/full", OutputKind::table, "x"); },
              ThrowsMessage<MachineError>(HasSubstr("No space")));
}

TEST(OutputFile, TheInputIsRefusedAsOutputByAnyName) {
  const Scratch scratch;
  const std::string input = scratch.write("in.csv", "x");
  fs::create_symlink(input, scratch.path("soft"));
  fs::create_hard_link(input, scratch.path("hard"));
  for (const char* name : {"./in.csv", "soft", "hard"}) {
    EXPECT_THROW(refuse_same_file(scratch.path(name), input), Error) << name;
  }
  EXPECT_NO_THROW(refuse_same_file(scratch.write("other", "x"), input));
  EXPECT_NO_THROW(refuse_same_file(scratch.path("new"), input));
}

TEST(OutputFile, TwoPathsToAFileThatIsNotThereYetAreRefused) {
  const Scratch scratch;
  fs::create_symlink("new", scratch.path("link"));
  fs::create_directory_symlink(scratch.folder(), scratch.path("here"));
  for (const char* name : {"new", "./new", "link", "here/new"}) {
    EXPECT_THROW(refuse_same_file(scratch.path(name), scratch.path("new")), Error) << name;
  }
  EXPECT_THROW(refuse_same_file("not-there", "./not-there"), Error);
  EXPECT_NO_THROW(refuse_same_file(scratch.path("new"), scratch.path("other")));
  EXPECT_NO_THROW(refuse_same_file(scratch.path("new"), ""));
}

}  // namespace
}  // namespace orbitlab::app
