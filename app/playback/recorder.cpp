#include "playback/recorder.hpp"

#include "compare/line_up.hpp"

namespace orbitlab::app {

void Recorder::start(const std::filesystem::path& path, const std::function<void()>& opening) {
  stop();
  writer_.emplace(path, TraceColumns::actions);
  path_ = path;
  event_count_ = 0;
  failure_ = nullptr;
  opening();
  write(&TraceWriter::commit);
}

void Recorder::hear(const Action& action) {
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
