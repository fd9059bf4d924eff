#include "fit/candidates.hpp"

#include "core/helpers.hpp"

namespace orbitlab::app::diagnosis {
namespace {

/// The numbers of a spec that can bear on how a drag turns it.
Knobs turning_knobs(const Spec& spec, bool is_known) {
  constexpr std::size_t most_knobs = 6;
  const auto is = [&](const char* key, const char* choice) {
    return spec.find(key) != nullptr && spec.get_text(key) == choice;
  };
  Knobs knobs;
  if (spec.find("rotate_speed") != nullptr) knobs.emplace_back("rotate_speed");
  for (const Parameter& parameter : spec.parameters()) {
    const std::string& key = parameter.key;
    if (parameter.kind != ParameterKind::number || key == "rotate_speed") continue;
    const bool is_in_use = key == "radius" || (key == "border" && is("surface", "rounded")) ||
                           (key == "damping" && is("static_moving", "false"));
    const bool is_for_travel =
        key.starts_with("pan") || key.starts_with("zoom") || key.ends_with("distance");
    if (knobs.size() < most_knobs && (is_known ? is_in_use : !is_for_travel)) knobs.push_back(key);
  }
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
      add("orbit", Carry::by_reset);
      add("three-orbit", Carry::by_reset);
      // It remembers which way up a drag began, which a reset would lose.
      add("orbit:poles=over", Carry::in_view);
      add_limited_orbits(horizon);
    }
    if (!horizon.tilts) add("cartesian", Carry::by_reset);
    const bool is_guess =
        largest_component(horizon.unit_up) < 1 && !log_.knows_world_up() && !survey_.has_fixed_up;
    for (Candidate& candidate : std::span(candidates_).subspan(first)) {
      candidate.world_up = horizon.unit_up;
      if (!is_guess) continue;
      candidate.knobs.insert(candidate.knobs.end(),
                             {std::string(lean_right_knob), std::string(lean_back_knob)});
      if (horizon.unit_up != likeliest_up_) candidate.handicap *= 1.5;
    }
  }

  void add_free_cameras() {
    add("tumbler");
    add("three-trackball:static_moving=true");
    add("three-trackball");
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
  }

  /// Nothing is known of it, so each likely axis is tried.
  void add_other(Spec spec, std::span<const Horizon> horizons) {
    if (const Parameter* precision = spec.find(precision_key)) {
      spec.set(precision->key, precision->default_value);
    }
    for (const Horizon& horizon : horizons) {
      add(spec, Carry::in_view).world_up = horizon.unit_up;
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
    const bool is_known = !registry_.entry_of(spec).cpp_name.empty();
    return candidates_.emplace_back(Candidate{.spec = spec,
                                              .viewport = log_.setup().viewport,
                                              .world_up = likeliest_up_,
                                              .carry = carry,
                                              .knobs = turning_knobs(spec, is_known)});
  }

  /// Null if this registry lacks it.
  Candidate* add(const std::string& spec_text, Carry carry = Carry::in_view) {
    if (registry_.find(spec_text.substr(0, spec_text.find(':'))) == nullptr) return nullptr;
    return &add(registry_.parse(spec_text), carry);
  }

  /// If the camera ever met a limit, that is the furthest that the log goes.
  void add_limited_orbits(const Horizon& horizon) {
    const auto& [lowest_deg, highest_deg] = horizon.elevation_deg;
    if (!(lowest_deg < highest_deg)) return;
    const double margin_deg = 90 - std::max(highest_deg, -lowest_deg);
    const auto limit = [](Candidate& candidate, const char* key, double value) {
      candidate.set(key, value);
      candidate.knobs.emplace_back(key);
      candidate.handicap *= 1.03;
    };
    for (const char* name : {"orbit", "three-orbit"}) {
      Candidate* candidate = add(name, Carry::by_reset);
      if (candidate == nullptr) continue;
      limit(*candidate, "pole_margin_deg", margin_deg);
      candidate = add(name, Carry::by_reset);
      if (margin_deg < candidate->get("pole_margin_deg"))
        limit(*candidate, "pole_margin_deg", margin_deg);
      limit(*candidate, "min_elevation_deg", lowest_deg);
      limit(*candidate, "max_elevation_deg", highest_deg);
      const auto& [leftmost_deg, rightmost_deg] = horizon.azimuth_deg;
      if (!(leftmost_deg < rightmost_deg && rightmost_deg - leftmost_deg < 360)) continue;
      candidate = &candidates_.emplace_back(*candidate);
      limit(*candidate, "min_azimuth_deg", leftmost_deg);
      limit(*candidate, "max_azimuth_deg", rightmost_deg);
    }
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
  for (const Spec& spec : more) list.add_other(spec, horizons);
  for (const Horizon& horizon : horizons) list.add_turntables(horizon);
  list.add_free_cameras();
  for (const RegistryEntry& entry : registry.entries()) {
    if (!entry.cpp_name.empty() && !list.has_strategy(entry.strategy)) {
      list.add_other(entry.defaults, horizons);
    }
  }
  return list.take();
}

}  // namespace orbitlab::app::diagnosis
