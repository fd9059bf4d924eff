#pragma once

#include "host/wire.hpp"

namespace orbitlab::app::host {

/// The one camera of this process, with what the ABI leaves optional filled in.
class HostedCamera {
 public:
  explicit HostedCamera(const OrbitlabPlugin& plugin) : plugin_(plugin) {}
  HostedCamera(const HostedCamera&) = delete;
  HostedCamera& operator=(const HostedCamera&) = delete;
  ~HostedCamera();

  /// Comes before all the rest. Like the other setters, false if the plug-in refuses or fails.
  bool create(std::int32_t is_twin);
  void handle(const OrbitlabEvent& event);
  void set_world(const OrbitlabWorld& world);
  bool set_view(const OrbitlabView& view);
  bool set_lens(const OrbitlabView& view);
  bool set_parameter(const ParameterArgument& parameter);

  /// All but its `moment`.
  HostReport answer(bool is_done_now);

 private:
  bool is_done(std::int32_t outcome);
  OrbitlabView read_view(decltype(OrbitlabPlugin::get_view) get);

  OrbitlabPlugin plugin_;
  void* camera_ = nullptr;
  std::int32_t orthographic_ = 0;
  double fov_deg_ = 45;
  bool may_move_ = false;
  HostReport report_{.is_answer = true};
};

}  // namespace orbitlab::app::host
