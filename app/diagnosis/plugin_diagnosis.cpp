#include "diagnosis/plugin_diagnosis.hpp"

namespace orbitlab::app {

void PluginDiagnosis::update(const CameraCatalog& catalog, const Spec& selected,
                             const glm::dvec3& world_up) {
  std::optional<Subject> wanted;
  if (catalog.is_plugin(selected))
    wanted = Subject{selected, catalog.revision_of(selected), world_up};
  if (wanted != subject_) {
    if (!wanted || !subject_ || selected.name() != subject_->spec.name()) outcome_.reset();
    subject_ = wanted;
    needs_run_ = wanted.has_value();
    if (task_) task_->cancel();
  }
  if (task_ && task_->is_ready()) {
    if (!task_->is_cancelled()) outcome_ = task_->take();
    task_.reset();
  }
  if (task_ || !needs_run_) return;
  needs_run_ = false;
  task_.emplace(
      [selected, world_up, registry = catalog.registry()](const auto& progress) -> Outcome {
        try {
          return {.diagnosis = diagnose_camera(
                      selected, registry, {.flags = {.world_up = world_up}, .progress = progress})};
        } catch (const std::exception& error) {
          return {.failure = error.what()};
        }
      });
}

}  // namespace orbitlab::app
