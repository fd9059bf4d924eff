#pragma once

#include "core/helpers.hpp"

namespace orbitlab::app {

/// A camera that hands the whole interface on to another. Derive from it, and override only what is
/// to differ.
class CameraWrapper : public Camera {
 public:
  explicit CameraWrapper(std::unique_ptr<Camera> inner) : inner_(std::move(inner)) {}

  [[nodiscard]] View view() const override { return inner_->view(); }
  [[nodiscard]] View goal_view() const override { return inner_->goal_view(); }
  [[nodiscard]] glm::mat4 view_matrix() const override { return inner_->view_matrix(); }
  [[nodiscard]] bool is_moving() const override { return inner_->is_moving(); }
  bool set_view(const View& view) override { return inner_->set_view(view); }
  bool set_lens(const Lens& lens) override { return inner_->set_lens(lens); }
  void animate_from(const View& shown, double duration_s) override {
    inner_->animate_from(shown, duration_s);
  }
  void focus_within_limits(const glm::dvec3& point, double transition_s) override {
    inner_->focus_within_limits(point, transition_s);
  }
  [[nodiscard]] std::optional<glm::dvec3> pivot() const override { return inner_->pivot(); }
  [[nodiscard]] SavedView save() const override { return inner_->save(); }
  bool restore(const SavedView& saved) override {
    return inner_->restore(saved) && set_world(inner_->world());
  }
  [[nodiscard]] std::span<const Parameter> parameters() const override {
    return inner_->parameters();
  }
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
  void set_explaining(bool explains) override { inner_->set_explaining(explains); }
  [[nodiscard]] std::optional<Explanation> explanation() const override {
    return inner_->explanation();
  }
  [[nodiscard]] bool is_settling() const override { return inner_->is_settling(); }

 protected:
  /// Camera::handle carries out a view command on this wrapper, through the functions above.
  void on_event(const Event& event) override {
    if (!is_view_command(event.kind)) inner_->handle(event);
  }
  void on_world_changed(const World& /*previous*/) override { inner_->set_world(world()); }

 private:
  std::unique_ptr<Camera> inner_;
};

}  // namespace orbitlab::app
