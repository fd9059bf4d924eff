#pragma once

#include "playback/session.hpp"
#include "render/scene_renderer.hpp"
#include "ui/state/jobs.hpp"
#include "ui/state/notices.hpp"

namespace orbitlab::app::ui {

/// Whether the cameras go to the start view of a new scene, or have views of it already.
enum class Framing : std::uint8_t { go_home, keep_views };

/// The model on show, which way is up, and the start view that follows from them.
class Scene {
 public:
  Scene(Session& session, Jobs& jobs, Notices& notices, const SetupFlags& flags)
      : session_(&session), jobs_(&jobs), notices_(&notices), flags_(flags) {}

  [[nodiscard]] render::SceneRenderer& renderer() { return renderer_; }
  /// Goes up whenever another model is shown.
  [[nodiscard]] unsigned version() const { return version_; }
  /// Goes up whenever the cameras are sent home for a new scene.
  [[nodiscard]] unsigned start_count() const { return start_count_; }
  /// Empty for the built-in scene.
  [[nodiscard]] const std::filesystem::path& model_path() const { return model_path_; }
  [[nodiscard]] const std::string& model_summary() const { return model_summary_; }
  [[nodiscard]] const SetupFlags& flags() const { return flags_; }
  [[nodiscard]] glm::dvec3 world_up() const { return flags_.world_up.value_or(World{}.up); }

  /// If the file is refused, the present scene stays.
  void open_model(const std::filesystem::path& path);
  /// For a scene that was saved: it counts as the present one at once, while its model loads.
  void expect_model(const std::filesystem::path& path, Framing framing);
  /// The last expected model that never came, until another is shown.
  [[nodiscard]] const std::filesystem::path& missing_model() const { return missing_model_; }
  void note_missing_model(const std::filesystem::path& path) { missing_model_ = path; }
  /// Shows the built-in scene if an expected model was refused or cancelled, and says if it did.
  bool give_up_on_missing_model();
  void show_model(const std::filesystem::path& path, const Model& model, Framing framing);
  /// An empty path is the built-in scene.
  void change_to(const std::filesystem::path& path, const glm::dvec3& up, Framing framing);

  /// The axis that is usually up in the kind of file that was just opened, while that is not the
  /// world's up and the offer has not been answered.
  [[nodiscard]] std::optional<int> offered_up_axis() const { return offered_up_axis_; }
  void accept_offered_up();
  void decline_offered_up() { offered_up_axis_.reset(); }

  /// The built-in scene stands in for the model of a log or a recording: it is moved to that
  /// pose's target, and scaled to its distance.
  void stand_in_at(const std::optional<Pose>& pose) { stand_in_pose_ = pose; }
  [[nodiscard]] bool is_stand_in() const { return stand_in_pose_ && model_path_.empty(); }
  /// These go between the cameras' coordinates and the renderer's.
  [[nodiscard]] View to_renderer(View view) const;
  [[nodiscard]] glm::dvec3 from_renderer(const glm::dvec3& point) const;
  /// Round all that is shown, in the cameras' coordinates.
  [[nodiscard]] Sphere sphere() const;
  /// Of its lowest point along the world's up, where the grid is drawn.
  [[nodiscard]] double ground_height() const;

 private:
  void load(const std::filesystem::path& path, Framing framing);
  void forget_start_pose();
  void move_home(Framing framing);
  /// Where the renderer's origin is, and how long its unit.
  [[nodiscard]] Sphere placement() const;

  Session* session_;
  Jobs* jobs_;
  Notices* notices_;
  SetupFlags flags_;
  render::SceneRenderer renderer_;
  unsigned version_ = 0;
  unsigned start_count_ = 0;
  std::filesystem::path model_path_;
  std::filesystem::path missing_model_;
  bool is_expected_ = false;
  std::optional<Bounds> model_bounds_;
  std::string model_summary_;
  std::optional<Pose> stand_in_pose_;
  std::optional<int> offered_up_axis_;
};

}  // namespace orbitlab::app::ui
