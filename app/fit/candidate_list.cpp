#include "fit/candidate_list.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

bool is_built_in(const RegistryEntry& entry) { return !entry.cpp_name.empty(); }

/// The numbers of a built-in camera that affect how a drag turns it. Smoothing and the ball's
/// centre are among them only if the spec sets them; otherwise rare_options.hpp frees them.
ParameterKeys rotation_parameters(const Spec& spec) {
  ParameterKeys keys;
  for (const char* key : {"rotate_speed", "radius", "border", "ball_fov_deg", "damping"}) {
    if (spec.find(key) != nullptr && spec.has_effect(key)) keys.emplace_back(key);
  }
  const auto differs_from = [&](const char* key, double usual) {
    return spec.find(key) != nullptr && spec.get(key) != usual;
  };
  if (differs_from("smoothing", 0)) keys.emplace_back("smoothing");
  if (differs_from("center_x", 0.5)) keys.insert(keys.end(), {"center_x", "center_y"});
  return keys;
}

class CandidateList {
 public:
  CandidateList(const Log& log, const LogStats& stats, const Registry& registry,
                const glm::dvec3& likeliest_up)
      : log_(log), stats_(stats), registry_(registry), likeliest_up_(likeliest_up) {}

  /// Adds the cameras that yaw about the horizon's world up.
  void add_turntables(const Horizon& horizon) {
    constexpr StepPrediction from_logged_pose = StepPrediction::from_logged_pose;
    const std::size_t first = candidates_.size();
    // `orbit` stores two angles and cannot tilt. So for a log that tilts, `cartesian` comes first.
    if (horizon.tilts()) add_built_in("cartesian", from_logged_pose);
    // Skip `orbit` for a large tilt: it levels each pose that it is set to, which hides the misfit.
    constexpr double max_orbit_tilt_deg = 10;
    if (horizon.max_tilt_deg < max_orbit_tilt_deg) {
      if (stats_.is_first_person()) add_built_in("fly", from_logged_pose);
      for (const char* spec : {"orbit", "three-orbit", "orbit:rotate_unit=viewport"}) {
        add_built_in(spec, from_logged_pose);
      }
      // This one remembers whether a drag began upside down, which setting its pose would erase.
      add_built_in("orbit:poles=over", StepPrediction::in_view_space);
      if (stats_.turns_without_input) {
        add_built_in("babylon", from_logged_pose);
        add_built_in("camera-controls", from_logged_pose);
      }
    }
    // On a level log, `cartesian` differs from `orbit` only at a pole or after a rolled start.
    if (!horizon.tilts()) {
      if (Candidate* added = add_built_in("cartesian", from_logged_pose)) added->penalty = 2;
    }
    for (Candidate& candidate : std::span(candidates_).subspan(first)) {
      set_horizon(candidate, horizon);
    }
  }

  /// Adds the tumblers and trackballs, which turn alike for any world up.
  void add_free_rotation_cameras(bool tries_world_balls) {
    add_built_in("tumbler");
    add_built_in("vtk");
    for (const char* spec : {"three-trackball:static_moving=true", "three-trackball"}) {
      const Candidate* added = add_built_in(spec);
      if (added != nullptr && may_start_with_world_up()) {
        candidates_.emplace_back(*added).starts_with_world_up = true;
      }
    }
    add_built_in("tumbler:single_turn=true");
    for (const std::string axis_space : {"view", "world"}) {
      if (axis_space == "world" && !tries_world_balls) continue;
      for (const char* shape : {"circle", "ellipse"}) {
        for (const char* anchor : {"previous", "press"}) {
          for (const char* surface : {"sphere", "bell", "rounded"}) {
            add_built_in("trackball:axis_space=" + axis_space + ",shape=" + shape +
                             ",anchor=" + anchor + ",surface=" + surface,
                         axis_space == "view" ? StepPrediction::in_view_space
                                              : StepPrediction::in_world_space);
          }
        }
      }
    }
    add_built_in("three-arcball");
    add_built_in("trackball:surface=perspective");
    if (log_.knows_viewport()) add_built_in("matplotlib");
  }

