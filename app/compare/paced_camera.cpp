#include "compare/paced_camera.hpp"

#include "compare/camera_wrapper.hpp"

namespace orbitlab::app {
namespace {

class PacedCamera final : public CameraWrapper {
 public:
  PacedCamera(std::unique_ptr<Camera> inner, double rate_hz)
      : CameraWrapper(std::move(inner)), frame_s_(1 / rate_hz) {}

 protected:
  void on_event(const Event& event) override {
    if (is_degenerate(event)) return;
    // A long pause needs no more frames than it takes to come to rest.
    constexpr double longest_pause_s = 5;
    owed_s_ = std::min(owed_s_ + clock_.advance(event), longest_pause_s);
    // The slack keeps a frame that falls on the event's own time.
    while (owed_s_ >= frame_s_ * (1 - 1e-6)) {
      owed_s_ -= frame_s_;
      CameraWrapper::on_event(Event::frame().at(clock_.now_s() - owed_s_));
    }
    if (event.kind != EventKind::frame) CameraWrapper::on_event(event.at(clock_.now_s()));
  }

 private:
  double frame_s_;
  double owed_s_ = 0;
  Clock clock_;
};

}  // namespace

RegistryEntry paced_entry(RegistryEntry entry, const std::string& name, double rate_hz) {
  entry.defaults = Spec(name, entry.defaults.parameters());
  entry.factory = [unpaced = entry.factory, rate_hz](const Spec& spec) {
    CameraFactory factory = unpaced(spec);
    for (auto* make : {&factory.make, &factory.make_twin}) {
      if (!*make) continue;
      *make = [inner = *make, rate_hz] { return std::make_unique<PacedCamera>(inner(), rate_hz); };
    }
    return factory;
  };
  return entry;
}

}  // namespace orbitlab::app
