#include "host/hosted_camera.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "host/library.hpp"

namespace orbitlab::app::host {
namespace {

bool differs(const OrbitlabView& before, const OrbitlabView& after) {
  return !std::ranges::equal(before.eye, after.eye) ||
         !std::ranges::equal(before.target, after.target) ||
         !std::ranges::equal(before.up, after.up) || before.fov_deg != after.fov_deg;
}

bool is_finite(const OrbitlabView& view) {
  double sum = view.fov_deg;
  for (int i = 0; i < 3; ++i) sum += view.eye[i] + view.target[i] + view.up[i];
  return std::isfinite(sum);
}

}  // namespace

HostedCamera::~HostedCamera() {
  if (camera_ != nullptr) plugin_.destroy(camera_);
}

bool HostedCamera::create(std::int32_t is_twin) {
  camera_ = plugin_.create(is_twin);
  return camera_ != nullptr;
}

void HostedCamera::handle(const OrbitlabEvent& event) {
  // Without a status, it is taken to move for as long as frames change its view.
  if (plugin_.get_status == nullptr && event.kind == ORBITLAB_EVENT_FRAME) {
    const OrbitlabView before = read_view(plugin_.get_view);
    is_done(plugin_.handle(camera_, &event));
    may_move_ = is_finite(before) && differs(before, read_view(plugin_.get_view));
  } else {
    is_done(plugin_.handle(camera_, &event));
    may_move_ = true;
  }
}

void HostedCamera::set_world(const OrbitlabWorld& world) {
  if (plugin_.set_world != nullptr) is_done(plugin_.set_world(camera_, &world));
}

bool HostedCamera::set_view(const OrbitlabView& view) {
  if (!is_done(plugin_.set_view(camera_, &view))) return false;
  orthographic_ = view.orthographic;
  fov_deg_ = view.fov_deg;
  report_.has_failed = false;
  return true;
}

bool HostedCamera::set_lens(const OrbitlabView& view) {
  if (plugin_.set_lens != nullptr && !is_done(plugin_.set_lens(camera_, &view))) return false;
  orthographic_ = view.orthographic;
  fov_deg_ = view.fov_deg;
  return true;
}

bool HostedCamera::set_parameter(const ParameterArgument& parameter) {
  return is_done(
      plugin_.set_parameter(camera_, static_cast<std::uint32_t>(parameter.index), parameter.value));
}

HostReport HostedCamera::answer(bool is_done_now) {
  report_.is_done = is_done_now;
  if (camera_ == nullptr) return report_;
  OrbitlabStatus& status = report_.status = {};
  status.size = sizeof(status);
  status.pans = status.zooms = status.holds_roll = 1;
  if (plugin_.get_status != nullptr) {
    is_done(plugin_.get_status(camera_, &status));
  } else {
    status.is_moving = may_move_ ? 1 : 0;
  }
  report_.view = read_view(plugin_.get_view);
  report_.goal_view =
      plugin_.get_goal_view != nullptr ? read_view(plugin_.get_goal_view) : report_.view;
  return report_;
}

bool HostedCamera::is_done(std::int32_t outcome) {
  if (outcome >= 0) return outcome > 0;
  report_.has_failed = true;
  if (report_.error[0] != '\0') return false;
  const std::string cause =
      text_of(plugin_.last_error != nullptr ? plugin_.last_error(camera_) : nullptr);
  (cause.empty() ? "it gave no reason" : cause).copy(report_.error.data(), longest_plugin_text);
  return false;
}

OrbitlabView HostedCamera::read_view(decltype(OrbitlabPlugin::get_view) get) {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  const OrbitlabView none{.size = sizeof(OrbitlabView),
                          .orthographic = orthographic_,
                          .fov_deg = fov_deg_,
                          .eye = {nan, nan, nan},
                          .target = {nan, nan, nan},
                          .up = {nan, nan, nan}};
  OrbitlabView view = none;
  return !report_.has_failed && is_done(get(camera_, &view)) ? view : none;
}

}  // namespace orbitlab::app::host
