#pragma once

#include <optional>
#include <string>

#include "compare/camera_catalog.hpp"
#include "core/task.hpp"
#include "diagnosis/diagnosis.hpp"

namespace orbitlab::app {

/// Diagnoses the selected camera in the background, if it is a plug-in's, and again whenever its
/// code, its keys or the world's up change. It drives a copy, so the camera on show does not move.
class PluginDiagnosis {
 public:
  struct Outcome {
    std::optional<Diagnosis> diagnosis{};
    std::string failure{};  ///< Why there is none.
  };

  /// Call before each picture. It never waits.
  void update(const CameraCatalog& catalog, const Spec& selected, const glm::dvec3& world_up);

  /// Whether the selected camera is a plug-in's.
  [[nodiscard]] bool has_subject() const { return subject_.has_value(); }
  /// The latest for that plug-in, which is out of date while it `is_busy`. Empty until the first.
  [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }
  [[nodiscard]] bool is_busy() const { return task_.has_value(); }

 private:
  struct Subject {
    Spec spec;
    unsigned revision;
    glm::dvec3 world_up;

    bool operator==(const Subject&) const = default;
  };

  std::optional<Subject> subject_;
  std::optional<Outcome> outcome_;
  bool needs_run_ = false;
  std::optional<Task<Outcome>> task_;
};

}  // namespace orbitlab::app
