#pragma once

#include "core/helpers.hpp"
#include "orbitlab/camera.hpp"
#include "orbitlab/spec.hpp"

namespace orbitlab::app {

/// A camera whose code is elsewhere, so that the values of its parameters are kept here.
///
/// One that does not take `translate` is left where it is, and the sum of those events is added to
/// its view. Setting its view instead would stop its coasting at every frame.
class PluginCamera : public Camera {
 public:
  explicit PluginCamera(Spec values) : values_(std::move(values)) {}

  [[nodiscard]] View view() const final { return carried(own_view()); }
  [[nodiscard]] View goal_view() const final { return carried(own_goal_view()); }

  bool set_view(const View& wanted) final {
    if (!is_valid(wanted) || !send_view(wanted)) return false;
    carried_by_.reset();
    return true;
  }

  [[nodiscard]] Capabilities capabilities() const final {
    Capabilities can = own_capabilities();
    can.translate = true;
    return can;
  }

  [[nodiscard]] std::span<const Parameter> parameters() const final { return values_.parameters(); }

  [[nodiscard]] std::optional<double> parameter(std::string_view key) const final {
    if (values_.find(key) == nullptr) return std::nullopt;
    return values_.get(key);
  }

  bool set_parameter(std::string_view key, double value) final {
    const Parameter* found = values_.find(key);
    if (found == nullptr || !found->allows(value)) return false;
    if (!send_parameter(static_cast<std::size_t>(found - parameters().data()), value)) return false;
    values_.set(key, value);
    return true;
  }

 protected:
  void on_event(const Event& event) final {
    if (is_view_command(event.kind)) return;  // Camera::handle carries those out, with set_view.
    if (event.kind == EventKind::translate && !own_capabilities().translate) {
      if (!is_degenerate(event)) carried_by_ = carried_by_.value_or(glm::dvec3(0)) + event.vector;
    } else if (event.point && carried_by_) {
      Event local = event;
      *local.point -= *carried_by_;
      send_event(local);
    } else {
      send_event(event);
    }
  }

  [[nodiscard]] virtual View own_view() const = 0;
  [[nodiscard]] virtual View own_goal_view() const { return own_view(); }
  [[nodiscard]] virtual Capabilities own_capabilities() const = 0;
  virtual void send_event(const Event& event) = 0;
  /// `view` is valid. False if it is refused.
  virtual bool send_view(const View& view) = 0;
  /// `value` is in range. False if it is refused.
  virtual bool send_parameter(std::size_t index, double value) = 0;

 private:
  [[nodiscard]] View carried(View view) const {
    if (carried_by_) view.pose = translated(view.pose, *carried_by_);
    return view;
  }

  Spec values_;
  std::optional<glm::dvec3> carried_by_;
};

}  // namespace orbitlab::app
