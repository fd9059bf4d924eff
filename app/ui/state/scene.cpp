#include "ui/state/scene.hpp"

#include "compare/metric_text.hpp"

namespace orbitlab::app::ui {

void Scene::open_model(const std::filesystem::path& path) {
  forget_start_pose();
  load(path, Framing::go_home);
}

void Scene::expect_model(const std::filesystem::path& path, Framing framing) {
  model_path_ = std::filesystem::absolute(path);
  is_expected_ = true;
  load(path, framing);
}

void Scene::load(const std::filesystem::path& path, Framing framing) {
  jobs_->open("Opening " + path.filename().string(), [=, this](const Jobs::Progress& progress) {
    const auto model = std::make_shared<const Model>(load_model(path, progress));
    return [=, this] { show_model(path, *model, framing); };
  });
}

bool Scene::give_up_on_missing_model() {
  if (!is_expected_ || jobs_->is_busy()) return false;
  missing_model_ = model_path_;
  change_to({}, world_up(), Framing::go_home);
  return true;
}

void Scene::show_model(const std::filesystem::path& path, const Model& model, Framing framing) {
  renderer_.show(model);
  ++version_;
  model_path_ = std::filesystem::absolute(path);
  is_expected_ = false;
  missing_model_.clear();
  model_bounds_ = model.bounds;
  const std::size_t triangles = model.triangle_indices.size() / 3;
  model_summary_ = triangles > 0 ? count_text(triangles) + " triangles"
                                 : count_text(model.point_indices.size()) + " points";
  move_home(framing);
  offered_up_axis_ = framing == Framing::go_home ? model.usual_up_axis : std::nullopt;
  if (offered_up_axis_ && std::abs(unit(world_up())[*offered_up_axis_]) == 1) decline_offered_up();
  for (const std::string& warning : model.warnings) notices_->warn(warning);
  if (const std::size_t lost = renderer_.lost_texture_count(); lost > 0) {
    notices_->warn("The graphics driver has no room for " + count_text(lost) +
                   " of this model's textures. Plain colours stand in for them.");
  }
  const Sphere bounding = sphere_around(model.bounds);
  if (bounding.radius > 0 && largest_component(bounding.center) > 1e4 * bounding.radius) {
    notices_->warn(
        "This model is far from the origin for its size. A camera in float will move in steps "
        "there: set its precision to double.");
  }
}

void Scene::accept_offered_up() {
  if (!offered_up_axis_) return;
  glm::dvec3 up(0);
  up[*offered_up_axis_] = 1;
  change_to(model_path_, up, Framing::go_home);
}

void Scene::change_to(const std::filesystem::path& path, const glm::dvec3& up, Framing framing) {
  decline_offered_up();
  flags_.world_up = up;
  forget_start_pose();
  if (path != model_path_ && !path.empty()) {
    expect_model(path, framing);
  } else if (path != model_path_) {
    jobs_->cancel_opening();
    renderer_.show_built_in();
    ++version_;
    model_path_.clear();
    is_expected_ = false;
    model_bounds_.reset();
    model_summary_.clear();
  }
  move_home(framing);
}

/// The pose on the command line was meant for the first scene.
void Scene::forget_start_pose() {
  flags_ = {.viewport = flags_.viewport, .world_up = flags_.world_up, .fov_deg = flags_.fov_deg};
}

void Scene::move_home(Framing framing) {
  Setup home = home_of(model_bounds_, flags_);
  const Viewport& cell = session_->window_viewport();
  if (model_bounds_ && !flags_.gives_pose() && cell.width_px < cell.height_px) {
    home.view = fitted(home.view, cell, sphere_around(*model_bounds_));
  }
  session_->set_home(home);
  if (framing == Framing::keep_views) return;
  session_->start_scene();
  ++start_count_;
  const auto has_floor = [](const NamedSpec& camera) {
    return camera.spec.find("floor") != nullptr && std::isfinite(camera.spec.get("floor"));
  };
  if (std::ranges::any_of(session_->line_up().choices(), has_floor)) {
    notices_->say("A camera's floor is a height in world units, and does not follow the scene.");
  }
}

Sphere Scene::placement() const {
  if (model_bounds_) return {};
  Sphere placed;
  if (stand_in_pose_) {
    placed = {.center = stand_in_pose_->target,
              .radius = distance_of(*stand_in_pose_) / distance_of(Pose{})};
  }
  // The start view is the same in every window, so it is the island that shrinks to fit.
  constexpr double island_aspect = 1.25;
  const Viewport& cell = session_->window_viewport();
  if (!cell.is_empty()) {
    placed.radius *= std::min(1.0, cell.width_px / cell.height_px / island_aspect);
  }
  return placed;
}

View Scene::to_renderer(View view) const {
  const Sphere placed = placement();
  for (glm::dvec3* point : {&view.pose.eye, &view.pose.target}) {
    *point = (*point - placed.center) / placed.radius;
  }
  return view;
}

glm::dvec3 Scene::from_renderer(const glm::dvec3& point) const {
  const Sphere placed = placement();
  return placed.center + point * placed.radius;
}

double Scene::ground_height() const {
  const World& world = session_->line_up().world();
  const Bounds bounds = renderer_.bounds(world);
  glm::dvec3 lowest = bounds.min;
  for (int axis = 0; axis < 3; ++axis) {
    if (world.up[axis] < 0) lowest[axis] = bounds.max[axis];
  }
  return glm::dot(from_renderer(lowest), unit(world.up));
}

Sphere Scene::sphere() const {
  const Bounds bounds = renderer_.bounds(session_->line_up().world());
  return sphere_around({.min = from_renderer(bounds.min), .max = from_renderer(bounds.max)});
}

}  // namespace orbitlab::app::ui
