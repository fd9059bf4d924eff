#include "plugin/plugin_camera.hpp"

#include <limits>

#include "core/helpers.hpp"
#include "orbitlab/detail/plugin_values.hpp"

namespace orbitlab::app {
namespace {

class PluginCamera final : public Camera {
 public:
  PluginCamera(std::shared_ptr<const PluginCode> code, bool is_twin)
      : code_(std::move(code)),
        values_(code_->defaults()),
        instance_(plugin().create(is_twin ? 1 : 0), plugin().destroy) {
    if (!instance_) throw Error(values_.name() + " could not make a camera");
    // Whatever its own defaults are, it starts as every Camera does.
    on_event(Event::resize(viewport()));
    on_world_changed(world());
  }

  [[nodiscard]] View view() const override { return read_view(plugin().get_view); }

  [[nodiscard]] View goal_view() const override {
    return plugin().get_goal_view != nullptr ? read_view(plugin().get_goal_view) : view();
  }

  /// Without a status, it is taken to move for as long as frames change its view.
  [[nodiscard]] bool is_moving() const override {
    if (has_failed_) return false;
    return plugin().get_status != nullptr ? status().is_moving != 0 : may_move_;
  }

  bool set_view(const View& wanted) override {
    const OrbitlabView given = detail::to_abi(wanted);
    if (!is_valid(wanted) || !is_done(plugin().set_view(instance_.get(), &given))) return false;
    lens_ = wanted.lens;
    has_failed_ = false;
    return true;
  }

  bool set_lens(const Lens& lens) override {
    if (!is_valid(lens)) return false;
    if (plugin().set_lens != nullptr) {
      const OrbitlabView given = detail::to_abi(View{.pose = goal_view().pose, .lens = lens});
      if (!is_done(plugin().set_lens(instance_.get(), &given))) return false;
    }
    lens_ = lens;
    return true;
  }

  [[nodiscard]] std::span<const Parameter> parameters() const override {
    return values_.parameters();
  }

  [[nodiscard]] std::optional<double> parameter(std::string_view key) const override {
    if (values_.find(key) == nullptr) return std::nullopt;
    return values_.get(key);
  }

  bool set_parameter(std::string_view key, double value) override {
    const Parameter* found = values_.find(key);
    if (found == nullptr || !found->allows(value)) return false;
    const auto index = static_cast<std::uint32_t>(found - values_.parameters().data());
    if (!is_done(plugin().set_parameter(instance_.get(), index, value))) return false;
    values_.set(key, value);
    return true;
  }

  [[nodiscard]] Capabilities capabilities() const override {
    const OrbitlabStatus now = status();
    return {.pan = now.pans != 0,
            .zoom = now.zooms != 0,
            .pivot = now.follows_pivot != 0,
            .holds_roll = now.holds_roll != 0};
  }

  [[nodiscard]] std::optional<Ball> ball() const override {
    const OrbitlabStatus now = status();
    const Ball outline{.center_px = {now.ball_center_px[0], now.ball_center_px[1]},
                       .radii_px = {now.ball_radii_px[0], now.ball_radii_px[1]}};
    const double extent_px = glm::length(outline.center_px) + glm::length(outline.radii_px);
    if (now.has_ball == 0 || !std::isfinite(extent_px)) return std::nullopt;
    return outline;
  }

  [[nodiscard]] std::optional<double> basis_error() const override {
    const OrbitlabStatus now = status();
    if (now.has_basis_error == 0 || !std::isfinite(now.basis_error)) return std::nullopt;
    return now.basis_error;
  }

 protected:
  void on_event(const Event& event) override {
    if (is_view_command(event.kind)) return;  // Camera::handle carries those out, with set_view.
    const bool watches = plugin().get_status == nullptr && event.kind == EventKind::frame;
    const View before = watches ? view() : View{};
    const OrbitlabEvent given = detail::to_abi(event);
    is_done(plugin().handle(instance_.get(), &given));
    may_move_ = !watches || (is_valid(before) && view() != before);
  }

  void on_world_changed(const World& /*previous*/) override {
    if (plugin().set_world == nullptr) return;
    const glm::dvec3& up = world().up;
    const OrbitlabWorld given{.size = sizeof(OrbitlabWorld),
                              .up = {up.x, up.y, up.z},
                              .scene_radius = world().scene_radius};
    is_done(plugin().set_world(instance_.get(), &given));
  }

 private:
  [[nodiscard]] const OrbitlabPlugin& plugin() const { return code_->functions(); }

  bool is_done(std::int32_t outcome) const {
    if (outcome < 0) {
      has_failed_ = true;
      code_->report_error(instance_.get());
    }
    return outcome > 0;
  }

  [[nodiscard]] View read_view(decltype(OrbitlabPlugin::get_view) get) const {
    const glm::dvec3 nowhere(std::numeric_limits<double>::quiet_NaN());
    const View none{.pose = {.eye = nowhere, .target = nowhere, .up = nowhere}, .lens = lens_};
    OrbitlabView given = detail::to_abi(none);
    return !has_failed_ && is_done(get(instance_.get(), &given)) ? detail::from_abi(given) : none;
  }

  [[nodiscard]] OrbitlabStatus status() const {
    OrbitlabStatus now{};
    now.size = sizeof(now);
    now.pans = now.zooms = now.holds_roll = 1;
    if (plugin().get_status != nullptr) is_done(plugin().get_status(instance_.get(), &now));
    return now;
  }

  std::shared_ptr<const PluginCode> code_;  ///< First, so that it outlives the instance.
  Spec values_;
  std::unique_ptr<void, void (*)(void*)> instance_;
  Lens lens_;
  bool may_move_ = false;
  mutable bool has_failed_ = false;
};

/// `spec` may be of an earlier build. Only what it changed carries over, so that a default that was
/// edited takes effect; what the new build does not allow is dropped.
std::unique_ptr<Camera> make_plugin_camera(const std::shared_ptr<const PluginCode>& code,
                                           const Spec& spec, bool is_twin) {
  auto camera = std::make_unique<PluginCamera>(code, is_twin);
  for (const Parameter& parameter : spec.parameters()) {
    const double value = spec.get(parameter.key);
    const Parameter* now = code->defaults().find(parameter.key);
    if (value == parameter.default_value || now == nullptr || !now->allows(value)) continue;
    if (!camera->set_parameter(parameter.key, value)) {
      throw Error(spec.name() + " refuses " + parameter.key + "=" + parameter.text_of(value));
    }
  }
  return camera;
}

}  // namespace

RegistryEntry plugin_entry(const std::shared_ptr<const PluginCode>& code) {
  const auto factory_for = [code](const Spec& spec) {
    CameraFactory factory{.make = [code, spec] { return make_plugin_camera(code, spec, false); }};
    if (code->functions().has_twin != 0) {
      factory.make_twin = [code, spec] { return make_plugin_camera(code, spec, true); };
    }
    return factory;
  };
  return {.defaults = code->defaults(),
          .summary = code->summary(),
          .strategy = code->defaults().name(),
          .factory = factory_for};
}

}  // namespace orbitlab::app