  /// Adds a spec that this file has no rules for, once for each possible world up. A plug-in is
  /// slow to replay, and gets only the likeliest up.
  void add_unknown(Spec spec, std::span<const Horizon> horizons, bool is_requested) {
    if (const Parameter* precision = spec.find(precision_key)) {
      spec.set(precision->key, precision->default_value);
    }
    for (const Horizon& horizon : horizons) {
      Candidate& candidate = add(spec, StepPrediction::in_view_space);
      candidate.world_up = horizon.unit_up;
      candidate.is_requested = is_requested;
      if (candidate.is_plugin) {
        candidate.starts_with_world_up = may_start_with_world_up();
        break;
      }
    }
  }

  [[nodiscard]] bool has_strategy(const std::string& name) const {
    return std::ranges::any_of(candidates_, [&](const Candidate& candidate) {
      return registry_.entry_of(candidate.spec).strategy == name;
    });
  }

  std::vector<Candidate> finish() { return std::move(candidates_); }

 private:
  Candidate& add(const Spec& spec, StepPrediction prediction) {
    const bool is_plugin = !is_built_in(registry_.entry_of(spec));
    Candidate candidate{.spec = spec,
                        .viewport = log_.setup().viewport,
                        .world_up = likeliest_up_,
                        .prediction = prediction,
                        .free_parameters = is_plugin ? ParameterKeys{} : rotation_parameters(spec),
                        .is_plugin = is_plugin};
    // 0 stands for the camera's own field of view. Least squares needs the real number.
    if (candidate.is_free("ball_fov_deg") && candidate.get("ball_fov_deg") == 0) {
      candidate.set("ball_fov_deg", log_.setup().view.lens.fov_deg);
    }
    return candidates_.emplace_back(std::move(candidate));
  }

  /// Adds nothing, and returns null, if the registry lacks the name or a plug-in has taken it.
  Candidate* add_built_in(const std::string& spec_text,
                          StepPrediction prediction = StepPrediction::in_view_space) {
    const RegistryEntry* entry = registry_.find(spec_text.substr(0, spec_text.find(':')));
    if (entry == nullptr || !is_built_in(*entry)) return nullptr;
    return &add(registry_.parse(spec_text), prediction);
  }

  /// Gives a turntable its world up. An oblique one that was only estimated is fitted further.
  void set_horizon(Candidate& candidate, const Horizon& horizon) const {
    candidate.world_up = horizon.unit_up;
    candidate.logged_elevation = horizon.elevation;
    candidate.logged_azimuth = horizon.azimuth;
    const bool is_estimated =
        largest_component(horizon.unit_up) < 1 && !log_.knows_world_up() && !stats_.has_fixed_up;
    if (!is_estimated) return;
    candidate.free_parameters.emplace_back(up_toward_right_key);
    candidate.free_parameters.emplace_back(up_toward_back_key);
    if (horizon.unit_up != likeliest_up_) candidate.penalty *= 1.5;
  }

  /// Whether the start could be a look-at whose `up` was the world's, although the log shows a
  /// different, perpendicular one.
  [[nodiscard]] bool may_start_with_world_up() const {
    const glm::dvec3 in_view = basis_of(log_.setup().view.pose).to_local(likeliest_up_);
    const bool is_level_and_upright = std::abs(in_view.x) < 0.01 && in_view.y > 0.01;
    const bool is_logged_up = in_view.y >= 1 - 1e-9;
    return log_.starts_with_perpendicular_up() && is_level_and_upright && !is_logged_up;
  }

  const Log& log_;
  const LogStats& stats_;
  const Registry& registry_;
  glm::dvec3 likeliest_up_;
  std::vector<Candidate> candidates_;
};

}  // namespace

std::vector<Candidate> list_candidates(const Log& log, const LogStats& stats,
                                       std::span<const Horizon> horizons, const Registry& registry,
                                       std::span<const Spec> requested, bool tries_world_balls) {
  CandidateList list(log, stats, registry, horizons.front().unit_up);
  for (const Spec& spec : requested) list.add_unknown(spec, horizons, /*is_requested=*/true);
  for (const Horizon& horizon : horizons) list.add_turntables(horizon);
  list.add_free_rotation_cameras(tries_world_balls);
  // A strategy that is added to the catalog is fitted even if this file does not name it.
  for (const RegistryEntry& entry : registry.entries()) {
    if (is_built_in(entry) && !list.has_strategy(entry.strategy)) {
      list.add_unknown(entry.defaults, horizons, /*is_requested=*/false);
    }
  }
  return list.finish();
}

}  // namespace orbitlab::app::diagnosis
