#include "playback/recorder.hpp"

#include "compare/line_up.hpp"

namespace orbitlab::app {
namespace {

std::optional<std::filesystem::path> moved_aside(const std::filesystem::path& path) {
  const std::filesystem::path place = platform::end_of_links(path);
  // A link that leads no further is one of the program's streams, such as /dev/stdout.
  if (!is_regular_file(symlink_status(place)) || file_size(place) == 0) return std::nullopt;
  std::filesystem::path aside =
      unused_path(place.parent_path(), place.stem().string(), place.extension().string());
  rename(place, aside);
  return aside;
}

}  // namespace

std::optional<std::filesystem::path> Recorder::start(const std::filesystem::path& path,
                                                     const std::function<void()>& opening) {
  stop();
  writer_.emplace(path, TraceColumns::actions, OutputKind::recording);
  path_ = path;
  event_count_ = 0;
  failure_ = nullptr;
  opening();
  std::optional<std::filesystem::path> old_file;
  write([&](TraceWriter& writer) {
    writer.flush();
    old_file = moved_aside(path);
    writer.commit();
  });
  return old_file;
}

void Recorder::record(const Action& action) {
  if (!writer_) return;
  if (is_counted(action)) ++event_count_;
  write([&](TraceWriter& writer) { writer.write(action); });
}

void Recorder::flush() { write(&TraceWriter::flush); }

void Recorder::stop() {
  flush();
  writer_.reset();
}

void Recorder::finish() {
  stop();
  if (failure_) std::rethrow_exception(failure_);
}

void Recorder::write(const std::function<void(TraceWriter&)>& work) {
  if (!writer_) return;
  try {
    work(*writer_);
  } catch (...) {
    writer_.reset();
    failure_ = std::current_exception();
    throw;
  }
}

}  // namespace orbitlab::app
