#include "compare/scorecard.hpp"

#include <fmt/format.h>

namespace orbitlab::app {

ProbeResult run_explained_probe(std::string_view name, const CameraFactory& factory,
                                const ProbeOptions& options) {
  ProbeResult result = run_probe(name, factory, options);
  const Pose& pose = options.setup.view.pose;
  const double distance = glm::length(pose.target);
  if (result.holds.value_or(true) || distance < 30 * distance_of(pose)) return result;
  ProbeOptions centred = options;
  centred.setup.view.pose = {.eye = pose.eye - pose.target, .target = glm::dvec3(0), .up = pose.up};
  if (!run_probe(name, factory, centred).passed()) return result;
  result.note = fmt::format(
      "this comes of the distance from the origin, {:.3g}: there it holds. Use precision=f64{}{}",
      distance, result.note.empty() ? "" : "; ", result.note);
  return result;
}

std::vector<ProbeResult> run_probes(const CameraFactory& factory, const Setup& setup,
                                    const std::function<bool(double)>& progress) {
  std::vector<ProbeResult> results;
  for (const Probe& probe : probes()) {
    try {
      results.push_back(
          run_explained_probe(probe.name, factory, {.setup = setup, .progress = progress}));
    } catch (const std::exception& error) {
      results.push_back({.name = probe.name, .note = error.what()});
    }
  }
  return results;
}

void Scorecard::update(const Registry& registry, const std::vector<Spec>& specs,
                       const Setup& setup) {
  if (setup.view != setup_.view || setup.world != setup_.world ||
      setup.viewport != setup_.viewport) {
    forget();
    setup_ = setup;
  }
  const auto is_wanted = [&](const Spec& spec) {
    return std::ranges::find(specs, spec) != specs.end();
  };
  measured_.remove_if([&](const auto& entry) { return !is_wanted(entry.first); });
  if (task_ && !is_wanted(*measuring_)) task_.reset();
  if (task_) {
    if (!task_->is_ready()) return;
    measured_.emplace_back(*measuring_, task_->take());
    task_.reset();
  }
  const auto missing =
      std::ranges::find_if(specs, [this](const Spec& spec) { return results(spec) == nullptr; });
  if (missing == specs.end()) return;
  measuring_ = *missing;
  task_.emplace(
      [factory = registry.factory(*missing), setup](const Task<Results>::Progress& progress) {
        return run_probes(factory, setup, progress);
      });
}

const Scorecard::Results* Scorecard::results(const Spec& spec) const {
  const auto found = std::ranges::find(measured_, spec, &std::pair<Spec, Results>::first);
  return found == measured_.end() ? nullptr : &found->second;
}

void Scorecard::forget() {
  task_.reset();
  measured_.clear();
}

}  // namespace orbitlab::app
