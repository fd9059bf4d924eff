#include "lab/paced_camera.hpp"

#include "orbitlab/navigation/detail/pointer.hpp"

namespace orbitlab::lab {
namespace {

class PacedCamera final : public Camera {
 public:
  PacedCamera(std::unique_ptr<Camera> inner, double rate_hz)
      : inner_(std::move(inner)), frame_s_(1 / rate_hz) {}

  [[nodiscard]] View view() const override { return inner_->view(); }
  [[nodiscard]] View goal_view() const override { return inner_->goal_view(); }
  [[nodiscard]] bool is_moving() const override { return inner_->is_moving(); }
  bool set_view(const View& view) override { return inner_->set_view(view); }
  bool set_lens(const Lens& lens) override { return inner_->set_lens(lens); }
  void animate_from(const View& shown, double duration_s) override {
    inner_->animate_from(shown, duration_s);
  }
  [[nodiscard]] std::optional<glm::dvec3> pivot() const override { return inner_->pivot(); }
  [[nodiscard]] std::optional<double> parameter(std::string_view key) const override {
    return inner_->parameter(key);
  }
  bool set_parameter(std::string_view key, double value) override {
    return inner_->set_parameter(key, value);
  }
  [[nodiscard]] Capabilities capabilities() const override { return inner_->capabilities(); }
  [[nodiscard]] std::vector<StoredNumbers> stored_numbers() const override {
    return inner_->stored_numbers();
  }
  [[nodiscard]] std::optional<Ball> ball() const override { return inner_->ball(); }
  [[nodiscard]] std::optional<double> basis_error() const override { return inner_->basis_error(); }

 protected:
  void on_event(const Event& event) override {
    if (detail::is_degenerate(event)) return;
    // A long pause needs no more frames than it takes to come to rest.
    constexpr double longest_pause_s = 5;
    owed_s_ = std::min(owed_s_ + clock_.advance(event), longest_pause_s);
    // The slack keeps a frame that falls on the event's own time.
    while (owed_s_ >= frame_s_ * (1 - 1e-6)) {
      owed_s_ -= frame_s_;
      inner_->handle(Event::frame().at(clock_.now_s() - owed_s_));
    }
    if (event.kind != EventKind::frame && event.kind <= EventKind::resize) {
      inner_->handle(event.at(clock_.now_s()));
    }
  }

  void on_world_changed(const World& /*previous*/) override { inner_->set_world(world()); }

 private:
  std::unique_ptr<Camera> inner_;
  double frame_s_;
  double owed_s_ = 0;
  detail::Clock clock_;
};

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

}  // namespace

Spec parse_camera(CameraShelf& shelf, std::string_view spec_text) {
  const std::string name =
      detail::lowercase(detail::trimmed(spec_text.substr(0, spec_text.find(':'))));
  const std::size_t at = name.find('@');
  if (at != std::string::npos && shelf.registry().find(name) == nullptr) {
    const Spec base = shelf.registry().parse(name.substr(0, at));
    const auto rate_hz = name.ends_with("hz")
                             ? detail::parse_number(name.substr(at + 1, name.size() - at - 3))
                             : std::nullopt;
    // One spelling for each whole rate, so that no trace can fill the shelf without end.
    if (!rate_hz || !(*rate_hz >= 1 && *rate_hz <= 1000) ||
        name != base.name() + "@" + detail::number_text(std::round(*rate_hz)) + "hz") {
      throw Error("expected a whole frame rate from @1hz to @1000hz in " + detail::in_quotes(name));
    }
    shelf.add(paced_entry(shelf.registry().entry_of(base), name, *rate_hz));
  }
  return shelf.registry().parse(spec_text);
}

std::vector<Spec> parse_cameras(CameraShelf& shelf, std::span<const std::string> spec_texts) {
  for (const std::string& text : spec_texts) parse_camera(shelf, text);
  return shelf.line_up(spec_texts);
}

}  // namespace orbitlab::lab
