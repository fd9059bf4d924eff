#include "host/serve.hpp"

#include <atomic>
#include <chrono>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <thread>

#include "host/hosted_camera.hpp"
#include "host/library.hpp"
#include "orbitlab/error.hpp"
#include "platform/process.hpp"

namespace orbitlab::app::host {
namespace {

/// A PluginMoment that another thread, or the handler of a crash, may read.
class SharedMoment {
 public:
  void begin(PluginStep step) {
    step_.store(step, relaxed);
    count(calls_);
  }
  void begin(const OrbitlabEvent& event) {
    const auto step = static_cast<PluginStep>(event.kind);
    if (is_pointer_step(step)) count(pointer_events_);
    x_px_.store(event.x_px, relaxed);
    y_px_.store(event.y_px, relaxed);
    begin(step);
  }

  [[nodiscard]] std::uint64_t calls() const { return calls_; }
  [[nodiscard]] PluginMoment now() const {
    return {.step = step_, .pointer_events = pointer_events_, .x_px = x_px_, .y_px = y_px_};
  }

 private:
  static constexpr std::memory_order relaxed = std::memory_order_relaxed;

  /// There is one writer, so this needs no locked instruction.
  static void count(std::atomic<std::uint64_t>& counter) {
    counter.store(counter.load(relaxed) + 1, relaxed);
  }

  std::atomic<PluginStep> step_ = PluginStep::start;
  std::atomic<std::uint64_t> calls_ = 0;
  std::atomic<std::uint64_t> pointer_events_ = 0;
  std::atomic<double> x_px_ = 0;
  std::atomic<double> y_px_ = 0;
};

// The handler of a crash has no other way to reach these.
SharedMoment moment;
std::optional<platform::PrivateStreams> streams;

void report_moment() {
  const HostReport report{.moment = moment.now()};
  streams->write(&report, sizeof(report));
}

/// Events are not answered, so this is what tells a slow camera from a stuck one.
[[noreturn]] void report_progress() {
  for (std::uint64_t reported_calls = 0;;) {
    std::this_thread::sleep_for(std::chrono::milliseconds(250));
    const std::uint64_t calls = moment.calls();
    if (calls != reported_calls) report_moment();
    reported_calls = calls;
  }
}

class CallReader {
 public:
  struct End {};

  /// Throws End.
  template <class Value>
  Value next() {
    if (size_ - taken_ < sizeof(Value)) [[unlikely]]
      read_at_least(sizeof(Value));
    Value value;
    std::memcpy(&value, bytes_.data() + taken_, sizeof(Value));
    taken_ += sizeof(Value);
    return value;
  }

 private:
  void read_at_least(std::size_t wanted) {
    size_ -= taken_;
    std::memmove(bytes_.data(), bytes_.data() + taken_, size_);
    taken_ = 0;
    while (size_ < wanted) {
      const std::size_t more = streams->read(bytes_.data() + size_, bytes_.size() - size_);
      if (more == 0) throw End{};
      size_ += more;
    }
  }

  std::array<char, 1U << 16U> bytes_{};
  std::size_t size_ = 0;
  std::size_t taken_ = 0;
};

OrbitlabEvent event_of(HostCall call, CallReader& calls) {
  if (call == HostCall::event) return calls.next<OrbitlabEvent>();
  OrbitlabEvent event{};
  event.size = sizeof(event);
  event.kind = ORBITLAB_EVENT_FRAME;
  if (call == HostCall::move || call == HostCall::timed_move) {
    const auto [x_px, y_px] = calls.next<MoveArgument>();
    event.kind = ORBITLAB_EVENT_MOVE;
    event.x_px = x_px;
    event.y_px = y_px;
  }
  if (call == HostCall::timed_move || call == HostCall::timed_frame) {
    event.has_time = 1;
    event.time_s = calls.next<double>();
  }
  return event;
}

void carry_out(CallReader& calls, HostedCamera& camera) {
  const auto answer = [&](bool is_done) {
    HostReport report = camera.answer(is_done);
    report.moment = moment.now();
    streams->write(&report, sizeof(report));
  };
  switch (const auto call = calls.next<HostCall>()) {
    case HostCall::create: return answer(camera.create(calls.next<std::int32_t>()));
    case HostCall::read: return answer(true);
    case HostCall::set_world:
      moment.begin(PluginStep::world);
      return camera.set_world(calls.next<OrbitlabWorld>());
    case HostCall::set_view:
      moment.begin(PluginStep::pose);
      return answer(camera.set_view(calls.next<OrbitlabView>()));
    case HostCall::set_lens:
      moment.begin(PluginStep::pose);
      return answer(camera.set_lens(calls.next<OrbitlabView>()));
    case HostCall::set_parameter:
      moment.begin(PluginStep::parameter);
      return answer(camera.set_parameter(calls.next<ParameterArgument>()));
    default:
      const OrbitlabEvent event = event_of(call, calls);
      moment.begin(event);
      camera.handle(event);
  }
}

}  // namespace

void serve_library(const std::filesystem::path& path) {
  streams.emplace();
  std::optional<HostedCamera> camera;
  std::string first_line;
  // A file that is cut short or only partly written can crash the loader.
  platform::call_on_crash([] {});
  try {
    const OrbitlabPlugin plugin = load_library(path);
    first_line = first_line_of(plugin);
    camera.emplace(plugin);
  } catch (const Error& error) {
    first_line = first_line_of_error(error.what());
  }
  streams->write(first_line.data(), first_line.size());
  if (!camera) return;
  platform::call_on_crash(report_moment);
  std::atexit(report_moment);
  std::thread(report_progress).detach();
  CallReader calls;
  try {
    while (true) carry_out(calls, *camera);
  } catch (const CallReader::End&) {
    return;
  }
}

}  // namespace orbitlab::app::host
