#pragma once

#include "compare/compared_camera.hpp"

namespace orbitlab::app {

/// A camera that runs on the caller's thread, and samples its metrics for the plots.
class LocalCamera final : public ComparedCamera {
 public:
  LocalCamera(CameraIdentity identity, MeasuredCamera measured);

  [[nodiscard]] CameraStatus status() const override;

  void handle(const Event& event) override {
    own_measured().handle(event);
    if (event.kind == EventKind::move) {
      ++pointer_events_;
    } else if (event.kind != EventKind::frame) {
      count_other_event(event.kind);
    } else if (history_.is_due(pointer_events_)) [[unlikely]] {
      // Some cameras move only in frames, so that is when they are sampled.
      sample();
    }
  }

  bool set_view(const View& view, double transition_s) override;
  void set_world(const World& world) override;
  void expect_events(std::uint64_t events) override {
    expect_events(events, History::most_samples);
  }
  void expect_events(std::uint64_t events, std::size_t samples) {
    history_.expect(events, samples);
  }
  void run(std::function<void(LocalCamera&)> job) override { job(*this); }

 private:
  bool send_parameter(std::string_view key, double value) override {
    return own_measured().set_parameter(key, value);
  }
  void count_other_event(EventKind kind);
  void sample();
  void restart_history();

  std::uint64_t pointer_events_ = 0;
  History history_;
};

}  // namespace orbitlab::app
