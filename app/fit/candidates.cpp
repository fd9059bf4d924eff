#include "fit/candidates.hpp"

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// The numbers of a built-in camera that bear on how a drag turns it, without the rarer ones that
/// it leaves at their usual values.
Knobs turning_knobs(const Spec& spec) {
  Knobs knobs;
  for (const char* key : {"rotate_speed", "radius", "border", "ball_fov_deg", "damping"}) {
    if (spec.find(key) != nullptr && spec.has_effect(key)) knobs.emplace_back(key);
  }
  const auto is_unusual = [&](const char* key, double usual) {
    return spec.find(key) != nullptr && spec.get(key) != usual;
  };
  if (is_unusual("smoothing", 0)) knobs.emplace_back("smoothing");
  if (is_unusual("center_x", 0.5)) knobs.insert(knobs.end(), {"center_x", "center_y"});
  return knobs;
}

class CandidateList {
 public:
  CandidateList(const Log& log, const Survey& survey, const Registry& registry,
                const glm::dvec3& likeliest_up)
      : log_(log), survey_(survey), registry_(registry), likeliest_up_(likeliest_up) {}

  void add_turntables(const Horizon& horizon) {
    const std::size_t first = candidates_.size();
    // A camera that tilts stores more than two angles.
    if (horizon.tilts) add("cartesian", Carry::by_reset);
    // An orbit levels itself, and would then make the right turns about quite the wrong axis.
    constexpr double nearly_level_deg = 10;
    if (!horizon.tilts || horizon.most_tilt_deg < nearly_level_deg) {
      for (const char* name : {"orbit", "three-orbit", "orbit:rotate_unit=viewport"})
        add(name, Carry::by_reset);
      // It remembers which way up a drag began, which a reset would lose.
      add("orbit:poles=over", Carry::in_view);
      if (survey_.coasts) {
        add("babylon", Carry::by_reset);
        add("camera-controls", Carry::by_reset);
      }
    }
    // With a level log it differs from an orbit only at a pole, or by a roll at the start.
    if (Candidate* vectors = horizon.tilts ? nullptr : add("cartesian", Carry::by_reset)) {
      vectors->handicap = 2;
    }
    const bool is_guess =
        largest_component(horizon.unit_up) < 1 && !log_.knows_world_up() && !survey_.has_fixed_up;
    for (Candidate& candidate : std::span(candidates_).subspan(first)) {
      candidate.world_up = horizon.unit_up;
      candidate.elevation_deg = horizon.elevation_deg;
      candidate.azimuth_deg = horizon.azimuth_deg;
      if (!is_guess) continue;
      candidate.knobs.insert(candidate.knobs.end(),
                             {std::string(lean_right_knob), std::string(lean_back_knob)});
      if (horizon.unit_up != likeliest_up_) candidate.handicap *= 1.5;
    }
  }

  void add_free_cameras() {
    add("tumbler");
    add("vtk");
    for (const char* spec : {"three-trackball:static_moving=true", "three-trackball"}) {
      const Candidate* plain = add(spec);
      if (plain != nullptr && may_store_world_up())
        candidates_.emplace_back(*plain).stores_world_up = true;
    }
    add("tumbler:single_turn=true");
    for (const std::string axis_space : {"view", "world"}) {
      for (const char* shape : {"circle", "ellipse"}) {
        for (const char* anchor : {"previous", "press"}) {
          for (const char* surface : {"sphere", "bell", "rounded"}) {
            add("trackball:axis_space=" + axis_space + ",shape=" + shape + ",anchor=" + anchor +
                    ",surface=" + surface,
                axis_space == "view" ? Carry::in_view : Carry::in_world);
          }
        }
      }
    }
    add("three-arcball");
    add("trackball:surface=perspective");
    if (log_.knows_viewport()) add("matplotlib");
  }

  /// Nothing is known of it, so each likely axis is tried; for a plug-in, whose trials are slow,
  /// only the likeliest.
  void add_other(Spec spec, std::span<const Horizon> horizons, bool is_asked_for) {
    if (const Parameter* precision = spec.find(precision_key)) {
      spec.set(precision->key, precision->default_value);
    }
    for (const Horizon& horizon : horizons) {
      Candidate& candidate = add(spec, Carry::in_view);
      candidate.world_up = horizon.unit_up;
      candidate.is_asked_for = is_asked_for;
      if (!candidate.is_plugin) continue;
      candidate.stores_world_up = may_store_world_up();
      break;
    }
  }

  [[nodiscard]] bool has_strategy(const std::string& name) const {
    return std::ranges::any_of(candidates_, [&](const Candidate& candidate) {
      return registry_.entry_of(candidate.spec).strategy == name;
    });
  }

  std::vector<Candidate> take() { return std::move(candidates_); }

 private:
  Candidate& add(const Spec& spec, Carry carry) {
    const bool is_plugin = registry_.entry_of(spec).cpp_name.empty();
    Candidate candidate{.spec = spec,
                        .viewport = log_.setup().viewport,
                        .world_up = likeliest_up_,
                        .carry = carry,
                        .knobs = is_plugin ? Knobs{} : turning_knobs(spec),
                        .is_plugin = is_plugin};
    // Its 0 stands for the camera's own lens, and is no place to go downhill from.
    if (candidate.turns("ball_fov_deg") && candidate.get("ball_fov_deg") == 0) {
      candidate.set("ball_fov_deg", log_.setup().view.lens.fov_deg);
    }
    return candidates_.emplace_back(std::move(candidate));
  }

  /// Null if this registry lacks it, or a plug-in has taken its name.
  Candidate* add(const std::string& spec_text, Carry carry = Carry::in_view) {
    const RegistryEntry* entry = registry_.find(spec_text.substr(0, spec_text.find(':')));
    if (entry == nullptr || entry->cpp_name.empty()) return nullptr;
    return &add(registry_.parse(spec_text), carry);
  }

  /// Whether the start could be a look-at with the world's up, and that would be another up.
  [[nodiscard]] bool may_store_world_up() const {
    const glm::dvec3 up = basis_of(log_.setup().view.pose).to_local(likeliest_up_);
    return log_.may_hide_stored_up() && std::abs(up.x) < 0.01 && up.y > 0.01 && up.y < 1 - 1e-9;
  }

  const Log& log_;
  const Survey& survey_;
  const Registry& registry_;
  glm::dvec3 likeliest_up_;
  std::vector<Candidate> candidates_;
};

}  // namespace

std::vector<Candidate> candidates_for(const Log& log, const Survey& survey,
                                      std::span<const Horizon> horizons, const Registry& registry,
                                      std::span<const Spec> more) {
  CandidateList list(log, survey, registry, horizons.front().unit_up);
  for (const Spec& spec : more) list.add_other(spec, horizons, true);
  for (const Horizon& horizon : horizons) list.add_turntables(horizon);
  list.add_free_cameras();
  for (const RegistryEntry& entry : registry.entries()) {
    if (!entry.cpp_name.empty() && !list.has_strategy(entry.strategy)) {
      list.add_other(entry.defaults, horizons, false);
    }
  }
  return list.take();
}

}  // namespace orbitlab::app::diagnosis
